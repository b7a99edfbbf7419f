"""A date or duration found in a text."""

import re
from dataclasses import dataclass
from datetime import date
from typing import Literal

from kbpie.dates.length import Length

_CALENDAR = re.compile(r"([\dX]{2,4})(?:-([\dX]{2})(?:-(\d\d))?|-\w+(?:-\w+)?)?")


@dataclass(frozen=True, slots=True)
class Timex:
    start: int
    end: int
    value: str
    """TIMEX2: 1985-03, 199, 1994-SU, 2010-W11, XXXX-08-28, BC0216, PRESENT_REF, P7Y."""
    kind: Literal["date", "duration"] = "date"
    days: tuple[date, date] | None = None
    """The first and last day of the value, whatever the modifier."""
    modifier: str | None = None
    """Which part is meant: "start" (early, the beginning of), "mid", "end" (late) or "approx"."""
    length: Length | None = None
    """How long a duration is, or how far an offset lies from its anchor (negative for "ago")."""
    exact_day: date | None = None
    """Where an offset lands if taken literally: "two years ago" is a year by value, but this very day."""
    uses_document_date: bool = False
    anchor: tuple[int, int] | None = None
    """The range of the other expression that this one was resolved against."""
    rule: str = ""

    @property
    def filler(self) -> str:
        """As a fact writes it: TAC's form where there is one."""
        return self.tac or self.value

    @property
    def tac(self) -> str | None:
        """yyyy-mm-dd with X for what is unknown; None if nothing is known."""
        match = _CALENDAR.fullmatch(self.value)
        if not match:
            return None
        year, month, day = match[1].ljust(4, "X"), match[2] or "XX", match[3] or "XX"
        if self.days and "-W" in self.value and "-WI" not in self.value:
            first, last = self.days
            year = "".join(
                a if a == b else "X" for a, b in zip(f"{first.year:04}", f"{last.year:04}", strict=True)
            )
            month = f"{first.month:02}" if first.month == last.month else "XX"
        written = f"{year}-{month}-{day}"
        return None if written == "XXXX-XX-XX" else written
