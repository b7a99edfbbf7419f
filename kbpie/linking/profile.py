"""An entry, prepared for comparison."""

from functools import cached_property

from kbpie.linking.kb.entry import split_title, without_brackets
from kbpie.linking.kb.knowledge_base import KnowledgeBase, Stored
from kbpie.linking.kinds import TEAM, Kinds
from kbpie.names.transliteration import simplified

Terms = dict[str, None]
"""Unlike a set, it costs the garbage collector nothing, and thousands of them are kept."""


class Profile:
    def __init__(self, stored: Stored, kb: KnowledgeBase, kinds: Kinds) -> None:
        self.entry = entry = stored.entry
        self.name, self.qualifier = split_title(entry.name)
        self._stored, self._kb, self._kinds = stored, kb, kinds

    @cached_property
    def kind(self) -> str | None:
        return self._kinds.of(self.entry)

    @cached_property
    def type(self) -> str | None:
        return "ORG" if self.kind == TEAM else self.kind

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
    def stems(self) -> Terms:
        return dict.fromkeys(self._kb.stems(f"{self.entry.name}\n{self.entry.facts}\n{self.entry.text}"))

    @cached_property
    def mentioned(self) -> Terms:
        """The keys of the names that the entry mentions."""
        return dict.fromkeys(self._stored.names.split())


def _with_source(aliases: list[str], source: str) -> list[tuple[str, str]]:
    return [(alias, source if alias[0] < "\u3400" else "chinese_name") for alias in aliases]
