"""Rules ready to run, and what they find."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property

from kbpie.annotate.text import Mention, Node, Sentence
from kbpie.rules.pattern import Bindings, Hit, Pattern
from kbpie.rules.sequence import SequencePattern
from kbpie.rules.syntax import Element

TOPIC = "topic"
"""In `gives:`, the person or organisation that the text has just been about."""
NAMESAKE = "namesake"
"""In `gives:`, the entity of the document whose name the captured web address spells."""

_OVERRULED = 0.8
"""What a fact's confidence keeps when a rule's context chose a name's type."""
_GUESSED = 0.93
"""The same, when only the model did."""


@dataclass(frozen=True)
class Give:
    """`slot(entity, filler, role=capture)`"""

    slot: str
    entity: str
    filler: str
    roles: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Check:
    """One part of a condition. `kind` is its key in the pattern file; any of its patterns may fit."""

    kind: str
    patterns: list[Pattern]

    @property
    def names_captures(self) -> bool:
        captures = (item for pattern in self.patterns for item in pattern.captures.items())
        return any(element.types and name.strip("_") for name, element in captures)

    def extend(self, sentence: Sentence, hit: Hit) -> Bindings | None:
        """If the check holds, the match's captures and any that it adds."""
        found = next(
            (found for pattern in self.patterns for found in self._hits(pattern, sentence, hit)), None
        )
        return {**found.bindings, **hit.bindings} if found else None

    def _hits(self, pattern: Pattern, sentence: Sentence, hit: Hit) -> Iterator[Hit]:
        named = {name: nodes for name, nodes in hit.bindings.items() if name.strip("_")}
        if self.kind == "followed_by" and isinstance(pattern, SequencePattern):
            return pattern.hits_from(sentence, max(node.index for node in hit.nodes) + 1, named)
        hits = pattern.hits(sentence, named)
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

    def accept(self, sentence: Sentence, hit: Hit) -> Bindings | None:
        """The captures, unless the rule's conditions reject this hit."""
        for condition in self.when or [[]]:
            if (bindings := holds(condition, sentence, hit)) is not None:
                whole = hit._replace(bindings=bindings)
                if all(holds(exception, sentence, whole) is None for exception in self.unless):
                    return bindings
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


def holds(condition: list[Check], sentence: Sentence, hit: Hit) -> Bindings | None:
    for check in condition:
        if (bindings := check.extend(sentence, hit)) is None:
            return None
        hit = hit._replace(bindings=bindings)
    return hit.bindings


@dataclass(frozen=True, slots=True)
class Capture:
    mention: Mention
    type: str
    """The type that the rule took it for."""
    certainty: float = 1.0
    node: Node | None = None


@dataclass(frozen=True, eq=False)
class Match:
    rule: CompiledRule
    pattern: Pattern
    sentence: Sentence
    hit: Hit

    def captures(self, name: str) -> list[Capture]:
        """Several for a list, and none for an optional capture that took nothing."""
        element = self.pattern.captures.get(name) or self.rule.condition_captures.get(name)
        nodes = self.hit.bindings.get(name, ())
        found = [_capture(self.sentence, element, node) for node in nodes] if element else []
        return found + [replace(one, mention=one.mention.partner) for one in found if one.mention.partner]


def _capture(sentence: Sentence, element: Element, node: Node) -> Capture:
    sure = next((type for type in element.types if type in node.keys), None)
    type = sure or next(type for type in element.types if "?" + type in node.keys)
    if node.referent and (node.is_name or node.referent.type == type):
        typed = _OVERRULED if not sure else _GUESSED if node.referent.guessed else 1
        return Capture(node.referent, type, node.referent.certainty * typed, node)
    return Capture(node.mention or Mention(sentence, node.first, node.last, (type,)), type, 1.0, node)
