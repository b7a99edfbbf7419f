"""The unit of work, wherever it runs: a batch of documents, in which one that fails spoils no other."""

import gc
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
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


@dataclass(frozen=True)
class Outcome(Generic[T]):
    results: list[T]
    problems: list[Problem]


@dataclass(frozen=True)
class Batch(Generic[E, J, T]):
    work: Work[E, J, T]
    jobs: Sequence[J]
    characters: int

    def run(self, engine: E) -> Outcome[T]:
        with collector_paused():
            try:
                return Outcome(self.work(engine, self.jobs), [])
            except DocumentError:
                pass
            except KbpieError:
                raise  # a fault of the patterns or the model, which every document would meet
            except Exception:
                self.work(engine, [])  # if this fails too, no document is to blame
            return self._one_by_one(engine)

    def _one_by_one(self, engine: E) -> Outcome[T]:
        outcome: Outcome[T] = Outcome([], [])
        for job in self.jobs:
            try:
                outcome.results.extend(self.work(engine, [job]))
            except DocumentError as fault:
                outcome.problems.extend(fault.problems)
            except KbpieError:
                raise
            except Exception as fault:
                outcome.problems.append(_skipped(job.record, fault))
        return outcome


def _skipped(record: Record, fault: Exception) -> Problem:
    frame = extract_tb(fault.__traceback__)[-1]
    return Problem(
        f"skipped the document {record.id!r}, on which kbpie failed",
        Where(record.source, record.line),
        f"For a bug report: {fault!r} at {PurePath(frame.filename).name}:{frame.lineno}",
    )


def make_batches(work: Work[E, J, T], jobs: Iterable[J]) -> Iterator[Batch[E, J, T]]:
    gathered: list[J] = []
    characters = 0
    for job in jobs:
        gathered.append(job)
        characters += len(job.record.raw) + _CHARACTERS_A_DOCUMENT
        if characters >= _BATCH_CHARACTERS:
            yield Batch(work, gathered, characters)
            gathered, characters = [], 0
    if gathered:
        yield Batch(work, gathered, characters)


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
