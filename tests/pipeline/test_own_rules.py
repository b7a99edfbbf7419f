"""A user's own slots, entities and rules, through the Python API."""

import pytest
import spacy
from spacy.tokens import Doc, DocBin

import kbpie

DRUGS = """
    disable: built-in
    types:
      DRUG: {stock: aspirin, labels: [CHEMICAL], words: heparin, pronouns: [it, its]}
      DOSE: {stock: "200", regex: '\\d+ ?mg(?:/kg)?'}
      CODE: {stock: aspirin, kind_of: DRUG, regex: '[A-Z]{2}-\\d+'}
    slots:
      drug:causes: {entity: DRUG, filler: PHRASE, roles: {dose: DOSE}, statuses: [asserted, negated]}
      drug:recalled: {entity: DRUG, roles: {by: ORG}}
    rules:
      - id: causes
        like: <drug:DRUG> causes|induces <effect:PHRASE> [at <dose:DOSE>]
        gives: drug:causes(drug, effect, dose=dose)
      - id: recalled
        like: <by:ORG> recalled <drug:DRUG>
        gives: drug:recalled(drug, by=by)
"""


@pytest.fixture(scope="module")
def drugs():
    return kbpie.Extractor(rules=DRUGS)


def brief(facts):
    return [(fact.entity, fact.filler, fact.status) for fact in facts]


@pytest.mark.parametrize(
    ("text", "facts"),
    [
        (
            "Heparin causes a severe loss of appetite in cats.",
            [("Heparin", "severe loss of appetite", "asserted")],
        ),
        ("Heparin does not cause nausea.", [("Heparin", "nausea", "negated")]),
        ("Heparin may cause nausea.", []),
        ("KB-2041 causes nausea.", [("KB-2041", "nausea", "asserted")]),
        ("Heparin is cheap. It causes nausea.", [("Heparin", "nausea", "asserted")]),
        ("Heparin is cheap. The test is new. It causes nausea.", []),
        ("We studied heparin-induced thrombosis.", [("heparin", "thrombosis", "asserted")]),
        ("Ann Lee (A. Lee) was born in Lyon.", []),
    ],
)
def test_a_domain_with_no_people(drugs, text, facts):
    assert brief(drugs.extract(text)) == facts


def test_a_role_has_its_text_value_and_offsets(drugs):
    text = "Heparin causes nausea at 20 mg/kg."
    (fact,) = drugs.extract(text)
    assert fact.to_dict()["roles"] == {
        "dose": [{"text": "20 mg/kg", "value": "20 mg/kg", "offsets": ((25, 32),)}]
    }


def test_a_slot_may_have_no_filler(drugs):
    (fact,) = drugs.extract("Heparin was recalled by Acme Corp.")
    assert (fact.filler, fact.filler_offsets, fact.roles["by"][0].value) == ("", (), "Acme Corp.")


def test_a_span_wins_over_a_built_in_type(drugs):
    row = {"text": "Mary Jane causes hunger.", "spans": [{"start": 0, "end": 9, "label": "CHEMICAL"}]}
    assert brief(drugs.extract(row)) == [("Mary Jane", "hunger", "asserted")]


@pytest.fixture(scope="module")
def nlp():
    nlp = spacy.blank("en")
    nlp.add_pipe("entity_ruler").add_patterns([{"label": "CHEMICAL", "pattern": "zorbic acid"}])
    nlp.add_pipe("kbpie", config={"rules": DRUGS})
    return nlp


def test_a_doc_brings_its_entities(drugs, nlp):
    doc = nlp("We know that zorbic acid causes hiccups.")
    assert brief(doc._.facts) == brief(drugs.extract(doc)) == [("zorbic acid", "hiccups", "asserted")]


