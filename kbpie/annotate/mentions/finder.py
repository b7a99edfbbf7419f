"""All the mentions of a document, found before any sentence is parsed."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import pairwise

from kbpie.annotate.english import English
from kbpie.annotate.mentions.casing import CaseRestorer
from kbpie.annotate.mentions.guesses import Guesser, Guesses, KnownName
from kbpie.annotate.mentions.listed import ListedMentions
from kbpie.annotate.mentions.names.clues import Clues
from kbpie.annotate.mentions.names.edges import NameEdges
from kbpie.annotate.mentions.names.runs import OPENING_MARKS
from kbpie.annotate.mentions.names.spans import NameSpans
from kbpie.annotate.mentions.names.types import NameTyper
from kbpie.annotate.mentions.names.words import NameWords
from kbpie.annotate.mentions.place_levels import PlaceLevels
from kbpie.annotate.mentions.places import Places
from kbpie.annotate.model.model import Entities
from kbpie.annotate.text import Annotated, Mention, Sentence
from kbpie.dates import DateFinder
from kbpie.names import Names

_SHORT_LIFE = 15
"""Years within which a range of dates is a term of office, and not a life."""


class MentionFinder:
    def __init__(self, english: English, listed: ListedMentions, names: Names) -> None:
        self._kinds, self.places = NameWords(english), Places(english)
        self._listed = listed
        self._relatives = {word + ending for word in english.words["relative"] for ending in ("", "s", "ren")}
        self._guesser = Guesser(english)
        self._edges = NameEdges(self._kinds)
        self._typer = NameTyper(self._kinds, self.places, names)
        self._levels = PlaceLevels(english, self.places)
        self._library = english.library
        self.casing = CaseRestorer(english, self._kinds, self.places)

    def needing_model(self, text: Annotated) -> Iterator[Sentence]:
        return self._guesser.needing_model(text)

    @cached_property
    def _dates(self) -> DateFinder:
        return DateFinder(self._library)

    def find(
        self,
        text: Annotated,
        entities: dict[Sentence, Entities],
        known: Sequence[KnownName],
        *,
        dated: bool = True,
    ) -> None:
        capitalised = self._capitalised(text.sentences)
        dates = self._find_dates(text) if dated else {}
        guessed: dict[Mention, str | None] = {}
        also_listed: dict[Mention, tuple[str, ...]] = {}
        for sentence, guesses in zip(text.sentences, self._guesser.guess(text, entities, known), strict=True):
            if sentence.block.kind == "author":
                sentence.mentions = [_author(sentence)]
            else:
                self._find_in(sentence, guesses, dates.get(sentence, []), capitalised)
            for mention in sentence.mentions:
                if mention.form == "name":
                    guessed[mention] = guesses.type_of(mention.first, mention.last)
                    also_listed[mention] = mention.types[1:]
        self._edges.mend(list(guessed))
        self._typer.assign(guessed, {name.text.lower(): name.kind for name in known if name.kind != "NAME"})
        short_names = self._short_names(guessed)
        for sentence in text.sentences:
            _retype(sentence, short_names)
            self._retype_given_names(sentence)
            sentence.mentions = self._listed.without_other_senses(sentence.mentions)
        self._levels.assign(text.sentences)
        for mention, types in also_listed.items():
            mention.types += types

    def _capitalised(self, sentences: list[Sentence]) -> set[str]:
        """The words whose capital, somewhere in the document, is not merely that of a sentence's start."""
        found = set()
        for sentence in sentences:
            words = sentence.words
            found |= {
                word for before, word in pairwise(words) if word[0].isupper() and before not in OPENING_MARKS
            }
            if sentence.lower(1) in self._kinds.institutional and words[1].istitle():
                found.add(words[0])
        return found

    def _short_names(self, names: Iterable[Mention]) -> dict[str, str]:
        """The type of each surname, and of each company's first word."""
        found = {}
        for name in names:
            words = name.words
            if name.type == "PER" and len(words) > 1 and words[-1].lower() in self._kinds.surnames:
                found[words[-1]] = "PER"
            elif words[-1].lower() in self._kinds.legal and words[0].lower() in self._kinds.listed["titles"]:
                found[words[0]] = "ORG"
        return found

    def _retype_given_names(self, sentence: Sentence) -> None:
        """In "a son, Mason," and "sons Bo and Finn" there is no trade or nationality."""
        if self._relatives.isdisjoint(sentence.lowers):
            return
        for mention in sentence.mentions:
            before, after = sentence.lower(mention.first - 1), sentence.lower(mention.last)
            follows_kin = before in (",", "and") or before in self._relatives
            is_listed = follows_kin and after in (",", ".", ";", "and")
            is_given = mention.cased.istitle() and mention.cased.lower() in self._kinds.given
            if is_listed and is_given and mention.type in ("TITLE", "NATIONALITY", "RELIGION"):
                mention.types, mention.form = ("PER",), "name"

    def _find_dates(self, text: Annotated) -> dict[Sentence, list[Mention]]:
        document, sentences = text.document, text.sentences
        starts = [sentence.start for sentence in sentences]
        found: dict[Sentence, list[Mention]] = defaultdict(list)
        anchors = [(block.start, block.date and block.date.day) for block in document.blocks]
        for timex in self._dates.find(document.text, anchors):
            sentence = sentences[bisect_right(starts, timex.start) - 1]
            first, last = bisect_right(sentence.ends, timex.start), bisect_left(sentence.starts, timex.end)
            if first < last and not (found[sentence] and found[sentence][-1].last > first):
                type = "DATE" if timex.kind == "date" else "DURATION"
                found[sentence].append(Mention(sentence, first, last, (type,), timex=timex))
        for dates in found.values():
            for opening, closing in pairwise(dates):
                opening.types += ("TERM_START",) * _is_term(opening, closing)
        return found

    def _find_in(
        self, sentence: Sentence, guesses: Guesses, dates: list[Mention], capitalised: set[str]
    ) -> None:
        """Stated ages come first, then dates, then names, then whatever else is listed."""
        values = self._listed.find(sentence)
        ages = [mention for mention in values if mention.type == "STATED_AGE"]
        dates = [date for date in _clear_of(dates, ages) if not _is_name(date, guesses)]
        values = _clear_of(values, dates)
        value_at = {position: value for value in values for position in range(value.first, value.last)}
        spans = NameSpans(Clues(self._kinds, self.places, sentence, guesses, value_at))
        taken = _tokens([*dates, *ages])
        names = [Mention(sentence, *span, ("NAME",), "name") for span in spans.find(taken, capitalised)]
        firm = [value for value in values if value.type not in self._kinds.yielding_types]
        if firm:
            names = [part for name in names for part in self._around(name, firm, guesses)]
        found = sorted([*names, *_clear_of([*dates, *values], names)], key=lambda mention: mention.first)
        sentence.mentions = self._listed.extend(_without_overlaps(found))

    def _around(self, name: Mention, values: list[Mention], guesses: Guesses) -> Iterator[Mention]:
        """A user's listed phrase shares a name that it equals, and cuts one that it is only part of."""
        sentence, first, last = name.sentence, name.first, name.last
        inside = [value for value in values if value.first < last and value.last > first]
        if len(inside) == 1 and (inside[0].first, inside[0].last) == (first, last):
            name.types += inside[0].types
            inside = []
        is_whole = sentence.lowers[last - 1] in self._kinds.institutional or guesses.known.get(first)
        if not inside or is_whole:
            yield name
            return
        edges = [first, *(edge for value in inside for edge in (value.first, value.last)), last]
        for start, end in zip(edges[::2], edges[1::2], strict=True):
            if capitals := [i for i in range(start, end) if sentence.words[i][0].isupper()]:
                yield Mention(sentence, capitals[0], capitals[-1] + 1, ("NAME",), "name")


