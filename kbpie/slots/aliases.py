"""Alternate names that a document uses without saying so: acronyms, short forms and fuller forms."""

from collections.abc import Iterator, Sequence

from kbpie.annotate.text import Entity, Mention
from kbpie.library import Library
from kbpie.names import Names
from kbpie.rules.compiled import Capture
from kbpie.slots.confidence import Scales
from kbpie.slots.finding import Finding
from kbpie.slots.signs import signs_of

ALIAS_RULE = "coreference"
"""Stands for the rule of an alternate name that no pattern found."""

_ACRONYM, _VARIANT, _UNSURE_TYPE = 0.92, 0.85, 0.45


class Aliases:
    def __init__(self, library: Library, names: Names) -> None:
        self._names = names
        self._scales = Scales(library.data.confidence_weights)
        slots = library.data.slots
        self._slots = {type: name for name, slot in slots.items() if slot.aliases for type in slot.entity}

    def of(self, entities: Sequence[Entity], asked: str, type: str) -> Iterator[Finding]:
        """The names of these chains other than `asked`."""
        if type not in self._slots:
            return
        key = self._names.key
        names: dict[str, Mention] = {}
        for entity in entities:
            for mention in (entity.name, *entity.mentions):
                if mention.form == "name" and (mention.certainty == 1 or type == "ORG"):
                    names.setdefault(key(mention.cased), mention)
        known = Capture(names.pop(key(asked), entities[0].name), type)
        for other in names.values():
            if self._is_alias(other.cased, asked, type):
                alias = Capture(other, type, other.certainty)
                signs = signs_of(known, alias, None) | {"unstated-alias": 1}
                weighing = self._scales.weigh(self._confidence(known.mention, other), signs)
                yield Finding(self._slots[type], known, alias, weighing, ALIAS_RULE, as_written=True)

    def _is_alias(self, other: str, name: str, type: str) -> bool:
        """Part of a person's name is no other name. Part of an organisation's is, but its unit's is not."""
        if type == "PER":
            words, known = self._names.person(other).words, self._names.person(name).words
            return len(words) > 1 and words not in (known[: len(words)], known[-len(words) :])
        return not (name.isupper() and name in other.split() and not self._names.same(name, other, type))

    def _confidence(self, known: Mention, other: Mention) -> float:
        """The model takes many a product for an organisation, and "Zeta" is not the "Zeta 4"."""
        short, full = sorted((known, other), key=lambda mention: len(mention.cased))
        if self._names.acronym_of(short.cased, full.cased):
            return _ACRONYM
        return _UNSURE_TYPE if known.guessed and full.guessed else _VARIANT
