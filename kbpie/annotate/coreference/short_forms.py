"""One word that means an organisation, though it looks like a surname or a trade, as in "the Courier"."""

from kbpie.annotate.coreference.choosing import Choice
from kbpie.annotate.coreference.discourse import join
from kbpie.annotate.coreference.grammar import ORGANISATION, PERSON, TITLE
from kbpie.annotate.english import English
from kbpie.annotate.text import Annotated, Entity, Mention

_REACH = 3


class ShortForms:
    def __init__(self, english: English, certainty: float) -> None:
        self._words, self._certainty = english.words, certainty

    def claim(self, text: Annotated) -> None:
        """Move each such mention to the organisation's chain."""
        owners = self._by_word(text.entities)
        for sentence in text.sentences:
            if not owners.keys().isdisjoint(sentence.words):
                for mention in sentence.mentions:
                    owner = owners.get(mention.cased)
                    if owner and owner is not mention.entity and self._means(mention, owner):
                        move(mention, Choice(owner, self._certainty), "one-word")

    def _by_word(self, entities: list[Entity]) -> dict[str, Entity]:
        """The first and last word of each organisation's name; the earliest organisation has the right."""
        owners: dict[str, Entity] = {}
        legal = self._words["organisations/legal_suffixes"]
        for entity in sorted(entities, key=lambda entity: entity.name.start):
            words = [word for word in entity.name.words if word.lower() not in legal]
            is_capitalised = all(word[0].isupper() for word in words)
            if entity.type == ORGANISATION and len(entity.name.words) > 1 and is_capitalised:
                for word in words[:1] + words[-1:]:
                    if word.istitle() and word.lower() not in self._words["institution_word"]:
                        owners.setdefault(word, entity)
        return owners

    def _means(self, mention: Mention, owner: Entity) -> bool:
        entity, sentence = mention.entity, mention.sentence
        if mention.start < owner.name.start or sentence.lower(mention.first - 1) in self._words["honorific"]:
            return False
        if entity and len(entity.name.words) > 1:
            return mention.type == PERSON and self._is_corporate(mention)
        is_last = mention.cased != owner.name.words[0]
        is_definite = sentence.lower(mention.first - 1) in self._words["before_short_form"]
        if mention.type == TITLE:
            after = sentence.words[min(mention.last, len(sentence.words) - 1)]
            return is_last and is_definite and not after.istitle()
        is_word = mention.cased.lower() in self._words["english/common_words"]
        return is_last and (is_definite or not is_word) and mention.type in (ORGANISATION, PERSON, "NAME")

    def _is_corporate(self, mention: Mention) -> bool:
        """True if the words beside a surname show that it means the firm: "Pruett's 900 employees"."""
        lowers = mention.sentence.lowers
        if " ".join(lowers[max(mention.first - 2, 0) : mention.first]) in self._words["before_company"]:
            return True
        after = [word for word in lowers[mention.last : mention.last + _REACH] if not word[0].isdigit()]
        phrases = (
            " ".join(after[start:end]) for start in (0, after[:1] == ["'s"]) for end in (start + 1, start + 2)
        )
        return not self._words["after_company"].isdisjoint(phrases)


def move(mention: Mention, choice: Choice, kind: str = "") -> None:
    """Take a name out of its chain, and into another, whose type it takes."""
    if old := mention.entity:
        old.mentions.remove(mention)
        old.name = old.mentions[0] if old.name is mention and old.mentions else old.name
    mention.types, mention.doubts, mention.form = (choice.entity.type,), (), "name"
    join(mention, choice, kind)
