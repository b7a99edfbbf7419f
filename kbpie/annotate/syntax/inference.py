"""Edges that follow from others, so that one rule covers what a sentence says in a roundabout way."""

from collections.abc import Callable
from itertools import pairwise

from kbpie.annotate.syntax.graph import conjuncts, equate, link
from kbpie.annotate.syntax.stretch import Stretch, at, at_dependency
from kbpie.annotate.syntax.tags import (
    AS,
    OF,
    is_age,
    is_date,
    is_noun,
    is_person,
    is_place,
    is_plural,
    is_pronoun,
    is_title,
    is_verb,
    may_be_organisation,
)
from kbpie.annotate.text import Edge, Node
from kbpie.annotate.trace import Step

_ARGUMENTS = frozenset(("subject", "object", "is", "as", "of"))
_TRANSPARENT = (
    ("part_noun", "NOUN"),
    ("part_noun", "NAME"),
    ("place_noun", "PLACE"),
    ("post_noun", "TITLE"),
    ("case_noun", "CHARGE"),
    ("case_noun", "CAUSE"),
)
_LIFTED = frozenset(("in", "at", "when", "from", "to", "until", "since", "between", "near"))
_WORKPLACES = ("at", "with", "for", "in", "within")
_CLOSE_VERBS = 3
"""Nodes within which two coordinated verbs share what follows them."""


def _settle_doubt(text: Stretch, name: Node) -> None:
    nouns = [edge.child for edge in name.out if edge.label == "is" and is_noun(edge.child)]
    if any(is_title(noun) or noun.lemma in text.lemmas["human_noun"] for noun in nouns):
        return
    if any(noun.lemma in text.lemmas["lifeless_noun"] for noun in nouns):
        name.keys -= {"PER", "?PER"}


def _share_with_conjunct(text: Stretch, second: Node, node: Node) -> None:
    if second is not node.child("conj") or node.dep == "conj" or not (is_verb(node) or is_noun(node)):
        return
    members = sorted(conjuncts(node), key=lambda member: member.index)
    pairs = [(left, right) for left, right in pairwise(members) if not _is_apart(left, right)]
    for left, right in reversed(pairs):
        is_closed = any(map(_closes_phrase, text.nodes[left.index + 1 : right.index])) and is_noun(left)
        if not is_closed and not any(edge.child.index > left.index for edge in _said_of(left)):
            later = [edge for edge in _said_of(right) if edge.child.index > right.index]
            _copy(later, head=left)
    for left, right in pairs:
        if left.dep == "relcl":  # "Acme, which she founded and ran"
            objects = [edge for edge in right.out if edge.child is left.head and edge.label == "object"]
            _copy(objects, head=left)
        if is_noun(left) and _is_unqualified(right):
            is_dated = any(map(is_date, text.nodes[left.index + 1 : right.index]))
            said = [edge for edge in _said_of(left) if not is_dated or edge.child.index > right.index]
            _copy([edge for edge in said if edge.child.tag != "JJ" or edge.child.mention], head=right)


def _add_companions(text: Stretch, node: Node) -> None:
    for edge in [edge for edge in node.out if edge.label in ("with", "alongside")]:
        if "PER" in (edge.child.child("appos") or edge.child).keys | edge.child.keys:
            link("subject", node, edge.child, edge.clause, derived=True)


def _flatten_compound(text: Stretch, node: Node) -> None:
    """Acme is the chief's in "Acme marketing chief", and the board's in "board of directors of Acme"."""
    head = node.head
    if is_plural(node) and head and head.word == OF and head.head and node.index == head.index + 1:
        _copy([edge for edge in node.out if edge.label == "of" and edge.child.is_name], head=head.head)
    elif node.dep in ("compound", "nmod") and head and is_noun(node):
        _copy([edge for edge in node.out if edge.label == "of" and edge.child.mention], head=head)


def _lift(text: Stretch, node: Node) -> None:
    if is_verb(node):
        return
    governing = [edge for edge in node.into if edge.label not in ("is", "subject")]
    for above in [edge for edge in governing if edge.head.index < node.index]:
        is_time = is_date(node) or is_age(node)
        for edge in list(node.out):
            movable = edge.label in _LIFTED and (is_date(edge.child) or edge.label in ("in", "at", "near"))
            movable |= above.label == "object" and edge.label not in _ARGUMENTS and edge.via is not None
            movable &= is_verb(above.head) or is_date(edge.child)
            if edge.child.index > node.index and (movable or (is_time and edge.label != "is")):
                link(edge.label, above.head, edge.child, above.clause, edge.via, derived=True)


def _lift_employer(text: Stretch, post: Node) -> None:
    fields = [edge.child for edge in post.out if edge.via and edge.label in (OF, "for", "in")]
    for field in [noun for noun in fields if is_noun(noun) and not noun.child("det", "poss")]:
        _copy(
            [edge for edge in field.out if edge.label in ("at", "with", "for") and edge.child.is_name],
            head=post,
        )


