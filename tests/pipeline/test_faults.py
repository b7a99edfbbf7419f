"""Runs that go wrong, as a user meets them."""

import json
import os
import signal
import subprocess
import sys
import time

import psutil
import pytest

from kbpie.corpus import Record

posix = pytest.mark.skipif(os.name != "posix", reason="sends POSIX signals")


@pytest.fixture
def start(tmp_path, write_news):
    """Start `kbpie extract` on two cores, and give the process and its worker once that exists."""
    started = []

    def start(*options, documents=3000):
        news = write_news(tmp_path / "news.sgml", documents)
        command = [sys.executable, "-m", "kbpie.cli", "extract", news, "-j2", "--format=jsonl", *options]
        command.append("--no-cache")  # stored documents start no worker
        run = psutil.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, start_new_session=True
        )
        started.append(run)
        while run.poll() is None:
            for child in run.children():
                if "LokyProcess" in " ".join(child.cmdline()):
                    return run, child
            time.sleep(0.01)
        pytest.fail(run.communicate()[1])

    yield start
    for run in started:
        if run.poll() is None:
            run.kill()


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.fixture
def hearing_ctrl_c():
    """A shell starts a background job with SIGINT ignored, which the job's children would inherit."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


@posix
@pytest.mark.usefixtures("hearing_ctrl_c")
@pytest.mark.parametrize(("number", "status"), [(signal.SIGINT, 130), (signal.SIGTERM, 143)])
def test_an_interrupted_run_ends_quietly_and_keeps_the_old_output(start, tmp_path, number, status):
    (tmp_path / "out").write_text("good")
    run, worker = start("-o", tmp_path / "out")
    os.killpg(run.pid, number)
    assert run.communicate(timeout=60)[1].strip() == ""
    assert run.returncode == status and has_ended(worker)
    assert (tmp_path / "out").read_text() == "good"
    assert sorted(path.name for path in tmp_path.iterdir()) == ["news.sgml", "out"]


def test_a_killed_worker_loses_nothing(start):
    run, worker = start(documents=500)
    worker.kill()
    out, err = run.communicate(timeout=60)
    assert run.returncode == 0
    assert len(err.splitlines()) == 1 and "a worker process died" in err
    born = [fact for fact in map(json.loads, out.splitlines()) if fact["slot"] == "per:date_of_birth"]
    assert [fact["docid"] for fact in born] == [f"NEWS_{n:05}" for n in range(500)]


def test_workers_do_not_outlive_a_killed_run(start):
    run, worker = start()
    run.stdout.readline()
    run.kill()
    run.wait()
    run.communicate(timeout=60)  # the pipes close only when the worker ends too
    assert not psutil.wait_procs([worker], timeout=1)[1] or has_ended(worker)


def test_a_closed_pipe_ends_quietly(start):
    run, worker = start()
    run.stdout.readline()
    run.stdout.close()
    assert (run.stderr.read(), run.wait(timeout=60)) == ("", 0)
    assert has_ended(worker)


def test_a_document_that_fails_gives_its_place_and_status_1(cli, tmp_path, write_news, monkeypatch):
    clean = Record.document
    monkeypatch.setattr(Record, "document", lambda self: 1 / 0 if self.id == "NEWS_00001" else clean(self))
    run = cli("extract", write_news(tmp_path / "news.sgml", 3), "--format", "jsonl")
    assert run.status == 1
    assert "news.sgml:8: error: skipped the document 'NEWS_00001'" in run.err
    assert {json.loads(line)["docid"] for line in run.out.splitlines()} == {"NEWS_00000", "NEWS_00002"}


@posix
@pytest.mark.parametrize(
    ("given", "output"),
    [
        ("docs/a.txt", "docs/a.txt"),
        ("docs", "docs/../docs/a.txt"),
        ("docs", "links/to_file.txt"),
        ("links", "docs/a.txt"),
        ("deeper", "docs/a.txt"),
        ("-", "docs/a.txt"),
    ],
)
def test_the_output_never_overwrites_an_input(cli, tmp_path, monkeypatch, given, output):
    monkeypatch.chdir(tmp_path)
    for folder in "docs", "links", "deeper":
        (tmp_path / folder).mkdir()
    document = tmp_path / "docs/a.txt"
    document.write_text("Ann Lee married Bo Park.")
    (tmp_path / "links/to_file.txt").symlink_to(document)
    (tmp_path / "deeper/to_folder").symlink_to(document.parent)
    with document.open() as redirected:
        monkeypatch.setattr(sys, "stdin", redirected)
        run = cli("extract", given, "-o", output)
    assert run.status == 2 and "would overwrite an input" in run.err
    assert document.read_text() == "Ann Lee married Bo Park."


def test_an_output_in_a_missing_folder_is_named(cli, tmp_path, write_news):
    run = cli("extract", write_news(tmp_path / "news.sgml", 1), "-o", tmp_path / "absent" / "out.txt")
    assert run.status == 2 and "out.txt: error: there is no folder" in run.err
