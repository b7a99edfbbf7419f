import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.audit.conftest import ARTICLE, at, press

STORED = Path(__file__).parents[1] / "stored" / "0.1.0"


def expect_progress(page, accepted, rejected):
    expect(page.locator("#progress")).to_contain_text(f"{accepted} accepted · {rejected} rejected")


def import_verdicts(page, path, reviews):
    path.write_text(json.dumps({"format": "kbpie-verdicts", "version": 1, "verdicts": reviews}))
    page.locator("#import-file").set_input_files(path)


def test_evidence_is_marked_and_stays_text(open_page, extraction):
    page = open_page(extraction.save(), "--whole-documents")
    expect(page.locator(".heading b")).to_have_text(["Ines Marlow", "Owen Pike"])
    expect(page.locator(".context mark.entity")).to_have_text(["Ines Marlow", "She"])
    expect(page.locator(".context mark.filler")).to_have_text("Tomas Reyl")
    expect(page.locator(".context")).to_contain_text("</script><img src=x")
    expect(page.locator(".spans")).to_contain_text("coreference17-27Ines Marlow")
    expect(page.locator(".timeline .chosen")).to_contain_text("Tomas Reyl")
    expect(page.locator(".origin")).to_contain_text("between 1990-01-01 and 1990-12-31")
    page.get_by_text("17-27").click()
    expect(page.locator(".raw mark.filler")).to_have_text(["Tomas", "Reyl"])
    expect(page.locator('.line[data-offset="17"]')).to_contain_text("Ines Marlow, the mayor")
    expect(page.locator(".raw .cr")).to_have_count(2)
    expect(page.locator("img")).to_have_count(0)
    press(page, "d")
    expect(page.locator(".context")).to_be_visible()


def test_filters(open_page, extraction):
    page = open_page(extraction.save())
    values = page.locator(".fact .value")
    page.get_by_label("Lowest confidence").fill("0.8")
    expect(values).to_have_text(["Tomas Reyl", "1961-XX-XX"])
    page.get_by_label("Rule").select_option("born")
    expect(values).to_have_text(["1961-XX-XX"])
    page.get_by_label("Slot").select_option("per:title")
    expect(page.locator("main")).to_have_text("No fact matches these filters.")
    page.get_by_text("Clear filters").click()
    expect(values).to_have_count(3)
    page.locator(".heading", has_text="Owen Pike").click()
    expect(values).to_have_text(["1961-XX-XX"])
    page.go_back()
    press(page, "/tarn")
    expect(values).to_have_text(["mayor at Tarnside"])
    expect(page.locator("#progress")).to_contain_text("3 to review")


def test_verdicts_last_and_are_a_key(open_page, extraction, cli, tmp_path):
    page = open_page(extraction.save())
    press(page, "arac")
    facts = extraction.save([fact | {"confidence": 0.5, "rule": "edited"} for fact in extraction.facts])
    open_page(facts)
    expect(page.locator("#progress")).to_contain_text("1 accepted · 1 rejected · 1 to review")
    with page.expect_download() as download:
        page.get_by_text("Export verdicts").click()
    download.value.save_as(key := tmp_path / "verdicts.json")
    assert cli("score", facts, "--key", key).out.startswith("correct=1 wrong=1 missed=0 unjudged=1\n")

    page.evaluate("localStorage.clear()")
    page.reload()
    page.locator("#import-file").set_input_files(facts)
    expect(page.locator("#notice")).to_contain_text("is not a verdict file")
    page.locator("#import-file").set_input_files(key)
    expect(page.locator(".fact.reject .value")).to_have_text("mayor at Tarnside")
    press(page, "n")
    expect(page.locator("h2")).to_contain_text("Owen Pike")


def test_a_fact_without_its_document_is_flagged(open_page, extraction):
    page = open_page(extraction.save([extraction.facts[0], extraction.facts[2] | {"source": "gone.txt"}]))
    page.get_by_label("Status").select_option("flagged")
    expect(page.locator(".flags")).to_contain_text("cannot find the document")
    expect(page.locator(".context")).to_have_text("Owen Pike was born in 1961.")


