"""Facts that follow from two others of one document: a parent's sister is other family."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from kbpie.annotate.text import Entity
from kbpie.library import Library
from kbpie.slots.confidence import Scales
from kbpie.slots.finding import Finding

_Links = dict[object, Finding]
"""One entity's findings in one slot, by filler."""

LARGEST_FAMILY = 50
"""So many relatives of one kind are a misread list, whose pairs would swamp the output."""


class Chainer:
    def __init__(self, library: Library) -> None:
        self._chains = [(name, *pair) for name, slot in library.data.slots.items() for pair in slot.chains]
        self._scales = Scales(library.data.confidence_weights)
        self._used = {slot for _, *pair in self._chains for slot in pair}

    def chained(self, findings: list[Finding]) -> Iterator[Finding]:
        """The entity's sentence states the first step and the filler's the second, so the two justify it."""
        links: dict[str, dict[Entity, _Links]] = defaultdict(lambda: defaultdict(dict))
        for finding in sorted(findings, key=lambda finding: -finding.confidence):
            entity = finding.entity.mention.entity
            if finding.slot in self._used and entity and _is_in_one_sentence(finding):
                filler = finding.filler.mention
                links[finding.slot][entity].setdefault(filler.entity or filler, finding)  # the surest of each
        for slot, first_step, second_step in self._chains:
            for entity, firsts in links[first_step].items():
                for reached, (confidence, first, second) in _surest(firsts, links[second_step]).items():
                    if reached is not entity:
                        weighing = self._scales.weigh(confidence, {"chained": 1})
                        yield replace(second, slot=slot, entity=first.entity, weighing=weighing, match=None)


def _surest(firsts: _Links, onward: dict[Entity, _Links]) -> dict[object, tuple[float, Finding, Finding]]:
    """The best way to each filler that is two steps away."""
    ways: dict[object, tuple[float, Finding, Finding]] = {}
    for first in firsts.values():
        middle = first.filler.mention.entity
        seconds = onward.get(middle, {}) if middle else {}
        for filler, second in seconds.items() if len(seconds) <= LARGEST_FAMILY else ():
            confidence = first.confidence * second.confidence
            if filler not in ways or confidence > ways[filler][0]:
                ways[filler] = confidence, first, second
    return ways


def _is_in_one_sentence(finding: Finding) -> bool:
    return finding.entity.mention.sentence is finding.filler.mention.sentence
