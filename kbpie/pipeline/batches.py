"""The unit of work, wherever it runs: a batch of documents, in which one that fails spoils no other."""

import gc
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import chain
from pathlib import PurePath
from traceback import extract_tb
from typing import Generic, Protocol, TypeVar

from kbpie.corpus import Record
from kbpie.errors import DocumentError, KbpieError, Problem, Where


class HasRecord(Protocol):
    @property
    def record(self) -> Record: ...


E = TypeVar("E")
J = TypeVar("J", bound=HasRecord)
T = TypeVar("T")
Work = Callable[[E, Sequence[J]], list[T]]
"""An engine's result for each job. Workers import it, so it is a function or method with a name."""

_BATCH_CHARACTERS = 50_000
_CHARACTERS_A_DOCUMENT = 100
"""What a document costs besides its text."""
_STORED_SPEEDUP = 25
_STORED_BATCHES = 8
"""Stored documents go in batches so many times as large, which spares visits to the store."""


@dataclass(frozen=True)
class Outcome(Generic[T]):
    results: list[T]
    problems: list[Problem]


@dataclass(frozen=True)
class Batch(Generic[E, J, T]):
    work: Work[E, J, T]
    jobs: Sequence[J]
    cost: int
    """In characters of text that is not stored."""

    def run(self, engine: E) -> Outcome[T]:
        with collector_paused():
            return self._run(engine, self.jobs)

    def _run(self, engine: E, jobs: Sequence[J]) -> Outcome[T]:
        """A batch that fails is halved until the documents to blame stand alone."""
        try:
            return Outcome(self.work(engine, jobs), [])
        except DocumentError as fault:
            problems = list(fault.problems)
        except KbpieError:
            raise  # a fault of the patterns or the model, which every document would meet
        except Exception as fault:
            self.work(engine, [])  # if this fails too, no document is to blame
            problems = [_skipped(jobs[0].record, fault)]
        if not (half := len(jobs) // 2):
            return Outcome([], problems)
        first, second = self._run(engine, jobs[:half]), self._run(engine, jobs[half:])
        return Outcome(first.results + second.results, first.problems + second.problems)


def _skipped(record: Record, fault: Exception) -> Problem:
    frame = extract_tb(fault.__traceback__)[-1]
    return Problem(
        f"skipped the document {record.id!r}, on which kbpie failed",
        Where(record.source, record.line),
        f"For a bug report: {fault!r} at {PurePath(frame.filename).name}:{frame.lineno}",
    )


def make_batches(
    work: Work[E, J, T], jobs: Iterable[J], is_stored: Callable[[J], bool]
) -> Iterator[Batch[E, J, T]]:
    """A batch's first document is taken to speak for the rest."""
    pending = iter(jobs)
    for first in pending:
        size, speedup = (_STORED_BATCHES, _STORED_SPEEDUP) if is_stored(first) else (1, 1)
        gathered, characters = [], 0
        for job in chain([first], pending):
            gathered.append(job)
            characters += len(job.record.raw) + _CHARACTERS_A_DOCUMENT
            if characters >= size * _BATCH_CHARACTERS:
                break
        yield Batch(work, gathered, characters // speedup)


@contextmanager
def collector_paused() -> Iterator[None]:
    """Python's cycle collector would spend a third of the time searching objects that are still in use."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()
