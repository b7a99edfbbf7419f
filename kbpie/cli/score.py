"""kbpie score"""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from kbpie.cli import options
from kbpie.cli.console import reporting, results
from kbpie.errors import harmless


def score(
    responses: Annotated[
        Path, Argument(metavar="RESPONSES", help="The output of fill, temporal or link, or extract's JSONL.")
    ],
    key: Annotated[Path, Option("--key", metavar="FILE", help="The right answers, or an audit's verdicts.")],
    queries: Annotated[
        Path | None, Option("--queries", metavar="FILE", help="For names and ignored slots.")
    ] = None,
    by_slot: Annotated[bool, Option("--by-slot", help="Also score each slot.")] = False,
    errors: Annotated[bool, Option("--errors", help="List every response that loses credit.")] = False,
    any_doc: Annotated[bool, Option("--anydoc", help="TAC's key: docid and offsets need not match.")] = False,
    ignore_offsets: Annotated[
        bool, Option("--ignoreoffsets", help="TAC's key: offsets need not match.")
    ] = False,
    no_case: Annotated[bool, Option("--nocase", help="TAC's key: fillers match in any case.")] = False,
    slots: Annotated[
        Path | None, Option("--slots", metavar="FILE", help="TAC's key: score these queryid:slot lines only.")
    ] = None,
    focus: Annotated[
        Path | None, Option("--focus", metavar="FILE", help="Linking: average over this key's queries only.")
    ] = None,
    min_confidence: options.MinConfidence = None,
    patterns: options.Patterns = None,
    output: options.Output = None,
) -> None:
    """Score a run against a key: precision, recall and F1, temporal S, or B-Cubed+."""
    from kbpie.library import load_library
    from kbpie.tac.scoring import Matching
    from kbpie.tac.scoring.files import Scoring

    library, matching = load_library(patterns), Matching(any_doc, ignore_offsets, no_case)
    with reporting() as report, results(output, responses, key, queries, slots, focus, patterns) as stream:
        scoring = Scoring(
            responses, key, queries, library, report, matching, slots, focus, by_slot, errors, min_confidence
        )
        stream.writelines(f"{harmless(line)}\n" for line in scoring.lines())
