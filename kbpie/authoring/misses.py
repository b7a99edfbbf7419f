"""Why a rule did not fire: the place where it came nearest, and the first thing that stopped it there."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from kbpie.annotate.english import English
from kbpie.annotate.text import Edge, Node, Sentence
from kbpie.rules.compiled import EARLIER, UNCAPTURED, Check, CompiledRule, holds
from kbpie.rules.elements import Element, Fitter
from kbpie.rules.pattern import Hit, Pattern
from kbpie.rules.sequence import SequencePattern
from kbpie.rules.subgraph import GraphPattern, Link, Step

_NEAR = 0.5
"""The share of a pattern that may be lacking in a miss that is shown unasked."""


class Stop(NamedTuple):
    lacking: float
    """How many parts of the pattern found no place. They count for less where one nearly did."""
    fitted: tuple[Node, ...]
    reason: str


@dataclass(frozen=True)
class Miss:
    rule: CompiledRule
    pattern: Pattern
    sentence: Sentence
    stop: Stop

    @property
    def distance(self) -> tuple[float, int]:
        return self.stop.lacking / len(self.pattern.elements), -len(self.stop.fitted)

    @property
    def is_near(self) -> bool:
        """True if much of the pattern fits, with a word among it. Captures alone fit almost any sentence."""
        return self.distance[0] <= _NEAR and _has_a_word(self.pattern, self.stop.fitted)


class MissFinder:
    def __init__(self, english: English) -> None:
        self._english = english
        self._fits = Fitter(english)

    def nearest(
        self, rule: CompiledRule, sentences: Iterable[Sentence], *, only_near: bool = False
    ) -> Miss | None:
        """For a rule that gave nothing in these sentences."""
        misses = (
            Miss(rule, pattern, sentence, stop)
            for sentence in sentences
            for pattern in rule.patterns
            if not only_near or _has_a_word(pattern, sentence.nodes)
            for stop in self._stops(rule, pattern, sentence)
        )
        wanted = (miss for miss in misses if not only_near or miss.is_near)
        return min(wanted, key=lambda miss: miss.distance, default=None)

    def _stops(self, rule: CompiledRule, pattern: Pattern, sentence: Sentence) -> Iterator[Stop]:
        if hits := list(pattern.hits(sentence, {})):
            yield from (Stop(0, hit.nodes, _rejection(rule, sentence, hit)) for hit in hits)
        elif isinstance(pattern, GraphPattern):
            yield from self._graph_stops(pattern, sentence)
        elif isinstance(pattern, SequencePattern):
            yield from (self._sequence_stop(pattern, sentence, node.index) for node in sentence.nodes)

    def _graph_stops(self, pattern: GraphPattern, sentence: Sentence) -> Iterator[Stop]:
        first = pattern.order[0]
        if not any(self._fits(first, node) for node in sentence.nodes):
            yield Stop(len(pattern.elements), (), f"nothing in the sentence fits {first.text}")
            if pattern.steps:
                for hit in self._with_any_word(pattern, sentence).hits(sentence, {}):
                    yield Stop(1, hit.nodes[1:], self._misfit(first, sentence, hit.nodes[0]))
        for start in sentence.nodes:
            for taken, step in enumerate(pattern.steps):
                for nodes, _ in pattern.reach(start, {}, taken):
                    share, reason = self._blocked(pattern, step, sentence, nodes)
                    yield Stop((len(pattern.steps) - taken) * share, nodes, reason)

    def _with_any_word(self, pattern: GraphPattern, sentence: Sentence) -> GraphPattern:
        """The pattern with its first element left open."""
        first = pattern.order[0]
        keys = frozenset[str]().union(*(node.keys for node in sentence.nodes))
        swap = {first: replace(first, keys=keys, holds=(), expressions=(), lacks=frozenset())}
        links = [
            Link(swap.get(a, a), labels, swap.get(b, b), repeats) for a, labels, b, repeats in pattern.links
        ]
        relaxed = GraphPattern(pattern.source, [swap.get(e, e) for e in pattern.order], links, self._english)
        relaxed.order = [swap.get(element, element) for element in pattern.order]
        relaxed.steps = pattern.steps
        return relaxed

    def _blocked(
        self, pattern: GraphPattern, step: Step, sentence: Sentence, placed: tuple[Node, ...]
    ) -> tuple[float, str]:
        """How much the steps that remain count against the pattern, and why this one cannot be taken."""
        origin = placed[step.origin]
        word, labels = sentence.text_of(origin), "|".join(sorted(step.labels))

        def far_end(edge: Edge) -> Node:
            return edge.child if step.outwards else edge.head

        edges = [
            edge
            for edge in (origin.out if step.outwards else origin.into)
            if (far_end(edge) not in placed if step.known is None else far_end(edge) is placed[step.known])
        ]
        labelled = [edge for edge in edges if edge.label in step.labels]
        fitting = [edge for edge in edges if self._fits(step.target, far_end(edge))]
        if labelled:
            return 0.5, self._misfit(step.target, sentence, far_end(labelled[0]))
        spoken_for = {
            label for other in pattern.steps if other.origin == step.origin for label in other.labels
        }
        if spare := next((edge for edge in fitting if edge.label not in spoken_for), None):
            other = sentence.text_of(far_end(spare))
            return 0.5, f"the edge between '{word}' and '{other}' is -{spare.label}->, not -{labels}->"
        direction = "to" if step.outwards else "from"
        return 1, f"'{word}' has no edge -{labels}-> {direction} {step.target.text}"

    def _sequence_stop(self, pattern: SequencePattern, sentence: Sentence, start: int) -> Stop:
        nodes, position = sentence.nodes, start
        for taken, element in enumerate(pattern.elements):
            if reached := pattern.reach(sentence, start, {}, taken + 1):
                position = max(reached)
                continue
            if position == start:
                reason = f"nothing in the sentence fits {element.text}"
            elif position == len(nodes):
                reason = f"the sentence ends before {element.text}"
            elif pattern.elements[taken - 1].gap:
                reason = f"the gap stops at '{sentence.text_of(nodes[position])}', before any {element.text}"
            else:
                reason = self._misfit(element, sentence, nodes[position])
            return Stop(len(pattern.elements) - taken, tuple(nodes[start:position]), reason)
        return Stop(len(pattern.elements), (), "it takes no word")

    def _misfit(self, element: Element, sentence: Sentence, node: Node) -> str:
        text = sentence.text_of(node)
        if not element.types:
            return f"the text has '{text}' where the pattern has {element.text}"
        if not element.keys.isdisjoint(node.keys):
            return f"'{text}' has the type, but not the words, that {element.text} asks for"
        mention = node.referent or node.mention
        if mention is None:
            return f"'{text}' is no mention and refers to none, so it cannot be {element.text}"
        return f"'{text}' is {'|'.join(mention.types)}, so it cannot be {element.text}"


def _has_a_word(pattern: Pattern, nodes: Sequence[Node]) -> bool:
    words = (element.keys for element in pattern.required if not element.capture)
    return any(not keys.isdisjoint(node.keys) and node.word.isalpha() for keys in words for node in nodes)


def _rejection(rule: CompiledRule, sentence: Sentence, hit: Hit) -> str:
    """Why a pattern that fits gives nothing."""
    whole = next(filter(None, (holds(one, sentence, hit, any_status=True) for one in rule.when)), hit)
    if status := next((one for one in (whole.status, hit.status) if one not in rule.statuses), None):
        words = [*(edge.clause for edge in hit.edges if edge.clause), *hit.nodes, *sentence.nodes]
        word = sentence.text_of(next((word for word in words if word.status == status), words[0]))
        return f"'{word}' is {status}, and the slot's 'statuses:' leave that out"
    for condition in rule.unless:
        if holds(condition, sentence, whole) is not None:
            return f"the exception holds: unless {' and '.join(map(_written, condition))}"
    if (accepted := rule.accept(sentence, hit)) is None:
        first = rule.when[0]
        failed = next(c for n, c in enumerate(first, 1) if holds(first[:n], sentence, hit) is None)
        return f"the condition fails: when {_written(failed)}"
    give, bindings = rule.gives[0], accepted.bindings
    if EARLIER in (give.entity, give.filler):
        return "no other sentence states one fact that it could add to"
    for name in (give.entity, give.filler):
        if name not in bindings and name not in (*UNCAPTURED, ""):
            return f"this pattern captured no '{name}'"
    filler = bindings[give.filler][0] if give.filler in bindings else None
    if filler and filler.mention and filler.mention.timex and not filler.mention.timex.tac:
        return f"'{filler.mention.text}' is no calendar date; a relative one needs --date"
    if name := next((name for name in (give.entity, give.filler) if name and name not in bindings), ""):
        return f"the text has no {name} of the type that the slot takes"
    return f"'{give.entity}' and '{give.filler}' are one entity, or the filler is a place of no level"


def _written(check: Check) -> str:
    return f"{check.kind}: {' or '.join(check.written)}"
