"""Waiting for a pattern file or gazetteer to be saved."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from time import sleep

from kbpie.library.loading import library_files

_PAUSE_SECONDS = 0.3


def saves(folder: Path | None) -> Iterator[None]:
    """Yields at once, and then after each change to the library's files."""
    seen = None
    while True:
        with suppress(FileNotFoundError):  # some editors save by replacing the file
            now = {path: path.stat().st_mtime_ns for path in library_files(folder)}
            if now != seen:
                seen = now
                yield
        sleep(_PAUSE_SECONDS)
