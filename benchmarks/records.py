"""Accuracy of deals, funding rounds and charges, with their status and roles."""

import json
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.sets import argument_parser, is_unread
from kbpie.pipeline.extractor import Extractor

_FILES = {"docs.jsonl": "id", "key.jsonl": "docid"}
"""The files of the set, and the field of each that names the document."""


def write_part(sets: Path, folder: Path, *, unread: bool) -> None:
    folder.mkdir()
    for name, field in _FILES.items():
        lines = filter(None, (sets / "records" / name).read_text(encoding="utf-8").split("\n"))
        kept = [line + "\n" for line in lines if is_unread(json.loads(line)[field]) == unread]
        (folder / name).write_text("".join(kept), encoding="utf-8")


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("--errors", action="store_true", help="list the read part's errors")
    parser.add_argument("--unread", action="store_true", help="also score the unread third")
    given = parser.parse_args()
    extractor = Extractor()
    with TemporaryDirectory() as scratch:
        for part in ["read", "unread"][: 1 + given.unread]:
            folder, output = Path(scratch, part), Path(scratch, f"{part}.jsonl")
            write_part(given.sets, folder, unread=part == "unread")
            facts = extractor.extract_files(folder / "docs.jsonl")
            output.write_text("".join(json.dumps(fact.to_dict()) + "\n" for fact in facts), encoding="utf-8")
            print(f"{part} part", flush=True)
            options = ["--errors"] * (given.errors and part == "read")
            subprocess.run(
                [sys.executable, given.sets / "score_records.py", folder, output, *options], check=True
            )


if __name__ == "__main__":
    main()
