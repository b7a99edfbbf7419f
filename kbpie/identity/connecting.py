"""Things that links connect, unless a user has set them apart."""

from collections.abc import Hashable, Iterable, Mapping, Set
from typing import TypeVar

T = TypeVar("T", bound=Hashable)


def connected(
    things: Iterable[T], links: Iterable[tuple[T, T]], sides: Mapping[T, Set[int]] | None = None
) -> list[list[T]]:
    """Links are followed in order. One that would bring a side n and a side -n together is passed over."""
    sets = {thing: ([thing], set((sides or {}).get(thing, ()))) for thing in things}
    for one, other in links:
        small, large = sorted((sets[one], sets[other]), key=lambda own: len(own[0]))
        if small is not large and not any(-side in large[1] for side in small[1]):
            large[0].extend(small[0])
            large[1].update(small[1])
            sets.update(dict.fromkeys(small[0], large))
    return [members for thing, (members, _) in sets.items() if members[0] == thing]
