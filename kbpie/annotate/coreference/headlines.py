"""A headline may give only a person's job: "Dayton Dentist Jailed". The story then gives the name."""

from itertools import islice

from kbpie.annotate.coreference.discourse import Discourse
from kbpie.annotate.coreference.grammar import PERSON, TITLE, entity_of, linked
from kbpie.annotate.syntax.graph import conjuncts, unlink
from kbpie.annotate.syntax.tags import is_age, is_person, is_possessor, may_be_organisation
from kbpie.annotate.text import Entity, Node, Sentence

_OPENING = 4
"""Sentences within which the story names the person."""
_CENTRAL = 3
"""How often it names a person of whom it gives no age and no fate."""


class Headlines:
    def __init__(self, discourse: Discourse) -> None:
        self._words, self._lemmas = discourse.words, discourse.lemmas

    def subject(self, sentences: list[Sentence]) -> tuple[Node, Entity] | None:
        """The job in the first sentence, if that is a headline about someone's fate, and whose it is."""
        headline = sentences[0]
        if headline.lowers[-1] == "." or self._words["headline_fate"].isdisjoint(headline.lowers):
            return None
        if any(mention.type == PERSON for mention in headline.mentions):
            return None
        job = next((node for node in headline.nodes if self._is_subject(headline, node)), None)
        for sentence in islice(sentences, 1, 1 + _OPENING) if job else ():
            for name in sentence.nodes:
                person = entity_of(name, PERSON) if name.is_name else None
                is_owner = is_possessor(sentence.nodes, name.index)
                if job and person and not is_owner and not self._is_official(sentence, name, job):
                    is_subject = self._is_central(sentence, name, person) and self._fits_case(job, name)
                    is_surname = headline.words[job.first] in person.name.words
                    return (job, person) if is_subject and not is_surname else None
        return None

    def _is_subject(self, headline: Sentence, node: Node) -> bool:
        """An official is the subject only straight before the fate, as in "Judge Arrested"."""
        after = headline.lower(node.last)
        is_job = TITLE in node.keys and node.mention is not None
        is_anyone = node.lemma in self._lemmas["headline_person"] and after in self._words["headline_fate"]
        if not (is_job or is_anyone) or node.referent or after in ("'s", "'"):
            return False
        if node.tag == "NNS" or after in self._words["relative"] or after in self._words["person_noun"]:
            return False
        is_official = not node.keys.isdisjoint(self._lemmas["reporting_official"])
        return not is_official or after in self._words["accused"] or after in self._words["killed"]

    def _is_official(self, sentence: Sentence, name: Node, job: Node) -> bool:
        posts = [post for post in linked(name, "is") if TITLE in post.keys]
        if any(post.lemma == job.lemma for post in posts):
            return False
        around = sentence.nodes[max(name.index - 1, 0) : name.index + 2]
        return any(node.lemma in self._lemmas["reporting_verb"] for node in around) or any(
            not post.keys.isdisjoint(self._lemmas["reporting_official"]) for post in posts
        )

    def _fits_case(self, job: Node, name: Node) -> bool:
        """Under "Man Charged", the first to be named may be his victim."""
        if self._is_defendant(name):
            return self._is_defendant(job) or TITLE in job.keys
        has_other_fate = any(edge.label == "object" and edge.head.child("auxpass") for edge in name.into)
        return TITLE in job.keys and not (self._is_defendant(job) and has_other_fate)

    def _is_defendant(self, node: Node) -> bool:
        return any(
            edge.head.lemma in self._lemmas["accused" if edge.label == "object" else "plea_verb"]
            for edge in node.into
            if edge.label in ("subject", "object")
        )

    def _is_central(self, sentence: Sentence, name: Node, person: Entity) -> bool:
        if len(person.name.words) < 2 or any(is_person(other) for other in conjuncts(name)[1:]):
            return False
        has_fate = not self._words["headline_fate"].isdisjoint(sentence.lowers)
        return has_fate or any(map(is_age, linked(name, "is"))) or len(person.mentions) >= _CENTRAL


def forget_employers(job: Node) -> None:
    """Among a headline's capitals, what looks like an employer is as often a town or a line of business."""
    for edge in [edge for edge in job.out if edge.label != "is" and may_be_organisation(edge.child)]:
        unlink(edge)