def _lower(text: Stretch, verb: Node) -> None:
    for patient in [edge.child for edge in verb.out if edge.label == "object" and is_noun(edge.child)]:
        after = patient.index + 1
        near = [e for e in verb.out if e.via and (e.via.index == after or e.child is verb.head)]
        _copy(near, head=patient)


def _see_through_board(text: Stretch, board: Node) -> None:
    """Not an advisory board, which has no say."""
    if not any(edge.child.lemma in text.lemmas["lesser_board"] for edge in board.out):
        acts = [edge for edge in board.into if edge.label in ("subject", OF) and edge.child is board]
        for owner in [edge.child for edge in board.out if edge.label == OF and _may_own(text, edge.child)]:
            _copy(acts, child=owner)


def _may_own(text: Stretch, node: Node) -> bool:
    return node.tag == "PRP$" or may_be_organisation(node) or text.nouns.describes_organisation(node)


def _state_posts(text: Stretch, noun: Node) -> None:
    """Each post is held where the noun, or its verb, says that they all were."""
    verbs = [
        edge.head
        for edge in noun.into
        if edge.label == "subject" and edge.head.lemma in text.lemmas["example_word"]
    ]
    listed = [edge for edge in noun.out if edge.label in text.words["example_word"]]
    listed += [edge for verb in verbs for edge in verb.out if edge.label in ("object", "as")]
    around = [noun, *(edge.head for edge in noun.into if is_verb(edge.head))]
    places = [
        edge for node in around for edge in node.out if edge.label in _WORKPLACES and edge.child.is_name
    ]
    for title in [edge.child for edge in listed if is_title(edge.child)]:
        for holder in _holders(text, noun, title):
            equate(holder, title, None, derived=True)
        if not any(edge.child.is_name and edge.label != "is" for edge in title.out):
            _copy(places, head=title)


def _see_through(text: Stretch, node: Node) -> None:
    for inner in [edge.child for edge in node.out if edge.label == "of" and edge.via]:
        if any(type in inner.keys and node.lemma in text.lemmas[nouns] for nouns, type in _TRANSPARENT):
            _copy(list(node.into), child=inner)
            if is_place(inner):
                link("is", node, inner, derived=True)


def _state_roles(text: Stretch, node: Node) -> None:
    roles = [
        edge
        for edge in node.out
        if edge.label == "as" and is_noun(edge.child) and not edge.child.apposed_names
    ]
    clause = node if is_verb(node) else None
    if clause and not clause.is_asserted and node.lemma in text.lemmas["presupposing_verb"]:
        clause = None
    for role in roles:
        for holder in _holders(text, node, role.child):
            # Whoever is to be replaced holds the post now.
            is_incumbent = node.lemma in text.lemmas["succeeding_verb"] and holder.index > node.index
            equate(holder, role.child, None if is_incumbent else clause, derived=True)
        own = [
            edge for edge in role.child.out if edge.label != "is" and (edge.label != OF or edge.child.is_name)
        ]
        if all(is_date(edge.child) for edge in own):
            shared = [edge for edge in node.out if edge.label not in _ARGUMENTS]
            _copy([edge for edge in shared if not (own and is_date(edge.child))], head=role.child)


def _state_names(text: Stretch, node: Node) -> None:
    if node.lemma in text.lemmas["naming_verb"] and node.head and node.dep in ("acl", "relcl"):
        noun, labels = node.head, ("as", "object")
    elif is_noun(node) and is_plural(node):
        noun, labels = node, ("as", "including")
    else:
        return
    for name in [edge.child for edge in node.out if edge.label in labels and edge.child.is_name]:
        if is_noun(noun):
            link("is", noun, name, derived=True)


def _holders(text: Stretch, node: Node, role: Node) -> list[Node]:
    is_appointment = is_noun(node) and node.lemma in text.lemmas["appointing_noun"]
    if is_appointment and not _has_owner(node):
        return [
            holder
            for edge in node.into
            if is_verb(edge.head) and edge.head.is_asserted
            for holder in _holders(text, edge.head, role)
            if holder is not node
        ]
    if is_noun(node):
        labels = {"of"} if is_appointment and is_title(role) else set()
    elif node.lemma in text.lemmas["succeeding_verb"]:
        people = [edge.child for edge in node.out if edge.label in ("subject", "object")]
        return [name for person in people for name in (person, *person.children) if _stands_for(person, name)]
    elif _appoints(text, node, role):
        labels = {"object"}
    elif node.lemma in text.lemmas["pretending_verb"]:
        labels = set()
    else:
        is_passive = node.child("nsubjpass") or not any(edge.label == "subject" for edge in node.out)
        labels = {"object" if is_passive else "subject"}
    holders = [edge.child for edge in node.out if edge.label in labels and edge.child.tag != "JJ"]
    earlier = [holder for holder in holders if holder.is_name and holder.index < role.index]
    is_one_of_two = labels == {"object"} and sum(edge.label == AS for edge in node.out) > 1 and earlier
    return (
        [max(earlier, key=lambda holder: holder.index)] if is_one_of_two and not is_plural(role) else holders
    )


