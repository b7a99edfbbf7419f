"""The time, memory and disk that a command or a function takes."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from itertools import pairwise
from multiprocessing import get_context
from pathlib import Path
from typing import Any, NamedTuple

import psutil


class Cost(NamedTuple):
    seconds: float
    megabytes: int
    """The peak of its largest process, without files that are mapped into memory."""
    cpu_seconds: float


def kbpie(*arguments: object, cache: Path) -> Cost:
    return python("-m", "kbpie.cli", *arguments, environment={"KBPIE_CACHE": str(cache)})


def python(*arguments: object, environment: dict[str, str] | None = None) -> Cost:
    command = [sys.executable, *map(str, arguments)]
    start, peak, spent = time.perf_counter(), 0, _cpu_of_children()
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
    return Cost(time.perf_counter() - start, peak // 1_000_000, _cpu_of_children() - spent)


def _cpu_of_children() -> float:
    times = os.times()
    return times.children_user + times.children_system


def turns_of_watch(
    arguments: Iterable[object], file: Path, versions: list[str], *, cache: Path
) -> list[float]:
    """The CPU seconds that a watching command takes after each version of a file is saved."""
    command = [sys.executable, "-m", "kbpie.cli", *map(str, arguments)]
    environment = {**os.environ, "KBPIE_CACHE": str(cache)}
    spent = []
    with psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, env=environment) as run:
        pauses = (line for line in run.stderr if line.startswith(b"Waiting"))
        for version, _ in zip([*versions, None], pauses, strict=False):
            spent.append(sum(run.cpu_times()[:2]))
            if version is None:
                run.terminate()
            else:
                draft = file.with_suffix(".draft")
                draft.write_text(version, encoding="utf-8")
                draft.replace(file)
    return [after - before for before, after in pairwise(spent)]


class Measured(NamedTuple):
    result: Any
    cpu_seconds: float
    seconds: float
    megabytes: int
    """The peak, with the pages of files that are mapped into memory."""


def in_own_process(work: Callable[[Path], object], folder: Path) -> Measured:
    """So that each piece of work has its own peak of memory."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        running, peak = pool.submit(_timed, work, folder), 0
        while not running.done():
            peak = max(peak, *(child.memory_info().rss for child in psutil.Process().children()))
            time.sleep(0.05)
        return Measured(*running.result(), peak // 1_000_000)


def _timed(work: Callable[[Path], object], folder: Path) -> tuple[object, float, float]:
    cpu, wall = time.process_time(), time.perf_counter()
    return work(folder), time.process_time() - cpu, time.perf_counter() - wall


def megabytes(folder: Path) -> int:
    return sum(file.stat().st_size for file in folder.rglob("*")) // 1_000_000
