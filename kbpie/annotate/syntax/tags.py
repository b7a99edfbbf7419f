"""Tests on a node, so that the parser's tags and the built-in mention types are spelt in one place."""

from kbpie.annotate.text import Node

NOUN = frozenset(("NOUN",))
"""The key of a common noun."""
NUMERIC = frozenset(("NUMBER", "DURATION"))
TIMES = frozenset(("DATE", "DURATION"))
ADHERENTS = frozenset(("NATIONALITY", "RELIGION", "IDEOLOGY"))
"""Adjectives that can also stand for a person: "a Canadian", "a Catholic"."""

FINITE = ("VBD", "VBZ", "VBP", "MD")
PAST_FORMS = ("VBD", "VBN")
"""The past tense and the past participle, which the parser often confuses."""
RELATIVE_PRONOUNS = ("WP", "WDT", "WP$")

AUXILIARIES = ("aux", "auxpass")
PREMODIFIERS = frozenset(("compound", "nmod", "amod", "poss", "det", "nummod", "predet"))
LOOSE = ("appos", "conj", "npadvmod", "dep")
"""Dependencies by which the parser hangs a phrase that it cannot place."""

OF, AS = "of", "as"
"""Prepositions that are also labels of the graph."""


def is_noun(node: Node) -> bool:
    return "NOUN" in node.keys


def is_verb(node: Node) -> bool:
    return node.tag[:2] == "VB"


def is_nominal(node: Node) -> bool:
    """True of a noun or a name, by the parser's tag."""
    return node.tag[:2] == "NN"


def is_plural(node: Node) -> bool:
    return node.tag == "NNS"


def is_pronoun(node: Node) -> bool:
    return node.tag == "PRP"


def is_possessor(nodes: list[Node], position: int) -> bool:
    return position + 1 < len(nodes) and nodes[position + 1].tag == "POS"


def is_person(node: Node) -> bool:
    return "PER" in node.keys


def may_be_person(node: Node) -> bool:
    return "PER" in node.keys or "?PER" in node.keys


def is_organisation(node: Node) -> bool:
    return "ORG" in node.keys


def may_be_organisation(node: Node) -> bool:
    return "ORG" in node.keys or "?ORG" in node.keys


def is_place(node: Node) -> bool:
    return "PLACE" in node.keys


def is_title(node: Node) -> bool:
    return "TITLE" in node.keys


def is_date(node: Node) -> bool:
    return "DATE" in node.keys


def is_age(node: Node) -> bool:
    return "AGE" in node.keys
