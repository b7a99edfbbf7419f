"""A real scheduler and two workers, on loopback."""

import json
import os
import socket
import subprocess
import sys
import time

import pytest

from kbpie.pipeline.extractor import Extractor

distributed = pytest.importorskip("distributed")

RULE = "rules: [{id: mine, words: <a:PER> canoodled with <b:PER>, gives: 'per:%s(a, b)'}]"


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    """The scheduler's address, and the workers. They run in another folder than the user's."""
    folder = tmp_path_factory.mktemp("cluster")
    card = folder / "scheduler.json"

    def dask(*arguments):
        command = [sys.executable, "-m", "dask", *arguments, "--host=127.0.0.1", "--no-dashboard"]
        options = ["--dashboard-address=127.0.0.1:0", f"--scheduler-file={card}"]
        return subprocess.Popen(command + options, cwd=folder, stderr=subprocess.DEVNULL)

    scheduler = dask("scheduler", "--port=0")
    workers = [dask("worker", "--no-nanny", "--nthreads=1") for _ in range(2)]
    try:
        while scheduler.poll() is None and not (card.exists() and card.read_text().endswith("}")):
            time.sleep(0.05)
        address = json.loads(card.read_text())["address"]
        with distributed.Client(address) as client:
            client.wait_for_workers(2, timeout=60)
        yield address, workers
    finally:
        for process in *workers, scheduler:
            process.kill()
            process.wait()


def test_workers_get_the_users_patterns_and_each_edit(cluster, cli, tmp_path, write_news, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_news(tmp_path / "news.sgml", 2)
    (tmp_path / "mine").mkdir()
    for slot in "siblings", "parents":
        (tmp_path / "mine/rules.yaml").write_text(RULE % slot)
        run = cli("extract", "news.sgml", "--patterns", "mine", "--scheduler", cluster[0])
        assert f"per:{slot}" in run.out
        assert run == cli("extract", "news.sgml", "--patterns", "mine")


def test_a_fault_in_a_rule_comes_back_with_its_place(cluster, cli, tmp_path, write_news):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/rules.yaml").write_text(RULE % "nonsense")
    news = write_news(tmp_path / "news.sgml", 1)
    run = cli("extract", news, "--patterns", tmp_path / "mine", "--scheduler", cluster[0])
    assert run.status == 2 and "rules.yaml:1" in run.err and "no slot 'per:nonsense'" in run.err


def test_a_worker_killed_midway_loses_nothing(cluster, tmp_path, write_news):
    address, workers = cluster
    news = write_news(tmp_path / "news.sgml", 600)
    facts = Extractor(scheduler=address, report=pytest.fail).extract_files(news)
    first = next(facts)
    with distributed.Client(address) as client:
        held, running, pids = client.has_what(), client.processing(), client.run(os.getpid)
    busiest = pids[max(pids, key=lambda worker: len(held[worker]) + len(running[worker]))]
    next(worker for worker in workers if worker.pid == busiest).kill()
    assert [first, *facts] == list(Extractor().extract_files(news))


def test_an_unreachable_scheduler_is_explained(cli, tmp_path, write_news):
    import dask

    with socket.socket() as unused, dask.config.set({"distributed.comm.timeouts.connect": "0.2s"}):
        unused.bind(("127.0.0.1", 0))
        address = "tcp://{}:{}".format(*unused.getsockname())
        run = cli("extract", write_news(tmp_path / "news.sgml", 1), "--scheduler", address)
    assert run.status == 2 and f"{address}: error: cannot reach a scheduler" in run.err
