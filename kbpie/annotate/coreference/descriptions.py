"""Descriptions to entities: "the company", "the 54-year-old senator", and an unnamed opening subject."""

from collections import defaultdict
from collections.abc import Iterator

from kbpie.annotate.coreference.couples import Couples
from kbpie.annotate.coreference.salience import (
    Candidate,
    Role,
    Salience,
    entity_of,
    excluded_by_grammar,
    is_clear,
    linked,
    role_of,
)
from kbpie.annotate.english import English
from kbpie.annotate.syntax.graph import link
from kbpie.annotate.syntax.tree import TreeBuilder, is_noun
from kbpie.annotate.text import SUBJECTS, Entity, Mention, Node, Sentence

Guess = tuple[Entity, float]

# How surely a description means an entity.
_DESCRIBED_BEFORE, _DESCRIBED_LONG_AGO, _DESCRIBED_ALIKE = 0.93, 0.8, 0.75
_SURE_EPITHET, _LIKELY_EPITHET, _NEW_NOUN, _NEW_TITLE = 0.9, 0.85, 0.8, 0.7
_CLEAR_ORGANISATION, _CONTESTED_ORGANISATION = 0.93, 0.8
_NEWLYWED = 0.9
_WORTH_LEARNING = 0.8
# What is left of that with a rival in view, or with a noun that the text has not used of the organisation.
_CONTESTED, _NEW_BUSINESS_NOUN, _NEW_OTHER_NOUN = 0.85, 0.92, 0.8
# The salience that the entity needs.
_FADING, _FAINT, _TOPICAL, _DOMINANT = 0.05, 0.1, 0.3, 0.6

_SIGNS_OF_DEATH = (("subject", "die"), ("object", "killed"), ("of", "remains"))
_OBJECTS = ("dobj", "pobj")
_PERSONAL = frozenset(("STATED_AGE", "NATIONALITY", "IDEOLOGY", "RELIGION"))
"""Mentions that can stand for a person alone: "the 22-year-old", "the Canadian"."""


