"""What `words:` and `graph:` patterns have in common."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from kbpie.annotate.text import Edge, Node, Sentence
from kbpie.rules.syntax import Element

Bindings = Mapping[str, tuple[Node, ...]]


class Hit(NamedTuple):
    """One place where a pattern fits."""

    bindings: Bindings
    nodes: tuple[Node, ...]
    edges: tuple[Edge, ...] = ()


class Pattern(ABC):
    def __init__(self, source: str, elements: list[Element]) -> None:
        self.source = source
        """As the rule writes it."""
        self.elements = elements
        self.required = [element for element in elements if element.keys and not element.optional]
        self.captures = {element.capture: element for element in elements if element.capture.strip("_")}

    @property
    def needs(self) -> list[frozenset[str]]:
        """A sentence that this can match has one key of each."""
        return [element.needs for element in self.required]

    @abstractmethod
    def hits(self, sentence: Sentence, bound: Bindings) -> Iterator[Hit]:
        """A capture that `bound` names may only take one of the nodes given there."""
