"""kbpie export"""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Option

from kbpie.cli.console import results
from kbpie.cli.options import Db


class Format(StrEnum):
    xlsx = "xlsx"
    graphml = "graphml"
    ftm = "ftm"
    ttl = "ttl"


def export(
    db: Db,
    output: Annotated[Path, Option("-o", "--output", metavar="FILE", help="The file to write.")],
    format: Annotated[
        Format | None, Option("--format", case_sensitive=False, help="[default: by the file's ending]")
    ] = None,
) -> None:
    """Write a knowledge base as a workbook, GraphML, FollowTheMoney or Turtle."""
    from kbpie.knowledge.database import Database, format_for

    database, chosen = Database(db), format_for(output, format)
    with results(output, *database.files) as stream:
        database.write(stream.buffer, chosen)
