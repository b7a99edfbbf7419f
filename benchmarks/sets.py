"""What all benchmarks share. Run one as `python -m benchmarks.NAME --sets FOLDER`."""

import sys
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Iterable, Sequence
from hashlib import sha1
from importlib import import_module
from pathlib import Path
from typing import Any

from kbpie.errors import Problem


def argument_parser(description: str | None) -> ArgumentParser:
    """A parser with `--sets`, to which a benchmark adds its own options."""
    parser = ArgumentParser(description=description)
    parser.add_argument(
        "--sets", type=_folder, required=True, metavar="FOLDER", help="the folder of the evaluation sets"
    )
    return parser


def is_unread(docid: str) -> bool:
    """A third of the documents is never read or tuned on, to show how rules do on new text."""
    return _lot(docid) % 3 == 0


def is_held_back(docid: str) -> bool:
    """A quarter of the pool's other documents serves only to fit confidences, which tuning would flatter."""
    return _lot(docid) % 6 == 1


def _lot(docid: str) -> int:
    return int(sha1(docid.encode()).hexdigest(), 16)


def real_scorer(sets: Path) -> Any:
    """The module that judges facts by labels in the format of the real set."""
    sys.path.append(str(sets))
    return import_module("score_facts")


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """A Markdown table. Floats get three decimals."""
    body = [[f"{cell:.3f}" if isinstance(cell, float) else str(cell) for cell in row] for row in rows]
    widths = [max(3, *map(len, column)) for column in zip(header, *body, strict=True)]
    for row in header, ["-" * width for width in widths], *body:
        print("|", " | ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)), "|")


def show(problem: Problem) -> None:
    print(problem, file=sys.stderr)


def _folder(text: str) -> Path:
    if not Path(text).is_dir():
        raise ArgumentTypeError(f"{text} is not a folder")
    return Path(text)
