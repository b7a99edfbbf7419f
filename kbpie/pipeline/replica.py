"""A copy of the engine in another process, which shares neither memory nor files with this one."""

import pickle
from collections.abc import Callable
from functools import lru_cache
from threading import Lock
from typing import Any, Protocol

from kbpie.pipeline.batches import Batch, Outcome, T, collector_paused


class Replicable(Protocol):
    def recipe(self) -> Callable[[], object]:
        """A call that can be pickled, and builds the same engine."""


_one_at_a_time = Lock()
"""An engine is not made for threads, and a cluster's worker may have several."""


def pack(engine: Replicable) -> bytes:
    return pickle.dumps(engine.recipe())


def run_on_replica(batch: Batch[Any, Any, T], packed: bytes) -> Outcome[T]:
    with _one_at_a_time:
        return batch.run(_unpack(packed))


@lru_cache(maxsize=2)
def _unpack(packed: bytes) -> object:
    """The bytes hold the whole library, so after an edit a long-lived worker builds a new engine."""
    with collector_paused():
        return pickle.loads(packed)()
