"""B-Cubed+ F1 and speed of entity linking, on the read and the unread part of each set."""

import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks.sets import argument_parser, is_unread, print_table, show
from kbpie.library import load_library
from kbpie.linking import open_kb
from kbpie.pipeline.linking import link_queries
from kbpie.tac import read_link_queries
from kbpie.tac.scoring.links import LinkJudgement, average, judge_links, read_link_key

RUNS = [("el-en", True), ("el-en", False), ("el-es", True), ("el-zh", True)]
"""A set, and whether the entries' text is used."""


def f1(judgements: list[LinkJudgement]) -> float:
    return average(judgement.b_cubed_plus for judgement in judgements).f1


def rows(sets: Path, kb: Path, errors: bool) -> Iterator[list[object]]:
    for name, wiki_text in RUNS:
        folder = sets / name
        started = time.process_time()
        links = link_queries(
            folder / "queries.xml", [folder / "docs.sgml"], kb, wiki_text=wiki_text, report=show
        )
        seconds = time.process_time() - started
        unread = {query.id for query in read_link_queries(folder / "queries.xml") if is_unread(query.docid)}
        judged = judge_links({id: link.id for id, link in links.items()}, read_link_key(folder / "key.tsv"))
        read = [one for one in judged if one.gold.query not in unread]
        for one in read if errors else ():
            if not one.is_right:
                print(f"{one.gold.query}, wanted {one.gold.link}: {links[one.gold.query].explain()}\n")
        yield [
            name if wiki_text else f"{name}, --no-wiki-text",
            len(judged),
            sum(one.is_right for one in judged) / len(judged),
            f1(judged),
            f1(read),
            f1([one for one in judged if one.gold.query in unread]),
            round(len(judged) / seconds),
        ]


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("--kb", type=Path, help="a built el-kb (default: build it into the cache)")
    parser.add_argument("--errors", action="store_true", help="explain the wrong links of the read part")
    arguments = parser.parse_args()
    kb = open_kb(arguments.kb or arguments.sets / "el-kb", load_library(), report=show).folder
    header = "set", "queries", "accuracy", "B³+ F1", "read", "unread", "queries per CPU-second"
    print_table(header, list(rows(arguments.sets, kb, arguments.errors)))


if __name__ == "__main__":
    main()
