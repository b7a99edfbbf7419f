"""Running the examples that stand beside each period rule."""

from collections.abc import Iterator, Mapping, Sequence

from kbpie.corpus import parse_day, text_record
from kbpie.dates.examples import EXAMPLE_DATE
from kbpie.errors import Problem
from kbpie.library.rule_schema import Example
from kbpie.library.temporal_schema import PeriodRule
from kbpie.pipeline.engine import Engine, Job
from kbpie.rules.calls import read_fact
from kbpie.rules.compiled import Give
from kbpie.rules.syntax import PatternError
from kbpie.temporal.inquiry import Asked, Inquiry
from kbpie.temporal.parties import Party
from kbpie.temporal.rules import NOW, SECTION, Reading


def check_period_examples(engine: Engine, rules: Sequence[PeriodRule]) -> list[Problem]:
    """An example names a relation, as a query does, with all the dates that its rule gives it."""
    problems = []
    for rule in rules:
        for index, example in enumerate(rule.examples):
            where = engine.library.where(SECTION, rule.id, "examples", index)
            try:
                for wanted in map(read_fact, example.gives):
                    if (
                        found := {role: (day,) for role, day in _dates(engine, rule, example, wanted)}
                    ) != wanted.roles:
                        outcome = f"wrong: {_show(found)} instead of {_show(wanted.roles)}"
                        problems.append(Problem(f"{rule.id}: {outcome}", where, example.text))
            except PatternError as fault:
                problems.append(Problem(str(fault), where, fault.advice))
    return problems


def _dates(engine: Engine, rule: PeriodRule, example: Example, wanted: Give) -> Iterator[tuple[str, str]]:
    for readings in readings_of(engine, rule, example, wanted):
        for relation, mention in readings[0].times.items():
            yield relation, mention.timex.filler if mention and mention.timex else NOW


def readings_of(engine: Engine, rule: PeriodRule, example: Example, wanted: Give) -> Iterator[list[Reading]]:
    """The rule's matches in each statement of the example that it fits, the nearest first."""
    if wanted.slot not in engine.library.data.slots:
        raise PatternError(f"no slot '{wanted.slot}'")
    asked = Asked(rule.id, wanted.slot, _party(wanted.entity, example), _party(wanted.filler, example))
    record = text_record(example.text, date=parse_day(example.date) if example.date else EXAMPLE_DATE)
    ((text, findings),) = engine.read([Job(record, asked=(asked,))])
    inquiry = Inquiry(engine.dater, engine.facts.settler, text, findings, asked)
    for statement, setting, _ in inquiry.statements():
        rules = engine.dater.rules
        readings = rules.readings(statement, setting.outlook, rules.patterns_for(statement, setting))
        if own := [reading for reading in readings if reading.rule.id == rule.id]:
            yield sorted(own, key=lambda one: one.distance(statement))


def _party(name: str, example: Example) -> Party:
    if (start := example.text.find(name)) < 0:
        raise PatternError(f"'{name}' is not in the example's text")
    return Party((name,), None, ((start, start + len(name) - 1),))


def _show(dates: Mapping[str, tuple[str, ...]]) -> str:
    return ", ".join(f"{relation}={value[0]}" for relation, value in dates.items()) or "no date"
