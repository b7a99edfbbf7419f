"""Finding and normalising the dates of a text."""

from bisect import bisect_right
from collections.abc import Sequence
from datetime import date
from itertools import groupby

from kbpie.dates.cues import Cues
from kbpie.dates.grammar import Grammar, Reading
from kbpie.dates.notation import Notation
from kbpie.dates.order import settle_order
from kbpie.dates.parts import joined
from kbpie.dates.timeline import Timeline
from kbpie.dates.timex import Timex
from kbpie.dates.tokens import Tokens
from kbpie.library import Library


class DateFinder:
    def __init__(self, library: Library) -> None:
        """Raises KbpieError if a date pattern names something that the library lacks."""
        notation = Notation(library)
        self._grammar, self._cues = Grammar(library, notation), Cues(notation)
        self._vocabulary = notation.vocabulary

    def find(self, text: str, anchors: Sequence[tuple[int, date | None]] = ()) -> list[Timex]:
        """Dates and durations in text order. Each anchor is the document date from its position on."""
        tokens = Tokens(text, self._vocabulary)
        positions = [position for position, _ in anchors]
        days = [None, *(day for _, day in anchors)]

        def document_date(reading: Reading) -> date | None:
            return days[bisect_right(positions, reading.range[0])]

        readings = list(self._grammar.read(tokens))
        settle_order(readings, tokens)
        found: list[Timex] = []
        for today, group in groupby(joined(readings, tokens, self._cues), document_date):
            found += Timeline(self._cues, tokens, list(group), today).timexes()
        return found
