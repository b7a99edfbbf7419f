import json

import pytest

TEXT = (
    "Ann Lee met Mary Cole at the harbour.\r\n\r\nThe tide was out &amp; the gulls were loud.\r\n\r\n"
    "Tom Baker, a plumber, waved. Ann Lee was tired. She married Carl Dunn in 1990. Zoe Hart admired Lyon."
)


@pytest.fixture
def explain(cli, write):
    write("docs/a.txt", TEXT)
    write("docs/b.txt", "Bo Park is a poet.")
    return lambda *arguments: cli("patterns", "explain", "--corpus", "docs", *arguments)


def test_a_fact_a_place_words_and_a_line_of_jsonl_all_show_only_what_bears_on_the_fact(explain, cli):
    found = cli("extract", "docs", "--slot", "per:spouse", "--format", "jsonl").out.splitlines()[0]
    start, end = json.loads(found)["filler_offsets"][0]
    assert TEXT[start : end + 1] in ("Carl Dunn", "She")
    for arguments in (
        ["--doc", "a.txt", "per:spouse(Ann Lee, Carl Dunn)"],
        ["--doc", "a.txt", "--at", f"{start}-{end}"],
        ["--doc", "a.txt", "--at", start],
        ["--doc", "a.txt", "Carl Dunn"],
        ["--doc", "a.txt", "--slot", "per:spouse"],
        [found],
    ):
        out = explain(*arguments).out
        assert "She: first: Ann Lee" in out and "She: second: " in out, arguments
        assert "Carl Dunn: first: PER" in out and "capital-run" in out
        assert "in log-odds" in out and "reference-by-pronoun" in out
        assert "plumber" not in out and "gulls" not in out and "Zoe" not in out


def test_a_fact_that_is_missing_shows_its_sentence_and_the_nearest_miss(explain):
    out = explain("--doc", "a.txt", "per:city_of_birth(Zoe Hart, Lyon)").out
    assert "Zoe Hart admired Lyon." in out and "Nearest miss for per:city_of_birth" in out
    assert out.endswith("No facts\n") and "plumber" not in out


def test_a_whole_document_lists_its_facts_with_their_offsets(explain):
    out = explain("--doc", "a.txt").out
    assert f"{TEXT.index('plumber')}-" in out and "--at" in out and "graph" not in out


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "Name one with --doc"),
        (["--doc", "a.text"], "Did you mean 'a.txt'?"),
        (["--doc", "a.txt", "--at", "9-3"], "no place"),
        (["--doc", "a.txt", "--at", "9000"], f"end at {len(TEXT) - 1}"),
        (["--doc", "a.txt", "walrus"], "does not hold"),
        (["--doc", "a.txt", "{"], "cannot read this fact"),
    ],
)
def test_a_focus_that_cannot_be_found_is_named(explain, arguments, message):
    run = explain(*arguments)
    assert run.status == 2 and message in run.err
