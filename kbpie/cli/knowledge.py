"""kbpie populate, show, path and correct"""

from dataclasses import asdict
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option
from typer.core import TyperCommand

from kbpie.cli import options
from kbpie.cli.console import reporting, results
from kbpie.cli.shared import Extraction
from kbpie.cli.writing import write_lines, write_records
from kbpie.errors import error

_PAIRED = "--replace", "--same", "--different"
_NAME = "A name, an entity's id, or NAME@DOCID."


class Format(StrEnum):
    table = "table"
    jsonl = "jsonl"


ViewFormat = Annotated[Format | None, options.FORMAT]


def populate(
    db: options.Db,
    paths: options.SomePaths = None,
    kb: options.Kb = None,
    remove: Annotated[
        list[str] | None,
        Option("--remove", metavar="DOCUMENT", help="Remove a document, by id or path. May be repeated."),
    ] = None,
    prune: Annotated[bool, Option("--prune", help="Remove documents that have gone from the paths.")] = False,
    output: options.Output = None,
    *,
    how: Extraction,
) -> None:
    """Create or update a knowledge base, and say what is new and what conflicts."""
    from kbpie.cli.knowledge_views import write_update
    from kbpie.knowledge.database import Database

    if remove and paths:
        raise error("--remove cannot be combined with documents to read", advice="Run the two in turn.")
    if not (paths or remove or db.exists()):
        raise error("no documents are given", advice="Name the files or folders to read.")
    database = Database(db)
    with reporting() as report, results(output, db, kb, how.patterns, documents=paths or ()) as stream:
        if remove:
            update = database.remove(remove)
        else:
            update = database.populate(paths or [], prune=prune, extractor=how.extractor(report, kb=kb))
        write_update(stream, database, update)


def show(
    name: Annotated[str, Argument(metavar="NAME", help=_NAME)],
    db: options.Db,
    format: ViewFormat = None,
    brief: Annotated[bool, Option("--brief", help="Leave out the sources' sentences.")] = False,
    output: options.Output = None,
) -> None:
    """Show all that is known of a person or an organisation, with its sources and a timeline."""
    from kbpie.cli import knowledge_views as views
    from kbpie.knowledge.database import Database
    from kbpie.knowledge.finding import AmbiguousName

    database, format = Database(db), format or options.format_of(output, Format)
    with results(output, db) as stream:
        try:
            profile = database.show(name)
        except AmbiguousName as ambiguous:
            sketches = database.sketches(ambiguous.candidates)
            if format == Format.table:
                views.write_candidates(stream, name, sketches)
            else:
                write_records(
                    stream, ({"kind": "candidate", **asdict(e), "about": about} for e, about in sketches)
                )
            return
        if format == Format.table:
            views.write_profile(stream, profile, database.doubts(profile.entity.id), brief=brief)
        else:
            write_records(stream, profile.to_dicts())


def path(
    one: Annotated[str, Argument(metavar="NAME", help=_NAME)],
    other: Annotated[str, Argument(metavar="NAME")],
    db: options.Db,
    count: Annotated[int, Option("--count", min=1, metavar="N", help="The most routes to show.")] = 3,
    steps: Annotated[int, Option("--steps", min=1, metavar="N", help="The longest route to seek.")] = 6,
    format: ViewFormat = None,
    output: options.Output = None,
) -> None:
    """Show how two entities are connected, with the sentences that say so."""
    from kbpie.cli import knowledge_views as views
    from kbpie.knowledge.database import Database

    format = format or options.format_of(output, Format)
    with results(output, db) as stream:
        routes = Database(db).path(one, other, count=count, steps=steps)
        if format == Format.jsonl:
            write_records(stream, (route.to_dict() for route in routes))
        elif routes:
            views.write_routes(stream, routes)
        else:
            stream.write(f"No connection within {steps} steps.\n")


class TakingPairs(TyperCommand):
    """Typer has no option that takes two values and may be repeated, so the second gets its own."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        repeated = []
        for index, word in enumerate(args):
            if index > 1 and args[index - 2] in _PAIRED and not word.startswith("--"):
                repeated.append(args[index - 2])
            repeated.append(word)
        return super().parse_args(ctx, repeated)


def _pairs(values: list[str] | None, option: str) -> list[tuple[str, str]]:
    if values and len(values) % 2:
        raise error(f"{option} takes two values", advice="Put quotes around a name of several words.")
    return list(zip(values[::2], values[1::2], strict=True)) if values else []


def correct(
    db: options.Db,
    verdicts: Annotated[
        Path | None,
        Argument(metavar="[VERDICTS.json]", help="The audit page's verdicts, or exported corrections."),
    ] = None,
    reject: Annotated[list[str] | None, Option("--reject", metavar="FACT_ID", help="It is wrong.")] = None,
    accept: Annotated[list[str] | None, Option("--accept", metavar="FACT_ID", help="It is right.")] = None,
    replace: Annotated[
        list[str] | None, Option("--replace", metavar="FACT_ID FILLER", help="Its filler should be this.")
    ] = None,
    same: Annotated[
        list[str] | None, Option("--same", metavar="NAME NAME", help="They are one entity.")
    ] = None,
    different: Annotated[
        list[str] | None, Option("--different", metavar="NAME NAME", help="They are two entities.")
    ] = None,
    undo: Annotated[
        list[int] | None, Option("--undo", metavar="NUMBER", help="Take a correction back.")
    ] = None,
    listing: Annotated[bool, Option("--list", help="List the corrections, with their numbers.")] = False,
    export: Annotated[
        Path | None, Option("--export", metavar="FILE", help="Write all corrections here.")
    ] = None,
    output: options.Output = None,
) -> None:
    """Correct facts and entities, for good. Options may be repeated. A NAME may be an id or NAME@DOCID."""
    from kbpie.cli.knowledge_views import write_update
    from kbpie.knowledge.corrections import exported
    from kbpie.knowledge.database import Database

    database = Database(db)
    given = {
        "reject": reject,
        "accept": accept,
        "replace": _pairs(replace, "--replace"),
        "same": _pairs(same, "--same"),
        "different": _pairs(different, "--different"),
        "undo": undo,
    }
    asked: dict[str, Any] = {name: values for name, values in given.items() if values}
    with reporting() as report, results(output, db, verdicts) as stream:
        if verdicts or asked:
            write_update(stream, database, database.correct(verdicts, report=report, **asked))
        if listing or not (verdicts or asked or export):
            lines = [f"{number}  {each}" for number, each in database.corrections().items()]
            write_lines(stream, lines or ["No corrections."])
        if export:
            with results(export, db, verdicts) as file:
                file.write(exported(database.corrections().values()))
