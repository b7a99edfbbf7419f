"""The faults of a rule whose parts each make sense. Each check raises the first that it finds."""

from collections.abc import Sequence

from kbpie.annotate.english import English
from kbpie.errors import did_you_mean
from kbpie.library import Library
from kbpie.library.rule_schema import Rule, Status
from kbpie.rules.compiled import EARLIER, UNCAPTURED, CompiledRule, Give
from kbpie.rules.pattern import Pattern
from kbpie.rules.syntax import PatternError, untyped

_ANY_KIND = frozenset(("NOUN", "WORD", "PHRASE"))


def check_patterns(source: Rule, rule: CompiledRule, given: Sequence[str], library: Library) -> None:
    """`given` captures are bound beforehand, and so need no type."""
    if not (source.like or source.words or source.graph):
        raise PatternError(f"the rule '{rule.id}' has no pattern", "Add 'like:', 'words:' or 'graph:'.")
    for pattern in rule.patterns:
        for name, element in pattern.captures.items():
            if not element.types and name not in given:
                raise untyped(name)
            if element.types and not any(map(library.can_find, element.types)):
                raise PatternError(
                    f"nothing can find a {element.types[0]}, so '{element.text}' never matches",
                    "Give the type a 'gazetteer:', 'words:', 'regex:' or 'labels:'.",
                )
        if not pattern.required:
            raise PatternError(f"every part of '{pattern.source}' is optional")
    known = {*given, *rule.condition_captures, *(name for one in rule.patterns for name in one.captures)}
    for condition in rule.when + rule.unless if rule.patterns else ():
        captures = [
            one for check in condition for pattern in check.patterns for one in pattern.captures.values()
        ]
        typed = known | {one.capture for one in captures if one.types}
        if name := next((one.capture for one in captures if one.capture not in typed), ""):
            raise untyped(name)


def check_status(status: Status, kept: frozenset[Status]) -> None:
    if status not in kept:
        raise PatternError(
            f"the phrase does not match itself: what it says is {status}, and the slot keeps no such facts",
            f"Write the plain statement, and add {status} to the slot's 'statuses:' if you want these too.",
        )


def check_give(rule: CompiledRule, give: Give, english: English) -> None:
    """Some pattern must bind each argument, with a type that suits the slot."""
    slot, roles = english.library.data.slots[give.slot], english.library.roles(give.slot)
    if bool(give.filler) != bool(slot.filler) and (give.entity, give.filler) != (EARLIER, EARLIER):
        call = f"{give.slot}(entity{', filler' if slot.filler else ''})"
        raise PatternError(f"{give.slot} takes {'a' if slot.filler else 'no'} filler", f"Write {call}.")
    if role := next((role for role in give.roles | give.constants if role not in roles), ""):
        advice = did_you_mean(role, roles) or f"Declare it in the slot, as 'roles: {{{role}: TYPE}}'."
        raise PatternError(f"{give.slot} has no role '{role}'", advice)
    for role, value in ((role, value) for role, values in give.constants.items() for value in values):
        if (allowed := roles[role].values) and value not in allowed:
            advice = did_you_mean(value, allowed) or f"It may be {', '.join(allowed)}."
            raise PatternError(f"the role '{role}' cannot be '{value}'", advice)
    if give.status and give.status not in slot.statuses:
        raise PatternError(f"{give.slot} keeps no {give.status} facts", "Add that to its 'statuses:'.")
    arguments = [(give.entity, slot.entity), (give.filler, slot.filler)]
    for name, allowed in arguments + [
        (name, roles[role].type) for role in give.roles for name in give.roles[role]
    ]:
        if name not in ("", EARLIER):
            _check_argument(rule, give, name, allowed, english)


def _check_argument(rule: CompiledRule, give: Give, name: str, allowed: list[str], english: English) -> None:
    elements = [element for pattern in rule.patterns for element in pattern.captures.values()]
    elements += rule.condition_captures.values()
    types = {type for element in elements if element.capture == name for type in element.types}
    if not types and name not in UNCAPTURED and rule.patterns:
        advice = did_you_mean(name.strip("<>$"), {element.capture for element in elements})
        advice = advice or f'Add <{name}:TYPE> to one, or write "{name}" for a constant role.'
        raise PatternError(f"no pattern captures '{name}'", advice)
    slots = english.library.data.slots
    # One capture may go to two slots, each of which takes its own types of it.
    elsewhere = [
        type
        for other in rule.gives
        if other.entity == name == give.entity
        for type in slots[other.slot].entity
    ]
    for type in sorted(types):
        if not suits(type, allowed + elsewhere, english):
            advice = f"It takes {' or '.join(allowed)} there. Are the arguments the wrong way round?"
            raise PatternError(f"{give.slot} cannot take the {type} '{name}'", advice)


def check_can_give(rule: CompiledRule, pattern: Pattern) -> None:
    bound = {*pattern.captures, *rule.condition_captures, *UNCAPTURED, EARLIER, ""}
    if not any({give.entity, give.filler} <= bound for give in rule.gives):
        lacking = next(name for name in (rule.gives[0].entity, rule.gives[0].filler) if name not in bound)
        raise PatternError(
            f"'{pattern.source}' does not capture '{lacking}', so it can give nothing",
            f"Add <{lacking}:TYPE>. Inside [...] YAML splits at commas: quote a pattern that holds one.",
        )


def suits(type: str, allowed: list[str], english: English) -> bool:
    """True if a capture of this type may be one of those allowed."""
    return (
        not allowed
        or (type == "NATIONALITY" and "PLACE" in allowed)  # it stands for its country
        or not _ANY_KIND.isdisjoint((type, *allowed))
        or any(type in english.kinds(other) or other in english.kinds(type) for other in allowed)
    )
