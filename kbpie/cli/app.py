"""The `kbpie` command. Command modules import the engine inside their functions, so `--help` is quick."""

import atexit
import gc
import io
import os
import signal
import sys
from contextlib import closing
from typing import Annotated

from typer import Exit, Option, Typer

from kbpie.cli.audit import audit
from kbpie.cli.cache import cache
from kbpie.cli.console import Reporter
from kbpie.cli.dates import dates
from kbpie.cli.diff import diff
from kbpie.cli.export import export
from kbpie.cli.extract import extract
from kbpie.cli.fill import fill
from kbpie.cli.index import index
from kbpie.cli.kb import kb
from kbpie.cli.knowledge import TakingPairs, correct, path, populate, show
from kbpie.cli.link import link
from kbpie.cli.patterns import patterns
from kbpie.cli.score import score
from kbpie.cli.screen import screen
from kbpie.cli.shared import with_shared_options
from kbpie.cli.temporal import temporal
from kbpie.cli.validate import validate
from kbpie.errors import KbpieError, Problem, Where

app = Typer(
    help="Extract facts about people and organisations, with the exact text that justifies each.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (
    *(extract, fill, temporal, link, dates, index, validate, score, audit, diff, cache),
    *(populate, show, path, screen, correct, export),
):
    app.command(cls=TakingPairs if command is correct else None)(with_shared_options(command))
app.add_typer(kb, name="kb")
app.add_typer(patterns, name="patterns")


def _show_version(is_asked: bool) -> None:
    if is_asked:
        from importlib.metadata import version

        print("kbpie", version("kbpie"))
        raise Exit


@app.callback()
def _before_any_command(
    version: Annotated[bool, Option("--version", callback=_show_version, help="Show the version.")] = False,
) -> None:
    pass


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", newline="\n")
    os.environ.setdefault("OMP_NUM_THREADS", "1")  # or NumPy starts a spinning thread for every core
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))  # unwinding removes drafts
    gc.set_threshold(10_000)  # rarely while starting up, but after each batch, whose garbage is still at hand
    atexit.register(gc.freeze)  # or Python searches the model and the library for garbage before it ends
    try:
        app()
    except KbpieError as fault:
        with closing(Reporter()) as report:
            for problem in fault.problems:
                report(problem)
        sys.exit(2)
    except OSError as fault:
        where = Where(str(fault.filename)) if fault.filename else None
        print(Problem(fault.strerror or str(fault), where), file=sys.stderr)
        sys.exit(2)
