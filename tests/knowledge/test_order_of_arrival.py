"""Whatever happened to a database, it holds what a fresh build of its documents and corrections would."""

import random
import sqlite3
from contextlib import closing, suppress

import pytest

from benchmarks.digests import feed, made_up
from kbpie import Database, KbpieError
from kbpie.knowledge.corrections import exported

pytestmark = pytest.mark.usefixtures("one_library")

PEOPLE = ["John Smith", "John T. Smith", "John K. Smith", "J. Smith", "Smith"]
PEOPLE += ["William Quorrel", "Bill Quorrel", "Quorrel", "Wiliam Quorrel"]
FIRMS = ["Brelmar", "Brelmar Inc.", "Brelmar GmbH", "Oskarvia"]
FIRMS += ["Tolland Rural Water Company", "TRWC", "Tessel Rail Works Corp."]
TOPICS = [[f"{topic}{number}" for number in range(40)] for topic in "abc"]


def document(chance, docid):
    people = [(name, "PER") for name in chance.sample(PEOPLE, 2)]
    firms = [(name, "ORG") for name in chance.sample(FIRMS, 2)]
    said = [
        (people[0], "per:employee_or_member_of", firms[0]),
        (people[0], "per:spouse", people[1]),
        (people[1], "per:spouse", people[0]),
        (people[0], "per:date_of_birth", chance.choice(["1950-XX-XX", "1950-03-02", "1951-07-09"])),
        (people[1], "per:title", chance.choice(["chairman", "board chairman", "pilot"])),
        (firms[0], "org:top_members_employees", people[1]),
        (firms[1], "org:alternate_names", chance.choice(FIRMS)),
    ]
    words = chance.sample(chance.choice(TOPICS), chance.choice([0, 8, 30]))
    return made_up(docid, chance.randrange(5), chance.sample(said, chance.randrange(1, 5)), words, people)


def content(file):
    """All of it, with each id in place of what it stands for."""
    with closing(sqlite3.connect(file)) as db:
        names = {}
        for docid, name, id in db.execute("SELECT docid, name, entity_id FROM mentions ORDER BY 1, 2"):
            names[id] = (*names.get(id, ()), (docid, name))
        query = "SELECT fact_id, docid, stated_entity, stated_slot, stated_filler FROM sources"
        for id, *stated in db.execute(f"{query} ORDER BY 2, 3, 4, 5"):
            names[id] = (*names.get(id, ()), *stated)
        queries = [
            "SELECT * FROM entities",
            "SELECT id, entity_id, filler, filler_id, confidence, conflict > '', verdict FROM facts",
            "SELECT * FROM connections",
        ]
        tables = [
            sorted(repr([names.get(cell, cell) for cell in row]) for row in db.execute(q)) for q in queries
        ]
    return *tables, [
        (d.one.docid, d.one.name, d.other.docid, d.other.name, d.score) for d in Database(file).doubts()
    ]


def correct_something(chance, database):
    facts = sorted(database.facts(), key=lambda fact: (fact.sources[0].fact.docid, fact.slot, fact.entity))
    mentions = sorted(
        f"{source.fact.entity}@{source.fact.docid}" for fact in facts for source in fact.sources
    )
    options = [{"undo": [number]} for number in database.corrections()][:1]
    if len(facts) > 1:
        options += [{kind: chance.choice(facts).id} for kind in ("reject", "accept")]
        options += [{kind: [tuple(chance.sample(mentions, 2))]} for kind in ("same", "different")]
    with suppress(KbpieError):  # the two mentions may be one
        database.correct(**chance.choice(options or [{}]))


@pytest.mark.parametrize("corrects", [False, True])
@pytest.mark.parametrize("seed", range(5))
def test_any_history_gives_what_a_fresh_build_does(seed, corrects, tmp_path):
    chance, held = random.Random(seed), {}
    database, fresh = Database(tmp_path / "old.db"), Database(tmp_path / "fresh.db")
    for _ in range(8):
        gone = chance.sample(sorted(held), min(len(held), chance.randrange(3)))
        arriving = {
            docid: document(chance, docid) for docid in (f"d{chance.randrange(25)}" for _ in range(4))
        }
        feed(database.file, arriving.values(), gone)
        held = {docid: digest for docid, digest in held.items() if docid not in gone} | arriving
        if corrects:
            correct_something(chance, database)
    feed(fresh.file, chance.sample(list(held.values()), len(held)))
    (tmp_path / "corrections.json").write_text(exported(database.corrections().values()), "utf-8")
    fresh.correct(tmp_path / "corrections.json")
    assert content(database.file) == content(fresh.file)
    assert len(content(fresh.file)[1]) > 10


@pytest.mark.parametrize("seed", range(4))
def test_fresh_builds_agree_on_every_id(seed, tmp_path):
    chance = random.Random(seed)
    digests = [document(chance, f"d{number}") for number in range(20)]
    ids = []
    for name in "ab":
        feed(tmp_path / name, chance.sample(digests, len(digests)))
        database = Database(tmp_path / name)
        ids.append((list(database.entities()), list(database.facts())))
    assert ids[0] == ids[1]


def test_an_id_stays_with_its_bearer_when_namesakes_and_fuller_names_arrive(tmp_path):
    def smith(docid, name, firm, topic):
        return made_up(docid, 0, [((name, "PER"), "per:employee_or_member_of", (firm, "ORG"))], TOPICS[topic])

    database = Database(tmp_path / "kb.db")
    feed(database.file, [smith("m", "John Smith", "Brelmar", 0)])
    before = database.show("John Smith")
    feed(database.file, [smith(f"a{n}", "John Smith", "Oskarvia", 1) for n in range(3)])
    feed(database.file, [smith("b", "John T. Smith", "Brelmar Inc.", 0)])
    after = database.show("John Smith@m")
    assert (after.entity.id, after.entity.documents) == (before.entity.id, 2)
    assert [fact.id for fact in after.facts] == [fact.id for fact in before.facts]
    assert len(database.find("John Smith")) == 2


def test_a_merged_entity_is_still_found_by_its_old_id(tmp_path):
    database = Database(tmp_path / "kb.db")
    feed(database.file, [made_up("a", 0, [], [], [("Brelmar", "ORG"), ("Oskarvia", "ORG")])])
    ids = [entity.id for entity in database.entities()]
    database.correct(same=[tuple(ids)])
    assert database.show(ids[0]).entity == database.show(ids[1]).entity
    database.correct(undo=[1])
    assert [entity.id for entity in database.entities()] == ids
