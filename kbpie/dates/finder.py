"""Finding and normalising the dates of a text."""

from bisect import bisect_right
from collections.abc import Sequence
from datetime import date
from itertools import groupby

from kbpie.dates.grammar import Grammar, Reading
from kbpie.dates.timeline import Timeline
from kbpie.dates.timex import Timex
from kbpie.dates.tokens import Tokens
from kbpie.library import Library


class DateFinder:
    def __init__(self, library: Library) -> None:
        """Raises KbpieError if a date pattern names something that the library lacks."""
        self._grammar = Grammar(library)

    def find(self, text: str, anchors: Sequence[tuple[int, date | None]] = ()) -> list[Timex]:
        """Dates and durations in text order. Each anchor is the document date from its position on."""
        tokens = Tokens(text)
        positions = [position for position, _ in anchors]
        days = [None, *(day for _, day in anchors)]

        def document_date(reading: Reading) -> date | None:
            return days[bisect_right(positions, reading.range[0])]

        found: list[Timex] = []
        for today, group in groupby(self._grammar.read(tokens), document_date):
            found += Timeline(self._grammar, tokens, list(group), today).timexes()
        return found
