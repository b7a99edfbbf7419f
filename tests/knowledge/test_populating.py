import json

import pytest

from kbpie import AmbiguousName, Database, Extractor, KbpieError
from kbpie.cache import Cache
from kbpie.linking import build_kb

BORN = "Ilse Quorrel was born in Lagos."
RULE = """
slots:
  per:admires: {entity: PER, filler: PER}
rules:
  - {id: admires, like: <a:PER> admires <b:PER>, gives: "per:admires(a, b)", confidence: 0.9}
"""


def test_the_public_views_hold_every_name_and_exact_offsets(base):
    text = "Ilse Quorrel was born in Lagos. Quorrel later met Tobias Venn, who said nothing."
    base.add(a=text)
    assert base.rows("SELECT docid, name FROM mentions ORDER BY name") == [
        ("a", "Ilse Quorrel"),
        ("a", "Tobias Venn"),
    ]
    query = """SELECT name, type, slot, filler, filler_id, status, docid, date,
        justification, filler_offsets
        FROM entities JOIN facts ON entity_id = entities.id JOIN sources ON fact_id = facts.id"""
    ((*row, offsets),) = base.rows(query)
    assert row == [
        "Ilse Quorrel",
        "PER",
        "per:city_of_birth",
        "Lagos",
        None,
        "asserted",
        "a",
        "2020-01-15",
        BORN,
    ]
    assert [text[first : last + 1] for first, last in json.loads(offsets)] == ["Lagos"]


def test_equal_facts_merge_in_one_form(base):
    base.add(
        a="Ilse Quorrel was born in Bombay in 1950. She lives in the U.S.",
        b="Ilse K. Quorrel was born on March 2, 1950 in Mumbai. Quorrel lives in the United States.",
    )
    merged = {
        "per:city_of_birth": "Mumbai",
        "per:date_of_birth": "1950-03-02",
        "per:countries_of_residence": "United States",
    }
    for slot, filler in merged.items():
        (fact,) = base.own("Ilse Quorrel", slot)
        assert (fact.filler, fact.support, fact.conflict) == (filler, 2, None)


def test_copies_of_a_story_add_no_support(base):
    base.add(a=BORN)
    (alone,) = base.own("Ilse Quorrel", "per:city_of_birth")
    base.add(b=f"A wire report follows. {BORN}")
    (copied,) = base.own("Ilse Quorrel", "per:city_of_birth")
    assert (len(copied.sources), copied.support, copied.confidence) == (2, 1, alone.confidence)


def test_conflicts_are_kept_flagged_and_reported_once(base):
    base.add(a=BORN)
    update = base.add(b="Ilse Quorrel was born in Abuja.")
    (rivals,) = base.conflicts(update.new_conflicts)
    assert sorted(fact.filler for fact in rivals) == ["Abuja", "Lagos"]
    assert base.add(c="Reporters wrote that Ilse Quorrel was born in Abuja.").new_conflicts == []


def test_growing_older_is_no_conflict(base):
    base.add(a=("2010-05-01", "Ilse Quorrel, 50, spoke."), b=("2020-05-01", "Ilse Quorrel, 60, spoke again."))
    assert (base.fillers("Ilse Quorrel", "per:age"), base.conflicts()) == (["50", "60"], [])


def test_periods_combine_across_documents(base):
    base.add(a="Ilse Quorrel joined Brelmar Inc. in 1990.", b="Ilse Quorrel left Brelmar Inc. in 2004.")
    (fact,) = base.own("Ilse Quorrel", "per:employee_or_member_of")
    assert fact.period == {"T1": "1990-01-01", "T2": "1990-12-31", "T3": "2004-01-01", "T4": "2004-12-31"}
    assert [(e.date, e.what) for e in base.show("Ilse Quorrel").timeline] == [
        ("1990", "began"),
        ("2004", "ended"),
    ]


def test_only_what_is_new_or_changed_is_read(tmp_path, extractor, monkeypatch):
    database, folder = Database(tmp_path / "kb.db"), tmp_path / "in"
    folder.mkdir()
    for name in "abc":
        (folder / f"{name}.txt").write_text(f"{BORN} This is {name}.")
    database.populate(folder, extractor=extractor)
    (folder / "b.txt").write_text("Ilse Quorrel married Tobias Venn.")
    (folder / "c.txt").unlink()
    read, seen = extractor.engine.read, []
    monkeypatch.setattr(extractor.engine, "read", lambda jobs: seen.extend(jobs) or read(jobs))
    update = database.populate(folder, extractor=extractor)
    assert [job.record.id for job in seen] == update.changed_documents == ["b.txt"]
    assert (update.unchanged_documents, update.missing_documents, len(update.new_facts)) == (1, ["c.txt"], 2)
    assert database.document("c.txt")
    assert database.populate(folder, extractor=extractor, prune=True).removed_documents == ["c.txt"]
    assert not database.document("c.txt")


