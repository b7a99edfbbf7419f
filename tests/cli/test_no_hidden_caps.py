"""Nothing is left out unless the user asks for that, and then it is said."""

import json
from pathlib import Path

import pytest

from kbpie.linking import open_kb


def fillers(run):
    return {json.loads(line)["filler"] for line in run.out.splitlines()}


@pytest.mark.parametrize("corpus", ["many.jsonl", "index"])
def test_every_document_that_names_the_entity_is_read(cli, corpus):
    """A name late in its document ranks last."""
    texts = ["Ines Marlow waved."] * 520 + ["It rained all day. " * 20 + "Ines Marlow was born in Lyon."]
    Path("many.jsonl").write_text("".join(json.dumps({"text": text}) + "\n" for text in texts))
    cli("index", "many.jsonl", "--out", "index")
    command = "extract", corpus, "--entity", "Ines Marlow", "--format", "jsonl", "--jobs", 1
    run = cli(*command)
    assert (fillers(run), run.err) == ({"Lyon"}, "")
    run = cli(*command, "--max-documents", 3)
    assert (run.status, run.out) == (0, "")
    assert "read only 3 documents of those that hold 'Ines Marlow'" in run.err


def test_a_repeated_entity_means_all_of_them(cli):
    Path("a.txt").write_text(
        "Ines Marlow was born in Lyon. Owen Pike was born in Oslo. Jo Reyl lives in Rome."
    )
    names = "--entity", "Ines Marlow", "--entity", "Owen Pike", "--entity", "owen pike"
    run = cli("extract", "a.txt", *names, "--slot", "per:city_of_birth", "--format", "jsonl")
    assert [json.loads(line)["filler"] for line in run.out.splitlines()] == ["Lyon", "Oslo"]


def test_a_kb_entry_keeps_every_alias_and_no_markup(library):
    brands = [f"Brand{number} Tools" for number in range(300)]
    name = "<a href=x><i>Reyl</i> &amp; Pike</a>&nbsp;"
    Path("list.csv").write_text(f"id,name,aliases\nE1,{name},{'|'.join(brands)}\nE2,R&D <3,\n")
    kb = open_kb(Path("list.csv"), library, report=pytest.fail)
    assert kb.names("E1") == ["Reyl & Pike", *brands]
    assert kb.names("E2") == ["R&D <3"]


def test_many_errors_of_one_kind_are_counted(cli):
    rows = "".join(f"E{number},\nid {number},Ines Marlow\n" for number in range(1000))
    Path("list.csv").write_text(f"id,name\nE,Owen Pike\n{rows}")
    run = cli("kb", "build", "list.csv", "--out", "kb")
    assert run.err.count("an entry with no name") == run.err.count("an id holds no space") == 6
    assert run.err.count("And 994 more like this. --all-errors shows them.") == 2
    assert run.err.endswith("2,000 errors: see above\n")
    assert cli("kb", "build", "list.csv", "--out", "kb", "--all-errors").err.count(": error: ") == 2000
