"""Gazetteer files: one entry a line, further columns after tabs, `#` lines ignored. Or the same as CSV."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from kbpie.files import read_text, split_rows

Row = tuple[str, ...]
SUFFIXES = (".txt", ".tsv", ".csv")
_WIDTH = 6
_HEADINGS = frozenset(("name", "entry", "term", "word", "phrase"))
_HEADING_ROWS = 3


def read_gazetteer(layers: Sequence[Path]) -> list[Row]:
    """A later file adds its entries, replaces those it repeats, and removes those it writes as `-entry`."""
    rows: list[Row] = []
    for path in layers:
        added = _rows(path)
        if rows:
            overridden = {row[0].removeprefix("-").casefold() for row in added}
            rows = [row for row in rows if row[0].casefold() not in overridden]
        rows += [row for row in added if not row[0].startswith("-")]
    return rows


def alternatives(cell: str) -> list[str]:
    """The values of a cell that holds several, joined by `|`."""
    return [value for value in map(str.strip, cell.split("|")) if value] if cell else []


def _rows(path: Path) -> list[Row]:
    """Rows are padded, so that a column a user left out reads as empty."""
    padding = ("",) * _WIDTH
    text = read_text(path)
    lines = (line for line in map(str.strip, text.splitlines()) if line and line[0] != "#")
    if path.suffix.lower() == ".csv":
        table: Iterable[list[str]] = (cells for _, cells in split_rows(text, str(path)))
    else:
        table = (
            list(map(_unquoted, line.split("\t"))) if '"' in line else line.split("\t") for line in lines
        )
    rows = [(*map(str.strip, cells), *padding)[:_WIDTH] for cells in table]
    return rows if path.suffix.lower() == ".txt" else _below_heading([r for r in rows if r[0][:1] not in "#"])


def _unquoted(cell: str) -> str:
    """A spreadsheet quotes a cell that holds a comma or a quotation mark."""
    return cell[1:-1].replace('""', '"') if len(cell) > 2 and cell[0] == cell[-1] == '"' else cell


def _below_heading(rows: list[Row]) -> list[Row]:
    """A spreadsheet's header row, and any title above it, are no entries."""
    headings = [index for index, row in enumerate(rows[:_HEADING_ROWS]) if row[0].lower() in _HEADINGS]
    return rows[headings[0] + 1 :] if headings else rows
