"""Running the examples that stand beside each rule."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase

from kbpie.authoring.period_examples import check_period_examples
from kbpie.corpus import Record, parse_day, text_record
from kbpie.dates import check_examples as check_date_examples
from kbpie.errors import KbpieError, Problem, Where, did_you_mean, error
from kbpie.library import Library
from kbpie.library.rule_schema import Rule
from kbpie.names import check_alias_examples
from kbpie.pipeline.engine import Engine, Job
from kbpie.rules.calls import read_fact, show_call
from kbpie.rules.compiled import Give, Match
from kbpie.rules.compiler import is_outdated
from kbpie.rules.syntax import PatternError
from kbpie.slots.finding import Finding, value_of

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
    rules = [
        rule
        for rule in data.rules
        if rule.id in chosen and not any(is_outdated(library, rule.id, read_fact(c).slot) for c in rule.gives)
    ]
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
    for case, matches in zip(cases, matches_in(engine, cases), strict=True):
        own = (match for match in matches if match.rule.id == case.rule)
        problems += _compare(
            case, [as_call(one) for match in own for one in engine.facts.given_by(match, matches)]
        )
    return problems


def matches_in(engine: Engine, cases: Sequence[Case]) -> Iterator[list[Match]]:
    for text, _ in engine.read([Job(case.record) for case in cases]):
        yield [match for sentence in text.sentences for match in engine.matcher.matches(sentence)]


def read_example(library: Library, rule: Rule, index: int) -> Case:
    example = rule.examples[index]

    def where(*inside: str | int) -> Where:
        return library.where("rules", rule.id, "examples", index, *inside)

    try:
        date = parse_day(example.date) if example.date else None
    except KbpieError as fault:
        raise KbpieError(*(replace(problem, where=where("date")) for problem in fault.problems)) from None
    try:
        wanted = [read_fact(text) for text in example.gives if text.lower() != NOTHING]
    except PatternError as fault:
        raise error(str(fault), where("gives"), fault.advice) from None
    for call in wanted:
        if call.slot not in library.data.slots:
            raise error(f"no slot '{call.slot}'", where("gives"), did_you_mean(call.slot, library.data.slots))
    return Case(rule.id, text_record(example.text, date=date), wanted, where())


def _compare(case: Case, found: list[Give]) -> Iterator[Problem]:
    pooled = _pooled(found)
    missing = [call for call in case.wanted if not any(_satisfies(given, call) for given in found + pooled)]
    stated = [replace(call, roles={}) for call in case.wanted if call not in missing]
    unwanted = (given for given in pooled if replace(given, roles={}) not in stated)
    extra = list({show_call(given): given for given in unwanted}.values())
    for call in missing:
        alike = (given for given in extra if given.slot == call.slot or given.filler == call.filler)
        if near := next(alike, None):
            extra.remove(near)
        outcome = f"wrong: {show_call(near)} instead of" if near else "missing:"
        yield Problem(f"{case.rule}: {outcome} {show_call(call)}", case.where, case.record.raw)
    for given in extra:
        yield Problem(f"{case.rule}: extra: {show_call(given)}", case.where, case.record.raw)


def _pooled(calls: list[Give]) -> list[Give]:
    """For each fact, one call that has the roles of all its statements."""
    pooled: dict[str, Give] = {}
    for call in calls:
        roles = pooled.setdefault(show_call(bare := replace(call, roles={})), bare).roles
        for role, values in call.roles.items():
            roles[role] = tuple(dict.fromkeys(roles.get(role, ()) + values))
    return list(pooled.values())


def _satisfies(given: Give, wanted: Give) -> bool:
    """An example need not repeat roles such as `at=`. A role that it does name must have all its values."""
    same = replace(given, roles={}) == replace(wanted, roles={})
    return same and all({*values} == {*given.roles.get(role, ())} for role, values in wanted.roles.items())


def as_call(finding: Finding) -> Give:
    roles = {role: tuple(value_of(one.mention) for one in values) for role, values in finding.roles.items()}
    return Give(finding.slot, finding.entity_name, finding.filler_text, roles, {}, finding.status)
