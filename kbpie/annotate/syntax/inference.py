"""Edges that follow from others, so that one rule covers what a sentence says in a roundabout way."""

from itertools import pairwise

from kbpie.annotate.syntax import holders, roles
from kbpie.annotate.syntax.employers import reach_employer
from kbpie.annotate.syntax.graph import ARGUMENTS, conjuncts, copy_edges, link
from kbpie.annotate.syntax.noun_phrases import first_conjunct
from kbpie.annotate.syntax.stretch import Stretch, at, at_dependency, at_linked, at_node
from kbpie.annotate.syntax.tags import (
    OF,
    is_age,
    is_date,
    is_noun,
    is_organisation,
    is_person,
    is_place,
    is_plural,
    is_pronoun,
    is_title,
    is_verb,
)
from kbpie.annotate.text import Edge, Node
from kbpie.annotate.trace import Step

_TRANSPARENT = (
    ("part_noun", "NOUN"),
    ("part_noun", "NAME"),
    ("assortment_noun", "NOUN"),
    ("place_noun", "PLACE"),
    ("partnership_noun", "ORG"),
    ("partnership_noun", "?ORG"),
    ("post_noun", "TITLE"),
    ("case_noun", "CHARGE"),
    ("case_noun", "CAUSE"),
)
_LIFTED = frozenset(("in", "at", "when", "from", "to", "until", "since", "between", "near"))
_CLOSE_VERBS = 3
"""Nodes within which two coordinated verbs share what follows them."""


def _settle_doubt(text: Stretch, name: Node) -> None:
    nouns = [edge.child for edge in name.out if edge.label == "is" and is_noun(edge.child)]
    if any(is_title(noun) or noun.lemma in text.lemmas["human_noun"] for noun in nouns):
        if is_person(name) and not any(map(text.nouns.describes_organisation, nouns)):
            name.keys -= {"?ORG"}
        return
    if any(noun.lemma in text.lemmas["lifeless_noun"] for noun in nouns):
        name.keys -= {"PER", "?PER"}


def _share_with_conjunct(text: Stretch, second: Node, node: Node) -> None:
    if second is not node.child("conj") or node.dep == "conj" or not (is_verb(node) or is_noun(node)):
        return
    members = sorted(conjuncts(node), key=lambda member: member.index)
    pairs = [
        (left, right)
        for left, right in pairwise(members)
        if not _is_apart(left, right) or (left.lemma in text.lemmas["board_noun"] and is_noun(right))
    ]
    for left, right in reversed(pairs):
        is_closed = any(map(_closes_phrase, text.nodes[left.index + 1 : right.index])) and is_noun(left)
        if not is_closed and not any(edge.child.index > left.index for edge in _said_of(left)):
            later = [edge for edge in _said_of(right) if edge.child.index > right.index]
            copy_edges(later, head=left)
    for left, right in pairs:
        if left.dep == "relcl":  # "Acme, which she founded and ran"
            objects = [edge for edge in right.out if edge.child is left.head and edge.label == "object"]
            copy_edges(objects, head=left)
        if is_noun(left) and _is_unqualified(right):
            is_dated = any(map(is_date, text.nodes[left.index + 1 : right.index]))
            said = [edge for edge in _said_of(left) if not is_dated or edge.child.index > right.index]
            copy_edges([edge for edge in said if edge.child.tag != "JJ" or edge.child.mention], head=right)


def _settle_listed(text: Stretch, name: Node) -> None:
    is_open = name.is_name and not is_person(name) and not is_place(name)
    if is_open and any(other.is_name and is_organisation(other) for other in conjuncts(first_conjunct(name))):
        name.keys |= {"ORG"}


def _add_companions(text: Stretch, node: Node) -> None:
    for edge in [edge for edge in node.out if edge.label in ("with", "alongside")]:
        if "PER" in (edge.child.child("appos") or edge.child).keys | edge.child.keys:
            link("subject", node, edge.child, edge.clause, derived=True)


def _flatten_compound(text: Stretch, node: Node) -> None:
    """Acme is the chief's in "Acme marketing chief", and the board's in "board of directors of Acme"."""
    head = node.head
    if is_plural(node) and head and head.word == OF and head.head and node.index == head.index + 1:
        copy_edges([edge for edge in node.out if edge.label == "of" and edge.child.is_name], head=head.head)
    elif node.dep in ("compound", "nmod") and head and is_noun(node):
        copy_edges([edge for edge in node.out if edge.label == "of" and edge.child.mention], head=head)


