"""kbpie validate"""

import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from kbpie.cli import options
from kbpie.cli.console import reporting, results
from kbpie.cli.shared import Rows


def validate(
    responses: Annotated[Path, Argument(metavar="RESPONSES", help="The output of fill, temporal or link.")],
    queries: Annotated[Path, Option("--queries", metavar="FILE", help="The queries that it answers.")],
    corpus: options.Corpus = [],  # noqa: B006
    kb: options.Kb = None,
    patterns: options.Patterns = None,
    output: options.Output = None,
    no_cache: options.NoCache = False,
    *,
    how: Rows,
) -> None:
    """Check a TAC submission against its queries and documents."""
    from kbpie.corpus import open_corpus
    from kbpie.library import load_library
    from kbpie.linking.kb.opening import open_kb
    from kbpie.tac.validation import find_faults

    library = load_library(patterns)
    with reporting() as report, results(output, responses, queries, kb, patterns, documents=corpus) as stream:
        documents = open_corpus(corpus, fields=how.fields, report=report) if corpus else None
        entries = open_kb(kb, library, report=report, use_cache=not no_cache) if kb else None
        for fault in find_faults(responses, queries, library, documents, entries):
            report(fault)
            if stream is not sys.stdout:
                print(fault, file=stream)
        if not report.errors:
            print(f"{responses}: valid", file=stream)
