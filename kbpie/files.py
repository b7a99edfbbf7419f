"""Reading users' files and replacing them safely."""

import csv
import os
import re
import shutil
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import filterfalse, islice
from pathlib import Path
from typing import TextIO

from charset_normalizer import from_bytes
from platformdirs import user_cache_path

from kbpie.errors import Where, error

STANDARD_INPUT = Path("-")
DRAFT = re.compile(r"\..+\.\d+\.part")
"""The name of a file or folder that is still being written."""

_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
_NOT_TEXT = (
    "It holds a NUL or a damaged byte, or is in another encoding, or in UTF-16 with no byte-order mark. "
    "Save it as UTF-8."
)
_SAMPLE_ROWS = 50
_LINE = re.compile(r"[^\r\n]*+(?:\r{,2}\n|\r|\Z)")

csv.field_size_limit(2**31 - 1)  # a cell may hold a whole document


def decode(data: bytes, source: str) -> str:
    """Bytes as text, without a byte-order mark and with newlines untouched."""
    # With no sample to judge by, the first encoding that fits wins: a marked one, UTF-8, Windows-1252.
    best = from_bytes(data, steps=1, chunk_size=0, cp_isolation=_ENCODINGS, preemptive_behaviour=False).best()
    if best is None or "\0" in str(best):
        raise error("this is not text in UTF-8, UTF-16 or Windows-1252", Where(source), _NOT_TEXT)
    return str(best)


def read_text(path: Path) -> str:
    return decode(path.read_bytes(), str(path))


def read_rows(path: Path) -> Iterator[tuple[int, list[str]]]:
    """The line number and trimmed cells of each row of a delimited file, without blank rows."""
    for line, cells in split_rows(read_text(path), str(path)):
        yield line, [cell.strip() for cell in cells]


def split_rows(text: str, source: str) -> Iterator[tuple[int, list[str]]]:
    """The line number and cells of each row that is not blank. Tabs, semicolons or commas separate cells."""
    regularity = {separator: _regularity(text, separator) for separator in "\t;,"}
    separator = "\t" if regularity["\t"][0] >= 0.5 else max(regularity, key=regularity.__getitem__)
    is_quoted = separator != "\t" or _quotes_enclose_cells(text)
    reader = csv.reader(_lines(text), delimiter=separator, quotechar='"' if is_quoted else None, strict=True)
    line = 1
    try:
        for cells in reader:
            if not _is_blank(cells):
                yield line, cells
            line = reader.line_num + 1
    except csv.Error:
        advice = 'Put the whole cell in quotes, and write each " inside it as "".'
        raise error("a quoted cell is not closed properly", Where(source, line), advice) from None


def _regularity(text: str, separator: str) -> tuple[float, int]:
    """The share of the first rows that the separator splits, and how many of those agree in width."""
    rows = filterfalse(_is_blank, csv.reader(_lines(text), delimiter=separator))
    widths = [len(cells) for cells in islice(rows, _SAMPLE_ROWS)]
    split = Counter(width for width in widths if width > 1)
    return split.total() / max(len(widths), 1), max(split.values(), default=0)


def _quotes_enclose_cells(text: str) -> bool:
    """Spreadsheets quote tab-separated cells. In TAC's files a quotation mark is only a character."""
    with suppress(csv.Error):
        rows = csv.reader(_lines(text), delimiter="\t", strict=True)
        return not any("\t" in cell for cells in rows for cell in cells)
    return False


def _lines(text: str) -> Iterator[str]:
    return (line[0] for line in _LINE.finditer(text))


def _is_blank(cells: list[str]) -> bool:
    return not any(map(str.strip, cells))


@contextmanager
def replacing(path: Path) -> Iterator[TextIO]:
    """Write a text file that takes the place of `path` only once it is complete."""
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


def cache_folder() -> Path:
    """Where kbpie keeps what it can compute again."""
    return Path(os.environ.get("KBPIE_CACHE") or user_cache_path("kbpie"))
