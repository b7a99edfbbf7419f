"""Accuracy of `extract`, with no queries, on real documents that are labelled for every entity."""

import json
import re
import subprocess
import sys
from argparse import Namespace
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.pool import write_pool
from benchmarks.sets import argument_parser, is_unread
from kbpie.pipeline.extractor import Extractor
from kbpie.slots.fact import Fact


def write_part(sets: Path, folder: Path, *, unread: bool, genres: Iterable[str] = ()) -> list[Path]:
    """The documents and labels of one part, as a set of its own. Returns the files of documents."""
    folder.mkdir()
    written = []
    for source in [sets / "real" / f"{genre}.jsonl" for genre in genres] or sorted(sets.glob("real/*.jsonl")):
        lines = source.read_text(encoding="utf-8").split("\n")[:-1]
        kept = [line + "\n" for line in lines if is_unread(json.loads(line)["id"]) == unread]
        blocks = re.split(r"(?m)^@ ", source.with_suffix(".txt").read_text(encoding="utf-8"))[1:]
        labels = ["@ " + block for block in blocks if is_unread(block.split()[0]) == unread]
        written.append(folder / source.name)
        written[-1].write_text("".join(kept), encoding="utf-8")
        written[-1].with_suffix(".txt").write_text("".join(labels), encoding="utf-8")
    return written


def score(sets: Path, folder: Path, facts: Iterable[Fact], *options: str) -> None:
    output = folder / "facts.out"
    output.write_text("".join(json.dumps(fact.to_dict()) + "\n" for fact in facts), encoding="utf-8")
    subprocess.run([sys.executable, sets / "score_facts.py", folder, output, *options], check=True)


def arguments() -> Namespace:
    parser = argument_parser(__doc__)
    parser.add_argument("genres", nargs="*", help="genres to run (default: all)")
    parser.add_argument(
        "--errors", action="store_true", help="list the errors of the parts that are tuned on"
    )
    parser.add_argument("--by-slot", action="store_true", help="a line for each slot, not for each genre")
    parser.add_argument("--unread", action="store_true", help="also score the unread third")
    parser.add_argument("--pool", action="store_true", help="also score the labelled documents of the pool")
    return parser.parse_args()


PARTS: dict[str, Callable[..., list[Path]]] = {
    "read": partial(write_part, unread=False),
    "unread": partial(write_part, unread=True),
    "pool": partial(write_pool, held_back=False),
    "held-back": partial(write_pool, held_back=True),
}
TUNED = "read", "pool"


def main() -> None:
    given = arguments()
    extractor = Extractor()
    with TemporaryDirectory() as scratch:
        for part in ["read", *["unread"] * given.unread, *["pool", "held-back"] * given.pool]:
            documents = PARTS[part](given.sets, folder := Path(scratch, part), genres=given.genres)
            options = ["--by-slot"] * given.by_slot + ["--errors"] * (given.errors and part in TUNED)
            print(f"{part} part", flush=True)
            score(given.sets, folder, extractor.extract_files(documents), *options)


if __name__ == "__main__":
    main()
