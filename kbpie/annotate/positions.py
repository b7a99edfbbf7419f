"""Which nodes of a sentence have which keys and edges, as bits: node 0 is the lowest."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from kbpie.annotate.text import Node


class Positions(dict[frozenset[str], int]):
    """`positions[keys]` has the nodes with any of these keys."""

    def __init__(self, nodes: Sequence["Node"]) -> None:
        self._by_key: dict[str, int] = {}
        by_key = self._by_key
        for node in nodes:
            bit = 1 << node.index
            for key in node.keys:
                by_key[key] = by_key.get(key, 0) | bit
            for edge in node.out:
                head, child = leaving(edge.label), entering(edge.label)
                by_key[head] = by_key.get(head, 0) | bit
                by_key[child] = by_key.get(child, 0) | 1 << edge.child.index
        self.present = frozenset(by_key)
        self.everywhere = (2 << len(nodes)) - 1
        """Every node, and the place after the last."""

    def __missing__(self, keys: frozenset[str]) -> int:
        bits = 0
        for key in keys & self.present:
            bits |= self._by_key[key]
        self[keys] = bits
        return bits


@cache
def leaving(label: str) -> str:
    """The key of a node that such an edge starts from."""
    return label + " >"


@cache
def entering(label: str) -> str:
    return "> " + label


def indices(bits: int) -> Iterator[int]:
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest
