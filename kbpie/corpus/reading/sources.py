"""The files under the paths that a user gives."""

import bz2
import gzip
import lzma
import os
import re
import shutil
import sys
import tempfile
import weakref
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from io import BufferedReader
from pathlib import Path
from typing import Any

from kbpie.errors import Problem, Report, Where, did_you_mean, error
from kbpie.files import DRAFT, STANDARD_INPUT

_DECOMPRESSORS: dict[bytes, Callable[[BufferedReader], Any]] = {
    rb"\x1f\x8b": gzip.open,
    rb"BZh\d1AY": bz2.open,
    rb"\xfd7zXZ": lzma.open,
}
UNREADABLE = OSError, EOFError, zlib.error, lzma.LZMAError
"""What reading a locked, damaged or truncated source raises."""
_SUFFIX = re.compile(r"(\.[a-z]\w{,9}|\.7z)??(?:\.gz|\.bz2|\.xz)?$")


class OtherKind(Exception):
    """A file that holds no documents. That is a fault only if the user named it."""

    def __init__(self, message: str, advice: str = "") -> None:
        super().__init__(message)
        self.message = message
        self.advice = advice


@dataclass(frozen=True)
class Fields:
    """Which fields of a row hold its text, id and date. By default they are known by their names."""

    text: tuple[str, ...] = ()
    id: str | None = None
    date: str | None = None


USUAL_FIELDS = Fields()


@dataclass(frozen=True)
class Source:
    path: Path
    name: str
    """What messages and facts call the file."""
    docid: str
    """For a document with no id of its own."""
    is_named: bool = True
    """Whether the user named the file itself and not only its folder."""
    fields: Fields = USUAL_FIELDS

    @property
    def suffix(self) -> str:
        """In lower case, and without that of compression. The end of `notes.2013` is not a suffix."""
        return str(_SUFFIX.findall(self.name.lower())[0])

    @property
    def is_stray(self) -> bool:
        """Whether it is a hidden file or folder, a lock file of Word's or a device, met in a folder."""
        is_special = self.path.exists() and not self.path.is_file()
        return not self.is_named and (self.path.name.startswith((".", "~$")) or is_special)

    @property
    def stamp(self) -> object:
        """Changes when the file is written or replaced."""
        with suppress(OSError):  # reading it will tell of that
            status = self.path.stat()
            return status.st_mtime_ns, status.st_ctime_ns, status.st_size
        return None

    @contextmanager
    def open(self) -> Iterator[BufferedReader]:
        """The content, decompressed."""
        with self.path.open("rb") as file:
            head = file.peek()
            unpack = next((unpack for mark, unpack in _DECOMPRESSORS.items() if re.match(mark, head)), None)
            with unpack(file) if unpack else file as content:
                yield content


def find_sources(paths: Sequence[Path], report: Report, fields: Fields = USUAL_FIELDS) -> list[Source]:
    """Each file once. Ids are paths from the innermost folder that holds everything given."""
    for path in paths:
        if path != STANDARD_INPUT and not path.exists():
            siblings = os.listdir(path.parent) if path.parent.is_dir() else []
            piping = "To give a text itself, pipe it in and write -." if path.name.count(" ") > 1 else ""
            raise error(
                "no such file or folder", Where(str(path)), did_you_mean(path.name, siblings) or piping
            )
    root = _common_folder([path for path in paths if path.is_dir() or path.is_file()])
    sources: dict[str, Source] = {}
    for path in dict.fromkeys(paths):
        if path == STANDARD_INPUT or not (path.is_dir() or path.is_file()):
            sources[str(path)] = _spooled(path, fields)
            continue
        for file in walk(path, report) if path.is_dir() else [path]:
            absolute = Path(os.path.abspath(file))
            docid = absolute.relative_to(root) if root else absolute
            source = Source(file, _printable(str(file)), _printable(docid.as_posix()), file == path, fields)
            sources.setdefault(os.path.realpath(file), source)
    if not sources:
        report(Problem(f"there is no file in {', '.join(map(str, paths))}", is_warning=True))
    return list(sources.values())


def _common_folder(paths: Sequence[Path]) -> str | None:
    """None if there are no paths, or if they are on different drives."""
    with suppress(ValueError):
        return os.path.commonpath([os.path.abspath(path if path.is_dir() else path.parent) for path in paths])
    return None


def walk(folder: Path, report: Report) -> Iterator[Path]:
    """The files in a fixed order. A hidden folder, such as .git, is listed but not entered."""

    def unreadable(fault: OSError) -> None:
        report(Problem(f"skipped: {fault.strerror}", Where(fault.filename)))

    visited = {os.path.realpath(folder)}
    for parent, children, names in os.walk(folder, onerror=unreadable, followlinks=True):
        hidden = [child for child in children if child.startswith(".")]
        shown = {os.path.realpath(Path(parent, child)): child for child in sorted({*children} - {*hidden})}
        children[:] = [child for target, child in shown.items() if target not in visited]
        visited.update(shown)
        yield from (Path(parent, name) for name in sorted(names + hidden) if not DRAFT.fullmatch(name))


def _spooled(path: Path, fields: Fields) -> Source:
    """A pipe can be read only once, so it is kept in a temporary file."""
    with tempfile.NamedTemporaryFile(prefix="kbpie-", delete=False) as copy:
        name = "stdin" if path == STANDARD_INPUT else str(path)
        source = Source(Path(copy.name), name, name, fields=fields)
        weakref.finalize(source, os.unlink, copy.name)
        with ExitStack() as stack:
            pipe = sys.stdin.buffer if path == STANDARD_INPUT else stack.enter_context(path.open("rb"))
            shutil.copyfileobj(pipe, copy)
    return source


def _printable(name: str) -> str:
    """A file's name may hold bytes that are not text, or a tab that would break a row of output."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in name) if not name.isprintable() else name
