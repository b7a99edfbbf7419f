import json

import pytest

from kbpie.tac.claims import Claim
from kbpie.tac.scoring import read_key

QUERIES = """<kbpslotfill><query id="Q1"><name>Ann Lee</name><enttype>PER</enttype>
<ignore>per:religion</ignore></query></kbpslotfill>"""
SIMPLE_KEY = [
    "Q1 | per:spouse | 1 | D1 | Bo Park | 5-11",
    "Q1 | per:spouse | 1 | D1 | Park | 8-11",
    "Q1 | per:employee_or_member_of|per:schools_attended | 2 | D1 | Hale & Co",
    "Q1 | per:age | 3 | D1 | 40",
]


def fill(slot, filler, docid="D1", offsets="1-2"):
    return f"Q1 | {slot} | run | {docid} | {filler} | {offsets} | 3-4 | 1-9 | 0.5"


def assessed(slot, filler, judgement, class_id, docid="D1"):
    return f"1 | Q1:{slot} | {docid} | {filler} | 1-2 | 3-4 | 1-9 | C | C | C | {judgement} | {class_id}"


def fact(slot, filler, entity="Ann Lee", **more):
    return {"docid": "D1", "slot": slot, "entity": entity, "filler": filler, **more}


def verdict_file(*verdicts, version=1):
    reviews = [{"verdict": verdict, "fact": reviewed} for verdict, reviewed in verdicts]
    return json.dumps({"format": "kbpie-verdicts", "version": version, "verdicts": reviews})


def test_simple_key_gives_each_verdict(cli, write):
    write("optional.tsv", "Q1 | per:title | 9 | D1 | mayor")
    run = write(
        "run.tsv",
        fill("per:spouse", "bo  park"),
        fill("per:spouse", "Park"),
        fill("per:schools_attended", "the Hale &amp; Co"),
        fill("per:age", "40", docid="D2"),
        fill("per:title", "mayor"),
        fill("per:religion", "Hindu"),
    )
    key, queries = write("key.tsv", *SIMPLE_KEY), write("q.xml", QUERIES)
    lines = cli("score", run, "--key", key, "--queries", queries, "--errors", "--by-slot").out.splitlines()
    assert lines[:3] == [
        "wrong\tQ1\tAnn Lee\tper:age\tD2\t40",
        "missed\tQ1\tAnn Lee\tper:age\tD1\t40",
        "redundant\tQ1\tAnn Lee\tper:spouse\tD1\tPark",
    ]
    assert lines[-3].split() == ["1", "2", "1", "0.5000", "1.0000", "0.6667", "per:spouse"]
    assert lines[-2:] == [
        "correct=2 redundant=1 wrong=1 missed=1 optional=1 ignored=1",
        "P=0.5000 R=0.6667 F1=0.5714",
    ]


def test_extracted_facts_are_scored_by_name(cli, write):
    facts = [fact("per:spouse", "Bo Park")] * 2 + [fact("per:age", "9", entity="Cy Orr")]
    run = write("facts.jsonl", *map(json.dumps, facts))
    by_id = cli("score", run, "--key", write("key.tsv", *SIMPLE_KEY), "--queries", write("q.xml", QUERIES))
    by_name = cli(
        "score", run, "--key", write("key.tsv", *(row.replace("Q1", "Ann Lee") for row in SIMPLE_KEY))
    )
    assert by_id.out == by_name.out == "correct=1 wrong=0 missed=2 unjudged=1\nP=1.0000 R=0.3333 F1=0.5000\n"


@pytest.mark.parametrize(
    ("options", "counts"),
    [
        ([], "correct=1 inexact=1 wrong=3 missed=5"),
        (["--nocase"], "correct=2 inexact=1 wrong=2 missed=4"),
        (["--ignoreoffsets"], "correct=2 inexact=1 wrong=2 missed=4"),
        # The two classes of "Cy" merge, and the better judgement of "flu" wins.
        (["--anydoc"], "correct=4 wrong=1 missed=1"),
    ],
)
def test_official_options(cli, write, options, counts):
    key = write(
        "key.tab",
        assessed("per:title", "mayor", "R", 1),
        assessed("per:spouse", "Bo Park", "C", 1),
        assessed("per:parents", "Di Lee", "C", 1),
        assessed("per:children", "Cy", "C", 1),
        assessed("per:children", "Cy", "C", 2, docid="D2"),
        assessed("per:cause_of_death", "flu", "X", 0),
        assessed("per:cause_of_death", "flu", "C", 1, docid="D2"),
        assessed("per:cause_of_death", "fever", "C", 2),
        assessed("per:age", "40", "C", 1),
    )
    run = write(
        "run.tsv",
        fill("per:title", "mayor"),
        fill("per:spouse", "BO PARK"),
        fill("per:parents", "Di Lee", offsets="5-6"),
        fill("per:children", "Cy", docid="D3"),
        fill("per:cause_of_death", "flu"),
    )
    assert cli("score", run, "--key", key, *options).out.splitlines()[0] == counts


