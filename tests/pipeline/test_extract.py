"""`kbpie extract` and the Python API."""

import csv
import io
import json
from html import escape, unescape
from pathlib import Path

import pytest
import spacy
from hypothesis import given, settings
from hypothesis import strategies as st

import kbpie

EXAMPLES = Path(__file__).parents[2] / "examples"
DOCUMENTS = EXAMPLES / "documents"


def jsonl(run):
    assert run.status == 0, run.err
    return [json.loads(line) for line in run.out.splitlines()]


def test_a_jsonl_fact_has_its_fields_and_offsets(cli, tmp_path):
    (tmp_path / "a.txt").write_text("Ann Lee is a poet.\r\nShe was born in Lyon.", newline="")
    (fact,) = jsonl(cli("extract", tmp_path, "--format", "jsonl", "--slot", "per:city_of_birth"))
    assert 0.5 < fact.pop("confidence") <= 1
    assert fact.pop("rule")
    assert fact == {
        "docid": "a.txt",
        "status": "asserted",
        "roles": {},
        "source": str(tmp_path / "a.txt"),
        "slot": "per:city_of_birth",
        "entity": "Ann Lee",
        "filler": "Lyon",
        "entity_offsets": [[20, 22], [0, 6]],
        "filler_offsets": [[36, 39]],
        "justification_offsets": [[20, 40]],
        "justification": "She was born in Lyon.",
    }


def test_a_misspelt_slot_is_refused_with_a_suggestion(cli):
    run = cli("extract", DOCUMENTS, "--slot", "per:spose")
    assert run.status == 2
    assert "per:spouse" in run.err


def test_an_entity_is_gathered_across_documents_under_its_other_names(cli):
    facts = jsonl(cli("extract", DOCUMENTS, "--entity", "HMI", "--format", "jsonl"))
    assert {fact["entity"] for fact in facts} == {"Harbourline Mutual Inc."}
    assert {"Marta Okafor", "Lund & Ferris Group"} <= {fact["filler"] for fact in facts}


def test_a_kb_gives_names_their_ids(cli):
    facts = jsonl(cli("extract", DOCUMENTS, "--kb", EXAMPLES / "entities.csv", "--format", "jsonl"))
    by_slot = {fact["slot"]: fact for fact in facts if fact["entity"] == "Marta Okafor"}
    assert (by_slot["per:city_of_death"]["entity_id"], by_slot["per:city_of_death"]["filler_id"]) == (
        "E2",
        "E3",
    )
    assert by_slot["per:spouse"]["filler_id"].startswith("NIL")
    assert "filler_id" not in by_slot["per:age"]


def test_stored_facts_take_the_ids_of_the_kb_that_is_given(tmp_path):
    text = "Harbourline Mutual Inc. is based in Leeds."
    assert kbpie.extract(text)[0].entity_id is None
    for id in "E1", "E2":
        (tmp_path / "kb.csv").write_text(f"id,name,type\n{id},Harbourline Mutual Inc.,ORG\n")
        assert kbpie.Extractor(kb=tmp_path / "kb.csv").extract(text)[0].entity_id == id


def test_a_kb_entry_lends_its_aliases_but_no_facts(tmp_path):
    (tmp_path / "kb.csv").write_text(
        "id,name,type,aliases,description\nE1,Ann Lee,PER,Nan Rivers,A poet born in Oslo\n"
    )
    (tmp_path / "docs").mkdir()
    (tmp_path / "docs" / "a.txt").write_text("Ann Lee spoke.")
    (tmp_path / "docs" / "b.txt").write_text("Nan Rivers married Bo Park.")
    query = kbpie.SlotQuery("Q", "Ann Lee", "PER", "a.txt", (0, 6), node_id="E1")
    ((_, facts),) = kbpie.Extractor(kb=tmp_path / "kb.csv").fill([query], tmp_path / "docs")
    assert {fact.filler for fact in facts} == {"Bo Park", "Nan Rivers"}


