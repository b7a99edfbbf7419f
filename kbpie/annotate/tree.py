"""The parser's tree on a sentence's nodes, with its commonest mistakes around names put right."""

from collections.abc import Sequence

from kbpie.annotate.english import English
from kbpie.annotate.model import Parse
from kbpie.annotate.nodes import NodeBuilder, is_age_aside
from kbpie.annotate.text import Node, Sentence

PREMODIFIERS = frozenset(("compound", "nmod", "amod", "poss", "det", "nummod"))
_NOUN = frozenset(("NOUN",))
_LONGEST_PHRASE = 10


def is_noun(node: Node) -> bool:
    return "NOUN" in node.keys


def is_verb(node: Node) -> bool:
    return node.tag.startswith("VB")


class TreeBuilder:
    def __init__(self, english: English, nodes: NodeBuilder) -> None:
        self._english, self._is = english, english.words
        self._nodes = nodes
        self._types = english.library.data.types
        lemmas = english.lemmas
        self._person_nouns = lemmas["person_noun"] | lemmas["relative"] | {"TITLE"}
        self._organisation_nouns = lemmas["organisation_noun"]

    def build(self, sentence: Sentence, segments: Sequence[list[Node]], parses: Sequence[Parse]) -> None:
        for segment, (tags, deps, heads) in zip(segments, parses, strict=True):
            for node, tag, dep, head in zip(segment, tags, deps, heads, strict=True):
                node.tag, node.dep = tag, dep
                if segment[head] is not node:
                    node.head = segment[head]
                    node.head.children.append(node)
            for node in segment:
                self._check_tag(node)
            self._repair(segment)
        for segment in segments[1:]:
            self._attach_bracket(sentence.nodes, segment)
        for node in sentence.nodes:
            self._attach_hidden(sentence, node)

    def describes_person(self, node: Node) -> bool:
        return is_noun(node) and not self._person_nouns.isdisjoint(node.keys)

    def describes_organisation(self, node: Node) -> bool:
        return is_noun(node) and not self._organisation_nouns.isdisjoint(node.keys)

    def _check_tag(self, node: Node) -> None:
        """ "coach" as a verb is no title. With no subject or object, as in "rose to colonel", it is no verb."""
        mention = node.mention
        if mention and mention.form == "value":
            tags = tuple(self._types[mention.type].tags)
            if tags and node.last == node.first + 1 and not node.tag.startswith(tags):
                if node.tag not in ("VB", "VBP") or node.child("dobj", "nsubj", "prt", "ccomp"):
                    node.keys = frozenset(key for key in node.keys if not key.isupper()) | {"WORD"}
                    node.mention = None
                else:
                    node.tag = "NN"
                    if (to := node.child("aux")) and to.tag == "TO" and node.head:
                        to.attach(node.head, "prep")
                        node.attach(to, "pobj")
        if node.is_name:
            node.tag = "NNP"
        elif node.tag.startswith("NN") or "TITLE" in node.keys:
            node.keys |= _NOUN

    def _repair(self, segment: list[Node]) -> None:
        for position, node in enumerate(segment):
            if node.is_name:
                self._split_premodifiers(segment, position)
        for position, node in enumerate(segment):
            if node.is_name:
                self._claim_apposition(segment, position)
        for node, comma, name in zip(segment, segment[1:], segment[2:], strict=False):
            if comma.word == "," and name.is_name and name.dep == "conj" and self._awaits_name(node, name):
                _reattach(name, node, "appos")
        for node in segment:
            if node.head and node.dep == "appos":
                self._reattach_apposition(node, node.head)
            elif node.head and node.dep == "relcl":
                self._reattach_relative_clause(node, node.head)

    def _split_premodifiers(self, segment: list[Node], position: int) -> None:
        """In "Acme chairman Ann Lee", she is the chairman, and Acme goes with "chairman" rather than with her."""
        name = segment[position]
        noun = segment[position - 1] if position else name
        is_person = "PER" in name.keys or "?PER" in name.keys
        described = self.describes_person(noun) if is_person else self.describes_organisation(noun)
        if not is_noun(noun) or not (described or noun.head is name) or "DATE" in noun.keys:
            return
        if name.head is noun or name.dep in ("appos", "dep", "npadvmod"):
            _reattach(name, noun, "appos")
        elif noun.dep not in ("pobj", "dobj") or noun.tag == "NNP" or noun.head is name.head:
            _reattach(noun, name, "appos")
        self._regroup(segment, position - 1, name)

    def _regroup(self, segment: list[Node], position: int, name: Node) -> None:
        noun = segment[position]
        for index in range(position - 1, max(position - _LONGEST_PHRASE, -1), -1):
            node = segment[index]
            joined = segment[index + 1].word in ("and", ",", "&", "-", "/")
            if (
                "TITLE" in node.keys
                and "TITLE" in noun.keys
                and self._shares_name(node, name, segment[index + 1])
            ):
                _reattach(*((name, node) if node in name.ancestors() else (node, name)), "appos")
                if joined and not noun.child("poss", "det"):
                    _reattach(noun, node, "conj")
                noun = node
            elif node.head is name and (node.dep in PREMODIFIERS or is_noun(node)):
                _reattach(node, noun, node.dep if node.dep in PREMODIFIERS else "compound")
            elif node.tag not in ("CC", "POS", "HYPH", ",") and not {noun, name} & {*node.ancestors()}:
                break

    @staticmethod
    def _shares_name(title: Node, name: Node, following: Node) -> bool:
        """ "chairman and founder Ann Lee"."""
        if name in title.ancestors():
            return following.word in ("and", "&", ",", "-", "/") or (
                "TITLE" in following.keys and following.tag == "NNP"
            )
        return following.word in ("and", "&") and title.tag in ("NN", "NNP") and title in name.ancestors()

    def _claim_apposition(self, segment: list[Node], position: int) -> None:
        """A description after "Ann Lee," is hers, whatever the parser made of it."""
        name = segment[position]
        if position + 2 >= len(segment) or segment[position + 1].word != ",":
            return
        noun = self._phrase_head(segment, position + 2)
        if noun is None or noun.dep == "poss" or not self._fits(noun, name):
            return
        if noun.dep in ("nsubj", "nsubjpass") and noun.head:
            # A second subject of one verb is an apposition; a subject of its own opens a new clause.
            if noun.head is not name.head or name.dep != noun.dep:
                return
        if not any(
            child.is_name and child.dep == "appos" and child.index == noun.index + 1
            for child in noun.children
        ):
            _reattach(noun, name, "appos")

    def _awaits_name(self, noun: Node, name: Node) -> bool:
        """ "her nephew, Bo Park" is one person, though the parser may take it for a list."""
        named = noun.child("appos") or noun.dep == "appos"
        return not named and noun.child("poss", "det") is not None and self._fits(noun, name)

    def _phrase_head(self, segment: list[Node], position: int) -> Node | None:
        """The head of the noun phrase that starts here."""
        node = segment[position]
        if node.tag in ("RB", "CD") and position + 1 < len(segment) and node.dep in ("advmod", "nummod"):
            node = segment[position + 1]
        while node.dep in PREMODIFIERS and node.head and node.head.index > node.index:
            node = node.head
        return (
            node
            if is_noun(node) and not (node.head and node.head.is_name and node.head.index > node.index)
            else None
        )

    def _fits(self, noun: Node, name: Node) -> bool:
        if "PER" in name.keys:
            return self.describes_person(noun) and noun.tag != "NNS"
        return "ORG" in name.keys and self.describes_organisation(noun)

    def _reattach_apposition(self, node: Node, head: Node) -> None:
        """In "the chairman of Acme, Ann Lee" she is the chairman, not Acme; and two names make a list."""
        is_person = "PER" in node.keys or (
            self.describes_person(node) and not self.describes_organisation(node)
        )
        if is_person and not self._is_person(head) and "?PER" not in head.keys:
            better = next((above for above in _enclosing_nouns(head) if self._is_person(above)), None)
            if better and better.is_name != node.is_name:
                _reattach(node, better, "appos")
        elif node.is_name and head.is_name and node.mention and head.mention:
            node.dep = "conj" if node.mention.type == head.mention.type else "dep"

    def _reattach_relative_clause(self, verb: Node, head: Node) -> None:
        pronoun = verb.child("nsubj", "nsubjpass", "dobj")
        if pronoun and pronoun.word.lower() in self._is["person_relative"] and not self._is_person(head):
            better = next((above for above in _enclosing_nouns(head) if self._is_person(above)), None)
            if better:
                _reattach(verb, better, "relcl")

    def _is_person(self, node: Node) -> bool:
        return "PER" in node.keys or self.describes_person(node)

    def _attach_bracket(self, nodes: list[Node], segment: list[Node]) -> None:
        """ "Acme (a unit of Bolt)" reads as an apposition, and "Acme (founded in 1990)" as a participle."""
        root = next((node for node in segment if node.head is None), None)
        opening = max((node.index for node in nodes[: segment[0].index] if node.word in "(["), default=0)
        if root and opening and nodes[opening - 1].is_name:
            if is_noun(root) and self._fits(root, nodes[opening - 1]):
                root.attach(nodes[opening - 1], "appos")
            elif is_verb(root) and root.index <= opening + 2 and not root.child("nsubj"):
                root.attach(nodes[opening - 1], "acl")
                root.tag = "VBN" if root.tag == "VBD" else root.tag

    def _attach_hidden(self, sentence: Sentence, node: Node) -> None:
        nodes = sentence.nodes
        if not node.tag and is_age_aside(nodes, node):
            node.attach(nodes[node.index - 2], "appos")
        elif node.index > 1 and not nodes[node.index - 2].tag and nodes[node.index - 2].mention:
            if self._nodes.is_hyphenated_participle(sentence, node):
                is_agent = sentence.lowers[node.first] in self._is["agent_participle"]
                nodes[node.index - 2].attach(node, "doer" if is_agent else "site")
                node.tag, node.dep, node.keys = "VBN", "amod", node.keys - _NOUN
                self._point_at_phrase_head(node)

    @staticmethod
    def _point_at_phrase_head(participle: Node) -> None:
        while (
            (head := participle.head)
            and head.dep in ("compound", "nmod", "amod")
            and head.head
            and not head.is_name
        ):
            participle.attach(head.head, "amod")


def _enclosing_nouns(node: Node) -> list[Node]:
    """The nouns that this one hangs under by prepositions and appositions alone."""
    found = []
    while (
        node.head
        and node.dep in ("pobj", "prep", "appos", "conj", "acl", "dobj")
        and len(found) < _LONGEST_PHRASE
    ):
        if node.dep == "dobj" and node.head.dep != "acl":
            break
        node = node.head
        if node.tag.startswith("NN"):
            found.append(node)
    return found


def _reattach(node: Node, head: Node, dep: str) -> None:
    if node is not head and node not in head.ancestors():
        node.attach(head, dep)
