import io
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kbpie.audit.evidence import Mark, passages

TAC_DOCUMENT = """<DOC id="NEWS_ENG_20100317.0001" type="story" >
<TEXT>
<P>
Ann Lee joined Hale &amp; Co on Monday.
</P>
</TEXT>
</DOC>"""
DOCID = "NEWS_ENG_20100317.0001"


def at(text):
    return f"{TAC_DOCUMENT.index(text)}-{TAC_DOCUMENT.index(text) + len(text) - 1}"


SPANS = f"{at('Hale &amp; Co')}\t{at('Ann Lee')}\t{at('Ann Lee joined Hale &amp; Co on Monday.')}"
FILL = f"Q1\tper:employee_or_member_of\trun\t{DOCID}\tHale & Co\t{SPANS}\t0.9\nQ1\tper:age\trun\tNIL\n"


@pytest.fixture
def audit_tac(cli, tmp_path):
    def run(responses, *options, document=TAC_DOCUMENT):
        (tmp_path / "docs").write_bytes(document.encode())
        (tmp_path / "run.tsv").write_text(responses)
        return cli("audit", tmp_path / "run.tsv", "--corpus", tmp_path / "docs", *options)

    return run


def test_facts_are_marked_in_their_sources(cli, extraction):
    result = cli("audit", extraction.save())
    assert (result.status, result.err) == (0, "")
    assert (
        "  per:title  mayor at Tarnside  0.60\n    «[Ines Marlow], the {mayor} of Tarnside, opened the pier.»"
        in result.out
    )
    assert "«[She] married {Tomas Reyl} in 1990" in result.out
    assert "coreference 17-27 'Ines Marlow'" in result.out
    assert "\x1b" not in result.out
    assert result.out.endswith("3 facts about 2 entities; 0 flagged\n")


def test_colour_replaces_brackets(cli, extraction, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.delenv("NO_COLOR", raising=False)
    out = cli("audit", extraction.save()).out
    assert "\x1b[1;36mOwen Pike\x1b[0m" in out
    assert "«" not in out


def test_rule_has_its_file_and_line(cli, extraction, tmp_path):
    rules = tmp_path / "mine" / "rules.yaml"
    rules.parent.mkdir()
    rules.write_text("rules:\n  - id: wed\n    like: <a:PER> wed <b:PER>\n    gives: per:spouse(a, b)\n")
    assert f"rule wed  {rules}:2" in cli("audit", extraction.save(), "--patterns", rules.parent).out


@pytest.mark.parametrize(
    ("options", "count"),
    [
        (["--entity", "marlow"], 2),
        (["--slot", "title"], 1),
        (["--rule", "w*"], 1),
        (["--min-confidence", "0.8"], 2),
        (["--flagged"], 0),
    ],
)
def test_filters(cli, extraction, options, count):
    assert cli("audit", extraction.save(), *options).out.count("    rule ") == count


def test_an_edited_source_is_flagged(cli, extraction):
    extraction.article.write_bytes(extraction.article.read_bytes().replace(b"Crowds", b"Many"))
    result = cli("audit", extraction.save())
    assert result.status == 1
    assert result.out.endswith("2 flagged\n")
    assert "facts.jsonl:1: error: the document no longer has the justification" in result.err


def test_a_moved_source_is_found_in_the_corpus(cli, extraction, tmp_path):
    facts = extraction.save()
    moved = extraction.article.parent.rename(tmp_path / "moved")
    assert "cannot find the document 'news/pier.txt'" in cli("audit", facts).err
    assert cli("audit", facts, "--corpus", moved).status == 0


def test_facts_may_be_piped(cli, extraction, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(extraction.save().read_bytes())))
    assert cli("audit", "-").out.endswith("3 facts about 2 entities; 0 flagged\n")


def test_the_page_may_not_replace_a_source(cli, extraction):
    before = extraction.article.read_bytes()
    assert cli("audit", extraction.save(), "--html", extraction.article).status == 2
    assert extraction.article.read_bytes() == before


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"entity_offsets": [[9, 2]]}, "entity_offsets.0"),
        ({"slot": None}, "'slot'"),
        ({"period": {"T1": "May"}}, "period"),
    ],
)
def test_a_broken_fact_has_its_line(cli, extraction, change, cause):
    result = cli("audit", extraction.save([extraction.facts[0], extraction.facts[1] | change]))
    assert result.status == 2
    assert "facts.jsonl:2: error" in result.err
    assert cause in result.err


def test_fills_are_named_from_their_spans(audit_tac):
    result = audit_tac(FILL)
    assert result.status == 0
    assert result.out.startswith(
        "Ann Lee  Q1\n  per:employee_or_member_of  Hale & Co  0.90\n    «[Ann Lee] joined {Hale & Co} on"
    )


def test_shifted_tac_offsets_are_flagged(audit_tac):
    result = audit_tac(FILL, document=TAC_DOCUMENT.replace("<TEXT>", "<TEXT> "))
    assert result.status == 1
    assert "cuts through a word" in result.out


def test_bounds_from_one_passage_are_one_fact(audit_tac):
    dates = f"2010-03-15\t{at('Monday')},{at('20100317')}"
    out = audit_tac(
        "".join(f"R\tper:employee_of\trun\t{t}\t{DOCID}\t{SPANS}\t{dates}\n" for t in ("T1", "T2"))
    ).out
    assert "Hale & Co  T1=2010-03-15 T2=2010-03-15\n    «[Ann Lee] joined {Hale & Co} on <Monday>.»" in out
    assert f"anchor {at('20100317')} '20100317'" in out


def test_links_need_their_queries(audit_tac, tmp_path):
    assert "Give their --queries" in audit_tac("L1\tE7\t0.9\n").err
    queries = tmp_path / "queries.xml"
    queries.write_text(f'<q><query id="L1"><name>Lee</name><docid>{DOCID}</docid></query></q>')
    kb = tmp_path / "kb.csv"
    kb.write_text("id,name\nE7,Ann Lee (sailor)\n")
    result = audit_tac("L1\tE7\t0.9\nL1\tE8\t0.1\n", "--queries", queries, "--kb", kb)
    assert result.out.startswith("Ann Lee (sailor)  E7\n  link  E7  0.90\n    Ann [Lee] joined")
    assert "run.tsv:2: error: the KB has no entry 'E8'" in result.err


@given(st.text("ab \n", min_size=1), st.integers(0, 9), st.data())
def test_passages_hold_every_mark_once(text, margin, data):
    edges = st.sets(st.integers(0, len(text)), min_size=2, max_size=2).map(sorted).map(tuple)
    ranges = data.draw(st.lists(edges, max_size=4))
    found = passages(text, [Mark("entity", "entity", "", (0, 0), clean, "") for clean in ranges], margin)
    assert all(0 <= start < end <= len(text) for start, end in found)
    assert all(sum(start <= first and last <= end for start, end in found) == 1 for first, last in ranges)


def test_what_extract_finds_fits_its_source(cli, extraction, tmp_path):
    facts = tmp_path / "found.jsonl"
    assert cli("extract", extraction.article.parent, "--format", "jsonl", "-o", facts).status == 0
    result = cli("audit", facts)
    assert (result.status, result.err) == (0, "")
    assert "«[Owen Pike] was born in {1961}." in result.out
    assert "date_of_birth.yaml:" in result.out
