"""`kbpie fill`."""

from functools import partial
from pathlib import Path
from typing import Annotated

from typer import Argument

from kbpie.cli import options
from kbpie.cli.console import progress, reporting, results


def fill(
    queries: Annotated[Path, Argument(metavar="QUERIES.xml", help="TAC slot-filling queries.")],
    corpus: options.Corpus,
    run_id: options.RunId = "kbpie",
    output: options.Output = None,
    patterns: options.Patterns = None,
    min_confidence: options.MinConfidence = None,
    date: options.Date = None,
    model: options.Model = None,
    no_cache: options.NoCache = False,
) -> None:
    """Answer TAC slot-filling queries, in the task's 9 columns."""
    from kbpie.pipeline.extractor import Extractor
    from kbpie.tac.writing import check_run_id, write_fills

    check_run_id(run_id)
    with reporting() as report, results(output, queries, *corpus, patterns) as stream:
        extractor = Extractor(
            patterns=patterns,
            model=model,
            min_confidence=min_confidence,
            date=date,
            cache=not no_cache,
            report=report,
            watch=partial(progress, what="documents"),
        )
        for query, facts in extractor.fill(queries, corpus):
            write_fills(stream, query, facts, run_id, extractor.engine.library)
