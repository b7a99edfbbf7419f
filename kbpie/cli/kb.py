"""kbpie kb"""

import sys
from pathlib import Path
from typing import Annotated

from typer import Option, Typer

from kbpie.cli.console import progress, reporting
from kbpie.cli.options import Paths, Patterns
from kbpie.cli.shared import with_shared_options
from kbpie.errors import counted

kb = Typer(help="Prepare a knowledge base for linking.", no_args_is_help=True, rich_markup_mode=None)


@kb.command()
@with_shared_options
def build(
    paths: Paths,
    out: Annotated[
        Path, Option("--out", "-o", metavar="DIR", help="A new folder, or a built KB to replace.")
    ],
    patterns: Patterns = None,
) -> None:
    """Build a KB from TAC KB XML, or from a CSV or JSONL list with id, name, type, aliases, description."""
    from kbpie.library import load_library
    from kbpie.linking import build_kb

    with reporting() as report:
        entries = build_kb(paths, out, load_library(patterns), report=report, progress=progress)
        print(f"{out}: {counted(entries, 'entry', 'entries')}", file=sys.stderr)
