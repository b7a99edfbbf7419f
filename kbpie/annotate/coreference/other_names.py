"""A person's other name joins their chain: "Ann Lee, known as Nan Rivers", and "ATL" for Ann T. Lee."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain, pairwise

from kbpie.annotate.coreference.choosing import Choice
from kbpie.annotate.coreference.grammar import PERSON
from kbpie.annotate.coreference.short_forms import move
from kbpie.annotate.english import English
from kbpie.annotate.text import Annotated, Entity, Mention

_INITIALS = re.compile(r"[A-Z]{2,4}")
_OFTEN = 4
"""Two letters fit by chance, unless they are used so often."""
_LONGEST_LINK = 10


class OtherNames:
    def __init__(self, english: English) -> None:
        self._english, self._words = english, english.words

    def join(self, text: Annotated) -> None:
        for person, other in chain(self._stated(text), self._initials(text)):
            if (owner := person.entity) and (entity := other.entity) and entity is not owner:
                for name in list(entity.mentions):
                    move(name, Choice(owner, 1.0))

    def _stated(self, text: Annotated) -> Iterator[tuple[Mention, Mention]]:
        cues, fillers = self._words["alias_cue"], self._words["alias_filler"]
        for sentence in text.sentences:
            if cues.isdisjoint(sentence.lowers):
                continue
            for person, other in pairwise(one for one in sentence.mentions if one.form == "name"):
                link = sentence.lowers[person.last : other.first]
                is_linked = len(link) <= _LONGEST_LINK and not cues.isdisjoint(link)
                is_linked = is_linked and all(word in cues or word in fillers for word in link)
                is_whole = sentence.lower(other.last) in self._words["after_alias"] and not other.containers
                if is_linked and is_whole and person.type == PERSON and not self._is_listed(other):
                    yield person, other

    def _initials(self, text: Annotated) -> Iterator[tuple[Mention, Mention]]:
        """Initials that no other name of the text explains, and that fit just one person."""
        loose = {
            name.cased: name
            for name in (entity.name for entity in text.entities if entity.mentions)
            if _INITIALS.fullmatch(name.cased) and not self._is_listed(name) and not name.containers
        }
        people = (
            [entity for entity in text.entities if entity.type == PERSON and entity.mentions] if loose else []
        )
        bearers = Counter(map(_letters, people))
        for person in people:
            letters = _letters(person)
            name = loose.get(letters) if bearers[letters] == 1 else None
            if name and name.entity and (len(letters) > 2 or len(name.entity.mentions) >= _OFTEN):
                yield person.name, name

    def _is_listed(self, name: Mention) -> bool:
        is_place = name.cased.isupper() and name.type not in (PERSON, "ORG", "NAME")
        return is_place or name.cased in self._english.organisations


def _letters(person: Entity) -> str:
    return "".join(word[0] for word in person.name.cased.split()).upper()