def _lift(text: Stretch, node: Node) -> None:
    if is_verb(node):
        return
    governing = [edge for edge in node.into if edge.label not in ("is", "subject")]
    for above in [edge for edge in governing if edge.head.index < node.index]:
        is_field = is_noun(node) and not node.child("det", "poss")  # "worked in sales for Acme"
        is_time = is_date(node) or is_age(node)
        for edge in list(node.out):
            movable = edge.label in _LIFTED and (is_date(edge.child) or edge.label in ("in", "at", "near"))
            movable |= above.label == "object" and edge.label not in ARGUMENTS and edge.via is not None
            movable |= (
                is_field and above.label == "in" and edge.label in ("with", "for") and edge.child.is_name
            )
            movable |= (
                above.label == "as"
                and edge.label == "to"
                and is_organisation(edge.child)
                and not is_title(node)
            )
            movable &= is_verb(above.head) or (is_date(edge.child) and not _is_dated(above.head, edge))
            movable &= node.lemma not in text.lemmas["gathering_noun"] or not is_organisation(edge.child)
            movable &= not (above.label == "with" and above.head.lemma in text.lemmas["siting_verb"])
            if edge.child.index > node.index and (movable or (is_time and edge.label != "is")):
                link(edge.label, above.head, edge.child, above.clause, edge.via, derived=True)


def _is_dated(noun: Node, like: Edge) -> bool:
    """True if the noun has such a date of its own: "its start in 1981 until his exit in 1985"."""
    return any(edge.label == like.label and not edge.derived for edge in noun.out)


def _lower(text: Stretch, verb: Node) -> None:
    for patient in [edge.child for edge in verb.out if edge.label == "object" and is_noun(edge.child)]:
        is_event = patient.lemma in text.lemmas["appointing_noun"]
        named = [
            edge.child.index for edge in patient.out if is_event and edge.label == OF and edge.child.is_name
        ]
        after = max([patient.index, *named]) + 1
        near = [e for e in verb.out if e.via and (e.via.index == after or e.child is verb.head)]
        copy_edges(near, head=patient)


def _see_through(text: Stretch, node: Node) -> None:
    for inner in [edge.child for edge in node.out if edge.label == "of" and edge.via]:
        if is_place(inner) and any(edge.label == "is" and is_place(edge.child) for edge in node.out):
            continue  # "Evanston, a suburb of Chicago"
        is_span = (
            "DURATION" in node.keys and inner.lemma in text.lemmas["appointing_noun"]
        )  # years of service
        if is_span or any(
            type in inner.keys and node.lemma in text.lemmas[nouns] for nouns, type in _TRANSPARENT
        ):
            copy_edges(list(node.into), child=inner)
            if is_place(inner) or node.lemma in text.lemmas["partnership_noun"]:
                link("is", node, inner, derived=True)


def _state_names(text: Stretch, node: Node) -> None:
    labels: tuple[str, ...]
    if node.lemma in text.lemmas["naming_verb"] and node.head and node.dep in ("acl", "relcl"):
        noun, labels = node.head, ("as", "object")
    elif is_noun(node) and is_plural(node):
        is_job = is_title(node) and node.lemma not in text.lemmas["ambiguous_title"]
        noun, labels = node, ("as", "including", "like") if is_job else ("as", "including")
    else:
        return
    for name in [edge.child for edge in node.out if edge.label in labels and edge.child.is_name]:
        if is_noun(noun):
            link("is", noun, name, derived=True)


def _share_across_identity(text: Stretch, noun: Node) -> None:
    if noun.is_name or not (is_noun(noun) or noun.tag == "CD"):
        return
    for identity in [edge for edge in noun.out if edge.label == "is"]:
        holder = identity.child
        is_subject = identity.clause is not None and holder.index < noun.index
        is_unreal = not identity.is_asserted
        if is_unreal or not (holder.is_name or is_pronoun(holder) or is_subject):
            continue
        for edge in list(noun.into):
            is_someone = edge.head.is_name or is_pronoun(edge.head) or edge.head.apposed_names
            described = edge.label == "is" and not is_someone
            if edge.head is not holder and (described or edge.label not in ("is", "as")):
                link(edge.label, edge.head, holder, edge.clause, edge.via, derived=True)


