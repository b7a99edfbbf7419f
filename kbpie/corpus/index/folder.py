"""A folder of tantivy's files, as both an index and a built KB are: checking, opening and sharing it."""

import atexit
import json
import os
import shutil
import tempfile
from contextlib import suppress
from pathlib import Path
from struct import Struct
from typing import BinaryIO
from zlib import crc32

import tantivy

from kbpie.cache import Cache, digest
from kbpie.errors import Where, error

_CATALOGUE = "meta.json"
_READERS_LOCK = ".tantivy-meta.lock"
_ENDING = Struct("<II")
_LAST_NUMBER = 1337
_CHUNK = 1 << 20
_CHECKED_ONCE = 5_000_000
"""A file of this many bytes is not checked again until it changes."""


def open_folder(folder: Path) -> tantivy.Index:
    """Needs no right to write. A damaged folder raises ValueError."""
    try:
        files = _sound_files(folder)
    except PermissionError as fault:
        advice = f"Its owner can share it with `chmod -R a+rX {folder}`."
        raise error("this account may not read this file", Where(fault.filename), advice) from None
    except (FileNotFoundError, KeyError, TypeError):
        raise ValueError(f"{_CATALOGUE} is missing or incomplete") from None
    lock = folder / _READERS_LOCK
    may_lock = os.access(lock if lock.exists() else folder, os.W_OK)
    return tantivy.Index.open(str(folder if may_lock else _writable_view(files)))


def share_like(marker: Path) -> None:
    """Give the marker's permissions to the files beside it that tantivy makes for their owner alone."""
    for name in _CATALOGUE, ".managed.json":
        shutil.copymode(marker, marker.with_name(name))


def _sound_files(folder: Path) -> list[Path]:
    """The files in use. tantivy never checks them, and at a damaged one it panics or gives other text."""
    catalogue = folder / _CATALOGUE
    segments = {
        each["segment_id"].replace("-", "") for each in json.loads(catalogue.read_bytes())["segments"]
    }
    files = [file for file in folder.iterdir() if file.name.partition(".")[0] in segments]
    for file in files:
        with suppress(FileNotFoundError), file.open("rb") as stream:  # a writer may have merged it away
            status = os.fstat(stream.fileno())
            state = digest(f"sound {file.name} {status.st_ino} {status.st_size} {status.st_ctime_ns}")
            if status.st_size < _CHECKED_ONCE:
                _check(stream, status.st_size, file.name)
            elif not Cache().get([state]):
                _check(stream, status.st_size, file.name)
                Cache().put({state: b""})
    return [catalogue, *files]


def _check(stream: BinaryIO, size: int, name: str) -> None:
    """A file is its content, JSON with the checksum of that, the length of the JSON, and a fixed number."""
    stream.seek(max(size - _ENDING.size, 0))
    json_size, last = _ENDING.unpack(stream.read().ljust(_ENDING.size, b"\0"))
    if last != _LAST_NUMBER or (length := size - _ENDING.size - json_size) < 0:
        raise ValueError(f"{name} is cut short")
    stream.seek(0)
    checksum = 0
    for start in range(0, length, _CHUNK):
        checksum = crc32(stream.read(min(_CHUNK, length - start)), checksum)
    if json.loads(stream.read(json_size))["crc"] != checksum:
        raise ValueError(f"{name} does not match its checksum")


def _writable_view(files: list[Path]) -> Path:
    """Links to the files, since even a reader of tantivy's takes a lock in the folder that it opens."""
    view = Path(tempfile.mkdtemp(prefix="kbpie-"))
    atexit.register(shutil.rmtree, view, ignore_errors=True)
    for file in files:
        (view / file.name).symlink_to(file.absolute())
    return view
