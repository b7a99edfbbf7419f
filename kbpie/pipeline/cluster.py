"""Workers on many machines, through dask.distributed, which does a lost worker's batches again."""

from collections import deque
from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from functools import partial
from importlib.util import find_spec
from typing import Any

from kbpie.errors import KbpieError, Problem, Report, Where, error
from kbpie.pipeline.batches import Batch, Outcome, T
from kbpie.pipeline.replica import Replicable, pack, run_on_replica

_QUEUED_A_THREAD = 4
_RERUN = "The workers' caches keep what was annotated, so a rerun is quicker."


def run_on_cluster(
    engine: Replicable, batches: Iterator[Batch[Any, Any, T]], address: str, report: Report
) -> Iterator[Outcome[T]]:
    with _connect(address) as client:
        cluster = _Cluster(client, address, pack(engine))
        if not cluster.threads():
            report(Problem("waiting for a worker to join the cluster", Where(address), is_warning=True))
        for batch in batches:
            cluster.submit(batch)
            while len(cluster.running) > _QUEUED_A_THREAD * cluster.threads():
                yield cluster.finish_oldest()
        while cluster.running:
            yield cluster.finish_oldest()


def _connect(address: str) -> Any:
    if not find_spec("distributed"):
        raise error(
            "--scheduler needs dask.distributed", advice="Install kbpie with its extra: kbpie[cluster]."
        )
    from distributed import Client

    try:
        return Client(address, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as fault:
        advice = "Start one with 'dask scheduler', and give the address that it prints."
        raise error(f"cannot reach a scheduler: {fault}", Where(address), advice) from None


class _Cluster:
    def __init__(self, client: Any, address: str, packed: bytes) -> None:
        self._client, self._where = client, Where(address)
        self.running: deque[tuple[Batch[Any, Any, Any], Any]] = deque()
        # A task, unlike scattered data, stays with the scheduler, and so outlives any worker.
        self._packed = client.submit(partial(bytes, packed), pure=False)

    def threads(self) -> int:
        """Asked again and again, since workers come and go."""
        with self._explaining():
            return sum(self._client.nthreads().values())

    def submit(self, batch: Batch[Any, Any, Any]) -> None:
        with self._explaining():
            future = self._client.submit(partial(run_on_replica, batch), self._packed, pure=False)
        self.running.append((batch, future))

    def finish_oldest(self) -> Outcome[Any]:
        with self._explaining():
            outcome: Outcome[Any] = self.running[0][1].result()
        self.running.popleft()
        return outcome

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        from distributed import KilledWorker

        try:
            yield
        except KbpieError:
            raise
        except KilledWorker:
            first = self.running[0][0].jobs[0].record
            message = f"worker after worker died on the batch that begins with the document {first.id!r}"
            raise error(
                message, Where(first.source, first.line), f"Give them more memory. {_RERUN}"
            ) from None
        except (OSError, CancelledError):
            raise error("lost the connection to the scheduler", self._where, _RERUN) from None
        except Exception as fault:  # dask relays whatever went wrong on another machine
            advice = (
                "The scheduler and every worker need the same versions of Python, kbpie and dask as here."
            )
            raise error(f"the cluster failed: {fault!r}", self._where, advice) from None
