"""The options that every command shares."""

import json
import os
from pathlib import Path

import pytest
from typer.main import get_command

import kbpie
from kbpie.cli.app import app

SHARED = {"-o", "--patterns", "--min-confidence", "--date", "--model", "--jobs", "--scheduler", "--no-cache"}
LINK = "link", "queries.xml", "--corpus", "documents", "--kb", "entities.csv"


def commands(group):
    for command in group.commands.values():
        yield from commands(command) if hasattr(command, "commands") else [command]


@pytest.mark.parametrize("command", list(commands(get_command(app))), ids=lambda command: command.name)
def test_every_command_takes_every_shared_option(command):
    assert SHARED - {name for parameter in command.params for name in parameter.opts} == set()


def test_version(cli):
    assert cli("--version").out.startswith("kbpie 0.")


def test_a_dash_is_standard_output(cli):
    assert cli("dates", "documents", "-o", "-").out == cli("dates", "documents").out != ""
    assert not Path("-").exists()


@pytest.mark.parametrize(
    "command",
    [
        ["extract", "documents", "--format", "jsonl", "-o", "documents/out.jsonl"],
        ["extract", "documents", "--format", "csv", "-o", "documents/out.csv"],
        ["dates", "documents", "--format", "jsonl", "-o", "documents/out.jsonl"],
        ["fill", "queries.xml", "--corpus", "documents", "-o", "documents/out.tsv"],
    ],
)
def test_results_kept_among_the_documents_are_not_read_and_may_be_replaced(cli, command):
    first, written = cli(*command), Path(command[-1]).read_text()
    assert (first.status, first.err) == (0, "")
    assert cli(*command).status == 0
    assert Path(command[-1]).read_text() == written


@pytest.mark.parametrize("name", ["obituary.txt", "damaged.pdf", "damaged.jsonl"])
def test_a_document_is_never_replaced(cli, name):
    Path("documents/damaged.pdf").write_text("%PDF-1.4")
    Path("documents/damaged.jsonl").write_text('{"text": "Ann')
    run = cli("dates", "documents", "-o", f"documents/{name}")
    assert run.status == 2 and "would overwrite an input" in run.err


def test_no_file_of_an_index_is_replaced(cli):
    cli("index", "documents", "-o", "index")
    assert "would overwrite an input" in cli("dates", "index", "--format=tsv", "-o", "index/meta.json").err


@pytest.mark.skipif(os.name == "nt", reason="has no such permissions")
def test_a_private_output_stays_private(cli):
    Path("out").touch(0o600)
    cli("dates", "documents", "-o", "out")
    assert Path("out").stat().st_mode & 0o777 == 0o600


def test_checks_write_their_faults_to_the_output(cli):
    Path("mine").mkdir()
    Path("mine/a.yaml").write_text("rulez: [a]")
    assert cli("patterns", "lint", "mine", "-o", "out").status == 1
    assert "rulez" in Path("out").read_text()
    Path("run.tsv").write_text("Q1\tper:age\tmine\tNIL\n")
    assert cli("validate", "run.tsv", "--queries", "queries.xml", "-o", "out").status == 1
    assert "error" in Path("out").read_text()


def test_an_index_keeps_the_date_given(cli):
    Path("a.txt").write_text("She left yesterday.")
    for day, value in ("2010-03-18", "2010-03-17"), ("2011-01-01", "2010-12-31"):
        cli("index", "a.txt", "--out", "index", "--date", day)
        assert cli("dates", "index", "--format", "tsv").out == f"a.txt\t9\t17\t{value}\n"


def test_a_link_below_the_confidence_asked_for_is_nil(cli):
    assert cli(*LINK, "--min-confidence", "0.5").out.startswith("Q1\tE1\t")
    assert cli(*LINK, "--min-confidence", "1").out.startswith("Q1\tNIL")


def test_score_and_diff_leave_out_less_certain_facts(cli):
    fact = {"docid": "d", "slot": "per:spouse", "entity": "Ann Lee"}
    sure, unsure = (
        json.dumps(fact | {"filler": name, "confidence": share}) for name, share in [("Bo", 0.9), ("Cy", 0.6)]
    )
    Path("old.jsonl").write_text(sure)
    Path("new.jsonl").write_text(f"{sure}\r{unsure}")
    Path("key.tsv").write_text("Ann Lee\tper:spouse\t\td\tBo\n")
    assert "P=0.5000" in cli("score", "new.jsonl", "--key", "key.tsv").out
    assert "P=1.0000" in cli("score", "new.jsonl", "--key", "key.tsv", "--min-confidence", "0.7").out
    assert cli("diff", "old.jsonl", "new.jsonl", "--min-confidence", "0.7").out == "no differences\n"


def test_the_api_takes_one_path_or_slot_and_a_date_as_text(extractor):
    Path("a.txt").write_text("Ann Lee, 54, left yesterday.")
    assert [found.timex.value for found in kbpie.find_dates("a.txt", date="2010-03-18")] == ["2010-03-17"]
    assert [fact.filler for fact in extractor.extract_files("a.txt", slots="per:age")] == ["54"]
    assert kbpie.link_queries("queries.xml", "documents", "entities.csv")["Q1"].id == "E1"


def test_the_report_cannot_take_the_place_of_a_new_database(cli):
    run = cli("populate", "documents", "--db", "new.db", "-o", "new.db")
    assert run.status == 2 and "would overwrite an input" in run.err


def test_each_pattern_folder_is_laid_over_those_before(cli):
    files = {
        "slots": "slots: {per:admires: {entity: PER, filler: PER}}",
        "rules": "rules: [{id: admires, like: <a:PER> admires <b:PER>, gives: 'per:admires(a, b)'}]",
    }
    for folder, text in files.items():
        Path(folder).mkdir()
        Path(folder, "a.yaml").write_text(text)
    Path("a.txt").write_text("Ann Lee admires Bo Park.")
    both = "--patterns", "slots", "--patterns", "rules"
    assert (
        "per:admires"
        in cli("populate", "a.txt", "--db", "a.db", *both).out + cli("show", "Ann Lee", "--db", "a.db").out
    )
    assert cli("audit", "--db", "a.db").status == 0
    assert cli("patterns", "lint", "rules", "--patterns", "slots").status == 0
    assert "would overwrite an input" in cli("dates", "a.txt", *both, "-o", "slots/a.yaml").err


def test_no_cache_keeps_no_copy_of_a_list(cli, monkeypatch):
    monkeypatch.setenv("KBPIE_CACHE", "cache")
    cli(*LINK, "--no-cache", "-o", "links.tsv")
    for command in "audit", "validate":
        assert cli(command, "links.tsv", "--queries", *LINK[1:], "--no-cache").status == 0
    assert not Path("cache/kb").exists()
