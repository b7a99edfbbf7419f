"""Gazetteer files: one entry a line, further columns after tabs, `#` lines ignored."""

from collections.abc import Sequence
from pathlib import Path

from kbpie.files import read_text

Row = tuple[str, ...]
SUFFIXES = (".txt", ".tsv")
_WIDTH = 6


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
    return [value.strip() for value in cell.split("|")] if cell else []


def _rows(path: Path) -> list[Row]:
    """Rows are padded, so that a column a user left out reads as empty."""
    padding = ("",) * _WIDTH
    lines = (line.strip() for line in read_text(path).splitlines())
    return [
        (*map(str.strip, line.split("\t")), *padding)[:_WIDTH] for line in lines if line and line[0] != "#"
    ]
