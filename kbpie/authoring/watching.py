"""Doing something again whenever a pattern file or gazetteer is saved."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from time import sleep

from kbpie.errors import KbpieError
from kbpie.library.loading import library_files

_PAUSE_SECONDS = 0.2


def on_each_save(folders: Sequence[Path], run: Callable[[], object]) -> None:
    """Until Ctrl-C. A fault is printed, since the next save may mend it."""
    with suppress(KeyboardInterrupt):
        for _ in saves(folders):
            try:
                run()
            except (KbpieError, FileNotFoundError) as fault:  # an editor may be replacing the file
                print(fault, flush=True)
            print("Waiting for a change. Ctrl-C stops.\n", file=sys.stderr)


def saves(folders: Sequence[Path]) -> Iterator[None]:
    """Yields at once, and then after each change to the library's files."""
    seen = None
    while True:
        with suppress(FileNotFoundError):  # some editors save by replacing the file
            now = {path: path.stat().st_mtime_ns for path in library_files(folders)}
            if now != seen:
                seen = now
                yield
        sleep(_PAUSE_SECONDS)