def test_many_facts_draw_one_screen(open_page, extraction):
    page = open_page(
        extraction.save([extraction.facts[1] | {"organisation": f"No. {n}"} for n in range(2_000)])
    )
    expect(page.locator("#count")).to_have_text("2,000 facts")
    page.locator("#list").evaluate("list => list.scrollTop = list.scrollHeight")
    expect(page.get_by_text("mayor at No. 1999", exact=True)).to_be_in_viewport()
    assert page.locator(".row").count() < 60


def test_a_long_document_opens_at_the_fact(open_page, extraction):
    preface = b"Nothing happened today.\n" * 2000
    extraction.article.write_bytes(preface + extraction.article.read_bytes())
    fact = extraction.facts[2]
    for name in "entity_offsets", "filler_offsets", "justification_offsets":
        fact[name] = [[edge + len(preface) for edge in span] for span in fact[name]]
    page = open_page(extraction.save([fact]), "--whole-documents")
    press(page, "d")
    expect(page.locator(".raw mark.filler")).to_be_in_viewport()
    press(page, ["PageUp"] * 2)
    expect(page.locator(".raw mark.filler")).not_to_be_in_viewport()
    expect(page.locator('.line[data-offset="0"]')).to_have_count(0)
    page.get_by_text("Show all").click()
    expect(page.locator(".raw mark.filler")).to_be_in_viewport()
    expect(page.locator('.line[data-offset="0"]')).to_have_count(1)


def test_only_cited_sentences_are_in_the_page(open_page, extraction, tmp_path):
    page = open_page(extraction.save(extraction.facts[:2]))
    html = (tmp_path / "audit.html").read_text(encoding="utf-8")
    assert [secret for secret in ("Harbour news", "Crowds", "Owen Pike") if secret in html] == []
    expect(page.locator(".context mark.entity")).to_have_text(["Ines Marlow", "She"])
    expect(page.locator(".context mark.filler")).to_have_text("Tomas Reyl")
    press(page, "d")
    expect(page.locator("#notice")).to_contain_text("--whole-documents")


def test_undo_takes_back_the_last_verdict_and_returns_to_it(open_page, extraction):
    page = open_page(extraction.save())
    press(page, "jakkru")
    expect_progress(page, 1, 0)
    expect(page.locator("h2 mark.filler")).to_have_text("Tomas Reyl")
    press(page, ["Control+z"])
    expect_progress(page, 0, 0)
    expect(page.locator("h2 mark.filler")).to_have_text("mayor")
    press(page, ["Control+Shift+z"])
    expect_progress(page, 1, 0)


def test_nothing_is_judged_by_accident(open_page, extraction):
    page = open_page(extraction.save())
    page.get_by_role("button", name="Accept").dblclick()
    expect_progress(page, 1, 0)
    for menu in "Slot", "Rule", "Status":
        page.get_by_label(menu).focus()
        press(page, "aru")
    expect_progress(page, 1, 0)


def test_import_matches_as_score_does_and_asks_before_it_overwrites(open_page, extraction, tmp_path):
    page = open_page(extraction.save())
    press(page, "a")
    about = {"docid": "pier.txt", "entity": "INES MARLOW"}
    facts = [
        about | {"slot": "per:spouse", "filler": "Tomas Reyl"},
        about | {"slot": "per:title", "filler": "the mayor"},
        about | {"slot": "per:title", "filler": "mayor", "organisation": "Lyon"},
    ]
    import_verdicts(page, tmp_path / "theirs.json", [{"verdict": "reject", "fact": fact} for fact in facts])
    expect(page.locator("#notice")).to_contain_text(
        "Imported 1 verdict; 1 more match no fact here. Kept 1 of"
    )
    expect_progress(page, 1, 1)
    page.get_by_text("Use the file's").click()
    expect_progress(page, 0, 2)
    press(page, "uu")
    expect_progress(page, 1, 0)