def test_a_file_is_one_document_however_it_is_reached_and_replaces_no_other(tmp_path, extractor):
    database = Database(tmp_path / "kb.db")
    for month, text in ("jan", BORN), ("feb", "Tobias Venn lives in Oslo."):
        (tmp_path / "in" / month).mkdir(parents=True)
        (tmp_path / "in" / month / "report.txt").write_text(text)
    added = [
        database.populate(tmp_path / "in" / path, extractor=extractor).new_documents
        for path in ("jan", "feb", "")
    ]
    assert added == [["report.txt"], ["feb/report.txt"], []]


def test_a_removed_document_leaves_nothing_in_the_file(base):
    base.add(a=BORN, b="Zebulon Xanthos, a pilot, married Ilse Quorrel.")
    base.remove("b")
    assert [entity.name for entity in base.entities()] == ["Ilse Quorrel"]
    assert [fact.slot for fact in base.facts()] == ["per:city_of_birth"]
    assert b"anthos" not in base.file.read_bytes()
    with pytest.raises(KbpieError, match="no document"):
        base.remove("b")


def test_a_removed_document_leaves_the_store_and_the_others_stay(tmp_path, monkeypatch):
    monkeypatch.setenv("KBPIE_CACHE", str(tmp_path / "cache"))
    database, files = Database(tmp_path / "kb.db"), [tmp_path / "a.txt", tmp_path / "b.txt"]
    for file, text in zip(files, (BORN, "Zebulon Xanthos was born in Oslo."), strict=True):
        file.write_text(text)
    extractor = Extractor()
    assert len(list(extractor.extract_files(files))) == 2
    database.populate(files, extractor=extractor)
    assert b"anthos" in Cache().path.read_bytes()
    database.remove("b.txt")
    stored = Cache().path.read_bytes()
    assert b"anthos" not in stored and b"Quorrel" in stored


def test_inline_rules_are_remembered_for_corrections(base, tmp_path):
    (tmp_path / "a.txt").write_text("Ilse Quorrel admires Tobias Venn.")
    base.populate(tmp_path / "a.txt", rules=RULE)
    base.correct(replace=[(next(base.facts()).id, "Oda Krell")])
    assert base.fillers("Ilse Quorrel", "per:admires") == ["Oda Krell"]


def test_birthdays_without_a_year_are_nothing_in_common(base):
    base.add(
        a="John Smith was born on March 2. Trawlers, nets and herring fill his harbour sketches.",
        b="John Smith was born on June 9. Violins, sonatas and operas crowd his rehearsal diary.",
    )
    assert base.fillers("John Smith@a", "per:date_of_birth") == ["XXXX-03-02"]


def test_rule_edits_reach_stored_documents_and_spare_corrections(base, tmp_path):
    base.add(a=f"{BORN} She admires Tobias Venn.")
    before = base.show("Ilse Quorrel").entity.id
    base.correct(reject=base.own("Ilse Quorrel", "per:city_of_birth")[0].id)
    (tmp_path / "a.jsonl").unlink()
    (tmp_path / "rules").mkdir()
    (tmp_path / "rules" / "mine.yaml").write_text(RULE)
    assert base.populate([], extractor=Extractor(patterns=tmp_path / "rules")).read_again
    (fact,) = base.facts()
    assert (fact.entity_id, fact.slot) == (before, "per:admires")
    base.correct(accept=fact.id)
    assert base.add(b="Nothing happened.").read_again
    assert [(each.id, each.verdict) for each in base.facts()] == [(fact.id, "accepted")]
    base.correct(undo=[2])
    assert list(base.facts()) == []


def test_a_kb_gives_entities_its_ids_and_new_ones_when_it_is_built_again(base, tmp_path, library):
    (tmp_path / "a.txt").write_text(BORN)
    for id in "P7", "P8":
        (tmp_path / "kb.csv").write_text(f"id,name,type\n{id},Ilse Quorrel,person\n")
        build_kb([tmp_path / "kb.csv"], tmp_path / "built", library, report=pytest.fail)
        base.populate(tmp_path / "a.txt", kb=tmp_path / "built")
        assert base.show("Ilse Quorrel").entity.kb_id == id


def test_an_ambiguous_name_lists_its_bearers(base, cli):
    base.add(a="John Smith, a pilot, was born in 1950.", b="John Smith, a dentist, was born in 1988.")
    with pytest.raises(AmbiguousName) as ambiguous:
        base.show("John Smith")
    shown = cli("show", "john smith", "--db", base.file).out
    assert all(word in shown for word in ("pilot", "dentist", *(e.id for e in ambiguous.value.candidates)))
    assert base.fillers("John Smith@b", "per:title") == ["dentist"]
    assert cli("show", "Nobody Here", "--db", base.file).status == 2


