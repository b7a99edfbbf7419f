"""What differs between English, Spanish and Chinese documents. Each turns a name into English forms."""

import re
from functools import cached_property

from kbpie.library import Library
from kbpie.linking.kb.knowledge_base import KnowledgeBase
from kbpie.linking.languages.chinese import Chinese
from kbpie.linking.languages.english import English
from kbpie.linking.languages.spanish import Spanish
from kbpie.names import Names
from kbpie.names.spelling import HAN

_SAMPLE = 2000
_HAN = re.compile(f"[{HAN}]")


class Languages:
    def __init__(self, library: Library, names: Names, kb: KnowledgeBase) -> None:
        self._library = library
        self._parts = library, names, kb
        self.english = English(*self._parts)

    @cached_property
    def spanish(self) -> Spanish:
        return Spanish(*self._parts)

    @cached_property
    def chinese(self) -> Chinese:
        return Chinese(*self._parts)

    def of_text(self, text: str) -> English:
        words = text[:_SAMPLE].lower().split()
        if len(_HAN.findall(text, 0, _SAMPLE)) > len(words):
            return self.chinese
        spanish, english = (
            sum(map(self._library.words(lexicon).__contains__, words))
            for lexicon in ("link_spanish_words", "link_function_words")
        )
        return self.spanish if spanish > english else self.english

    def of_name(self, name: str, around: English) -> English:
        """Chinese documents hold Latin names, and others Chinese ones."""
        if _HAN.search(name):
            return self.chinese
        return self.english if isinstance(around, Chinese) else around
