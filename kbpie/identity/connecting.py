"""Things that links connect, unless a user has set them apart."""

from collections.abc import Hashable, Iterable, Mapping, Set
from dataclasses import dataclass
from typing import Generic, TypeVar

T = TypeVar("T", bound=Hashable)


@dataclass(eq=False, slots=True)
class Group(Generic[T]):
    members: list[T]
    sides: set[int]
    """One with a side n never joins one with the side -n."""


def join(groups: dict[T, Group[T]], one: T, other: T) -> None:
    """Gives two things one group, if their sides allow it."""
    small, large = sorted((groups[one], groups[other]), key=lambda group: len(group.members))
    if small is not large and not any(-side in large.sides for side in small.sides):
        large.members += small.members
        large.sides |= small.sides
        groups.update(dict.fromkeys(small.members, large))


def connected(
    things: Iterable[T], links: Iterable[tuple[T, T]], sides: Mapping[T, Set[int]] | None = None
) -> list[list[T]]:
    """Links are followed in order."""
    groups = {thing: Group([thing], set((sides or {}).get(thing, ()))) for thing in things}
    for link in links:
        join(groups, *link)
    return [group.members for thing, group in groups.items() if group.members[0] == thing]
