"""Reading users' files and replacing them safely."""

import os
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TextIO

from charset_normalizer import from_bytes
from platformdirs import user_cache_path

from kbpie.errors import Where, error

STANDARD_INPUT = Path("-")
DRAFT = re.compile(r"\..+\.\d+\.part")
"""The name of a file or folder that is still being written."""

_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252", "latin_1"]
_WESTERN_SITE = "http://example.co.uk"
"""Browsers take an undeclared page from such an address for UTF-8 or Windows-1252. Nothing is fetched."""
_NOT_TEXT = "It holds a NUL, as binary data does, and UTF-16 with no byte-order mark. Save it as UTF-8."


def decode(data: bytes, source: str) -> str:
    """Bytes as text, without a byte-order mark and with newlines untouched."""
    # With no sample to judge by, the first encoding that fits wins: a marked one, UTF-8, Windows-1252.
    best = from_bytes(data, steps=1, chunk_size=0, cp_isolation=_ENCODINGS, preemptive_behaviour=False).best()
    if best is None or "\0" in str(best):
        raise error("this is not text in UTF-8, UTF-16 or Windows-1252", Where(source), _NOT_TEXT)
    return str(best)


def decode_page(data: bytes, content_type: str | None = None) -> str:
    """A web page or a part of a message, in the charset that it declares, as a browser decodes it."""
    from w3lib.encoding import html_to_unicode

    return html_to_unicode(content_type, data, url=_WESTERN_SITE)[1]


def read_text(path: Path) -> str:
    return decode(path.read_bytes(), str(path))


@contextmanager
def replacing(path: Path) -> Iterator[TextIO]:
    """Write a text file that takes the place of `path` only once it is complete."""
    _clear_drafts(path)
    draft = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        stream = draft.open("w", encoding="utf-8", newline="")
    except OSError as fault:
        raise error(f"cannot write here: {fault.strerror}", Where(str(path))) from None
    try:
        with stream:
            if path.exists():
                shutil.copymode(path, draft)
            yield stream
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def replacing_folder(path: Path, marker_name: str) -> Iterator[Path]:
    """Fill a folder that takes the place of `path` only once it is complete.

    The caller writes the file `marker_name` into it, by which a later run knows the folder as kbpie's.
    """
    target = path.resolve()
    _clear_drafts(target)
    if target.exists() and not (target / marker_name).is_file() and (target.is_file() or os.listdir(target)):
        raise error(
            f"this exists and has no {marker_name}, so kbpie will not replace it",
            Where(str(path)),
            "Choose a new or empty folder.",
        )
    draft, old = (target.with_name(f".{target.name}.{os.getpid()}.{role}") for role in ("part", "old"))
    draft.mkdir(parents=True)
    try:
        yield draft
        if target.exists():
            target.rename(old)
        draft.rename(target)
    finally:
        if old.exists() and not target.exists():
            old.rename(target)
        shutil.rmtree(draft, ignore_errors=True)
        shutil.rmtree(old, ignore_errors=True)


def _clear_drafts(path: Path) -> None:
    """Remove what killed runs left on the way to `path`. One killed in mid-swap left the old folder aside."""
    pattern = re.compile(rf"\.{re.escape(path.name)}\.(\d{{1,9}})\.(part|old)")
    with suppress(OSError):
        for left in filter(None, map(pattern.fullmatch, os.listdir(path.parent))):
            from psutil import pid_exists

            draft = path.with_name(left[0])
            # In a container, every run may have the same process id.
            if int(left[1]) != os.getpid() and pid_exists(int(left[1])):
                continue
            if left[2] == "old" and not path.exists():
                draft.rename(path)
            elif draft.is_dir():
                shutil.rmtree(draft)
            else:
                draft.unlink()


def cache_folder() -> Path:
    """Where kbpie keeps what it can compute again."""
    return Path(os.environ.get("KBPIE_CACHE") or user_cache_path("kbpie"))
