"""Rules ready to run, and what they find."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property

from kbpie.annotate.text import Mention, Node, Sentence
from kbpie.library.rule_schema import Status, weakest
from kbpie.rules.elements import Element
from kbpie.rules.extents import whole_mention
from kbpie.rules.pattern import Hit, Pattern
from kbpie.rules.sequence import SequencePattern

TOPIC = "topic"
"""In `gives:`, the person or organisation that the text has just been about."""
NAMESAKE = "namesake"
"""In `gives:`, the entity of the document whose name the captured web address spells."""
ISSUER = "issuer"
"""In `gives:`, the organisation that a filing or a press release speaks for."""
EMPLOYER = "employer"
"""In `gives:`, the organisation of a matched post whose sentence names none."""
UNCAPTURED = TOPIC, NAMESAKE, ISSUER, EMPLOYER
EARLIER = "..."
"""In `gives:`, the entity or filler of the fact that the text has just told of, to which the rule adds."""


@dataclass(frozen=True)
class Give:
    """`slot(entity, filler, role=capture, role="constant")`. The filler is empty if the slot has none."""

    slot: str
    entity: str
    filler: str
    roles: dict[str, tuple[str, ...]] = field(default_factory=dict)
    constants: dict[str, tuple[str, ...]] = field(default_factory=dict)
    status: Status | None = None
    """What an asserted match stands for, if not `asserted`: "the deal collapsed"."""


@dataclass(frozen=True)
class Check:
    """One part of a condition. `kind` is its key in the pattern file; any of its patterns may fit."""

    kind: str
    patterns: list[Pattern]

    @property
    def names_captures(self) -> bool:
        captures = (item for pattern in self.patterns for item in pattern.captures.items())
        return any(element.types for _, element in captures)

    @property
    def written(self) -> list[str]:
        return list(dict.fromkeys(pattern.source for pattern in self.patterns))

    def extend(self, sentence: Sentence, hit: Hit, *, any_status: bool) -> Hit | None:
        """If the check holds, the match with any captures that it adds.

        What is not asserted counts only if the match has the same status. With `any_status` it counts anyway,
        and the match takes that status. Mere words are there whatever their status.
        """
        weaker = None
        for pattern in self.patterns:
            for found in self._hits(pattern, sentence, hit) if pattern.may_match(sentence) else ():
                if found.status in ("asserted", hit.status):
                    return hit._replace(bindings={**found.bindings, **hit.bindings})
                if any_status or isinstance(pattern, SequencePattern):
                    weaker = weaker or found
        if weaker is None:
            return None
        status = weakest((weaker.status, hit.status))
        return hit._replace(bindings={**weaker.bindings, **hit.bindings}, status=status)

    def _hits(self, pattern: Pattern, sentence: Sentence, hit: Hit) -> Iterator[Hit]:
        if self.kind == "followed_by" and isinstance(pattern, SequencePattern):
            return pattern.hits_from(sentence, max(node.index for node in hit.nodes) + 1, hit.bindings)
        hits = pattern.hits(sentence, hit.bindings)
        if self.kind != "preceded_by":
            return hits
        first = min(node.index for node in hit.nodes)
        return (found for found in hits if found.nodes[-1].index == first - 1)


@dataclass(frozen=True, eq=False)
class CompiledRule:
    id: str
    patterns: list[Pattern]
    when: list[list[Check]]
    unless: list[list[Check]]
    gives: list[Give]
    confidence: float
    statuses: frozenset[Status] = frozenset(("asserted",))
    """Those that any of its slots keeps."""
    presupposes: bool = False
    """True if its facts are asserted whatever the match is: whoever "may resign from Acme" works there."""

    def accept(self, sentence: Sentence, hit: Hit) -> Hit | None:
        """The hit with its conditions' captures, unless they or its status reject it."""
        for condition in (self.when or [[]]) if hit.status in self.statuses else ():
            whole = holds(condition, sentence, hit, any_status=True)
            if whole is None or whole.status not in self.statuses:
                continue
            if not any(holds(exception, sentence, whole) for exception in self.unless):
                return whole
        return None

    @cached_property
    def condition_captures(self) -> dict[str, Element]:
        patterns = [pattern for condition in self.when for check in condition for pattern in check.patterns]
        return {
            name: element
            for pattern in patterns
            for name, element in pattern.captures.items()
            if element.types
        }


def holds(condition: list[Check], sentence: Sentence, hit: Hit, *, any_status: bool = False) -> Hit | None:
    for check in condition:
        if (extended := check.extend(sentence, hit, any_status=any_status)) is None:
            return None
        hit = extended
    return hit


@dataclass(frozen=True, slots=True)
class Capture:
    mention: Mention
    type: str
    """The type that the rule took it for."""
    certainty: float = 1.0
    node: Node | None = None
    is_retyped: bool = False
    """True if that was only a doubt of the mention's."""


@dataclass(frozen=True, eq=False)
class Match:
    rule: CompiledRule
    pattern: Pattern
    sentence: Sentence
    hit: Hit

    @property
    def keyword(self) -> Node:
        """The word that says most of what the match says: the first verb that is no capture, if any."""
        taken = {node for nodes in self.hit.bindings.values() for node in nodes if node.tag[:2] != "VB"}
        words = [node for node in self.hit.nodes if node not in taken and node.last and not node.is_name]
        return min(
            words or [node for node in self.hit.nodes if node.last] or self.sentence.nodes[-1:], key=_weight
        )

    def captures(self, name: str) -> list[Capture]:
        """Several for a list, and none for an optional capture that took nothing."""
        element = self.pattern.captures.get(name) or self.rule.condition_captures.get(name)
        nodes, sentence = self.hit.bindings.get(name, ()), self.hit.homes.get(name, self.sentence)
        used = self.hit.nodes if sentence is self.sentence else ()
        found = [_capture(sentence, element, node, used) for node in nodes] if element else []
        return found + [replace(one, mention=one.mention.partner) for one in found if one.mention.partner]


def _weight(node: Node) -> tuple[bool, bool, bool]:
    return node.dep in ("aux", "auxpass"), node.tag[:2] not in ("VB", "JJ"), node.tag[:2] != "NN"


def _capture(sentence: Sentence, element: Element, node: Node, used: tuple[Node, ...]) -> Capture:
    sure = next((type for type in element.types if type in node.keys), None)
    doubtful = next((type for type in element.types if "?" + type in node.keys), None)
    type = sure or doubtful or element.class_of(node) or element.types[0]
    if whole := whole_mention(sentence, node, type, used):
        return Capture(whole, type, 1.0, node)
    if node.referent and (node.is_name or node.referent.type == type):
        return Capture(node.referent, type, node.referent.certainty, node, is_retyped=not sure)
    return Capture(node.mention or Mention(sentence, node.first, node.last, (type,)), type, 1.0, node)
