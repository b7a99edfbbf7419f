"""Telling a narrative, whose dates follow one another, from news, whose dates lie around its own."""

from collections.abc import Sequence
from contextlib import suppress

from kbpie.dates.calendar_dates import NO_SUCH_DATE, Tense, near
from kbpie.dates.matcher import Fields
from kbpie.dates.periods import Period
from kbpie.dates.story import Mention

_YEARS_PER_SIGN_OF_NEWS = 6
_FEWEST_YEARS = 3
_RECENT_DAYS = range(-30, 8)


def is_narrative(dates: Sequence[Fields], stated: Sequence[Mention], today: Period | None) -> bool:
    """`dates` are all the expressions of a text, and `stated` those that give their year."""
    signs_of_news = sum(fields.get("origin") == "document" for fields in dates)
    if today:
        signs_of_news += sum(each.period.grain == "day" and _is_recent(each.period, today) for each in stated)
    if len(stated) <= _YEARS_PER_SIGN_OF_NEWS * signs_of_news:
        return False
    if not today:
        return True
    if len(stated) < _FEWEST_YEARS and not any(mention.sets_scene for mention in stated):
        return False
    days = [fields for fields in dates if "day" in fields and "month" in fields and "year" not in fields]
    return 2 * sum(could_be_recent(fields, today) for fields in days) <= len(days)


def could_be_recent(fields: Fields, today: Period) -> bool:
    with suppress(*NO_SUCH_DATE):
        period = near(fields, today, Tense.NONE)
        return period is not None and _is_recent(period, today)
    return False


def _is_recent(period: Period, today: Period) -> bool:
    return (period.first - today.first).days in _RECENT_DAYS
