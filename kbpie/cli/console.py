"""Results go to standard output or a file; progress and problems to standard error."""

import os
import re
import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import ClassVar, TextIO, TypeVar

from typer import Exit

from kbpie.errors import Problem, Where, counted, error
from kbpie.files import replacing

T = TypeVar("T")

_SHOWN_OF_A_KIND = 5
_PARTICULARS = re.compile(r"""(?<!\S)(?:'.*?'(?!\w)|".*?"|(?=\S*?(?:[\d/_]|[.:]\w))\S+)[ ,]*""")
"""What differs between problems of one kind: quotations, numbers, ids, paths and slots."""


@contextmanager
def results(
    output: Path | None, *inputs: Path | list[Path] | None, documents: Sequence[Path] = ()
) -> Iterator[TextIO]:
    """The stream for a command's results, which may not take the place of one of its inputs.

    In a folder of `documents`, a file that holds none is no input. That lets a rerun replace its results.
    """
    if output is None or str(output) == "-":
        with _until_closed(sys.stdout) as stream:
            yield stream
        return
    if output.exists() and not output.is_file():
        with output.open("w", encoding="utf-8", newline="") as device, _until_closed(device):
            yield device
        return
    target = output.resolve()
    if not target.parent.is_dir():
        raise error("there is no folder to write this in", Where(str(output)))
    others = [path for each in inputs if each for path in (each if isinstance(each, list) else [each])]
    for given in *others, *documents:
        if given.resolve() == target or (
            target.exists() and _holds(given, target, only_documents=given not in others)
        ):
            raise error(
                f"the output would overwrite an input ({given})", Where(str(output)), "Choose another file."
            )
    with replacing(target) as stream:
        yield stream


@contextmanager
def _until_closed(stream: TextIO) -> Iterator[TextIO]:
    """A reader that has seen enough, such as `head`, is no fault."""
    try:
        yield stream
        stream.flush()
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())  # takes what is left in the buffer
        raise Exit(0) from None


def _holds(given: Path, file: Path, *, only_documents: bool) -> bool:
    """Whether an input is this file or contains it, under any name."""
    from kbpie.corpus.index.layout import MARKER
    from kbpie.corpus.reading.formats import is_passed_over
    from kbpie.corpus.reading.sources import walk

    wanted = file.stat()
    may_pass_over = only_documents and given.is_dir() and not (given / MARKER).exists()
    for path in walk(given, lambda problem: None) if given.is_dir() else [given]:
        with suppress(OSError):
            if os.path.samestat(wanted, os.fstat(sys.stdin.fileno()) if str(path) == "-" else path.stat()):
                return not (may_pass_over and is_passed_over(path))
    return False


@contextmanager
def reporting() -> Iterator["Reporter"]:
    """Print problems as they come, and end with status 1 if any was more than a warning."""
    with closing(Reporter()) as reporter:
        yield reporter
    if reporter.errors:
        print(f"{counted(reporter.errors, 'error')}: see above", file=sys.stderr)
        raise Exit(1)


class Reporter:
    """Prints the first few problems of each kind, and on closing how many more there were."""

    shows_all: ClassVar[bool] = False

    def __init__(self) -> None:
        self.errors = 0
        self._counts: Counter[tuple[bool, str]] = Counter()
        self._first_hidden: dict[tuple[bool, str], Problem] = {}

    def __call__(self, problem: Problem) -> None:
        self.errors += not problem.is_warning
        kind = problem.is_warning, _PARTICULARS.sub("", problem.message)
        self._counts[kind] += 1
        if self.shows_all or self._counts[kind] <= _SHOWN_OF_A_KIND:
            print(problem, file=sys.stderr)
        else:
            self._first_hidden.setdefault(kind, problem)

    def close(self) -> None:
        for kind, problem in self._first_hidden.items():
            if others := self._counts[kind] - _SHOWN_OF_A_KIND - 1:
                more = f"And {others:,} more like this. --all-errors shows them."
                problem = replace(problem, advice=more)
            print(problem, file=sys.stderr)


def progress(items: Iterable[T], what: str, total: int | None = None) -> Iterator[T]:
    """Count the items on a terminal as they are consumed."""
    if not sys.stderr.isatty():
        yield from items
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress, SpinnerColumn, TimeElapsedColumn

    columns = SpinnerColumn(), MofNCompleteColumn(), what, TimeElapsedColumn()
    # Results bound for the same terminal must pass through Rich to stay above the counter.
    shared = sys.stdout.isatty()
    with Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=shared) as bar:
        yield from bar.track(items, total=total)
