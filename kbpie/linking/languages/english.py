"""Names in English documents. The other languages add translation to this."""

import re
from collections.abc import Iterable
from functools import lru_cache

from kbpie.library import Library
from kbpie.linking.document_names import DocumentNames
from kbpie.linking.kb.knowledge_base import KnowledgeBase
from kbpie.linking.mention import Form, LongerName, Mention, Origin
from kbpie.names import Names, fold
from kbpie.names.spelling import acronym_letters

_WORD_BEFORE = re.compile(r"(\w+)\.? $")
_WORD_AFTER = re.compile(r",? (\w+)")
_CAPITALISED = re.compile(r"\b[A-Z][\w.]*\w")
_MOST_LISTED = 6


class English:
    def __init__(self, library: Library, names: Names, kb: KnowledgeBase) -> None:
        self._library = library
        self._names = names
        self._kb = kb
        self._nation = lru_cache(50_000)(self._find_nation)

    def forms(self, name: str) -> list[Form]:
        return [Form(name), *self._listed(name, "from_gazetteer"), *self._with_other_nation(name)]

    def in_english(self, text: str) -> str:
        """Enough of the text in English to compare it with entries. U.S. and American add United States."""
        nations = filter(None, map(self._nation, dict.fromkeys(_CAPITALISED.findall(text))))
        return ", ".join([text, *nations])

    def for_name_finder(self, text: str) -> str:
        """The text, at the same length, without what would mislead a finder of names that knows English."""
        return text

    def longer_names(self, mention: Mention, document: DocumentNames) -> list[LongerName]:
        return document.longer_than(mention)

    def cue(self, text: str, mention: Mention) -> str | None:
        """The type that the words next to the mention suggest."""
        after = _WORD_AFTER.match(text, mention.end)
        previous, following = _word_before(text, mention).lower(), after[1].lower() if after else ""
        words = self._library.words
        if (
            previous in words("link_before_per")
            or previous in words("titles")
            or following in words("link_after_per")
        ):
            return "PER"
        if previous in words("link_before_gpe"):
            return "GPE"
        return "ORG" if previous in words("link_before_org") else None

    def gender(self, text: str, mention: Mention) -> str | None:
        """By the title that opens the mention or stands before it."""
        vocabulary = self._names.vocabulary
        words = fold(_word_before(text, mention)), fold(mention.name.partition(" ")[0])
        return next(
            (vocabulary.genders.get(word) for word in words if word in vocabulary["name_honorifics"]), None
        )

    def shape(self, name: str) -> str | None:
        """The type that the name suggests."""
        vocabulary = self._names.vocabulary
        words = fold(name).split()
        place = self._names.key(name, "GPE")
        if vocabulary.is_nation(place) or place in vocabulary["places/states"]:
            return "GPE"
        if len(words) > 1 and place in vocabulary["places/cities"]:
            return "GPE"
        if acronym_letters(name) and len(name) < 6:
            return "ORG"
        if len(words) < 2:
            return None
        if words[-1] in vocabulary["organisations/legal_suffixes"]:
            return "ORG"
        if not vocabulary["organisations/head_words"].isdisjoint(words):
            return "ORG"
        return "PER" if words[0] in vocabulary["people/given_names"] else None

    def _translated(self, names: Iterable[str]) -> list[Form]:
        return [
            form for name in names for form in (Form(name, "translated"), *self._listed(name, "translated"))
        ]

    def _listed(self, name: str, origin: Origin) -> list[Form]:
        return [
            Form(other, origin, cost=rank > 0)
            for kind in (self._names.places, self._names.organisations)
            for rank, other in enumerate(kind.listed(name)[:_MOST_LISTED])
            if len(other) > 3 and other != name
        ]

    def _with_other_nation(self, name: str) -> list[Form]:
        """U.S. Forest Service may be the entry United States Forest Service, or Forest Service."""
        first, _, rest = name.partition(" ")
        if not rest or not (nation := self._nation(first)):
            return []
        others = [f"{nation} {rest}", rest] if " " in rest else [f"{nation} {rest}"]
        return [Form(other, "nation_changed") for other in others if other != name]

    def _find_nation(self, word: str) -> str | None:
        is_nation = self._names.vocabulary.is_nation(self._names.key(word, "GPE"))
        return next(iter(self._names.places.listed(word)), None) if is_nation else None


def _word_before(text: str, mention: Mention) -> str:
    found = _WORD_BEFORE.search(text, max(mention.start - 30, 0), mention.start)
    return found[1] if found else ""
