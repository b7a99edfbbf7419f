"""kbpie link"""

import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from kbpie.cli.console import progress, reporting, results
from kbpie.cli.options import Corpus, Jobs, MinConfidence, NoCache, Output, Patterns
from kbpie.cli.shared import Rows
from kbpie.errors import harmless


def link(
    queries: Annotated[Path, Argument(metavar="QUERIES.xml", help="TAC entity linking queries.")],
    corpus: Corpus,
    kb: Annotated[Path, Option("--kb", metavar="PATH", help="KB files or a built KB.")],
    no_wiki_text: Annotated[
        bool, Option("--no-wiki-text", help="Use the entries' names and facts only.")
    ] = False,
    answers: Annotated[int, Option("--answers", min=1, max=5, metavar="N", help="Answers to a query.")] = 1,
    explain: Annotated[
        bool, Option("--explain", help="Show each query's candidates and their evidence on standard error.")
    ] = False,
    output: Output = None,
    patterns: Patterns = None,
    min_confidence: MinConfidence = None,
    jobs: Jobs = None,
    no_cache: NoCache = False,
    *,
    how: Rows,
) -> None:
    """Link names in English, Spanish or Chinese documents to a KB, and cluster those it lacks."""
    from kbpie.pipeline.linking import link_queries
    from kbpie.tac import write_links

    with reporting() as report, results(output, queries, kb, patterns, documents=corpus) as stream:
        links = link_queries(
            queries,
            corpus,
            kb,
            wiki_text=not no_wiki_text,
            patterns=patterns,
            min_confidence=min_confidence or 0,
            fields=how.fields,
            jobs=jobs,
            use_cache=not no_cache,
            report=report,
            progress=progress,
        )
        for query_id, found in links.items():
            write_links(stream, query_id, found.answers(answers))
            if explain:
                print(harmless(f"{query_id}: {found.explain()}\n"), file=sys.stderr)
