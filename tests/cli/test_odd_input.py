"""Documents and patterns that could upset the terminal, the matcher or the machine."""

import json
from pathlib import Path

import pytest

from kbpie.pipeline import annotations

BORN = "Ann Lee was born in Lyon in 1950."
LINK = "link", "queries.xml", "--corpus", "documents", "--kb", "entities.csv"


@pytest.mark.parametrize("command", [["dates"], ["extract"], ["extract", "--format", "csv"]])
def test_control_characters_do_not_reach_the_terminal(cli, command):
    Path("a.jsonl").write_text(json.dumps({"id": "a\x1b[2J\x9b", "text": BORN + "\x1b[2J\x07\u2066"}))
    Path("a.sgml").write_text(f'<DOC id="b\x1b[2J"><TEXT>{BORN}&#27;[2J</TEXT></DOC>')
    out = cli(*command, "a.jsonl", "a.sgml").out
    assert r"a\x1b[2J\x9b" in out and r"b\x1b[2J" in out
    assert out.replace("\n", "").isprintable()


def test_a_message_spells_control_characters_out(cli):
    assert cli("dates", "no\x1b[2Jfile").err.startswith(r"no\x1b[2Jfile: error")


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_jsonl_with_any_line_ending(cli, ending):
    Path("a.jsonl").write_bytes(ending.join(['{"text": "Zoë left in 1950."}'] * 2).encode())
    assert (
        cli("dates", "a.jsonl", "--format", "tsv").out == "a.jsonl:1\t12\t15\t1950\na.jsonl:2\t12\t15\t1950\n"
    )


def test_an_emoji_before_a_sentence_changes_no_fact(facts_in):
    text = "Zoë Müller, the president of Acme Inc., was born in Lyon in 1950."
    assert ("per:city_of_birth", "Zoë Müller", "Lyon") in facts_in("😀 " + text) == facts_in(text)


def test_a_text_over_the_limit_is_skipped_and_the_rest_is_read(cli, monkeypatch):
    monkeypatch.setattr(annotations, "LONGEST_TEXT", len(BORN))
    Path("long.txt").write_text(BORN * 2)
    Path("short.html").write_text(f"<p>{BORN}</p>")
    run = cli("extract", "long.txt", "short.html")
    assert run.status == 1 and "long.txt: error" in run.err and "over 33 characters" in run.err
    assert run.out.startswith("short.html\n") and "Lyon" in run.out


@pytest.mark.parametrize(
    ("expression", "cause"),
    [(r"(a|aa)+(a|aa)+\1\2b", "takes too long"), ("((a{999}){999}){999}", "repeats multiply")],
)
@pytest.mark.parametrize(
    ("command", "entry"),
    [
        ("extract", "types:\n  CODE: {stock: Acme, regex: '%s'}"),
        ("dates", "date_terms:\n  acronym: {regex: '%s'}"),
    ],
)
def test_a_runaway_expression_is_named_by_its_line(cli, monkeypatch, command, entry, expression, cause):
    monkeypatch.setattr("kbpie.library.expression._SECONDS", 0.2)
    Path("mine").mkdir()
    Path("mine/a.yaml").write_text(entry % expression)
    Path("a.txt").write_text(f"Ann Lee was born in {'a' * 90}cb in 1950.")
    run = cli(command, "a.txt", "--patterns", "mine")
    assert run.status == 2 and "a.yaml:2:" in run.err and cause in run.err


def test_extracts_csv_is_recognised_where_jsonl_is_needed(cli):
    cli("extract", "documents", "--format", "csv", "-o", "facts.csv")
    assert "--format jsonl" in cli("audit", "facts.csv").err


def test_a_key_without_docids_is_told_its_columns(cli):
    cli("extract", "documents", "--format", "jsonl", "-o", "facts.jsonl")
    Path("key.csv").write_text("Ann Lee,per:spouse,Bo Park")
    assert "class (may be empty), docid" in cli("score", "facts.jsonl", "--key", "key.csv").err


def test_an_empty_folder_draws_a_warning(cli):
    Path("empty").mkdir()
    assert cli("dates", "empty").err == "warning: there is no file in empty\n"


@pytest.mark.parametrize("opening", ["\x1b[1;32mAnn Lee\x1b[0m", "\ud800. Ann Lee"])
def test_colour_codes_and_half_characters_leave_a_name_whole(extractor, opening):
    text = f"{opening} was born in Lyon."
    (fact,) = extractor.extract(text)
    start = text.index("Ann")
    assert (fact.entity, fact.entity_offsets) == ("Ann Lee", ((start, start + 6),))


@pytest.mark.parametrize("damaged", ["*", "problems.json", "meta.json", "*.store"])
def test_a_damaged_kb_in_the_cache_is_built_again(cli, monkeypatch, damaged):
    monkeypatch.setenv("KBPIE_CACHE", "cache")
    sound = cli(*LINK)
    files = list(Path("cache").glob(f"kb/*/{damaged}"))
    assert files
    for file in files:
        file.unlink()
        file.write_text("junk")
    assert cli(*LINK) == sound


def test_linking_needs_no_cache(cli, monkeypatch):
    monkeypatch.setenv("KBPIE_CACHE", "queries.xml")
    assert cli(*LINK).out.startswith("Q1\tE1\t")


def test_a_keys_header_says_where_its_columns_are(cli):
    Path("facts.jsonl").write_text(
        '{"docid": "d", "slot": "per:spouse", "entity": "Ann Lee", "filler": "Bo"}'
    )
    Path("key.csv").write_text("Known facts\nDoc ID;Filler;Slot;Notes;Entity\nd;Bo;per:spouse;sure;Ann Lee\n")
    assert "P=1.0000 R=1.0000" in cli("score", "facts.jsonl", "--key", "key.csv").out
