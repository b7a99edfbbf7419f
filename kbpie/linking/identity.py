"""Who a mention is when the KB lacks it, as far as its own document tells."""

from dataclasses import dataclass
from hashlib import sha1

from kbpie.linking.context import Context
from kbpie.linking.kb.knowledge_base import KnowledgeBase
from kbpie.linking.mention import Reading
from kbpie.names import Names

_MOST_TERMS = 100


@dataclass(frozen=True)
class Identity:
    name: str
    """The fullest name, in English if it can be translated."""
    type: str | None
    docid: str
    key: str
    """Mentions with one key are one entity."""
    terms: dict[str, float]
    """The rarest words around it, with their rarity."""

    @property
    def id(self) -> str:
        """The same in every run, whatever else is asked."""
        return f"NIL{int(sha1(self.key.encode(errors='replace')).hexdigest(), 16) % 10**12:012}"


class Identities:
    def __init__(self, names: Names, kb: KnowledgeBase) -> None:
        self._names = names
        self._kb = kb
        vocabulary = names.vocabulary
        self._empty_words = set(
            kb.stems(" ".join(vocabulary["link_function_words"] | vocabulary["link_after_per"]))
        )

    def of(self, reading: Reading, docid: str, context: Context) -> Identity:
        name, type = self._fullest(reading), reading.shape or reading.cue
        # A cue is too unsure to choose the rules by, and those for organisations change a name least.
        key = self._names.key(name, reading.shape or "ORG")
        # A bare surname or given name says who is meant only within its document.
        is_vague = " " not in key and self._is_personal(key, reading)
        ignored = self._empty_words.union(self._kb.stems(name))
        terms = [term for term in context.stems if term not in ignored]
        terms.sort(key=context.stems.__getitem__, reverse=True)
        return Identity(
            name,
            type,
            docid,
            key.replace(" ", "") + (f" in {docid}" if is_vague else ""),
            {term: context.stems[term] for term in terms[:_MOST_TERMS]},
        )

    def _fullest(self, reading: Reading) -> str:
        is_full = bool(reading.longer) and reading.longer[0].is_full
        forms = [form for form in reading.forms if form.is_longer == is_full]
        english = [form for form in forms if form.origin == "translated"]
        english += [form for form in forms if form.origin == "by_pinyin" and reading.shape in ("PER", "GPE")]
        return (english or forms)[0].name

    def _is_personal(self, word: str, reading: Reading) -> bool:
        return self._names.vocabulary.is_personal(word) and (reading.shape or reading.cue) in (None, "PER")
