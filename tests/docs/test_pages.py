import re
import shutil
from pathlib import Path

import pytest

from tests.docs.pages import run_page

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


@pytest.fixture(autouse=True)
def beside_the_examples(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)


@each_page
def test_the_page_runs(page, cli):
    commands = run_page(page, cli)
    assert commands or "\n$ kbpie " not in page.read_text("utf-8")
    if page.stem == "tutorial":  # it ends with the files that are shipped
        finished = ROOT / "examples/tutorial"
        shipped = [path for path in finished.rglob("*") if path.is_file()]
        assert len(commands) > 10 and len(shipped) > 4
        for path in shipped:
            assert path.relative_to(finished).read_text("utf-8") == path.read_text("utf-8")


@each_page
def test_the_links_resolve(page):
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / file if file else page
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.+)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]


@pytest.mark.parametrize(
    "block",
    [
        "```console\n$ echo one\ntwo\n```",
        "```sh\nkbpie patterns nonsense\n```",
        "```python\nassert 0\n```",
        "```\nkbpie --help\n```",
    ],
)
def test_a_wrong_page_fails_unless_it_is_marked(block, cli, tmp_path):
    page = tmp_path / "page.md"
    page.write_text(f"<!-- not run -->\n{block}\n")
    assert run_page(page, cli) == []
    page.write_text(f"{block}\n")
    with pytest.raises(AssertionError):
        run_page(page, cli)
