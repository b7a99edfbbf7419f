"""`kbpie extract`."""

import gc
from collections.abc import Iterator
from contextlib import AbstractContextManager
from enum import StrEnum
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TextIO

from typer import Option

from kbpie.cli import options
from kbpie.cli.console import reporting, results
from kbpie.cli.shared import Extraction
from kbpie.errors import error
from kbpie.files import STANDARD_INPUT

if TYPE_CHECKING:
    from kbpie.pipeline.extractor import Extractor
    from kbpie.slots.fact import Fact


class Format(StrEnum):
    table = "table"
    jsonl = "jsonl"
    csv = "csv"


def extract(
    paths: options.Paths,
    entity: Annotated[
        list[str] | None,
        Option(
            "--entity", metavar="NAME", help="Gather this entity's facts across documents. May be repeated."
        ),
    ] = None,
    slot: options.Slots = None,
    kb: options.Kb = None,
    format: Annotated[Format | None, options.FORMAT] = None,
    output: options.Output = None,
    watch: Annotated[
        bool, Option("--watch", help="On each save of a rule, list the facts gained and lost.")
    ] = False,
    key: Annotated[
        Path | None, Option("--key", metavar="FILE", help="With --watch: also score against this key.")
    ] = None,
    *,
    how: Extraction,
) -> None:
    """Find the facts in documents."""
    from kbpie.cli import fact_formats

    write = {
        Format.table: fact_formats.write_table,
        Format.jsonl: fact_formats.write_jsonl,
        Format.csv: fact_formats.write_csv,
    }[format or options.format_of(output, Format)]

    def find(extractor: "Extractor") -> Iterator["Fact"]:
        return extractor.extract_files(paths, entity=entity, slots=slot or ())

    def destination() -> AbstractContextManager[TextIO]:
        return results(output, kb, key, how.patterns, documents=paths)

    if key and not watch:
        raise error("--key needs --watch", advice="To score one run, use 'kbpie score'.")
    if not watch:
        with reporting() as report, destination() as stream:
            write(stream, find(how.extractor(report, kb=kb)))
        return
    from kbpie.authoring.edits import Watch
    from kbpie.authoring.watching import on_each_save

    if STANDARD_INPUT in paths:
        raise error("--watch cannot read standard input again", advice="Save the text in a file.")
    with reporting() as report:
        watched = Watch(partial(how.extractor, cache(report), kb=kb), find, key)  # each problem is told once

        def turn() -> None:
            is_first = watched.facts is None
            print(*watched.turn(), sep="\n", flush=True)
            if is_first:
                gc.freeze()  # or later turns search the model and the library for garbage
            if output:
                with destination() as stream:
                    write(stream, watched.facts or ())

        on_each_save(how.patterns or (), turn)
