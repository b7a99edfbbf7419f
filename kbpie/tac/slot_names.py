"""The slots that query, response and key files may name."""

from kbpie.errors import Where, did_you_mean, error
from kbpie.library import Library


class SlotNames:
    def __init__(self, library: Library) -> None:
        # A slot with levels is only a name for rules to use.
        self.schema = {name: slot for name, slot in library.data.slots.items() if not slot.levels}
        self._with_levels = library.data.slots.keys() - self.schema.keys()
        self._by_spelling = {
            _fold(spelling): name for name, slot in self.schema.items() for spelling in slot.spellings
        } | {_fold(name): name for name in self.schema}

    def get(self, spelling: str) -> str | None:
        return self._by_spelling.get(_fold(spelling))

    def resolve(self, spelling: str, where: Where | None = None) -> str:
        if name := self.get(spelling):
            return name
        raise error(f"unknown slot '{spelling}'", where, did_you_mean(spelling, self.schema))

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
