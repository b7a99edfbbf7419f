"""The slots that query, response and key files may name."""

import re
from difflib import get_close_matches
from fnmatch import fnmatchcase

from kbpie.errors import Where, did_you_mean, error
from kbpie.library import Library

_SLIP = 0.8
_WORD = re.compile(r"[a-z]{4,}")


class SlotNames:
    def __init__(self, library: Library) -> None:
        # A slot with levels is only a name for rules to use.
        self.schema = {name: slot for name, slot in library.data.slots.items() if not slot.levels}
        self._with_levels = {name: slot.levels for name, slot in library.data.slots.items() if slot.levels}
        self._by_spelling = {
            _fold(spelling): name for name, slot in self.schema.items() for spelling in slot.spellings
        } | {_fold(name): name for name in self.schema}

    def get(self, spelling: str) -> str | None:
        return self._by_spelling.get(_fold(spelling))

    def resolve(self, spelling: str, where: Where | None = None) -> str:
        if name := self.get(spelling):
            return name
        raise error(f"unknown slot '{spelling}'", where, self._advice(spelling))

    def _advice(self, spelling: str) -> str:
        """All slots begin alike, so only a very near one is a slip. Else, those that share a word."""
        folded = _fold(spelling)
        if get_close_matches(folded, self.schema, cutoff=_SLIP):
            return did_you_mean(spelling, self.schema)
        akin = [name for name in self.schema if any(word in folded for word in _WORD.findall(name))]
        if len(akin) == 1:
            return f"Did you mean '{akin[0]}'?"
        return f"{'Like it' if akin else 'The slots'} are {', '.join(akin or self.schema)}."

    def select(self, spelling: str) -> list[str]:
        """The slots that a name stands for, if `*` is a wildcard and a slot with levels means all of them."""
        if levels := self._with_levels.get(spelling):
            return list(levels.values())
        return [name for name in self.schema if fnmatchcase(name, spelling)] or [self.resolve(spelling)]

    def resolve_for_rules(self, spelling: str) -> str:
        """Also accepts a slot with levels."""
        return spelling if spelling in self._with_levels else self.resolve(spelling)

    def of_type(self, entity_type: str) -> list[str]:
        return [
            name
            for name, slot in self.schema.items()
            if entity_type in slot.entity and slot.tac and slot.filler
        ]

    def has_filler(self, spelling: str) -> bool:
        return (name := self.get(spelling)) is None or bool(self.schema[name].filler)

    def is_single(self, name: str) -> bool:
        return name in self.schema and self.schema[name].single

    def is_date(self, name: str) -> bool:
        return name in self.schema and self.schema[name].filler == ["DATE"]


def _fold(spelling: str) -> str:
    """The task description's own table has spaces in slot names."""
    return "_".join(spelling.lower().split()).replace(":_", ":")
