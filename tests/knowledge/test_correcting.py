import json

import pytest

from kbpie import Database, KbpieError

pytestmark = pytest.mark.usefixtures("one_library")

MARRIED = "Ilse Quorrel married Tobias Venn."


def verdict_file(base, *verdicts, identities=()):
    """Each verdict is on a source of Ilse Quorrel's marriage."""
    fact = {"slot": "per:spouse", "entity": "Ilse Quorrel", "filler": "Tobias Venn"}
    reviews = [{"verdict": verdict, "fact": fact | {"docid": docid}} for docid, verdict in verdicts]
    file = base.file.with_name("verdicts.json")
    file.write_text(
        json.dumps({"format": "kbpie-verdicts", "version": 1, "verdicts": reviews, "identities": identities})
    )
    return file


def test_a_rejection_takes_the_inverse_and_outlasts_new_and_changed_documents(base):
    base.add(a=MARRIED)
    (fact,) = base.own("Ilse Quorrel", "per:spouse")
    base.correct(reject=fact.id)
    assert base.rows("SELECT * FROM facts") == base.rows("SELECT * FROM sources") == []
    base.add(a=f"It was spring. {MARRIED}", b="Tobias Venn wed Ilse K. Quorrel.")
    assert base.rows("SELECT * FROM facts") == base.path("Ilse Quorrel", "Tobias Venn") == []
    base.correct(undo=[1])
    assert [(each.id, len(each.sources)) for each in base.own("Ilse Quorrel", "per:spouse")] == [(fact.id, 2)]


def test_a_rejection_takes_what_follows_from_the_same_match_and_no_more(base):
    base.add(a="Brelmar Inc. bought Oskarvia Ltd. in May.")
    assert base.fillers("Oskarvia", "org:parents") == ["Brelmar Inc."]
    base.correct(reject=base.own("Brelmar", "org:acquired")[0].id)
    assert list(base.facts()) == []
    base.add(b="Oskarvia Ltd. is a subsidiary of Brelmar Inc.")
    assert [[s.fact.docid for s in fact.sources] for fact in base.own("Oskarvia", "org:parents")] == [["b"]]


def test_a_replacement_settles_a_conflict(base):
    base.add(a="Ilse Quorrel was born in 1950.", b="Ilse Quorrel was born on March 2, 1951.")
    ((wrong,),) = [[fact for fact in rivals if fact.filler < "1951"] for rivals in base.conflicts()]
    with pytest.raises(KbpieError, match="not a date"):
        base.correct(replace=[(wrong.id, "next spring")])
    base.correct(replace=[(wrong.id, "1951-03-02")])
    (fact,) = base.own("Ilse Quorrel", "per:date_of_birth")
    assert (fact.filler, fact.verdict, fact.confidence, fact.conflict) == ("1951-03-02", "replaced", 1, None)


def test_a_replacement_may_be_a_known_entity(base):
    base.add(a=MARRIED, b="Oda Krell lives in Oslo.")
    base.correct(replace=[(base.own("Ilse Quorrel", "per:spouse")[0].id, "Oda Krell")])
    assert len(base.path("Ilse Quorrel", "Oda Krell")) == 1
    assert base.own("Tobias Venn", "per:spouse") == []


def test_a_rejected_source_rejects_its_fact_unless_another_is_accepted(base):
    base.add(a=MARRIED, b="Ilse Quorrel wed Tobias Venn in Oslo.")
    base.correct(verdict_file(base, ("a", "reject")))
    assert base.own("Ilse Quorrel", "per:spouse") == []
    base.correct(verdict_file(base, ("a", "reject"), ("b", "accept")))
    (fact,) = base.own("Ilse Quorrel", "per:spouse")
    assert (fact.verdict, [source.fact.docid for source in fact.sources]) == ("accepted", ["b"])
    assert len(base.corrections()) == 2


def test_a_verdict_waits_for_its_document(base):
    base.add(a="Oda Krell lives in Oslo.")
    problems = []
    base.correct(verdict_file(base, ("later", "reject")), report=problems.append)
    assert [problem.is_warning for problem in problems] == [True]
    base.add(later=MARRIED)
    assert base.own("Ilse Quorrel", "per:spouse") == []


def test_entities_are_parted_and_joined_and_the_later_word_stands(base, cli):
    base.add(a=MARRIED, b="Ilse Quorrel lives in Oslo.", c="Oda Krell was born in Lagos.")
    mentions = [{"docid": docid, "name": "Ilse Quorrel"} for docid in "ab"]
    base.correct(verdict_file(base, identities=[{"verdict": "different", "mentions": mentions}]))
    base.add(d="Tobias Venn is married to Ilse Quorrel.")
    assert sorted(entity.documents for entity in base.find("Ilse Quorrel")) == [1, 2]
    pairs = "--same", "Ilse Quorrel@b", "Oda Krell", "--same", "Ilse Quorrel@a", "Ilse Quorrel@b"
    assert cli("correct", "--db", base.file, *pairs).status == 0
    assert base.show("Oda Krell").entity.documents == 4


def test_corrections_travel_to_another_database(base, cli, tmp_path, extractor):
    base.add(a=MARRIED)
    file, other = tmp_path / "corrections.json", Database(tmp_path / "other.db")
    cli("correct", "--db", base.file, "--reject", next(base.facts()).id, "--export", file)
    other.populate(tmp_path / "a.jsonl", extractor=extractor)
    other.correct(file)
    assert list(other.facts()) == []


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--reject", "F0"], "no fact has the id 'F0'"),
        (["--undo", "7"], "no correction has the number 7"),
        (["--same", "Ilse Quorrel"], "takes two values"),
        (["--different", "Ilse Quorrel", "Quorrel"], "already one entity"),
        (["--same", "Ilse Quorrel", "Oda Krell@a"], "names no 'Oda Krell'"),
    ],
)
def test_one_bad_request_changes_nothing(base, cli, options, message):
    base.add(a=MARRIED)
    run = cli("correct", "--db", base.file, "--accept", next(base.facts()).id, *options)
    assert (run.status, message in run.err, base.corrections()) == (2, True, {})
