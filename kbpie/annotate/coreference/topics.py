"""The person and the organisation that a text is about at each sentence: `topic` in a rule's `gives:`."""

from kbpie.annotate.coreference.discourse import Discourse, has_any, is_named, stand_in
from kbpie.annotate.coreference.grammar import ORGANISATION, PERSON, entity_of
from kbpie.annotate.syntax.tags import is_verb
from kbpie.annotate.text import Entity, Sentence

_LONGEST_HEADING = 20


class Topics:
    def __init__(self, discourse: Discourse) -> None:
        self._discourse = discourse

    def note_heading(self, sentence: Sentence) -> None:
        """A paragraph that is only a name, perhaps with a title or an age, heads what follows."""
        block, nodes = sentence.block, sentence.nodes
        if (
            not nodes[0].is_name
            or sentence.start - block.start > 1
            or not (person := entity_of(nodes[0], PERSON))
        ):
            return
        is_bare = len(nodes) < _LONGEST_HEADING and not any(
            is_verb(n) or entity_of(n, PERSON) for n in nodes[1:]
        )
        if sentence.in_entry or is_bare:
            self._discourse.heading = person

    def mark(self, sentence: Sentence) -> None:
        """Where two are nearly as likely, or the likeliest has no name, there is no topic."""
        discourse = self._discourse
        deceased = discourse.deceased
        if deceased and not discourse.words["obituary_word"].isdisjoint(sentence.lowers):
            discourse.recall(deceased)
        is_of_the_dead = not deceased and not discourse.words["cause_word"].isdisjoint(sentence.lowers)
        for type in (ORGANISATION,) if is_of_the_dead else (PERSON, ORGANISATION):
            if type == ORGANISATION and (discourse.own or discourse.has_corporate_voice):
                choice = discourse.own
            else:
                ballot, candidates = discourse.ballot("topic", type)
                for entity in candidates:
                    ballot.vote_if(
                        entity,
                        {
                            "a-thing": type == ORGANISATION and not is_named(entity),
                            "bystander": self._is_bystander(entity),
                        },
                    )
                choice = ballot.decide(sentence, 0, 0) if candidates else None
            if (
                choice
                and is_named(choice.entity)
                and choice.certainty >= discourse.certainties["least-topic"]
            ):
                latest = discourse.latest.get(choice.entity, choice.entity.name)
                sentence.topics[type] = stand_in(latest, choice.certainty / latest.certainty, "topic")
                sentence.topics[type].partner = None
                if choice is discourse.own:
                    sentence.issuer = sentence.topics[type]

    def _is_bystander(self, person: Entity) -> bool:
        """An official is not what a story is about, unless accused or dead."""
        lemmas = self._discourse.lemmas
        is_fated = has_any(person, lemmas["accused_person"]) or has_any(person, lemmas["dead_person"])
        return person.type == PERSON and has_any(person, lemmas["bystander"]) and not is_fated
