"""The time and memory of a command, start-up included."""

import os
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil


class Cost(NamedTuple):
    seconds: float
    megabytes: int
    """The peak of its largest process, without files that are mapped into memory."""


def kbpie(*arguments: object, cache: Path) -> Cost:
    return python("-m", "kbpie.cli", *arguments, environment={"KBPIE_CACHE": str(cache)})


def python(*arguments: object, environment: dict[str, str] | None = None) -> Cost:
    command = [sys.executable, *map(str, arguments)]
    start, peak = time.perf_counter(), 0
    run = psutil.Popen(command, stdout=subprocess.DEVNULL, env={**os.environ, **(environment or {})})
    while run.poll() is None:
        with suppress(psutil.Error):
            for process in run, *run.children():
                memory = process.memory_info()
                peak = max(peak, memory.rss - getattr(memory, "shared", 0))
        # Often at first, to time a short command; then seldom, to take no core from a long one.
        time.sleep(min(0.002 + (time.perf_counter() - start) / 200, 0.25))
    if run.returncode:
        sys.exit(f"{' '.join(command)} ended with status {run.returncode}")
    return Cost(time.perf_counter() - start, peak // 1_000_000)
