"""What a release stored must open, whole, in every later one.

The folder of each release holds what its own commands made of the documents there and of
examples/entities.csv: `index`, `kb build`, `extract`, and verdicts exported from the audit page.
Never make them again with newer code.
"""

import datetime
import shutil
from pathlib import Path

import pytest

from kbpie.corpus import open_corpus
from kbpie.linking import open_kb

DOCIDS = ["about.html", "NEWS_ENG_20100318.0001", "notes.md", "obituary.txt", "row1"]


@pytest.fixture
def stored(tmp_path):
    return Path(shutil.copytree(Path(__file__).with_name("0.1.0"), tmp_path / "stored"))


def test_an_index_gives_every_document(stored):
    records = {record.id: record for record in open_corpus(stored / "index", report=pytest.fail).records()}
    assert list(records) == DOCIDS
    for name in "about.html", "notes.md", "obituary.txt":
        assert records[name].raw == (stored / "documents" / name).read_bytes().decode()
    assert records["row1"].day == datetime.date(2010, 3, 17)
    sentences = [
        "Harbourline Mutual is based in Duluth.",
        "Priya Raman, 47, was named chief executive.",
        "Marta Okafor was born in Lagos.",
        "She married Henrik Voss in 1956.",
        "Henrik Voss lives in Duluth.",
    ]
    for record, sentence in zip(records.values(), sentences, strict=True):
        assert sentence in " ".join(record.document().text.split())


def test_an_index_is_searched(stored):
    corpus = open_corpus(stored / "index", report=pytest.fail)
    found = corpus.search({"name": ["HENRIK VOSS"]}, docids=DOCIDS)
    assert {record.id for record in found.matches["name"]} == {"obituary.txt", "row1"}
    assert list(found.fetched) == DOCIDS


def test_an_index_is_added_to(stored, cli):
    (new := stored / "new.txt").write_text("Ines Marlow opened the pier.")
    assert cli("index", new, "--out", stored / "index").status == 0
    records = open_corpus(stored / "index", report=pytest.fail).records()
    assert [record.id for record in records] == [*DOCIDS, "new.txt"]


def test_a_built_kb_gives_every_entry(stored, library):
    kb = open_kb(stored / "kb", library, report=pytest.fail)
    entries = [kb.entry(id) for id in ("E1", "E2", "E3")]
    assert [(entry.name, entry.type, entry.aliases, entry.text) for entry in entries] == [
        ("Harbourline Mutual Inc.", "ORG", ["HMI"], "A freight insurer in Duluth"),
        ("Marta Okafor", "PER", [], "Founder of Harbourline Mutual"),
        ("Duluth", "GPE", [], "A port city in Minnesota"),
    ]


def test_a_built_kb_links(stored, cli):
    mentions = [("HMI", DOCIDS[1]), ("Marta Okafor", "notes.md"), ("Duluth", "row1")]
    queries = "".join(
        f'<query id="Q{number}"><name>{name}</name><docid>{docid}</docid></query>'
        for number, (name, docid) in enumerate(mentions)
    )
    (stored / "queries.xml").write_text(f"<kbpentlink>{queries}</kbpentlink>")
    run = cli("link", stored / "queries.xml", "--corpus", stored / "index", "--kb", stored / "kb")
    assert [line.split("\t")[1] for line in run.out.splitlines()] == ["E1", "E2", "E3"]


def test_verdicts_judge_the_facts_that_were_reviewed(stored, cli):
    run = cli("score", stored / "facts.jsonl", "--key", stored / "verdicts.json")
    assert run.out.startswith("correct=9 wrong=3 missed=0 unjudged=19\n")


def test_verdicts_judge_a_new_run(stored, cli):
    facts = stored / "new.jsonl"
    cli("extract", stored / "documents" / "about.html", "--format", "jsonl", "-o", facts)
    assert cli("score", facts, "--key", stored / "verdicts.json").out.startswith("correct=1 wrong=0 ")