def test_a_route_passes_through_no_country_or_title(base):
    base.add(
        a="Ilse Quorrel, a lawyer, lives in France. Quorrel works for Brelmar Inc.",
        b="Tobias Venn, a lawyer, lives in France.",
    )
    assert base.path("Ilse Quorrel", "Tobias Venn") == []
    base.add(c="Tobias Venn married Oda Krell. Krell founded Brelmar Inc.")
    (route,) = base.path("Ilse Quorrel", "Tobias Venn")
    assert [step.end.name for step in route.steps] == ["Brelmar Inc.", "Oda Krell", "Tobias Venn"]
    assert "Krell founded Brelmar" in route.steps[1].facts[0].sources[0].fact.justification
    assert base.path("Ilse Quorrel", "Tobias Venn", steps=2) == []


def test_several_processes_give_the_same_database(tmp_path, extractor, monkeypatch):
    from kbpie.pipeline import batches

    monkeypatch.setattr(batches, "_BATCH_CHARACTERS", 1)
    for number, text in enumerate([BORN, "Ilse Quorrel married Tobias Venn.", "Tobias Venn lives in Oslo."]):
        (tmp_path / f"{number}.txt").write_text(text)
    parallel = Extractor(jobs=2, date="2010-03-17", cache=False)
    parallel.runner._characters_a_process = 1
    files, found = sorted(tmp_path.glob("*.txt")), []
    for name, each in ("one", extractor), ("two", parallel):
        Database(tmp_path / name).populate(files, extractor=each)
        found.append(list(Database(tmp_path / name).facts()))
    assert found[0] == found[1] != []


@pytest.mark.parametrize("order", [1, -1])
def test_a_deal_and_a_charge_stand_as_the_latest_source_has_them(base, order):
    early = (
        "2020-01-15",
        "Brelmar Inc. agreed to buy Oskarvia Ltd. for $5 million. Ilse Quorrel was charged with fraud.",
    )
    late = "2021-06-01", "Brelmar Inc. bought Oskarvia Ltd. in May. Ilse Quorrel was acquitted of fraud."
    base.add(**dict([("early", early), ("late", late)][::order][:1]))
    update = base.add(**dict([("early", early), ("late", late)][::order][1:]))
    (deal,), (charge,) = base.own("Brelmar", "org:acquired"), base.own("Ilse Quorrel", "per:charges")
    assert (deal.status, deal.roles["price"][0].value) == ("asserted", "5000000 USD")
    assert [outcome.value for outcome in charge.roles["outcome"]] == ["acquitted"]
    assert deal.id in update.changed_facts
    reports = [event for event in base.show("Brelmar").timeline if event.fact == deal]
    assert [(e.date, e.source.fact.status) for e in reports] == [
        ("2020-01-15", "planned"),
        ("2021-06-01", "asserted"),
    ]


def test_a_denial_gives_way_to_a_later_agreement(base):
    base.add(
        a=("2020-01-15", "Brelmar Inc. denied buying Oskarvia Ltd. last week."),
        b=("2020-03-01", "Brelmar Inc. agreed to buy Oskarvia Ltd. on Monday."),
    )
    assert [fact.status for fact in base.own("Brelmar", "org:acquired")] == ["planned"]


def test_leaving_an_organisation_ends_the_posts_held_there(base):
    base.add(
        a=("2015-05-01", "Ilse Quorrel, the chief executive of Brelmar Inc., spoke on Monday."),
        b="Ilse Quorrel left Brelmar Inc. in 2018.",
    )
    (title,) = base.own("Ilse Quorrel", "per:title")
    assert (title.period["T4"], title.held) == ("2018-12-31", "past")


def test_rows_of_one_number_in_two_tables_are_two_documents_but_a_revision_is_not(tmp_path, extractor):
    database, folder = Database(tmp_path / "in" / "kb.db"), tmp_path / "in"
    folder.mkdir()
    (folder / "jan.csv").write_text(f"id,text\n1,{BORN}\nmemo,Oda Krell lives in Oslo.\n")
    database.populate(folder, extractor=extractor)
    (folder / "feb.csv").write_text(
        "id,text\n1,Tobias Venn was born in Lagos.\nmemo,Oda Krell lives in Riga.\n"
    )
    update = database.populate(folder / "feb.csv", extractor=extractor)
    assert (update.new_documents, update.changed_documents) == (["feb.csv#1"], ["memo"])
    (folder / "jan.csv").write_text(f"id,text\n1,{BORN}\n")
    problems = []
    assert database.populate(folder, date="2010-03-17", report=problems.append).unchanged_documents == 3
    assert problems == []  # not even of the database, which lies among the documents


def test_screening_finds_a_short_name_that_a_document_took_for_a_longer_one(base, tmp_path):
    base.add(a="Brelmar Export Trading Ltd. signed the contract. Brelmar will pay in May.")
    (tmp_path / "list.txt").write_text("OAO Brelmar")
    assert [(hit.written_as, hit.docids) for hit in base.screen(tmp_path / "list.txt")] == [
        ("Brelmar", ("a",))
    ]
