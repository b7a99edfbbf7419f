import json

import pytest

TEXT = "Ida Voss joined Acme Corp. in 1999. She was mayor from 2002 to March 2006. Ida Voss was a teacher."


@pytest.fixture
def files(corpus, tmp_path):
    path, (raw,) = corpus(("2010-03-17", TEXT))

    def span(text):
        return f"{raw.index(text)}-{raw.index(text) + len(text) - 1}"

    def write(*queries):
        rest = f"{span('Ida Voss')}\t{span(TEXT[:35])}\t1.0\tNIL\tNIL"
        lines = [
            f"Q{n}\t{slot}\tIda Voss\t{docid}\t{filler}\t{offsets or span(filler)}\t{rest}"
            for n, (slot, filler, docid, offsets) in enumerate(queries, 1)
        ]
        (tmp_path / "queries.tsv").write_text("\n".join(lines))
        return tmp_path / "queries.tsv", path

    return write


def test_the_output_is_valid(cli, files, tmp_path):
    queries, corpus = files(
        ("per:employee_or_member_of", "Acme Corp.", "D0", ""),
        ("per:title", "mayor", "D0", ""),
        ("per:title", "teacher", "D0", ""),
    )
    output = tmp_path / "out.tsv"
    assert cli("temporal", queries, "--corpus", corpus, "--run-id", "mine", "-o", output).status == 0
    rows = [line.split("\t") for line in output.read_text().splitlines()]
    assert [(row[0], row[3], row[8]) for row in rows if row[0] == "Q2"] == [
        ("Q2", "T1", "2002-01-01"),
        ("Q2", "T2", "2002-12-31"),
        ("Q2", "T3", "2006-03-01"),
        ("Q2", "T4", "2006-03-31"),
    ]
    assert rows[-1][:4] == ["Q3", "per:title", "mine", "NIL"]
    checked = cli("validate", output, "--queries", queries, "--corpus", corpus)
    assert (checked.status, "warning" in checked.err + checked.out) == (0, False)


@pytest.mark.parametrize(
    ("query", "warning", "first"),
    [
        (("per:title", "mayor", "D9", ""), "no document 'D9'", "T1"),
        (("per:title", "mayor", "D0", "9000-9004"), "a span ends outside D0", "T1"),
        (("per:religion", "mayor", "D0", ""), "per:religion has no period", "NIL"),
    ],
)
def test_a_flawed_query_is_answered_with_a_warning(cli, files, query, warning, first):
    queries, corpus = files(query)
    run = cli("temporal", queries, "--corpus", corpus)
    assert warning in run.err
    assert run.out.split("\t")[3].strip() == first


def test_min_confidence_leaves_out_weaker_evidence(cli, files):
    queries, corpus = files(("per:title", "mayor", "D0", ""))
    assert "\tNIL" in cli("temporal", queries, "--corpus", corpus, "--min-confidence", "0.99").out


def test_extract_shows_periods(cli, files):
    _, corpus = files()
    table = cli("extract", corpus).out
    assert "from 2002 to 2006-03" in table
    facts = map(json.loads, cli("extract", corpus, "--format", "jsonl").out.splitlines())
    periods = {fact["filler"]: fact.get("period") for fact in facts}
    assert periods["Acme Corp."] == {"T1": "1999-01-01", "T2": "1999-12-31", "T3": "1999-01-01", "T4": None}
    assert periods["teacher"] is None
