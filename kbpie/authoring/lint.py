"""Every fault of a library at once."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from kbpie.authoring.examples import matches_in, read_example
from kbpie.dates import DateFinder
from kbpie.errors import KbpieError, Problem, Where
from kbpie.library import Library, read_library
from kbpie.names import check_alias_lists
from kbpie.pipeline.engine import Engine, Settings
from kbpie.rules.compiled import CompiledRule, Give
from kbpie.rules.compiler import Compiler
from kbpie.rules.subgraph import GraphPattern
from kbpie.temporal.rules import PeriodRules


def lint(settings: Settings) -> tuple[Library, list[Problem]]:
    """A faulty entry is left out and the rest are still checked. Problems come in the order of the files."""
    library, problems = read_library(settings.patterns)
    problems += [*check_alias_lists(library), *_without_examples(library), *_run_together(library)]
    with _collecting(problems):
        problems += _check_rules(engine := Engine(settings, library))
    with _collecting(problems):
        DateFinder(library)
    for rule in library.data.rules:
        for index in range(len(rule.examples)):
            with _collecting(problems):
                read_example(library, rule, index)
    for name, layers in library.gazetteer_files.items():
        if library.folder and layers[-1].is_relative_to(library.folder):
            with _collecting(problems):
                if not library.gazetteer(name):
                    problems.append(Problem("this list is empty", Where(str(layers[-1])), is_warning=True))
    if all(problem.is_warning for problem in problems):
        with _collecting(problems):
            problems += _unexercised(engine)
    return library, sorted(dict.fromkeys(problems), key=lambda problem: problem.where or Where(""))


@contextmanager
def _collecting(problems: list[Problem]) -> Iterator[None]:
    try:
        yield
    except KbpieError as fault:
        problems += fault.problems


def _without_examples(library: Library) -> Iterator[Problem]:
    advice = "Add 'examples:', each with a 'text:' and what it 'gives:'."
    for section in "rules", "period_rules":
        for rule in getattr(library.data, section):
            if not rule.examples:
                where = library.where(section, rule.id)
                yield Problem(f"the rule '{rule.id}' has no example", where, advice, is_warning=True)


def _run_together(library: Library) -> Iterator[Problem]:
    """Lexicons that were meant to be lists."""
    for name, entries in library.data.lexicons.items():
        if len(entries) == 1 and re.search(r"\w(, ?|\|)[a-z]", entries[0]):
            message, advice = f"'{entries[0]}' is one entry", "Write several as [a, b]."
            yield Problem(message, library.where("lexicons", name), advice, is_warning=True)


def _unexercised(engine: Engine) -> Iterator[Problem]:
    """The patterns that match in none of their rule's examples. With a folder, only those written there."""
    library = engine.library
    patterns = [
        (rule, source, library.where("rules", rule.id, kind, index))
        for rule in library.data.rules
        for kind in ("like", "words", "graph")
        for index, source in enumerate(getattr(rule, kind))
        if rule.examples
    ]
    if library.folder:
        patterns = [pattern for pattern in patterns if Path(pattern[2].file).is_relative_to(library.folder)]
    rules = {rule.id: rule for rule, _, _ in patterns}.values()
    cases = [read_example(library, rule, index) for rule in rules for index in range(len(rule.examples))]
    exercised = {
        (case.rule, match.pattern.source)
        for case, matches in zip(cases, matches_in(engine, cases), strict=True)
        for match in matches
        if match.rule.id == case.rule and case.wanted
    }
    for rule, source, where in patterns:
        if (rule.id, source) not in exercised:
            advice = f"Add an example that it matches to '{rule.id}', or delete the pattern."
            yield Problem(f"no example exercises '{source}'", where, advice, is_warning=True)


def _check_rules(engine: Engine) -> Iterator[Problem]:
    compiler = Compiler(engine.parser)
    for rule in compiler.compile(engine.library.data.rules):
        yield from _two_way_patterns(rule, engine.library)
    yield from compiler.problems
    yield from PeriodRules(engine.parser, engine.library.data.period_rules).problems


def _two_way_patterns(rule: CompiledRule, library: Library) -> Iterator[Problem]:
    """In "Acme and Bolt merged" both names are subjects, so the rule would fire both ways round."""
    for give in () if rule.when or rule.unless else rule.gives:
        slot = library.data.slots[give.slot]
        for pattern in () if give.slot in slot.inverse or slot.aliases else rule.patterns:
            if isinstance(pattern, GraphPattern) and _is_symmetric(pattern, give):
                yield Problem(
                    f"'{pattern.source}' cannot tell '{give.entity}' from '{give.filler}'",
                    library.where("rules", rule.id),
                    f"It is read as {pattern}. Match it with 'words:', which keeps the order.",
                    is_warning=True,
                )


def _is_symmetric(pattern: GraphPattern, give: Give) -> bool:
    a, b = pattern.captures.get(give.entity), pattern.captures.get(give.filler)
    if not a or not b or (a.keys, a.holds, a.lacks) != (b.keys, b.holds, b.lacks):
        return False
    swap = {a: b, b: a}
    swapped = {
        link._replace(head=swap.get(link.head, link.head), child=swap.get(link.child, link.child))
        for link in pattern.links
    }
    return swapped == set(pattern.links)
