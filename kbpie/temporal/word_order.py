"""Which date of a sentence belongs to which post, by word order. In a list the parser only guesses."""

from collections.abc import Mapping, Sequence
from itertools import zip_longest

from kbpie.annotate.syntax.tags import is_verb
from kbpie.annotate.text import SUBJECTS, Node

_HELPING = "aux", "auxpass"
_DESCRIBING = "amod", "acl", "compound", "nmod"
_LONGEST_EVENT = 12
"""Nodes in "until his death in Lyon, France," before the date that closes a range."""


class WordOrder:
    def __init__(self, words: Mapping[str, frozenset[str]]) -> None:
        self._lead_ins = words["period_before_date"]
        self._links = words["period_between_dates"]
        self._lasting = words["period_before_span"]
        self._until = words["period_until"]

    def own_date(
        self, nodes: Sequence[Node], who: Sequence[Node], what: Node, verbs: Sequence[Node]
    ) -> Node | None:
        """The date that follows a post in its clause, or else the one that opens the clause."""
        following, opening = self._following(nodes, who, what, verbs), self._opening(nodes, what, verbs)
        if following and opening and _has_title(nodes[what.index + 1 : following.index]):
            return opening
        return following or opening

    def _following(
        self, nodes: Sequence[Node], who: Sequence[Node], what: Node, verbs: Sequence[Node]
    ) -> Node | None:
        depth, in_relative = 0, False
        for node in nodes[what.index + 1 :]:
            depth += (node.word == "(") - (node.word == ")")
            if _is_date(node):
                before = self._before(nodes, node)
                is_alone = before.word == "(" and not any(is_verb(one) for one in nodes[node.index + 1 :][:1])
                if depth > 0 and not is_alone:
                    continue
                is_set_off = before.word == ","
                if self._looks_ahead(nodes, node) or (in_relative and not is_set_off):
                    return None
                is_aside = not verbs and is_set_off and nodes[node.index - 1] is not before
                return (
                    None if is_aside and any(one.is_name and one.index < what.index for one in who) else node
                )
            if depth < 0 or node.word == ";" or (node in who and not verbs):
                return None
            if depth == 0 and _opens_clause(node) and node not in verbs:
                if node.dep != "relcl" and not (node.dep == "advcl" and node.tag == "VBG"):
                    return None
                in_relative = True
        return None

    def _opening(self, nodes: Sequence[Node], what: Node, verbs: Sequence[Node]) -> Node | None:
        found, depth, is_shared = None, 0, False
        for node in reversed(nodes[: what.index] if verbs else ()):
            depth += (node.word == ")") - (node.word == "(")
            if depth > 0:
                continue
            if _is_date(node):
                found = node
                if not self._closes_range(nodes, node):
                    reaches = not is_shared or nodes[node.index - 1].word.lower() in self._lasting
                    return node if reaches and self._looks_ahead(nodes, node) else None
            elif node.word == ";":
                return None
            elif not found and _opens_clause(node) and not _leads_to(node, verbs):
                # "Since 1990" reaches past "has lived here and", as "in 1990" need not.
                if not any(verb.dep == "conj" and verb.head is node for verb in verbs):
                    return None
                is_shared = True
        return None

    def _before(self, nodes: Sequence[Node], date: Node) -> Node:
        """The node before a date's prepositions; the date itself if they open the sentence."""
        earlier = reversed(nodes[: date.index])
        return next((node for node in earlier if node.last and node.word.lower() not in self._lead_ins), date)

    def _closes_range(self, nodes: Sequence[Node], date: Node) -> bool:
        between: list[str] = []
        for node in reversed(nodes[max(date.index - _LONGEST_EVENT, 0) : date.index]):
            if _is_date(node):
                return bool(between) and (between[-1] in self._until or self._links.issuperset(between))
            between.append(node.word.lower())
        return False

    def _looks_ahead(self, nodes: Sequence[Node], date: Node) -> bool:
        """As in "and from 1990 to 1995 as", "served since 1990 as" and ", in 1990, she"."""
        before = self._before(nodes, date)
        if before is date or before.word == ";" or before.tag == "CC" or before.dep in SUBJECTS:
            return before is date or "TITLE" not in before.keys
        if is_verb(before):
            return True
        later = (n for n in nodes[date.index + 1 :] if not (_is_date(n) or n.word.lower() in self._links))
        after = next((node for node in later if node.word != ","), None)
        return before.word == "," and after is not None and after.dep in SUBJECTS


def is_foreign(date: Node, own: Node, what: Node, nodes: Sequence[Node]) -> bool:
    """True if another post stands between a date and the one that is a post's own."""
    first, last = sorted((date.index, own.index))
    if date.index < what.index < own.index:
        kind = what.mention.type if what.mention else ""
        return _has_title(nodes[: date.index]) or any(kind in node.keys for node in nodes[: date.index])
    return _has_title([node for node in nodes[first + 1 : last] if node is not what])


def _has_title(nodes: Sequence[Node]) -> bool:
    """Not one that stands before another person's name."""
    return any(
        "TITLE" in node.keys and not (after and after.is_name and "PER" in after.keys)
        for node, after in zip_longest(nodes, nodes[1:])
    )


def _is_date(node: Node) -> bool:
    """Not "now" or "recently"."""
    timex = node.mention.timex if node.mention else None
    return timex is not None and timex.kind == "date" and not timex.value.endswith("_REF")


def _opens_clause(node: Node) -> bool:
    return is_verb(node) and node.dep not in (*_HELPING, *_DESCRIBING, "prep")


def _leads_to(node: Node, verbs: Sequence[Node]) -> bool:
    """The verb itself, or the "was elected" of "was elected to serve"."""
    return any(node is verb or (verb.dep == "xcomp" and verb.head is node) for verb in verbs)
