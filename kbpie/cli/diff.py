"""kbpie diff"""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option, echo, style

from kbpie.cli import options
from kbpie.cli.console import results

_COLOURS = {"  + ": "green", "  - ": "red", "  ~ ": "yellow"}


def diff(
    old: Annotated[
        Path, Argument(metavar="OLD", help="Extract's JSONL, or the output of fill, temporal or link.")
    ],
    new: Annotated[Path, Argument(metavar="NEW", help="A later run of the same command.")],
    summary: Annotated[bool, Option("--summary", help="Only the counts.")] = False,
    ignore_confidence: Annotated[
        bool, Option("--ignore-confidence", help="A new confidence alone is no change.")
    ] = False,
    min_confidence: options.MinConfidence = None,
    patterns: options.Patterns = None,
    output: options.Output = None,
) -> None:
    """List the facts gained, lost and changed between two runs, by rule."""
    from kbpie.audit.differences import compare_files, listing, totals
    from kbpie.library import load_library

    differences = compare_files(
        old, new, load_library(patterns), confidences=not ignore_confidence, min_confidence=min_confidence
    )
    with results(output, old, new, patterns) as stream:
        for line in () if summary else listing(differences):
            echo(style(line, fg=_COLOURS.get(line[:4])), stream)
        stream.writelines(f"{line}\n" for line in totals(differences))