def test_csv_cells_that_a_spreadsheet_would_run_stay_text(cli, tmp_path):
    (tmp_path / "a.jsonl").write_text(json.dumps({"id": "=1+1", "text": "-Ann Lee was born in Lyon."}))
    (row,) = csv.DictReader(io.StringIO(cli("extract", tmp_path, "--format", "csv").out))
    assert (row["docid"], row["justification"][:2], row["filler_offsets"]) == ("'=1+1", "'-", "[[21,24]]")


def test_the_api_gives_plain_objects():
    (fact,) = kbpie.extract("Ann Lee was born in Lyon.")
    assert isinstance(fact, kbpie.Fact)
    assert (fact.entity, fact.filler, fact.filler_offsets) == ("Ann Lee", "Lyon", ((20, 23),))


def test_dates_in_a_string(extractor):
    assert [(found.text, found.timex.value) for found in extractor.dates("She left yesterday.")] == [
        ("yesterday", "2010-03-16")
    ]


def test_the_spacy_component_sets_facts():
    nlp = spacy.blank("en")
    nlp.add_pipe("kbpie")
    doc = nlp("Ann Lee was born in Lyon.")
    ((start, end),) = doc._.facts[0].filler_offsets
    assert doc.char_span(start, end + 1).text == "Lyon"


@pytest.mark.parametrize(
    "text", ["", " \n", "...", "(", "Ann", '"', "( ) [ ]", "- - -", "54-year-old", "Mr."]
)
def test_scraps_of_text_give_nothing(extractor, text):
    assert extractor.extract(text) == []


SENTENCES = [
    "Zoë Müller, 54, a Swiss poet, married José Núñez.",
    "She works for Lund & Ferris Inc.",
    "Lund & Ferris Inc. (LFI) is based in São Paulo, Brazil.",
    "Her son, Bo O'Neil, was born in Dayton, Ohio.",
]
NOISE = st.text(alphabet="😀é字&<>\"'’ \u00a0\u0085-(),.", max_size=8)
SPACES = st.sampled_from([" ", "\n", "\r\n", "  ", "\u00a0"])


@settings(max_examples=25)
@given(st.lists(st.tuples(st.sampled_from(SENTENCES), NOISE), min_size=1, max_size=4), st.data())
def test_every_span_cuts_its_text_out_of_the_raw_document(extractor, tmp_path_factory, parts, data):
    words = [escape(word) for sentence, noise in parts for word in f"{sentence} {noise}.".split(" ")]
    body = "".join(word + data.draw(SPACES) for word in words)
    raw = f'<DOC id="D">\n<TEXT>\n<P>\n{body}\n</P>\n</TEXT>\n</DOC>\n'
    path = tmp_path_factory.mktemp("generated") / "d.sgml"
    path.write_text(raw, encoding="utf-8", newline="")

    def cut(span):
        return " ".join(unescape(raw[span[0] : span[1] + 1]).split())

    for fact in extractor.extract_files(path):
        assert cut(fact.entity_offsets[-1]) == fact.entity
        assert cut(fact.filler_offsets[-1]) == fact.filler
        for start, end in fact.entity_offsets[0], fact.filler_offsets[0]:
            assert any(first <= start and end <= last for first, last in fact.justification_offsets)


def test_a_deal_answers_no_tac_query_but_is_among_an_entitys_facts(extractor, tmp_path):
    (tmp_path / "a.txt").write_text("Tolland Mills Inc. bought Verrin Foods Ltd. in 1990.")
    ((_, answers),) = extractor.fill([kbpie.SlotQuery("Q", "Tolland Mills Inc.", "ORG")], tmp_path)
    gathered = extractor.extract_files(tmp_path, entity="Tolland Mills Inc.")
    assert {fact.slot for fact in gathered} - {fact.slot for fact in answers} == {"org:acquired"}
