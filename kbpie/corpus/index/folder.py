"""A folder of tantivy's files, as both an index and a built KB are: checking, opening and sharing it."""

import atexit
import json
import os
import shutil
import tempfile
from pathlib import Path

import tantivy

from kbpie.errors import Where, error

_CATALOGUE = "meta.json"
_READERS_LOCK = ".tantivy-meta.lock"
_LAST_BYTES = (1337).to_bytes(4, "little")
"""How tantivy ends every file of a segment."""


def open_folder(folder: Path) -> tantivy.Index:
    """Needs no right to write. A damaged folder raises ValueError."""
    try:
        files = _whole_files(folder)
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


def _whole_files(folder: Path) -> list[Path]:
    """The files in use. tantivy would panic, and print that it does, at one that was cut short."""
    catalogue = folder / _CATALOGUE
    segments = {
        each["segment_id"].replace("-", "") for each in json.loads(catalogue.read_bytes())["segments"]
    }
    files = [file for file in folder.iterdir() if file.name.partition(".")[0] in segments]
    for file in files:
        with file.open("rb") as stream:
            stream.seek(max(file.stat().st_size - len(_LAST_BYTES), 0))
            if stream.read() != _LAST_BYTES:
                raise ValueError(f"{file.name} is cut short")
    return [catalogue, *files]


def _writable_view(files: list[Path]) -> Path:
    """Links to the files, since even a reader of tantivy's takes a lock in the folder that it opens."""
    view = Path(tempfile.mkdtemp(prefix="kbpie-"))
    atexit.register(shutil.rmtree, view, ignore_errors=True)
    for file in files:
        (view / file.name).symlink_to(file.absolute())
    return view
