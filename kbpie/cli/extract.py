"""`kbpie extract`."""

from enum import StrEnum
from typing import Annotated

from typer import Option

from kbpie.cli import options
from kbpie.cli.console import reporting, results
from kbpie.cli.shared import Extraction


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
    format: Annotated[Format, Option("--format", case_sensitive=False)] = Format.table,
    output: options.Output = None,
    *,
    how: Extraction,
) -> None:
    """Find the facts in documents."""
    from kbpie.cli import fact_formats

    write = {
        Format.table: fact_formats.write_table,
        Format.jsonl: fact_formats.write_jsonl,
        Format.csv: fact_formats.write_csv,
    }[format]
    with reporting() as report, results(output, kb, how.patterns, documents=paths) as stream:
        extractor = how.extractor(report, kb=kb)
        write(stream, extractor.extract_files(paths, entity=entity, slots=slot or ()))
