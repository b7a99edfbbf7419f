"""Inferences about posts: who holds one, where, and whether it is over the whole or a part."""

from kbpie.annotate.syntax.graph import ARGUMENTS, copy_edges, equate
from kbpie.annotate.syntax.stretch import Stretch
from kbpie.annotate.syntax.tags import (
    AS,
    OF,
    is_date,
    is_noun,
    is_organisation,
    is_person,
    is_plural,
    is_pronoun,
    is_title,
    is_verb,
    may_be_organisation,
)
from kbpie.annotate.text import Edge, Node

_PARTS = {AS: "acting_word", OF: "acted_noun"}
"""By preposition: the lexicon of the words after which it leads to a character."""
_WORKPLACES = ("at", "with", "for", "in", "within")


def lift_employer(text: Stretch, post: Node) -> None:
    fields = [edge.child for edge in post.out if edge.via and edge.label in (OF, "for", "in")]
    for field in [noun for noun in fields if is_noun(noun) and not noun.child("det", "poss")]:
        copy_edges(
            [edge for edge in field.out if edge.label in ("at", "with", "for") and edge.child.is_name],
            head=post,
        )


def lift_role(text: Stretch, title: Node) -> None:
    """Only a person can hold a title, so after any other object it belongs to the verb."""
    for edge in [edge for edge in title.into if edge.label == AS and not is_verb(edge.head)]:
        noun, above = edge.head, edge.head.head
        is_other = not text.nouns.is_person(noun) and noun.lemma not in text.lemmas["appointing_noun"]
        if above and above.dep == "agent" and above.head:  # "named by Bo Park as clerk"
            copy_edges([edge], head=above.head)
        elif above and is_other and noun.dep == "dobj":
            copy_edges([edge], head=above)


def mark_character(text: Stretch, name: Node) -> None:
    """It loses its type, so that no rule takes it for a person here."""
    for edge in name.into:
        is_part = edge.via and edge.label in _PARTS and edge.head.lemma in text.lemmas[_PARTS[edge.label]]
        is_played = (
            edge.label == "object"
            and edge.head.lemma in text.lemmas["portraying_verb"]
            and not edge.head.child("nsubjpass")
            and edge.head.dep != "acl"
        )
        is_called = edge.label == "is" and edge.head.lemma in text.lemmas["character_noun"]
        if is_part or is_played or is_called:
            name.keys -= {"PER", "?PER"}


def place_title(text: Stretch, name: Node) -> None:
    bodies = [edge for edge in name.out if edge.label == OF and edge.via and is_organisation(edge.child)]
    for title in [
        child for child in name.children if bodies and child.dep == "appos" and child.index < name.index
    ]:
        if is_title(title) and not any(
            edge.label != "is" and is_organisation(edge.child) for edge in title.out
        ):
            copy_edges(bodies, head=title)


def see_through_board(text: Stretch, board: Node) -> None:
    """Not an advisory board, which has no say."""
    if not any(edge.child.lemma in text.lemmas["lesser_board"] for edge in board.out):
        acts = [edge for edge in board.into if edge.label in ("subject", OF) and edge.child is board]
        for owner in [edge.child for edge in board.out if edge.label == OF and _may_own(text, edge.child)]:
            copy_edges(acts, child=owner)


def _may_own(text: Stretch, node: Node) -> bool:
    return node.tag == "PRP$" or may_be_organisation(node) or text.nouns.describes_organisation(node)


def state_posts(text: Stretch, noun: Node) -> None:
    """Each post is held where the noun, or its verb, says that they all were."""
    verbs = [
        edge.head
        for edge in noun.into
        if edge.label == "subject" and edge.head.lemma in text.lemmas["example_word"]
    ]
    listed = [edge for edge in noun.out if edge.label in text.words["example_word"]]
    listed += [edge for verb in verbs for edge in verb.out if edge.label in ("object", "as")]
    listed += [edge for edge in noun.out if edge.label == OF and not edge.via]  # "CFO positions"
    around = [noun, *(edge.head for edge in noun.into if is_verb(edge.head))]
    places = [
        edge for node in around for edge in node.out if edge.label in _WORKPLACES and edge.child.is_name
    ]
    for title in [edge.child for edge in listed if is_title(edge.child)]:
        for holder in _holders(text, noun, title):
            equate(holder, title, None, derived=True)
        if not any(edge.child.is_name and edge.label != "is" for edge in title.out):
            copy_edges(places, head=title)


