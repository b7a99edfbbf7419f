"""Indexes and built KBs on a shared disk, and what killed runs leave there."""

import os
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from kbpie.corpus import open_corpus
from kbpie.corpus.index.building import build_index
from kbpie.errors import KbpieError
from kbpie.files import replacing, replacing_folder
from kbpie.linking import build_kb, open_kb

pytestmark = pytest.mark.skipif(os.name == "nt", reason="has no such permissions")
NOBODY = 65534


@pytest.fixture
def shared(library):
    """Outside pytest's own folder, which no other account may enter."""
    with tempfile.TemporaryDirectory() as name:
        (folder := Path(name)).chmod(0o755)
        (folder / "a.txt").write_text("Ines Marlow opened the pier.")
        (folder / "list.csv").write_text("id,name\nE1,Ines Marlow\n")
        build_index([folder / "a.txt"], folder / "index", pytest.fail)
        build_kb([folder / "list.csv"], folder / "kb", library, report=pytest.fail)
        yield folder


@contextmanager
def without_the_right_to_write(folder):
    """Permissions do not bind root, which therefore acts as another account."""
    for path in folder.rglob("*"):
        path.chmod(path.stat().st_mode & ~0o222)
    if is_root := os.geteuid() == 0:
        os.setresuid(NOBODY, NOBODY, 0)
    try:
        yield
    finally:
        if is_root:
            os.setresuid(0, 0, 0)


def test_a_reader_needs_no_right_to_write(shared, library):
    with without_the_right_to_write(shared):
        corpus = open_corpus(shared / "index", report=pytest.fail)
        assert [record.id for record in corpus.search({1: ["Marlow"]}).matches[1]] == ["a.txt"]
        assert open_kb(shared / "kb", library, report=pytest.fail).names("E1") == ["Ines Marlow"]
        with pytest.raises(KbpieError, match="may not change this index"):
            build_index([shared / "a.txt"], shared / "index", pytest.fail)


def test_a_private_index_is_not_called_damaged(shared):
    (shared / "index" / "meta.json").chmod(0)
    with without_the_right_to_write(shared), pytest.raises(KbpieError, match=r"(?s)may not read.*chmod"):
        open_corpus(shared / "index", report=pytest.fail)


def test_drafts_of_killed_runs_are_cleared(tmp_path):
    with subprocess.Popen([sys.executable, "-S", "-c", ""]) as ended:
        pass
    for name in f".kb.{ended.pid}.part", f".kb.{ended.pid}.old", f".kb.{os.getppid()}.part":
        (tmp_path / name).mkdir()
        (tmp_path / name / "marker").write_text(name)
    (tmp_path / f".facts.{ended.pid}.part").touch()
    with replacing(tmp_path / "facts"), pytest.raises(KeyError), replacing_folder(tmp_path / "kb", "marker"):
        raise KeyError
    assert set(os.listdir(tmp_path)) == {"facts", "kb", f".kb.{os.getppid()}.part"}
    assert (tmp_path / "kb" / "marker").read_text().endswith(".old")