def _said_of(noun: Node) -> list[Edge]:
    """The edges that a conjunct may share."""
    return [edge for edge in noun.out if edge.label != "is"]


def _closes_phrase(node: Node) -> bool:
    return node.is_name or is_date(node) or ";" in node.keys


def _is_unqualified(noun: Node) -> bool:
    return not noun.child("prep") and not any(edge.child.mention for edge in noun.out if edge.label != "is")


def _is_apart(left: Node, right: Node) -> bool:
    """True of two conjuncts that share nothing: distant verbs, or nouns for different people."""
    if is_verb(left):
        return right.index - left.index > _CLOSE_VERBS
    are_named = bool(left.apposed_names and right.apposed_names)
    are_others = is_title(left) and is_title(right) and is_plural(right) and not is_plural(left)
    return not is_noun(right) or right.child("det", "poss") is not None or are_named or are_others


INFERENCES: list[Step[[Stretch]]] = [
    Step(
        "shared-by-conjuncts",
        'both nouns of "head and founder of Acme" have the phrase',
        at_dependency("conj", _share_with_conjunct),
    ),
    Step("compound", 'the chief of "Acme marketing chief" is Acme\'s', at_linked(_flatten_compound)),
    Step(
        "employer-after-field",
        'a "head of design at Acme" is at Acme',
        at_node("TITLE|$post_word|$appointing_noun|DURATION", roles.lift_employer),
    ),
    Step(
        "employer-after-remit",
        'so is a "head of design and brand for Asia at Acme", whatever the parser made of it',
        at_node("TITLE|$post_word|$unit_head", reach_employer),
    ),
    Step(
        "employer-after-name",
        '"Chairman Ann Lee of Acme" is Acme\'s chairman',
        at_node("PER", roles.place_title),
    ),
    Step(
        "role-after-name",
        'in "the hiring of Ann as chair and Bo as clerk" and "with Bo as clerk", he is the clerk',
        at("PER", holders.give_role_to_neighbour),
    ),
    Step(
        "while-in-post",
        'in "While a clerk, Ann wrote" she is the clerk',
        at("$while_word", holders.state_past_post),
    ),
    Step(
        "role-after-object",
        'in "joined the firm as clerk" the role is the verb\'s',
        at_node("TITLE", roles.lift_role),
    ),
    Step("lifted", 'a phrase such as "in Lyon" after a noun may be the verb\'s', at_linked(_lift)),
    Step("lowered", "a phrase straight after an object may be that noun's", at_linked(_lower)),
    Step(
        "companions",
        'whoever acts "with Bo Park" is joined by him as a subject',
        at_node("$joint_verb", _add_companions),
    ),
    Step(
        "seen-through",
        'what is said of "the town of Lyon" is said of Lyon',
        at_node(
            "DURATION|" + "|".join(dict.fromkeys("$" + nouns for nouns, _ in _TRANSPARENT)), _see_through
        ),
    ),
    Step(
        "promoted",
        'whoever is "promoted to clerk" is one',
        at_node("$promoting_word", holders.state_promotion),
    ),
    Step(
        "board",
        "what a board does, and whoever chairs it, is the organisation's",
        at_node("$board_noun", roles.see_through_board),
    ),
    Step(
        "listed-posts",
        'whoever holds "posts including treasurer" is that',
        at_node("$post_noun", roles.state_posts),
    ),
    Step("role", '"served as", "was named" and "became" say what someone is', at_linked(roles.state_roles)),
    Step(
        "named-example",
        '"a firm called Acme" and "firms such as Acme" say what Acme is',
        at_linked(_state_names),
    ),
    # Twice, for "his wife, Ann, a lawyer".
    Step(
        "identity",
        "what is said of a description is said of its holder",
        at_linked(_share_across_identity, rounds=2),
    ),
    Step(
        "departmental",
        'a "head of sales" runs only a part',
        at_node("TITLE|$unit_head", roles.mark_departmental),
    ),
    Step(
        "listed-organisation",
        "a doubtful name in a list of organisations is one",
        at_node("?ORG", _settle_listed),
    ),
    Step(
        "character",
        'whoever "played the nurse Ann Lee" played no real person',
        at_node("PER", roles.mark_character),
    ),
    Step(
        "no-person",
        "a doubtful name that is said to be a club is no person's, and an architect's is no firm's",
        at_node("?PER|?ORG", _settle_doubt),
    ),
]
