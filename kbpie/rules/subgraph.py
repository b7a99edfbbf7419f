"""`graph:` patterns, which `like:` phrases also compile to."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from kbpie.annotate.english import English
from kbpie.annotate.positions import entering, indices, leaving
from kbpie.annotate.text import Edge, Node, Sentence
from kbpie.errors import DocumentError, Problem
from kbpie.library.rule_schema import weakest
from kbpie.rules.elements import Element, Fitter
from kbpie.rules.pattern import Bindings, Hit, Pattern
from kbpie.rules.syntax import PatternError

MAX_PATHS = 20_000
"""Partial matches from one starting node, which bounds the work whatever the pattern."""

OWNER = "owner"
"""Matches the `of` edges that are spelt without "of": possessors and modifiers."""
ONCE = (1, 1)


class Link(NamedTuple):
    head: Element
    labels: frozenset[str]
    child: Element
    repeats: tuple[int, int] = ONCE
    """The fewest and the most edges in a row."""

    def __str__(self) -> str:
        repeats = "" if self.repeats == ONCE else "{{{},{}}}".format(*self.repeats)
        return f"{self.head.text} -{'|'.join(sorted(self.labels))}{repeats}-> {self.child.text}"


class Step(NamedTuple):
    """From an element already placed, along a link, to `target`."""

    origin: int
    labels: frozenset[str]
    outwards: bool
    target: Element
    known: int | None
    """The place of `target`, if an earlier step reached it."""
    repeats: tuple[int, int]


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
            if not step.origin and step.repeats[0]
        ]
        self._extensions: list[GraphPattern] = []

    def __str__(self) -> str:
        own = list(map(str, self.links))
        parts = (
            "; ".join(one for one in map(str, more.links) if one not in own) for more in self._extensions
        )
        return "; ".join([*(own or [self.elements[0].text]), *(f"[{part}]" for part in parts)])

    def extend(self, longer: "GraphPattern") -> bool:
        """Take a pattern that only adds to this one as an optional part. False if it does more than add."""
        if not {*map(str, self.links)} <= {*map(str, longer.links)}:
            return False
        if str(longer) not in map(str, self._extensions):
            self._extensions.append(longer)
            self.captures = longer.captures | self.captures
        return True

    def _plan(self) -> list[Step]:
        steps, pending = [], list(self.links)
        while link := next(
            (link for link in pending if link.head in self.order or link.child in self.order), None
        ):
            pending.remove(link)
            outwards = link.head in self.order
            origin, target = (link.head, link.child) if outwards else (link.child, link.head)
            known = self.order.index(target) if target in self.order else None
            steps.append(Step(self.order.index(origin), link.labels, outwards, target, known, link.repeats))
            self.order += [target] * (known is None)
        if apart := [element.text for element in self.elements if element not in self.order]:
            raise PatternError(
                f"nothing connects '{apart[0]}' to '{self.order[0].text}'",
                "Write the phrase as a plain, complete sentence, or match it with 'words:'.",
            )
        return steps

    @property
    def needs(self) -> list[frozenset[str]]:
        return [*super().needs, *(_edge_keys(link.labels, leaving) for link in self.links if link.repeats[0])]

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
                bindings = {element.capture: (node,) for element, node in placed if element.is_named}
                hit = Hit(bindings, nodes, edges, weakest([edge.status for edge in edges]))
                yield self._extended(sentence, hit, bound) if self._extensions else hit

    def _extended(self, sentence: Sentence, hit: Hit, bound: Bindings) -> Hit:
        """With all that the optional parts capture there."""
        bindings, nodes, edges = dict(hit.bindings), hit.nodes, hit.edges
        for extension in self._extensions:
            for longer in extension.hits(sentence, {**bound, **hit.bindings}):
                if longer.status == hit.status and {*hit.nodes} <= {*longer.nodes}:
                    nodes, edges = nodes + longer.nodes, edges + longer.edges
                    for name, taken in longer.bindings.items():
                        bindings[name] = tuple(dict.fromkeys(bindings.get(name, ()) + taken))
        return Hit(bindings, tuple(dict.fromkeys(nodes)), tuple(dict.fromkeys(edges)), hit.status)

    def reach(self, start: Node, bound: Bindings, steps: int) -> list[Path]:
        """The ways to take the first `steps` steps from a node."""
        paths: list[Path] = [((start,), ())] if self._fits.takes(self.order[0], start, bound) else []
        for step in self.steps[:steps]:
            paths = [longer for path in paths for longer in self._follow(step, path, bound)]
            if not paths:
                break
            if len(paths) > MAX_PATHS:
                message = f"the pattern '{self.source}' fits one sentence in over {MAX_PATHS:,} ways"
                raise DocumentError(Problem(message, advice="Give its captures narrower types or words."))
        return paths

    def _follow(self, step: Step, path: Path, bound: Bindings) -> Iterator[Path]:
        nodes, edges = path
        origin = nodes[step.origin]
        for node, way in _hops(step, origin) if step.repeats == ONCE else _walks(step, origin):
            if step.known is not None:
                if node is nodes[step.known]:
                    yield nodes, edges + way
            # A description such as "the senator" is its own `is`, and so may take two parts.
            elif (node is origin or node not in nodes) and self._fits.takes(step.target, node, bound):
                yield (*nodes, node), edges + way


def _hops(step: Step, origin: Node) -> list[tuple[Node, tuple[Edge, ...]]]:
    labels = step.labels
    return [
        (edge.child if step.outwards else edge.head, (edge,))
        for edge in (origin.out if step.outwards else origin.into)
        if edge.label in labels or (OWNER in labels and edge.label == "of" and not edge.via)
    ]


def _walks(step: Step, origin: Node) -> list[tuple[Node, tuple[Edge, ...]]]:
    """Each node that a repeated edge reaches, by one of the shortest ways."""
    reached: dict[Node, tuple[Edge, ...]] = {}
    frontier: dict[Node, tuple[Edge, ...]] = {origin: ()}
    fewest, most = step.repeats
    for length in range(most + 1):
        if length >= fewest:
            reached = frontier | reached
        frontier = {node: way + hop for at, way in frontier.items() for node, hop in _hops(step, at)}
    return list(reached.items())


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
