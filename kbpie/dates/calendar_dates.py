"""From the fields of a date to its period, given a period to count from."""

from datetime import date, timedelta
from enum import Enum

from kbpie.dates.length import Length
from kbpie.dates.periods import BC_MIRROR, SEASON_MONTHS, Period, holiday_in, within_year
from kbpie.dates.vocabulary import Fields

NO_SUCH_DATE = ValueError, OverflowError
"""What 30 February and the year 0 raise."""

_LEAP_YEAR = 2000
PARTS_OF_YEAR = frozenset({"month", "season", "quarter", "half", "holiday"})
_WEEKDAY_AHEAD = 2
"""News speaks of the days just gone more than of those to come."""
_YEAR_BACK = 3
"""A story that goes back to the year before mostly says so."""
_SHORT_YEARS_AHEAD = 10
_LONGEST_WRAP = 60
"""Years that a range such as 1995-02 may span across the turn of a century."""


class Tense(Enum):
    """Where a date is looked for. The values are what a day back and a day ahead count for."""

    SURELY_PAST = 1, 1000
    PAST = 1, 8
    NONE = 1, 1.2
    NARRATIVE = 1, 0.75
    FUTURE = 10, 1


def stated(fields: Fields) -> Period | None:
    """The period, if the fields need nothing to count from."""
    bc = fields.get("era") == "BC"
    if "century" in fields:
        year = int(fields["century"]) * 100 - 50
        return Period.around(date(BC_MIRROR - year if bc else year, 1, 1), "century", bc)
    if "decade" in fields:
        year = int(fields["decade"])
        return Period("decade", date(year if year > 100 else 1900 + year, 1, 1))
    if "year" not in fields:
        return None
    year = int(fields["year"]) + int(float(fields.get("count", 0)))  # nineteen eighty-four
    if "short_year" in fields:
        gap = (int(fields["short_year"]) - year) % 10 ** len(fields["short_year"])
        if not gap or (year % 100 + gap >= 100 and gap > _LONGEST_WRAP):
            raise ValueError("not the end of a range of years")
        year += gap
    return in_year(fields, BC_MIRROR - year if bc else year, bc)


def in_year(fields: Fields, year: int, bc: bool = False) -> Period:
    if "holiday" in fields:
        return Period("day", holiday_in(year, fields["holiday"]), bc)
    grain, month = _grain_and_month(fields)
    return Period.around(date(year, month, int(fields.get("day", 1))), grain, bc)


def _grain_and_month(fields: Fields) -> tuple[str, int]:
    if "month" in fields:
        return "day" if "day" in fields else "month", int(fields["month"])
    if "season" in fields:
        return "season", SEASON_MONTHS[fields["season"]]
    if "quarter" in fields:
        return "quarter", int(fields["quarter"]) * 3
    if "half" in fields:
        return "half", int(fields["half"]) * 6
    return "year", 1


def unanchored(fields: Fields) -> str:
    """The value with X for all that an anchor would have given."""
    year = f"XX{int(fields['short_year']):02}" if "short_year" in fields else "XXXX"
    if PARTS_OF_YEAR.isdisjoint(fields):
        if "weekday" in fields:
            return f"XXXX-WXX-{fields['weekday']}"
        return f"XXXX-XX-{int(fields['day']):02}" if "day" in fields else year
    period = in_year(fields, _LEAP_YEAR)
    if "holiday" in fields and len(fields["holiday"]) != len("mm-dd"):
        return f"{year}-XX-XX"
    return year + within_year(period.grain, period.middle.month, period.first.day)


def near(fields: Fields, origin: Period, tense: Tense) -> Period | None:
    """The period that a date without a year most likely means, seen from `origin`."""
    if "short_year" in fields:
        latest = origin.first.year + (0 if tense is Tense.SURELY_PAST else _SHORT_YEARS_AHEAD)
        return in_year(fields, latest - (latest - int(fields["short_year"])) % 100)
    if fields.get("unit") == "year":
        return in_year(fields, origin.middle.year + int(fields.get("direction", 0)), origin.bc)
    if PARTS_OF_YEAR.isdisjoint(fields):
        candidates = _days_near(fields, origin)
    elif origin.grain in ("decade", "century"):
        return None
    else:
        candidates = _years_near(fields, origin)
    today = origin.middle
    direction = int(fields.get("direction", 0))
    is_year = origin.grain == "year"
    if direction < 0:
        limit = origin.first if is_year else today
        return max((period for period in candidates if period.last < limit), default=None)
    if direction > 0:
        later = (p for p in candidates if (p.last > origin.last if is_year else p.first > today))
        return min(later, default=None)
    if is_year or (tense is Tense.NARRATIVE and "direction" in fields and fields.get("season") != "WI"):
        candidates = [period for period in candidates if period.last.year == today.year] or candidates
    back, ahead = tense.value
    if PARTS_OF_YEAR.isdisjoint(fields) and tense not in (Tense.FUTURE, Tense.NARRATIVE):
        ahead *= _WEEKDAY_AHEAD

    def distance(period: Period) -> float:
        goes_back_a_year = tense is Tense.NARRATIVE and period.last.year < today.year
        behind = (today - period.last).days * back * (_YEAR_BACK if goes_back_a_year else 1)
        return max(behind, (period.first - today).days * ahead, 0)

    return min(candidates, key=distance, default=None)


def _years_near(fields: Fields, origin: Period) -> list[Period]:
    periods = []
    for year in range(origin.middle.year - 1, origin.middle.year + 2):
        try:
            periods.append(in_year(fields, year, origin.bc))
        except ValueError:  # 29 February
            continue
    if "weekday" in fields:
        return [p for p in periods if p.first.isoweekday() == int(fields["weekday"])] or periods
    return periods


def _days_near(fields: Fields, origin: Period) -> list[Period]:
    if "day" in fields and origin.grain in ("day", "month"):
        months = (origin.first.replace(day=1) + Length(step, "month") for step in (-1, 0, 1))
        days = [month + timedelta(int(fields["day"]) - 1) for month in months]
        return [Period("day", day, origin.bc) for day in days if day.day == int(fields["day"])]
    if "weekday" in fields and origin.grain == "day":
        day = origin.first + timedelta(int(fields["weekday"]) - origin.first.isoweekday())
        return [Period("day", day + timedelta(step), origin.bc) for step in (-7, 0, 7)]
    return []
