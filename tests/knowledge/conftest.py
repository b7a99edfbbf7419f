import json
import sqlite3
from contextlib import closing

import pytest

from kbpie import Database


class Base(Database):
    """A database that is given documents as keyword arguments: a text, or a date and a text."""

    def __init__(self, folder, extractor):
        super().__init__(folder / "kb.db")
        self._folder, self._extractor = folder, extractor

    def add(self, **documents):
        dated = {
            id: ("2020-01-15", text) if isinstance(text, str) else text for id, text in documents.items()
        }
        lines = [json.dumps({"id": id, "date": date, "text": text}) for id, (date, text) in dated.items()]
        file = self._folder / f"{'-'.join(documents)}.jsonl"
        file.write_text("\n".join(lines), "utf-8")
        return self.populate(file, extractor=self._extractor)

    def rows(self, query, *parameters):
        with closing(sqlite3.connect(self.file)) as db:
            return db.execute(query, parameters).fetchall()

    def own(self, name, slot):
        profile = self.show(name)
        return [fact for fact in profile.facts if (fact.entity_id, fact.slot) == (profile.entity.id, slot)]

    def fillers(self, name, slot):
        return sorted(fact.filler for fact in self.own(name, slot))


@pytest.fixture
def base(tmp_path, extractor):
    return Base(tmp_path, extractor)


@pytest.fixture
def one_library(monkeypatch, library):
    """Spares each call the loading of the library, and of the tables of names."""
    from kbpie.knowledge import libraries, populating
    from kbpie.names import Names

    names = _NAMES.setdefault(library, Names(library))
    monkeypatch.setattr(libraries, "load_library", lambda layers: library)
    monkeypatch.setattr(populating, "Names", lambda library: names)


_NAMES = {}
