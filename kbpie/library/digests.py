"""What each stage of extraction depends on, as digests under which its results can be stored."""

import re
import sys
from collections.abc import Iterable
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from kbpie.cache import digest
from kbpie.library.rule_schema import Rule
from kbpie.library.schema import ALL_BUILT_IN

if TYPE_CHECKING:
    from kbpie.library.library import Library

_AFTER_MATCHING = {"period_rules", "temporal_relations", "final_dates", "confidences", "confidence_weights"}
_BY_ENTRY = {"lexicons", "rules", "slots", "disable"}
"""Sections of which a stage depends only on the entries that it uses. Annotation depends on all others."""
ANNOTATION_HOMES = ("gazetteers", "patterns", "english", "dates")
FACT_HOMES = ("temporal",)
"""The folders whose word lists Python code may read. Any other list matters only to what names it."""
_LIST = re.compile(r"\$([^\s|<>$]+)")


class Digests:
    def __init__(self, library: "Library") -> None:
        self._library, self._data = library, library.data
        self._lists: dict[str, bytes] = {}

    @cached_property
    def annotation(self) -> bytes:
        """Of the program, and of all in the library that annotation may read."""
        sections = self._data.model_dump_json(exclude=_BY_ENTRY | _AFTER_MATCHING)
        lists = {*self._data.lexicons, *self._library.gazetteer_files}
        read = self._from(ANNOTATION_HOMES)
        named = {name for name in lists - read if f'"{name}"' in sections}
        return digest(_program(), sections, self.lists_in(sections), self.lists(read | named))

    @cached_property
    def facts(self) -> bytes:
        """Of all that stands between matches and facts, besides the rules that matched."""
        sections = self._data.model_dump_json(include=_AFTER_MATCHING - {"confidences"})
        slots = {name: slot.model_dump_json() for name, slot in self._data.slots.items()}
        everything = "".join(slots.values()) + sections
        # A slot that names no other, and that nothing names, bears only on the rules that give it.
        linked = [
            name + slot
            for name, slot in slots.items()
            if name in everything or any(other in slot for other in slots) or self._data.slots[name].aliases
        ]
        lists = self.lists_in(sections), self.lists(self._from(FACT_HOMES))
        return digest(
            self.annotation, sections, *lists, *linked, *sorted(ALL_BUILT_IN.intersection(self._data.disable))
        )

    @cached_property
    def whole(self) -> str:
        """Changes whenever anything that bears on a fact does."""
        rules = (self.rule(rule) for rule in self._data.rules)
        return digest(self.facts, repr(self._data.confidences), repr(self._data.slots), *rules).hex()

    def rule(self, rule: Rule, *without: str) -> bytes:
        """Of a rule less some keys, with the word lists that it uses and the slots that it gives."""
        written = rule.model_dump_json(exclude={"examples", *without})
        gives = " ".join(rule.gives)
        slots = (slot.model_dump_json() for name, slot in self._data.slots.items() if name in gives)
        return digest(written, self.lists_in(written), repr(self._data.confidences.get(rule.id)), *slots)

    def lists_in(self, text: str) -> bytes:
        """Of each lexicon and gazetteer that a text may name with `$`."""
        starts = {word[:end] for word in _LIST.findall(text) for end in range(1, len(word) + 1)}
        return self.lists(filter(self._library.has_lexicon, starts))

    def _from(self, homes: tuple[str, ...]) -> set[str]:
        return {name for name, home in self._library.homes.items() if home in homes}

    def lists(self, names: Iterable[str]) -> bytes:
        return digest(*map(self._list, sorted(names)))

    def _list(self, name: str) -> bytes:
        if name not in self._lists:
            files = self._library.gazetteer_files.get(name, ())
            parts = (part for path in files for part in (path.suffix.encode(), self._library.content(path)))
            self._lists[name] = digest(name, repr(self._data.lexicons.get(name)), *parts)
        return self._lists[name]


@cache
def _program() -> bytes:
    """Of kbpie's source, and the versions of Python and of the installed packages."""
    source = sorted(Path(__file__).parents[1].rglob("*.py"))
    installed = {path.name for folder in sys.path for path in Path(folder).glob("*.dist-info")}
    return digest(sys.version, *sorted(installed), *map(Path.read_bytes, source))
