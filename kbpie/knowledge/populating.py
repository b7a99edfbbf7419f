"""Reading documents into a database."""

import os
from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path
from sqlite3 import Connection

from kbpie.annotate.english import English
from kbpie.annotate.sentences import Splitter
from kbpie.corpus import Record
from kbpie.errors import Where, error
from kbpie.knowledge.arrivals import Arrivals
from kbpie.knowledge.documents import documents_under
from kbpie.knowledge.reading import digests
from kbpie.knowledge.records import Update
from kbpie.knowledge.storage import remember, settings, value
from kbpie.knowledge.updating import Updater
from kbpie.library import Library, load_library
from kbpie.names import Names
from kbpie.pipeline.engine import Job
from kbpie.pipeline.extractor import Extractor


def populate(
    db: Connection, extractor: Extractor, given: Iterable[Record], paths: Sequence[Path], *, prune: bool
) -> Update:
    engine, least = extractor.engine, extractor.min_confidence
    library, kb = engine.library, engine.settings.kb
    recipe = [library.digests.whole, engine.parser.model.identity.decode(), least, kb and str(kb.resolve())]
    all_again = settings(db).get("recipe", recipe) != recipe
    is_first = not value(db, "SELECT 1 FROM documents")
    updater, arrivals = Updater(db, engine.parser.english, engine.names), Arrivals(db)
    records = extractor.progress(arrivals.to_read(given, all_again=all_again), "documents")
    read = set()
    for digest in extractor.runner.map(partial(digests, least), map(Job, records)):
        updater.documents.keep(digest)
        read.add(digest.record.id)
    missing = {docid for path in paths for docid in documents_under(db, path)} - arrivals.seen
    for docid in missing if prune else ():
        updater.documents.remove(docid)
    update = updater.finish(progress=extractor.progress)
    update.new_documents = sorted(arrivals.new & read)
    update.changed_documents = sorted(arrivals.changed & read)
    update.unchanged_documents = len(arrivals.seen - arrivals.new - arrivals.changed)
    update.removed_documents = sorted(missing) if prune else []
    update.missing_documents = [] if prune else sorted(missing)
    update.is_first, update.read_again = is_first, all_again and not is_first
    folder = library.folder and os.path.abspath(library.folder)
    remember(db, recipe=recipe, patterns=folder)
    return update


def remove_documents(db: Connection, given: Iterable[str]) -> Update:
    """Reads nothing, so it needs no model."""
    removed = sorted({docid for each in given for docid in _named(db, each)})
    updater = updater_for(db)
    for docid in removed:
        updater.documents.remove(docid)
    update = updater.finish()
    update.removed_documents = removed
    return update


def library_of(db: Connection) -> Library:
    """The one that it was populated with, or the built-in one if that folder has gone."""
    folder = settings(db).get("patterns")
    return load_library(folder if folder and Path(folder).is_dir() else None)


def updater_for(db: Connection) -> Updater:
    library = library_of(db)
    return Updater(db, English(library, Splitter(library).tokenizer), Names(library))


def _named(db: Connection, given: str) -> list[str]:
    if value(db, "SELECT 1 FROM documents WHERE docid = ?", given):
        return [given]
    if not (docids := list(documents_under(db, Path(given))) if given else []):
        raise error("no document has this id or came from this path", Where(given))
    return docids
