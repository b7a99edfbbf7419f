"""Fit the weights in patterns/linking.yaml on the read part of the linking sets, and rewrite them."""

import re
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from benchmarks.sets import argument_parser, is_unread, show
from kbpie.corpus import open_corpus
from kbpie.library import BUILT_IN, load_library
from kbpie.linking import KnowledgeBase, Linker, open_kb
from kbpie.pipeline.linking import locate_queries
from kbpie.tac import read_link_queries
from kbpie.tac.scoring.links import read_link_key

SETS = "el-en", "el-es", "el-zh"
PULL = 1.0
"""How strongly a weight is held to its present value, which is all that speaks for rare evidence."""
STEPS = 15

Case = tuple[np.ndarray, int]
"""A row of evidence for NIL and for each candidate, and the right row."""


def cases(sets: Path, linker: Linker) -> Iterator[Case]:
    for name in SETS:
        key = {gold.query: gold.link for gold in read_link_key(sets / name / "key.tsv")}
        queries = [
            query for query in read_link_queries(sets / name / "queries.xml") if not is_unread(query.docid)
        ]
        corpus = open_corpus([sets / name / "docs.sgml"], report=show)
        for query, document, mention in locate_queries(queries, corpus, show):
            _, candidates = linker.candidates(document, mention)
            ids = [None, *(candidate.profile.entry.id for candidate in candidates)]
            evidence = [{}, *(candidate.evidence for candidate in candidates)]
            table = np.array([[row.get(name, 0) for name in linker.weights] for row in evidence], dtype=float)
            yield table, ids.index(key[query.id]) if key[query.id] in ids else 0


def fit(examples: list[Case], present: np.ndarray) -> np.ndarray:
    """Multinomial logistic regression, by damped Newton steps."""
    weights = present.copy()
    for _ in range(STEPS):
        slope, curvature = PULL * (weights - present), PULL * np.eye(len(weights))
        for table, right in examples:
            scores = table @ weights
            shares = np.exp(scores - np.logaddexp.reduce(scores))
            expected = shares @ table
            slope += expected - table[right]
            curvature += (table.T * shares) @ table - np.outer(expected, expected)
        weights -= np.linalg.solve(curvature, slope) / 2
    return weights


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("--kb", type=Path, help="a built el-kb (default: build it into the cache)")
    arguments = parser.parse_args()
    library = load_library()
    folder = open_kb(arguments.kb or arguments.sets / "el-kb", library, report=show).folder
    path = BUILT_IN / "patterns" / "linking.yaml"
    text = path.read_text("utf-8")
    for column, wiki_text in ("text", True), ("no_text", False):
        linker = Linker(KnowledgeBase(folder, wiki_text), library)
        fitted = fit(list(cases(arguments.sets, linker)), np.array(list(linker.weights.values())))
        for name, weight in zip(linker.weights, fitted, strict=True):
            text = re.sub(rf"(?m)^(  {name}: .*?\b{column}: )[-\d.]+", rf"\g<1>{weight:.2f}", text)
    path.write_text(text, "utf-8", newline="\n")


if __name__ == "__main__":
    main()
