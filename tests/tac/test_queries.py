from xml.sax.saxutils import escape

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kbpie.errors import KbpieError
from kbpie.tac import (
    LinkQuery,
    SlotQuery,
    TemporalQuery,
    read_link_queries,
    read_slot_queries,
    read_temporal_queries,
)

NAME = "<name>Inés Marlow</name><docid>D1</docid>"
PERSON = f"{NAME}<enttype>PER</enttype>"
RELATION = "T1 | per:employee_of | Inés Marlow | D1 | Hale & Co | 30-38 | 20-22,0-10 | 20-39 | 1.0"


def xml(*bodies, head=""):
    return "\n".join(
        [head, "<kbpslotfill>", *(f'<query id="Q1">{body}</query>' for body in bodies), "</kbpslotfill>"]
    )


def test_reads_every_field(write, library):
    ignore = "<ignore>per:age\n per:employee_of</ignore>"
    path = write(
        "q.xml", xml(f"{NAME}<beg>4</beg><end> 14 </end><entype>per</entype><nodeid>E1</nodeid>{ignore}")
    )
    ignored = frozenset({"per:age", "per:employee_or_member_of"})
    assert read_slot_queries(path, library) == [
        SlotQuery("Q1", "Inés Marlow", "PER", "D1", (4, 14), "E1", ignored)
    ]


@pytest.mark.parametrize("node", ["NIL", "NIL102", ""])
def test_nil_is_no_node(write, library, node):
    [query] = read_slot_queries(write("q.xml", xml(f"{PERSON}<nodeid>{node}</nodeid>")), library)
    assert (query.node_id, query.span) == (None, None)


@pytest.mark.parametrize(
    ("head", "encoding"),
    [
        ("<?xml version='1.0' encoding='utf8'?>", "utf-8"),
        (
            "<?xml version='1.0' encoding='ISO-8859-1'?><!DOCTYPE kbpslotfill [<!ELEMENT name (#PCDATA)>]>",
            "latin-1",
        ),
        ("\n <?xml version='1.0' encoding='UTF-8'?>", "utf-16"),
        ("", "utf-8-sig"),
    ],
)
def test_encodings_of_old_and_resaved_files(write, head, encoding):
    path = write("q.xml", xml(NAME, head=head), encoding=encoding)
    assert read_link_queries(path) == [LinkQuery("Q1", "Inés Marlow", "D1")]


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (xml("<name>A & B</name>"), 3, "bad XML"),
        (xml(NAME), 3, "no <enttype>"),
        (xml("<enttype>PER</enttype>"), 3, "no <name>"),
        (xml(f"{NAME}<enttype>DOG</enttype>"), 3, "unknown type"),
        (xml(f"{PERSON}<beg>9</beg><end>x</end>"), 3, "bad span"),
        (xml(f"{PERSON}<name>Bo</name>"), 3, "a second <name>"),
        (xml(f"{PERSON}<ignore>per:place_of_birth</ignore>"), 3, "unknown slot"),
        (xml(PERSON, PERSON), 4, "duplicate query id"),
        (xml("<name>&a;</name>", head='<!DOCTYPE q [<!ENTITY a "Bo">]>'), 1, "not expanded"),
        (xml("<name>&a;</name>", head='<!DOCTYPE q SYSTEM "absent.dtd">'), 3, "not expanded"),
        (xml(), 0, "no <query>"),
    ],
)
def test_faults_have_a_line(write, library, text, line, cause):
    with pytest.raises(KbpieError, match=cause) as fault:
        read_slot_queries(write("q.xml", text), library)
    assert fault.value.problems[0].where.line == line


@given(st.text(st.characters(categories=["L", "N", "P", "S"]), min_size=1))
def test_any_name_survives(tmp_path_factory, name):
    path = tmp_path_factory.getbasetemp() / "names.xml"
    path.write_text(xml(f"<name>{escape(name)}</name>"), encoding="utf-8")
    assert read_link_queries(path)[0].name == name


@pytest.mark.parametrize(
    "rows",
    [
        [RELATION],
        [f"{RELATION} | NIL | NIL\r", ""],
        ["Relations of 2013", "", "Query ID | slot | entity | docid | filler", RELATION],
        [RELATION.replace(" | ", ";")],
    ],
)
def test_temporal_queries_as_people_save_them(write, library, rows):
    spans = ((30, 38),), ((20, 22), (0, 10)), ((20, 39),)
    query = TemporalQuery("T1", "per:employee_or_member_of", "Inés Marlow", "D1", "Hale & Co", *spans)
    assert read_temporal_queries(write("q.tsv", *rows), library) == [query]


def test_bad_temporal_offsets_name_line_and_column(write, library):
    with pytest.raises(KbpieError, match=r"q\.tsv:2: error: column 6"):
        read_temporal_queries(write("q.tsv", RELATION, RELATION.replace("30-38", "30")), library)