def test_a_doc_keeps_its_facts_when_saved(nlp):
    doc = nlp("Heparin causes nausea at 20 mg.")
    packed = DocBin(docs=[doc], store_user_data=True).to_bytes()
    copies = [Doc(nlp.vocab).from_bytes(doc.to_bytes()), *DocBin().from_bytes(packed).get_docs(nlp.vocab)]
    assert doc._.facts[0].roles
    assert [copy._.facts for copy in copies] == [doc._.facts] * 2


def test_a_batch_has_a_list_for_each_text_even_one_that_is_skipped():
    spanish = "El gobierno de la ciudad anunció que las obras del puente comenzarán el próximo año. " * 5
    extractor = kbpie.Extractor(rules=DRUGS, report=lambda problem: None)
    batch = extractor.extract_texts([spanish, "Heparin causes nausea.", "", spanish])
    assert [[fact.docid for fact in facts] for facts in batch] == [[], ["1"], [], []]


def test_facts_draw_themselves_with_the_text_escaped(drugs):
    html = drugs.extract("Heparin causes nausea if a<b & c.")._repr_html_()
    assert ">Heparin</mark>" in html
    assert "a&lt;b &amp; c" in html


def test_explain_and_search(drugs):
    assert "'cause' is possible" in drugs.explain("Heparin may cause nausea.", rule="causes")
    texts = ["Heparin cures gout.", "Heparin never cured colds."]
    assert [r.captures[1].value for r in drugs.search("<d:DRUG> cures <x:PHRASE>", texts)] == ["gout"]
    assert len(list(drugs.search("<d:DRUG> cures <x:PHRASE>", texts, any_status=True))) == 2


def test_folders_are_laid_in_order(tmp_path):
    for name, word in ("a", "eloped"), ("b", "$elopement, absconded"):
        (tmp_path / name).mkdir()
        (tmp_path / name / "words.yaml").write_text(f"lexicons:\n  elopement: [{word}]\n")
    rule = {"id": "eloped", "like": "<a:PER> $elopement with <b:PER>", "gives": "per:spouse(a, b)"}
    extractor = kbpie.Extractor(patterns=[tmp_path / "a", tmp_path / "b"], rules=[rule])
    assert len(extractor.extract("Ann Lee eloped with Bo Park. Eva Diaz absconded with Carl Ward.")) == 4


def test_an_amendment_adds_to_a_rule_and_keeps_its_confidence(extractor):
    amended = kbpie.Extractor(
        date="2010-03-17",
        rules={"amend": "is-title", "unless": {"preceded_by": "self-styled|self-appointed"}},
    )
    plain, styled = "They met President Ann Lee.", "They met self-appointed President Ann Lee."
    assert amended.extract(plain) == extractor.extract(plain) != []
    assert (len(extractor.extract(styled)), amended.extract(styled)) == (1, [])


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ("- amend: is-titel\n", "<rules>:1:10: error: no rule 'is-titel' to amend"),
        ("- amend: is-title\n  unless: {words: $nothing_such}\n", "<rules>:2:11: error: no lexicon"),
        (
            "types: {GENE: {stock: insulin}}\nslots: {g: {entity: GENE}}\nrules:\n"
            "- {id: g, words: <g:GENE> mutated, gives: g(g)}",
            "nothing can find a GENE",
        ),
    ],
)
def test_a_fault_in_inline_rules_has_its_place(rules, message):
    with pytest.raises(kbpie.KbpieError) as refusal:
        kbpie.Extractor(rules=rules).extract("Ann Lee spoke.")
    assert message in str(refusal.value)


def test_rules_for_a_slot_that_is_declared_anew_give_what_it_keeps():
    extractor = kbpie.Extractor(rules="slots:\n  org:acquired: {entity: ORG, filler: ORG}")
    facts = extractor.extract("Acme Corp. bought Bolt Inc. for $5m. Dyno Corp. agreed to buy Elko Inc.")
    assert {(fact.slot, fact.entity, len(fact.roles)) for fact in facts} == {
        ("org:acquired", "Acme Corp.", 0),
        ("org:subsidiaries", "Acme Corp.", 0),
        ("org:parents", "Bolt Inc.", 0),
    }
