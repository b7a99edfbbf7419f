"""Documents that are not in English. The rules would misread them, so they are counted and give no facts."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from kbpie.corpus import Record
from kbpie.errors import DocumentError, Problem, Report, Where, counted

_MOST_NAMED = 5


@dataclass(frozen=True)
class _Foreign(Problem):
    pass


def not_english(record: Record) -> "NotEnglish":
    where = Where(record.source, record.line)
    return NotEnglish(_Foreign("this is not in English, so it gives no facts", where, is_warning=True))


class NotEnglish(DocumentError):
    pass


@contextmanager
def counting_foreign(report: Report) -> Iterator[Report]:
    """Passes other problems on, and ends with one warning for all the documents that are not in English."""
    count, first = 0, []

    def sort(problem: Problem) -> None:
        nonlocal count
        if not isinstance(problem, _Foreign):
            report(problem)
        elif (count := count + 1) <= _MOST_NAMED:
            first.append(str(problem.where))

    yield sort
    if count:
        places = ", ".join(first) + (", ..." if count > len(first) else "")
        which = counted(count, "document that is", "documents that are")
        report(Problem(f"no facts from {which} not in English: {places}", is_warning=True))
