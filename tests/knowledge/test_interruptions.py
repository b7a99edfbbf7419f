import signal
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from benchmarks.digests import feed, made_up
from kbpie import Database, KbpieError
from kbpie.knowledge import storage
from kbpie.knowledge.populating import updater_for

pytestmark = pytest.mark.usefixtures("one_library")

KILLED = """
import os, signal, sys
from pathlib import Path
from benchmarks.digests import feed, made_up
from kbpie.knowledge import facts, storage

storage._CACHE_KILOBYTES = 10  # so that the unfinished work reaches the disk
write, written = facts.FactWriter.write, []

def write_and_die(*arguments):
    written.append(write(*arguments))
    if len(written) == int(sys.argv[2]):
        os.kill(os.getpid(), signal.SIGKILL)

facts.FactWriter.write = write_and_die
said = [[((f"Firm {n}", "ORG"), "org:date_founded", "1999-XX-XX")] for n in range(200)]
feed(Path(sys.argv[1]), [made_up(f"d{n}", 0, said[n], []) for n in range(200)], ["first"])
"""


def founded(docid, name="Brelmar"):
    return made_up(docid, 0, [((name, "ORG"), "org:date_founded", "1974-XX-XX")], [])


def dump(database):
    with closing(sqlite3.connect(database.file)) as db:
        return list(db.iterdump())


@pytest.fixture
def database(tmp_path):
    feed(tmp_path / "kb.db", [founded("first")])
    return Database(tmp_path / "kb.db")


@pytest.mark.skipif(sys.platform == "win32", reason="it has no SIGKILL")
@pytest.mark.parametrize("moment", [1, 190])
def test_a_killed_run_leaves_the_last_good_state(database, moment, request):
    before = dump(database)
    run = subprocess.run(
        [sys.executable, "-c", KILLED, database.file, str(moment)], cwd=request.config.rootpath
    )
    assert run.returncode == -signal.SIGKILL
    assert database.file.with_name("kb.db-wal").stat().st_size > 0
    assert dump(database) == before
    assert feed(database.file, [founded("second", "Oskarvia")]).new_entities == 1


def test_a_full_disk_leaves_the_last_good_state(database):
    before = dump(database)
    with pytest.raises(KbpieError, match=r"(?s)full.*as it was"), storage.writing(database.file) as db:
        db.execute(f"PRAGMA max_page_count = {storage.value(db, 'PRAGMA page_count') + 3}")
        documents = updater_for(db).documents
        for number in range(1000):
            documents.keep(founded(f"d{number}"))
    assert dump(database) == before


def test_readers_work_during_an_update_and_a_second_writer_is_told_to_wait(database, monkeypatch):
    monkeypatch.setattr(storage, "_WAIT_SECONDS", 0)
    with storage.writing(database.file) as db:
        updater = updater_for(db)
        updater.documents.remove("first")
        updater.finish()
        assert [fact.filler for fact in database.show("Brelmar").facts] == ["1974-XX-XX"]
        with pytest.raises(KbpieError, match="another run is updating"):
            database.remove("first")
    assert list(database.entities()) == []


def test_other_files_are_refused_and_left_as_they_are(tmp_path, database):
    (tmp_path / "notes.txt").write_text("Some notes of mine, which are not a database at all.\n" * 20)
    with closing(sqlite3.connect(tmp_path / "other.db")) as db:
        db.execute("CREATE TABLE mine (x)")
    with closing(sqlite3.connect(database.file)) as db:
        db.execute(f"PRAGMA user_version = {storage.VERSION + 1}")
    for name, message in ("notes.txt", "not a database"), ("other.db", "not made by"), ("kb.db", "format 2"):
        before = (tmp_path / name).read_bytes()
        with pytest.raises(KbpieError, match=message):
            feed(tmp_path / name, [founded("a")])
        assert (tmp_path / name).read_bytes() == before
    with pytest.raises(KbpieError, match="no such database"):
        Database(tmp_path / "absent.db").show("Brelmar")
    assert not (tmp_path / "absent.db").exists()
