"""Finding what a text says of time, before any calendar is consulted."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import compress, count

from kbpie.dates.calendar_dates import Tense
from kbpie.dates.matcher import Fields, Matcher
from kbpie.dates.notation import Notation
from kbpie.dates.tokens import Tokens
from kbpie.errors import Where
from kbpie.library import Library
from kbpie.library.date_schema import DateContext, DateRule

_CUES = {
    "future_tense": Tense.FUTURE,
    "surely_past": Tense.SURELY_PAST,
    "no_tense": Tense.NONE,
    "past_tense": Tense.PAST,
    "sentence_end": None,
}
_TENSES = list(_CUES.values())
_REACH = 40
"""How many tokens away a cue to the tense may lie."""


@dataclass(slots=True)
class Reading:
    """The tokens from `first` up to `stop`, as a rule reads them."""

    rule: DateRule
    first: int
    stop: int
    range: tuple[int, int]
    fields: Fields
    borrowed: tuple[int, int] | None = None
    """Characters beside it that gave some of the fields, as "1990-" does for "95"."""


class _Context:
    def __init__(self, context: DateContext, notation: Notation, where: Where) -> None:
        self.sides = [
            (Matcher([notation.any_of(patterns, where)], notation.vocabulary, step), step)
            for patterns, step in ((context.preceded_by, -1), (context.followed_by, 1))
            if patterns
        ]

    def holds(self, words: list[str], first: int, stop: int) -> bool:
        return all(side.ends(words, stop if step > 0 else first - 1) for side, step in self.sides)

    def lend(self, tokens: Tokens, reading: Reading) -> None:
        for side, step in self.sides:
            _, size, fields = next(
                side.matches(tokens.words, reading.stop if step > 0 else reading.first - 1)
            )
            if fields:
                reading.fields = fields | reading.fields
                start = reading.stop if step > 0 else reading.first - size
                reading.borrowed = tokens.range(start, start + size)


class Grammar:
    def __init__(self, library: Library) -> None:
        notation = Notation(library)
        self._rules: list[tuple[DateRule, list[_Context], list[_Context]]] = []
        patterns = []
        for rule in sorted(library.data.dates, key=lambda rule: rule.means != "nothing"):
            patterns.append(notation.any_of(rule.words, library.where("dates", rule.id, "words")))
            when, unless = (
                [_Context(context, notation, library.where("dates", rule.id, key)) for context in contexts]
                for key, contexts in (("when", rule.when), ("unless", rule.unless))
            )
            self._rules.append((rule, when, unless))
        cues = [notation.any_of([f"${name}"], Where("date_phrases")) for name in _CUES]
        self._cues_before = Matcher(cues, notation.vocabulary, -1)
        self._cues_after = Matcher(cues, notation.vocabulary)
        self._scene = Matcher(
            [notation.any_of(["$scene_opening"], Where("date_phrases"))], notation.vocabulary, -1
        )
        self._matcher = Matcher(patterns, notation.vocabulary)
        self._atoms_of = notation.vocabulary.atoms_of

    def read(self, tokens: Tokens) -> Iterator[Reading]:
        """From left to right, the longest match whose conditions hold."""
        words, stop = tokens.words, 0
        opening = map(self._matcher.root.__getitem__, map(self._atoms_of, words))
        for first in compress(count(), (state is not None for state in opening)):
            if first >= stop and (reading := self._read_at(tokens, first)):
                stop = reading.stop
                if reading.rule.means != "nothing":
                    yield reading

    def _read_at(self, tokens: Tokens, first: int) -> Reading | None:
        words = tokens.words
        for number, size, fields in self._matcher.matches(words, first):
            rule, when, unless = self._rules[number]
            stop = first + size
            held = next((context for context in when if context.holds(words, first, stop)), None)
            if (held or not when) and not any(context.holds(words, first, stop) for context in unless):
                reading = Reading(rule, first, stop, tokens.range(first, stop), rule.sets | fields)
                if held:
                    held.lend(tokens, reading)
                return reading
        return None

    def opens_sentence(self, tokens: Tokens, reading: Reading) -> bool:
        """Whether the reading opens its sentence, as in "In 1961, she ..."."""
        return bool(self._scene.ends(tokens.words, reading.first - 1))

    def tense(self, tokens: Tokens, reading: Reading) -> Tense:
        """That of the nearest cue before the reading in its sentence, else of the nearest after it."""
        words = tokens.words
        before = range(reading.first - 1, max(reading.first - _REACH, -1), -1)
        after = range(reading.stop - 1, min(reading.stop + _REACH, len(words)))
        cues = _tenses(self._cues_before, words, before)
        tense = next(cues, None)
        if tense is Tense.NONE:
            # "Meet" alone says nothing, but it does not hide the "will" before it.
            governing = next((cue for cue in cues if cue is not Tense.NONE), None)
            return Tense.FUTURE if governing is Tense.FUTURE else Tense.NONE
        return tense or next(_tenses(self._cues_after, words, after), Tense.NONE)


def _tenses(cues: Matcher, words: list[str], places: range) -> Iterator[Tense]:
    """The cues at these places, up to the end of the sentence."""
    for place in places:
        if ends := cues.ends(words, place):
            longest_first = (_TENSES[state.complete[0][0]] for state in reversed(ends))
            if not (tense := next(filter(None, longest_first), None)):
                return
            yield tense
