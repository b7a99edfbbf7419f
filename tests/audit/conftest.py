import json
import shutil
from dataclasses import dataclass
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

ARTICLE = """Harbour news 🚢🚢

Ines Marlow, the mayor of Tarnside, opened the pier. Crowds came to watch.\r
She married Tomas\r
Reyl in 1990 </script><img src=x onerror="document.title='ran'"> and stayed.

Owen Pike was born in 1961.\x1b[2J
"""


def at(first, last=None):
    start = ARTICLE.index(first)
    return [start, ARTICLE.index(last or first, start) + len(last or first) - 1]


@dataclass
class Extraction:
    article: Path
    facts: list[dict]

    def save(self, facts=None, name="facts.jsonl"):
        path = self.article.parent.parent / name
        lines = (json.dumps(fact) + "\n" for fact in (self.facts if facts is None else facts))
        path.write_text("".join(lines), encoding="utf-8")
        return path


@pytest.fixture
def extraction(tmp_path):
    """An article, and three facts about it as extract would write them."""
    article = tmp_path / "news" / "pier.txt"
    article.parent.mkdir()
    article.write_bytes(ARTICLE.encode())

    def fact(slot, entity, filler, confidence, rule, entity_offsets, filler_span, sentence, **more):
        return {
            "docid": "news/pier.txt",
            "source": str(article),
            "slot": slot,
            "entity": entity,
            "filler": filler,
            "confidence": confidence,
            "rule": rule,
            "entity_offsets": entity_offsets,
            "filler_offsets": [filler_span],
            "justification_offsets": [sentence],
            "justification": " ".join(ARTICLE[sentence[0] : sentence[1] + 1].split()),
            **more,
        }

    ines, period = at("Ines Marlow"), {"T1": "1990-01-01", "T2": "1990-12-31", "T3": "1990-01-01", "T4": None}
    wedding = [at("She"), ines], at("Tomas", "Reyl"), at("She", "stayed.")
    office = [ines], at("mayor"), at("Ines", "pier.")
    birth = [at("Owen Pike")], at("1961"), at("Owen", "1961.")
    return Extraction(
        article,
        [
            fact("per:spouse", "Ines Marlow", "Tomas Reyl", 0.9, "wed", *wedding, period=period),
            fact("per:title", "Ines Marlow", "mayor", 0.6, "office", *office, organisation="Tarnside"),
            fact("per:date_of_birth", "Owen Pike", "1961-XX-XX", 0.8, "born", *birth),
        ],
    )


@pytest.fixture(scope="module")
def browser():
    chromium = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)
    if chromium is None:
        pytest.skip("needs Chromium on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def open_page(browser, cli, tmp_path):
    """Open the page that `audit` writes. It must raise no error and ask for nothing but itself."""
    page, trouble, html = browser.new_page(), [], tmp_path / "audit.html"
    page.on("pageerror", lambda fault: trouble.append(fault))
    page.on("console", lambda message: trouble.append(message.text))
    page.on("request", lambda request: request.url == html.as_uri() or trouble.append(request.url))

    def open_audit(*arguments):
        cli("audit", *arguments, "--html", html)
        page.goto(html.as_uri())
        return page

    yield open_audit
    page.close()
    assert trouble == []


def press(page, keys):
    for key in keys:
        page.keyboard.press(key)
