"""`audit --db`, and its verdicts' way back through `correct`."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from kbpie import Database
from tests.audit.conftest import press

TEXTS = {
    "a": "Ines Marlowick is the chief executive of Tarnside Ferries Inc. Ines Marlowick was born in Lyon. "
    "She married Tomas Reylander in 1990. The safe opens with 7391.",
    "b": "Ines Marlowick, the chief executive of Tarnside Ferries Inc., was born in Oslo.",
    "c": "Tarnside Ferries Inc. agreed to charter Quillon Tugs Ltd. for $40 million.",
    "d": "Mark Turner, a dentist, lives in Leeds.",
    "e": "Mark Turner waved to the crowd.",
}
CHARTERS = """
slots:
  org:chartered: {entity: ORG, filler: ORG, roles: {price: MONEY}, statuses: [asserted, planned]}
rules:
  - id: chartered
    like: <one:ORG> chartered <other:ORG> [for <price:MONEY>]
    gives: org:chartered(one, other, price=price)
"""


@pytest.fixture(scope="module")
def populated(tmp_path_factory):
    folder = tmp_path_factory.mktemp("knowledge")
    rows = (json.dumps({"id": id, "text": text}) + "\n" for id, text in TEXTS.items())
    (documents := folder / "documents.jsonl").write_text("".join(rows))
    (patterns := folder / "patterns").mkdir()
    (patterns / "charters.yaml").write_text(CHARTERS)
    Database(folder / "known.db").populate(documents, patterns=patterns)
    documents.unlink()
    return folder / "known.db"


@pytest.fixture
def db(populated, tmp_path):
    return shutil.copy(populated, tmp_path)


def export(page, path):
    with page.expect_download() as download:
        page.get_by_text("Export verdicts").click()
    download.value.save_as(path)
    return path


def test_it_opens_on_entities_and_the_graph_can_be_walked(open_page, db, tmp_path):
    page = open_page("--db", db)
    assert "safe opens" not in (tmp_path / "audit.html").read_text(encoding="utf-8")
    expect(page.locator("h2")).to_contain_text("Ines Marlowick")
    expect(page.locator(".own .fact-line", has_text="title")).to_contain_text("and 1 other source")
    page.locator(".node", has_text="Tarnside Ferries").click()
    expect(page.locator(".centre")).to_contain_text("Tarnside Ferries")
    expect(page.locator(".node", has_text="Quillon Tugs")).to_contain_text("(planned)")
    expect(page.locator(".own .fact-line", has_text="chartered")).to_contain_text(
        "plannedQuillon Tugs Ltd.price: 40,000,000 USD"
    )
    page.go_back()
    page.locator(".own .fact-line", has_text="spouse").click()
    press(page, "r")
    page.go_back()
    expect(page.locator(".own .fact-line.reject")).to_contain_text("Tomas Reylander")


def test_a_conflict_is_settled_through_correct(open_page, db, cli, tmp_path):
    page = open_page("--db", db)
    page.get_by_role("button", name="Conflicts").click()
    expect(page.locator(".fact .value")).to_have_count(2)
    page.locator(".fact", has_text="Oslo").click()
    expect(page.locator(".rivals")).to_contain_text("Lyon")
    press(page, "r")
    assert cli("correct", export(page, tmp_path / "verdicts.json"), "--db", db).status == 0
    assert [fact.filler for fact in Database(db).facts() if fact.slot == "per:city_of_birth"] == ["Lyon"]
    page.evaluate("localStorage.clear()")
    open_page("--db", db)
    expect(page.locator(".own .fact-line.reject")).to_contain_text("Oslo")
    expect(page.get_by_role("button", name="Conflicts")).to_contain_text("0")


def test_accepting_a_replaced_fact_keeps_its_new_filler(open_page, db, cli, tmp_path):
    (wrong,) = [fact for fact in Database(db).facts() if fact.filler == "Oslo"]
    Database(db).correct(replace=[(wrong.id, "Riga")])
    page = open_page("--db", db)
    page.locator(".own .fact-line", has_text="Riga").click()
    press(page, "a")
    assert cli("correct", export(page, tmp_path / "verdicts.json"), "--db", db).status == 0
    assert {fact.filler for fact in Database(db).facts() if fact.slot == wrong.slot} == {"Lyon", "Riga"}


def test_a_doubtful_merge_is_settled_through_correct(open_page, db, cli, tmp_path):
    (doubt,) = [doubt for doubt in Database(db).doubts() if doubt.one.name == "Mark Turner"]
    page = open_page("--db", db)
    page.get_by_role("button", name="Merges").click()
    page.locator(".row", has_text="Mark Turner").click()
    expect(page.locator(".side", has_text="a dentist")).to_contain_text("city of residence Leeds")
    page.get_by_role("button", name="Different" if doubt.is_merged else "Same").click()
    verdicts = export(page, tmp_path / "verdicts.json")
    press(page, "u")
    page.locator("#import-file").set_input_files(verdicts)
    expect(page.locator("#notice")).to_contain_text("Imported 1 verdict.")
    assert cli("correct", verdicts, "--db", db).status == 0
    assert len(Database(db).find("Mark Turner")) == (2 if doubt.is_merged else 1)


def test_the_terminal_shows_the_sources_that_were_chosen(cli, db):
    run = cli("audit", "--db", db, "--entity", "marlowick", "--slot", "city_of_birth")
    assert "was born in {Lyon}" in run.out
    assert run.out.endswith("2 statements about 1 entity; 0 flagged\n")
    assert cli("audit").status == 2
