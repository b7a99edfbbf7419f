"""`graph:` patterns, which `like:` phrases also compile to."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from kbpie.annotate.english import English
from kbpie.annotate.positions import entering, indices, leaving
from kbpie.annotate.text import Edge, Node, Sentence
from kbpie.errors import did_you_mean
from kbpie.rules.pattern import Bindings, Hit, Pattern
from kbpie.rules.syntax import MAX_ELEMENTS, Element, Fitter, PatternError, PatternReader

MAX_PATHS = 1000
"""Partial matches kept from one starting node, which bounds the work whatever the pattern."""

_ARROW = re.compile(r"\s+(?:-([\w|]+)->|<-([\w|]+)-)\s+")
OWNER = "owner"
"""Matches the `of` edges that are spelt without "of": possessors and modifiers."""
_ROLES = ("subject", "object", "is", "as", "of", OWNER, "when", "that", "while")


class Link(NamedTuple):
    head: Element
    labels: frozenset[str]
    child: Element


class Step(NamedTuple):
    """From an element already placed, along a link, to `target`."""

    origin: int
    labels: frozenset[str]
    outwards: bool
    target: Element
    known: int | None
    """The place of `target`, if an earlier step reached it."""


Path = tuple[tuple[Node, ...], tuple[Edge, ...]]


class GraphPattern(Pattern):
    def __init__(self, source: str, elements: list[Element], links: list[Link], english: English) -> None:
        super().__init__(source, elements)
        self.links = links
        self._fits = Fitter(english)
        self.order = [min(elements, key=_commonness)]
        self.steps = self._plan()
        self._first_edges = [
            _edge_keys(step.labels, leaving if step.outwards else entering)
            for step in self.steps
            if not step.origin
        ]

    def __str__(self) -> str:
        written = [
            f"{head.text} -{'|'.join(sorted(labels))}-> {child.text}" for head, labels, child in self.links
        ]
        return "; ".join(written) or self.elements[0].text

    def _plan(self) -> list[Step]:
        steps, pending = [], list(self.links)
        while link := next(
            (link for link in pending if link.head in self.order or link.child in self.order), None
        ):
            pending.remove(link)
            outwards = link.head in self.order
            origin, target = (link.head, link.child) if outwards else (link.child, link.head)
            known = self.order.index(target) if target in self.order else None
            steps.append(Step(self.order.index(origin), link.labels, outwards, target, known))
            self.order += [target] * (known is None)
        if apart := [element.text for element in self.elements if element not in self.order]:
            raise PatternError(
                f"nothing connects '{apart[0]}' to '{self.order[0].text}'",
                "Write the phrase as a plain, complete sentence, or match it with 'words:'.",
            )
        return steps

    @property
    def needs(self) -> list[frozenset[str]]:
        return [*super().needs, *(_edge_keys(link.labels, leaving) for link in self.links)]

    def hits(self, sentence: Sentence, bound: Bindings) -> Iterator[Hit]:
        first, positions = self.order[0], sentence.positions
        starts = positions[first.needs] if first.keys else positions.everywhere
        for keys in self._first_edges:
            starts &= positions[keys]
        if not starts:
            return
        possible = (sentence.nodes[i] for i in indices(starts & positions.everywhere >> 1))
        for node in bound.get(first.capture) or possible:
            for nodes, edges in self.reach(node, bound, len(self.steps)):
                placed = zip(self.order, nodes, strict=True)
                bindings = {element.capture: (node,) for element, node in placed if element.capture}
                yield Hit(bindings, nodes, edges)

    def reach(self, start: Node, bound: Bindings, steps: int) -> list[Path]:
        """The ways to take the first `steps` steps from a node."""
        paths: list[Path] = [((start,), ())] if self._fits.takes(self.order[0], start, bound) else []
        for step in self.steps[:steps]:
            paths = [longer for path in paths for longer in self._follow(step, path, bound)][:MAX_PATHS]
            if not paths:
                break
        return paths

    def _follow(self, step: Step, path: Path, bound: Bindings) -> Iterator[Path]:
        nodes, edges = path
        origin = nodes[step.origin]
        for edge in origin.out if step.outwards else origin.into:
            fits = edge.label in step.labels or (OWNER in step.labels and edge.label == "of" and not edge.via)
            if fits and edge.is_asserted:
                node = edge.child if step.outwards else edge.head
                if step.known is not None:
                    if node is nodes[step.known]:
                        yield nodes, (*edges, edge)
                # A description such as "the senator" is its own `is`, and so may take two parts.
                elif (node is origin or node not in nodes) and self._fits.takes(step.target, node, bound):
                    yield (*nodes, node), (*edges, edge)


def _commonness(element: Element) -> tuple[bool, bool, bool, int]:
    """Matching starts from the element that the fewest nodes are likely to fit."""
    is_type = bool(element.types) and not element.is_listed_word
    return (
        not element.keys,
        is_type,
        not element.needs.isdisjoint(("WORD", "NOUN", "PER", "ORG")),
        len(element.needs),
    )


def _edge_keys(labels: frozenset[str], key: Callable[[str], str]) -> frozenset[str]:
    return frozenset(key("of" if label == OWNER else label) for label in labels)


def read_graph(source: str, reader: PatternReader, english: English) -> GraphPattern:
    """`married -subject-> <a:PER>; married -object-> <b:PER>`. A repeated word or capture is one node."""
    elements: dict[str, Element] = {}
    links = []
    for chain in filter(str.strip, source.split(";")):
        first, *rest = _ARROW.split(chain.strip())
        left = _node(first, elements, reader)
        for forwards, backwards, text in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
            right = _node(text, elements, reader)
            labels = _labels(forwards or backwards, english)
            links.append(Link(left, labels, right) if forwards else Link(right, labels, left))
            left = right
    if not elements or len(links) > MAX_ELEMENTS:
        raise PatternError(f"a graph pattern must have a node, and at most {MAX_ELEMENTS} edges")
    return GraphPattern(source, list(elements.values()), links, english)


def _node(text: str, elements: dict[str, Element], reader: PatternReader) -> Element:
    element, *more = reader.read(text)
    if more or element.gap or element.optional or element.is_list:
        raise PatternError(
            f"'{text}' is not one word or capture", "Write edges as a -label-> b, joined by ';'."
        )
    return elements.setdefault(f"<{element.capture}>" if element.capture else text, element)


def _labels(text: str, english: English) -> frozenset[str]:
    known = {*_ROLES, *english.words["preposition"], *english.words["subordinator"]}
    for label in text.split("|"):
        if label not in known:
            advice = did_you_mean(label, known) or f"Edges are {', '.join(_ROLES)} and the prepositions."
            raise PatternError(f"no edge is called '{label}'", advice)
    return frozenset(text.split("|"))
