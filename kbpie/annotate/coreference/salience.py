"""Who and what a text is about at each point, as it is read from start to end."""

from collections.abc import Collection, Iterator
from enum import Enum
from itertools import islice
from typing import NamedTuple

from kbpie.annotate.coreference.chains import join
from kbpie.annotate.text import SUBJECTS, Entity, Form, Mention, Node, Sentence

_FORGOTTEN = 0.02
"""The salience below which an entity is no candidate."""
STILL_IN_MIND = 0.15
"""The salience of someone named in the last few sentences."""
_UNKNOWN_GENDER = 0.7
"""The share of its salience that an entity of unknown gender has for "he" or "she"."""
_SAME_SENTENCE = 0.3
"""Added for a person already met in this sentence."""
_PROTAGONIST_FACTOR, _PROTAGONIST_FLOOR = 1.2, 0.1
_CLEAR_LEAD = 1.7
"""How many times as salient as the runner-up a clear winner is."""
_RECURRENT = 2
"""An organisation with more mentions than this may be the protagonist without being a subject."""
_MOST_RECALLED = 60
_PER_MENTION = 0.25
_OPENING = 6
"""Tokens within which a name opens its sentence."""
_LEFT_BEHIND = 0.6


class Role(float, Enum):
    """What a mention adds to its entity's salience."""

    MAIN = 1.0
    SUBJECT = 0.7
    OBJECT = 0.4
    OWNER = 0.35
    OTHER = 0.25


class Candidate(NamedTuple):
    score: float
    entity: Entity


class Couple(NamedTuple):
    """Two people named together, as spouses or as the subjects of one verb."""

    one: Entity
    other: Entity
    sentence: int


class Salience:
    def __init__(self) -> None:
        self._scores: dict[Entity, float] = {}
        self._protagonists: dict[str, Entity] = {}
        self._here: set[Entity] = set()
        self.latest: dict[Entity, Mention] = {}
        self.unnamed: set[Entity] = set()
        """Such as "his father": a pronoun may mean one, and then gives no fact."""
        self.couple: Couple | None = None
        self.speaker: Entity | None = None
        self.deceased: Entity | None = None

    def fade(self, decay: float) -> None:
        """On to the next sentence."""
        self._here.clear()
        self._scores = {
            entity: left for entity, was in self._scores.items() if (left := was * decay) > _FORGOTTEN
        }

    def boost(self, entity: Entity, amount: float) -> None:
        self._scores[entity] = self._scores.get(entity, 0.0) + amount
        self.latest.setdefault(entity, entity.name)

    def note(self, mention: Mention, role: Role) -> None:
        entity = mention.entity
        if entity and entity.type in ("PER", "ORG"):
            repeated = entity in self.latest and self.latest[entity].sentence is mention.sentence
            self.boost(entity, role / (1 + repeated))
            if role is Role.MAIN and mention.form == "name" and mention.first < _OPENING and not repeated:
                self._turn_to(entity)
            self._here.add(entity)
            self.latest[entity] = mention
            is_recurrent = entity.type == "ORG" and len(entity.mentions) > _RECURRENT
            if (role >= Role.SUBJECT or is_recurrent) and entity not in self.unnamed:
                self._protagonists.setdefault(entity.type, entity)

    def _turn_to(self, subject: Entity) -> None:
        """A sentence that opens with a name leaves behind the others of its type."""
        for entity in self._scores.keys() - self._here:
            if entity.type == subject.type and entity not in (subject, self.deceased):
                self._scores[entity] *= _LEFT_BEHIND

    def ranked(self, type: str, gender: str = "", barred: Collection[Entity] = ()) -> list[Candidate]:
        """The likeliest first. A story's first subject is never quite forgotten."""
        of_type = ((entity, score) for entity, score in self._scores.items() if entity.type == type)
        if type == "PER":
            scores = {entity: score + _SAME_SENTENCE * (entity in self._here) for entity, score in of_type}
        else:
            scores = {entity: score * _weight(entity) for entity, score in of_type}
        if protagonist := self._protagonists.get(type):
            scores[protagonist] = scores.get(protagonist, 0.0) * _PROTAGONIST_FACTOR + _PROTAGONIST_FLOOR
        fitting = [
            Candidate(score * (_UNKNOWN_GENDER if gender and not entity.gender else 1), entity)
            for entity, score in scores.items()
            if entity not in barred and may_have_gender(entity, gender)
        ]
        return sorted(fitting, key=lambda candidate: -candidate.score)

    def named(self, type: str, gender: str = "", barred: Collection[Entity] = ()) -> list[Candidate]:
        return [found for found in self.ranked(type, gender, barred) if found.entity not in self.unnamed]

    def forgotten(self, type: str, barred: Collection[Entity]) -> list[Candidate]:
        """Those named lately who are no longer salient."""
        met = islice(reversed(self.latest), _MOST_RECALLED)
        faded = (entity for entity in met if entity not in self._scores and entity not in self.unnamed)
        return [Candidate(0.0, entity) for entity in faded if entity.type == type and entity not in barred]

    def refer(
        self, sentence: Sentence, node: Node, entity: Entity, certainty: float, partner: Entity | None = None
    ) -> None:
        """Make a pronoun or a description stand for an entity, or for a couple."""
        mention = _mention_of(sentence, node, entity, certainty)
        if entity in self.unnamed:
            self.note(mention, role_of(node))
            return
        mention.partner = _mention_of(sentence, node, partner, certainty) if partner else None
        node.referent = mention
        node.keys |= {entity.type}


