"""Resolving readings in order, each against the document date or the story so far."""

from collections.abc import Sequence
from datetime import date
from typing import Any, NamedTuple

from kbpie.dates.calendar_dates import near, stated, unanchored
from kbpie.dates.grammar import PAST, Grammar, Reading
from kbpie.dates.length import Length, duration_value
from kbpie.dates.periods import Period
from kbpie.dates.timex import Timex
from kbpie.dates.tokens import Tokens

_FINENESS = {"day": 0, "weekend": 1, "week": 1, "month": 2, "quarter": 3, "season": 3, "half": 4, "year": 5}
_UNKNOWN = {"day": "XXXX-XX-XX", "week": "XXXX-WXX", "weekend": "XXXX-WXX-WE", "month": "XXXX-XX"}


class _Origin(NamedTuple):
    period: Period
    range: tuple[int, int] | None = None
    """None for the document date."""


class Timeline:
    """A stretch of text under one document date."""

    def __init__(self, grammar: Grammar, tokens: Tokens, readings: Sequence[Reading], today: date | None):
        self._grammar, self._tokens = grammar, tokens
        self._today = _Origin(Period("day", today)) if today else None
        self._story: _Origin | None = None
        years = sum("year" in reading.fields for reading in readings)
        news = sum(reading.fields.get("origin") == "document" for reading in readings)
        self._is_narrative = years > 6 * news

    def resolve(self, reading: Reading) -> Timex | None:
        try:
            if reading.rule.means == "duration":
                return self._duration(reading)
            if reading.rule.means == "offset":
                return self._offset(reading)
            return self._date(reading)
        except (ValueError, OverflowError):  # no such date: 30 February, the year 0
            return None

    def _duration(self, reading: Reading) -> Timex:
        count, unit = _count(reading), reading.fields.get("unit", "day")
        length = None if count is None else Length(count, unit)
        return self._timex(reading, duration_value(count, unit), kind="duration", length=length)

    def _date(self, reading: Reading) -> Timex:
        fields = reading.fields
        if "value" in fields:
            return self._timex(reading, fields["value"])
        if period := stated(fields):
            return self._placed(reading, period, None)
        value = unanchored(fields)
        if origin := self._origin(reading):
            tense = self._grammar.tense(self._tokens, reading) if origin is self._today else PAST
            if period := near(fields, origin.period, tense, origin is not self._today):
                return self._placed(reading, period, origin)
        return self._timex(reading, value)

    def _offset(self, reading: Reading) -> Timex:
        count, unit = _count(reading), reading.fields.get("unit", "day")
        direction = int(reading.fields.get("direction", 0))
        if count is None:
            return self._timex(reading, "PAST_REF" if direction < 0 else "FUTURE_REF")
        length = Length(count * direction, unit)
        grain = "day" if unit in ("second", "minute", "hour") else unit
        origin = self._origin(reading)
        if not origin or _FINENESS.get(origin.period.grain, 6) > _FINENESS.get(grain, 6):
            return self._timex(reading, _UNKNOWN.get(grain, "XXXX"), length=length)
        day = origin.period.middle + length
        is_exact = "count" in reading.fields and origin.period.grain == "day" and not origin.period.bc
        period = Period.around(day, grain, origin.period.bc)
        return self._placed(reading, period, origin, length=length, exact_day=day if is_exact else None)

    def _origin(self, reading: Reading) -> _Origin | None:
        origin = reading.fields.get("origin")
        if origin == "document":
            return self._today
        if origin == "story" or self._is_narrative:
            return self._story or self._today
        return self._today

    def _placed(self, reading: Reading, period: Period, origin: _Origin | None, **more: Any) -> Timex:
        anchor = origin.range if origin else reading.borrowed and self._tokens.range(*reading.borrowed)
        days = None if period.bc else (period.first, period.last)
        uses_today = origin is not None and origin is self._today
        timex = self._timex(
            reading, period.value, days=days, anchor=anchor, uses_document_date=uses_today, **more
        )
        if period.grain in _FINENESS:
            self._story = _Origin(period, (timex.start, timex.end))
        return timex

    def _timex(self, reading: Reading, value: str, **more: Any) -> Timex:
        start, end = self._tokens.range(reading.first, reading.stop)
        return Timex(start, end, value, modifier=reading.fields.get("modifier"), rule=reading.rule.id, **more)


def _count(reading: Reading) -> float | None:
    count = reading.fields.get("count", "1")
    return None if count == "X" else float(count) * int(reading.fields.get("times", 1))
