"""`kbpie extract`."""

from enum import StrEnum
from functools import partial
from typing import Annotated

from typer import Option

from kbpie.cli import options
from kbpie.cli.console import progress, reporting, results


class Format(StrEnum):
    table = "table"
    jsonl = "jsonl"
    csv = "csv"


def extract(
    paths: options.Paths,
    entity: Annotated[
        str | None, Option("--entity", metavar="NAME", help="Gather this entity's facts across documents.")
    ] = None,
    slot: Annotated[
        list[str] | None, Option("--slot", metavar="SLOT", help="Only this slot. May be repeated.")
    ] = None,
    format: Annotated[Format, Option("--format", case_sensitive=False)] = Format.table,
    output: options.Output = None,
    patterns: options.Patterns = None,
    min_confidence: options.MinConfidence = None,
    date: options.Date = None,
    model: options.Model = None,
    no_cache: options.NoCache = False,
) -> None:
    """Find the facts in documents."""
    from kbpie.cli import fact_formats
    from kbpie.pipeline.extractor import Extractor

    write = {
        Format.table: fact_formats.write_table,
        Format.jsonl: fact_formats.write_jsonl,
        Format.csv: fact_formats.write_csv,
    }[format]
    with reporting() as report, results(output, *paths, patterns) as stream:
        extractor = Extractor(
            patterns=patterns,
            model=model,
            min_confidence=min_confidence,
            date=date,
            cache=not no_cache,
            report=report,
            watch=partial(progress, what="documents"),
        )
        write(stream, extractor.extract_files(paths, entity=entity, slots=slot or ()))
