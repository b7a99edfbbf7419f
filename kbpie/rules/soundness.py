"""The faults of a rule whose parts each make sense. Each check raises the first that it finds."""

from collections.abc import Sequence

from kbpie.annotate.english import English
from kbpie.errors import did_you_mean
from kbpie.library.rule_schema import Rule
from kbpie.rules.compiled import NAMESAKE, TOPIC, CompiledRule, Give
from kbpie.rules.pattern import Pattern
from kbpie.rules.syntax import PatternError


def check_patterns(source: Rule, rule: CompiledRule, given: Sequence[str]) -> None:
    """`given` captures are bound beforehand, and so need no type."""
    if not (source.like or source.words or source.graph):
        raise PatternError(f"the rule '{rule.id}' has no pattern", "Add 'like:', 'words:' or 'graph:'.")
    for pattern in rule.patterns:
        for name, element in pattern.captures.items():
            if not element.types and name not in given:
                raise PatternError(f"the capture '{name}' needs a type", f"Write <{name}:PER>.")
        if not pattern.required:
            raise PatternError(f"every part of '{pattern.source}' is optional")


def check_give(rule: CompiledRule, give: Give, english: English) -> None:
    """Some pattern must bind each argument, with a type that suits the slot."""
    slot = english.library.data.slots[give.slot]
    elements = [element for pattern in rule.patterns for element in pattern.captures.values()]
    elements += rule.condition_captures.values()
    roles: list[tuple[str, list[str]]] = [(name, []) for name in give.roles.values()]
    for name, allowed in (give.entity, slot.entity), (give.filler, slot.filler), *roles:
        types = {type for element in elements if element.capture == name for type in element.types}
        if not types and name not in (TOPIC, NAMESAKE) and rule.patterns:
            known = {element.capture for element in elements}
            advice = did_you_mean(name, known) or f"Add <{name}:TYPE> to one."
            raise PatternError(f"no pattern captures '{name}'", advice)
        for type in sorted(types - {"NOUN", "WORD"}):
            if allowed and not any(_are_related(type, other, english) for other in allowed):
                advice = f"It takes {' or '.join(allowed)} there. Are the two arguments the wrong way round?"
                raise PatternError(f"{give.slot} cannot take the {type} '{name}'", advice)


def check_can_give(rule: CompiledRule, pattern: Pattern) -> None:
    bound = {*pattern.captures, *rule.condition_captures, TOPIC, NAMESAKE}
    if not any({give.entity, give.filler} <= bound for give in rule.gives):
        lacking = next(name for name in (rule.gives[0].entity, rule.gives[0].filler) if name not in bound)
        raise PatternError(
            f"'{pattern.source}' does not capture '{lacking}', so it can give nothing",
            f"Add <{lacking}:TYPE>. Inside [...] YAML splits at commas: quote a pattern that holds one.",
        )


def _are_related(one: str, other: str, english: English) -> bool:
    return one in english.kinds(other) or other in english.kinds(one)