def test_official_slot_list_and_diagnostic(cli, write):
    key = write("key.tab", assessed("per:title", "mayor", "R", 1), assessed("per:age", "40", "C", 1))
    run, slots = write("run.tsv", fill("per:title", "mayor")), write("slots", "Q1:per:title", "Q1:per:age")
    assert cli("score", run, "--key", key).out.endswith("P=1.0000 R=1.0000 F1=1.0000\n")
    assert cli("score", run, "--key", key, "--slots", slots).out.splitlines()[1:] == [
        "diagnostic, without the fills already in the KB: P=0.0000 R=0.0000 F1=0.0000",
        "P=1.0000 R=0.5000 F1=0.6667",
    ]


def test_official_key_refuses_two_single_values(cli, write):
    run = write("run.tsv", fill("per:age", "40"), fill("per:age", "41"))
    result = cli("score", run, "--key", write("key.tab", assessed("per:age", "40", "C", 1)))
    assert (result.status, result.out) == (2, "")
    assert "run.tsv:2: error: a second fill" in result.err


def test_verdicts_are_a_key(write, library):
    here, there = {"filler_offsets": ((1, 2),)}, {"filler_offsets": ((7, 8),)}
    text = verdict_file(
        ("accept", fact("per:spouse", "Bo Park", **here)),
        ("reject", fact("per:spouse", "Bo Park", **there)),
        ("accept", fact("per:age", "40")),
    )
    facts = [fact("per:spouse", "Bo Park", **place) for place in (here, there, {})] + [
        fact("per:title", "mayor")
    ]
    judgements = read_key(write("verdicts.json", text), library).judge([Claim(**one) for one in facts])
    assert [judged.verdict for judged in judgements] == ["correct", "wrong", "correct", "unjudged", "missed"]


@pytest.mark.parametrize(
    "key",
    [
        ["A | per:title | 20000101 | 2000-12-31 | - | -", "B | per:spouse | - | - | - | -"],
        ["query;slot;T1;T2;T3;T4", "A;per:title;2000-XX-XX;31/12/2000;;", "B;per:spouse;;;;"],
        [
            "A | per:title | T1 | 20000101 | key | D1 | mayor",
            "A | per:title | T2 | 20001231 | key | D1 | mayor",
            "B | per:spouse | V | - | key | D1 | Bo",
        ],
    ],
)
def test_temporal_score(cli, write, key):
    bounds = ("T1", "2000-01-01"), ("T2", "2004-XX-XX"), ("T3", "2004-01-01")
    rows = (f"A | per:title | run | {name} | D1 | 1-2 | 3-4 | 1-9 | {day} | 5-6" for name, day in bounds)
    run = write("run.tsv", *rows, "B | per:spouse | run | NIL")
    assert cli("score", run, "--key", write("key.tsv", *key)).out.splitlines() == [
        "queries=2 answered=1",
        "T1=1.0000 T2=0.6000 T3=0.5000 T4=1.0000",
        "P=0.5500 R=0.2750 F1=0.3667",
        "S=0.7750",
    ]


def test_b_cubed_plus(cli, write):
    key = write(
        "key.tsv", "A | E1 | PER", "B | E1 | PER", "C | NIL1 | ORG", "D | NIL2 | ORG", "E | NIL3 | ORG"
    )
    run = write("run.tsv", "A E2 5e-05", "A E1 0.9", "B E2 0.5", "B E1 0.50", "C NIL7", "D NIL7", "F E1")
    result = cli("score", run, "--key", key, "--errors")
    lines = result.out.splitlines()
    assert [line.split("\t")[:2] for line in lines[:4]] == [
        ["link", "B"],
        ["cluster", "C"],
        ["cluster", "D"],
        ["link", "E"],
    ]
    assert lines[-1] == "P=0.4000 R=0.5000 F1=0.4444"
    assert (result.status, result.err.count("warning")) == (0, 2)
    focused = cli("score", run, "--key", key, "--focus", write("focus.tsv", "C | NIL1"))
    assert focused.out.endswith("P=0.5000 R=1.0000 F1=0.6667\n")


@pytest.mark.parametrize(
    ("key", "options", "cause"),
    [
        ("Q1 | E1 | PER", [], "reads as a linking file"),
        ("", [], "the key is empty"),
        ("Q1 | per:spuse | 1 | D1 | Bo", [], "Did you mean 'per:spouse'"),
        (SIMPLE_KEY[0], ["--anydoc"], "12-column key"),
        (verdict_file(version=2), [], "has version 2"),
        (verdict_file(("maybe", fact("per:age", "9"))), [], "verdicts.0.verdict"),
        ('{"docid": "D1"}', [], "not a verdict file"),
    ],
)
def test_unusable_keys(cli, write, key, options, cause):
    result = cli("score", write("run.tsv", fill("per:age", "40")), "--key", write("key", key), *options)
    assert result.status == 2
    assert cause in result.err


@pytest.mark.parametrize(
    ("typed", "filler"), [("15/03/2010", "2010-03-15"), ("15 Mar 2010", "2010-03-15"), ("2010", "2010-XX-XX")]
)
def test_a_key_from_a_spreadsheet(cli, write, typed, filler):
    key = write("key.csv", "Labels of 2013,,,,", f"Q1,per:date_of_death,1,D1,{typed}", encoding="utf-8-sig")
    assert cli("score", write("run.tsv", fill("per:date_of_death", filler)), "--key", key).out.endswith(
        "F1=1.0000\n"
    )
