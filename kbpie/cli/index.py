"""kbpie index"""

import sys
from pathlib import Path
from typing import Annotated

from typer import Option

from kbpie.cli.console import progress, reporting
from kbpie.cli.options import Date, Paths


def index(
    paths: Paths,
    out: Annotated[Path, Option("--out", "-o", metavar="DIR", help="A new folder, or an index to add to.")],
    date: Date = None,
) -> None:
    """Index documents, so that --corpus DIR finds names without reading every file."""
    from kbpie.corpus import as_day
    from kbpie.corpus.index.building import build_index

    with reporting() as report:
        done = build_index(paths, out, report, progress, as_day(date))
        print(
            f"{out}: documents added {done.added:,}, in all {done.total:,}; "
            f"files unchanged {done.unchanged_files:,}",
            file=sys.stderr,
        )
