"""The options that several commands share."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated, TypeVar

from typer import Argument, Option

from kbpie.errors import Where, error

Paths = Annotated[list[Path], Argument(metavar="PATH...", help="Files, folders, or - for standard input.")]
SomePaths = Annotated[
    list[Path] | None, Argument(metavar="PATH...", help="Files, folders, or - for standard input.")
]
Corpus = Annotated[
    list[Path], Option("--corpus", metavar="PATH", help="Documents or an index. May be repeated.")
]
Kb = Annotated[Path | None, Option("--kb", metavar="PATH", help="KB files or a built KB.")]
Db = Annotated[Path, Option("--db", metavar="FILE", help="The knowledge base: an SQLite file.")]
Output = Annotated[Path | None, Option("-o", "--output", metavar="FILE", help="Write the results here.")]
Patterns = Annotated[
    list[Path] | None,
    Option("--patterns", metavar="DIR", help="Your rules, laid over the built-in ones. May be repeated."),
]
MinConfidence = Annotated[
    float | None, Option("--min-confidence", min=0, max=1, help="Leave out less certain facts.")
]
Slots = Annotated[list[str] | None, Option("--slot", metavar="SLOT", help="Only this slot. May be repeated.")]
Date = Annotated[str | None, Option("--date", metavar="DATE", help="The date of documents that have none.")]
TextFields = Annotated[
    list[str] | None,
    Option("--text-field", metavar="NAME", help="The column or JSON field with the text. May be repeated."),
]
IdField = Annotated[str | None, Option("--id-field", metavar="NAME", help="The column or field with the id.")]
DateField = Annotated[
    str | None, Option("--date-field", metavar="NAME", help="The column or field with the date.")
]
Model = Annotated[
    str | None, Option("--model", metavar="NAME", help="An English spaCy pipeline, or its folder.")
]
Jobs = Annotated[
    int | None, Option("--jobs", "-j", min=1, metavar="N", help="Processes. [default: all cores]")
]
Scheduler = Annotated[
    str | None, Option("--scheduler", metavar="ADDRESS", help="Run on this dask.distributed cluster.")
]
NoCache = Annotated[bool, Option("--no-cache", help="Neither read nor keep what is stored to save time.")]
RunId = Annotated[str, Option("--run-id", metavar="ID", help="The run id of a TAC submission.")]
MaxDocuments = Annotated[
    int | None,
    Option("--max-documents", min=1, metavar="N", help="Read at most so many for each name. [default: all]"),
]
AllErrors = Annotated[
    bool, Option("--all-errors", help="Show every error and warning, however many are alike.")
]
FORMAT = Option("--format", case_sensitive=False, help="[default: by the ending of -o, or else table]")

F = TypeVar("F", bound=StrEnum)
_NO_TABLE = frozenset(("csv", "json", "jsonl", "tsv", "xlsx"))


def format_of(output: Path | None, formats: type[F]) -> F:
    """For a command that was given no --format."""
    ending = output.suffix[1:].lower() if output else ""
    if ending in _NO_TABLE and ending not in list(formats):
        advice = f"End its name otherwise, or give --format {'|'.join(formats)}."
        raise error(f"this command writes no .{ending} file", Where(str(output)), advice)
    return formats(ending if ending in _NO_TABLE else "table")
