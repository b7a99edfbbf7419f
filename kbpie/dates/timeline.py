"""Resolving readings in order, each against the document date or the story so far."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date
from typing import Any

from kbpie.dates.calendar_dates import NO_SUCH_DATE, Tense, near, stated, unanchored
from kbpie.dates.genre import could_be_recent, is_narrative
from kbpie.dates.grammar import Grammar, Reading
from kbpie.dates.length import Length, duration_value
from kbpie.dates.matcher import Fields
from kbpie.dates.periods import Period
from kbpie.dates.story import Mention, Story
from kbpie.dates.timex import Timex
from kbpie.dates.tokens import Tokens

_COARSENESS = {"day": 0, "weekend": 1, "week": 1, "month": 2, "quarter": 3, "season": 3, "half": 4, "year": 5}
_COUNTED_GRAINS = {"second": "day", "minute": "day", "hour": "day", "decade": "year", "century": "year"}
_UNKNOWN = {"day": "XXXX-XX-XX", "week": "XXXX-WXX", "weekend": "XXXX-WXX-WE", "month": "XXXX-XX"}


class Timeline:
    """A stretch of text under one document date."""

    def __init__(self, grammar: Grammar, tokens: Tokens, readings: Sequence[Reading], today: date | None):
        self._grammar, self._tokens, self._readings = grammar, tokens, readings
        self._today = Mention(Period("day", today)) if today else None
        self._stated = [self._stated_in(reading) for reading in readings]
        self._is_narrative = is_narrative(
            [reading.fields for reading in readings],
            list(filter(None, self._stated)),
            self._today.period if self._today else None,
        )
        self._story = Story()
        self._upcoming: Mention | None = None

    def timexes(self) -> Iterator[Timex]:
        ahead = list(filter(None, reversed(self._stated)))
        for reading, mention in zip(self._readings, self._stated, strict=True):
            if mention:
                ahead.pop()
            self._upcoming = ahead[-1] if ahead else None
            with suppress(*NO_SUCH_DATE):
                if mention:
                    yield self._placed(reading, mention, None)
                elif "value" in reading.fields:
                    yield _timex(reading, reading.fields["value"])
                elif reading.rule.means == "duration":
                    yield _duration(reading)
                elif reading.rule.means == "offset":
                    yield self._offset(reading)
                elif "year" not in reading.fields:
                    yield self._partial(reading)

    def _stated_in(self, reading: Reading) -> Mention | None:
        with suppress(*NO_SUCH_DATE):
            if reading.rule.means == "date" and (period := stated(reading.fields)):
                sets_scene = period.grain != "year" or self._grammar.opens_sentence(self._tokens, reading)
                return Mention(period, reading.range, reading.range, sets_scene)
        return None

    def _partial(self, reading: Reading) -> Timex:
        value, origin = unanchored(reading.fields), self._origin(reading)
        if not origin or not (period := self._near(reading, origin)):
            return self._unplaced(reading, value)
        # "6 June" needs only a year, so it cites the date that states one.
        needs_only_year = "month" in reading.fields and "direction" not in reading.fields
        cited = origin._replace(range=origin.year_range) if needs_only_year and origin.year_range else origin
        return self._placed(reading, Mention(period, reading.range, origin.year_range), cited)

    def _near(self, reading: Reading, origin: Mention) -> Period | None:
        fields = reading.fields
        if origin is self._today:
            return near(fields, origin.period, self._grammar.tense(self._tokens, reading))
        if origin is self._upcoming:
            return near(fields, origin.period, Tense.SURELY_PAST)
        period = near(fields, origin.period, Tense.NARRATIVE)
        if period and self._upcoming and "direction" not in fields:
            # Between two dates of one year, the story stays in that year.
            year = origin.period.last.year
            if self._upcoming.period.last.year == year != period.last.year and "month" in fields:
                return near(fields, Period.around(origin.period.last, "year", period.bc), Tense.NARRATIVE)
        return period

    def _offset(self, reading: Reading) -> Timex:
        fields = reading.fields
        count, unit, direction = _count(fields), fields.get("unit", "day"), int(fields.get("direction", 0))
        if count is None:
            return _timex(reading, "PAST_REF" if direction < 0 else "FUTURE_REF")
        step, is_counted = Length(count * direction, unit), "count" in fields
        length = step if is_counted else None
        grain = fields.get("grain") or (_COUNTED_GRAINS.get(unit, unit) if is_counted else unit)
        origin = self._origin(reading)
        if fields.get("origin") == "story":
            if grain == "year" and direction >= 0:
                origin = self._story.latest_year
            elif origin and self._is_narrative and _is_coarser(origin.period.grain, grain):
                origin = self._story.thread
        if not origin or _is_coarser(origin.period.grain, grain):
            return self._unplaced(reading, _UNKNOWN.get(grain, "XXXX"), length=length)
        day, bc = origin.period.middle + step, origin.period.bc
        mention = Mention(Period.around(day, grain, bc), reading.range, origin.year_range and reading.range)
        exact_day = day if is_counted and origin.period.grain == "day" and not bc else None
        return self._placed(reading, mention, origin, length=length, exact_day=exact_day)

    def _origin(self, reading: Reading) -> Mention | None:
        fields, today, story = reading.fields, self._today, self._story
        if "short_year" in fields:
            return today or story.latest
        match fields.get("origin"):
            case "document":
                return today
            case "story":
                return story.latest or (today if _looks_back(fields) else None)
            case "next" if self._upcoming:
                return self._upcoming
        if not story.thread:
            return today
        if not today:
            return story.thread if self._is_narrative or story.thread.sets_scene else None
        if not self._is_narrative or self._is_announced(reading, today):
            return today
        return story.thread

    def _is_announced(self, reading: Reading, today: Mention) -> bool:
        """As the funeral is at the end of a life story."""
        is_future = self._grammar.tense(self._tokens, reading) is Tense.FUTURE
        return is_future and could_be_recent(reading.fields, today.period)

    def _placed(self, reading: Reading, mention: Mention, origin: Mention | None, **more: Any) -> Timex:
        period = mention.period
        if period.grain in _COARSENESS and not _looks_back(reading.fields):
            self._story.tell(mention, self._upcoming)
        return _timex(
            reading,
            period.value,
            days=None if period.bc else (period.first, period.last),
            anchor=origin.range if origin else reading.borrowed,
            uses_document_date=origin is not None and origin is self._today,
            **more,
        )

    def _unplaced(self, reading: Reading, value: str, **more: Any) -> Timex:
        self._story.lose_track()
        return _timex(reading, value, **more)


def _timex(reading: Reading, value: str, **more: Any) -> Timex:
    return Timex(*reading.range, value, modifier=reading.fields.get("modifier"), rule=reading.rule.id, **more)


def _duration(reading: Reading) -> Timex:
    count, unit = _count(reading.fields), reading.fields.get("unit", "day")
    length = None if count is None else Length(count, unit)
    return _timex(reading, duration_value(count, unit), kind="duration", length=length)


def _count(fields: Fields) -> float | None:
    count = fields.get("count", "1")
    return None if count == "X" else float(count) * int(fields.get("times", 1))


def _looks_back(fields: Fields) -> bool:
    """As "the previous year" does, without moving the story there."""
    return fields.get("origin") == "story" and fields.get("direction") == "-1"


def _is_coarser(grain: str, other: str) -> bool:
    return _COARSENESS.get(grain, len(_COARSENESS)) > _COARSENESS.get(other, len(_COARSENESS))
