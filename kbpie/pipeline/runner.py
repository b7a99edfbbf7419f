"""Running an engine's work over many documents, with results in the order of the input."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeVar

from kbpie.pipeline.engine import Engine, Job

T = TypeVar("T")
Work = Callable[[Engine, Sequence[Job]], list[T]]
"""One result for each job."""

_BATCH_CHARACTERS = 100_000


class Runner:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine

    def map(self, work: Work[T], jobs: Iterable[Job]) -> Iterator[T]:
        for batch in _batches(jobs):
            yield from work(self.engine, batch)


def _batches(jobs: Iterable[Job]) -> Iterator[list[Job]]:
    batch: list[Job] = []
    size = 0
    for job in jobs:
        batch.append(job)
        size += len(job.record.raw)
        if size >= _BATCH_CHARACTERS:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch
