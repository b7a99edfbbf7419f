"""Opens whatever a user gives as a corpus."""

import datetime
from collections.abc import Iterable
from pathlib import Path

from kbpie.corpus.capped import CappedCorpus
from kbpie.corpus.corpus import Corpus
from kbpie.corpus.index.layout import MARKER
from kbpie.corpus.index.searching import IndexedCorpus
from kbpie.corpus.raw_corpus import KeptRecords, RawCorpus
from kbpie.corpus.reading.sources import USUAL_FIELDS, Fields, find_sources
from kbpie.errors import Report, Where, error

Paths = Path | str | Iterable[Path | str]


def open_corpus(
    paths: Paths,
    *,
    date: datetime.date | None = None,
    max_documents: int | None = None,
    fields: Fields = USUAL_FIELDS,
    kept: KeptRecords | None = None,
    report: Report,
) -> Corpus:
    """Files, folders and `-`, or an index. `date` is for documents that have none.

    `max_documents` is the most that a search gives for one name.
    `kept` holds the documents of the files last read, which are not read again while they stay the same.
    """
    corpus = _open(paths, date, fields, kept, report)
    return corpus if max_documents is None else CappedCorpus(corpus, max_documents, report)


def _open(
    paths: Paths, date: datetime.date | None, fields: Fields, kept: KeptRecords | None, report: Report
) -> Corpus:
    given = [Path(paths)] if isinstance(paths, Path | str) else list(map(Path, paths))
    indexes = [path for path in given if (path / MARKER).is_file()]
    if not indexes:
        return RawCorpus(find_sources(given, report, fields), date, report, kept)
    if len(given) > 1:
        advice = f"Add the other documents to it with `kbpie index PATH... --out {indexes[0]}`."
        raise error("an index cannot be combined with other documents", Where(str(indexes[0])), advice)
    return IndexedCorpus(indexes[0], date)
