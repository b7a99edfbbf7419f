"""Pronouns of the third person to entities, by a vote among those in mind."""

from kbpie.annotate.coreference.discourse import Discourse, is_named, may_have_gender
from kbpie.annotate.coreference.grammar import (
    OBJECTS,
    ORGANISATION,
    PERSON,
    distinct_from,
    entity_of,
    is_other_name,
    is_subject_of,
    is_trailing_speaker,
    linked,
    subjects_above,
)
from kbpie.annotate.coreference.profiles import Profiles
from kbpie.annotate.syntax.tags import is_verb
from kbpie.annotate.text import SUBJECTS, Entity, Node, Sentence

_LONGEST_ASIDE = 14
"""Nodes that may stand between a name and a pronoun that leans on it."""
_OPENING = 3
_CONVINCING = 4
"""Pronouns, all of one gender, that outweigh a given name."""


class Pronouns:
    def __init__(self, discourse: Discourse, profiles: Profiles) -> None:
        self._discourse, self._profiles = discourse, profiles
        self._words, self._lemmas = discourse.words, discourse.lemmas

    def doubt_gender(self, sentences: list[Sentence]) -> None:
        """A given name can mislead: a story that often says "she" and never "he" is about a woman."""
        first = next((m.entity for s in sentences[:_OPENING] for m in s.mentions if m.type == PERSON), None)
        if first and first.gender and not any(mention.gender for mention in first.mentions):
            pronouns = self._words["personal_pronoun"]
            genders = [self._gender(word) for s in sentences for word in s.lowers if word in pronouns]
            if len(genders) >= _CONVINCING and first.gender not in genders:
                first.gender = ""

    def _gender(self, word: str) -> str:
        return (
            "m"
            if word in self._words["male_pronoun"]
            else "f"
            if word in self._words["female_pronoun"]
            else ""
        )

    def resolve_personal(self, sentence: Sentence, node: Node) -> bool:
        discourse = self._discourse
        gender = self._gender(sentence.lowers[node.first])
        if not gender or any(other.is_name and entity_of(other, PERSON) for other in linked(node, "is")):
            return False
        unlike = [*distinct_from(node), *self._children_of_spouse(node)]
        subject = self._clause_subject(node, PERSON, gender, unlike)
        beside = self._name_beside(sentence, node, gender) or self._companion_entity(sentence, node, PERSON)
        also = subject, beside, discourse.heading, discourse.deceased
        ballot, people = discourse.ballot("he-or-she", PERSON, unlike, also, gender)
        later = (
            other for other in sentence.nodes[node.index :] if other.is_name and is_trailing_speaker(other)
        )
        tellers = set(map(entity_of, later))
        speaks = is_subject_of(node, self._lemmas["speech_verb"])
        with_known = {
            one.sentence for person in people if person.gender and (one := discourse.latest.get(person))
        }
        nearest = self._nearest(sentence, node, people)
        for person in people:
            is_speaker = person is discourse.speaker
            latest = discourse.latest.get(person)
            lacks_gender = not person.gender and is_named(person)
            votes = {
                "clause-subject": person is subject,
                "subject-follows": person is subject and person not in discourse.in_sentence,
                "just-before": person is beside,
                "same-sentence": person in discourse.in_sentence,
                "nearest-name": person is nearest,
                "only-an-owner": latest and latest.sentence.lower(latest.last) == "'s" and node.dep != "poss",
                "last-a-pronoun": latest and latest.form == "pronoun",
                "named-as-kin": person in discourse.named_as_kin and person is not beside,
                "heading": person is discourse.heading,
                "heading-of-entry": person is discourse.heading and sentence.in_entry,
                "speaks-again": is_speaker and speaks,
                "tells-of-it": person in tellers,
                "quoted-of-self": is_speaker and discourse.is_quoted,
                "gender-unknown": lacks_gender,
                "rival-of-known-gender": lacks_gender
                and person is not subject
                and latest
                and latest.form == "name"
                and latest.sentence in with_known,
                "not-known-a-woman": lacks_gender and gender == "f",
            }
            ballot.vote_if(person, votes)
        self._profiles.vote_on_fate(ballot, node, people)
        choice = ballot.decide(sentence, node.first, node.last)
        if choice and choice.certainty >= discourse.certainties["worth-learning"]:
            choice.entity.gender = gender
        return discourse.refer(sentence, node, choice, "pronoun")

    def _children_of_spouse(self, pronoun: Node) -> list[Node]:
        """In "Bo is the son of Cy and his wife", she is not Bo's wife."""
        spouse = pronoun.head
        if pronoun.dep != "poss" or spouse is None or spouse.lemma not in self._lemmas["spouse"]:
            return []
        kin = (above for above in spouse.ancestors() if above.lemma in self._lemmas["parentage_word"])
        nearest = next(kin, None)
        if nearest is None or spouse.dep != "conj":
            return []
        is_governed = any(above.dep == "prep" and above.head is nearest for above in spouse.ancestors())
        return [*linked(nearest, "is", "object")] if is_governed else []

    def resolve_impersonal(self, sentence: Sentence, node: Node) -> bool:
        """An "it" or "they", and the "we" of someone who speaks for an organisation."""
        discourse, word = self._discourse, sentence.lowers[node.first]
        is_singular = word in self._words["thing_pronoun"]
        is_speakers = word in self._words["speakers_pronoun"]
        if not (is_singular or is_speakers or word in self._words["plural_pronoun"]) or _is_empty(node):
            return False
        unlike = distinct_from(node)
        if node.dep == "poss":  # a profit has no divisions
            unlike += (one for one in subjects_above(node) if one.lemma in self._lemmas["trading_result"])
        subject = self._clause_subject(node, ORGANISATION, "", unlike)
        companion = self._companion_entity(sentence, node, ORGANISATION)
        own = discourse.own and discourse.own.entity
        ballot, candidates = discourse.ballot("it-or-they", ORGANISATION, unlike, (subject, companion, own))
        nearest = self._nearest(sentence, node, candidates)
        for entity in candidates:
            votes = {
                "clause-subject": entity is subject and not is_speakers,
                "subject-follows": entity is subject
                and entity not in discourse.in_sentence
                and not is_speakers,
                "just-before": entity is companion,
                "nearest-name": entity is nearest and subject is None,
                "own": entity is own,
                "sold-employer": entity is own
                and is_singular
                and discourse.tells_of_sold_employer(sentence, node),
            }
            ballot.vote_if(entity, votes)
        is_corporate = self.is_corporate(node)
        doubts = {
            "other-name": is_other_name(self._companion(sentence, node) or next(subjects_above(node), None)),
            "passive": node.dep == "nsubjpass" and any(map(_is_thing, _shortly_before(sentence, node))),
            "plural": not is_singular,
            "not-corporate": not is_corporate,
            "they-not-corporate": not is_singular and not is_corporate,
        }
        ballot.vote_if(None, doubts)
        return discourse.refer(sentence, node, ballot.decide(sentence, node.first, node.last), "it-or-they")

    def is_corporate(self, node: Node) -> bool:
        """True in "It employs" and "its founder": hardly anything but an organisation does or has these."""
        head, words = node.head, self._lemmas["corporate_word"]
        things = (
            list(linked(head, "object")) if head and head.lemma in self._lemmas["having_verb"] else [head]
        )
        return any(thing and thing.lemma in words for thing in things)

    def _clause_subject(self, node: Node, type: str, gender: str, unlike: list[Node]) -> Entity | None:
        entity_at = self._discourse.entity_at
        barred = set(map(entity_at, unlike))
        subjects = (entity_at(subject, type) for subject in subjects_above(node))
        return next(
            (one for one in subjects if one and one not in barred and may_have_gender(one, gender)), None
        )

    def _name_beside(self, sentence: Sentence, pronoun: Node, gender: str) -> Entity | None:
        """Bo, in "Bo, a baker, and his wife", "Cy succeeded Bo after his death", "Cy shot Bo at his home"."""
        before, noun = sentence.lower(pronoun.first - 1), pronoun.head
        if noun is None or not (
            (before in self._words["before_own_spouse"] and noun.lemma in self._lemmas["spouse"])
            or (before in self._words["after_word"] and noun.lemma in self._lemmas["departure_noun"])
            or (before in self._words["before_home"] and noun.lemma in self._lemmas["home"])
        ):
            return None
        for node in reversed(_shortly_before(sentence, pronoun)):
            if is_verb(node):
                break
            if node.is_name and (entity := entity_of(node, PERSON)) and may_have_gender(entity, gender):
                return entity
        return None

    def _companion_entity(self, sentence: Sentence, pronoun: Node, type: str) -> Entity | None:
        companion = self._companion(sentence, pronoun)
        return self._discourse.entity_at(companion, type) if companion else None

    def _companion(self, sentence: Sentence, pronoun: Node) -> Node | None:
        """The Bo of "Bo and his wife", but not of "her father, Bo, and his brother"."""
        if pronoun.dep != "poss" or sentence.lower(pronoun.first - 1) not in self._words["list_conjunction"]:
            return None
        before = _shortly_before(sentence, pronoun)[:-1]
        while before and (before[-1].word == "," or "AGE" in before[-1].keys):
            before.pop()
        if not before:
            return None
        is_relative = any(
            noun.index < before[-1].index and noun.lemma in self._lemmas["relative"] and noun.child("poss")
            for noun in linked(before[-1], "is")
        )
        return None if is_relative else before[-1]

    def _nearest(self, sentence: Sentence, pronoun: Node, fitting: list[Entity]) -> Entity | None:
        """The Acme of "She has run Acme since founding it" and "He stayed at Acme after its sale"."""
        before = (entity_of(node) for node in reversed(_shortly_before(sentence, pronoun)))
        return next((entity for entity in before if entity in fitting), None)


def _shortly_before(sentence: Sentence, node: Node) -> list[Node]:
    return sentence.nodes[max(node.index - _LONGEST_ASIDE, 0) : node.index]


def _is_thing(node: Node) -> bool:
    return node.tag == "NN" and node.dep in OBJECTS and not node.referent and not node.mention


def _is_empty(pronoun: Node) -> bool:
    """True of the "it" in "It is likely that..." and "It was Ann who...", which means nothing."""
    verb = pronoun.head
    if pronoun.dep not in SUBJECTS or verb is None:
        return False
    predicate = verb.child("acomp", "attr")
    return predicate is not None and (bool(verb.child("ccomp", "xcomp")) or predicate.is_name)
