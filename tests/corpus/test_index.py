import io
import os
import shutil
import time
from itertools import islice

import pytest

from kbpie.corpus.index import building
from kbpie.corpus.index.building import build_index
from kbpie.corpus.index.layout import MARKER, open_index
from kbpie.errors import KbpieError


@pytest.fixture
def out(tmp_path):
    return tmp_path / "index"


def interrupt(folder, out, after):
    def progress(records, what):
        yield from islice(records, after)
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        build_index([folder], out, pytest.fail, progress)


def test_an_index_stands_alone(cli, read, write, out):
    folder = write({"a.txt": "One.", "b.md": "*Two.*"})
    assert cli("index", folder, "--out", out).status == 0
    shutil.rmtree(folder)
    assert read(out).texts == {"a.txt": "One.", "b.md": "Two."}


def test_only_new_and_changed_files_are_read_again(cli, read, write):
    folder = write({"a.txt": "One.", "b.txt": "Two."})
    cli("index", folder, "--out", folder / "index")
    run = cli("index", write({"b.txt": "Changed.", "c.txt": "Three."}), "--out", folder / "index")
    assert run.err == f"{folder / 'index'}: documents added 2, in all 3; files unchanged 1\n"
    assert read(folder / "index").texts == {"a.txt": "One.", "b.txt": "Changed.", "c.txt": "Three."}


def test_an_id_that_is_indexed_already_is_reported_on_every_run(cli, read, write, out):
    cli("index", write({"a": '<DOC id="x">One.</DOC>'}, "first"), "--out", out)
    second = write({"b": '<DOC id="x">Two.</DOC><DOC id="y">Three.</DOC>'}, "second")
    for _ in range(2):
        run = cli("index", second, "--out", out)
        assert run.status == 1
        assert "skipped a second document with the id 'x'" in run.err
        assert [record.document().text for record in read(out).records] == ["One.", "Three."]


def test_an_interrupted_update_leaves_the_index_as_it_was(read, write, out, monkeypatch):
    monkeypatch.setattr(building, "_CHARACTERS_PER_COMMIT", 1)
    build_index([write({"a.txt": "One."})], out, pytest.fail)
    interrupt(write({"a.txt": "Changed.", "b.txt": "Two.", "c.txt": "Three."}), out, after=2)
    assert read(out).texts == {"a.txt": "One."}


def test_an_interrupted_first_build_is_refused_and_then_carried_on(read, write, out, monkeypatch):
    monkeypatch.setattr(building, "_CHARACTERS_PER_COMMIT", 1)
    folder = write({"a.txt": "One.", "b.txt": "Two.", "c.txt": "Three."})
    interrupt(folder, out, after=2)
    with pytest.raises(KbpieError, match="unfinished"):
        read(out)
    assert build_index([folder], out, pytest.fail) == building.Indexed(added=2, unchanged_files=1, total=3)
    assert list(read(out).texts) == ["a.txt", "b.txt", "c.txt"]


def test_a_folder_of_the_users_is_left_alone(cli, write):
    folder = write({"a.txt": "One."})
    assert cli("index", folder, "--out", folder).status == 2
    assert [path.name for path in folder.iterdir()] == ["a.txt"]


def test_a_second_writer_is_refused(write, out):
    folder = write({"a.txt": "One."})
    build_index([folder], out, pytest.fail)
    with open_index(out)[0].writer(), pytest.raises(KbpieError, match="another `kbpie index` is writing"):
        build_index([folder], out, pytest.fail)


@pytest.mark.parametrize(
    ("pattern", "content", "message"),
    [
        (MARKER, '{"version": 0}', "another version"),
        (MARKER, "", "damaged"),
        ("meta.json", "{", "damaged"),
        ("*.store", "junk", "damaged"),
    ],
)
def test_an_unusable_index_is_explained(read, write, out, pattern, content, message):
    build_index([write({"a.txt": "One."})], out, pytest.fail)
    for file in out.glob(pattern):
        file.write_text(content)
    with pytest.raises(KbpieError, match=message):
        read(out)


def test_a_renamed_file_replaces_its_documents(cli, read, write, out):
    folder = write({"a.txt": "One.", "b.txt": "Two.", "c.sgml": '<DOC id="x">X.</DOC><DOC id="y">Y.</DOC>'})
    cli("index", folder, "--out", out)
    (folder / "a.txt").rename(folder / "first.txt")
    (folder / "c.sgml").unlink()
    run = cli("index", write({"d.sgml": '<DOC id="x">Mended.</DOC><DOC id="y">Y.</DOC>'}), "--out", out)
    assert (run.status, run.err) == (0, f"{out}: documents added 3, in all 4; files unchanged 1\n")
    assert read(out).texts == {"b.txt": "Two.", "x": "Mended.", "y": "Y.", "first.txt": "One."}


def test_a_folder_may_move_away_and_back(cli, read, write, out):
    folder = write({"a.txt": "One.", "b.txt": "One."})
    home = folder
    for place in home, home.with_name("away"), home:
        folder = folder.rename(place)
        assert "warning" not in cli("index", folder, "--out", out).err
        assert [record.source for record in read(out).records] == [str(place / "a.txt"), str(place / "b.txt")]


def test_a_correction_that_keeps_size_and_time_is_read(cli, read, write, out):
    file = write({"a.txt": "One."}) / "a.txt"
    cli("index", file, "--out", out)
    before = file.stat()
    file.write_text("Two.")
    os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns))
    cli("index", file, "--out", out)
    assert read(out).texts == {"a.txt": "Two."}


def test_documents_whose_files_are_gone_stay_until_pruned(cli, read, write, out, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"Piped.")))
    folder = write({"a.txt": "One.", "b.sgml": '<DOC id="x">X.</DOC><DOC id="y">Y.</DOC>'})
    cli("index", folder, "-", "--out", out)
    (folder / "b.sgml").unlink()
    run = cli("index", folder, "--out", out)
    assert run.status == 0
    assert f"kept 2 documents whose files are gone, such as {folder / 'b.sgml'}" in run.err
    assert list(read(out).texts) == ["a.txt", "x", "y", "stdin"]
    assert "pruned 2, in all 2" in cli("index", "--prune", "--out", out).err
    assert list(read(out).texts) == ["a.txt", "stdin"]
    assert "warning" not in cli("index", folder, "--out", out).err


@pytest.mark.parametrize("suffix", ["store", "term", "fast"])
@pytest.mark.parametrize("kept", [6, -1])
def test_a_truncated_index_is_explained_without_a_panic(read, write, out, capfd, suffix, kept):
    build_index([write({"a.txt": "One."})], out, pytest.fail)
    for file in out.glob(f"*.{suffix}"):
        file.write_bytes(file.read_bytes()[:kept])
    with pytest.raises(KbpieError, match="cut short"):
        read(out)
    assert capfd.readouterr().err == ""


@pytest.mark.parametrize("is_large", [False, True])
def test_damage_inside_any_file_is_explained_without_a_panic(read, write, out, capfd, monkeypatch, is_large):
    monkeypatch.setattr("kbpie.corpus.index.folder._CHECKED_ONCE", 0 if is_large else 10**9)
    build_index([write({"a.txt": "One."})], out, pytest.fail)
    for file in out.glob("?" * 32 + ".*"):
        assert read(out).texts == {"a.txt": "One."}
        sound = file.read_bytes()
        time.sleep(0.01)  # a file's times move in ticks
        file.write_bytes(bytes([sound[0] ^ 1]) + sound[1:])
        with pytest.raises(KbpieError, match="damaged"):
            read(out)
        file.write_bytes(sound)
    assert capfd.readouterr().err == ""
