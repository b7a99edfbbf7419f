"""Temporal slot filling: mean S and the specification's F, on each set's read part and unread third."""

from datetime import date
from pathlib import Path

from benchmarks.sets import argument_parser, is_unread, print_table
from kbpie.corpus import Corpus, open_corpus
from kbpie.library.temporal_schema import BOUNDS
from kbpie.pipeline.extractor import Extractor
from kbpie.tac import TemporalQuery
from kbpie.tac.periods import Period
from kbpie.tac.scoring.temporal import (
    PeriodJudgement,
    judge_periods,
    mean_score,
    period_scores,
    read_temporal_key,
)

Judged = list[tuple[TemporalQuery, PeriodJudgement]]
_GOOD_ENOUGH = 0.9


def judge(
    folder: Path, extractor: Extractor, queries: list[TemporalQuery], periods: dict[str, Period]
) -> Judged:
    by_id = {query.id: query for query in queries}
    key = read_temporal_key(folder / "key.tsv", extractor.engine.library)
    return [(by_id[judgement.gold.query], judgement) for judgement in judge_periods(periods, key)]


def on_document_date(queries: list[TemporalQuery], corpus: Corpus) -> dict[str, Period]:
    """The baseline: every relation holds on the date of its query's document."""
    records = corpus.fetch(query.docid for query in queries)
    stamps = {query.id: records[query.docid].document().date for query in queries}
    return {id: {"T2": stamp.day, "T3": stamp.day} for id, stamp in stamps.items() if stamp}


def print_errors(judged: Judged, corpus: Corpus) -> None:
    """Only of the read part."""
    wrong = [(q, j) for q, j in judged if j.score < _GOOD_ENOUGH and not is_unread(q.docid)]
    records = corpus.fetch(query.docid for query, _ in wrong)
    for query, judgement in wrong:
        raw = records[query.docid].raw
        text = " ".join(" ".join(raw[start : end + 1] for start, end in query.justification_offsets).split())
        wanted, given = show(judgement.gold.period), show(judgement.period)
        print(
            f"{judgement.score:.2f} {query.slot}({query.entity}, {query.filler}) {given} for {wanted}: {text}"
        )


def show(period: dict[str, date]) -> str:
    return "[" + " ".join(f"{period[name]:%Y%m%d}" if name in period else "-" for name in BOUNDS) + "]"


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("names", nargs="*", help="sets to run, without 'tsf-' (default: all)")
    parser.add_argument("--errors", action="store_true", help="list the read part's errors")
    parser.add_argument("--patterns", type=Path, metavar="DIR", help="rules to lay over the built-in ones")
    given = parser.parse_args()
    extractor = Extractor(patterns=given.patterns)
    rows = []
    for folder in [given.sets / f"tsf-{name}" for name in given.names] or sorted(given.sets.glob("tsf-*")):
        corpus = open_corpus([folder / "docs.sgml"], report=print)
        answers = list(extractor.temporal(folder / "queries.tsv", folder / "docs.sgml"))
        queries = [query for query, _ in answers]
        periods = {query.id: {bound.name: bound.day for bound in bounds} for query, bounds in answers}
        judged = judge(folder, extractor, queries, periods)
        if given.errors:
            print_errors(judged, corpus)
        parts = [
            [j for query, j in judged if is_unread(query.docid) in part]
            for part in ([False], [True], [False, True])
        ]
        baseline = [j for _, j in judge(folder, extractor, queries, on_document_date(queries, corpus))]
        scores = [period_scores(part).f1 for part in parts]
        rows.append([folder.name, len(judged), *map(mean_score, parts), *scores, mean_score(baseline)])
    measures = [f"{part} {measure}" for measure in "SF" for part in ("read", "unread", "all")]
    print_table(("set", "queries", *measures, "S if true on the document date"), rows)


if __name__ == "__main__":
    main()
