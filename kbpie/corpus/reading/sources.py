"""The files under the paths that a user gives."""

import bz2
import gzip
import lzma
import os
import shutil
import sys
import tempfile
import weakref
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

from kbpie.errors import Problem, Report, Where, did_you_mean, error

STANDARD_INPUT = Path("-")

_DECOMPRESSORS: dict[bytes, Callable[[IO[bytes]], Any]] = {
    b"\x1f\x8b": gzip.open,
    b"BZh91AY": bz2.open,
    b"\xfd7zXZ": lzma.open,
}
_COMPRESSED = {".gz", ".bz2", ".xz"}


@dataclass(frozen=True)
class Source:
    path: Path
    name: str
    """What messages and facts call the file."""
    docid: str
    """For a document with no id of its own."""
    is_named: bool = True
    """Whether the user named the file itself and not only its folder."""

    @property
    def suffix(self) -> str:
        """In lower case, and without that of compression."""
        name = Path(self.name.lower())
        return (Path(name.stem) if name.suffix in _COMPRESSED else name).suffix

    @contextmanager
    def open(self) -> Iterator[IO[bytes]]:
        """The content, decompressed."""
        with ExitStack() as stack:
            file = stack.enter_context(self.path.open("rb"))
            head = file.peek()
            unpack = next((unpack for mark, unpack in _DECOMPRESSORS.items() if head.startswith(mark)), None)
            yield stack.enter_context(unpack(file)) if unpack else file


def find_sources(paths: Sequence[Path], report: Report) -> list[Source]:
    """Each file once. Ids are paths from the innermost folder that holds everything given."""
    for path in paths:
        if path != STANDARD_INPUT and not path.exists():
            siblings = os.listdir(path.parent) if path.parent.is_dir() else []
            raise error("no such file or folder", Where(str(path)), did_you_mean(path.name, siblings))
    folders = [os.path.abspath(p if p.is_dir() else p.parent) for p in paths if p.is_dir() or p.is_file()]
    root = Path(*os.path.commonprefix([Path(folder).parts for folder in folders]))
    sources: dict[str, Source] = {}
    for path in dict.fromkeys(paths):
        if path == STANDARD_INPUT or not (path.is_dir() or path.is_file()):
            sources[str(path)] = _spooled(path)
            continue
        for file in _walk(path, report) if path.is_dir() else [path]:
            absolute = Path(os.path.abspath(file))
            docid = absolute.relative_to(root) if root.parts else absolute
            source = Source(file, _printable(str(file)), _printable(docid.as_posix()), is_named=file == path)
            sources.setdefault(os.path.realpath(file), source)
    return list(sources.values())


def _walk(folder: Path, report: Report) -> Iterator[Path]:
    """The files in a fixed order. Hidden folders, such as .git, are not entered."""

    def unreadable(fault: OSError) -> None:
        report(Problem(f"skipped: {fault.strerror}", Where(fault.filename)))

    visited = {os.path.realpath(folder)}
    for parent, children, names in os.walk(folder, onerror=unreadable, followlinks=True):
        unvisited = {os.path.realpath(Path(parent, child)): child for child in sorted(children)}
        children[:] = [child for real, child in unvisited.items() if real not in visited and child[0] != "."]
        visited.update(unvisited)
        yield from (Path(parent, name) for name in sorted(names))


def _spooled(path: Path) -> Source:
    """A pipe can be read only once, so it is kept in a temporary file."""
    with tempfile.NamedTemporaryFile(prefix="kbpie-", delete=False) as copy:
        name = "stdin" if path == STANDARD_INPUT else str(path)
        source = Source(Path(copy.name), name, name)
        weakref.finalize(source, os.unlink, copy.name)
        with ExitStack() as stack:
            pipe = sys.stdin.buffer if path == STANDARD_INPUT else stack.enter_context(path.open("rb"))
            shutil.copyfileobj(pipe, copy)
    return source


def _printable(name: str) -> str:
    """A file's name may hold bytes that are not text, or a tab that would break a row of output."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in name) if not name.isprintable() else name
