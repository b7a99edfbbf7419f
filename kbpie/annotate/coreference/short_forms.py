"""One word that means an organisation, though it looks like a surname or a trade, as in "the Courier"."""

from kbpie.annotate.english import English
from kbpie.annotate.text import Annotated, Entity, Mention

_CERTAINTY = 0.9
_REACH = 3


class ShortForms:
    def __init__(self, english: English) -> None:
        self._is = english.words

    def claim(self, text: Annotated) -> None:
        """Move each such mention to the organisation's chain."""
        owners = self._by_word(text.entities)
        for sentence in text.sentences:
            if not owners.keys().isdisjoint(sentence.words):
                for mention in sentence.mentions:
                    owner = owners.get(mention.cased)
                    if owner and owner is not mention.entity and self._means(mention, owner):
                        _move(mention, owner)
        text.entities[:] = [entity for entity in text.entities if entity.mentions]

    def _by_word(self, entities: list[Entity]) -> dict[str, Entity]:
        """The first and last word of each organisation's name; the earliest organisation has the right."""
        owners: dict[str, Entity] = {}
        legal = self._is["organisations/legal_suffixes"]
        for entity in sorted(entities, key=lambda entity: entity.name.start):
            words = [word for word in entity.name.words if word.lower() not in legal]
            is_capitalised = all(word[0].isupper() for word in words)
            if entity.type == "ORG" and len(entity.name.words) > 1 and is_capitalised:
                for word in words[:1] + words[-1:]:
                    if word.istitle() and word.lower() not in self._is["institution_word"]:
                        owners.setdefault(word, entity)
        return owners

    def _means(self, mention: Mention, owner: Entity) -> bool:
        entity, sentence = mention.entity, mention.sentence
        if mention.start < owner.name.start or sentence.lower(mention.first - 1) in self._is["honorific"]:
            return False
        if entity and len(entity.name.words) > 1:
            return mention.type == "PER" and self._is_corporate(mention)
        is_last = mention.cased != owner.name.words[0]
        before = sentence.lowers[max(mention.first - 1, 0) : mention.first]
        is_definite = before in (["the"], ["based"])
        if mention.type == "TITLE":
            after = sentence.words[min(mention.last, len(sentence.words) - 1)]
            return is_last and is_definite and not after.istitle()
        return is_last and mention.type in ("ORG", "NAME", "PER")

    def _is_corporate(self, mention: Mention) -> bool:
        """As in "Pruett's 900 employees", "Pruett was founded" and "a stake in Pruett"."""
        lowers = mention.sentence.lowers
        if " ".join(lowers[max(mention.first - 2, 0) : mention.first]) in self._is["before_company"]:
            return True
        after = [word for word in lowers[mention.last : mention.last + _REACH] if not word[0].isdigit()]
        phrases = (
            " ".join(after[start:end]) for start in (0, after[:1] == ["'s"]) for end in (start + 1, start + 2)
        )
        return not self._is["after_company"].isdisjoint(phrases)


def _move(mention: Mention, owner: Entity) -> None:
    if old := mention.entity:
        old.mentions.remove(mention)
        old.name = old.mentions[0] if old.name is mention and old.mentions else old.name
    mention.types, mention.doubts, mention.form = ("ORG",), (), "name"
    mention.entity, mention.certainty = owner, _CERTAINTY
    owner.mentions.append(mention)
