"""What someone types who has not read the manual."""

import json
from pathlib import Path

import pytest

import kbpie

TEXT = "Ann Marie Lee was born in Lyon, France, in 1950. She married Tom Baker."


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("a.txt").write_text(TEXT)


def test_the_ending_of_the_output_chooses_its_format(cli):
    for command, name in (
        ("extract", "f.jsonl"),
        ("extract", "f.CSV"),
        ("extract", "f.txt"),
        ("dates", "d.tsv"),
    ):
        assert cli(command, "a.txt", "-o", name).status == 0
    assert json.loads(Path("f.jsonl").read_text().splitlines()[0])["docid"] == "a.txt"
    assert Path("f.CSV").read_text().startswith("docid,source,")
    assert Path("f.txt").read_text().startswith("a.txt\n  ")
    assert Path("d.tsv").read_text() == "a.txt\t43\t46\t1950\n"
    cli("audit", "f.jsonl", "-o", "page.html")
    assert Path("page.html").read_text().lower().startswith("<!doctype html>")


def test_no_table_is_passed_off_as_a_workbook(cli):
    run = cli("extract", "a.txt", "-o", "f.xlsx")
    assert run.status == 2 and "--format table|jsonl|csv" in run.err and not Path("f.xlsx").exists()


def test_a_saved_table_is_known_for_what_it_is(cli):
    Path("facts").write_text(cli("extract", "a.txt").out)
    assert "this is extract's table" in cli("audit", "facts").err


def test_a_narrowed_audit_still_overwrites_no_source(cli):
    cli("extract", "a.txt", "-o", "f.jsonl")
    assert cli("audit", "f.jsonl", "--entity", "Nobody", "-o", "a.txt").status == 2
    assert Path("a.txt").read_text() == TEXT


@pytest.mark.parametrize(
    ("slot", "advice"),
    [
        ("per:birthplace", "Like it are per:date_of_birth, per:city_of_birth"),
        ("spouse", "Did you mean 'per:spouse'?"),
        ("per:wife", "The slots are "),
    ],
)
def test_an_unknown_slot_leads_to_the_right_one(cli, slot, advice):
    assert advice in cli("extract", "a.txt", "--slot", slot).err


def test_explain_takes_a_file(cli):
    assert "per:spouse(Ann Marie Lee, Tom Baker)" in cli("patterns", "explain", "a.txt").out


def test_a_text_in_place_of_a_path_gets_advice(cli):
    assert "pipe it in" in cli("extract", TEXT).err


def test_score_tells_of_a_key_that_shortens_a_name(cli):
    cli("extract", "a.txt", "-o", "f.jsonl")
    Path("key.csv").write_text("Ann Lee,per:spouse,,a.txt,Tom Baker\n")
    assert "'Ann Lee' for 'Ann Marie Lee'" in cli("score", "f.jsonl", "--key", "key.csv").err


@pytest.mark.parametrize("slot", ["per:place_of_birth", "per:c*_of_birth"])
def test_one_name_may_stand_for_several_slots(cli, slot):
    rows = cli("extract", "a.txt", "--slot", slot, "--format", "jsonl").out.splitlines()
    assert {json.loads(row)["filler"] for row in rows} == {"Lyon", "France"}


def test_a_percentage_is_no_confidence():
    with pytest.raises(kbpie.KbpieError, match="from 0 to 1"):
        kbpie.Extractor(min_confidence=90)
