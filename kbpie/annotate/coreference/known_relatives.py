"""A relative who was named before, and is now only "her mother" or "Lee's wife"."""

from collections import defaultdict
from collections.abc import Iterator

from kbpie.annotate.coreference.choosing import Choice
from kbpie.annotate.coreference.discourse import Discourse
from kbpie.annotate.coreference.grammar import PERSON, PLURAL_TAGS, entity_of, linked
from kbpie.annotate.coreference.profiles import Profiles
from kbpie.annotate.text import Entity, Node, Sentence

_PARENT, _SPOUSE = "parent_by_birth", "spouse_by_name"
"""Lexicons of the relatives of whom a person has one of each gender at a time."""


class KnownRelatives:
    def __init__(self, discourse: Discourse, profiles: Profiles) -> None:
        self._discourse, self._profiles, self._lemmas = discourse, profiles, discourse.lemmas
        self._known: dict[tuple[Entity, str], dict[Entity, None]] = defaultdict(dict)

    def learn(self, sentence: Sentence) -> None:
        for node in sentence.nodes:
            if node.lemma in self._lemmas["kin_telling_word"]:
                for kind, owners, relatives in self._told(node):
                    for owner in _people(owners):
                        named = (one for one in _people(relatives) if one is not owner)
                        self._known[owner, kind].update(dict.fromkeys(named))

    def _told(self, node: Node) -> Iterator[tuple[str, list[Node], list[Node]]]:
        """The kind of relative, whose, and who."""
        lemmas, holders, names = self._lemmas, list(linked(node, "of")), list(linked(node, "is"))
        if node.lemma in lemmas[_PARENT]:
            yield _PARENT, holders, names
        elif node.lemma in lemmas["child_by_birth"]:
            yield _PARENT, names, [*holders, *linked(node, "to")]
        elif node.lemma in lemmas[_SPOUSE]:
            yield _SPOUSE, holders, names
        elif node.is_asserted and node.lemma in lemmas["marrying_verb"]:
            spouses = list(linked(node, "subject", "object", "to"))
            yield _SPOUSE, spouses, spouses
        elif node.is_asserted:
            yield _PARENT, list(linked(node, "object")), list(linked(node, "to"))

    def resolve(self, sentence: Sentence, node: Node) -> bool:
        """Only where the text has named one such relative, and no word picks out another."""
        kind = next((kind for kind in (_PARENT, _SPOUSE) if node.lemma in self._lemmas[kind]), None)
        possessor = node.child("poss") if kind else None
        owner = possessor and entity_of(possessor, PERSON)
        if not (kind and owner) or node.child("amod", "compound", "nummod"):
            return False
        known, gender = list(self._known.get((owner, kind), ())), self._profiles.gender(node)
        if node.tag in PLURAL_TAGS:
            meant = known if kind == _PARENT and len(known) == 2 else []
        else:
            meant = [one for one in known if one.gender == gender or not one.gender]
            if len(meant) > 1 and kind == _PARENT:
                meant = [one for one in meant if one.gender]
            is_guess = kind == _PARENT and len(known) == 1 and not known[0].gender
            meant = meant if len(meant) == 1 and gender and not is_guess else []
        if not meant:
            return False
        choice = Choice(meant[0], self._discourse.certainties["known-relative"])
        return self._discourse.refer(sentence, node, choice, "kinship", *meant[1:])


def _people(nodes: list[Node]) -> list[Entity]:
    return [entity for node in nodes if (entity := entity_of(node, PERSON))]
