"""From a mention in a document to an entry of the KB, or NIL."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from math import exp

from kbpie.annotate.mentions.without_model import NameFinder
from kbpie.corpus import Document
from kbpie.errors import did_you_mean, error
from kbpie.library import Library
from kbpie.linking.candidates import Candidate, CandidateFinder
from kbpie.linking.context import Context
from kbpie.linking.document_names import DocumentNames
from kbpie.linking.evidence import Weigher
from kbpie.linking.identity import Identities
from kbpie.linking.kb.entry import LONGEST_NAME
from kbpie.linking.kb.knowledge_base import Address, KnowledgeBase
from kbpie.linking.kb.name_terms import NameTerms
from kbpie.linking.kinds import Kinds
from kbpie.linking.languages import Languages
from kbpie.linking.languages.english import English
from kbpie.linking.link import Link, Option
from kbpie.linking.matching import Matcher
from kbpie.linking.mention import Form, Mention, Reading
from kbpie.linking.profile import Profile
from kbpie.names import Names

_STRIDE = 2000
"""A mention's context is the stretch of this many characters that holds it, and one on either side."""
_NEAR = 120
_KEPT = 10


@dataclass(frozen=True)
class _OpenDocument:
    language: English
    names: DocumentNames
    contexts: dict[int, Context]


class Linker:
    """Link one document's mentions one after another: what was learnt about the last document is kept."""

    def __init__(self, kb: KnowledgeBase, library: Library) -> None:
        _refuse_unknown_weights(library)
        self.kb = kb
        self.names = names = Names(library)
        self.weights = {
            name: weight.text if kb.uses_text else weight.no_text
            for name, weight in library.data.link_weights.items()
        }
        self.languages = Languages(library, names, kb)
        self._terms = NameTerms(library)
        self._name_finder = NameFinder(library, names)
        self._kinds = Kinds(names)
        self._profile = lru_cache(10_000)(self._load_profile)
        self._finder = CandidateFinder(kb, names, Matcher(library, names), self._profile, self._score)
        self._weigher = Weigher(library, names, kb, self._name_finder.places)
        self._identities = Identities(names, kb)
        self._open = lru_cache(1)(self._open_document)

    def link(self, document: Document, mention: Mention) -> Link:
        reading, candidates = self.candidates(document, mention)
        scores = [0, *(candidate.score for candidate in candidates)]
        odds = [exp(score - max(scores)) for score in scores]
        nil, *shares = (odd / sum(odds) for odd in odds)
        options = [self._option(*pair) for pair in zip(candidates[:_KEPT], shares, strict=False)]
        identity = self._identities.of(reading, document.id, self._wide(document, mention))
        return Link(reading, options, identity, nil)

    def candidates(self, document: Document, mention: Mention) -> tuple[Reading, list[Candidate]]:
        """Every entry that the mention may mean, best first."""
        reading = self._read(document, mention._replace(name=" ".join(mention.name.split())[:LONGEST_NAME]))
        wide = self._wide(document, mention)
        candidates = self._finder.find(reading, wide)
        if candidates:
            near = self._context(document, mention.start - _NEAR, mention.end + _NEAR)
            self._weigher.add_evidence(candidates, reading, wide, near)
        for candidate in candidates:
            candidate.score = self._score(candidate.evidence)
        return reading, sorted(
            candidates, key=lambda candidate: (-candidate.score, candidate.profile.entry.id)
        )

    def _read(self, document: Document, mention: Mention) -> Reading:
        opened = self._open(document)
        language = self.languages.of_name(mention.name, opened.language)
        sure_type = opened.names.sure_type(mention)
        mention = mention._replace(
            type=sure_type or (mention.type if mention.type in ("PER", "ORG", "GPE") else None),
            gender=mention.gender or language.gender(document.text, mention),
        )
        longer = language.longer_names(mention, opened.names)
        forms = language.forms(mention.name)
        forms += [replace(form, is_longer=True) for other in longer for form in language.forms(other.name)]
        distinct: dict[tuple[str, bool], Form] = {}
        for form in forms:
            distinct.setdefault((form.name, form.is_longer), form)
        cue = mention.type or (
            opened.language.cue(document.text, mention) if mention.end > mention.start else None
        )
        shape = longer[0].type if longer and longer[0].is_full else language.shape(mention.name)
        place = opened.names.around(mention), opened.names.follows_town(mention)
        return Reading(
            mention.name, list(distinct.values()), longer, cue, shape, *place, sure_type, mention.gender
        )

    def _open_document(self, document: Document) -> _OpenDocument:
        language = self.languages.of_text(document.text)
        readable = replace(document, text=language.for_name_finder(document.text))
        return _OpenDocument(language, DocumentNames(readable, self._name_finder, self.names), {})

    def _wide(self, document: Document, mention: Mention) -> Context:
        contexts, stride = self._open(document).contexts, mention.start // _STRIDE
        if stride not in contexts:
            contexts[stride] = self._context(document, (stride - 1) * _STRIDE, (stride + 2) * _STRIDE)
        return contexts[stride]

    def _context(self, document: Document, start: int, end: int) -> Context:
        english = self._open(document).language.in_english(document.text[max(start, 0) : end])
        return Context(english, self.kb, self._terms, self._profile)

    def _load_profile(self, address: Address) -> Profile:
        return Profile(self.kb.load(address), self.kb, self._kinds)

    def _score(self, evidence: Mapping[str, float]) -> float:
        return sum(self.weights[name] * amount for name, amount in evidence.items())

    def _option(self, candidate: Candidate, confidence: float) -> Option:
        entry = candidate.profile.entry
        reasons = {
            name: points
            for name, amount in candidate.evidence.items()
            if (points := self.weights[name] * amount)
        }
        return Option(entry.id, entry.name, confidence, candidate.form.name, candidate.matched, reasons)


def _refuse_unknown_weights(library: Library) -> None:
    """A user's folder can change a weight, but a new name can only be a misspelt one."""
    known = [name for section, name in library.shipped if section == "link_weights"]
    for name in library.data.link_weights:
        if name not in known:
            raise error(
                f"no link weight '{name}'", library.where("link_weights", name), did_you_mean(name, known)
            )
