import pytest

from kbpie.pipeline import linking

DOCUMENTS = """<DOC id="A"><TEXT>Tom &amp; Ann left Marrow, Kentucky.</TEXT></DOC>
<DOC id="B"><TEXT><P>
化学家威廉·托利
弗发表了论文。
</P></TEXT></DOC>
"""


def query(id, name, docid, span=None):
    offsets = f"<beg>{span[0]}</beg><end>{span[1]}</end>" if span else ""
    return f'<query id="{id}"><name>{name}</name><docid>{docid}</docid>{offsets}</query>\n'


@pytest.fixture
def arguments(tmp_path):
    def write(*queries):
        (tmp_path / "docs.sgml").write_text(DOCUMENTS, "utf-8")
        (tmp_path / "queries.xml").write_text(f"<kbpentlink>\n{''.join(queries)}</kbpentlink>", "utf-8")
        return "link", tmp_path / "queries.xml", "--corpus", tmp_path / "docs.sgml"

    return write


def test_build_then_link_mixed_languages(cli, arguments, kb_file, tmp_path):
    assert cli("kb", "build", kb_file, "--out", tmp_path / "built").err.endswith("15 entries\n")
    asked = query("1", "Marrow", "A", (37, 42)), query("2", "托利弗", "B"), query("3", "Marrow", "A", (0, 5))
    run = cli(*arguments(*asked), "--kb", tmp_path / "built", "--explain")
    assert run.status == 0
    assert [line.split("\t")[:2] for line in run.out.splitlines()] == [["1", "E2"], ["2", "E6"], ["3", "E2"]]
    assert "'Marrow, Kentucky' matches 'Marrow, Kentucky'" in run.err


def test_a_missing_document_is_an_error_but_its_query_is_answered(cli, arguments, kb_file):
    run = cli(*arguments(query("1", "NATO", "Z")), "--kb", kb_file, "--answers", 2, "--no-cache")
    assert run.status == 1
    assert "queries.xml:2: error: no document 'Z'" in run.err
    assert [line.split("\t")[1][:3] for line in run.out.splitlines()] == ["E10", "NIL"]


def test_processes_change_nothing(cli, arguments, kb_file, monkeypatch):
    monkeypatch.setattr(linking, "_CHARACTERS_A_PROCESS", 1)
    monkeypatch.setattr("kbpie.pipeline.batches._BATCH_CHARACTERS", 1)
    command = *arguments(query("1", "Marrow", "A"), query("2", "Ann", "A")), "--kb", kb_file, "--answers", 5
    alone = cli(*command, "--jobs", 1)
    assert alone.out.count("\n") == 5
    assert cli(*command, "--jobs", 2) == alone


def test_a_build_does_not_replace_its_input(cli, kb_file):
    run = cli("kb", "build", kb_file, "--out", kb_file.parent)
    assert (run.status, kb_file.exists()) == (2, True)


def test_a_user_changes_a_weight_and_is_told_of_a_misspelt_one(cli, arguments, kb_file, tmp_path):
    (folder := tmp_path / "mine").mkdir()
    command = *arguments(query("1", "Marrow", "A")), "--kb", kb_file, "--patterns", folder
    (folder / "weights.yaml").write_text("link_weights:\n  exact: {text: -50, no_text: -50}\n")
    assert cli(*command).out.startswith("1\tNIL")
    (folder / "weights.yaml").write_text("link_weights:\n  exakt: {text: 1, no_text: 1}\n")
    run = cli(*command)
    assert run.status == 2
    assert "weights.yaml:2" in run.err
    assert "Did you mean 'exact'?" in run.err
