"""What `words:` and `graph:` patterns have in common."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from functools import cached_property
from types import MappingProxyType
from typing import NamedTuple

from kbpie.annotate.text import Edge, Node, Sentence
from kbpie.library.rule_schema import Status
from kbpie.rules.elements import Element, leaves

Bindings = Mapping[str, tuple[Node, ...]]


class Hit(NamedTuple):
    """One place where a pattern fits."""

    bindings: Bindings
    nodes: tuple[Node, ...]
    edges: tuple[Edge, ...] = ()
    status: Status = "asserted"
    homes: Mapping[str, Sentence] = MappingProxyType({})
    """For each capture that a condition took from another sentence: that sentence."""


class Pattern(ABC):
    def __init__(self, source: str, elements: list[Element]) -> None:
        self.source = source
        """As the rule writes it."""
        self.elements = elements
        self.required = [element for element in elements if element.is_required]
        self.captures = {element.capture: element for element in leaves(elements) if element.is_named}

    @property
    def needs(self) -> list[frozenset[str]]:
        """A sentence that this can match has one key of each."""
        return [element.needs for element in self.required]

    @cached_property
    def _needs(self) -> list[frozenset[str]]:
        return sorted(set(self.needs), key=len)

    def may_match(self, sentence: Sentence) -> bool:
        return not any(map(sentence.positions.present.isdisjoint, self._needs))

    @abstractmethod
    def hits(self, sentence: Sentence, bound: Bindings) -> Iterator[Hit]:
        """Of any status. A capture that `bound` names may only take one of the nodes given there."""
