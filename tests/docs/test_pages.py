from pathlib import Path

import pytest

from tests.docs.pages import run_page

ROOT = Path(__file__).parents[2]


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_the_tutorial_runs_and_ends_with_the_shipped_files(cli, tmp_path):
    assert len(run_page(ROOT / "docs/tutorial.md", cli)) > 10
    finished = ROOT / "examples/tutorial"
    shipped = [path.relative_to(finished) for path in finished.rglob("*") if path.is_file()]
    assert len(shipped) > 4
    for path in shipped:
        assert (tmp_path / path).read_text("utf-8") == (finished / path).read_text("utf-8")


def test_the_rule_reference_runs(cli):
    assert run_page(ROOT / "docs/rules.md", cli)


@pytest.mark.parametrize(
    "block",
    ["```console\n$ echo one\ntwo\n```", "```sh\nkbpie patterns nonsense\n```", "```python\nassert 0\n```"],
)
def test_a_wrong_page_fails_unless_it_is_marked(block, cli, tmp_path):
    page = tmp_path / "page.md"
    page.write_text(f"<!-- not run -->\n{block}\n")
    assert run_page(page, cli) == []
    page.write_text(f"{block}\n")
    with pytest.raises(AssertionError):
        run_page(page, cli)
