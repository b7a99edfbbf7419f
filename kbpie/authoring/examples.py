"""Running the examples that stand beside each rule."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase

from kbpie.annotate.text import Mention
from kbpie.authoring.period_examples import check_period_examples
from kbpie.corpus import Record, parse_day, text_record
from kbpie.dates import check_examples as check_date_examples
from kbpie.errors import KbpieError, Problem, Where, did_you_mean, error
from kbpie.library import Library
from kbpie.library.rule_schema import Rule
from kbpie.names import check_alias_examples
from kbpie.pipeline.engine import Engine, Job
from kbpie.rules.compiled import Give
from kbpie.rules.compiler import read_call
from kbpie.rules.syntax import PatternError
from kbpie.slots.finding import Finding, fullest

NOTHING = "nothing"


@dataclass(frozen=True)
class Case:
    """An example, ready to run."""

    rule: str
    record: Record
    wanted: list[Give]
    where: Where


def check_examples(engine: Engine, ids: Sequence[str] = ()) -> tuple[int, list[Problem]]:
    """How many examples ran, and their faults: of every kind of rule, or of the rules `ids` only."""
    library, data = engine.library, engine.library.data
    known = [rule.id for rule in (*data.rules, *data.period_rules)]
    for id in ids:
        if not any(fnmatchcase(name, id) for name in known):
            raise error(f"no rule '{id}'", advice=did_you_mean(id, known))
    chosen = {name for name in known if not ids or any(fnmatchcase(name, id) for id in ids)}
    rules = [rule for rule in data.rules if rule.id in chosen]
    period_rules = [rule for rule in data.period_rules if rule.id in chosen]
    count = sum(len(rule.examples) for rule in (*rules, *period_rules))
    problems = check_rule_examples(engine, rules) + check_period_examples(engine, period_rules)
    if not ids:
        count += sum(len(r.examples) for r in data.dates) + sum(len(r.examples) for r in data.aliases)
        problems += check_date_examples(library) + check_alias_examples(library)
    return count, problems


def check_rule_examples(engine: Engine, rules: Sequence[Rule]) -> list[Problem]:
    """Each outcome that is missing, extra or wrong. Only the rule's own, direct facts count."""
    cases: list[Case] = []
    problems: list[Problem] = []
    for rule in rules:
        for index in range(len(rule.examples)):
            try:
                cases.append(read_example(engine.library, rule, index))
            except KbpieError as fault:
                problems += fault.problems
    for case, (text, _) in zip(cases, engine.read([Job(case.record) for case in cases]), strict=True):
        matches = [m for s in text.sentences for m in engine.matcher.matches(s) if m.rule.id == case.rule]
        found = [as_call(finding) for match in matches for finding in engine.facts.deriver.direct(match)]
        problems += _compare(case, found)
    return problems


def read_example(library: Library, rule: Rule, index: int) -> Case:
    example = rule.examples[index]

    def where(*inside: str | int) -> Where:
        return library.where("rules", rule.id, "examples", index, *inside)

    try:
        date = parse_day(example.date) if example.date else None
    except KbpieError as fault:
        raise KbpieError(*(replace(problem, where=where("date")) for problem in fault.problems)) from None
    try:
        wanted = [read_call(text) for text in example.gives if text.lower() != NOTHING]
    except PatternError as fault:
        raise error(str(fault), where("gives"), fault.advice) from None
    for call in wanted:
        if call.slot not in library.data.slots:
            raise error(f"no slot '{call.slot}'", where("gives"), did_you_mean(call.slot, library.data.slots))
    return Case(rule.id, text_record(example.text, date=date), wanted, where())


def _compare(case: Case, found: list[Give]) -> Iterator[Problem]:
    missing = [call for call in case.wanted if not any(_satisfies(given, call) for given in found)]
    unwanted = (given for given in found if not any(_satisfies(given, call) for call in case.wanted))
    extra = list({show_call(given): given for given in unwanted}.values())
    for call in missing:
        alike = (given for given in extra if given.slot == call.slot or given.filler == call.filler)
        if near := next(alike, None):
            extra.remove(near)
        outcome = f"wrong: {show_call(near)} instead of" if near else "missing:"
        yield Problem(f"{case.rule}: {outcome} {show_call(call)}", case.where, case.record.raw)
    for given in extra:
        yield Problem(f"{case.rule}: extra: {show_call(given)}", case.where, case.record.raw)


def _satisfies(given: Give, wanted: Give) -> bool:
    """An example need not repeat arguments such as `at=`."""
    same = (given.slot, given.entity, given.filler) == (wanted.slot, wanted.entity, wanted.filler)
    return same and wanted.roles.items() <= given.roles.items()


def value_of(mention: Mention) -> str:
    """The value of a date, the fullest name of an entity, or else the words."""
    return mention.timex.filler if mention.timex else fullest(mention).text


def as_call(finding: Finding) -> Give:
    roles = {role: value_of(capture.mention) for role, capture in finding.roles.items()}
    return Give(finding.slot, finding.entity_name, finding.filler_text, roles)


def show_call(call: Give) -> str:
    """As an example's `gives:` would write it."""

    def quoted(value: str) -> str:
        return f'"{value}"' if "," in value else value

    roles = (f"{role}={quoted(value)}" for role, value in call.roles.items())
    return f"{call.slot}({', '.join([quoted(call.entity), quoted(call.filler), *roles])})"
