"""The parser's tree on a sentence's nodes, with the hidden ones put back."""

from collections.abc import Sequence

from kbpie.annotate.english import English
from kbpie.annotate.model.model import Parse
from kbpie.annotate.syntax.appositions import Appositions
from kbpie.annotate.syntax.clauses import Clauses
from kbpie.annotate.syntax.masking import Mask
from kbpie.annotate.syntax.noun_phrases import NounKinds
from kbpie.annotate.text import Node, Sentence

_NOUN = frozenset(("NOUN",))
_AFTER_OBJECT = ("CC", "IN", ",", ".")


def is_noun(node: Node) -> bool:
    return "NOUN" in node.keys


def is_verb(node: Node) -> bool:
    return node.tag[:2] == "VB"


def is_possessor(nodes: list[Node], position: int) -> bool:
    return position + 1 < len(nodes) and nodes[position + 1].tag == "POS"


class TreeBuilder:
    def __init__(self, english: English) -> None:
        self._tags = {name: tuple(type.tags) for name, type in english.library.data.types.items()}
        self._nouns = NounKinds(english)
        self._appositions = Appositions(english, self._nouns)
        self._clauses = Clauses(english)
        self.describes_person = self._nouns.describes_person
        self.describes_organisation = self._nouns.describes_organisation

    def build(self, sentence: Sentence, mask: Mask, parses: Sequence[Parse]) -> None:
        for segment, parse in zip(mask.segments, parses, strict=True):
            _apply(parse, segment)
        for attachment in mask.attachments:
            attachment.node.tag = attachment.tag
            attachment.node.reattach(attachment.head, attachment.dep)
        for node in sentence.nodes:
            if node.is_name:
                _check_name(node, sentence)
            elif node.mention:
                self._check_mention(node)
            elif node.tag[:2] == "NN":
                node.keys |= _NOUN
        for attachment in mask.attachments:
            if attachment.dep in ("doer", "site"):
                later = sentence.nodes[attachment.head.index + 1 :]
                following = next((node for node in later if node not in mask.hidden), None)
                _make_participle(attachment.head, following)
        for segment in mask.segments:
            self._clauses.repair(segment)
            self._appositions.repair(segment)
        for segment in mask.segments[1:]:
            self._attach_bracket(sentence.nodes, segment)

    def _check_mention(self, node: Node) -> None:
        """The verb "coach" is no title. With no subject or object ("rose to colonel") it is no verb."""
        assert node.mention
        if node.tag == "VB" and node.last > node.first + 1:  # "guilty to fraud" is no infinitive
            _make_noun(node)
        allowed = self._tags[node.mention.type]
        if allowed and node.tag and node.last == node.first + 1 and not node.tag.startswith(allowed):
            if node.tag in ("VB", "VBP") and not node.child("dobj", "nsubj", "prt", "ccomp"):
                _make_noun(node)
            else:
                node.keys = frozenset(key for key in node.keys if not key.isupper()) | {"WORD"}
                node.mention = None
        if node.tag[:2] == "NN" or "TITLE" in node.keys:
            node.keys |= _NOUN

    def _attach_bracket(self, nodes: list[Node], segment: list[Node]) -> None:
        """Reads "Acme (a unit of Bolt)" as an apposition, and "Acme (founded in 1990)" as a participle."""
        root = next((node for node in segment if node.head is None), None)
        opening = max((node.index for node in nodes[: segment[0].index] if node.word in "(["), default=0)
        if root and opening and (name := nodes[opening - 1]).is_name:
            if self._nouns.describes(root, name):
                root.reattach(name, "appos")
            elif is_verb(root) and root.index <= opening + 2 and not root.child("nsubj"):
                root.reattach(name, "acl")
                root.tag = "VBN" if root.tag == "VBD" else root.tag


def _apply(parse: Parse, segment: list[Node]) -> None:
    for node, tag, dep, head in zip(segment, *parse, strict=True):
        node.tag, node.dep = tag, dep
        if segment[head] is not node:
            node.head = segment[head]
            node.head.children.append(node)


def _check_name(node: Node, sentence: Sentence) -> None:
    """Whoever "bought a Toyota" bought no company."""
    node.tag = "NNP"
    article, after = node.child("det"), sentence.nodes[node.index + 1 : node.index + 2]
    is_one_of_many = article and article.word in ("a", "an") and article.index == node.index - 1
    if is_one_of_many and node.dep == "dobj" and all(other.tag in _AFTER_OBJECT for other in after):
        node.keys -= {"ORG", "?ORG"}


def _make_noun(node: Node) -> None:
    node.tag = "NN"
    if (to := node.child("aux")) and to.tag == "TO" and node.head:
        to.reattach(node.head, "prep")
        node.reattach(to, "pobj")


def _make_participle(node: Node, following: Node | None) -> None:
    """The "based" of "Boston-based", read as an adjective, goes with the head of its phrase."""
    node.tag, node.keys = "VBN", node.keys - _NOUN
    if node.dep not in ("amod", "compound", "nmod") and following and following.is_name:
        if following.head is node:
            following.reattach(node.head, node.dep)
        for determiner in [child for child in node.children if child.dep == "det"]:
            determiner.reattach(following, "det")
        node.reattach(following, "amod")
    node.dep = "amod"
    while (head := node.head) and head.dep in ("compound", "nmod", "amod") and head.head:
        if head.is_name and "PLACE" not in head.keys:
            break
        node.reattach(head.head, "amod")
