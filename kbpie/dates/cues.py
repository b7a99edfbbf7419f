"""What the words around a date say of it, by the phrases of patterns/dates/cues.yaml."""

from collections.abc import Iterator

from kbpie.dates.calendar_dates import Tense
from kbpie.dates.grammar import Reading
from kbpie.dates.matcher import Matcher
from kbpie.dates.notation import Notation
from kbpie.dates.tokens import Tokens

_TENSES = {
    "future_tense": Tense.FUTURE,
    "surely_past": Tense.SURELY_PAST,
    "no_tense": Tense.NONE,
    "past_tense": Tense.PAST,
    "sentence_end": None,
}
_BY_NUMBER = list(_TENSES.values())
_BEFORE = (
    *("scene_opening", "passing_opening", "report", "reported_weekday", "sentence_end"),
    *("dateline_opening", "sure_dateline_opening", "line_start"),
)
_AFTER = (
    *("phrase_end", "clause_end", "heading_end", "possessive", "sure_link", "weak_link", "part_link"),
    *("dateline_end", "plain_dateline_end", "agency", "range_end"),
)
_REACH = 40
"""How many tokens away a cue may lie."""


class Cues:
    def __init__(self, notation: Notation) -> None:
        self._tense_before = notation.phrases(*_TENSES, step=-1)
        self._tense_after = notation.phrases(*_TENSES)
        self._before = {name: notation.phrases(name, step=-1) for name in _BEFORE}
        self._after = {name: notation.phrases(name) for name in _AFTER}

    def precedes(self, phrase: str, tokens: Tokens, reading: Reading) -> bool:
        return bool(self._before[phrase].ends(tokens, reading.first - 1))

    def follows(self, phrase: str, tokens: Tokens, reading: Reading) -> bool:
        return bool(self._after[phrase].ends(tokens, reading.stop))

    def links(self, phrase: str, tokens: Tokens, reading: Reading, following: Reading) -> bool:
        """Whether the phrase is all that stands between the two."""
        gap = following.first - reading.stop
        return any(state.depth == gap for state in self._after[phrase].ends(tokens, reading.stop))

    def in_sentence_of(self, place: int, tokens: Tokens, reading: Reading) -> bool:
        """Whether an earlier token is in the reading's sentence."""
        ends = self._before["sentence_end"].ends
        return reading.first - place < _REACH and not any(
            ends(tokens, between) for between in range(place, reading.first)
        )

    def is_dateline(self, tokens: Tokens, reading: Reading) -> bool:
        def between(opening: str, end: str) -> bool:
            return self.precedes(opening, tokens, reading) and self.follows(end, tokens, reading)

        fields = reading.fields
        if "day" not in fields and ("weekday" not in fields or "direction" in fields):
            return False
        if "year" not in fields and between("sure_dateline_opening", "plain_dateline_end"):
            return True
        return (
            between("dateline_opening", "dateline_end") or between("line_start", "agency")
        ) and not self.follows("range_end", tokens, reading)

    def tense(self, tokens: Tokens, reading: Reading) -> Tense:
        """That of the nearest cue before the reading in its sentence, else of the nearest after it."""
        before = range(reading.first - 1, max(reading.first - _REACH, -1), -1)
        after = range(reading.stop - 1, min(reading.stop + _REACH, len(tokens.words)))
        cues = _tenses(self._tense_before, tokens, before)
        tense = next(cues, None)
        if tense is Tense.NONE:
            # "Meet" alone says nothing, but it does not hide the "will" before it.
            governing = next((cue for cue in cues if cue is not Tense.NONE), None)
            return Tense.FUTURE if governing is Tense.FUTURE else Tense.NONE
        return tense or next(_tenses(self._tense_after, tokens, after), Tense.NONE)


def _tenses(cues: Matcher, tokens: Tokens, places: range) -> Iterator[Tense]:
    """The cues at these places, up to the end of the sentence."""
    for place in places:
        if ends := cues.ends(tokens, place):
            longest_first = (_BY_NUMBER[state.complete[0][0]] for state in reversed(ends))
            if not (tense := next(filter(None, longest_first), None)):
                return
            yield tense
