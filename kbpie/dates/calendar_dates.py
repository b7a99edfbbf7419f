"""From the fields of a date to its period, given a period to count from."""

from datetime import date, timedelta

from kbpie.dates.grammar import FUTURE, PAST
from kbpie.dates.length import Length
from kbpie.dates.matcher import Fields
from kbpie.dates.periods import BC_MIRROR, SEASON_MONTHS, Period, holiday_in, within_year

_LEAP_YEAR = 2000
_PARTS_OF_YEAR = frozenset({"month", "season", "quarter", "half", "holiday"})
_LONGEST_WRAP = 60
"""Years that a range such as 1995-02 may span across the turn of a century."""


def stated(fields: Fields) -> Period | None:
    """The period, if the fields need nothing to count from. Raises ValueError if there is no such date."""
    bc = fields.get("era") == "BC"
    if "century" in fields:
        year = (int(fields["century"]) - 1) * 100
        return Period.around(date(BC_MIRROR - year - 50 if bc else year + 50, 1, 1), "century", bc)
    if "decade" in fields:
        year = int(fields["decade"])
        return Period("decade", date(year if year > 100 else 1900 + year, 1, 1))
    if "year" not in fields:
        return None
    year = int(fields["year"])
    if "short_year" in fields:
        gap = (int(fields["short_year"]) - year) % 100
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
    if _PARTS_OF_YEAR.isdisjoint(fields):
        if "weekday" in fields:
            return f"XXXX-WXX-{fields['weekday']}"
        return f"XXXX-XX-{int(fields['day']):02}" if "day" in fields else "XXXX"
    if len(fields.get("holiday", "mm-dd")) != len("mm-dd"):
        return "XXXX-XX-XX"
    period = in_year(fields, _LEAP_YEAR)
    return "XXXX" + within_year(period.grain, period.middle.month, period.first.day)


def near(fields: Fields, origin: Period, tense: int, in_story: bool) -> Period | None:
    """The period that a date without a year most likely means, seen from `origin`."""
    if "short_year" in fields:
        latest = origin.first.year + 10
        return in_year(fields, latest - (latest - int(fields["short_year"])) % 100)
    if _PARTS_OF_YEAR.isdisjoint(fields):
        candidates = _days_near(fields, origin)
    elif origin.grain in ("decade", "century"):
        return None
    else:
        candidates = _years_near(fields, origin)
    today = origin.middle
    direction = int(fields.get("direction", 0))
    if direction < 0:
        return max((period for period in candidates if period.last < today), default=None)
    if direction > 0:
        return min((period for period in candidates if period.first > today), default=None)
    if "weekday" not in fields and (origin.grain == "year" or "direction" in fields):
        same_year = [period for period in candidates if period.last.year == today.year]
        if same_year and (in_story or "season" in fields):
            return min(same_year, key=lambda period: abs(period.middle - today))
    weights = (1.0, 0.6) if in_story else _weights(tense, "weekday" in fields and len(fields) < 3)
    return min(candidates, key=lambda period: _distance(period, today, *weights), default=None)


def _weights(tense: int, is_weekday: bool) -> tuple[float, float]:
    """What a day into the past and a day into the future count for."""
    if tense == FUTURE:
        return 10, 1
    if tense == PAST:
        return 1, 20
    return (1, 3) if is_weekday else (1, 1)


def _distance(period: Period, today: date, backward: float, forward: float) -> float:
    return max((today - period.last).days * backward, (period.first - today).days * forward, 0)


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
