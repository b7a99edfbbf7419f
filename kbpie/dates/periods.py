"""Stretches of the calendar: a day, a week, a season, a century."""

from datetime import date, timedelta
from typing import NamedTuple

from kbpie.dates.length import MONTHS_IN, Length

SEASON_MONTHS = {"WI": 1, "SP": 4, "SU": 7, "FA": 10}
"""The middle month of each season. A winter belongs to the year of its January."""
BC_MIRROR = 4001
"""`date` has no years BC, so year n BC is kept as this minus n, which preserves order and leap years."""

_GRAINS = "day", "weekend", "week", "month", "season", "quarter", "half", "year", "decade", "century"
COARSENESS = {grain: rank for rank, grain in enumerate(_GRAINS)} | {"weekend": 2, "season": 5}

_SEASONS = {month: season for season, month in SEASON_MONTHS.items()}


class Period(NamedTuple):
    grain: str
    first: date
    bc: bool = False

    @classmethod
    def around(cls, day: date, grain: str, bc: bool = False) -> "Period":
        """The week, month or other period that holds a day."""
        if grain == "week":
            day -= timedelta(day.weekday())
        elif grain == "weekend":
            day += timedelta(5 - day.weekday())
        elif grain != "day":
            months = day.year * 12 + day.month - 1
            year, month = divmod(months - (months + (grain == "season")) % MONTHS_IN[grain], 12)
            day = date(max(year, 1), month + 1, 1)
        return cls(grain, day, bc)

    @property
    def last(self) -> date:
        if self.grain == "day":
            return self.first
        if self.grain == "weekend":
            return self.first + timedelta(1)
        return Period.around(self.first + Length(1, self.grain), self.grain).first - timedelta(1)

    @property
    def middle(self) -> date:
        return self.first + (self.last - self.first) / 2

    @property
    def value(self) -> str:
        grain, day = self.grain, self.last if self.grain == "season" else self.first
        if self.bc and grain in ("decade", "century"):
            day = self.middle
        if grain in ("week", "weekend"):
            number, week, _ = day.isocalendar()
            inside = f"-W{week:02}" + "-WE" * (grain == "weekend")
        else:
            number, inside = day.year, within_year(grain, day.month - (grain == "season"), day.day)
        year = f"{BC_MIRROR - number if self.bc else number:04}"
        return "BC" * self.bc + year[: {"decade": 3, "century": 2}.get(grain, 4)] + inside


def within_year(grain: str, month: int, day: int) -> str:
    """What follows the year in a value."""
    match grain:
        case "day":
            return f"-{month:02}-{day:02}"
        case "month":
            return f"-{month:02}"
        case "season":
            return f"-{_SEASONS[month]}"
        case "quarter":
            return f"-Q{(month + 2) // 3}"
        case "half":
            return f"-H{(month + 5) // 6}"
    return ""


def holiday_in(year: int, holiday: str) -> date:
    """`holiday` is 12-25, or "11-22 4" for the first Thursday from 22 November on, or easter-2."""
    if holiday.startswith("easter"):
        from dateutil.easter import easter

        return easter(year) + timedelta(int(holiday.removeprefix("easter") or 0))
    day = date(year, int(holiday[:2]), int(holiday[3:5]))
    return day + timedelta((int(holiday[6:]) - day.isoweekday()) % 7) if holiday[6:] else day
