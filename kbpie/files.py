"""Reading users' files and replacing them safely."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from charset_normalizer import from_bytes
from platformdirs import user_cache_path

from kbpie.errors import Where, error


def decode(data: bytes, source: str) -> str:
    """Bytes as text, without a byte-order mark and with newlines untouched."""
    best = from_bytes(data).best()
    if best is None:
        raise error("this is not a text file", Where(source))
    return str(best)


def read_text(path: Path) -> str:
    return decode(path.read_bytes(), str(path))


@contextmanager
def replacing(path: Path) -> Iterator[TextIO]:
    """Write a text file that takes the place of `path` only once it is complete."""
    draft = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        with draft.open("w", encoding="utf-8", newline="") as stream:
            yield stream
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def cache_folder() -> Path:
    """Where kbpie keeps what it can compute again."""
    return Path(os.environ.get("KBPIE_CACHE") or user_cache_path("kbpie"))
