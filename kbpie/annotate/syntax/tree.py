"""The parser's tree on a sentence's nodes, checked against what the mentions show."""

from itertools import takewhile

from kbpie.annotate.model.model import Parse
from kbpie.annotate.syntax.stretch import Stretch, at
from kbpie.annotate.syntax.tags import NOUN, is_nominal, is_person, is_place, is_title
from kbpie.annotate.syntax.tags import is_possessor as is_possessor
from kbpie.annotate.syntax.tags import is_verb as is_verb
from kbpie.annotate.text import SUBJECTS, Node
from kbpie.annotate.trace import Step

_AFTER_OBJECT = ("CC", "IN", ",", ".")
_MODIFIERS = ("amod", "compound", "nmod")


def apply_parse(parse: Parse, segment: list[Node]) -> None:
    for node, tag, dep, head in zip(segment, *parse, strict=True):
        node.tag, node.dep = tag, dep
        if segment[head] is not node:
            node.head = segment[head]
            node.head.children.append(node)


def apply_pins(text: Stretch) -> None:
    apart = {node: part for part in text.apart for node in part}
    for node, head, dep in text.pins:
        if node in head.ancestors():
            head.reattach(node.head, node.dep)
        node.reattach(head, dep)
        for root in [other for other in apart.get(node, ()) if other.dep == "ROOT" and is_verb(other)]:
            for child in list(root.children):
                child.reattach(node, child.dep)
        if dep == "conj" and not node.is_name:
            node.tag = "NN"


def _check_tags(text: Stretch) -> None:
    for node in text.nodes:
        if len(node.children) > 1:
            node.children.sort(key=lambda child: (child in text.hidden, child.index))
        if node.is_name:
            node.tag = "NNP"
        elif node.mention:
            _check_mention(text, node, node.mention.type)
        elif is_nominal(node):
            node.keys |= NOUN


def _check_mention(text: Stretch, node: Node, type: str) -> None:
    """The verb "coach" is no title. With no subject or object ("rose to colonel") it is no verb."""
    if node.tag == "VB" and node.last > node.first + 1:  # "guilty to fraud" is no infinitive
        _make_noun(node)
    allowed = tuple(text.english.library.data.types[type].tags)
    if allowed and node.tag and node.last == node.first + 1 and not node.tag.startswith(allowed):
        if node.tag in ("VB", "VBP") and not node.child("dobj", "nsubj", "prt", "ccomp"):
            _make_noun(node)
        else:
            node.keys = frozenset(key for key in node.keys if not key.isupper()) | {"WORD"}
            node.mention = None
    if is_title(node) and node.tag in ("NN", "NNP", "NNPS") and text.looks_plural(node):
        node.tag = "NNS"
    if is_nominal(node) or is_title(node):
        node.keys |= NOUN


def _make_noun(node: Node) -> None:
    node.tag = "NN"
    if (to := node.child("aux")) and to.tag == "TO" and node.head:
        to.reattach(node.head, "prep")
        node.reattach(to, "pobj")


def _check_brand(text: Stretch, position: int) -> None:
    name, after = text.nodes[position], text.nodes[position + 1 : position + 2]
    is_one_of_many = text.has(position - 1, "indefinite_article") and text.nodes[position - 1].head is name
    if is_one_of_many and name.dep == "dobj" and all(other.tag in _AFTER_OBJECT for other in after):
        name.keys -= {"ORG", "?ORG"}


def _restore_participle(text: Stretch, position: int) -> None:
    argument = text.nodes[position - 1]
    if argument.dep not in ("doer", "site") or not (node := argument.head):
        return
    following = next((later for later in text.nodes[node.index + 1 :] if later not in text.hidden), None)
    node.tag, node.keys = "VBN", node.keys - NOUN
    if node.dep not in _MODIFIERS and following and following.is_name:
        if following.head is node:
            following.reattach(node.head, node.dep)
        for determiner in [child for child in node.children if child.dep == "det"]:
            determiner.reattach(following, "det")
        node.reattach(following, "amod")
    node.dep = "amod"
    while (head := node.head) and head.dep in _MODIFIERS and head.head:
        if head.is_name and not is_place(head):
            break
        node.reattach(head.head, "amod")


def attach_bracket(text: Stretch, position: int) -> None:
    """Hang what a bracket holds on the name or title before it, as an apposition or a clause."""
    name = text.nodes[position - 1]
    inside = takewhile(lambda node: node.word not in ")]", text.nodes[position + 1 :])
    root = next((node for node in inside if node.dep == "ROOT" and node.head is None), None)
    is_kin = name.lemma in text.lemmas["relative"] and name.child("poss") is not None
    if root and position and (is_kin or is_title(name)) and is_person(root):
        if text.word(position + 2) == ")" and (is_kin or name.dep in SUBJECTS):
            root.reattach(name, "appos")  # "the mayor (Ann Lee)"
    elif root and position and name.is_name and not text.nodes[position].tag:
        if text.nouns.describes(root, name):
            root.reattach(name, "appos")
        elif is_verb(root) and text.has(position + 1, "plain_relative"):
            root.reattach(name, "relcl")
        elif is_verb(root) and root.index <= position + 2 and not root.child("nsubj"):
            root.reattach(name, "acl")
            root.tag = "VBN" if root.tag == "VBD" else root.tag


TAG_REPAIRS: list[Step[[Stretch]]] = [
    Step("pinned", "word order overrules the parser where a mask said so", apply_pins),
    Step("tags", "names and titles are nouns, and a word used as a verb is no title", _check_tags),
    Step("brand", 'whoever "bought a Toyota" bought no company', at("ORG|?ORG", _check_brand)),
    Step(
        "hyphenated-participle",
        'the verb in "Boston-based" goes with the head of its phrase',
        at("-|$siting_verb", _restore_participle),
    ),
]
