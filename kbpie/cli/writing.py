"""Results as lines for a terminal, as JSON lines, or as a spreadsheet's cells."""

import json
from collections.abc import Iterable, Sequence
from typing import Any, TextIO

from kbpie.errors import one_line

_WIDEST = 40


def write_lines(stream: TextIO, lines: Iterable[str]) -> None:
    stream.writelines(one_line(line).rstrip() + "\n" for line in lines)


def write_records(stream: TextIO, records: Iterable[dict[str, Any]]) -> None:
    stream.writelines(json.dumps(record, ensure_ascii=False) + "\n" for record in records)


def aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    """An empty column is left out, and a very long cell widens only its own row."""
    widths = [min(max(map(len, column)), _WIDEST) for column in zip(*rows, strict=True)]
    return ["  ".join(filter(None, map(str.ljust, row, widths))) for row in rows]


def cell(value: object) -> object:
    """A spreadsheet would run text that starts like a formula, and turn "3-12" into a date."""
    if isinstance(value, tuple):
        return json.dumps(value, separators=(",", ":"))
    if isinstance(value, str) and value.lstrip(" ").startswith(("=", "+", "-", "@", "\t", "\r")):
        return "'" + value
    return value
