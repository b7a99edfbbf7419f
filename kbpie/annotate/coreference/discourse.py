"""Who and what a text is about at each point, as it is read from start to end."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from heapq import nlargest
from math import log1p
from typing import NamedTuple

from kbpie.annotate.coreference.choosing import AntecedentBallot, Choice, Weights
from kbpie.annotate.coreference.grammar import ORGANISATION, PERSON, entity_of, is_any_pronoun
from kbpie.annotate.english import English
from kbpie.annotate.text import Entity, Form, Mention, Node, Sentence
from kbpie.corpus import Block

_OPENING = 6
"""Tokens within which a name opens its sentence."""
_RECURRENT = 2
"""An organisation with more mentions than this may be the protagonist without being a subject."""
_MOST_MENTIONED = 2.0
"""The logarithm of the number of mentions beyond which more count for nothing."""
_MUCH, _LEAD = 5, 2
"""A text is about an entity that it names so often, and so many times as often as any other."""
_FAR = 5
"""Sentences between a reference and its entity's last mention, at which the distance sign reaches 1."""


class Couple(NamedTuple):
    """Two people named together, as spouses or as the subjects of one verb."""

    one: Entity
    other: Entity
    sentence: int


class Discourse:
    """What a reader has in mind. Each mention adds to its entity's salience, which fades by the sentence."""

    def __init__(self, english: English, weights: Weights, entities: list[Entity]) -> None:
        self.english, self.words, self.lemmas = english, english.words, english.lemmas
        self.weights, self.certainties = weights, weights["certainty"]
        self._gains = weights["salience"]
        self._names = {entity: len(entity.mentions) for entity in entities}
        """How often the whole text names each."""
        self._much_named = {type: _much_named(entities, type) for type in (PERSON, ORGANISATION)}
        self.salience: dict[Entity, float] = {}
        self.latest: dict[Entity, Mention] = {}
        self.protagonists: dict[str, Entity] = {}
        """By type: the first subject of the text, who is never quite forgotten."""
        self.latest_subjects: dict[str, Mention] = {}
        """By type: the last main subject that was a name, or someone new."""
        self.subject_before: Entity | None = None
        """The main subject of the last sentence, however it was referred to."""
        self._subject: Entity | None = None
        self._opener: Entity | None = None
        """Whose name opens this paragraph, until another of its type is the subject."""
        self.in_sentence: set[Entity] = set()
        self.named_as_kin: set[Entity] = set()
        """Those last mentioned only to say whose child someone is: "the daughter of Bo and Eva"."""
        self.unnamed_at: dict[Node, Entity] = {}
        """In this sentence, such as "his father": a pronoun may mean one, and then gives no fact."""
        self._block: Block | None = None
        self.is_quoted = False
        self.heading: Entity | None = None
        """The person whose name heads this part of the text."""
        self.own: Choice | None = None
        """The organisation whose filing or release this is."""
        self.has_corporate_voice = False
        """True if the text says "we" or "the Company" of an organisation, named or not."""
        self.couple: Couple | None = None
        self.speaker: Entity | None = None
        self.deceased: Entity | None = None

    def turn_to(self, sentence: Sentence) -> None:
        """On to the next sentence."""
        by_new_writer = self._block is not None and self._block.author != sentence.block.author
        self._opener = self._opener if sentence.block is self._block else None
        self._block = sentence.block
        self.subject_before, self._subject = self._subject, None
        self.in_sentence.clear()
        self.unnamed_at.clear()
        kept, least = self._gains["kept-by-new-writer" if by_new_writer else "kept"], self._gains["forgotten"]
        self.salience = {
            entity: left for entity, was in self.salience.items() if (left := was * kept) > least
        }

    def notice(self, mention: Mention, role: str) -> None:
        """Add to the salience of the mention's entity."""
        if (entity := mention.entity) is None:
            return
        is_repeated = entity in self.in_sentence
        gain = self._gains[role] * mention.certainty / (1 + is_repeated)
        self.salience[entity] = self.salience.get(entity, 0.0) + gain
        if role == "main-subject" and not is_repeated and (mention.form == "name" or mention is entity.name):
            self.latest_subjects[entity.type] = mention
            if mention.first < _OPENING and is_named(entity):
                self._leave_others(entity)
        if role == "main-subject":
            self._subject = self._subject or entity
            if self._opener and self._opener is not entity and self._opener.type == entity.type:
                self._opener = None
        if (
            mention.form == "name"
            and mention.first <= 1
            and mention.sentence.start == mention.sentence.block.start
        ):
            self._opener = entity
        self.in_sentence.add(entity)
        self.latest[entity] = mention
        is_recurrent = entity.type == ORGANISATION and len(entity.mentions) > _RECURRENT
        if (role in ("main-subject", "subject") or is_recurrent) and is_named(entity):
            self.protagonists.setdefault(entity.type, entity)

    def recall(self, entity: Entity) -> None:
        """Bring back to mind someone whom the sentence does not name."""
        self.salience[entity] = self.salience.get(entity, 0.0) + self._gains["subject"]

    def _leave_others(self, subject: Entity) -> None:
        """A sentence that opens with a name leaves behind the others of its type."""
        for entity in self.salience.keys() - self.in_sentence:
            if entity.type == subject.type and entity not in (subject, self.deceased):
                self.salience[entity] *= self._gains["kept-after-new-subject"]

    def entity_at(self, node: Node, type: str = "") -> Entity | None:
        """What a node stands for, named or not."""
        unnamed = self.unnamed_at.get(node)
        return unnamed if unnamed and type in ("", unnamed.type) else entity_of(node, type)

    def ballot(
        self,
        id: str,
        type: str,
        unlike: Iterable[Node] = (),
        also: Iterable[Entity | None] = (),
        gender: str = "",
    ) -> tuple[AntecedentBallot, list[Entity]]:
        """The entities in mind that fit, and `also`, each with the votes that every kind of reference has."""
        ballot = AntecedentBallot(id, self.weights)
        barred = set(map(self.entity_at, unlike))
        protagonist, least = self.protagonists.get(type), self._gains["forgotten"]
        subject = self.latest_subjects.get(type)
        candidates = [
            entity
            for entity in dict.fromkeys((*self.salience, protagonist, *also))
            if entity and entity.type == type and entity not in barred and may_have_gender(entity, gender)
        ]
        for entity in candidates:
            ballot.vote(entity, "salience", log1p(self.salience.get(entity, 0.0) / least))
            if (latest := self.latest.get(entity)) and latest.sentence.block is self._block:
                ballot.vote(entity, "same-paragraph")
            if subject and entity is subject.entity:
                ballot.vote(entity, "latest-subject")
            if entity is self.subject_before:
                ballot.vote(entity, "subject-before")
            if not is_named(entity):
                ballot.vote(entity, "unnamed")
                continue
            ballot.vote(entity, "often-mentioned", min(log1p(len(entity.mentions) - 1), _MOST_MENTIONED))
            votes = {
                "protagonist": entity is protagonist,
                "doubtful-name": entity.name.guessed,
                "much-named": entity is self._much_named[type],
                "named-once": self._much_named[type] and self._names.get(entity) == 1,
                "opens-paragraph": entity is self._opener and entity is not protagonist,
            }
            ballot.vote_if(entity, votes)
        ballot.vote(None, "nobody")
        return ballot, candidates

    def tells_of_sold_employer(self, sentence: Sentence, node: Node) -> bool:
        """True in a career's "She led the company until its sale", once it has moved on from the issuer."""
        subject = self._subject or self.subject_before
        is_career = subject is not None and subject.type == PERSON
        later = (other.lemma for other in sentence.nodes[node.index :])
        if not (self.own and is_career) or self.lemmas["changing_hands"].isdisjoint(later):
            return False
        bodies = (one for entity, one in self.latest.items() if entity.type == ORGANISATION)
        last = max(bodies, key=lambda mention: mention.start, default=None)
        return (
            last is not None and last.sentence.block is sentence.block and last.entity is not self.own.entity
        )

    def named_in_mind(self, type: str) -> list[Entity]:
        """Those named in the last few sentences, the most salient first."""
        least = self._gains["still-in-mind"]
        named = [e for e, score in self.salience.items() if e.type == type and score > least and is_named(e)]
        return sorted(named, key=self.salience.__getitem__, reverse=True)

    def refer(
        self, sentence: Sentence, node: Node, choice: Choice | None, kind: str, partner: Entity | None = None
    ) -> bool:
        """Make a node stand for an entity, or for a couple. `kind` names the sign. False if there is none."""
        if choice is None:
            return False
        if not is_named(choice.entity):
            self.unnamed_at[node] = choice.entity
            return True
        latest = self.latest.get(choice.entity)
        if latest and latest.form == "pronoun" and is_any_pronoun(node):
            # A run of pronouns is no surer than its first.
            choice = choice._replace(certainty=min(choice.certainty, latest.certainty))
        mention = self._mention(sentence, node, choice, kind)
        if partner:
            mention.partner = self._mention(sentence, node, choice._replace(entity=partner), kind)
        node.referent = mention
        node.keys |= {choice.entity.type}
        return True

    def _mention(self, sentence: Sentence, node: Node, choice: Choice, kind: str) -> Mention:
        form: Form = "pronoun" if is_any_pronoun(node) else "description"
        entity = choice.entity
        mention = Mention(sentence, node.first, node.last, (entity.type,), form)
        join(mention, choice, kind)
        distance = abs(sentence.index - self.latest.get(entity, entity.name).sentence.index)
        mention.signs["reference-distance"] = min(distance / _FAR, 1.0)
        return mention


