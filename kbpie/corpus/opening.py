"""Opens whatever a user gives as a corpus."""

import datetime
from collections.abc import Iterable
from pathlib import Path

from kbpie.corpus.corpus import Corpus
from kbpie.corpus.raw_corpus import RawCorpus
from kbpie.corpus.reading.sources import find_sources
from kbpie.errors import Report


def open_corpus(paths: Iterable[Path | str], *, date: datetime.date | None = None, report: Report) -> Corpus:
    """Files, folders and `-`, or an index. `date` is for documents that have none."""
    return RawCorpus(find_sources(list(map(Path, paths)), report), date, report)
