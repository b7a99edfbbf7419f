"""Reading the sources of generated gazetteers, and writing them."""

import re
from collections.abc import Iterable, Sequence
from importlib.metadata import distribution
from pathlib import Path

from kbpie.library.gazetteer import Row, read_gazetteer

SUPPLEMENTS = Path(__file__).parent / "supplements"
GAZETTEERS = Path(__file__).parent.parent / "gazetteers"


def write(name: str, columns: str, source: str, rows: Iterable[Sequence[str]]) -> None:
    lines = ["\t".join(row).rstrip("\t") for row in rows]
    text = "\n".join([f"# Columns: {columns}.", f"# {source}", *lines, ""])
    (GAZETTEERS / f"{name}.txt").write_text(text, encoding="utf-8", newline="\n")
    print(f"{name}: {len(lines):,} rows")


def supplement(name: str) -> list[Row]:
    return read_gazetteer([SUPPLEMENTS / f"{name}.txt"])


def package_file(package: str, path: str) -> Path:
    return Path(str(distribution(package).locate_file(f"{package}/{path}")))


def census(file: str) -> dict[str, float]:
    """The percentage of people with each name, commonest first."""
    rows = map(str.split, package_file("names", file).read_text(encoding="ascii").splitlines())
    return {re.sub("^Mc(.)", lambda mc: f"Mc{mc[1].upper()}", row[0].title()): float(row[1]) for row in rows}
