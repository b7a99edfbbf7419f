"""What kind of thing an entry is. The KB's own type is UKN for most, and knows nothing of films or teams."""

import re

from kbpie.linking.kb.entry import Entry, split_title, without_brackets
from kbpie.names import Names
from kbpie.names.spelling import Words, words_of

TEAM, OTHER = "TEAM", "OTHER"

_KINDS = TEAM, "ORG", "GPE", OTHER, "PER"
_SUBJECT = 60
_OPENING = 400
_PREDICATE = 150
_LONGEST_PHRASE = 12
_PHRASE_END = re.compile(r"[.;,(] (?=[A-Za-z]+(?:,| and))|[.;(] ")


class Kinds:
    def __init__(self, names: Names) -> None:
        self._vocabulary = vocabulary = names.vocabulary
        self._kind_of = dict.fromkeys(vocabulary["titles"], "PER")
        for kind in reversed(_KINDS):
            self._kind_of |= dict.fromkeys(vocabulary[f"link_kind_{kind.lower()}"], kind)
        self._copula = re.compile(rf" (?:{'|'.join(sorted(vocabulary['link_copulas']))}) ")

    def of(self, entry: Entry) -> str | None:
        """PER, ORG, GPE, TEAM, OTHER or None."""
        stated = None if entry.type == "UKN" else entry.type
        if entry.is_own and stated:
            return stated
        kind = self._guess(entry, stated)
        return None if entry.is_own and kind == OTHER else kind  # whatever a user lists is wanted

    def _guess(self, entry: Entry, stated: str | None) -> str | None:
        name = words_of(split_title(entry.name)[0])
        doubtful = self._vocabulary["link_doubtful_team_endings"]
        if len(name) > 1 and self._kind_of.get(name[-1]) == TEAM and name[-1] not in doubtful:
            is_team = name[0].isalpha() and (len(name) > 2 or len(name[-1]) < 4)
            return TEAM if is_team else OTHER
        qualifier = words_of(entry.name[len(without_brackets(entry.name)) :])
        kind = self._head(qualifier) or self._by_text(entry) or self._head(words_of(entry.infobox)) or stated
        if kind in (None, "ORG") and len(name) > 1 and self._kind_of.get(name[0]) == TEAM:
            return TEAM
        return kind or self._by_name(entry.name, name)

    def _by_text(self, entry: Entry) -> str | None:
        text = entry.text
        if f" {entry.name.lower()} " in text[:_SUBJECT]:  # a common noun
            return OTHER
        copula = self._copula.search(text, 0, _OPENING)
        if copula is None:
            return None
        if any(f"{cue} " in text[: copula.start()] for cue in self._vocabulary["link_birth_cues"]):
            return "PER"
        predicate = text[copula.end() : copula.end() + _PREDICATE]
        phrase = words_of(_PHRASE_END.split(predicate)[0])[:_LONGEST_PHRASE]
        ends = [at for at, word in enumerate(phrase) if word in self._vocabulary["link_head_ends"]]
        return next(filter(None, (self._head(phrase[:end]) for end in (*ends[:2], len(phrase)))), None)

    def _head(self, phrase: Words) -> str | None:
        """In English the head comes last: a film director is no film."""
        return next(filter(None, map(self._kind_of.get, reversed(phrase))), None)

    def _by_name(self, title: str, name: Words) -> str | None:
        vocabulary = self._vocabulary
        if vocabulary.is_place(" ".join(name)) and "(" not in title:
            return "GPE"
        if len(name) > 1 and not vocabulary["organisations/head_words"].isdisjoint(name):
            return "ORG"
        return "PER" if 1 < len(name) < 4 and name[0] in vocabulary["people/given_names"] else None