def _mention_of(sentence: Sentence, node: Node, entity: Entity, certainty: float) -> Mention:
    form: Form = "pronoun" if node.tag[:3] == "PRP" else "description"
    mention = Mention(sentence, node.first, node.last, (entity.type,), form)
    join(mention, entity, certainty)
    return mention


def _weight(organisation: Entity) -> float:
    """One that is named again and again is likelier "the company" than an investor named once."""
    return 1.0 + _PER_MENTION * min(len(organisation.mentions) - 1, _RECURRENT + 2)


def is_clear(ranked: list[Candidate]) -> bool:
    return len(ranked) == 1 or ranked[0].score >= _CLEAR_LEAD * ranked[1].score


def may_have_gender(entity: Entity, gender: str) -> bool:
    return not gender or entity.gender in ("", gender)


def role_of(node: Node) -> Role:
    """The name in "The suspect, identified as Bo Park, fled" has the role of the suspect."""
    nouns = [noun for noun in linked(node, "is") if noun.index < node.index] if node.is_name else []
    return max(map(_own_role, (node, *nouns)))


def _own_role(node: Node) -> Role:
    while node.dep in ("appos", "conj") and node.head:
        node = node.head
    if node.dep in SUBJECTS and node.head:
        return Role.MAIN if node.head.head is None or node.head.dep == "conj" else Role.SUBJECT
    if node.dep == "poss":
        return Role.OBJECT if node.head and node.head.dep in SUBJECTS else Role.OWNER
    return Role.OBJECT if node.dep in ("dobj", "attr") else Role.MAIN if node.head is None else Role.OTHER


def entity_of(node: Node, type: str = "") -> Entity | None:
    entity = node.referent.entity if node.referent else None
    return entity if entity and type in ("", entity.type) else None


def linked(node: Node, *labels: str) -> Iterator[Node]:
    return (edge.child for edge in node.out if edge.label in labels)


def is_subject_of(node: Node, verbs: Collection[str]) -> bool:
    return any(edge.label == "subject" and edge.head.lemma in verbs for edge in node.into)


def excluded_by_grammar(node: Node) -> set[Entity]:
    """A "him" is not the subject of its own verb, and "his" is not the son in "Bo, his son"."""
    others: list[Node] = []
    if node.dep == "poss" and node.head:
        owned = node.head.head if node.head.dep == "poss" and node.head.head else node.head
        others += (*linked(node.head, "is"), *linked(owned, "is"))
    elif not node.word.endswith("self"):
        for edge in node.into:
            if edge.label in ("subject", "object") or (edge.via and node.tag == "PRP"):
                others += linked(edge.head, "subject", "object")
    return {entity for other in others if (entity := entity_of(other))}
