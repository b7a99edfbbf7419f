"""News often holds a name back: "A Dayton nurse was jailed on Monday. Ann Lee, 54, ..."."""

from itertools import islice

from kbpie.annotate.coreference.choosing import Choice
from kbpie.annotate.coreference.descriptions import Descriptions
from kbpie.annotate.coreference.discourse import Discourse, may_have_gender
from kbpie.annotate.coreference.grammar import PERSON, TITLE, entity_of, linked
from kbpie.annotate.coreference.headlines import Headlines, forget_employers
from kbpie.annotate.coreference.profiles import Profiles
from kbpie.annotate.syntax.noun_phrases import NounKinds
from kbpie.annotate.syntax.tags import AS
from kbpie.annotate.text import SUBJECTS, Entity, Mention, Node, Sentence

_EARLY = 6
"""Tokens within which a name opens its sentence."""
_CENTRAL = 3
"""How often a story names the person whom it is about, at the least."""


class Leads:
    def __init__(
        self, discourse: Discourse, profiles: Profiles, descriptions: Descriptions, nouns: NounKinds
    ) -> None:
        self._words, self._lemmas = discourse.words, discourse.lemmas
        self._certainties = discourse.certainties
        self._nouns, self._profiles, self._descriptions = nouns, profiles, descriptions
        self._headlines = Headlines(discourse)

    def resolve(self, sentences: list[Sentence]) -> None:
        """Before the text is read: who the headline's or the opening's unnamed person turns out to be."""
        if subject := sentences and self._headlines.subject(sentences):
            choice = Choice(subject[1], self._certainties["lead-by-noun"])
            self._descriptions.adopt(sentences[0], subject[0], choice, "lead")
            forget_employers(subject[0])
        if not (opening := _opening(sentences)):
            return
        lead, *following = opening
        nouns = [node for node in lead.nodes if self._is_unnamed_person(node)]
        named = {mention.entity for mention in lead.mentions}
        for noun, choice in (*self._by_noun(nouns, following), *self._by_order(nouns, following)):
            if choice.entity not in named and may_have_gender(choice.entity, self._profiles.gender(noun)):
                self._descriptions.adopt(lead, noun, choice, "lead")
                return

    def resolve_relatives(self, sentences: list[Sentence]) -> None:
        """The "his wife" of an opening sentence is the one woman of the story who has his surname."""
        for lead in _opening(sentences)[:1]:
            for kin in filter(self._is_unnamed_person, lead.nodes):
                owner, gender = kin.child("poss"), self._profiles.gender(kin)
                holder = owner and entity_of(owner, PERSON)
                if holder and gender and kin.lemma in self._lemmas["relative"]:
                    family = [other for other in lead.entities if _shares_surname(other, holder)]
                    if len(family) == 1 and family[0].gender == gender:
                        choice = Choice(family[0], self._certainties["lead-by-surname"])
                        self._descriptions.adopt(lead, kin, choice, "lead")

    def _is_unnamed_person(self, node: Node) -> bool:
        return (
            node.tag == "NN"
            and node.dep not in ("compound", "amod", "nmod")
            and not node.referent
            and self._nouns.describes_person(node)
            and not any(other.is_name for other in linked(node, "is"))
        )

    def _by_noun(self, nouns: list[Node], following: list[Sentence]) -> list[tuple[Node, Choice]]:
        """The noun comes again with a name: "Acme fired its treasurer. The treasurer, Bo Park, ..."."""
        return [
            (noun, Choice(entity, self._certainties["lead-by-noun"]))
            for noun in nouns
            for sentence in following
            for again in sentence.nodes
            if again.lemma == noun.lemma and not (self._is_bystander(noun) and again.child("det") is None)
            for name in linked(again, "is")
            if name.is_name and (entity := entity_of(name, PERSON))
        ]

    def _by_order(self, nouns: list[Node], following: list[Sentence]) -> list[tuple[Node, Choice]]:
        """The first person of the lead is the first whom the story goes on to introduce."""
        people = (
            mention for sentence in following for mention in sentence.mentions if mention.type == PERSON
        )
        name = next(
            (m for m in people if m.sentence.lower(m.first - 1) not in self._words["bystander"]), None
        )
        noun = next(filter(self._is_central, nouns), None)
        if noun and name and name.entity and self._is_introduction(name, name.entity):
            return [(noun, Choice(name.entity, self._certainties["lead-by-order"]))]
        return []

    def _is_central(self, noun: Node) -> bool:
        has_fate = any(edge.label == "of" and edge.head.lemma in self._lemmas["fate"] for edge in noun.into)
        is_accused = any(
            edge.label == "object" and edge.head.lemma in self._lemmas["accused"] for edge in noun.into
        )
        is_argument = has_fate or is_accused or noun.dep in (*SUBJECTS, "dobj")
        is_aside = noun.head is not None and noun.head.dep == "advcl" and noun.dep in SUBJECTS
        is_owned = (owner := noun.child("poss")) is not None and owner.word not in self._words[
            "thing_pronoun"
        ]
        return is_argument and not (is_aside or is_owned or self._is_bystander(noun))

    def _is_bystander(self, noun: Node) -> bool:
        """An officer who arrests is one, but not an officer who is shot."""
        return noun.dep != "nsubjpass" and self._profiles.is_bystander(noun)

    def _is_introduction(self, name: Mention, entity: Entity) -> bool:
        """A full name that is early or often repeated, and is not that of an official or a speaker."""
        sentence = name.sentence
        if len(name.words) < 2:
            return False
        before, after = sentence.lower(name.first - 1), sentence.lower(name.last)
        is_early, speaks = (
            name.first <= _EARLY,
            not self._words["attribution_word"].isdisjoint((before, after)),
        )
        if before == AS and not self._words["identifying_word"].isdisjoint(sentence.lowers[: name.first]):
            return True
        if is_early and after == "," and sentence.lower(name.last + 1).isdigit():
            return True
        if is_early and not self._words["death_notice_word"].isdisjoint(sentence.lowers):
            return not speaks
        is_titled = any(other.type == TITLE and other.last == name.first for other in sentence.mentions)
        if sum(mention.form == "name" for mention in entity.mentions) >= _CENTRAL and not is_titled:
            return not speaks
        return name.first == 0 and all(
            node.lemma not in self._lemmas["speech_verb"] for node in sentence.nodes
        )


def _opening(sentences: list[Sentence]) -> list[Sentence]:
    """A story's first full sentence and the two after it. A post has none."""
    body = (s for s in sentences if s.block.kind != "headline" and s.lowers[-1][-1] in '.!?"')
    opening = list(islice(body, 3))
    return opening if len(opening) > 1 and opening[0].block.author is None else []


def _shares_surname(other: Entity, person: Entity) -> bool:
    words = [word for word in other.name.words[1:] if word.istitle()]
    return other is not person and other.type == PERSON and person.name.words[-1] in words
