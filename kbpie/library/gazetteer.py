"""Gazetteer files: one entry a line, further columns after tabs, `#` lines ignored. Or the same as CSV."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from pathlib import Path

from kbpie.files import decode
from kbpie.library.pasted import as_it_looks
from kbpie.tables import split_rows

Row = tuple[str, ...]
SUFFIXES = (".txt", ".tsv", ".csv")
_WIDTH = 6
_PADDING = ("",) * _WIDTH
_REST = _PADDING[1:]
_HEADINGS = ("name", "entry", "term", "word", "phrase"), ("usual", "usual form"), ("others", "other forms")
_HEADING_ROWS = 3


def read_gazetteer(layers: Sequence[Path], read: Callable[[Path], bytes] = Path.read_bytes) -> list[Row]:
    """A later file adds its entries, replaces those it repeats, and removes those it writes as `-entry`."""
    rows: list[Row] = []
    for path in layers:
        added = _rows(path, read(path))
        if rows:
            overridden = {row[0].removeprefix("-").casefold() for row in added}
            rows = [row for row in rows if row[0].casefold() not in overridden]
        rows += [row for row in added if not row[0].startswith("-")]
    return rows


def alternatives(cell: str) -> list[str]:
    """The values of a cell that holds several, joined by `|`."""
    return [value for value in map(str.strip, cell.split("|")) if value] if cell else []


@lru_cache(64)
def _rows(path: Path, content: bytes) -> list[Row]:
    """Kept for the next load, which `test --watch` makes on every save."""
    text, suffix = as_it_looks(decode(content, str(path))), path.suffix.lower()
    if suffix == ".csv":
        rows = [_padded(cells) for _, cells in split_rows(text, str(path))]
    else:
        lines = (line.strip(" " if suffix == ".tsv" else None) for line in text.splitlines())
        rows = [_row(line) if "\t" in line or '"' in line else (line.strip(), *_REST) for line in lines]
    rows = [row for row in rows if not row[0].startswith("#")]
    return [row for row in (rows if suffix == ".txt" else _by_heading(list(filter(any, rows)))) if row[0]]


def _row(line: str) -> Row:
    return _padded(map(_unquoted, line.split("\t")) if '"' in line else line.split("\t"))


def _unquoted(cell: str) -> str:
    """A spreadsheet quotes a cell that holds a comma or a quotation mark."""
    return cell[1:-1].replace('""', '"') if len(cell) > 2 and cell[0] == cell[-1] == '"' else cell


def _by_heading(rows: list[Row]) -> list[Row]:
    """A spreadsheet's header says which columns are meant. It is no entry, nor is a title above it."""
    for index, row in enumerate(rows[:_HEADING_ROWS]):
        places = [next((i for i, cell in enumerate(row) if cell.lower() in own), None) for own in _HEADINGS]
        if places[0] is not None:
            return [_padded("" if i is None else below[i] for i in places) for below in rows[index + 1 :]]
    return rows


def _padded(cells: Iterable[str]) -> Row:
    """A column that a user left out reads as empty."""
    return (*map(str.strip, cells), *_PADDING)[:_WIDTH]
