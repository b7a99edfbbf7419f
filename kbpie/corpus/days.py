"""The date of a document, as its header, a field or --date spells it."""

import datetime
import re
from contextlib import suppress
from functools import lru_cache

from kbpie.corpus.document import Stamp
from kbpie.errors import KbpieError, error

_TIME_RUN_ON = r"(?<=(?:19|20)\d{6})\d{4}(?:\d\d)?$"
"""As in 201306301200, which would else be a Unix time of the 1970s."""
_YEAR_FIRST = re.compile(rf"(\d{{4}})(?:[-/.](\d\d?)[-/.](\d\d?)|(\d\d)(\d\d))(?=\D|$|{_TIME_RUN_ON})")
_UNIX_TIME = re.compile(r"(\d{9,10})(?:\d{3}|\.\d+)?")
_LONGEST_DATE = 60
_ADVICE = "Write it as year-month-day, such as 2013-06-30."


def parse_day(text: str) -> datetime.date:
    """The day that the text names. A spelling that could be two days, such as 01/02/2013, is refused."""
    days = _readings(text.strip()) if len(text) <= _LONGEST_DATE else []
    if not days:
        raise error(f"{text[:_LONGEST_DATE]!r} is not a full date", advice=_ADVICE)
    if len(days) > 1:
        raise error(f"the date {text!r} could be {days[0]} or {days[1]}", advice=_ADVICE)
    return days[0]


def as_day(date: datetime.date | str | None) -> datetime.date | None:
    """What a caller gives as the date of documents that have none."""
    if isinstance(date, datetime.datetime):
        return date.date()
    return parse_day(date) if isinstance(date, str) else date


def stamp_at(raw: str, start: int, end: int) -> Stamp | None:
    """The date that raw[start:end] states, if it does."""
    text = raw[start:end].strip()
    start = raw.index(text, start)
    digits = _YEAR_FIRST.match(text)
    with suppress(KbpieError):
        return Stamp(parse_day(text), (start, start + (digits.end() if digits else len(text)) - 1))
    return None


@lru_cache(maxsize=4096)
def _readings(text: str) -> list[datetime.date]:
    if digits := _YEAR_FIRST.match(text):
        with suppress(ValueError):
            return [datetime.date(*(int(part) for part in digits.groups() if part))]
        return []
    if seconds := _UNIX_TIME.fullmatch(text):
        return [datetime.datetime.fromtimestamp(int(seconds[1]), datetime.UTC).date()]
    return _spelled_readings(text) if re.search(r"\d", text) else []


def _spelled_readings(text: str) -> list[datetime.date]:
    import dateparser

    moments = (
        dateparser.parse(
            text,
            languages=["en", "es", "zh"],
            settings={"DATE_ORDER": order, "STRICT_PARSING": True, "PARSERS": ["absolute-time"]},
        )
        for order in ("MDY", "DMY")
    )
    return sorted({moment.date() for moment in moments if moment})
