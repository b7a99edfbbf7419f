"""One status and one set of roles for a fact that is told of several times."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TypeVar

from kbpie.library.rule_schema import Role, Slot, Status
from kbpie.slots.fact import Fact, RoleValue

V = TypeVar("V")

STAGES: tuple[Status, ...] = ("possible", "planned", "negated", "asserted")
"""Talks come before an agreement, and what is called off was once agreed. What has happened is final."""


def latest(statuses: Iterable[Status]) -> Status:
    return max(statuses, key=STAGES.index)


def merged_roles(
    declared: Mapping[str, Role], statements: Sequence[Mapping[str, Sequence[V]]], value: Callable[[V], str]
) -> dict[str, tuple[V, ...]]:
    """The surest statement comes first. A role has every value given, unless it is `single`."""
    merged = {}
    for name, role in declared.items():
        given = [filled[name] for filled in statements if filled.get(name)]
        if given and role.single:
            stages = {constant: stage - len(role.values) for stage, constant in enumerate(role.values)}
            given = [max(given, key=lambda values: stages.get(value(values[0]), 0))[:1]]
        distinct: dict[str, V] = {}
        for one in (one for values in given for one in values):
            distinct.setdefault(value(one).casefold(), one)
        if distinct:
            merged[name] = tuple(distinct.values())
    return merged


def merged(slot: Slot, facts: Iterable[Fact]) -> tuple[Status, dict[str, tuple[RoleValue, ...]]]:
    """Of one fact in several documents. Each value keeps the offsets that it has in its own."""
    surest_first = sorted(facts, key=lambda fact: -fact.confidence)
    roles = merged_roles(slot.roles, [fact.roles for fact in surest_first], lambda one: one.value)
    return latest(fact.status for fact in surest_first), roles


def progress(slot: Slot, fact: Fact) -> tuple[int, ...]:
    """Greater for the document that tells of a later stage: the verdict rather than the charge."""
    stages = (
        max(
            (
                role.values.index(one.value) + 1
                for one in fact.roles.get(name, ())
                if one.value in role.values
            ),
            default=0,
        )
        for name, role in slot.roles.items()
        if not role.type
    )
    return STAGES.index(fact.status), *stages
