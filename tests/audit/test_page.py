import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

CHROMIUM = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)
pytestmark = pytest.mark.skipif(CHROMIUM is None, reason="needs Chromium on PATH")


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def open_page(browser, cli, tmp_path):
    """Open the page for a run. It must raise no error and ask for nothing but itself."""
    page, trouble, html = browser.new_page(), [], tmp_path / "audit.html"
    page.on("pageerror", lambda fault: trouble.append(fault))
    page.on("console", lambda message: trouble.append(message.text))
    page.on("request", lambda request: request.url == html.as_uri() or trouble.append(request.url))

    def open_run(facts):
        cli("audit", facts, "--html", html)
        page.goto(html.as_uri())
        return page

    yield open_run
    page.close()
    assert trouble == []


def press(page, keys):
    for key in keys:
        page.keyboard.press(key)


def test_evidence_is_marked_and_stays_text(open_page, extraction):
    page = open_page(extraction.save())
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
    page.reload()
    press(page, "/tarn")
    expect(values).to_have_text(["mayor at Tarnside"])
    expect(page.locator("#progress")).to_contain_text("3 to review")


def test_verdicts_last_and_are_a_key(open_page, extraction, cli, tmp_path):
    page = open_page(extraction.save())
    press(page, "arau")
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


def test_ten_thousand_facts_draw_one_screen(open_page, extraction):
    page = open_page(
        extraction.save([extraction.facts[1] | {"organisation": f"No. {n}"} for n in range(10_000)])
    )
    expect(page.locator("#count")).to_have_text("10,000 facts")
    page.locator("#list").evaluate("list => list.scrollTop = list.scrollHeight")
    expect(page.get_by_text("mayor at No. 9999")).to_be_in_viewport()
    assert page.locator(".row").count() < 60


def test_a_long_document_opens_at_the_fact(open_page, extraction):
    preface = b"Nothing happened today.\n" * 2000
    extraction.article.write_bytes(preface + extraction.article.read_bytes())
    fact = extraction.facts[2]
    for name in "entity_offsets", "filler_offsets", "justification_offsets":
        fact[name] = [[edge + len(preface) for edge in span] for span in fact[name]]
    page = open_page(extraction.save([fact]))
    press(page, "d")
    expect(page.locator(".raw mark.filler")).to_be_in_viewport()
    expect(page.locator('.line[data-offset="0"]')).to_have_count(0)
    page.get_by_text("Show all").click()
    expect(page.locator(".raw mark.filler")).to_be_in_viewport()
    expect(page.locator('.line[data-offset="0"]')).to_have_count(1)
