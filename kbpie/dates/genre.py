"""Telling a narrative, whose dates follow one another, from news, whose dates lie around its own."""

from collections.abc import Sequence
from contextlib import suppress
from enum import Enum

from kbpie.dates.calendar_dates import NO_SUCH_DATE, Tense, near
from kbpie.dates.periods import Period
from kbpie.dates.story import Mention
from kbpie.dates.vocabulary import Fields

_YEARS_PER_SIGN_OF_NEWS = 6
_FEWEST_YEARS = 3
_OLD_YEARS_IN_A_LIFE = 8
_OLD = 10
"""Years before the document."""
_RECENT_DAYS = range(-30, 8)


class Genre(Enum):
    NEWS = "news"
    MIXED = "news that tells a long story too, as an obituary does"
    NARRATIVE = "narrative"


def genre_of(dates: Sequence[Fields], stated: Sequence[Mention], today: Period | None) -> Genre:
    """`dates` are all the expressions of a text, and `stated` those that give their year."""
    signs = sum(fields.get("origin") == "document" and ("day" not in fields or not today) for fields in dates)
    if not today:
        return Genre.NARRATIVE if len(stated) > _YEARS_PER_SIGN_OF_NEWS * signs else Genre.NEWS
    signs += sum(each.period.grain == "day" and _is_recent(each.period, today) for each in stated)
    days = [fields for fields in dates if "day" in fields and "month" in fields and "year" not in fields]
    recent = [fields for fields in days if could_be_recent(fields, today)]
    signs += sum(fields.get("origin") == "document" for fields in recent)
    has_story = len(stated) >= _FEWEST_YEARS or any(mention.sets_scene for mention in stated)
    if has_story and len(stated) > _YEARS_PER_SIGN_OF_NEWS * signs and 2 * len(recent) <= len(days):
        return Genre.NARRATIVE
    old = sum(today.first.year - each.period.first.year >= _OLD for each in stated)
    return Genre.MIXED if old >= max(_OLD_YEARS_IN_A_LIFE, signs) else Genre.NEWS


def could_be_recent(fields: Fields, today: Period, days: range = _RECENT_DAYS) -> bool:
    with suppress(*NO_SUCH_DATE):
        period = near(fields, today, Tense.NONE)
        return period is not None and _is_recent(period, today, days)
    return False


def _is_recent(period: Period, today: Period, days: range = _RECENT_DAYS) -> bool:
    return (period.first - today.first).days in days
