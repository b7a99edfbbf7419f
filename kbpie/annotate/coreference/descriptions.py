"""Descriptions of people to entities: "the senator", "the 54-year-old"; and the people who have no name."""

from kbpie.annotate.coreference.choosing import Choice
from kbpie.annotate.coreference.discourse import Discourse, has_any, is_named
from kbpie.annotate.coreference.grammar import (
    OBJECTS,
    ORGANISATION,
    PERSON,
    PLURAL_TAGS,
    TITLE,
    distinct_from,
    linked,
    subjects_above,
)
from kbpie.annotate.coreference.profiles import Profiles
from kbpie.annotate.syntax.graph import link
from kbpie.annotate.syntax.noun_phrases import NounKinds
from kbpie.annotate.text import SUBJECTS, Entity, Mention, Node, Sentence

_PERSONAL = frozenset(("NATIONALITY", "IDEOLOGY", "RELIGION"))
"""Mentions that can stand for a person alone, as an age can: "the Canadian"."""


class Descriptions:
    def __init__(self, discourse: Discourse, profiles: Profiles, nouns: NounKinds) -> None:
        self._discourse, self._profiles, self._nouns = discourse, profiles, nouns
        self._words, self._lemmas = discourse.words, discourse.lemmas

    def adopt(self, sentence: Sentence, node: Node, choice: Choice | None, kind: str = "description") -> bool:
        """Make a noun stand for the entity, which it then also describes."""
        if not self._discourse.refer(sentence, node, choice, kind):
            return False
        link("is", node, node)
        return True

    def points_back(self, node: Node) -> bool:
        """True of "the company"; false of "the company of Acme", "the other company", a film's title."""
        determiner = node.child("det")
        return (
            determiner is not None
            and (determiner.word if determiner.index > 1 else determiner.word.lower())
            in self._words["definite"]
            and node.tag not in PLURAL_TAGS
            and node.dep not in ("attr", "compound", "oprd", "amod")
            and (self._is_epithet(node) or not any(edge.label == "of" and edge.via for edge in node.out))
            and not any(edge.label in self._words["comparing_preposition"] for edge in node.into)
            and not any(self._singles_out(node, child) for child in node.children)
        )

    def resolve_person(self, sentence: Sentence, node: Node) -> bool:
        # "The Canadian" is someone as a subject, but elsewhere often a people or a language.
        is_adherent = node.dep in SUBJECTS and not _PERSONAL.isdisjoint(node.keys)
        may_be_person = self._nouns.describes_person(node) or is_adherent or "STATED_AGE" in node.keys
        if not may_be_person or not self.points_back(node) or self._is_a_people(node):
            return False
        discourse = self._discourse
        if node.dep == "poss" and node.head and node.head.is_name:
            return False  # part of a name, as in "the Mayor's Cup"
        is_office = not node.keys.isdisjoint(self._lemmas["office"])
        if is_office and any(other.is_name for other in linked(node, "of")):
            return False
        inside = (other for other in sentence.nodes if other.is_name and _is_within(other, node))
        unlike = [*distinct_from(node), *linked(node, "of"), *inside]
        also = discourse.deceased, discourse.heading, self._profiles.last_called.get(node.lemma)
        ballot, people = discourse.ballot("the-person", PERSON, unlike, also, self._profiles.gender(node))
        above = {discourse.entity_at(subject) for subject in subjects_above(node)}
        kind = self._kind_of_noun(node, is_office)
        has_stranger = kind == "anyone-noun" and not all(map(is_named, people))
        for person in people:
            votes = {
                "stranger-in-mind": has_stranger and is_named(person),
                "described-so": (is_called := self._profiles.is_called(person, node)),
                "other-office": is_office and not is_called and has_any(person, self._lemmas["office"]),
                "subject-above": person in above,
                "same-sentence": person in discourse.in_sentence,
                "heading": person is discourse.heading or person is discourse.deceased,
            }
            ballot.vote_if(person, votes)
        self._profiles.vote_on_country(ballot, node, people)
        self._profiles.vote_on_fate(ballot, node, people)
        ballot.vote(None, kind)
        doubts = {
            "not-subject": node.dep not in SUBJECTS and not self._is_epithet(node),
            "after-preposition": node.dep == "pobj",
            "capitalised": sentence.words[node.last - 1].istitle() and TITLE in node.keys,
            "has-relative": any(
                edge.label == "of" and edge.head.lemma in self._lemmas["relative"] for edge in node.into
            ),
            "quoted": discourse.is_quoted,
            "of-something": any(part.dep == "compound" and not part.mention for part in node.children),
        }
        ballot.vote_if(None, doubts)
        return self.adopt(sentence, node, ballot.decide(sentence, node.first, node.last))

    def resolve_newlywed(self, sentence: Sentence, node: Node) -> bool:
        """The bride and the bridegroom are the couple just named."""
        couple = self._discourse.couple
        if not couple or node.lemma not in self._lemmas["newlywed_noun"] or not self.points_back(node):
            return False
        gender = self._profiles.gender(node)
        for one, other in couple[:2], couple[1::-1]:
            if one.gender == gender or (other.gender not in ("", gender) and not one.gender):
                return self.adopt(sentence, node, Choice(one, self._discourse.certainties["newlywed"]))
        return False

    def introduce(self, sentence: Sentence, node: Node) -> bool:
        """Bring to mind a person or a thing that has no name, such as "a suspect" or "the report"."""
        is_person = self._nouns.describes_person(node)
        is_agent = node.head is not None and node.head.dep == "agent"
        is_argument = (
            (node.dep in OBJECTS or is_agent) and is_person and node.child("det", "poss") is not None
        )
        is_singular = node.tag == "NN" or (node.tag == "NNP" and TITLE in node.keys)
        if not is_singular or not (node.dep in SUBJECTS or is_argument):
            return False
        if any(map(self._discourse.entity_at, linked(node, "is"))):
            return False
        type = PERSON if is_person else ORGANISATION
        mention = Mention(sentence, node.first, node.last, (type,), "description")
        mention.entity = self._discourse.unnamed_at[node] = Entity(type, mention)
        self._profiles.describe(mention.entity, node)
        return True

    def _kind_of_noun(self, node: Node, is_office: bool) -> str:
        """The vote that says how likely a noun not yet used of anyone is to bring in someone new."""
        parts = (node, *node.children)
        if self._is_epithet(node) or any(part.child("site") for part in parts):
            return "epithet"
        if any(part.word in self._words["epithet_modifier"] for part in parts):
            return "onetime-title"
        if self._profiles.is_bystander(node):
            return "bystander-noun"
        if is_office:
            return "official-title"
        if any("NATIONALITY" in part.keys for part in parts):
            return "nationality"
        if not node.keys.isdisjoint(self._lemmas["anyone_noun"]):
            return "anyone-noun"
        return "other-title" if TITLE in node.keys else "other-noun"

    def _is_epithet(self, noun: Node) -> bool:
        """True of phrases that only vary a name: "the 23-year-old from Lyon", "the father of two"."""
        is_parent = noun.lemma in self._lemmas["parent_of_some"] and any(
            number.tag == "CD" for number in linked(noun, "of")
        )
        return is_parent or any("STATED_AGE" in part.keys for part in (noun, *noun.children))

    def _singles_out(self, noun: Node, child: Node) -> bool:
        if child.index > noun.index and child.dep in ("relcl", "acl", "amod"):
            return not _is_set_off(child, noun) and child.lemma not in self._lemmas["seated_participle"]
        return child.tag == "JJS" or child.lemma in self._lemmas["contrasting_modifier"]

    def _is_a_people(self, subject: Node) -> bool:
        """True in "The French have..." and "The British lost", which mean no one person."""
        verb = subject.head and (subject.head.child("aux", "auxpass") or subject.head)
        is_plural = verb is not None and (verb.tag == "VBP" or verb.word in self._words["plural_past"])
        is_collective = subject.word.endswith(tuple(self._words["people_ending"]))
        return "NATIONALITY" in subject.keys and (is_plural or is_collective)


def has_name(noun: Node) -> bool:
    """True of "the mayor, Ann Lee", but not of "The company, once known as Bolt", which was named before."""
    return noun.dep == "appos" or any(
        name.is_name
        and not any(above.head is noun and _is_set_off(above, noun) for above in name.ancestors())
        for name in linked(noun, "is")
    )


def _is_within(name: Node, noun: Node) -> bool:
    """True of Bo in "the treasurer of Bo's firm"."""
    return any(above.dep == "prep" and above.head is noun for above in name.ancestors())


def _is_set_off(clause: Node, noun: Node) -> bool:
    marks = (*noun.children, *clause.children)
    return any(mark.word == "," and noun.index < mark.index < clause.index for mark in marks)
