"""Running the examples that stand beside each rule."""

from collections.abc import Iterator, Sequence

from kbpie.corpus import parse_day, text_record
from kbpie.errors import Problem, Where
from kbpie.library.rule_schema import Example, Rule
from kbpie.pipeline.engine import Engine, Job
from kbpie.rules.compiled import Give
from kbpie.rules.compiler import read_call
from kbpie.rules.syntax import PatternError
from kbpie.slots.finding import Finding, fullest

NOTHING = "nothing"


def check_rule_examples(engine: Engine, rules: Sequence[Rule]) -> list[Problem]:
    """Each outcome that is missing, extra or wrong. Only the rule's own, direct facts count."""
    cases = [(rule, index, example) for rule in rules for index, example in enumerate(rule.examples)]
    records = [
        text_record(example.text, date=parse_day(example.date) if example.date else None)
        for *_, example in cases
    ]
    problems: list[Problem] = []
    for (rule, index, example), (text, _) in zip(
        cases, engine.read([Job(record) for record in records]), strict=True
    ):
        matches = [
            m for s in text.sentences if s.nodes for m in engine.matcher.matches(s) if m.rule.id == rule.id
        ]
        found = [_as_call(finding) for match in matches for finding in engine.facts.deriver.direct(match)]
        problems += _compare(rule, example, found, engine.library.where("rules", rule.id, "examples", index))
    return problems


def _compare(rule: Rule, example: Example, found: list[Give], where: Where) -> Iterator[Problem]:
    try:
        wanted = [read_call(text) for text in example.gives if text != NOTHING]
    except PatternError as fault:
        yield Problem(str(fault), where, fault.advice)
        return
    missing = [call for call in wanted if not any(_satisfies(given, call) for given in found)]
    extra = list(
        {
            _show(given): given for given in found if not any(_satisfies(given, call) for call in wanted)
        }.values()
    )
    for call in missing:
        near = next(
            (given for given in extra if given.slot == call.slot or given.filler == call.filler), None
        )
        if near:
            extra.remove(near)
        outcome = f"wrong: {_show(near)} instead of {_show(call)}" if near else f"missing: {_show(call)}"
        yield Problem(f"{rule.id}: {outcome}", where, example.text)
    for given in extra:
        yield Problem(f"{rule.id}: extra: {_show(given)}", where, example.text)


def _satisfies(given: Give, wanted: Give) -> bool:
    """An example need not repeat arguments such as `at=`."""
    same = (given.slot, given.entity, given.filler) == (wanted.slot, wanted.entity, wanted.filler)
    return same and wanted.roles.items() <= given.roles.items()


def _as_call(finding: Finding) -> Give:
    roles = {
        role: (mention.timex.tac or mention.timex.value)
        if (mention := capture.mention).timex
        else fullest(mention).text
        for role, capture in finding.roles.items()
    }
    return Give(finding.slot, finding.entity_name, finding.filler_text, roles)


def _show(call: Give) -> str:
    arguments = [call.entity, call.filler, *(f"{role}={value}" for role, value in call.roles.items())]
    return f"{call.slot}({', '.join(arguments)})"
