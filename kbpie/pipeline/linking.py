"""Entity linking: a query file against a corpus and a KB."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from kbpie.corpus import USUAL_FIELDS, Corpus, Document, Fields, Paths, Record, open_corpus, text_record
from kbpie.errors import Problem, Report, warn
from kbpie.library import Library, load_library
from kbpie.library.loading import Overlays
from kbpie.linking import KnowledgeBase, Link, Linker, Mention, open_kb
from kbpie.linking.clustering import cluster
from kbpie.pipeline.batches import collector_paused
from kbpie.pipeline.runner import Runner
from kbpie.progress import Progress, quietly
from kbpie.tac import LinkQuery, read_link_queries

_CHARACTERS_A_PROCESS = 3_000_000
"""About a thousand queries' documents."""


class Located(NamedTuple):
    query: LinkQuery
    document: Document
    mention: Mention

    @property
    def record(self) -> Record:
        return Record(self.document.id, self.document.source, self.document.raw)


def link_queries(
    queries: Path | str,
    corpus: Paths,
    kb: Path | str,
    *,
    wiki_text: bool = True,
    patterns: Overlays = None,
    min_confidence: float = 0,
    fields: Fields = USUAL_FIELDS,
    jobs: int | None = 1,
    use_cache: bool = True,
    report: Report = warn,
    progress: Progress = quietly,
) -> dict[str, Link]:
    """Each query's link, by query id, in the file's order. A query without its document is linked by name.

    An entry that is less certain than `min_confidence` is no answer.
    """
    with collector_paused():
        library = load_library(patterns)
    asked = read_link_queries(Path(queries))
    documents = open_corpus(corpus, fields=fields, report=report)
    entries = open_kb(
        Path(kb), library, report=report, wiki_text=wiki_text, use_cache=use_cache, progress=progress
    )
    linking = _Linking(entries, library)
    linker = linking.linker
    runner = Runner(linking, report, jobs, characters_a_process=_CHARACTERS_A_PROCESS)
    linked = runner.map(_Linking.link, locate_queries(asked, documents, report))
    links = {
        id: replace(link, options=[option for option in link.options if option.confidence >= min_confidence])
        for id, link in progress(linked, "queries")
    }
    nil = [id for id, link in links.items() if link.is_nil]
    with collector_paused():
        identities = cluster([links[id].identity for id in nil], linker.names, linker.languages)
    for id, identity in zip(nil, identities, strict=True):
        links[id] = replace(links[id], identity=identity)
    return {query.id: links[query.id] for query in asked if query.id in links}


class _Linking:
    def __init__(self, kb: KnowledgeBase, library: Library) -> None:
        self._kb, self._library = kb, library
        with collector_paused():
            self.linker = Linker(kb, library)

    def recipe(self) -> Callable[[], "_Linking"]:
        return partial(_Linking, self._kb, self._library.read_whole())

    def link(self, jobs: Sequence[Located]) -> list[tuple[str, Link]]:
        return [(job.query.id, self.linker.link(job.document, job.mention)) for job in jobs]


def locate_queries(queries: Sequence[LinkQuery], corpus: Corpus, report: Report) -> Iterator[Located]:
    """The queries as mentions, one document after another."""
    by_docid: dict[str, list[LinkQuery]] = {}
    for query in queries:
        by_docid.setdefault(query.docid, []).append(query)
    records = corpus.fetch(filter(None, by_docid))
    for docid, its_queries in by_docid.items():
        document = records[docid].document() if docid in records else None
        for query in its_queries:
            if document:
                yield Located(query, document, _mention(query, document, report))
                continue
            if docid:
                message = f"no document '{docid}' in the corpus: '{query.id}' is linked by name"
                report(Problem(message, query.where))
            yield Located(query, text_record("", id=query.id).document(), Mention(0, 0, query.name))


def _mention(query: LinkQuery, document: Document, report: Report) -> Mention:
    """Where the offsets are missing or wrong, the nearest place that holds the name."""
    start, end = document.clean_range(query.span) if query.span else (0, 0)
    if "".join(document.text[start:end].split()).lower() == "".join(query.name.split()).lower():
        return Mention(start, end, query.name)
    nearest = document.find_name(query.name, near=start)
    if nearest is None:
        report(Problem(f"'{query.name}' is not in document '{document.id}'", query.where, is_warning=True))
        return Mention(start, start, query.name)
    return Mention(*nearest, query.name)
