"""The checking tools give no verdict that the key or the reviewer did not mean."""

import json
from pathlib import Path

import pytest

EXAMPLES = Path(__file__).parents[2] / "examples"
TITLE = {"slot": "per:title", "docid": "D1", "entity": "Ines Marlow", "filler": "lecturer"}


def price(value):
    return {"roles": {"price": [{"text": value, "value": value, "offsets": [[0, 1]]}]}}


@pytest.fixture
def score(cli, write):
    def run(facts, accepted=(), rejected=()):
        judged = [("accept", fact) for fact in accepted] + [("reject", fact) for fact in rejected]
        verdicts = [{"verdict": verdict, "fact": TITLE | fact} for verdict, fact in judged]
        key = write("key.json", json.dumps({"format": "kbpie-verdicts", "version": 1, "verdicts": verdicts}))
        responses = write("facts.jsonl", *(json.dumps(TITLE | fact) for fact in facts))
        return cli("score", responses, "--key", key).out.splitlines()[0]

    return run


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ({"organisation": "Tarnside College"}, {"organisation": "Reyl Institute"}),
        ({}, {"status": "planned"}),
        (price("5 USD"), price("6 USD")),
    ],
)
def test_a_verdict_is_not_lent_to_a_fact_with_other_details(score, one, other):
    assert score([one, other], [one], [other]) == "correct=1 wrong=1 missed=0"
    assert score([other], [one]) == "correct=0 wrong=0 missed=1 unjudged=1"
    assert score([one], [one, other]) == "correct=1 wrong=0 missed=1"


def test_a_verdict_that_names_no_organisation_yields_to_one_that_does(score):
    college = {"organisation": "Tarnside College"}
    assert score([college], [{}]).startswith("correct=1 wrong=0 missed=0")
    assert score([{}, college], [{}], [college]).startswith("correct=1 wrong=1 missed=0")


def test_entities_of_a_key_that_differ_only_in_case(cli, write, tmp_path):
    texts = {"a.txt": "TARNCO INC. is based in Lyon.", "b.txt": "Tarnco Inc. is based in Oslo."}
    rows = [("TARNCO INC.", "a.txt", "Lyon"), ("Tarnco Inc.", "b.txt", "Oslo")]
    slot = "org:city_of_headquarters"
    key = write("key.tsv", *(f"{name} | {slot} | 1 | {docid} | {city}" for name, docid, city in rows))
    facts = [{"slot": slot, "entity": name, "docid": docid, "filler": city} for name, docid, city in rows]
    run = cli("score", write("facts.jsonl", *map(json.dumps, facts)), "--key", key)
    assert run.out.endswith("P=1.0000 R=1.0000 F1=1.0000\n")
    corpus = [argument for name, text in texts.items() for argument in ("--corpus", write(name, text))]
    measured = cli("patterns", "calibrate", "--key", key, *corpus, "--jobs", 1)
    counts = [
        line.split()[1:3]
        for line in (measured.out + measured.err).splitlines()
        if line.startswith("based-in ")
    ]
    assert counts == [["2", "0"]]


def test_links_for_slot_filling_queries_are_checked(cli, write, tmp_path):
    queries, links = EXAMPLES / "queries.xml", tmp_path / "links.tsv"
    sources = "--corpus", EXAMPLES / "documents", "--kb", EXAMPLES / "entities.csv"
    cli("link", queries, *sources, "-o", links)
    assert "[Harbourline Mutual Inc.]" in cli("audit", links, "--queries", queries, *sources).out
    assert cli("validate", links, "--queries", queries, *sources).status == 0
    assert (
        cli("score", links, "--queries", queries, "--key", write("key", "Q1 | E2 | ORG"), "--errors").status
        == 0
    )
