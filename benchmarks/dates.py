"""Accuracy of date finding on the TIMEX sets, and its speed against dateparser's search_dates."""

import re
import subprocess
import sys
import time
from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from dateparser.search import search_dates

from benchmarks.sets import argument_parser, is_unread, print_table
from kbpie.corpus import Document, Record, open_corpus
from kbpie.dates import DateFinder
from kbpie.library import load_library
from kbpie.pipeline.dating import dates_of

HEIDELTIME = {"timex-news": 0.860, "timex-wikiwars": 0.914}
"""Calendar F1 on the whole set, as the set's README reports it."""
PARTS: dict[str, Callable[[str], bool]] = {
    "read": lambda docid: not is_unread(docid),
    "unread": is_unread,
    "all": lambda docid: True,
}


def main() -> None:
    sets = argument_parser(__doc__).parse_args().sets
    accuracy, speed = [], []
    for name, peer in HEIDELTIME.items():
        records = list(open_corpus([sets / name / "docs.sgml"], report=print).records())
        responses, seconds = run_kbpie(records)
        key = (sets / name / "key.tsv").read_text(encoding="utf-8").splitlines()
        for part, includes in PARTS.items():
            scores = score(sets / "score_timex.py", key, responses, includes)
            accuracy.append([name, part, *scores, peer if part == "all" else ""])
        size = sum(len(record.raw) for record in records)
        peer_seconds = time_dateparser([record.document() for record in records])
        rates = (f"{size / taken:,.0f}" for taken in (seconds, peer_seconds))
        speed.append([name, *rates, f"{peer_seconds / seconds:.1f}x"])
    print_table(["set", "part", "calendar P", "R", "F1", "F1, all dates", "HeidelTime calendar F1"], accuracy)
    print()
    print_table(["set", "kbpie, characters per CPU-second", "search_dates", "ratio"], speed)


def run_kbpie(records: list[Record]) -> tuple[list[str], float]:
    """The time includes building the finder, cleaning the documents and mapping offsets."""
    library = load_library()
    start = time.process_time()
    finder = DateFinder(library)
    found = [date for record in records for date in dates_of(record.document(), finder)]
    seconds = time.process_time() - start
    return ["\t".join(map(str, (date.docid, *date.offsets, date.timex.value))) for date in found], seconds


def time_dateparser(documents: list[Document]) -> float:
    """It gets clean text, and its start-up is not counted."""
    search_dates("It began on 5 May 2001.", languages=["en"])
    start = time.process_time()
    for document in documents:
        assert document.date
        base = datetime.combine(document.date.day, datetime.min.time())
        search_dates(document.text, languages=["en"], settings={"RELATIVE_BASE": base})
    return time.process_time() - start


def score(scorer: Path, key: list[str], responses: list[str], includes: Callable[[str], bool]) -> list[float]:
    """Calendar precision, recall and F1, then F1 on all dates, from the sets' own scorer."""
    with TemporaryDirectory() as folder:
        for name, rows in ("key.tsv", key), ("responses.tsv", responses):
            kept = [row for row in rows if includes(row.split("\t")[0])]
            Path(folder, name).write_text("\n".join(kept), encoding="utf-8")
        command = [sys.executable, str(scorer), folder, str(Path(folder, "responses.tsv"))]
        *_, calendar, overall = subprocess.check_output(command, text=True).splitlines()
    return [*map(float, re.findall(r"=([\d.]+)", calendar)), float(overall.rpartition("=")[2])]


if __name__ == "__main__":
    main()
