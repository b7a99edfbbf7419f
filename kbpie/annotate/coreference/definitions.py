"""Names and terms that a text defines: Acme Widget Corp. ("Acme", "AWC" or the "Company")."""

from collections.abc import Iterator
from typing import NamedTuple

from kbpie.annotate.coreference.grammar import ORGANISATION, PLACE
from kbpie.annotate.english import English
from kbpie.annotate.text import Mention, Sentence

_LONGEST_ASIDE = 12
"""Tokens between a name and its bracket: ", a Delaware corporation", " and its subsidiaries"."""
_LONGEST_TERM = 6
_NEAR = 3
"""Initials further than this from a name may be those of the words between."""


class Definition(NamedTuple):
    name: Mention
    first: int
    last: int
    """The tokens of the term, in the name's sentence."""
    is_quoted: bool

    @property
    def term(self) -> str:
        return self.name.sentence.cased(self.first, self.last)

    @property
    def mention(self) -> Mention | None:
        """The term, if it is a name."""
        names = (other for other in self.name.sentence.mentions if other.form == "name")
        return next((name for name in names if (name.first, name.last) == (self.first, self.last)), None)


class Definitions:
    def __init__(self, english: English) -> None:
        self._english, self._words = english, english.words

    def within(self, sentence: Sentence) -> Iterator[Definition]:
        words = sentence.words
        if "(" in words:
            for opening in (position for position, word in enumerate(words) if word == "("):
                if ")" in words[opening:]:
                    yield from self._in_bracket(sentence, opening)
        if '"' in words and not self._words["defining_verb"].isdisjoint(sentence.lowers):
            # The terms "we" and "the Company" refer to Acme Corp.
            verb = max(at for at, word in enumerate(sentence.lowers) if word in self._words["defining_verb"])
            named = [m for m in sentence.mentions if m.type == ORGANISATION and 0 < m.first - verb <= 4]
            for definition in self._terms(named[0], 0, verb) if named else ():
                if definition.is_quoted and definition.term.lower() in self._words["own_organisation_term"]:
                    yield definition

    def _in_bracket(self, sentence: Sentence, opening: int) -> Iterator[Definition]:
        inside = opening + 1, sentence.words.index(")", opening)
        if name := self._name_before(sentence, opening):
            is_one_of_several = sentence.lower(name.first - 1) in self._words["list_conjunction"]
            if is_one_of_several and sentence.lower(opening + 1) in self._words["collective_word"]:
                return
            yield from self._terms(name, *inside)
        elif (
            sentence.mentions
            and (subject := sentence.mentions[0]).type == ORGANISATION
            and subject.first <= 1
        ):
            # However long the aside, "the Company" is the one that the sentence is about.
            terms = self._terms(subject, *inside)
            yield from (one for one in terms if one.term.lower() in self._words["own_organisation_term"])

    def _name_before(self, sentence: Sentence, bracket: int) -> Mention | None:
        for name in reversed([mention for mention in sentence.mentions if mention.last <= bracket]):
            aside = sentence.lowers[name.last : bracket]
            if len(aside) > _LONGEST_ASIDE:
                break
            is_organisation = ORGANISATION in (name.type, *name.doubts) and name.form == "name"
            if is_organisation and (not aside or " ".join(aside[:2]) in self._words["before_definition"]):
                return name if name.type == ORGANISATION or not aside else None
            if name.type == ORGANISATION and not (aside and self._is_bracketed(sentence, name)):
                break
        return None

    def _is_bracketed(self, sentence: Sentence, name: Mention) -> bool:
        return (
            "(" in sentence.words[max(name.first - 3, 0) : name.first] and ")" in sentence.words[name.last :]
        )

    def _terms(self, name: Mention, first: int, last: int) -> Iterator[Definition]:
        """What stands in quotation marks or, if nothing does, each item of a plain list."""
        sentence = name.sentence
        marks = [position for position in range(first, last) if sentence.words[position] == '"']
        spans = list(zip(marks[::2], marks[1::2], strict=False))
        if not spans and ":" not in sentence.words[first:last]:  # a listing: (NYSE and TSX: ACM)
            gaps = [at for at in range(first, last) if sentence.lowers[at] in self._words["between_terms"]]
            spans = list(zip([first - 1, *gaps], [*gaps, last], strict=True))
        for before, end in spans:
            start = before + 1 + (sentence.lower(before + 1) in self._words["definite"])
            end -= sentence.lower(end - 1) in (",", ".")
            if 0 < end - start <= _LONGEST_TERM:
                yield Definition(name, start, end, bool(marks))

    def is_short_name(self, definition: Definition, term: Mention) -> bool:
        """True unless the bracket only says where the organisation is, or whose it is."""
        short, full = term.cased, definition.name.cased
        if short in self._english.organisations and full in self._english.organisations:
            initials = [word[0] for word in full.split()]  # "Social Democrats (SPD)"
            return short.isupper() and len(initials) > 1 and short[0] == full[0] and {*initials} <= {*short}
        if short.lower() in self._words["trade_mark"]:
            return False
        if short.lower() in self._words["bare_body"] or short.lower() in self._words["own_organisation_term"]:
            return False
        if definition.is_quoted:
            return definition.name.type == ORGANISATION
        if term.words[0] == definition.name.words[0]:
            return len(short) < len(full)
        letters = iter(full.lower())
        is_clipped = len(term.words) == 1 and short[0] == full[0] and all(c in letters for c in short.lower())
        is_initials = sum(map(str.isupper, short)) >= max(2, len(short) / 2) and len(short) < len(full)
        is_initials &= term.first - definition.name.last <= _NEAR or short[0] == full[0]
        is_place = PLACE in self._english.kinds(term.type)
        return not is_place and (is_clipped or (is_initials and definition.name.type == ORGANISATION))
