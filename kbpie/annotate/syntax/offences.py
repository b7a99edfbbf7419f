"""An offence hangs on the word that it was read after, however the parser took a long list of counts."""

from itertools import takewhile

from kbpie.annotate.syntax.graph import link, unlink
from kbpie.annotate.syntax.stretch import Stretch
from kbpie.annotate.syntax.tags import is_person, is_verb
from kbpie.annotate.text import Node


def link_offence(text: Stretch, position: int) -> None:
    offence = text.nodes[position]
    if offence.mention is None or offence.mention.governor is None:
        return
    cue, via = (next(node for node in text.nodes if node.last > token) for token in offence.mention.governor)
    for edge in [edge for edge in offence.into if is_verb(edge.head) and edge.head is not cue]:
        unlink(edge)
    label = via.word.lower() if via.word.lower() in text.words["preposition"] else "object"
    link(label, cue, offence, cue, via)
    if not is_verb(cue):
        return
    if cue.lemma in text.lemmas["plea_verb"]:
        _keep_within_clause(text, cue, "subject")
    elif cue.lemma in text.lemmas["accused"] and cue.child("auxpass"):
        _keep_within_clause(text, cue, "object")
    elif cue.lemma in text.lemmas["accused"] or cue.lemma in text.lemmas["verdict_verb"]:
        _link_defendants(text, cue, via)


def _link_defendants(text: Stretch, verb: Node, via: Node) -> None:
    """Ages, homes and aliases make a list hard to parse, but it stands between "charged" and "with"."""
    if any(edge.label == "object" and edge.child.index > verb.index for edge in verb.out):
        between = text.nodes[verb.index + 1 : via.index]
        for name in filter(
            _is_party, takewhile(lambda node: not is_verb(node) or node.dep == "amod", between)
        ):
            link("object", verb, name, verb, derived=True)


def _keep_within_clause(text: Stretch, verb: Node, label: str) -> None:
    """Whoever "announced that" someone was charged was not charged."""
    opening = next((node for node in reversed(text.nodes[: verb.index]) if _opens_clause(text, node)), None)
    if opening is None or verb.dep == "conj":
        return
    outside = [edge for edge in verb.out if edge.label == label and edge.child.index < opening.index]
    for edge in outside:
        unlink(edge)
    for name in filter(_is_party, text.nodes[opening.index : verb.index] if outside else ()):
        link(label, verb, name, verb, derived=True)


def _opens_clause(text: Stretch, word: Node) -> bool:
    """True of "announced", unless it only says who tells of the charge: ", police said,"."""
    is_aside = text.word(word.index + 1) == "," and text.word(word.index + 2) != "that"
    is_relative = any(node.tag == "WP" for node in text.nodes[: word.index])
    return word.lemma in text.lemmas["reporting_verb"] and is_verb(word) and not is_aside and not is_relative


def _is_party(node: Node) -> bool:
    above = (one for one in (node, *node.ancestors()) if one.dep not in ("appos", "conj"))
    return node.is_name and is_person(node) and next(above, node).dep not in ("pobj", "poss")