class Descriptions:
    def __init__(self, english: English, tree: TreeBuilder, salience: Salience, couples: Couples) -> None:
        self._english, self._is, self._lemmas = english, english.words, english.lemmas
        self._tree = tree
        self._salience, self._couples = salience, couples
        self._countries: dict[Entity, set[str]] = defaultdict(set)

    def learn(self, node: Node, entity: Entity) -> None:
        """Remember what the sentence calls the entity."""
        for noun in linked(node, "is"):
            if is_noun(noun) and (
                noun is not node or (node.referent and node.referent.certainty >= _WORTH_LEARNING)
            ):
                entity.descriptions.update(_words(noun))
                entity.gender = entity.gender or (self.gender(noun) if entity.type == "PER" else "")
                self._countries[entity] |= self._countries_of(noun)
        if node.is_name:
            self._countries[entity] |= self._countries_of(node)
        if entity is self._salience.deceased:
            node.keys |= {"DECEASED"}
        elif entity.type == "PER":
            if self._undergoes(node, "object", "accused"):
                entity.descriptions |= self._lemmas["accused_person"]
            if any(self._undergoes(node, *sign) for sign in _SIGNS_OF_DEATH):
                entity.descriptions |= self._lemmas["dead_person"]
                self._salience.deceased = self._salience.deceased or entity

    def _undergoes(self, node: Node, label: str, verbs: str) -> bool:
        return any(
            edge.label == label
            and edge.head.is_asserted
            and not edge.head.keys.isdisjoint(self._lemmas[verbs])
            for edge in node.into
        )

    def resolve(self, sentence: Sentence, node: Node) -> None:
        names = [other for other in linked(node, "is") if other.is_name]
        if node.dep == "appos" or not all(_is_in_aside(name, node) for name in names):
            return
        is_couple = (
            node.lemma in self._lemmas["couple_noun"]
            and sentence.lower(node.first - 1) == "the"
            and sentence.lower(node.last) != "of"
        )
        if is_couple and self._couples.resolve(sentence, node):
            return
        if self._points_back(node):
            is_organisation = self._tree.describes_organisation(node)
            guess = self._organisation(node) if is_organisation else None
            if guess := guess or self._person(node):
                self.adopt(sentence, node, guess)
                return
        if node.tag == "NN" and (node.dep in SUBJECTS or (node.dep in _OBJECTS and self.gender(node))):
            self._note_unnamed(sentence, node)

    def adopt(self, sentence: Sentence, node: Node, guess: Guess) -> None:
        self._salience.refer(sentence, node, *guess)
        link("is", node, node)

    def _points_back(self, node: Node) -> bool:
        """True of "the company"; false of "the company of Acme", "the other company", "the one that..."."""
        determiner = node.child("det")
        return (
            determiner is not None
            and determiner.word.lower() in self._is["definite"]
            and node.tag not in ("NNS", "NNPS")
            and node.dep not in ("attr", "compound", "oprd", "amod")
            and (self._is_epithet(node) or not any(edge.label == "of" and edge.via for edge in node.out))
            and not any(edge.label == "as" for edge in node.into)
            and not any(self._singles_out(node, child) for child in node.children)
        )

    def _is_epithet(self, noun: Node) -> bool:
        """As in "the 23-year-old from Lyon", "the father of two"."""
        is_parent = noun.lemma in self._lemmas["parent_of_some"] and any(
            number.tag == "CD" for number in linked(noun, "of")
        )
        return is_parent or any("STATED_AGE" in part.keys for part in (noun, *noun.children))

    def _singles_out(self, noun: Node, child: Node) -> bool:
        if child.index > noun.index and child.dep in ("relcl", "acl", "amod"):
            return not _is_set_off(child, noun)
        return child.word.endswith("est") or child.lemma in self._lemmas["contrasting_modifier"]

    def _person(self, node: Node) -> Guess | None:
        if not self._tree.describes_person(node) and _PERSONAL.isdisjoint(node.keys):
            return self._newlywed(node)
        barred = excluded_by_grammar(node) | {
            entity for owner in linked(node, "of") if (entity := entity_of(owner))
        }
        ranked = self._compatriots(node, self._salience.named("PER", self.gender(node), barred))
        is_office = not node.keys.isdisjoint(self._lemmas["office"])
        described = [found for found in ranked if node.lemma in found.entity.descriptions]
        if described and not (is_office and any(other.is_name for other in linked(node, "of"))):
            return described[0].entity, _DESCRIBED_BEFORE if is_clear(described) else _DESCRIBED_ALIKE
        if ranked and (certainty := self._epithet_certainty(node, is_office, ranked[0].score)):
            return ranked[0].entity, certainty * (1 if is_clear(ranked) else _CONTESTED)
        return self._newlywed(node)

    def _compatriots(self, noun: Node, ranked: list[Candidate]) -> list[Candidate]:
        """A "German maker" is not "Qatar's Acme", and is likeliest one that was called German."""
        if not (countries := self._countries_of(noun)):
            return ranked
        same = [found for found in ranked if countries & self._countries[found.entity]]
        return same or [found for found in ranked if not self._countries[found.entity]]

    def _countries_of(self, noun: Node) -> set[str]:
        parts = (noun, *(edge.child for edge in noun.out if edge.label == "of" and not edge.via))
        names = (part.mention.cased.lower() for part in parts if part.mention)
        return {self._english.countries[name] for name in names if name in self._english.countries}

    def _epithet_certainty(self, node: Node, is_office: bool, salience: float) -> float:
        """How surely a new description is just another way of naming the person last named."""
        parts = (node, *node.children)
        if self._is_epithet(node) or any(part.child("site") for part in parts):
            return _SURE_EPITHET
        is_topical = salience >= _TOPICAL
        if node.dep in SUBJECTS and is_topical and any(p.word in self._is["epithet_modifier"] for p in parts):
            return _LIKELY_EPITHET
        if is_office or node.dep not in SUBJECTS or not node.keys.isdisjoint(self._lemmas["bystander"]):
            return 0.0
        if any("NATIONALITY" in part.keys for part in parts):
            return 0.0 if salience < _FAINT or self._is_a_people(node) else _LIKELY_EPITHET
        if "TITLE" not in node.keys and node.keys.isdisjoint(self._lemmas["anyone_noun"]):
            return _NEW_NOUN if is_topical else 0.0
        return _NEW_TITLE if "TITLE" in node.keys and salience >= _DOMINANT else 0.0

    def _is_a_people(self, subject: Node) -> bool:
        """As in "The French have..." and "The British lost", which mean no one person."""
        verb = subject.head and (subject.head.child("aux", "auxpass") or subject.head)
        is_plural = verb is not None and (verb.tag == "VBP" or verb.word == "were")
        is_collective = subject.word.endswith(tuple(self._is["people_ending"]))
        return "NATIONALITY" in subject.keys and (is_plural or is_collective)

    def _newlywed(self, node: Node) -> Guess | None:
        couple = self._salience.couple
        if not couple or node.lemma not in self._lemmas["newlywed_noun"]:
            return None
        gender = self.gender(node)
        for one, other in couple[:2], couple[1::-1]:
            if one.gender == gender or (other.gender not in ("", gender) and not one.gender):
                return one, _NEWLYWED
        return None

    def _organisation(self, node: Node) -> Guess | None:
        modifiers = list(linked(node, "of"))
        if any(modifier.is_name and "PLACE" not in modifier.keys for modifier in modifiers):
            return None
        nouns = set(_words(node))
        barred = excluded_by_grammar(node) | self._other_parties(node)
        ranked = self._compatriots(node, self._salience.named("ORG", "", barred))
        is_generic = not nouns.isdisjoint(self._lemmas["generic_organisation_noun"])
        if not is_generic and (guess := self._of_same_kind(node, ranked, barred)):
            return guess
        is_business = not nouns.isdisjoint(self._lemmas["business_noun"])
        is_based = any(modifier.child("site") for modifier in modifiers)
        if not is_based and self._is_vague(node, is_business):
            return None
        if node.lemma in self._lemmas["any_organisation_noun"]:
            is_business = False
        if is_based:
            forgotten = self._salience.forgotten("ORG", barred)
            ranked += sorted(forgotten, key=lambda found: found.entity.name.start)
        ranked = [found for found in ranked if self._may_be_called(found.entity, is_business, is_generic)]
        is_prominent = is_business or node.dep != "pobj" or not modifiers
        least = 0.0 if is_generic or is_based else _FADING if node.dep in SUBJECTS else _FAINT
        if not ranked or ranked[0].score < least or not (is_prominent or is_generic or is_based):
            return None
        certainty = _CLEAR_ORGANISATION if is_clear(ranked) else _CONTESTED_ORGANISATION
        share = 1 if is_generic else _NEW_BUSINESS_NOUN if is_business else _NEW_OTHER_NOUN
        return ranked[0].entity, certainty * share

    def _is_vague(self, node: Node, is_business: bool) -> bool:
        """Nouns like "side" and "business" mean an organisation only where they act, or someone runs them."""
        verb = node.head if node.dep == "dobj" else None
        is_run = is_business and verb is not None and verb.lemma in self._lemmas["running_verb"]
        if is_run or node.lemma not in self._lemmas["vague_organisation_noun"]:
            return False
        is_qualified = not is_business and any("RELIGION" not in part.keys for part in linked(node, "of"))
        return node.dep not in SUBJECTS or node.child("prep") is not None or is_qualified

    def _of_same_kind(self, node: Node, ranked: list[Candidate], barred: set[Entity]) -> Guess | None:
        """By "the union" is meant a body that was named or described as one, however long ago."""
        synonyms = self._english.organisation_synonyms.get(node.lemma, {node.lemma})
        for _, entity in ranked:
            if not synonyms.isdisjoint(self._said_of(entity)):
                return entity, _DESCRIBED_BEFORE
        earlier = self._compatriots(node, self._salience.forgotten("ORG", barred))
        alike = [entity for _, entity in earlier if node.lemma in self._said_of(entity)]
        return (alike[0], _DESCRIBED_LONG_AGO) if len(alike) == 1 else None

    def _other_parties(self, node: Node) -> set[Entity]:
        """In "Acme owns a third of the company" and "Acme bid for the Dutch brewer", it is not Acme."""
        is_placed = _is_placed(node)
        return {
            entity
            for verb in node.ancestors()
            if verb.index < node.index and (is_placed or verb.lemma in self._lemmas["holding_verb"])
            for subject in linked(verb, "subject")
            if (entity := entity_of(subject))
        }

    def _may_be_called(self, entity: Entity, is_business: bool, is_generic: bool) -> bool:
        """A university is not "the company", and a company is not "the union"."""
        said = self._said_of(entity) & self._lemmas["organisation_noun"]
        is_known = bool(said - self._lemmas["generic_organisation_noun"])
        is_company = entity.name.words[-1].lower() in self._is["organisations/legal_suffixes"]
        if is_business:
            return is_company or not is_known or not said.isdisjoint(self._lemmas["business_noun"])
        return is_generic or not (is_known or is_company)

    def _said_of(self, entity: Entity) -> set[str]:
        lemma = self._english.tokenizer.lemma
        return entity.descriptions | {lemma(word.lower()) for word in entity.name.words}

    def _note_unnamed(self, sentence: Sentence, node: Node) -> None:
        """The next pronoun can mean "his father" or "the report"."""
        type = "PER" if self._tree.describes_person(node) else "ORG"
        mention = Mention(sentence, node.first, node.last, (type,), "description")
        mention.entity = Entity(type, mention, self.gender(node))
        self._salience.unnamed.add(mention.entity)
        role = role_of(node)
        if node.dep in SUBJECTS and (role is Role.SUBJECT or node.child("poss")):
            role = Role.OBJECT
        elif node.dep in SUBJECTS and not mention.entity.gender:
            role = Role.SUBJECT
        self._salience.note(mention, role)

    def gender(self, noun: Node) -> str:
        if noun.lemma in self._lemmas["male_noun"]:
            return "m"
        return "f" if noun.lemma in self._lemmas["female_noun"] else ""


def _words(noun: Node) -> Iterator[str]:
    return (key for key in noun.keys if key.islower())


def _is_placed(noun: Node) -> bool:
    """As in "the Dutch brewer", "the Dayton, Ohio, firm", "the Lyon-based club"."""
    before = [edge.child for edge in noun.out if edge.label == "of" and not edge.via]
    return any(part.child("site") or not part.keys.isdisjoint(("PLACE", "NATIONALITY")) for part in before)


def _is_in_aside(name: Node, noun: Node) -> bool:
    """In "The company, once known as Bolt, ..." the company has been named before."""
    return any(above.head is noun and _is_set_off(above, noun) for above in name.ancestors())


def _is_set_off(clause: Node, noun: Node) -> bool:
    marks = (*noun.children, *clause.children)
    return any(mark.word == "," and noun.index < mark.index < clause.index for mark in marks)
