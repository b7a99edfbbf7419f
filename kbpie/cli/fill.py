"""`kbpie fill`."""

from pathlib import Path
from typing import Annotated

from typer import Argument

from kbpie.cli import options
from kbpie.cli.console import reporting, results
from kbpie.cli.shared import Extraction


def fill(
    queries: Annotated[Path, Argument(metavar="QUERIES.xml", help="TAC slot-filling queries.")],
    corpus: options.Corpus,
    kb: options.Kb = None,
    run_id: options.RunId = "kbpie",
    output: options.Output = None,
    *,
    how: Extraction,
) -> None:
    """Answer TAC slot-filling queries, in the task's 9 columns."""
    from kbpie.tac.writing import check_run_id, write_fills

    check_run_id(run_id)
    with reporting() as report, results(output, queries, kb, how.patterns, documents=corpus) as stream:
        extractor = how.extractor(report, kb=kb)
        for query, facts in extractor.fill(queries, corpus):
            write_fills(stream, query, facts, run_id, extractor.engine.library)
