"""What a document says about when a relation held."""

from dataclasses import dataclass
from datetime import date, timedelta

from kbpie.annotate.text import Mention, Sentence
from kbpie.dates import Length, Timex
from kbpie.dates.periods import Period
from kbpie.library.temporal_schema import RELATIONS

LASTING = "lasting"
"""The argument of `gives:` that says how long a relation held, without saying when."""
FINAL = "final"
"""The argument of `gives:` for a date that no relation of the person outlasts, such as that of a death."""
TEMPORAL_ROLES = (*RELATIONS, LASTING, FINAL)

_PRESENT = "PRESENT_REF"
_THIRDS = {"start": 0, "mid": 1, "end": 2}
_CALENDAR_UNITS = ("day", "week", "month", "year")


@dataclass(frozen=True)
class Dating:
    """A temporal relation and the days of its date."""

    relation: str
    first: date
    last: date
    is_now: bool = False
    """True if its last day is only the text's own: the relation still held, or the person was dead."""


@dataclass(frozen=True)
class Evidence:
    """What one match says. It is believed whole or not at all."""

    datings: tuple[Dating, ...]
    confidence: float
    rule: str = ""
    length: Length | None = None


@dataclass(frozen=True, eq=False)
class Clue:
    """Evidence while it still points into its annotated document."""

    evidence: Evidence
    sentence: Sentence
    times: tuple[Mention | None, ...]
    """The expression behind each dating. None is the date of the document or post."""


def clue_of(
    times: dict[str, Mention | None], sentence: Sentence, confidence: float, rule: str
) -> Clue | None:
    """`times` are by relation. Dates with no year, and those still to come, say nothing."""
    today = sentence.block.date.day if sentence.block.date else None
    found: dict[Dating, Mention | None] = {}
    length = None
    for relation, mention in times.items():
        timex = mention.timex if mention else None
        if relation == LASTING:
            length = timex.length if timex and timex.kind == "duration" else None
        elif mention is None or timex:
            dating = _dating(relation, timex, today)
            if dating and not (today and dating.first > today):
                found[dating] = mention
    if not found and not length:
        return None
    return Clue(Evidence(tuple(found), confidence, rule, length), sentence, tuple(found.values()))


def _dating(relation: str, timex: Timex | None, today: date | None) -> Dating | None:
    if timex is None:
        return Dating(relation, today, today, relation in ("within", FINAL)) if today else None
    if timex.value == _PRESENT:  # "from 1990 to the present" has not ended
        return _dating("within", None, today) if relation in ("within", "ending") else None
    if timex.kind == "duration":
        return _until_today(relation, timex.length, today) if timex.length and today else None
    if timex.exact_day and timex.uses_document_date:
        return Dating(relation, timex.exact_day, timex.exact_day)
    return Dating(relation, *_part_meant(*timex.days, timex.modifier)) if timex.days else None


def _until_today(relation: str, length: Length, today: date) -> Dating:
    """A duration is the time up to today, or for a beginning the year or month that opens it."""
    if relation == "beginning":
        start = Period.around(today - length, length.unit if length.unit in _CALENDAR_UNITS else "year")
        return Dating(relation, start.first, min(start.last, today))
    return Dating(relation, today - length, today, is_now=True)


def _part_meant(first: date, last: date, modifier: str | None) -> tuple[date, date]:
    """A third of the days for "early", "mid" or "late"."""
    days = (last - first).days + 1
    if modifier not in _THIRDS or days < 3:
        return first, last
    third = _THIRDS[modifier]
    return first + timedelta(days * third // 3), first + timedelta(days * (third + 1) // 3 - 1)
