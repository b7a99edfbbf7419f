"""Which sentences of a document have which keys: enough to tell where a pattern is worth trying."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

from msgspec.msgpack import Decoder, encode

from kbpie.annotate.positions import indices
from kbpie.annotate.text import Annotated
from kbpie.rules.matcher import Need, NeedIndex
from kbpie.rules.pattern import Pattern

Concordance = list[dict[str, int]]
"""For each run of sentences: by key, the sentences that have it, as bits."""
_RUN = 64

_FEW = 8
"""So many keys are quicker sought in the packed bytes than these are unpacked."""

_unpack = Decoder(Concordance).decode


def pack_concordance(text: Annotated, lemma: Callable[[str], str]) -> bytes:
    """Only before any rule has been matched. The lemma of each word stands in for the terms it is part of."""
    runs: Concordance = []
    for number, sentence in enumerate(text.sentences):
        if not number % _RUN:
            runs.append({})
        run, bit = runs[-1], 1 << number % _RUN
        for key in sentence.positions.present.union(map(lemma, sentence.lowers)) if sentence.nodes else ():
            run[key] = run.get(key, 0) | bit
    return encode(runs)


class Sieve:
    """Finds the sentences that any of some patterns may match."""

    def __init__(self, patterns: Sequence[Pattern]) -> None:
        self._needs = [list(map(_with_words_of_terms, pattern.needs)) for pattern in patterns]
        self._index = NeedIndex(self._needs)
        self._few = {
            frozenset(tuple(map(encode, need)) for need in own if len(need) <= _FEW) for own in self._needs
        }

    def sentences(self, packed: bytes) -> Iterator[int]:
        """Their numbers, in order."""
        if not any(all(any(map(packed.__contains__, need)) for need in own) for own in self._few):
            return
        for number, run in enumerate(_unpack(packed)):
            passed = 0
            for pattern in indices(self._index.candidates(run.keys())):
                passed |= _meeting(self._needs[pattern], run)
            yield from (number * _RUN + offset for offset in indices(passed))


def _meeting(needs: list[Need], run: dict[str, int]) -> int:
    sentences = -1
    for need in needs or [frozenset(run)]:
        having = 0
        for key in run.keys() & need:
            having |= run[key]
        if not (sentences := sentences & having):
            break
    return sentences


@lru_cache(4096)
def _with_words_of_terms(need: Need) -> Need:
    terms = [key.split() for key in need if " " in key and key[0] != "=" and ">" not in key]
    return need.union(max(words, key=len) for words in terms)
