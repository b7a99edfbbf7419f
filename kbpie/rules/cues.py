"""Keys for how a sentence opens and where it stands, which spare prose the rules for lists and tables."""

from kbpie.annotate.text import Sentence
from kbpie.rules.compiled import Check, CompiledRule
from kbpie.rules.elements import leaves
from kbpie.rules.extents import WIDE
from kbpie.rules.pattern import Pattern
from kbpie.rules.structure import BlockCheck, block_kind, has_own_label, is_line

_BY_CHECK = {
    "column": {"@table"},
    "row": {"@table"},
    "label": {"@table", "@item", "@label"},
    "line_above": {"@line_above"},
    "line_below": {"@line_below"},
}


def cues_of(sentence: Sentence) -> set[str]:
    cues = {f"@{block_kind(sentence.block)}"}
    for node in sentence.nodes:
        cues.update(["^" + key for key in node.keys])
        if node.word[0].isalnum():
            break
    siblings, index = sentence.siblings, sentence.index
    applying = {
        "@table": sentence.block.cell,
        "@item": sentence.block.depth,
        "@label": has_own_label(sentence),
        "@line_above": 0 < index <= len(siblings) and is_line(siblings[index - 1]),
        "@line_below": index + 1 < len(siblings) and is_line(siblings[index + 1]),
    }
    return cues.union([cue for cue, applies in applying.items() if applies])


def cues_needed(rule: CompiledRule, pattern: Pattern) -> list[frozenset[str]]:
    """A sentence where the pattern can give a fact has one cue of each."""
    places = [next(filter(None, map(_place, condition)), set()) for condition in rule.when]
    needs = [frozenset().union(*places) if all(places) else frozenset(), _opening(pattern)]
    return list(filter(None, needs))


def _place(check: Check) -> set[str]:
    return (
        {f"@{kind}" for kind in check.blocks}
        if isinstance(check, BlockCheck)
        else _BY_CHECK.get(check.kind, set())
    )


def _opening(pattern: Pattern) -> frozenset[str]:
    """What may stand first after `^`. Empty if anything may, or something longer than one node."""
    first, *rest = pattern.elements
    keys: set[str] = set()
    for element in rest if first.anchor == "^" else ():
        for leaf in leaves([element]):
            if not leaf.needs or not WIDE.isdisjoint(leaf.types) or any(" " in key for key in leaf.needs):
                return frozenset()
            keys |= leaf.needs
        if element.is_required:
            return frozenset("^" + key for key in keys)
    return frozenset()