def state_roles(text: Stretch, node: Node) -> None:
    if all(edge.label != AS for edge in node.out):
        return
    roles = [
        edge
        for edge in node.out
        if edge.label == "as" and is_noun(edge.child) and not edge.child.apposed_names
    ]
    clause = node if is_verb(node) else None
    governor = node.head if node.head and node.dep == "xcomp" else node
    if clause and not clause.is_asserted and governor.lemma in text.lemmas["presupposing_verb"]:
        clause = None
    for role in roles:
        for holder in _holders(text, node, role.child):
            if (
                is_plural(role.child)
                and role.child.dep == "pobj"
                and not role.derived
                and _is_one_person(holder)
            ):
                continue
            # Whoever is to be replaced holds the post now.
            is_incumbent = node.lemma in text.lemmas["succeeding_verb"] and holder.index > node.index
            equate(holder, role.child, None if is_incumbent else clause, derived=True)
        own = [
            edge for edge in role.child.out if edge.label != "is" and (edge.label != OF or edge.child.is_name)
        ]
        if all(is_date(edge.child) for edge in own):
            shared = [
                edge
                for edge in node.out
                if edge.label not in ARGUMENTS or (edge.label == OF and edge.via and edge.child is node.head)
            ]
            copy_edges([edge for edge in shared if not (own and is_date(edge.child))], head=role.child)


def _holders(text: Stretch, node: Node, role: Node) -> list[Node]:
    is_appointment = is_noun(node) and node.lemma in text.lemmas["appointing_noun"]
    if is_appointment and not _has_owner(node):
        described = [
            edge.head for edge in node.into if edge.label == "with" and text.nouns.describes_person(edge.head)
        ]
        return described or [
            holder
            for edge in node.into
            if is_verb(edge.head) and edge.head.is_asserted
            for holder in _holders(text, edge.head, role)
            if holder is not node
        ]
    if is_noun(node) and node.lemma in text.lemmas["successor_noun"]:
        return [node]
    if is_noun(node):
        labels = {"of"} if is_appointment and is_title(role) else set()
    elif node.lemma in text.lemmas["succeeding_verb"]:
        people = [edge.child for edge in node.out if edge.label in ("subject", "object")]
        return [name for person in people for name in (person, *person.children) if _stands_for(person, name)]
    elif role.index < node.index and node.child("nsubj") and node.dep != "relcl":
        labels = {"subject"}
    elif _appoints(text, node, role):
        labels = {"object"}
    elif node.lemma in text.lemmas["pretending_verb"]:
        labels = set()
    else:
        is_passive = node.child("nsubjpass") or not any(edge.label == "subject" for edge in node.out)
        labels = {"object" if is_passive else "subject"}
    holders = [edge.child for edge in node.out if edge.label in labels and edge.child.tag != "JJ"]
    holders = [
        owner
        for holder in holders
        for owner in (_holders(text, holder, role) if _is_career(text, holder) else [holder])
    ]
    earlier = [holder for holder in holders if holder.is_name and holder.index < role.index]
    is_one_of_two = labels == {"object"} and sum(edge.label == AS for edge in node.out) > 1 and earlier
    return (
        [max(earlier, key=lambda holder: holder.index)] if is_one_of_two and not is_plural(role) else holders
    )


def _appoints(text: Stretch, verb: Node, role: Node) -> bool:
    may_appoint = verb.lemma in text.lemmas["appointing_verb"] or role.dep == "oprd"
    is_someone = any(edge.label == "object" and is_person(edge.child) for edge in verb.out)
    may_appoint |= is_someone and verb.lemma in text.lemmas["describing_verb"]
    return may_appoint and any(_is_appointee(text, edge) for edge in verb.out)


def mark_departmental(text: Stretch, post: Node) -> None:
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
        or any("REGION" in edge.child.keys for edge in post.out if edge.label == OF and not edge.via)
    )
    is_head = post.lemma in text.lemmas["unit_head"] and words.isdisjoint(text.lemmas["deputy_word"])
    if (is_head and has_remit) or not text.lemmas["part_modifier"].isdisjoint(words | modifiers):
        post.keys |= {"DEPARTMENTAL"}


def _is_one_person(node: Node) -> bool:
    return node.is_name and is_person(node) and node.dep != "conj" and not node.child("conj")


def _is_career(text: Stretch, noun: Node) -> bool:
    """True of the subject of "her career includes posts such as...", which stands for her."""
    return is_noun(noun) and noun.lemma in text.lemmas["appointing_noun"] and _has_owner(noun)


def _has_owner(noun: Node) -> bool:
    """True of "her appointment" and "the appointment of Ann Lee"."""
    return any(edge.label == "of" and (edge.child.is_name or edge.child.tag == "PRP$") for edge in noun.out)


def _stands_for(person: Node, node: Node) -> bool:
    """In "succeeded her father, Carl, as mayor", Carl and not "father", which would spread to her."""
    return (node is person or node.dep == "appos") and (node.is_name or is_pronoun(node))


def _is_appointee(text: Stretch, edge: Edge) -> bool:
    """True of an object that can be given a post, unlike those of "made her name" and "made a living"."""
    noun = edge.child
    is_thing = noun.child("poss") or noun.lemma in text.lemmas["appointing_noun"]
    return edge.label == "object" and not (is_noun(noun) and is_thing and not noun.child("appos"))