def test_verdicts_of_an_earlier_release_are_found(open_page):
    """Both those that its page left in the browser, and those that it exported."""
    page = open_page(STORED / "facts.jsonl")
    page.evaluate(
        "all => all.forEach(({id, verdict}) => localStorage.setItem(`kbpie-verdicts/1/${id}`, verdict))",
        json.loads((STORED / "verdicts.json").read_bytes())["verdicts"],
    )
    page.reload()
    expect_progress(page, 9, 3)
    page.evaluate("localStorage.clear()")
    page.reload()
    page.locator("#import-file").set_input_files(STORED / "verdicts.json")
    expect_progress(page, 9, 3)


def test_confidence_is_filtered_as_shown_and_may_order_the_list(open_page, extraction):
    sure = zip(extraction.facts, (0.944, 0.946, 0.936), strict=True)
    page = open_page(extraction.save([fact | {"confidence": confidence} for fact, confidence in sure]))
    for end in "Lowest", "Highest":
        page.get_by_label(f"{end} confidence").fill("0.94")
    page.get_by_label("Order").select_option(label="Least certain first")
    expect(page.locator(".fact .value")).to_have_text(["1961-XX-XX", "Tomas Reyl"])


def test_counts_and_the_timeline_follow_the_verdicts(open_page, extraction):
    page = open_page(extraction.save())
    expect(page.locator(".timeline .chosen")).to_have_attribute(
        "title", "spouse Tomas Reyl\nbegins between 1990-01-01 and 1990-12-31; ends 1990-01-01 or later"
    )
    page.get_by_label("Status").select_option("open")
    page.locator("#list").focus()
    press(page, "r")
    expect(page.locator("#count")).to_have_text("2 of 3 facts")
    expect(page.locator("option[value=reject]")).to_have_text("Rejected (1)")
    expect(page.locator(".heading .figure").first).to_have_text("1/2")
    expect(page.locator(".timeline")).to_have_count(0)


def test_slots_have_plain_labels_that_search_finds(open_page, extraction):
    birth = extraction.facts[1] | {"slot": "per:stateorprovince_of_birth"}
    page = open_page(extraction.save([extraction.facts[0], birth]))
    page.get_by_label("Search").fill("state of birth")
    expect(page.locator(".fact .name")).to_have_text(["state of birth"])


def test_status_roles_and_overlapping_spans_show(open_page, extraction):
    roles = {"place": [{"text": "Tarnside", "value": "Tarnside", "offsets": [at("Tarnside")]}]}
    spans = {"filler": "Marlow", "filler_offsets": [at("Marlow")]}
    page = open_page(extraction.save([extraction.facts[1] | spans | {"status": "planned", "roles": roles}]))
    expect(page.locator("h2")).to_have_text("Ines MarlowtitleplannedMarlowat Tarnsideplace Tarnside")
    expect(page.locator(".context mark.role")).to_have_text("Tarnside")
    expect(page.locator(".context mark.entity.filler")).to_have_text("Marlow")
    expect(page.get_by_label("Stated as")).to_contain_text("planned (1)")


@pytest.mark.parametrize("width", [400, 683, 900])
def test_the_marked_words_are_in_view(open_page, extraction, width):
    wordy = ARTICLE.replace("Crowds came to watch.", "Crowds came to watch. " * 12)
    shift = len(wordy) - len(ARTICLE)
    extraction.article.write_bytes(wordy.encode())
    fact = extraction.facts[0]
    for name in "entity_offsets", "filler_offsets", "justification_offsets":
        fact[name][0] = [edge + shift for edge in fact[name][0]]
    page = open_page(extraction.save([fact, fact | {"slot": "per:siblings"}]), "--whole-documents")
    page.set_viewport_size({"width": width, "height": 480})
    page.locator(".timeline").scroll_into_view_if_needed()
    press(page, "j")
    expect(page.locator(".context mark.filler")).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollWidth") == width
