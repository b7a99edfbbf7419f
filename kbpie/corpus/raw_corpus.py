"""A corpus read straight from its files, with no index."""

import datetime
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Generic

from kbpie.corpus.corpus import (
    OPENING_WORDS,
    Corpus,
    Found,
    Key,
    Phrase,
    bare_id,
    closest,
    gap,
    lot,
    phrases,
)
from kbpie.corpus.reading.reader import reading
from kbpie.corpus.reading.sources import Source
from kbpie.corpus.record import Record
from kbpie.corpus.words import fold_record
from kbpie.errors import Problem, Report

KeptRecords = dict[object, list[Record]]
_Rank = tuple[int, bool, int]


class RawCorpus(Corpus):
    def __init__(
        self,
        sources: Sequence[Source],
        date: datetime.date | None,
        report: Report,
        kept: KeptRecords | None = None,
    ) -> None:
        self._sources = sources
        self._date = date
        self._report = report
        self._reported: set[Problem] = set()
        self._kept = kept

    def records(self) -> Iterator[Record]:
        if self._kept is None:
            return self._read()
        if (state := tuple((source, source.stamp) for source in self._sources)) not in self._kept:
            self._kept.clear()
            self._kept[state] = list(self._read())
        return iter(self._kept[state])

    def _read(self) -> Iterator[Record]:
        with reading(self._report_once) as reader:
            for source in self._sources:
                for record in reader.read(source):
                    yield record.dated(self._date)

    def without(self, files: Collection[Path]) -> Corpus:
        others = [source for source in self._sources if source.path.resolve() not in files]
        return RawCorpus(others, self._date, self._report)

    def search(
        self, wanted: Mapping[Key, Sequence[str]], limit: int | None = None, docids: Iterable[str] = ()
    ) -> Found[Key]:
        ranking = _Ranking(wanted, limit)
        asked = {docid: bare_id(docid) for docid in docids}
        by_bare_id: dict[str, list[Record]] = {bare: [] for bare in asked.values()}
        for record in self.records() if wanted or asked else ():
            if wanted:
                ranking.consider(record)
            if (namesakes := by_bare_id.get(bare_id(record.id))) is not None:
                namesakes.append(record)
        fetched = {
            docid: closest(docid, by_bare_id[bare]) for docid, bare in asked.items() if by_bare_id[bare]
        }
        return Found(ranking.best(), fetched)

    def _report_once(self, problem: Problem) -> None:
        """A command may pass over the files several times."""
        if problem not in self._reported:
            self._reported.add(problem)
            self._report(problem)


class _Ranking(Generic[Key]):
    """The best documents so far for each key."""

    def __init__(self, wanted: Mapping[Key, Sequence[str]], limit: int | None) -> None:
        self._limit = limit
        self._best: dict[Key, list[tuple[_Rank, Record]]] = {key: [] for key in wanted}
        self._names_by_word: dict[bytes, list[tuple[Key, int, Phrase]]] = defaultdict(list)
        for key, names in wanted.items():
            for position, phrase in enumerate(phrases(names)):
                self._names_by_word[max(phrase, key=len)].append((key, position, phrase))
        self._telling_words = frozenset(self._names_by_word)

    def consider(self, record: Record) -> None:
        words = fold_record(record).split()
        present = self._telling_words.intersection(words)
        if not present:
            return
        text, opening, tie_break = _spaced(words), _spaced(words[:OPENING_WORDS]), lot(record.id)
        ranks: dict[Key, _Rank] = {}
        for word in present:
            for key, position, name in self._names_by_word[word]:
                if _holds(text, name):
                    rank = position, not _holds(opening, name), tie_break
                    ranks[key] = min(rank, ranks.get(key, rank))
        for key, rank in ranks.items():
            (best := self._best[key]).append((rank, record))
            if self._limit is not None and len(best) > 2 * self._limit:
                best[:] = sorted(best)[: self._limit]

    def best(self) -> dict[Key, list[Record]]:
        return {
            key: [record for _, record in sorted(ranked)[: self._limit]] for key, ranked in self._best.items()
        }


def _holds(text: bytes, phrase: Phrase) -> bool:
    if _spaced(phrase) in text:
        return True
    both = gap(phrase) and all(_spaced([word]) in text for word in phrase)
    return bool(both and re.search(b" %b [^ ]+ %b " % tuple(map(re.escape, phrase)), text))


def _spaced(words: Iterable[bytes]) -> bytes:
    return b" %b " % b" ".join(words)
