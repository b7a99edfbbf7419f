"""The signs by which a statement is weighed. `patterns/confidence_weights.yaml` says what each one means."""

from collections.abc import Iterator
from math import log

from kbpie.annotate.syntax.graph import conjuncts
from kbpie.annotate.text import Mention, Node, Sentence
from kbpie.rules.compiled import Capture, Match
from kbpie.slots.finding import fullest

_NEAR, _FAR = 6, 20
"""Nodes between two arguments."""
_LONG_SENTENCE = 40
_LONG_NAME = 5
_LONGEST_JOINT = 2
_OFTEN = 3
_LEAST_CERTAINTY = 0.05

Sign = tuple[str, float]


def signs_of(
    entity: Capture, filler: Capture, match: Match | None, *, is_alias: bool = False
) -> dict[str, float]:
    """An alias is often one odd word of no clear type, which is no reason to doubt it."""
    signs: dict[str, float] = {}
    is_one_guess = entity.node is not None and entity.node is filler.node  # as in "they married"
    is_one_guess |= fullest(entity.mention) is fullest(filler.mention)  # two names of one entity
    for argument in (entity,) if is_alias else (entity, filler):
        for id, strength in _of_argument(argument).items():
            signs[id] = max(signs.get(id, 0), strength) if is_one_guess else signs.get(id, 0) + strength
    if match:
        signs.update(_of_match(entity, filler, match), **dict(_of_sentence(match.sentence)))
    if _are_joined(entity.mention, filler.mention):  # the rule has accounted for the name after "of"
        signs.pop("organisation-before-of", None)
    return {id: float(strength) for id, strength in signs.items() if strength}


def _are_joined(one: Mention, other: Mention) -> bool:
    first, second = sorted((one, other), key=lambda mention: mention.start)
    is_near = first.sentence is second.sentence and second.first - first.last <= _LONGEST_JOINT
    return is_near and first.type == "ORG"


def _of_argument(argument: Capture) -> dict[str, float]:
    mention = argument.mention
    name = fullest(mention)
    signs = {**name.signs, **mention.signs}
    if argument.certainty < 1:
        signs["reference-doubt"] = -log(max(argument.certainty, _LEAST_CERTAINTY))
    if name.form == "name":
        signs["type-chosen-by-rule"] = argument.is_retyped
        signs.update(_of_name(name))
    elif mention.timex:
        signs["date-without-year"] = mention.timex.filler.startswith("X")
    elif mention.type == "TITLE":
        signs["title-of-one-word"] = mention.last - mention.first == 1
        signs["title-in-plural"] = argument.node is not None and argument.node.tag.endswith("S")
        signs["title-heads-list"] = signs["title-in-plural"] and any(
            other.first == mention.last and other.form == "name" for other in mention.sentence.mentions
        )
    return signs


def _of_name(name: Mention) -> Iterator[Sign]:
    length = name.last - name.first
    is_one_word = length == 1 and not (name.type == "ORG" and name.text.isupper())
    yield "type-from-model-alone", name.guessed
    yield "name-is-long", length > _LONG_NAME
    yield "name-in-capitals", length > 1 and name.text.isupper()
    if name.type in ("PER", "ORG"):
        yield "person-of-one-word" if name.type == "PER" else "organisation-of-one-word", is_one_word
        yield "name-recurs", name.entity is not None and len(name.entity.mentions) >= _OFTEN


def _of_match(entity: Capture, filler: Capture, match: Match) -> Iterator[Sign]:
    yield "inferred-edge", any(edge.derived and edge.label != "is" for edge in match.hit.edges)
    yield (
        "wider-place",
        filler.node is not None
        and filler.node.mention not in (None, filler.mention)
        and filler.mention.form == "name",
    )
    if entity.node and filler.node and entity.mention.sentence is filler.mention.sentence:
        first, last = sorted((entity.node.index, filler.node.index))
        between = entity.mention.sentence.nodes[first + 1 : last]
        yield "arguments-apart", min(max(len(between) - _NEAR, 0) / (_FAR - _NEAR), 1)
        listed = {*_listed_with(entity.node), *_listed_with(filler.node)}
        rivals = {
            node.mention.type for node in between if node.mention and node.is_name and node not in listed
        }
        yield "like-entity-between", entity.type in rivals
        yield "like-filler-between", filler.type in rivals


def _listed_with(node: Node) -> list[Node]:
    while node.dep == "conj" and node.head:
        node = node.head
    return conjuncts(node)


def _of_sentence(sentence: Sentence) -> Iterator[Sign]:
    block = sentence.block
    yield "in-heading", block.kind == "headline" or block.level > 0
    yield "in-table", block.cell is not None
    yield "in-list", block.depth > 0
    yield "in-post", block.author is not None or block.kind == "quote"
    yield "long-sentence", len(sentence.nodes) > _LONG_SENTENCE
