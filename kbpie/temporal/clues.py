"""From the dates that a rule captured to evidence."""

from dataclasses import dataclass
from datetime import date, timedelta

from kbpie.annotate.text import Mention, Sentence
from kbpie.dates import Length, Timex
from kbpie.dates.periods import Period
from kbpie.temporal.evidence import FINAL, LASTING, LIFELONG, PAST, Dating, Evidence, Held

_PRESENT = "PRESENT_REF"
_THIRDS = {"start": 0, "mid": 1, "end": 2}
_CALENDAR_UNITS = ("day", "week", "month", "year")
_OVER = "ending", "beg_and_end", "after_end", FINAL, PAST, LIFELONG


@dataclass(frozen=True, eq=False, slots=True)
class Clue:
    """Evidence while it still points into its annotated document."""

    evidence: Evidence
    sentence: Sentence
    times: tuple[Mention | None, ...]
    """The expression behind each dating. None is the date of the document or post."""
    duration: Mention | None = None
    """The expression behind its length."""
    names_both: bool = False
    """True if its rule matched the person and the post, and so shows the relation as well as its date."""

    @property
    def places(self) -> bool:
        """Whether it puts the relation on the calendar. A mere "former" leaves that to other rules."""
        pairs = zip(self.evidence.datings, self.times, strict=True)
        return any(time or dating.relation != "after_end" for dating, time in pairs)


def clue_of(
    times: dict[str, Mention | None],
    sentence: Sentence,
    confidence: float,
    rule: str,
    docid: str,
    post: str = "",
    names_both: bool = False,
) -> Clue | None:
    """`times` are by relation. A date still to come says nothing; one with no year, only past or current."""
    today = sentence.block.date.day if sentence.block.date else None
    found: dict[Dating, Mention | None] = {}
    length = duration = held = None
    for relation, mention in times.items():
        timex = mention.timex if mention else None
        if mention and not timex:
            continue
        if timex and timex.value == _PRESENT and relation in ("within", "ending"):
            relation, timex = "within", None  # "from 1990 to the present" has not ended
        if relation == LASTING:
            if timex and timex.kind == "duration":
                length, duration = timex.length, mention
        elif relation in (PAST, LIFELONG) or not (dating := _dating(relation, timex, today)):
            held = _held(relation, timex) or held
        elif not (today and dating.first > today):
            found[dating] = mention
    if not (found or length or held):
        return None
    evidence = Evidence(tuple(found), confidence, rule, length, held, docid, post, LIFELONG in times)
    return Clue(evidence, sentence, tuple(found.values()), duration, names_both)


def _held(relation: str, timex: Timex | None) -> Held | None:
    if relation in _OVER:
        return None if timex and timex.value == "FUTURE_REF" else "past"
    reaches_today = timex is None or timex.kind == "duration"
    return "current" if reaches_today and relation in ("within", "throughout") else None


def _dating(relation: str, timex: Timex | None, today: date | None) -> Dating | None:
    if timex is None:
        return Dating(relation, today, today, relation in ("within", FINAL)) if today else None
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
