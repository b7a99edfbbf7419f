"""Every fault of a library at once."""

from collections.abc import Iterator

from kbpie.authoring.examples import read_example
from kbpie.dates import DateFinder
from kbpie.errors import KbpieError, Problem, Where
from kbpie.library import Library, read_library
from kbpie.pipeline.engine import ROLES, Engine, Settings
from kbpie.rules.compiler import Compiler


def lint(settings: Settings) -> tuple[Library, list[Problem]]:
    """A faulty entry is left out and the rest are still checked. Problems come in the order of the files."""
    library, problems = read_library(settings.patterns)
    for check in _check_rules, _check_dates, _check_examples:
        try:
            problems += check(settings, library)
        except KbpieError as fault:
            problems += fault.problems
    return library, sorted(dict.fromkeys(problems), key=lambda problem: problem.where or Where(""))


def _check_rules(settings: Settings, library: Library) -> list[Problem]:
    compiler = Compiler(Engine(settings, library).parser, ROLES)
    compiler.compile(library.data.rules)
    return compiler.problems


def _check_dates(_: Settings, library: Library) -> list[Problem]:
    DateFinder(library)
    return []


def _check_examples(_: Settings, library: Library) -> Iterator[Problem]:
    for rule in library.data.rules:
        if not rule.examples:
            advice = "Add 'examples:' with a 'text:' and what it 'gives:', for 'kbpie patterns test'."
            where = library.where("rules", rule.id)
            yield Problem(f"the rule '{rule.id}' has no example", where, advice, is_warning=True)
        for index in range(len(rule.examples)):
            try:
                read_example(library, rule, index)
            except KbpieError as fault:
                yield from fault.problems
