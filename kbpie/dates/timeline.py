"""Resolving readings in order, each against the day of writing or the story so far."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date
from typing import Any

from kbpie.dates.calendar_dates import NO_SUCH_DATE, PARTS_OF_YEAR, Tense, near, stated, unanchored
from kbpie.dates.cues import Cues
from kbpie.dates.genre import Genre, genre_of
from kbpie.dates.grammar import Reading
from kbpie.dates.length import Length, count_of, duration_value
from kbpie.dates.origins import Origins
from kbpie.dates.parts import narrowed
from kbpie.dates.periods import COARSENESS, Period
from kbpie.dates.story import Mention, Standing
from kbpie.dates.timex import Timex
from kbpie.dates.tokens import Tokens
from kbpie.dates.vocabulary import Fields

_COUNTED_GRAINS = {"second": "day", "minute": "day", "hour": "day", "decade": "year", "century": "year"}
_UNKNOWN = {"day": "XXXX-XX-XX", "week": "XXXX-WXX", "weekend": "XXXX-WXX-WE", "month": "XXXX-XX"}
_SHORTEST_MONTH = 28


class Timeline:
    """A stretch of text under one document date."""

    def __init__(self, cues: Cues, tokens: Tokens, readings: Sequence[Reading], today: date | None):
        self._cues, self._tokens, self._readings = cues, tokens, readings
        self._published = Mention(Period("day", today)) if today else None
        self._stated = [self._stated_in(reading) for reading in readings]
        genre = genre_of(
            [reading.fields for reading in readings],
            list(filter(None, self._stated)),
            self._published.period if self._published else None,
        )
        self._origins = Origins(cues, tokens, genre, self._published)
        self._story = self._origins.story
        self._next: Mention | None = None
        self._upcoming: Mention | None = None
        """The next date that states its year, and the next that does so other than in passing."""
        self._yearless_dateline: Reading | None = None

    def timexes(self) -> Iterator[Timex]:
        ahead = list(filter(None, reversed(self._stated)))
        firm = [mention for mention in ahead if mention.standing is not Standing.PASSING]
        for reading, mention in zip(self._readings, self._stated, strict=True):
            if mention:
                ahead.pop()
                if firm and firm[-1] is mention:
                    firm.pop()
            self._next, self._upcoming = (ahead[-1] if ahead else None), (firm[-1] if firm else None)
            try:
                if self._cues.is_dateline(self._tokens, reading):
                    yield self._dateline(reading, mention)
                elif mention:
                    yield self._placed(reading, mention, None)
                elif "value" in reading.fields:
                    yield _timex(reading, reading.fields["value"])
                elif reading.rule.means == "duration":
                    yield _duration(reading)
                elif reading.rule.means == "offset":
                    yield self._offset(reading)
                elif "year" not in reading.fields:
                    yield self._partial(reading)
            except NO_SUCH_DATE:
                continue

    def _stated_in(self, reading: Reading) -> Mention | None:
        with suppress(*NO_SUCH_DATE):
            if reading.rule.means == "date" and (period := stated(reading.fields)):
                return Mention(period, reading.range, reading.range, self._standing(reading), reading.stop)
        return None

    def _standing(self, reading: Reading) -> Standing:
        cues, tokens = self._cues, self._tokens
        if cues.precedes("scene_opening", tokens, reading):
            return Standing.OPENING
        if not cues.precedes("passing_opening", tokens, reading):
            return Standing.PLAIN
        return Standing.OPENING if cues.follows("heading_end", tokens, reading) else Standing.PASSING

    def _dateline(self, reading: Reading, mention: Mention | None) -> Timex:
        """From here on, "today" is this day."""
        origin = None if mention else self._published
        if origin and (period := near(reading.fields, origin.period, Tense.PAST)):
            mention = Mention(period, reading.range, None, stop=reading.stop)
        if not mention:
            self._yearless_dateline = reading if "day" in reading.fields else None
            return self._unplaced(reading, unanchored(reading.fields))
        is_published = self._published is not None and mention.period == self._published.period
        timex = self._placed(reading, mention._replace(year_range=None), origin)
        self._origins.today = self._published if is_published else Mention(mention.period, reading.range)
        return timex

    def _partial(self, reading: Reading) -> Timex:
        value = unanchored(reading.fields)
        origin = self._next if reading.fields.get("origin") == "next" else None
        origin = origin or self._origins.of(reading)
        if not origin or not (period := self._near(reading, origin)):
            return self._unplaced(reading, value)
        # "6 June" needs only a year, so it cites the date that states one.
        needs_only_year = "month" in reading.fields and "direction" not in reading.fields
        cited = origin._replace(range=origin.year_range) if needs_only_year and origin.year_range else origin
        mention = Mention(period, reading.range, origin.year_range, self._standing(reading), reading.stop)
        return self._placed(reading, mention, cited)

    def _near(self, reading: Reading, origin: Mention) -> Period | None:
        fields = reading.fields
        if origin is self._origins.today:
            return near(fields, origin.period, self._cues.tense(self._tokens, reading))
        if origin is self._next:
            return near(fields, origin.period, Tense.SURELY_PAST)
        period = near(fields, origin.period, Tense.NARRATIVE)
        if period and self._upcoming and "direction" not in fields:
            # Between two dates of one year, the story stays in that year.
            year = origin.period.last.year
            if self._upcoming.period.last.year == year != period.last.year and "month" in fields:
                return near(fields, Period.around(origin.period.last, "year", period.bc), Tense.NARRATIVE)
        return period

    def _offset(self, reading: Reading) -> Timex:
        fields, story = reading.fields, self._story
        count, unit, direction = count_of(fields), fields.get("unit", "day"), int(fields.get("direction", 0))
        if count is None:
            return _timex(reading, "PAST_REF" if direction < 0 else "FUTURE_REF")
        step, is_counted = Length(count * direction, unit), "count" in fields
        length = step if is_counted and not reading.parts else None
        grain = fields.get("grain") or (_COUNTED_GRAINS.get(unit, unit) if is_counted else unit)
        origin = self._origins.of(reading)
        if fields.get("origin") == "story":
            if grain == "year" and direction >= 0:
                origin = story.latest_year
            elif (
                origin and self._origins.genre is Genre.NARRATIVE and _is_coarser(origin.period.grain, grain)
            ):
                origin = story.thread(reading.range[0])
        if not origin or _is_coarser(origin.period.grain, grain):
            return self._unplaced_offset(reading, step, grain, length)
        day, bc = origin.period.middle + step, origin.period.bc
        year_range = origin.year_range and reading.range
        mention = Mention(Period.around(day, grain, bc), reading.range, year_range, stop=reading.stop)
        exact_day = day if length and origin.period.grain == "day" and not bc else None
        return self._placed(reading, mention, origin, length=length, exact_day=exact_day)

    def _unplaced_offset(self, reading: Reading, step: Length, grain: str, length: Length | None) -> Timex:
        """A dateline without a year still gives "yesterday" its month and day."""
        dateline, value, anchor = self._yearless_dateline, _UNKNOWN.get(grain, "XXXX"), None
        if dateline and step.unit == grain == "day" and reading.fields.get("origin") == "document":
            day = int(dateline.fields["day"]) + int(step.count)
            if 1 <= day <= max(_SHORTEST_MONTH, int(dateline.fields["day"])) and not reading.parts:
                value, anchor = unanchored(dateline.fields | {"day": str(day)}), dateline.range
        return self._unplaced(reading, value, length=length, anchor=anchor)

    def _placed(self, reading: Reading, mention: Mention, origin: Mention | None, **more: Any) -> Timex:
        period, part = narrowed(mention.period, reading.parts)
        if not _is_coarser(period.grain, "year") and _moves_story(reading.fields):
            self._story.tell(mention._replace(period=period) if part else mention, self._next)
        return _timex(
            reading,
            period.value,
            part,
            days=None if period.bc else (period.first, period.last),
            anchor=origin.range if origin else reading.borrowed,
            uses_document_date=origin is not None and origin is self._origins.today,
            **more,
        )

    def _unplaced(self, reading: Reading, value: str, **more: Any) -> Timex:
        self._story.lose_track()
        part = next((part for part in reading.parts if not PARTS_OF_YEAR.isdisjoint(part)), None)
        if reading.parts and "direction" in reading.parts[0]:
            value, part = _UNKNOWN["day"], None
        return _timex(reading, unanchored(part) if part else value, part, **more)


def _timex(reading: Reading, value: str, part: Fields | None = None, **more: Any) -> Timex:
    modifier = (part or reading.fields).get("modifier")
    return Timex(*reading.range, value, modifier=modifier, rule=reading.rule.id, **more)


def _duration(reading: Reading) -> Timex:
    count, unit = count_of(reading.fields), reading.fields.get("unit", "day")
    length = None if count is None else Length(count, unit)
    return _timex(reading, duration_value(count, unit), kind="duration", length=length)


def _moves_story(fields: Fields) -> bool:
    """Neither "the previous year" nor "the summer campaign" does."""
    if fields.get("origin") == "story":
        return fields.get("direction") != "-1"
    return fields.get("origin") != "scene" or "season" not in fields


def _is_coarser(grain: str, other: str) -> bool:
    return COARSENESS[grain] > COARSENESS.get(other, 0)
