"""Dates named as part of another: "a Tuesday in 1951", "the last day of June", "Easter last year"."""

from contextlib import suppress
from dataclasses import replace
from datetime import timedelta

from kbpie.dates.calendar_dates import NO_SUCH_DATE, PARTS_OF_YEAR, in_year
from kbpie.dates.cues import Cues
from kbpie.dates.grammar import Reading
from kbpie.dates.length import Length, count_of
from kbpie.dates.periods import COARSENESS, Period
from kbpie.dates.tokens import Tokens
from kbpie.dates.vocabulary import Fields

_WHOLE = frozenset({"year", "short_year", "decade", "century", "value", "direction"})
"""A date with one of these fields needs no other to place it."""
_GRAINS = {"day": "day", "weekday": "day", "holiday": "day", "short_year": "year"}
_FINEST_FIRST = "day", "weekday", "holiday", "month", "season", "quarter", "half", "year", "short_year"
_LONGEST_LINK = 4


def joined(readings: list[Reading], tokens: Tokens, cues: Cues) -> list[Reading]:
    """Each part becomes one reading with the date beside it. What only a whole can place is dropped."""
    found: list[Reading] = []
    for reading in reversed(readings):
        later = found[-1] if found and found[-1].first - reading.stop <= _LONGEST_LINK else None
        if later and _is_part(reading, later, tokens, cues):
            found[-1] = _merged(later, reading)
        elif later and _is_whole(reading, later, tokens, cues):
            found[-1] = _merged(reading, later)
        elif reading.rule.means != "part":
            found.append(reading)
    return found[::-1]


def _merged(whole: Reading, part: Reading) -> Reading:
    first, last = (whole, part) if whole.first < part.first else (part, whole)
    parts = *whole.parts, part.fields, *part.parts
    extent = first.range[0], last.range[1]
    return replace(whole, first=first.first, stop=last.stop, range=extent, parts=parts)


def _finest_grain(reading: Reading) -> str | None:
    if reading.rule.means in ("duration", "part"):
        return None
    return grain_of(reading.parts[-1] if reading.parts else reading.fields)


def _needs(part: Reading, grain: str) -> bool:
    return part.rule.means == "date" and _WHOLE.isdisjoint(part.fields) and _is_within(part.fields, grain)


def _is_whole(whole: Reading, part: Reading, tokens: Tokens, cues: Cues) -> bool:
    """As in "last week on Monday". "Voss, hired in 2003, on May 4 resigned" has two dates."""
    if not (grain := _finest_grain(whole)) or not _needs(part, grain):
        return False
    if PARTS_OF_YEAR.isdisjoint(part.fields) and grain != "week":
        return False
    if part.first == whole.stop:
        return grain == "week"
    return cues.links("part_link", tokens, whole, part) and (
        cues.follows("clause_end", tokens, part)
        or (cues.precedes("scene_opening", tokens, whole) and cues.follows("phrase_end", tokens, part))
    )


def _is_part(part: Reading, whole: Reading, tokens: Tokens, cues: Cues) -> bool:
    fields, is_next = part.fields, part.stop == whole.first
    if not (grain := _finest_grain(whole)):
        return False
    if part.rule.means == "part":
        return is_next and (_is_within(fields, grain) if "nth" in fields else grain == "day")
    if not _needs(part, grain) or cues.follows("possessive", tokens, whole):
        return False
    if cues.links("sure_link", tokens, part, whole):
        return True
    if not (is_next or cues.links("weak_link", tokens, part, whole)):
        return False
    if "weekday" in fields and "month" not in fields and cues.precedes("reported_weekday", tokens, part):
        return False
    if whole.rule.means == "offset":
        return is_next or "count" not in whole.fields
    return cues.follows("phrase_end", tokens, whole)


def grain_of(fields: Fields) -> str | None:
    """None for what is not on the calendar, such as "now"."""
    for field in (*_FINEST_FIRST, "decade", "century"):
        if field in fields:
            return _GRAINS.get(field, field)
    grain = fields.get("grain") or fields.get("unit")
    return grain if grain in COARSENESS and fields.get("count") != "X" else None


def _is_within(fields: Fields, grain: str) -> bool:
    if PARTS_OF_YEAR.isdisjoint(fields):
        return COARSENESS[grain] > COARSENESS[grain_of(fields) or "century"]
    return COARSENESS[grain] >= COARSENESS["year"]


def narrowed(whole: Period, parts: tuple[Fields, ...]) -> tuple[Period, Fields | None]:
    """The period as far as the parts settle it, and the last part that did."""
    settled = None
    for fields in parts:
        period = None
        with suppress(*NO_SUCH_DATE):
            period = _shifted(whole, fields) if "direction" in fields else _only(whole, fields)
        if not period:
            break
        whole, settled = period, fields
    return whole, settled


def _shifted(day: Period, fields: Fields) -> Period | None:
    direction, count = int(fields["direction"]), count_of(fields)
    if "weekday" in fields:
        count = (direction * (int(fields["weekday"]) - day.first.isoweekday()) - 1) % 7 + 1
    if day.grain != "day" or count is None:
        return None
    return day._replace(first=day.first + Length(count * direction, fields.get("unit", "day")))


def _only(whole: Period, fields: Fields) -> Period | None:
    """The nth period of the whole that the fields describe, or else the only one."""
    if not PARTS_OF_YEAR.isdisjoint(fields):
        return in_year(fields, whole.first.year, whole.bc) if whole.grain == "year" else None
    nth, grain = int(fields.get("nth", 1)), grain_of(fields) or "day"
    edge = whole.last if nth < 0 else whole.first
    if "weekday" in fields:
        ahead = (int(fields["weekday"]) - edge.isoweekday()) % 7
        day = edge - timedelta(-ahead % 7) if nth < 0 else edge + timedelta(ahead + 7 * (nth - 1))
        is_settled = "nth" in fields or day + timedelta(7) > whole.last
    elif "day" in fields:
        day, is_settled = edge.replace(day=int(fields["day"])), whole.grain == "month"
    else:
        day, is_settled = edge + Length(max(nth - 1, 0), grain), True
    # A season's edges are only a convention.
    is_inside = whole.first <= day <= whole.last and whole.grain != "season"
    return Period.around(day, grain, whole.bc) if is_settled and is_inside else None
