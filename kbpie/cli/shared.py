"""Options that come as a group, declared once for all the commands that take them."""

import inspect
from collections.abc import Callable
from copy import copy
from dataclasses import dataclass
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, get_args

from kbpie.cli import options
from kbpie.cli.console import Reporter, progress
from kbpie.errors import Report

if TYPE_CHECKING:
    from kbpie.corpus import Corpus, Fields
    from kbpie.pipeline.engine import Engine
    from kbpie.pipeline.extractor import Extractor
    from kbpie.pipeline.runner import Runner

Command = Callable[..., None]


@dataclass(frozen=True, kw_only=True)
class Rows:
    """Which fields of a table or a JSON file to read."""

    text_field: options.TextFields = None
    id_field: options.IdField = None
    date_field: options.DateField = None

    @property
    def fields(self) -> "Fields":
        from kbpie.corpus import Fields

        return Fields(tuple(self.text_field or ()), self.id_field, self.date_field)


@dataclass(frozen=True, kw_only=True)
class Reading(Rows):
    """How to read documents. A command's parameter `how` of this type stands for all these options."""

    patterns: options.Patterns = None
    date: options.Date = None
    max_documents: options.MaxDocuments = None
    model: options.Model = None
    jobs: options.Jobs = None
    scheduler: options.Scheduler = None
    no_cache: options.NoCache = False

    def runner(self, report: Report) -> "Runner[Engine]":
        from kbpie.pipeline.engine import Engine, Settings
        from kbpie.pipeline.runner import Runner

        engine = Engine(Settings(self.patterns, self.model, not self.no_cache))
        return Runner(engine, report, self.jobs, self.scheduler, is_stored=engine.is_stored)

    def corpus(self, paths: list[Path], report: Report) -> "Corpus":
        from kbpie.corpus import as_day, open_corpus

        return open_corpus(
            paths, date=as_day(self.date), max_documents=self.max_documents, fields=self.fields, report=report
        )


@dataclass(frozen=True, kw_only=True)
class Extraction(Reading):
    min_confidence: options.MinConfidence = None

    def extractor(self, report: Report, **more: Any) -> "Extractor":
        from kbpie.pipeline.extractor import Extractor

        return Extractor(
            patterns=self.patterns,
            model=self.model,
            min_confidence=self.min_confidence,
            date=self.date,
            max_documents=self.max_documents,
            fields=self.fields,
            cache=not self.no_cache,
            jobs=self.jobs,
            scheduler=self.scheduler,
            report=report,
            progress=progress,
            **more,
        )


def with_shared_options(command: Command) -> Command:
    """The command as Typer needs it, with a parameter for each option.

    A shared option that can make no difference to a command is accepted there, unlisted, so that a script can
    pass the same ones to every command.
    """
    own = inspect.signature(command).parameters
    shared = inspect.signature(Extraction).parameters
    group = own["how"].annotation if "how" in own else None
    used = inspect.signature(group).parameters.keys() if group else ()
    added = [each if name in used else _unlisted(each) for name, each in shared.items() if name not in own]
    all_errors = inspect.Parameter(
        "all_errors", inspect.Parameter.KEYWORD_ONLY, default=False, annotation=options.AllErrors
    )

    @wraps(command)
    def expanded(**given: Any) -> None:
        Reporter.shows_all = given.pop("all_errors")
        taken = {parameter.name: given.pop(parameter.name) for parameter in added}
        command(**given, **({"how": group(**{name: taken[name] for name in used})} if group else {}))

    parameters = [*(parameter for name, parameter in own.items() if name != "how"), *added, all_errors]
    expanded.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    expanded.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return expanded


def _unlisted(parameter: inspect.Parameter) -> inspect.Parameter:
    kind, option = get_args(parameter.annotation)
    option = copy(option)
    option.hidden = True
    return parameter.replace(annotation=Annotated[kind, option])
