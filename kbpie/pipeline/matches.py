"""Where each pattern matched in each document, stored, so that an edit costs only its own sentences."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from msgspec.msgpack import Decoder, encode

from kbpie.annotate.text import Annotated, Node
from kbpie.cache import Cache, digest
from kbpie.pipeline.annotations import Annotations, Entry
from kbpie.rules.compiled import Match
from kbpie.rules.concordance import Sieve
from kbpie.rules.rulebook import PatternDigests, Rulebook


class Site(NamedTuple):
    """Where one pattern matches in a document."""

    sentences: list[int]
    outcome: bytes
    """A digest of its hits and their meaning. An edit that keeps it changes no fact."""


Sites = dict[bytes, Site]
"""By a pattern's digest."""
_SITES = b"s"
_read_sites = Decoder(tuple[bytes, Sites]).decode
"""The key of the patterns that have been tried, and the sites of those that matched."""
_read_digests = Decoder(frozenset[bytes]).decode


@dataclass(eq=False, slots=True)
class Matched:
    entry: Entry
    sites: Sites
    """In the order of the rules."""
    matches: list[Match] | None = None

    @property
    def key(self) -> bytes:
        """The same for as long as the document's matches are."""
        return digest(self.entry.key, *(site.outcome for site in self.sites.values()))


class Matches:
    def __init__(self, rulebook: Rulebook, annotations: Annotations, cache: Cache | None) -> None:
        self._matcher, self._annotations, self._cache = rulebook.matcher, annotations, cache
        self._digests_of = dict(zip(self._matcher.patterns, rulebook.pattern_digests, strict=True))
        self._bits: dict[bytes, int] = defaultdict(int)
        for number, one in enumerate(rulebook.pattern_digests):
            self._bits[one.whole] |= 1 << number
        self._rank = {one: rank for rank, one in enumerate(self._bits)}
        self._changes: dict[bytes, tuple[int, Sieve] | None] = {}

    @cached_property
    def _key(self) -> bytes:
        """That of this set of patterns, which is stored once for all documents."""
        packed = encode(sorted(self._bits))
        if self._cache:
            self._cache.put({digest(packed): packed})
        return digest(packed)

    def locate(self, entries: Sequence[Entry]) -> list[Matched]:
        """Brings each document's sites up to date. It is loaded only if a new pattern may match in it."""
        located: dict[Entry, Matched] = {}
        by_tried: dict[bytes, dict[Entry, Sites]] = defaultdict(dict)
        for entry, packed in self._annotations.fetch(entries, _SITES).items():
            tried, sites = _read_sites(packed)
            by_tried[tried][entry] = sites
        for tried, earlier in by_tried.items():
            located.update((one.entry, one) for one in self._updated(tried, earlier))
        new = [entry for entry in entries if entry not in located]
        for entry, text in zip(new, self._annotations.load(new), strict=True):
            matches = self._match(text, dict.fromkeys(range(len(text.sentences)), -1))
            located[entry] = Matched(entry, self._with({}, matches), matches)
        if self._cache:
            worked_on = (one for entry, one in located.items() if entry.text)
            self._cache.put({one.entry.key + _SITES: encode((self._key, one.sites)) for one in worked_on})
        return [located[entry] for entry in entries]

    def replay(self, located: Sequence[Matched]) -> list[tuple[Annotated, list[Match]]]:
        """Each document with its matches, for which a pattern is tried only where it is known to match."""
        replayed = []
        for one, text in zip(located, self._annotations.load([one.entry for one in located]), strict=True):
            if one.matches is None:
                patterns: dict[int, int] = defaultdict(int)
                for pattern, site in one.sites.items():
                    for number in site.sentences:
                        patterns[number] |= self._bits[pattern]
                one.matches = self._match(text, patterns)
            replayed.append((text, one.matches))
        return replayed

    def _updated(self, tried: bytes, earlier: dict[Entry, Sites]) -> list[Matched]:
        if (change := self._change_since(tried)) is None:
            return []
        new, sieve = change
        passed = self._annotations.sift(list(earlier), sieve) if new else {}
        found = {
            entry: self._match(entry.text, dict.fromkeys(numbers, new))
            for entry, numbers in passed.items()
            if entry.text
        }
        return [Matched(entry, self._with(sites, found.get(entry, ()))) for entry, sites in earlier.items()]

    def _change_since(self, tried: bytes) -> tuple[int, Sieve] | None:
        """The patterns that were not among those tried, as bits and as a sieve; None if that is lost."""
        if tried not in self._changes:
            self._changes[tried] = None
            if self._cache and (packed := self._cache.get([tried]).get(tried)):
                new = self._bits.keys() - _read_digests(packed)
                patterns = [pattern for pattern, one in self._digests_of.items() if one.whole in new]
                self._changes[tried] = sum(map(self._bits.__getitem__, new)), Sieve(patterns)
        return self._changes[tried]

    def _match(self, text: Annotated, patterns: dict[int, int]) -> list[Match]:
        """`patterns` has, by the number of a sentence, the bits of those to try there."""
        return [
            match
            for number in sorted(patterns)
            if (sentence := text.sentences[number]).nodes
            for match in self._matcher.matches(sentence, among=patterns[number])
        ]

    def _with(self, sites: Sites, matches: Iterable[Match]) -> Sites:
        """The sites of those patterns that still exist, and of these matches."""
        by_pattern: dict[PatternDigests, list[Match]] = defaultdict(list)
        for match in matches:
            by_pattern[self._digests_of[match.pattern]].append(match)
        for pattern, own in by_pattern.items():
            numbers = list(dict.fromkeys(match.sentence.index for match in own))
            sites[pattern.whole] = Site(
                numbers, digest(pattern.meaning, encode(list(map(_by_number, own))))[:8]
            )
        kept = sorted(filter(self._rank.__contains__, sites), key=self._rank.__getitem__)
        return {one: sites[one] for one in kept}


def _by_number(match: Match) -> object:
    """All that a hit holds, with numbers for its sentences, nodes and edges."""
    bindings, nodes, edges, status, homes = match.hit
    return (
        match.sentence.index,
        {name: [node.index for node in taken] for name, taken in bindings.items()},
        [node.index for node in nodes],
        [[part.index if isinstance(part, Node) else part for part in edge] for edge in edges],
        status,
        {name: sentence.index for name, sentence in homes.items()},
    )
