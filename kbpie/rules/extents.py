"""Mentions that lie over several nodes, and hang on their head word: amounts and noun phrases."""

from collections.abc import Collection

from kbpie.annotate.text import Mention, Node, Sentence

PHRASE = "PHRASE"
AMOUNTS = frozenset(("MONEY", "PERCENT"))
WIDE = AMOUNTS | {PHRASE}

_OPENERS = ("det", "predet", "poss")
_MODIFIERS = frozenset(("compound", "amod", "nmod", "nummod"))


def whole_mention(sentence: Sentence, head: Node, type: str, used: Collection[Node]) -> Mention | None:
    """What a capture of a wide type takes, given its head word. A phrase leaves out the `used` nodes."""
    if type == PHRASE:
        nodes = sentence.nodes
        start = max([_start(head), *(node.index + 1 for node in used if node.index < head.index)])
        return Mention(sentence, nodes[start].first, nodes[_end(head)].last, (type,))
    return head.amount if type in AMOUNTS else None


def wide_at(sentence: Sentence, position: int, types: tuple[str, ...]) -> tuple[Node, int] | None:
    """The head of the amount or noun phrase that starts at a node, and the node after it."""
    nodes = sentence.nodes
    first = nodes[position]
    for head in nodes[position:] if not AMOUNTS.isdisjoint(types) else ():
        if head.amount and head.amount.first == first.first:
            return head, next((node.index for node in nodes if node.first >= head.amount.last), len(nodes))
    if PHRASE in types:
        head = first
        while head.head and head.head.index > position and not _heads_phrase(head):
            head = head.head
        if _heads_phrase(head) and position in (_start(head), _opening(head)):
            return head, _end(head) + 1
    return None


def _heads_phrase(node: Node) -> bool:
    return node.tag[:2] == "NN" and node.dep not in _MODIFIERS and node.dep not in _OPENERS


def _leftmost(node: Node) -> int:
    return min([node.index, *(_leftmost(child) for child in node.children if child.index < node.index)])


def _opening(head: Node) -> int:
    """Where the phrase starts with its determiner."""
    return min([_start(head), *(_leftmost(child) for child in head.children if child.dep in _OPENERS)])


def _start(head: Node) -> int:
    before = [child for child in head.children if child.index < head.index]
    after_opener = max((child.index for child in before if child.dep in _OPENERS), default=-1)
    modifiers = [child for child in before if child.dep in _MODIFIERS and child.index > after_opener]
    return min(map(_leftmost, modifiers), default=head.index)


def _end(head: Node) -> int:
    """ "Loss of appetite" is one phrase. What any other preposition adds may as well go with the verb."""
    while True:
        following = next((child for child in head.children if child.index == head.index + 1), None)
        if following and following.dep == "nummod":
            return following.index
        inner = following.child("pobj") if following and following.word.lower() == "of" else None
        if inner is None or inner.index < head.index:
            return head.index
        head = inner
