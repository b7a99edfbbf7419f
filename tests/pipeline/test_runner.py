import gc
import os
import subprocess
import sys
from itertools import count, islice

import psutil
import pytest

from kbpie.corpus import Record
from kbpie.errors import KbpieError, Where, error
from kbpie.pipeline.engine import Job
from kbpie.pipeline.runner import Runner


def jobs_of(numbers, size=50_000):
    return (Job(Record(str(n), "news.sgml", "x" * size, line=n + 1)) for n in numbers)


class Toy:
    """An engine that starts at once. Workers cannot import this module, so the work is given as lambdas."""

    def recipe(self):
        return object


whereabouts = lambda engine, jobs: [(int(job.record.id), os.getpid()) for job in jobs]  # noqa: E731
divide = lambda engine, jobs: [12 // (int(job.record.id) - 1) for job in jobs]  # noqa: E731


def test_results_keep_their_order_and_every_process_works():
    results = list(Runner(Toy(), pytest.fail, jobs=3).map(whereabouts, jobs_of(range(100))))
    assert [number for number, _ in results] == list(range(100))
    workers = {pid for _, pid in results} - {os.getpid()}
    assert 1 <= len(workers) <= 2
    assert not any(map(psutil.pid_exists, workers))


@pytest.mark.parametrize(("jobs", "documents"), [(None, 0), (None, 3), (8, 3), (1, 100)])
def test_no_worker_starts_for_a_small_input_or_one_job(jobs, documents):
    results = Runner(Toy(), pytest.fail, jobs).map(whereabouts, jobs_of(range(documents)))
    assert list(results) == [(number, os.getpid()) for number in range(documents)]


def test_an_endless_input_is_read_only_a_little_ahead():
    numbers = count()
    results = Runner(Toy(), pytest.fail, jobs=2).map(whereabouts, jobs_of(numbers))
    (_, worker), *_ = islice(results, 200)
    results.close()
    assert next(numbers) < 250
    assert worker != os.getpid() and not psutil.pid_exists(worker)


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_document_that_fails_is_reported_and_spoils_no_other(jobs):
    problems = []
    results = list(Runner(Toy(), problems.append, jobs).map(divide, jobs_of(range(60), size=10_000)))
    assert results == [12 // (number - 1) for number in range(60) if number != 1]
    (problem,) = problems
    assert problem.where == Where("news.sgml", 2) and not problem.is_warning
    assert "'1'" in problem.message and "ZeroDivisionError" in problem.advice


@pytest.mark.parametrize("fault", [error("bad pattern"), RuntimeError("bad engine")])
def test_a_fault_of_the_engine_is_blamed_on_no_document(fault):
    def fail(engine, jobs):
        raise fault

    with pytest.raises(type(fault), match="bad"):
        list(Runner(Toy(), pytest.fail, jobs=2).map(fail, jobs_of(range(20))))


def test_a_dead_workers_batches_are_done_again():
    parent, problems = os.getpid(), []

    def die_in_a_worker(engine, jobs):
        if os.getpid() != parent and jobs[0].record.id != "0":
            os._exit(1)
        return whereabouts(engine, jobs)

    results = Runner(Toy(), problems.append, jobs=3).map(die_in_a_worker, jobs_of(range(100)))
    assert [number for number, _ in results] == list(range(100))
    assert [problem.is_warning for problem in problems] == [True, True]


@pytest.mark.parametrize("setting", [gc.disable, gc.enable])
def test_the_callers_garbage_collection_is_left_as_it_was(setting):
    setting()
    during = list(Runner(Toy(), pytest.fail).map(lambda *_: [gc.isenabled()], jobs_of([0])))
    after = gc.isenabled()
    gc.enable()
    assert (during, after) == ([False], setting is gc.enable)


def test_jobs_must_be_positive():
    with pytest.raises(KbpieError, match="at least 1"):
        Runner(Toy(), pytest.fail, jobs=0)


def test_a_script_needs_no_main_guard_and_workers_need_no_pattern_files(tmp_path, write_news):
    write_news(tmp_path / "news.sgml", 420)
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/rules.yaml").write_text(
        "rules: [{id: mine, words: <a:PER> canoodled with <b:PER>, gives: 'per:siblings(a, b)'}]"
    )
    (tmp_path / "script.py").write_text(
        "import shutil\n"
        "from kbpie.pipeline.extractor import Extractor\n"
        "one, two = (Extractor(patterns='mine', jobs=jobs, cache=False) for jobs in (1, 2))\n"
        "shutil.rmtree('mine')\n"
        "facts = list(two.extract_files('news.sgml'))\n"
        "print(facts == list(one.extract_files('news.sgml')))\n"
        "print(len({fact.docid for fact in facts if fact.rule == 'mine'}))\n"
    )
    run = subprocess.run([sys.executable, "script.py"], cwd=tmp_path, capture_output=True, text=True)
    assert (run.stdout.split(), run.stderr) == (["True", "420"], "")


@pytest.mark.parametrize("command", ["extract", "dates"])
def test_commands_accept_the_shared_options(command, cli, tmp_path, write_news):
    news = write_news(tmp_path / "news.sgml", 2)
    run = cli(command, news, "--jobs", 2, "--no-cache", "--model", "en_core_web_md", "--date", "2010-03-17")
    assert run == cli(command, news)
    assert run.status == 0 and "1501" in run.out
