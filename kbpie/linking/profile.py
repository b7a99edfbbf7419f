"""An entry, prepared for comparison."""

from functools import cached_property

from kbpie.linking.kb.entry import split_title, without_brackets
from kbpie.linking.kb.knowledge_base import KnowledgeBase, Stored
from kbpie.linking.kinds import TEAM, Kinds
from kbpie.names.transliteration import simplified


class Profile:
    def __init__(self, stored: Stored, kb: KnowledgeBase, kinds: Kinds) -> None:
        self.entry = entry = stored.entry
        self.kind = kinds.of(entry)
        self.type = "ORG" if self.kind == TEAM else self.kind
        self.name, self.qualifier = split_title(entry.name)
        self._stored = stored
        self._kb = kb

    @cached_property
    def names(self) -> list[tuple[str, str | None]]:
        """Each with the evidence that stands for its source."""
        entry = self.entry
        titles = {
            without_brackets(entry.name): "qualified_title",
            self.name: "qualified_title",
            entry.name: None,
        }
        if entry.name != without_brackets(entry.name):
            del titles[entry.name]
        return [
            *((simplified(title), source) for title, source in titles.items()),
            *_with_source(entry.aliases, "listed_alias"),
            *_with_source(entry.text_aliases, "text_alias"),
        ]

    @cached_property
    def stems(self) -> frozenset[str]:
        return frozenset(self._kb.stems(f"{self.entry.name}\n{self.entry.facts}\n{self.entry.text}"))

    @cached_property
    def mentioned(self) -> frozenset[str]:
        """The keys of the names that the entry mentions."""
        return frozenset(self._stored.names.split())


def _with_source(aliases: list[str], source: str) -> list[tuple[str, str]]:
    return [(alias, source if alias[0] < "\u3400" else "chinese_name") for alias in aliases]
