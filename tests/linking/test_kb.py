import gzip
import json
from io import BytesIO
from xml.sax.saxutils import escape, quoteattr

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kbpie.corpus import text_record
from kbpie.errors import KbpieError
from kbpie.linking import KnowledgeBase, Linker, Mention, build_kb, open_kb
from kbpie.linking.kb.fields import MANIFEST
from kbpie.linking.kb.tac_xml import read_tac_xml

XML = """<?xml version="1.0" encoding="{}"?>
<knowledge_base>
<entity id="E1" type="ORG" name="Peña &amp; Hart">
<facts class="Infobox Company"><fact name="company_name">Peña <link>Hart</link> Group (PHG)</fact></facts>
</entity>
</knowledge_base>
"""
CSV = "id,name,type,aliases,description\nE1,Peña & Hart,company,Peña Hart Group,A law firm.\n"
JSONL = json.dumps({"id": "E1", "name": "Peña & Hart", "type": "ORG", "aliases": ["Peña Hart Group"]})


@pytest.fixture
def build(tmp_path, library):
    def run(name, content):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        problems = []
        build_kb([tmp_path / name], tmp_path / "built", library, report=problems.append)
        return KnowledgeBase(tmp_path / "built"), problems

    return run


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("kb.xml", XML.format("utf8")),
        ("kb.xml", XML.format("windows-1252").encode("cp1252")),
        ("kb.xml", XML.format("UTF-16").replace("\n", "\r\n").encode("utf-16")),
        ("kb.xml.gz", gzip.compress(XML.format("UTF-8").encode(), mtime=0)),
        ("kb.csv", CSV),
        ("kb.csv", CSV.replace("ñ", "n\u0303")),
        ("kb.csv", f"Our clients\n\n{CSV}".replace(",", ";").replace("id;name", "ID;Name").encode("cp1252")),
        ("kb.csv", "id,name,type,alias,alias\nE1,Peña & Hart,ORG,Peña Hart Group,\n"),
        ("kb.jsonl", JSONL),
        ("kb.json", f"[\n{JSONL}\n]"),
        ("kb.jsonl", JSONL.encode("utf-16")),
    ],
    ids=range(11),
)
def test_every_format_gives_the_same_entry(build, name, content):
    kb, problems = build(name, content)
    assert (kb.names("E1"), kb.entry("E1").type, problems) == (["Peña & Hart", "Peña Hart Group"], "ORG", [])


def test_faulty_records_are_reported_by_line_and_the_rest_is_kept(build):
    lines = [
        "<knowledge_base>",
        '<entity id="E1" name="One"/>',
        '<entity id="E1" name="Again"/>',
        '<entity id="E2" name="Bare & ampersand"/>',
        '<entity id="E3"/>',
        '<entity id="NIL4" name="Four"/>',
        '<entity id="E5" name="Five"/>',
        '<entity id="E6" name="Cut short">',
    ]
    kb, problems = build("kb.xml", "\n".join(lines))
    assert [problem.where.line for problem in problems] == [3, 4, 5, 6, 8]
    assert problems[0].message.endswith("kb.xml:2")
    assert (kb.size, kb.names("E1"), kb.names("E5")) == (2, ["One"], ["Five"])


def test_faulty_rows_of_a_list(build):
    assert [problem.where.line for problem in build("kb.csv", "id,name\n1,A\n2,B,C\n,D\n")[1]] == [3, 4]
    assert [problem.where.line for problem in build("kb.jsonl", f"{JSONL}\n\n{{oops\n[1]\n")[1]] == [3, 4]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("kb.csv", "name\nAvalon\n", "no header row"),
        ("kb.xml", "<knowledge_base/>", "no entries"),
        ("kb.xml", "<a>" * 100, "nested more than"),
        ("kb.xml.gz", gzip.compress(XML.encode(), mtime=0)[:-20], "cannot read"),
    ],
    ids=range(4),
)
def test_a_failed_build_leaves_the_old_kb(build, tmp_path, name, content, message):
    build("old.csv", CSV)
    with pytest.raises(KbpieError, match=message):
        build(name, content)
    assert "E1" in KnowledgeBase(tmp_path / "built")
    assert not list(tmp_path.glob(".*"))


def test_an_alias_list_beside_the_files_is_used(build, tmp_path):
    (tmp_path / "aliases.tsv").write_text("PH Law\tE1\t7\ten\n培尼亞\tE1\t1\tzh\nGone\tE9\t1\ten\n", "utf-8")
    kb, [warning] = build("kb.csv", CSV)
    assert (kb.names("E1")[2:], kb.entry("E1").links) == (["PH Law", "培尼亚"], 8)
    assert (warning.is_warning, warning.where.line) == (True, 3)


def test_files_are_built_once_for_each_content_and_faults_are_told_every_time(tmp_path, library):
    path, problems = tmp_path / "kb.csv", []
    path.write_text("id,name\n1,A\n1,B\n")
    first = open_kb(path, library, report=problems.append).folder
    built = (first / MANIFEST).stat().st_mtime_ns
    assert (open_kb(path, library, report=problems.append).folder / MANIFEST).stat().st_mtime_ns == built
    assert problems == [problems[0]] * 2
    path.write_text("id,name\n1,C\n")
    assert open_kb(path, library, report=pytest.fail).names("1") == ["C"]


def test_another_version_is_refused(build, tmp_path):
    build("kb.csv", CSV)
    (tmp_path / "built" / MANIFEST).write_text('{"version": 0}')
    with pytest.raises(KbpieError, match="another version"):
        KnowledgeBase(tmp_path / "built")


def test_a_bare_list_of_names_is_enough_to_link(build, library):
    kb, _ = build("kb.csv", "id,name\nc1,Quillon Holdings Inc.\nc2,Edna Voskuijlen\nc3,Zorvath\n")
    linker = Linker(kb, library)
    expected = {
        "Quillon": "c1",
        "Voskuijlen": "c2",
        "Zorvath Ltd": "c3",
        "Quillon Bank": "NIL",
        "Tom Voskuijlen": "NIL",
    }
    for name, id in expected.items():
        document = text_record(f"{name} made the news.").document()
        assert linker.link(document, Mention(0, len(name), name)).id[:3] == id, name


TEXT = st.text(st.characters(exclude_categories=("Cc", "Cs", "Cn", "Z")), min_size=1, max_size=12)


@given(st.lists(st.tuples(TEXT, TEXT), max_size=4))
def test_xml_is_read_back_as_written(entries):
    records = (
        f'<entity id="E" name={quoteattr(name)}><fact>{escape(fact)}</fact></entity>\n'
        for name, fact in entries
    )
    found = list(read_tac_xml(BytesIO(f"<kb>\n{''.join(records)}</kb>".encode()), "kb.xml", pytest.fail))
    assert [(raw.entry.name, raw.facts[0][1]) for raw in found] == entries
    assert [raw.where.line for raw in found] == list(range(2, len(entries) + 2))
