"""`kbpie temporal`."""

from pathlib import Path
from typing import Annotated

from typer import Argument

from kbpie.cli import options
from kbpie.cli.console import reporting, results
from kbpie.cli.shared import Extraction


def temporal(
    queries: Annotated[Path, Argument(metavar="QUERIES.tsv", help="TAC temporal queries, in 11 columns.")],
    corpus: options.Corpus,
    run_id: options.RunId = "kbpie",
    output: options.Output = None,
    *,
    how: Extraction,
) -> None:
    """Say when each relation held, in the task's 10 columns."""
    from kbpie.tac.writing import check_run_id, write_constraints

    check_run_id(run_id)
    with reporting() as report, results(output, queries, how.patterns, documents=corpus) as stream:
        for query, constraints in how.extractor(report).temporal(queries, corpus):
            write_constraints(stream, query, constraints, run_id)
