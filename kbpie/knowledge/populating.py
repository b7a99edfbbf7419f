"""Reading documents into a database."""

from collections.abc import Collection, Iterable, Sequence
from functools import partial
from pathlib import Path
from sqlite3 import Connection

from kbpie.annotate.english import English
from kbpie.annotate.sentences import Splitter
from kbpie.cache import Cache, prefix_of
from kbpie.corpus import Record
from kbpie.errors import Where, error
from kbpie.knowledge.arrivals import Arrivals
from kbpie.knowledge.documents import documents_under, stored_record
from kbpie.knowledge.libraries import library_of, remember_library
from kbpie.knowledge.reading import digests
from kbpie.knowledge.records import Update
from kbpie.knowledge.storage import remember, settings, value
from kbpie.knowledge.updating import Updater
from kbpie.names import Names
from kbpie.pipeline.engine import Job
from kbpie.pipeline.extractor import Extractor


def populate(
    db: Connection, extractor: Extractor, given: Iterable[Record], paths: Sequence[Path], *, prune: bool
) -> Update:
    engine, least = extractor.engine, extractor.min_confidence
    recipe = [engine.library.digests.whole, engine.parser.model.identity.decode(), least, engine.kb_version]
    all_again = settings(db).get("recipe", recipe) != recipe
    is_first = not value(db, "SELECT 1 FROM documents")
    updater, arrivals = Updater(db, engine.parser.english, engine.names), Arrivals(db)
    records = extractor.progress(arrivals.to_read(given, all_again=all_again), "documents")
    read = set()
    for digest in extractor.runner.map(partial(digests, least), map(Job, records)):
        updater.documents.keep(digest)
        read.add(digest.record.id)
    missing = {docid for path in paths for docid in documents_under(db, path)} - arrivals.seen
    if prune:
        _remove(db, updater, missing)
    update = updater.finish(progress=extractor.progress)
    update.new_documents = sorted(arrivals.new & read)
    update.changed_documents = sorted(arrivals.changed & read)
    update.unchanged_documents = len(arrivals.seen - arrivals.new - arrivals.changed)
    update.removed_documents = sorted(missing) if prune else []
    update.missing_documents = [] if prune else sorted(missing)
    update.is_first, update.read_again = is_first, all_again and not is_first
    remember(db, recipe=recipe)
    remember_library(db, engine.library)
    return update


def remove_documents(db: Connection, given: Iterable[str]) -> Update:
    """Reads nothing, so it needs no model."""
    removed = sorted({docid for each in given for docid in _named(db, each)})
    updater = updater_for(db)
    _remove(db, updater, removed)
    update = updater.finish()
    update.removed_documents = removed
    return update


def updater_for(db: Connection) -> Updater:
    library = library_of(db)
    return Updater(db, English(library, Splitter(library).tokenizer), Names(library))


def _remove(db: Connection, updater: Updater, docids: Collection[str]) -> None:
    """From the store too, which has their words."""
    records = (stored_record(db, docid) for docid in docids)
    Cache().forget(prefix_of(record.raw) for record in records if record)
    for docid in docids:
        updater.documents.remove(docid)


def _named(db: Connection, given: str) -> list[str]:
    if value(db, "SELECT 1 FROM documents WHERE docid = ?", given):
        return [given]
    if not (docids := list(documents_under(db, Path(given))) if given else []):
        raise error("no document has this id or came from this path", Where(given))
    return docids
