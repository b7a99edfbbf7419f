"""The labelled documents of the pool, as a set in the format of the real one."""

import json
import re
from collections.abc import Iterable
from pathlib import Path

from benchmarks.sets import is_held_back

LABELS = Path(__file__).with_name("pool_labels.tsv")
_FACT = re.compile(r"([?+]?)(\w+:\w+) (.+)")
_WORDING = re.compile(r"(\d+)\+(\d+)")


def write_pool(sets: Path, folder: Path, *, held_back: bool, genres: Iterable[str] = ()) -> list[Path]:
    """The documents and labels of one part. Returns the files of documents."""
    rows = (line.split("\t") for line in LABELS.read_text(encoding="utf-8").splitlines() if line[0] != "#")
    cells = {docid: own for docid, *own in rows if is_held_back(docid) == held_back}
    folder.mkdir()
    written = []
    for source in [sets / "pool" / f"{genre}.jsonl" for genre in genres] or sorted(sets.glob("pool/*.jsonl")):
        lines = source.read_text(encoding="utf-8").split("\n")[:-1]
        kept = [record for record in map(json.loads, lines) if record["id"] in cells]
        labels = [_labels(record["id"], cells[record["id"]], record["text"]) for record in kept]
        written.append(folder / source.name)
        written[-1].write_text("".join(json.dumps(record) + "\n" for record in kept), encoding="utf-8")
        written[-1].with_suffix(".txt").write_text("".join(labels), encoding="utf-8")
    return written


def _labels(docid: str, cells: list[str], text: str) -> str:
    def words(wording: re.Match[str]) -> str:
        start, length = map(int, wording.groups())
        return " ".join(text[start : start + length].split())

    lines = [f"@ {docid}"]
    for cell in cells:
        if fact := _FACT.fullmatch(cell):
            cell = "  " + f"{fact[1]} {fact[2]}: {fact[3]}".lstrip()
        lines.append(_WORDING.sub(words, cell.replace("|", " | ")))
    return "\n".join(lines) + "\n"
