"""Resolving readings in order, each against the document date or the story so far."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date
from typing import Any

from kbpie.dates.calendar_dates import near, stated, unanchored
from kbpie.dates.grammar import Grammar, Reading, Tense
from kbpie.dates.length import Length, duration_value
from kbpie.dates.periods import Period
from kbpie.dates.story import Mention, Story
from kbpie.dates.timex import Timex
from kbpie.dates.tokens import Tokens

_NO_SUCH_DATE = ValueError, OverflowError
_COARSENESS = {"day": 0, "weekend": 1, "week": 1, "month": 2, "quarter": 3, "season": 3, "half": 4, "year": 5}
_OFFSET_GRAINS = {"second": "day", "minute": "day", "hour": "day", "decade": "year", "century": "year"}
_UNKNOWN = {"day": "XXXX-XX-XX", "week": "XXXX-WXX", "weekend": "XXXX-WXX-WE", "month": "XXXX-XX"}
_YEARS_PER_SIGN_OF_NEWS = 6
_FEWEST_YEARS = 3
_RECENT_DAYS = 30


class Timeline:
    """A stretch of text under one document date."""

    def __init__(self, grammar: Grammar, tokens: Tokens, readings: Sequence[Reading], today: date | None):
        self._grammar, self._tokens, self._readings = grammar, tokens, readings
        self._today = Mention(Period("day", today)) if today else None
        self._stated = [self._stated_in(reading) for reading in readings]
        self._is_narrative = self._reads_as_narrative()
        self._story = Story()
        self._upcoming: Mention | None = None

    def timexes(self) -> Iterator[Timex]:
        ahead = [mention for mention in reversed(self._stated) if mention]
        for reading, mention in zip(self._readings, self._stated, strict=True):
            if mention:
                ahead.pop()
            self._upcoming = ahead[-1] if ahead else None
            with suppress(*_NO_SUCH_DATE):
                if mention:
                    yield self._placed(reading, mention, None)
                elif reading.rule.means == "duration":
                    yield self._duration(reading)
                elif reading.rule.means == "offset":
                    yield self._offset(reading)
                elif "year" not in reading.fields:
                    yield self._partial(reading)

    def _stated_in(self, reading: Reading) -> Mention | None:
        with suppress(*_NO_SUCH_DATE):
            if reading.rule.means == "date" and (period := stated(reading.fields)):
                sets_scene = period.grain != "year" or self._grammar.sets_scene(self._tokens, reading)
                return Mention(period, reading.range, reading.range, sets_scene)
        return None

    def _reads_as_narrative(self) -> bool:
        """News counts from its own date ("Monday", "last year") and names days close to it."""
        if not self._today:
            return True
        fields = [reading.fields for reading in self._readings]
        years = sum("year" in each for each in fields)
        signs_of_news = sum(each.get("origin") == "document" for each in fields)
        if years <= _YEARS_PER_SIGN_OF_NEWS * signs_of_news:
            return False
        if years < _FEWEST_YEARS and not any(mention.sets_scene for mention in self._stated if mention):
            return False
        days = [each for each in fields if "day" in each and "month" in each and "year" not in each]
        return 2 * sum(map(self._is_recent, days)) <= len(days)

    def _is_recent(self, fields: dict[str, str]) -> bool:
        assert self._today
        with suppress(*_NO_SUCH_DATE):
            if period := near(fields, self._today.period, Tense.NONE):
                return -_RECENT_DAYS <= (period.first - self._today.period.first).days <= 7
        return False

    def _duration(self, reading: Reading) -> Timex:
        count, unit = _count(reading), reading.fields.get("unit", "day")
        length = None if count is None else Length(count, unit)
        return _timex(reading, duration_value(count, unit), kind="duration", length=length)

    def _partial(self, reading: Reading) -> Timex:
        fields = reading.fields
        if "value" in fields:
            return _timex(reading, fields["value"])
        value, origin = unanchored(fields), self._origin(reading)
        if not origin:
            return _timex(reading, value)
        if origin is self._today:
            period = near(fields, origin.period, self._grammar.tense(self._tokens, reading))
        elif origin is self._upcoming:
            period = near(fields, origin.period, Tense.SURELY_PAST)
        else:
            period = self._in_story(fields, origin.period)
        if not period:
            return _timex(reading, value)
        if "direction" in fields or not origin.year_range:
            return self._placed(reading, Mention(period, reading.range, reading.range), origin)
        # "6 June" needs only a year, so it cites the date that states one.
        cited = origin._replace(range=origin.year_range) if "month" in fields else origin
        return self._placed(reading, Mention(period, reading.range, origin.year_range), cited)

    def _in_story(self, fields: dict[str, str], origin: Period) -> Period | None:
        """A story runs forwards, but not into a year beyond the next date that it states."""
        period = near(fields, origin, Tense.NARRATIVE)
        limit = self._upcoming and self._upcoming.period
        if period and limit and "direction" not in fields and origin.last.year == limit.last.year < period.first.year:
            return near(fields, origin, Tense.SURELY_PAST)
        return period

    def _offset(self, reading: Reading) -> Timex:
        fields = reading.fields
        count, unit, direction = _count(reading), fields.get("unit", "day"), int(fields.get("direction", 0))
        if count is None:
            return _timex(reading, "PAST_REF" if direction < 0 else "FUTURE_REF")
        length, is_counted = Length(count * direction, unit), "count" in fields
        grain = fields.get("grain") or (_OFFSET_GRAINS.get(unit, unit) if is_counted else unit)
        origin = self._origin(reading)
        if origin and _is_coarser(origin.period.grain, grain) and origin is self._story.latest:
            origin = self._story.thread if self._is_narrative else None
        if not origin or _is_coarser(origin.period.grain, grain):
            return _timex(reading, _UNKNOWN.get(grain, "XXXX"), length=length if is_counted else None)
        day = origin.period.middle + length
        is_exact = is_counted and origin.period.grain == "day" and not origin.period.bc
        return self._placed(
            reading,
            Mention(Period.around(day, grain, origin.period.bc), reading.range, reading.range),
            origin,
            length=length if is_counted else None,
            exact_day=day if is_exact else None,
        )

    def _origin(self, reading: Reading) -> Mention | None:
        story = self._story
        if "short_year" in reading.fields:
            return self._today or story.latest
        match reading.fields.get("origin"):
            case "document":
                return self._today
            case "story":
                return story.latest or self._today
            case "next" if self._upcoming:
                return self._upcoming
        if not (self._is_narrative and story.thread):
            return self._today
        if self._today and self._grammar.tense(self._tokens, reading) is Tense.FUTURE and self._is_recent(reading.fields):
            return self._today
        return story.thread

    def _placed(self, reading: Reading, mention: Mention, origin: Mention | None, **more: Any) -> Timex:
        period = mention.period
        looks_back = reading.fields.get("origin") == "story" and reading.fields.get("direction") == "-1"
        if period.grain in _COARSENESS and not looks_back:
            self._story.tell(mention, self._upcoming.period if self._upcoming else None)
        return _timex(
            reading,
            period.value,
            days=None if period.bc else (period.first, period.last),
            anchor=origin.range if origin else reading.borrowed,
            uses_document_date=origin is not None and origin is self._today,
            **more,
        )


def _timex(reading: Reading, value: str, **more: Any) -> Timex:
    return Timex(*reading.range, value, modifier=reading.fields.get("modifier"), rule=reading.rule.id, **more)


def _is_coarser(grain: str, other: str) -> bool:
    return _COARSENESS.get(grain, 6) > _COARSENESS.get(other, 6)


def _count(reading: Reading) -> float | None:
    count = reading.fields.get("count", "1")
    return None if count == "X" else float(count) * int(reading.fields.get("times", 1))
