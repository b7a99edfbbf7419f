"""Worker processes on this machine. loky starts them afresh, without `fork` and without the user's script."""

import os
import pickle
import signal
import threading
from collections import deque
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, Future
from contextlib import closing, contextmanager, suppress
from functools import cache
from itertools import chain
from multiprocessing import resource_tracker
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import psutil
from loky import ProcessPoolExecutor

from kbpie.errors import Problem, Report
from kbpie.pipeline.batches import Batch, Outcome, T
from kbpie.pipeline.replica import Replicable, pack, run_on_replica

_QUEUED_A_WORKER = 2
_WAITING_A_PROCESS = 12
"""How many batches may wait for an earlier one to finish."""
_ENGINE = "engine"
# loky would take a worker that loads the model late, or meets a long document, for one that leaks.
_ENVIRONMENT = {"OMP_NUM_THREADS": "1", "LOKY_MAX_MEMORY_LEAK_SIZE": "2e9"}


def run_in_pool(
    engine: Replicable, batches: Iterator[Batch[Any, Any, T]], workers: int, report: Report
) -> Iterator[Outcome[T]]:
    """A worker that dies most often ran out of memory, so its work is done again by half as many."""
    while workers:
        with (
            TemporaryDirectory(prefix="kbpie-") as folder,
            closing(_Pool(engine, workers, Path(folder))) as pool,
            suppress(BrokenExecutor),
        ):
            yield from pool.run(batches)
            return
        workers //= 2
        message = f"a worker process died; nothing is lost, and the run goes on as --jobs {workers + 1}"
        report(Problem(message, is_warning=True))
        batches = chain(pool.unfinished, batches)
    yield from (batch.run(engine) for batch in batches)


class _Pool:
    """This process works too, whenever the workers have enough. It is thus never idle while they start.

    The engine and the outcomes travel as files: if a worker dies halfway through a long message in a pipe,
    the executor waits for ever.
    """

    def __init__(self, engine: Replicable, workers: int, folder: Path) -> None:
        self._engine, self._workers, self._folder = engine, workers, folder
        (folder / _ENGINE).write_bytes(pack(engine))
        self._executor = ProcessPoolExecutor(
            workers, initializer=_start, initargs=(os.getpid(),), env=_ENVIRONMENT
        )
        self.unfinished: deque[Batch[Any, Any, Any]] = deque()

    def run(self, batches: Iterator[Batch[Any, Any, T]]) -> Iterator[Outcome[T]]:
        waiting: deque[Future[Path] | Outcome[T]] = deque()
        most_waiting = _WAITING_A_PROCESS * (self._workers + 1)
        for number, batch in enumerate(batches):
            self.unfinished.append(batch)
            if sum(map(_is_running, waiting)) < _QUEUED_A_WORKER * self._workers:
                with _termination_deferred(), _deaf_children():
                    waiting.append(self._executor.submit(_work, batch, self._folder / str(number)))
            else:
                waiting.append(batch.run(self._engine))
            while waiting and (not _is_running(waiting[0]) or len(waiting) > most_waiting):
                yield self._finish(waiting.popleft())
        yield from map(self._finish, waiting)

    def close(self) -> None:
        self._executor.shutdown(kill_workers=True)

    def _finish(self, oldest: Future[Path] | Outcome[T]) -> Outcome[T]:
        outcome = _take(oldest.result()) if isinstance(oldest, Future) else oldest
        self.unfinished.popleft()
        return outcome


def _is_running(item: object) -> bool:
    return isinstance(item, Future) and not item.done()


def _take(file: Path) -> Outcome[Any]:
    outcome: Outcome[Any] = pickle.loads(file.read_bytes())
    file.unlink()
    return outcome


@contextmanager
def _termination_deferred() -> Iterator[None]:
    """An executor that is left half started cannot be shut down."""
    handler, caught = signal.getsignal(signal.SIGTERM), []
    if not callable(handler) or threading.current_thread() is not threading.main_thread():
        yield
        return
    signal.signal(signal.SIGTERM, lambda *arguments: caught.append(arguments))
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, handler)
    if caught:
        handler(*caught[0])


@contextmanager
def _deaf_children() -> Iterator[None]:
    """Ctrl-C is for this process to act on. Workers inherit the mask, so it cannot catch one starting up."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    resource_tracker.ensure_running()  # or it would start with the first worker, and lift the mask
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start(parent: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with, args=(parent,), daemon=True).start()


def _end_with(parent: int) -> None:
    """A parent that is killed outright cannot stop its workers."""
    with suppress(psutil.NoSuchProcess):
        psutil.Process(parent).wait()
    os._exit(1)


def _work(batch: Batch[Any, Any, T], file: Path) -> Path:
    file.write_bytes(pickle.dumps(run_on_replica(batch, _read_once(file.with_name(_ENGINE)))))
    return file


_read_once = cache(Path.read_bytes)