def _much_named(entities: list[Entity], type: str) -> Entity | None:
    ranked = nlargest(2, (one for one in entities if one.type == type), key=lambda one: len(one.mentions))
    most, second, *_ = *(len(entity.mentions) for entity in ranked), 0, 0
    return ranked[0] if most >= max(_MUCH, _LEAD * second) else None


def join(mention: Mention, choice: Choice, kind: str = "") -> None:
    """Add a mention to a chain. Unless that is certain, `kind` names the sign that says how it was done."""
    entity = choice.entity
    mention.entity, mention.certainty = entity, choice.certainty
    if kind:
        mention.signs |= {f"reference-by-{kind}": 1.0, "reference-contest": choice.contest}
    entity.mentions.append(mention)
    entity.gender = entity.gender or mention.gender


def stand_in(mention: Mention, share: float, kind: str) -> Mention:
    """A copy of an earlier mention, for an argument that no word spells. It is less certain by `share`."""
    signs = mention.signs | {f"reference-by-{kind}": 1.0}
    return replace(mention, certainty=mention.certainty * share, signs=signs)


def is_named(entity: Entity) -> bool:
    return entity.name.form == "name"


def may_have_gender(entity: Entity, gender: str) -> bool:
    return not gender or entity.gender in ("", gender)


def has_any(entity: Entity, descriptions: Collection[str]) -> bool:
    return not entity.descriptions.isdisjoint(descriptions)
