import json

import networkx
import openpyxl
import pytest
import rdflib

from benchmarks.digests import feed, made_up
from kbpie import Database, KbpieError
from kbpie.knowledge.exporting import workbook

ILSE, TOBIAS = ("Ilse Quorrel", "PER"), ("Tobias Venn", "PER")
AWKWARD = '=SUM(1) & <Söhne> """ \\'
FIRM = AWKWARD, "ORG"


@pytest.fixture(scope="module")
def database(tmp_path_factory):
    said = [
        (ILSE, "per:spouse", TOBIAS),
        (TOBIAS, "per:spouse", ILSE),
        (ILSE, "per:date_of_birth", "1950-XX-XX"),
        (ILSE, "per:title", "bell\x07ringer"),
        (ILSE, "per:religion", "wrong"),
        (FIRM, "org:shareholders", ILSE),
    ]
    database = Database(tmp_path_factory.mktemp("exporting") / "kb.db")
    feed(database.file, [made_up("a", 0, said, [])])
    database.correct(reject=next(fact.id for fact in database.facts() if fact.filler == "wrong"))
    return database


@pytest.fixture
def export(database, tmp_path, cli):
    def exported(format):
        assert (
            cli("export", "--db", database.file, "--format", format, "-o", tmp_path / f"out.{format}").status
            == 0
        )
        return tmp_path / f"out.{format}"

    return exported


def test_a_workbook_holds_text_as_text_and_spills_into_more_sheets(export, monkeypatch):
    monkeypatch.setattr(workbook, "_MOST_ROWS", 3)
    book = openpyxl.load_workbook(export("xlsx"))
    assert book.sheetnames == ["Entities", "Facts", "Facts 2", "Sources", "Sources 2", "Mentions"]
    cells = [cell for sheet in book for row in sheet.iter_rows() for cell in row]
    assert {cell.data_type for cell in cells if str(cell.value).startswith("=")} == {"s"}
    values = {cell.value for cell in cells}
    assert {AWKWARD, "bell\ufffdringer", 0.9} <= values and "wrong" not in values


def test_graphml(export):
    graph = networkx.read_graphml(export("graphml"))
    names = dict(graph.nodes(data="label"))
    assert {(names[a], slot, names[b]) for a, b, slot in graph.edges(data="slot")} == {
        (ILSE[0], "per:spouse", TOBIAS[0]),
        (TOBIAS[0], "per:spouse", ILSE[0]),
        (AWKWARD, "org:shareholders", ILSE[0]),
    }
    assert "1950-XX-XX" in dict(graph.nodes(data="per:date_of_birth")).values()


def test_turtle_is_read_back_whatever_its_text_holds(export):
    graph = rdflib.Graph().parse(export("ttl"))
    firm = graph.value(None, rdflib.RDFS.label, rdflib.Literal(AWKWARD))
    owner = graph.value(firm, rdflib.URIRef("urn:kbpie:slot:org.shareholders"))
    assert str(graph.value(owner, rdflib.RDFS.label)) == ILSE[0]
    assert len(set(graph.subjects(rdflib.PROV.wasDerivedFrom))) == 5
    assert rdflib.Literal("bell\x07ringer") in graph.objects(owner)
    confidences = graph.objects(None, rdflib.URIRef("urn:kbpie:term:confidence"))
    assert {type(confidence.value) for confidence in confidences} == {float}


def test_follow_the_money_is_read_back_as_a_list(export, database):
    records = [json.loads(line) for line in export("ftm").read_text("utf-8").splitlines()]
    assert sorted(record["schema"] for record in records) == [
        "Company",
        "Family",
        "Ownership",
        "Person",
        "Person",
    ]
    assert [
        record["properties"]["birthDate"] for record in records if "birthDate" in record["properties"]
    ] == [["1950"]]
    assert {hit.list_id for hit in database.screen(export("ftm"))} == {
        entity.id for entity in database.entities()
    }


def test_follow_the_money_suits_its_own_library(export):
    model = pytest.importorskip(
        "followthemoney", reason="pip install '.[ftm]' needs ICU and a compiler"
    ).model
    records = [json.loads(line) for line in export("ftm").read_text("utf-8").splitlines()]
    proxies = {record["id"]: model.get_proxy(record, cleaned=False) for record in records}
    for record in records:
        proxy = proxies[record["id"]]
        proxy.schema.validate(record)
        assert proxy.properties.keys() == record["properties"].keys()
        assert all(proxies[id].schema.is_a(each.range) for each, id in proxy.itervalues() if each.range)


def test_an_export_never_replaces_the_database(database):
    with pytest.raises(KbpieError, match="overwrite the database"):
        database.export(database.file, "ttl")
