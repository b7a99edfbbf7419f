"""What the text has said of each entity so far: its descriptions, gender, country and fate."""

from collections import defaultdict
from collections.abc import Iterator

from kbpie.annotate.coreference.choosing import AntecedentBallot
from kbpie.annotate.coreference.discourse import Discourse, has_any, is_named
from kbpie.annotate.coreference.grammar import (
    ORGANISATION,
    PERSON,
    TITLE,
    is_subject_of,
    linked,
    premodifiers,
    undergoes,
)
from kbpie.annotate.syntax.tags import is_noun
from kbpie.annotate.text import SUBJECTS, Entity, Node

_SIGNS_OF_DEATH = (("subject", "die"), ("object", "killed"), ("of", "remains"))
_SIGNS_OF_ACCUSATION = (("object", "accused"), ("subject", "pleading_verb"), ("of", "accusation_noun"))


class Profiles:
    def __init__(self, discourse: Discourse) -> None:
        self._discourse, self._english, self._lemmas = discourse, discourse.english, discourse.lemmas
        self._countries: dict[Entity, set[str]] = defaultdict(set)
        self.by_kind: dict[str, dict[Entity, None]] = defaultdict(dict)
        """By a noun's lemma: the organisations named or described with it, the latest last."""
        self._titles: dict[Entity, set[frozenset[str]]] = defaultdict(set)
        """The lemmas of each title given to a person."""
        self.last_called: dict[str, Entity] = {}
        """By a noun's lemma: the person last described with it."""

    def learn(self, node: Node, entity: Entity) -> None:
        """Remember what the sentence calls the entity, and what befalls it."""
        discourse = self._discourse
        is_sure = not node.referent or node.referent.certainty >= discourse.certainties["worth-learning"]
        for noun in linked(node, "is") if is_sure else ():
            if is_noun(noun):
                self.describe(entity, noun)
        earlier = node.mention.sentence.nodes[: node.index] if node.mention and node.is_name else ()
        if node.dep not in SUBJECTS and any(self._leads_to_parents(other) for other in earlier):
            discourse.named_as_kin.add(entity)
        else:
            discourse.named_as_kin.discard(entity)
        if node.is_name:
            self._countries[entity] |= self.countries_of(node)
        if entity.type == ORGANISATION and is_named(entity):
            for kind in self.said_of(entity) & self._lemmas["organisation_noun"]:
                self.by_kind[kind].pop(entity, None)
                self.by_kind[kind][entity] = None
        elif entity is discourse.deceased:
            node.keys |= {"DECEASED"}
        elif entity.type == PERSON and is_sure:
            if self.is_accused(node):
                entity.descriptions |= self._lemmas["accused_person"]
            if self.dies(node):
                entity.descriptions |= self._lemmas["dead_person"]
                discourse.deceased = discourse.deceased or (entity if is_named(entity) else None)

    def _leads_to_parents(self, node: Node) -> bool:
        return node.lemma in self._lemmas["parentage_word"] and any(
            edge.via and edge.label in ("of", "to") for edge in node.out
        )

    def describe(self, entity: Entity, noun: Node) -> None:
        lemmas = set(lemmas_of(noun))
        entity.descriptions |= lemmas if self.is_bystander(noun) else lemmas - self._lemmas["bystander"]
        if words := self._title_words(noun):
            self._titles[entity].add(words)
        if entity.type == PERSON:
            self.last_called[noun.lemma] = entity
        entity.gender = entity.gender or (self.gender(noun) if entity.type == PERSON else "")
        self._countries[entity] |= self.countries_of(noun)

    def is_called(self, entity: Entity, noun: Node) -> bool:
        """A "prime minister" may be "the minister", but neither "the trade minister" nor "the deputy"."""
        if not (words := self._title_words(noun)):
            return noun.lemma in entity.descriptions
        deputy = self._lemmas["second_in_rank"]
        return any(
            noun.lemma in title and (words <= title or title <= words) and deputy.isdisjoint(words ^ title)
            for title in self._titles.get(entity, ())
        )

    def is_bystander(self, noun: Node) -> bool:
        """True of an officer or an agent, but not of a chief financial officer or an estate agent."""
        is_civilian = not self._lemmas["civilian_word"].isdisjoint(self._title_words(noun))
        return not is_civilian and not noun.keys.isdisjoint(self._lemmas["bystander"])

    def _title_words(self, noun: Node) -> frozenset[str]:
        title = noun.mention
        if title is None or title.type != TITLE:
            return frozenset()
        words = (word for word in title.sentence.lowers[title.first : title.last] if word != "-")
        return frozenset((noun.lemma, *map(self._english.tokenizer.lemma, words)))

    def dies(self, node: Node) -> bool:
        return any(undergoes(node, label, self._lemmas[words]) for label, words in _SIGNS_OF_DEATH)

    def is_accused(self, node: Node) -> bool:
        return any(undergoes(node, label, self._lemmas[words]) for label, words in _SIGNS_OF_ACCUSATION)

    def vote_on_fate(self, ballot: AntecedentBallot, node: Node, people: list[Entity]) -> None:
        """Whoever is charged or dies is likelier the suspect or the victim than an official."""
        is_accused = self.is_accused(node)
        is_dead = self.dies(node) or is_subject_of(node, self._lemmas["leaving_kin_verb"])
        is_dead |= undergoes(node, "object", self._lemmas["surviving_verb"])
        if not (is_accused or is_dead):
            return
        fated = self._lemmas["accused_person" if is_accused else "dead_person"]
        for person in people:
            if has_any(person, fated):
                ballot.vote(person, "same-fate")
            elif has_any(person, self._lemmas["bystander"]) or person is self._discourse.speaker:
                ballot.vote(person, "bystander")

    def vote_on_country(self, ballot: AntecedentBallot, noun: Node, candidates: list[Entity]) -> None:
        """A "German maker" is not "Qatar's Acme", and is likeliest one that was called German."""
        if countries := self.countries_of(noun):
            for entity in candidates:
                known = self._countries[entity]
                vote = (
                    "same-country" if countries & known else "other-country" if known else "country-unknown"
                )
                ballot.vote(entity, vote)

    def countries_of(self, noun: Node) -> set[str]:
        names = (part.mention.cased.lower() for part in (noun, *premodifiers(noun)) if part.mention)
        return {self._english.countries[name] for name in names if name in self._english.countries}

    def said_of(self, organisation: Entity) -> set[str]:
        """The lemmas of its descriptions and of its name."""
        lemma = self._english.tokenizer.lemma
        return organisation.descriptions | {lemma(word.lower()) for word in organisation.name.words}

    def gender(self, noun: Node) -> str:
        if noun.lemma in self._lemmas["male_noun"]:
            return "m"
        return "f" if noun.lemma in self._lemmas["female_noun"] else ""


def lemmas_of(noun: Node) -> Iterator[str]:
    return (key for key in noun.keys if key.islower())
