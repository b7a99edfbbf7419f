"""Accuracy of `populate` in telling who is who across documents, and of `screen` on pairs of names."""

import csv
import json
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.sets import argument_parser, is_unread, print_table, show
from kbpie import Database

SENTENCES = {
    "PER": "Investigators interviewed {} on Monday, and he declined to comment.",
    "ORG": "The money was paid to {}, a company that declined to comment.",
}


def score_entities(sets: Path, scratch: Path, parts: list[str]) -> None:
    """The unread third is populated only when it is scored. Each part is scored on its own rows."""
    source, documents = sets / "entities", scratch / "docs.jsonl"
    lines = (source / "docs.jsonl").read_text("utf-8").split("\n")[:-1]
    kept = [line + "\n" for line in lines if "unread" in parts or not is_unread(json.loads(line)["id"])]
    documents.write_text("".join(kept), "utf-8")
    Database(scratch / "entities.db").populate(documents, report=show)
    header, *rows = (source / "key.tsv").read_text("utf-8").splitlines(keepends=True)
    for part in parts:
        own = [row for row in rows if part == "whole" or is_unread(row.split("\t")[0]) == (part == "unread")]
        (scratch / "key.tsv").write_text("".join([header, *own]), "utf-8")
        print(part, flush=True)
        subprocess.run(
            [sys.executable, sets / "score_entities.py", scratch, scratch / "entities.db"], check=True
        )


def score_screening(sets: Path, scratch: Path, parts: list[str], *, errors: bool) -> None:
    """Each written name is put in a sentence of its own, and screened against the name listed for it."""
    with (sets / "entities" / "names.tsv").open(encoding="utf-8") as stream:
        pairs = list(csv.DictReader(stream, delimiter="\t", quoting=csv.QUOTE_NONE))
    documents = [
        {"id": str(n), "text": SENTENCES[p["type"]].format(p["written"])} for n, p in enumerate(pairs)
    ]
    listed = [{"id": str(n), "name": pair["listed"], "type": pair["type"]} for n, pair in enumerate(pairs)]
    for name, records in ("written", documents), ("listed", listed):
        (scratch / f"{name}.jsonl").write_text(
            "".join(json.dumps(record) + "\n" for record in records), "utf-8"
        )
    database = Database(scratch / "names.db")
    database.populate(scratch / "written.jsonl", report=show)
    raised = {hit.list_id for hit in database.screen(scratch / "listed.jsonl") if hit.list_id in hit.docids}
    outcomes: dict[str, list[tuple[bool, bool]]] = {"read": [], "unread": [], "whole": []}
    for number, pair in enumerate(pairs):
        part = "unread" if is_unread(f"{pair['listed']}\t{pair['written']}") else "read"
        outcome = pair["same"] == "yes", str(number) in raised
        outcomes[part].append(outcome)
        outcomes["whole"].append(outcome)
        if errors and part == "read" and outcome[0] != outcome[1]:
            print("missed" if outcome[0] else "raised", pair["listed"], pair["written"], sep="\t")
    rows = [
        [
            part,
            len(own),
            sum(a == b for a, b in own) / len(own),
            own.count((True, False)),
            own.count((False, True)),
        ]
        for part, own in outcomes.items()
        if part in parts
    ]
    print_table(["names.tsv", "pairs", "right", "missed", "wrongly raised"], rows)


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("--errors", action="store_true", help="list the read part's errors in screening")
    parser.add_argument("--unread", action="store_true", help="also score the unread third, and the whole")
    given = parser.parse_args()
    parts = ["read", "unread", "whole"] if given.unread else ["read"]
    with TemporaryDirectory() as scratch:
        score_entities(given.sets, Path(scratch), parts)
        score_screening(given.sets, Path(scratch), parts, errors=given.errors)


if __name__ == "__main__":
    main()
