"""kbpie screen"""

import csv
from dataclasses import asdict, fields
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from kbpie.cli import options
from kbpie.cli.console import progress, reporting, results
from kbpie.cli.extract import Format
from kbpie.cli.writing import cell, write_records


def screen(
    listed: Annotated[
        Path,
        Argument(metavar="LIST", help="Names as text, CSV or JSONL, OFAC's CSV, FollowTheMoney or Wikidata."),
    ],
    db: options.Db,
    min_score: Annotated[float, Option("--min-score", min=0, max=1, help="Leave out weaker hits.")] = 0.6,
    format: Annotated[Format | None, options.FORMAT] = None,
    output: options.Output = None,
) -> None:
    """Find the people and organisations of a list among all that the documents name."""
    from kbpie.cli.knowledge_views import write_hits
    from kbpie.knowledge.database import Database
    from kbpie.knowledge.records import Hit

    format = format or options.format_of(output, Format)
    with reporting() as report, results(output, listed, db) as stream:
        hits = Database(db).screen(listed, min_score=min_score, report=report, progress=progress)
        if format == Format.table:
            write_hits(stream, hits)
        elif format == Format.jsonl:
            write_records(stream, map(asdict, hits))
        else:
            writer = csv.writer(stream, lineterminator="\n")
            writer.writerow(field.name for field in fields(Hit))
            for hit in hits:
                values = asdict(hit).values()
                writer.writerow(cell("; ".join(each) if isinstance(each, tuple) else each) for each in values)
