"""kbpie index"""

import sys
from pathlib import Path
from typing import Annotated

from typer import BadParameter, Option

from kbpie.cli.console import progress, reporting
from kbpie.cli.options import Date, SomePaths
from kbpie.cli.shared import Rows


def index(
    out: Annotated[Path, Option("--out", "-o", metavar="DIR", help="A new folder, or an index to add to.")],
    paths: SomePaths = None,
    prune: Annotated[bool, Option("--prune", help="Remove the documents whose files are gone.")] = False,
    date: Date = None,
    *,
    how: Rows,
) -> None:
    """Index documents, so that --corpus DIR finds names without reading every file."""
    from kbpie.corpus import as_day
    from kbpie.corpus.index.building import build_index

    if not paths and not (prune and out.is_dir()):
        raise BadParameter("give the documents to index", param_hint="PATH...")
    with reporting() as report:
        done = build_index(paths or [], out, report, progress, as_day(date), prune, how.fields)
        pruned = f"pruned {done.pruned:,}, " if prune else ""
        print(
            f"{out}: documents added {done.added:,}, {pruned}in all {done.total:,}; "
            f"files unchanged {done.unchanged_files:,}",
            file=sys.stderr,
        )