def _author(sentence: Sentence) -> Mention:
    """The name in `"Ann Lee" <ann@example.org>` or `ann@example.org (Ann Lee)`."""
    words = sentence.words
    first, last = 0, len(words)
    if "<" in words[1:]:
        last = words.index("<", 1)
    elif "@" in words and words[-1] == ")" and "(" in words[:-2]:
        first, last = words.index("(") + 1, last - 1
    if last - first > 2 and words[first] == words[last - 1] == '"':
        first, last = first + 1, last - 1
    return Mention(sentence, first, last, ("NAME",), "name")


def _is_name(date: Mention, guesses: Guesses) -> bool:
    """As in "April Lee" and "USA Today"."""
    tokens = range(date.first, date.last)
    is_person = date.words[0].istitle() and guesses.is_person(date.first, date.last - 1)
    return is_person or all(position in guesses.known for position in tokens)


def _is_term(opening: Mention, closing: Mention) -> bool:
    days = [date.timex.days[0] for date in (opening, closing) if date.timex and date.timex.days]
    return len(days) == 2 and closing.first == opening.last + 1 and days[1].year - days[0].year < _SHORT_LIFE


def _tokens(mentions: list[Mention]) -> set[int]:
    return {position for mention in mentions for position in range(mention.first, mention.last)}


def _clear_of(mentions: list[Mention], others: list[Mention]) -> list[Mention]:
    if not (mentions and others):
        return mentions
    used = _tokens(others)
    return [mention for mention in mentions if used.isdisjoint(range(mention.first, mention.last))]


def _without_overlaps(mentions: list[Mention]) -> list[Mention]:
    kept = mentions[:1]
    for mention in mentions[1:]:
        if mention.first >= kept[-1].last:
            kept.append(mention)
    return kept


def _retype(sentence: Sentence, short_names: dict[str, str]) -> None:
    """Once there is an Ann Baker or a Ranger Inc., "Baker" and "Ranger" alone are no longer trades."""
    if short_names.keys().isdisjoint(sentence.words):
        return
    starts = {mention.first for mention in sentence.mentions}
    for mention in sentence.mentions:
        is_word = mention.form == "value" and mention.cased in short_names and mention.timex is None
        if is_word and mention.last not in starts and sentence.lower(mention.first - 1) not in ("the", "a"):
            mention.types, mention.form = (short_names[mention.cased],), "name"
