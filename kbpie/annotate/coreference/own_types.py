"""Pronouns for the things of a user's own types: "Heparin is cheap. It causes nausea."."""

from kbpie.annotate.english import English
from kbpie.annotate.text import SUBJECTS, Annotated, Entity, Mention, Node, Sentence

_CERTAINTY = 0.9


class OwnTypePronouns:
    def __init__(self, english: English) -> None:
        self._english, types = english, english.library.data.types
        self._pronouns = {
            name: {word.lower() for kind in english.kinds(name) for word in types[kind].pronouns}
            for name in types
        }
        self._all = set().union(*self._pronouns.values())

    def resolve(self, text: Annotated) -> None:
        """A pronoun takes the last subject of its sentence or the one before, if that may have it."""
        subject: Mention | None = None
        for sentence in text.sentences if self._all else ():
            if subject and subject.sentence.index < sentence.index - 1:
                subject = None
            for node in sentence.nodes:
                if subject and node.word.lower() in self._pronouns[subject.type] and not _is_dummy(node):
                    self._refer(sentence, node, subject)
                if (
                    node.dep in SUBJECTS
                    and node.tag[:1] != "W"
                    and node.word.lower() not in self._english.words["speakers_pronoun"]
                ):
                    subject = node.referent or node.mention

    def _refer(self, sentence: Sentence, pronoun: Node, thing: Mention) -> None:
        if pronoun.referent and pronoun.referent.entity:
            entity = pronoun.referent.entity
            entity.mentions = [mention for mention in entity.mentions if mention is not pronoun.referent]
        entity = thing.entity = thing.entity or Entity(thing.type, thing, mentions=[thing])
        pronoun.referent = Mention(
            sentence, pronoun.first, pronoun.last, thing.types, "pronoun", entity=entity, certainty=_CERTAINTY
        )
        entity.mentions.append(pronoun.referent)
        words = {key for key in pronoun.keys if not key.isupper()}
        pronoun.keys = frozenset({*words, "WORD", *self._english.kinds(thing.type)})


def _is_dummy(pronoun: Node) -> bool:
    """As in "it is known that" and "it is hard to"."""
    verb = pronoun.head if pronoun.dep in SUBJECTS else None
    has_clause = verb is not None and verb.child("ccomp", "xcomp") is not None
    return has_clause and verb is not None and verb.child("acomp", "auxpass") is not None
