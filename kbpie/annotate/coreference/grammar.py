"""What the graph of one sentence says about a pronoun or a description."""

from collections.abc import Collection, Iterator

from kbpie.annotate.syntax.tags import may_be_organisation
from kbpie.annotate.text import SUBJECTS, Entity, Node, Sentence

PERSON, ORGANISATION, PLACE, TITLE = "PER", "ORG", "PLACE", "TITLE"
OBJECTS = ("dobj", "pobj")
PLURAL_TAGS = ("NNS", "NNPS")


def is_any_pronoun(node: Node) -> bool:
    """Personal or possessive."""
    return node.tag[:3] == "PRP"


def entity_of(node: Node, type: str = "") -> Entity | None:
    """The named entity that a node stands for, if it has the type."""
    entity = node.referent.entity if node.referent else None
    return entity if entity and type in ("", entity.type) else None


def linked(node: Node, *labels: str) -> Iterator[Node]:
    return (edge.child for edge in node.out if edge.label in labels)


def premodifiers(noun: Node) -> Iterator[Node]:
    """The adjectives, compounds and possessors of a noun."""
    return (edge.child for edge in noun.out if edge.label == "of" and not edge.via)


def is_subject_of(node: Node, verbs: Collection[str]) -> bool:
    return any(edge.label == "subject" and edge.head.lemma in verbs for edge in node.into)


def undergoes(node: Node, label: str, words: frozenset[str]) -> bool:
    """True if the node has this part in one of the verbs or nouns, and the sentence asserts it."""
    return any(
        edge.label == label and edge.head.is_asserted and not edge.head.keys.isdisjoint(words)
        for edge in node.into
    )


def role_of(node: Node) -> str:
    """How prominent a node is. The name in "The suspect, identified as Bo Park, fled" is the subject."""
    roles = ("main-subject", "subject", "object", "owner", "other")
    nouns = [noun for noun in linked(node, "is") if noun.index < node.index] if node.is_name else ()
    return min(map(_own_role, (node, *nouns)), key=roles.index) if nouns else _own_role(node)


def _own_role(node: Node) -> str:
    while node.dep in ("appos", "conj") and node.head:
        node = node.head
    if node.head is None:
        return "main-subject"
    if node.dep in SUBJECTS:
        return "main-subject" if node.head.head is None or node.head.dep == "conj" else "subject"
    if node.dep == "poss":
        return "object" if node.head.dep in SUBJECTS else "owner"
    return "object" if node.dep in ("dobj", "attr") else "other"


def distinct_from(node: Node) -> list[Node]:
    """Nodes that are someone else: "him" is not its verb's subject, nor "his" the son in "Bo, his son"."""
    others: list[Node] = []
    if node.dep == "poss" and node.head:
        owned = node.head.head if node.head.dep == "poss" and node.head.head else node.head
        others += (*linked(node.head, "is"), *linked(owned, "is"))
    elif not node.word.endswith("self"):
        for edge in node.into:
            if edge.label in ("subject", "object") or (edge.via and is_any_pronoun(node)):
                others += linked(edge.head, "subject", "object")
    return others


def subjects_above(node: Node) -> Iterator[Node]:
    """The subjects of the clauses around it, nearest first: "Ann said she", not "She fled, Ann said"."""
    ancestors = node.ancestors()
    for below, verb in zip([node, *ancestors], ancestors, strict=False):
        subject = verb.child(*SUBJECTS) or (verb.head if verb.dep in ("relcl", "acl") else None)
        if subject is None or subject is node or (subject in ancestors and subject is not verb.head):
            continue
        if subject.index > node.index and below.dep in ("ccomp", "parataxis"):
            continue
        if subject.tag in ("WP", "WDT") and verb.head:
            subject = verb.head
        yield subject
        yield from (edge.child for edge in subject.out if edge.label == "is" and not edge.clause)


def is_other_name(node: Node | None) -> bool:
    """True of the name of a place, or of something of no known type, which may be an "it" all the same."""
    if node is None or not node.is_name or entity_of(node, ORGANISATION):
        return False
    return not entity_of(node, PERSON) or may_be_organisation(node)


def is_trailing_speaker(speaker: Node) -> bool:
    """True of Bo in "She died at home, her son Bo said", which is hardly about him."""
    verb = next((edge.head for edge in speaker.into if edge.label == "subject"), None)
    said = verb.child("ccomp") if verb else None
    return verb is not None and (verb.dep == "parataxis" or (said is not None and said.index < speaker.index))


def quotation_starts(sentences: list[Sentence]) -> Iterator[bool]:
    """For each sentence, whether it starts inside a quotation. None runs on into the next paragraph."""
    is_open, block = False, None
    for sentence in sentences:
        is_open &= sentence.block is block
        yield is_open
        is_open ^= sentence.words.count('"') % 2 == 1
        block = sentence.block
