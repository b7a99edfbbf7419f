"""How quickly the audit page opens and answers in Chromium, against a page with a hundredth of the facts."""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from benchmarks.sets import print_table

SIZES = 200, 20_000
FACTS_A_DOCUMENT = 10
STEPS = {
    "next fact": "dispatchEvent(new KeyboardEvent('keydown', {key: 'j'}))",
    "accept": "dispatchEvent(new KeyboardEvent('keydown', {key: 'a'}))",
    "undo": "dispatchEvent(new KeyboardEvent('keydown', {key: 'u'}))",
    "search": "field.value = 'mayor ' + turn; field.dispatchEvent(new Event('input', {bubbles: true}))",
}
TIMED = """() => {
    const field = document.querySelector('[type=search]'), start = performance.now();
    for (let turn = 0; turn < 10; turn++) { %s; document.body.offsetHeight; }
    return (performance.now() - start) / 10;
}"""


def write_run(folder: Path, size: int) -> Path:
    sentence = "Ines Marlow was the mayor of Tarnside, and opened the pier there in the spring of that year."
    documents, facts = folder / "documents.jsonl", folder / "facts.jsonl"
    text = "\n\n".join([sentence] * FACTS_A_DOCUMENT)
    rows = (json.dumps({"id": f"d{number}", "text": text}) for number in range(size // FACTS_A_DOCUMENT))
    documents.write_text("\n".join(rows))
    with facts.open("w") as stream:
        for number in range(size):
            start = number % FACTS_A_DOCUMENT * (len(sentence) + 2)
            fact = {
                "docid": f"d{number // FACTS_A_DOCUMENT}",
                "source": str(documents),
                "slot": "per:title",
                "entity": f"Ines Marlow {number // 20}",
                "filler": "mayor",
                "confidence": 0.5 + number % 50 / 100,
                "rule": f"rule-{number % 200}",
                "entity_offsets": [[start, start + 10]],
                "filler_offsets": [[start + 20, start + 24]],
                "justification_offsets": [[start, start + len(sentence) - 1]],
                "justification": sentence,
                "period": {"T2": f"{1950 + number % 70}-12-31"},
            }
            print(json.dumps(fact), file=stream)
    return facts


def milliseconds(page: Page, html: Path) -> list[float]:
    page.goto(html.as_uri())
    opening = page.evaluate("performance.now()")
    return [opening, *(page.evaluate(TIMED % step) for step in STEPS.values())]


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        html, times = Path(scratch, "audit.html"), []
        for size in SIZES:
            facts = write_run(Path(scratch), size)
            subprocess.run([sys.executable, "-m", "kbpie.cli", "audit", facts, "--html", html], check=True)
            times.append(milliseconds(browser.new_page(), html))
    rows = [
        [step, round(few), round(many), many / few]
        for step, few, many in zip(["open", *STEPS], *times, strict=True)
    ]
    print_table(["milliseconds", *(f"{size:,} facts" for size in SIZES), "ratio"], rows)


if __name__ == "__main__":
    main()
