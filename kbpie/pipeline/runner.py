"""Running an engine's work over many documents, with results in the order of the input."""

from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing
from itertools import chain
from typing import Any, Generic, TypeVar

from kbpie.errors import Report, error
from kbpie.pipeline.batches import Batch, J, Outcome, T, Work, make_batches
from kbpie.pipeline.foreign import counting_foreign
from kbpie.pipeline.replica import Replicable

E = TypeVar("E", bound=Replicable)

_CHARACTERS_A_PROCESS = 200_000
_BYTES_A_WORKER = 600_000_000


class Runner(Generic[E]):
    def __init__(
        self,
        engine: E,
        report: Report,
        jobs: int | None = 1,
        scheduler: str | None = None,
        characters_a_process: int = _CHARACTERS_A_PROCESS,
        is_stored: Callable[[Any], bool] = lambda job: False,
    ) -> None:
        """`jobs` is the most processes to use, or None for every core. `scheduler` is a cluster's address.

        `characters_a_process` is about as much text as this engine gets through while a process starts.
        It gets through many times as much of the jobs that `is_stored` is true of.
        """
        if jobs is not None and jobs < 1:
            raise error(f"jobs must be at least 1, not {jobs}", advice="None uses every core.")
        self.engine = engine
        self._report, self._jobs, self._scheduler = report, jobs, scheduler
        self._characters_a_process, self._is_stored = characters_a_process, is_stored

    def map(self, work: Work[E, J, T], jobs: Iterable[J]) -> Iterator[T]:
        """A document on which the work fails is reported, and has no result."""
        with (
            closing(self._run(make_batches(work, jobs, self._is_stored))) as outcomes,
            counting_foreign(self._report) as report,
        ):
            for outcome in outcomes:
                for problem in outcome.problems:
                    report(problem)
                yield from outcome.results

    def _run(self, batches: Iterator[Batch[E, J, T]]) -> Generator[Outcome[T], None, None]:
        if self._scheduler:
            from kbpie.pipeline.cluster import run_on_cluster

            yield from run_on_cluster(self.engine, batches, self._scheduler, self._report)
            return
        processes, batches = self._processes_worth_starting(batches)
        if processes > 1:
            from kbpie.pipeline.pool import run_in_pool

            yield from run_in_pool(self.engine, batches, processes - 1, self._report)
        else:
            yield from (batch.run(self.engine) for batch in batches)

    def _processes_worth_starting(
        self, batches: Iterator[Batch[E, J, T]]
    ) -> tuple[int, Iterator[Batch[E, J, T]]]:
        """Reads just far enough ahead to tell, and gives all the batches back."""
        ahead = []
        characters, processes, most = 0, 1, self._jobs
        for batch in batches:
            ahead.append(batch)
            characters += batch.cost
            processes = max(1, min(len(ahead), characters // self._characters_a_process))
            if processes > 1:
                most = most or _most_processes()
            if most and processes >= most:
                break
        return min(processes, most or 1), chain(ahead, batches)


def _most_processes() -> int:
    """One for each core that this process may use, as far as free memory allows."""
    import loky
    import psutil

    return int(min(loky.cpu_count(), 1 + psutil.virtual_memory().available // _BYTES_A_WORKER))
