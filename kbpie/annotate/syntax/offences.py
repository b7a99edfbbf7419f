"""An offence hangs on the word that it was read after, however the parser took a long list of counts."""

from collections.abc import Iterator
from itertools import takewhile

from kbpie.annotate.syntax.graph import link, unlink
from kbpie.annotate.syntax.stretch import Stretch
from kbpie.annotate.syntax.tags import FINITE, is_age, is_person, is_possessor, is_title, is_verb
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
        _link_roll(text, cue, "subject")
    elif _is_judging(text, cue) and _auxiliary(text, cue):
        _keep_within_clause(text, cue, "object")
        _link_roll(text, cue, "object")
    elif cue.lemma in text.lemmas["accused"] and _is_bare_participle(text, cue):
        for edge in [edge for edge in cue.out if edge.label == "subject"]:
            unlink(edge)
            link("object", cue, edge.child, cue)
    elif _is_judging(text, cue):
        _link_defendants(text, cue, via)


def _is_judging(text: Stretch, verb: Node) -> bool:
    return verb.lemma in text.lemmas["accused"] or verb.lemma in text.lemmas["verdict_verb"]


def _is_bare_participle(text: Stretch, verb: Node) -> bool:
    """True in "Grocer jailed for arson", where nobody follows the verb."""
    has_object = any(edge.label == "object" for edge in verb.out)
    is_past = text.ends_in(verb.word, "past_ending")
    return is_past and not has_object and text.has(verb.index + 1, "preposition") and not verb.child("agent")


def _link_defendants(text: Stretch, verb: Node, via: Node) -> None:
    """Ages, homes and aliases make a list hard to parse, but it stands between "charged" and "with"."""
    has_object = any(edge.label == "object" and edge.child.index > verb.index for edge in verb.out)
    if has_object or (text.fits(verb.index + 1, is_person) and text.has(via.index - 1, "verdict_word")):
        between = text.nodes[verb.index + 1 : via.index]
        for name in takewhile(lambda node: not is_verb(node) or node.dep == "amod", between):
            if _is_party(name) and not _is_in_bracket(text, name):
                link("object", verb, name, verb, derived=True)


def _link_roll(text: Stretch, verb: Node, label: str) -> None:
    """A list may stand before the verb too: "Ann Lee, 54, and Bo Park, 40, both of Lyon, were charged"."""
    auxiliary = _auxiliary(text, verb)
    if auxiliary is None and verb.dep == "conj":
        return
    names = list(_roll(text, (auxiliary or verb).index))
    linked = [edge.child for edge in verb.out if edge.label == label]
    aged = [name for name in names if _has_age(text, name)]
    defendants: list[Node] = []
    if auxiliary and text.has(auxiliary.index, "plural_auxiliary"):
        defendants = aged if linked else names
    elif not linked:
        defendants = aged if aged and auxiliary is None else names[:1]
    elif auxiliary and text.has(auxiliary.index, "singular_auxiliary") and names and names[0] in linked:
        # Only one "was charged".
        for edge in [edge for edge in verb.out if edge.label == label and edge.child in names[1:]]:
            unlink(edge)
    for name in defendants:
        link(label, verb, name, verb, derived=True)


def _auxiliary(text: Stretch, verb: Node) -> Node | None:
    """The first word of "have also been" before a participle."""
    before = reversed(text.nodes[: verb.index])
    words = takewhile(lambda node: node.tag == "RB" or text.has(node.index, "passive_auxiliary"), before)
    return min((node for node in words if node.tag != "RB"), key=lambda node: node.index, default=None)


def _roll(text: Stretch, end: int) -> Iterator[Node]:
    """The people who are listed in the clause that ends here. One after a preposition is not."""
    opening = next((at for at in reversed(range(end)) if _is_clause_boundary(text, at)), -1)
    for name in text.nodes[opening + 1 : end]:
        if name.is_name and is_person(name) and not is_possessor(text.nodes, name.index):
            before = name.index - 1
            while text.fits(before, is_title):
                before -= 1
            is_listed = text.has(before, "offence_separator") or text.has(before, "clause_opener")
            if (before < 0 or is_listed) and not _is_in_bracket(text, name):
                yield name


def _is_clause_boundary(text: Stretch, position: int) -> bool:
    node = text.nodes[position]
    is_verb_of_clause = node.tag in FINITE and not text.has(position, "age_word")
    return is_verb_of_clause or text.has(position, "clause_opener") or text.has(position, "person_relative")


def _has_age(text: Stretch, name: Node) -> bool:
    position = name.index + 1
    while text.word(position) in (",", "(") or text.has(position, "before_age"):
        position += 1
    return position > name.index + 1 and text.fits(position, is_age)


def _is_in_bracket(text: Stretch, name: Node) -> bool:
    before = text.sentence.words[: name.first]
    return before.count("(") > before.count(")")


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
