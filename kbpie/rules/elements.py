"""The parts of a pattern, and whether a node fits one."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Literal

from kbpie.annotate.english import English
from kbpie.annotate.text import Node
from kbpie.library.expression import Expression

_ANY_NODE = frozenset(("WORD", "NAME"))
_ANY_WORD = frozenset(("WORD", "NOUN"))


@dataclass(frozen=True, eq=False)
class Element:
    """One step of a pattern. A node fits it if they share a key, or if it has one of the tags."""

    text: str
    keys: frozenset[str] = frozenset()
    choices: tuple[str, ...] = ()
    """The alternatives of a word, as written."""
    capture: str = ""
    types: tuple[str, ...] = ()
    classes: tuple[tuple[str, tuple[str, ...]], ...] = ()
    """Those of its types that are word classes, each with the prefixes of its tags."""
    holds: tuple[frozenset[str], ...] = ()
    lacks: frozenset[str] = frozenset()
    expressions: tuple[Expression, ...] = ()
    """What the node's text must fit."""
    branches: tuple[tuple["Element", ...], ...] = ()
    """The alternatives of a group."""
    anchor: Literal["", "^", "$"] = ""
    is_list: bool = False
    optional: bool = False
    gap: int = 0
    glued: bool = False
    """No space before it."""

    @cached_property
    def needs(self) -> frozenset[str]:
        """A node that fits has one of these keys. Empty for a part that may take any node, or none."""
        if self.branches:
            firsts = [next((one for one in branch if one.is_required), None) for branch in self.branches]
            return frozenset().union(*(one.needs for one in firsts if one)) if all(firsts) else frozenset()
        if self.is_listed_word:
            return self.holds[0]
        return self.keys | _ANY_NODE if self.classes else self.keys

    @cached_property
    def is_required(self) -> bool:
        return bool(self.needs) and not self.optional

    @cached_property
    def is_listed_word(self) -> bool:
        """`<verb:WORD marry|wed>` is as rare as its words."""
        return bool(self.holds and self.types) and all(
            type in _ANY_WORD or type in dict(self.classes) for type in self.types
        )

    @property
    def is_named(self) -> bool:
        """True of a capture that the rule can use: any but `<_>`."""
        return bool(self.capture.strip("_"))

    def class_of(self, node: Node) -> str | None:
        return next((name for name, tags in self.classes if node.tag.startswith(tags)), None)


def word_expression(text: str, expression: Expression, *, optional: bool, glued: bool) -> Element:
    return Element(text, _ANY_NODE, expressions=(expression,), optional=optional, glued=glued)


def leaves(elements: Iterable[Element]) -> Iterator[Element]:
    """The elements, with each group replaced by what it holds."""
    for element in elements:
        if element.branches:
            yield from leaves(inner for branch in element.branches for inner in branch)
        else:
            yield element


class Fitter:
    """Decides whether a node fits an element."""

    def __init__(self, english: English) -> None:
        self._lemma = english.tokenizer.lemma

    def takes(self, element: Element, node: Node, bound: Mapping[str, tuple[Node, ...]]) -> bool:
        """A capture that is already bound takes only its own nodes, and needs no type."""
        if element.capture in bound:
            return node in bound[element.capture] and (
                self(element, node) if element.keys else self._passes(element, node)
            )
        return self(element, node)

    def __call__(self, element: Element, node: Node) -> bool:
        if element.keys.isdisjoint(node.keys) and not (element.classes and element.class_of(node)):
            return False
        return self._passes(element, node)

    def _passes(self, element: Element, node: Node) -> bool:
        """Whether it meets the element's filters."""
        if element.expressions:
            text = node.mention.cased if node.mention else node.word
            if not all(expression.fits(text) for expression in element.expressions):
                return False
        if not element.holds and not element.lacks:
            return True
        inside = node.keys if element.is_listed_word else node.keys | self._inside(element, node)
        return element.lacks.isdisjoint(inside) and not any(map(inside.isdisjoint, element.holds))

    def _inside(self, element: Element, node: Node) -> frozenset[str]:
        """The words, and runs of words, of a mention or of the fullest name of its entity."""
        mention, referent = node.mention, node.referent
        if referent and referent.entity and (node.is_name or referent.type in element.types):
            mention = referent.entity.name
        return _runs_of(tuple(mention.words), self._lemma) if mention else node.keys


@lru_cache(1024)
def _runs_of(words: tuple[str, ...], lemma: Callable[[str], str]) -> frozenset[str]:
    lemmas = [lemma(word.lower()) for word in words if word != "-"]
    return frozenset(" ".join(lemmas[i : i + size]) for size in (1, 2, 3, 4) for i in range(len(lemmas)))
