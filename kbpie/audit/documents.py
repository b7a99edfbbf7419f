"""Finding the document that each claim cites."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path

from kbpie.corpus import Corpus, Fields, Record, open_corpus
from kbpie.errors import Report
from kbpie.tac.claims import Claim

Citation = tuple[str, str]
"""A claim's source and docid."""


def find_records(
    claims: Iterable[Claim], corpus: Sequence[Path], beside: Path, report: Report, fields: Fields
) -> dict[Citation, Record]:
    """From the corpus if there is one, else from each fact's source, in this folder or the one `beside`."""
    wanted: dict[str, set[str]] = defaultdict(set)
    for claim in claims:
        wanted["" if corpus else claim.source].add(claim.docid)
    found: dict[Citation, Record] = {}
    for source, docids in wanted.items():
        paths = corpus or [path for path in (Path(source), beside / source) if path.is_file()][:1]
        if paths:
            records = _fetch(open_corpus(paths, fields=fields, report=report), docids)
            found |= {(source, docid): record for docid, record in records.items()}
    return found


def _fetch(corpus: Corpus, docids: set[str]) -> dict[str, Record]:
    """A file's docid is its path from the folder that was given, which may now be one further down.

    A row's own id has its file before it only if it was read with another of the same id.
    """
    tails = {docid: _tails(docid) for docid in docids}
    records = corpus.fetch({tail for docid in docids for tail in tails[docid]})
    nearest = {docid: next((tail for tail in tails[docid] if tail in records), None) for docid in docids}
    return {docid: records[tail] for docid, tail in nearest.items() if tail is not None}


def _tails(docid: str) -> list[str]:
    parts = docid.split("/")
    return ["/".join(parts[first:]) for first in range(len(parts))] + docid.split("#", 1)[1:]
