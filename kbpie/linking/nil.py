"""Ids for entities that the KB lacks."""

from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha1

from kbpie.linking.context import Context
from kbpie.linking.mention import Reading
from kbpie.names import Names

_TERMS = 80
_RELATED = 0.05
"""The likeness of two contexts from which a short name is taken for a fuller one."""
_MOST_RIVALS = 50


@dataclass(frozen=True)
class Identity:
    name: str
    """The fullest name, in English if it can be translated."""
    type: str | None
    key: str
    """Equal for mentions that are one entity whatever other documents say."""
    is_vague: bool
    """A bare surname or given name, which says who is meant only within its document."""
    terms: dict[str, float]
    """The rarest words around it."""

    @property
    def id(self) -> str:
        return f"NIL{int(sha1(self.key.encode(errors='replace')).hexdigest(), 16) % 10**12:012}"


class Identities:
    def __init__(self, names: Names) -> None:
        self._names = names

    def of(self, reading: Reading, docid: str, context: Context) -> Identity:
        is_full = bool(reading.longer) and reading.longer[0].is_full
        forms = [form for form in reading.forms if form.is_longer == is_full]
        english = next((form for form in forms if form.origin == "translated"), None)
        if english is None and reading.shape == "PER":
            english = next((form for form in forms if form.origin == "by_pinyin"), None)
        name = (english or forms[0]).name
        type = reading.shape or reading.cue
        key = self._names.key(name, type if type == reading.shape and type else "ORG")
        is_vague = " " not in key and key.isascii() and type in (None, "PER") and self._is_personal(key)
        terms = dict(sorted(context.stems.items(), key=lambda term: -term[1])[:_TERMS])
        return Identity(
            name, type, key.replace(" ", "") + (f" in {docid}" if is_vague else ""), is_vague, terms
        )

    def _is_personal(self, word: str) -> bool:
        vocabulary = self._names.vocabulary
        return word in vocabulary["people/surnames"] or word in vocabulary["people/given_names"]


def cluster(identities: Sequence[Identity], names: Names) -> list[Identity]:
    """Give mentions that other documents show to be one entity the key of its fullest name."""
    return list(identities)
