"""Descriptions of organisations to entities: "the company", "the Dutch brewer", a filing's "the Bank"."""

from itertools import islice

from kbpie.annotate.coreference.choosing import Choice
from kbpie.annotate.coreference.descriptions import Descriptions
from kbpie.annotate.coreference.discourse import Discourse, is_named
from kbpie.annotate.coreference.grammar import (
    ORGANISATION,
    PLACE,
    distinct_from,
    is_other_name,
    linked,
    premodifiers,
    subjects_above,
)
from kbpie.annotate.coreference.profiles import Profiles, lemmas_of
from kbpie.annotate.syntax.noun_phrases import NounKinds
from kbpie.annotate.syntax.tags import OF
from kbpie.annotate.text import SUBJECTS, Entity, Node, Sentence

_LATEST_OF_A_KIND = 3
"""Of the bodies called a union, say, only the last few are what "the union" may mean."""


class OrganisationDescriptions:
    def __init__(
        self, discourse: Discourse, profiles: Profiles, descriptions: Descriptions, nouns: NounKinds
    ) -> None:
        self._discourse, self._profiles = discourse, profiles
        self._descriptions, self._nouns = descriptions, nouns
        self._words, self._lemmas = discourse.words, discourse.lemmas
        self.defined: dict[str, Entity] = {}
        """By a capitalised noun: the organisation that the text has last defined it to mean."""

    def resolve_defined(self, sentence: Sentence, node: Node) -> bool:
        """With its capital, "the Company" is what the text defined, or else its own organisation."""
        discourse, word = self._discourse, sentence.words[node.first]
        if not word[0].isupper() or sentence.lower(node.first - 1) not in self._words["definite"]:
            return False
        if entity := self.defined.get(word.lower()):
            return discourse.refer(
                sentence, node, Choice(entity, discourse.certainties["defined"]), "definition"
            )
        if not discourse.has_corporate_voice or word.lower() not in self._words["own_organisation_noun"]:
            return False
        discourse.refer(sentence, node, discourse.own, "own-organisation")
        return True

    def resolve(self, sentence: Sentence, node: Node) -> bool:
        if not self._nouns.describes_organisation(node) or not self._descriptions.points_back(node):
            return False
        modifiers = list(linked(node, "of"))
        if any(modifier.is_name and PLACE not in modifier.keys for modifier in modifiers):
            return False
        discourse, nouns = self._discourse, set(lemmas_of(node))
        is_generic = not nouns.isdisjoint(self._lemmas["generic_organisation_noun"])
        is_business = not nouns.isdisjoint(self._lemmas["business_noun"])
        is_based = any(modifier.child("site") for modifier in modifiers)
        own = discourse.own and discourse.own.entity
        alike = islice(reversed(self._profiles.by_kind[node.lemma]), 0 if is_generic else _LATEST_OF_A_KIND)
        unlike = [*distinct_from(node), *self._other_parties(node)]
        ballot, candidates = discourse.ballot("the-organisation", ORGANISATION, unlike, (own, *alike))
        synonyms = discourse.english.organisation_synonyms.get(node.lemma, {node.lemma})
        is_commercial = is_business and node.lemma not in self._lemmas["any_organisation_noun"]
        for entity in candidates:
            said = self._profiles.said_of(entity)
            is_alike = not synonyms.isdisjoint(said)
            votes = {
                "described-so": is_alike and not is_generic,
                "other-kind": not is_alike
                and not self._may_be_called(entity, said, is_commercial, is_generic),
                "a-thing": not is_alike and not is_named(entity),
                "own": entity is own,
                "sold-employer": entity is own and discourse.tells_of_sold_employer(sentence, node),
            }
            ballot.vote_if(entity, votes)
        self._profiles.vote_on_country(ballot, node, candidates)
        doubts = {
            "specific-noun": not (is_generic or is_based),
            "not-a-business": not (is_generic or is_based or is_business),
            "vague-noun": not is_based and self._is_vague(node, is_business),
            "not-subject": node.dep not in SUBJECTS and not is_generic,
            "after-preposition": node.dep == "pobj" and node.head is not None and node.head.word != OF,
            "other-name": any(map(is_other_name, subjects_above(node))),
            "own-is-unnamed": is_generic and discourse.has_corporate_voice and not own,
        }
        ballot.vote_if(None, doubts)
        choice = ballot.decide(sentence, node.first, node.last)
        is_repeated = choice is not None and node.lemma in choice.entity.descriptions
        return self._descriptions.adopt(sentence, node, choice, "same-noun" if is_repeated else "description")

    def _is_vague(self, node: Node, is_business: bool) -> bool:
        """Nouns like "side" and "business" mean an organisation only where they act, or someone runs them."""
        verb = node.head if node.dep == "dobj" else None
        is_run = is_business and verb is not None and verb.lemma in self._lemmas["running_verb"]
        if is_run or node.lemma not in self._lemmas["vague_organisation_noun"]:
            return False
        is_qualified = not is_business and any("RELIGION" not in part.keys for part in linked(node, "of"))
        return node.dep not in SUBJECTS or node.child("prep") is not None or is_qualified

    def _other_parties(self, node: Node) -> list[Node]:
        """In "Acme owns a third of the company" and "Acme bid for the Dutch brewer", it is not Acme."""
        is_placed = any(
            part.child("site") or not part.keys.isdisjoint((PLACE, "NATIONALITY"))
            for part in premodifiers(node)
        )
        return [
            subject
            for verb in node.ancestors()
            if verb.index < node.index and (is_placed or verb.lemma in self._lemmas["holding_verb"])
            for subject in linked(verb, "subject")
            # Nobody is described in two ways at once: "The Dutch brewer said the Ohio firm..."
            if verb.lemma not in self._lemmas["claiming_verb"] or not subject.is_name
        ]

    def _may_be_called(self, entity: Entity, said: set[str], is_commercial: bool, is_generic: bool) -> bool:
        """A university is not "the company", and a company is not "the union"."""
        kinds = said & self._lemmas["organisation_noun"]
        is_known = bool(kinds - self._lemmas["generic_organisation_noun"])
        is_company = entity.name.words[-1].lower() in self._words["organisations/legal_suffixes"]
        if is_commercial:
            return is_company or not is_known or not kinds.isdisjoint(self._lemmas["business_noun"])
        return is_generic or not (is_known or is_company)
