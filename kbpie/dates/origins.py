"""Choosing what a date without a year is counted from: the day of writing, or the story so far."""

from kbpie.dates.calendar_dates import Tense
from kbpie.dates.cues import Cues
from kbpie.dates.genre import Genre, could_be_recent
from kbpie.dates.grammar import Reading
from kbpie.dates.story import Mention, Standing, Story
from kbpie.dates.tokens import Tokens

_BESIDE = 6
"""Tokens within which even a year said in passing places a month: "at the 2016 fair in May"."""
_IN_MIND = 200
"""Tokens for which a report's reader keeps an old scene in mind."""
_OLD_DAYS = 550
"""How long before the document a scene must lie to be a story of its own."""
_SOON = range(-30, 240)
_LATELY = range(-100, 8)


class Origins:
    def __init__(self, cues: Cues, tokens: Tokens, genre: Genre, today: Mention | None) -> None:
        self._cues, self._tokens, self.genre = cues, tokens, genre
        self.today = today
        """The document date, until a dateline gives another."""
        self.story = Story(tokens.text)

    def of(self, reading: Reading) -> Mention | None:
        fields, today, story = reading.fields, self.today, self.story
        if "short_year" in fields:
            is_told = self.genre is Genre.NARRATIVE and "day" not in fields
            return (is_told and story.thread(reading.range[0])) or today or story.latest
        match fields.get("origin"):
            case "none":
                return None
            case "story":
                return story.latest or (today if fields.get("direction") == "-1" else None)
            case "document" if "direction" in fields:
                return today
            case "document":
                return self._told(reading, is_newsy=True) or today
            case "scene":
                is_recent = today and could_be_recent(fields, today.period)
                return self._told(reading, is_newsy=False) or (today if is_recent else None)
        return self._told(reading, is_newsy=False) or today

    def _told(self, reading: Reading, *, is_newsy: bool) -> Mention | None:
        """The story's date, if the reading belongs to the story. `is_newsy` is for forms typical of news."""
        thread, latest, today = self.story.thread(reading.range[0]), self.story.latest, self.today
        if not thread:
            return None
        is_narrative = self.genre is Genre.NARRATIVE
        if is_narrative and latest and latest.year_range and self._is_beside(latest, reading):
            thread = latest
        elif not (today or self.story.has_begun):
            return None
        if not thread.year_range:
            return None
        if is_narrative and not is_newsy:
            return None if self._is_announced(reading) else thread
        if self._is_announced(reading) or self._cues.precedes("report", self._tokens, reading):
            return None
        if today and (today.period.first - thread.period.last).days < _OLD_DAYS:
            return None
        if thread.standing is Standing.OPENING and self._cues.in_sentence_of(
            thread.stop, self._tokens, reading
        ):
            return thread
        is_close = thread.sets_scene and self.story.is_in_paragraph(thread, reading.range[0])
        if self.genre is Genre.NEWS:
            return thread if is_close and not is_newsy and self._goes_on_from(thread, reading) else None
        if "month" not in reading.fields and is_newsy:
            return thread if is_close else None
        is_far = reading.first - thread.stop > _IN_MIND
        is_lately = today is not None and could_be_recent(reading.fields, today.period, _LATELY)
        return thread if is_close or not (is_far or is_lately) else None

    def _is_beside(self, mention: Mention, reading: Reading) -> bool:
        return (
            mention.period.grain == "year"
            and reading.first - mention.stop <= _BESIDE
            and self._cues.in_sentence_of(mention.stop, self._tokens, reading)
        )

    def _goes_on_from(self, thread: Mention, reading: Reading) -> bool:
        """In news, a story runs on only to a later month of its year, and not to one just past."""
        period, today = thread.period, self.today
        if not today:
            return True
        is_later = (
            period.grain in ("day", "month") and int(reading.fields.get("month", 0)) >= period.first.month
        )
        return is_later and not could_be_recent(reading.fields, today.period, _LATELY)

    def _is_announced(self, reading: Reading) -> bool:
        """As the funeral is at the end of a life story."""
        today = self.today
        return (
            today is not None
            and could_be_recent(reading.fields, today.period, _SOON)
            and self._cues.tense(self._tokens, reading) is Tense.FUTURE
            and (self.genre is not Genre.NARRATIVE or could_be_recent(reading.fields, today.period))
        )