def _appoints(text: Stretch, verb: Node, role: Node) -> bool:
    may_appoint = verb.lemma in text.lemmas["appointing_verb"] or role.dep == "oprd"
    is_someone = any(edge.label == "object" and is_person(edge.child) for edge in verb.out)
    may_appoint |= is_someone and verb.lemma in text.lemmas["describing_verb"]
    return may_appoint and any(map(_is_appointee, verb.out))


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


def _has_owner(noun: Node) -> bool:
    """True of "her appointment" and "the appointment of Ann Lee"."""
    return any(edge.label == "of" and (edge.child.is_name or edge.child.tag == "PRP$") for edge in noun.out)


def _stands_for(person: Node, node: Node) -> bool:
    """In "succeeded her father, Carl, as mayor", Carl and not "father", which would spread to her."""
    return (node is person or node.dep == "appos") and (node.is_name or is_pronoun(node))


def _is_appointee(edge: Edge) -> bool:
    """False in "made her name as"."""
    return edge.label == "object" and not (
        is_noun(edge.child) and edge.child.child("poss") and not edge.child.child("appos")
    )


def _copy(edges: list[Edge], *, head: Node | None = None, child: Node | None = None) -> None:
    for edge in edges:
        link(edge.label, head or edge.head, child or edge.child, edge.clause, edge.via, derived=True)


def _is_apart(left: Node, right: Node) -> bool:
    """True of two conjuncts that share nothing: distant verbs, or nouns for different people."""
    if is_verb(left):
        return right.index - left.index > _CLOSE_VERBS
    are_named = bool(left.apposed_names and right.apposed_names)
    return not is_noun(right) or right.child("det", "poss") is not None or are_named


def _mark_departmental(text: Stretch, post: Node) -> None:
    last = post.mention.last if post.mention else post.last
    lemma = text.english.tokenizer.lemma
    words = set(map(lemma, text.sentence.lowers[post.first : last]))
    modifiers = {edge.child.lemma for edge in post.out if edge.label == OF and not edge.via}
    charges = [
        edge.child for edge in post.out if edge.label in (OF, "for") and edge.via and is_noun(edge.child)
    ]
    has_remit = (
        last < post.last
        or (
            not words.isdisjoint(text.words["post_preposition"])
            and words.isdisjoint(text.lemmas["whole_body"])
        )
        or any(
            not _may_own(text, noun)
            and noun.lemma not in text.lemmas["whole_body"]
            and not noun.mention
            and not noun.apposed_names
            for noun in charges
        )
        or not text.lemmas["function"].isdisjoint(words | modifiers)
    )
    is_head = post.lemma in text.lemmas["unit_head"] and words.isdisjoint(text.lemmas["deputy_word"])
    if (is_head and has_remit) or not text.lemmas["part_modifier"].isdisjoint(words | modifiers):
        post.keys |= {"DEPARTMENTAL"}


def _linked(infer: Callable[[Stretch, Node], None], rounds: int = 1) -> Callable[[Stretch], None]:
    """The inference, for each node that has edges of its own."""

    def apply(text: Stretch) -> None:
        for node in text.nodes * rounds:
            if node.out:
                infer(text, node)

    return apply


def _cued(cue: str, infer: Callable[[Stretch, Node], None]) -> Callable[[Stretch], None]:
    return at(cue, lambda text, position: infer(text, text.nodes[position]))


INFERENCES: list[Step[[Stretch]]] = [
    Step(
        "shared-by-conjuncts",
        'both nouns of "head and founder of Acme" have the phrase',
        at_dependency("conj", _share_with_conjunct),
    ),
    Step("compound", 'the chief of "Acme marketing chief" is Acme\'s', _linked(_flatten_compound)),
    Step("lifted", 'a phrase such as "in Lyon" after a noun may be the verb\'s', _linked(_lift)),
    Step(
        "employer-after-field",
        'a "head of design at Acme" is at Acme',
        _cued("TITLE|$post_word", _lift_employer),
    ),
    Step("lowered", "a phrase straight after an object may be that noun's", _linked(_lower)),
    Step(
        "companions",
        'whoever acts "with Bo Park" is joined by him as a subject',
        _cued("$joint_verb", _add_companions),
    ),
    Step("seen-through", 'what is said of "the town of Lyon" is said of Lyon', _linked(_see_through)),
    Step(
        "board",
        "what a board does, and whoever chairs it, is the organisation's",
        _cued("$board_noun", _see_through_board),
    ),
    Step(
        "listed-posts", 'whoever holds "posts including treasurer" is that', _cued("$post_noun", _state_posts)
    ),
    Step("role", '"served as", "was named" and "became" say what someone is', _linked(_state_roles)),
    Step(
        "named-example",
        '"a firm called Acme" and "firms such as Acme" say what Acme is',
        _linked(_state_names),
    ),
    # Twice, for "his wife, Ann, a lawyer".
    Step(
        "identity",
        "what is said of a description is said of its holder",
        _linked(_share_across_identity, rounds=2),
    ),
    Step("departmental", 'a "head of sales" runs only a part', _cued("TITLE|$unit_head", _mark_departmental)),
    Step(
        "no-person",
        "a doubtful name that is said to be a city or a club is no person's",
        _cued("?PER|?ORG", _settle_doubt),
    ),
]
