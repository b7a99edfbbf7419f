"""A corpus whose searches stop at a number of documents that the user chose."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from kbpie.corpus.corpus import Corpus, Found, Key
from kbpie.corpus.record import Record
from kbpie.errors import Problem, Report, counted, error


class CappedCorpus(Corpus):
    def __init__(self, corpus: Corpus, most: int, report: Report) -> None:
        if most < 1:
            raise error(f"max_documents must be at least 1, not {most}", advice="None reads them all.")
        self._corpus, self._most, self._report = corpus, most, report

    def records(self) -> Iterator[Record]:
        return self._corpus.records()

    def without(self, files: Collection[Path]) -> Corpus:
        return CappedCorpus(self._corpus.without(files), self._most, self._report)

    def search(
        self, wanted: Mapping[Key, Sequence[str]], limit: int | None = None, docids: Iterable[str] = ()
    ) -> Found[Key]:
        if limit is not None and limit <= self._most:
            return self._corpus.search(wanted, limit, docids)
        found = self._corpus.search(wanted, self._most + 1, docids)
        for key, records in found.matches.items():
            if len(records) > self._most:
                del records[self._most :]
                message = f"read only {counted(self._most, 'document')} of those that hold '{wanted[key][0]}'"
                self._report(Problem(message, advice="Raise or leave out --max-documents.", is_warning=True))
        return found
