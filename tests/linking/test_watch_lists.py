import gzip
import json

import pytest

from kbpie.linking import open_kb
from kbpie.linking.kb.sources import KbFiles

EMPTY = ",-0- " * 7
SDN = [
    f'10,"VENN KRELL, Tobias","individual","FTO] [SDGT"{EMPTY},"DOB circa 1941; Linked To: X; a.k.a. \'TO"',
    f'11,"BRELMAR CO., LTD.",-0- ,"CUBA"{EMPTY},-0- ',
    f'12,"ODA","vessel","CUBA"{EMPTY},-0- ',
]


def entries(path):
    problems = []
    return {raw.entry.id: raw for raw in KbFiles([path], problems.append).entries()}, problems


@pytest.fixture
def ofac(tmp_path):
    files = {
        "SDN.CSV": SDN,
        "ALT.CSV": ['10,1,"aka","VENN, Toby",-0- ', '11,2,"fka","OSKARVIA, S.A.",-0- '],
        "ADD.CSV": ['11,5,-0- ,"Havana","Cuba",-0- '],
        "sdn_comments.csv": ['10,"BY\'."'],
    }
    for name, lines in files.items():
        (tmp_path / name).write_bytes(("\r\n".join(lines) + "\r\n\x1a").encode())
    return tmp_path


@pytest.mark.parametrize("given", ["", "SDN.CSV"])
def test_ofac(ofac, given):
    found, problems = entries(ofac / given)
    assert [(raw.entry.name, raw.entry.type, raw.entry.aliases) for raw in found.values()] == [
        ("Tobias VENN KRELL", "PER", ["Toby VENN"]),
        ("BRELMAR CO., LTD.", "ORG", ["OSKARVIA, S.A."]),
        ("ODA", "VESSEL", []),
    ]
    assert (found["10"].weak_aliases, found["10"].births) == (["TOBY"], [(1939, 1943, "")])
    assert (found["11"].entry.text, problems) == ("Cuba", [])


def test_a_kb_follows_the_files_beside_ofac(ofac, library):
    assert open_kb(ofac / "SDN.CSV", library, report=print).names("10") == ["Tobias VENN KRELL", "Toby VENN"]
    (ofac / "ALT.CSV").write_text('10,1,"aka","KRELL, Tob",-0- \n')
    assert open_kb(ofac / "SDN.CSV", library, report=print).names("10")[1] == "Tob KRELL"


def test_follow_the_money(tmp_path):
    person = {"name": ["Тобиас Венн", "Tobias Venn"], "weakAlias": ["Toby"], "birthDate": ["1941-05-02"]}
    records = [
        {"id": "s", "caption": "Order 7", "schema": "Sanction", "properties": {"entity": ["p"]}},
        {"id": "p", "caption": "Тобиас Венн", "schema": "Person", "properties": person, "target": True},
        {"id": "c", "schema": "Company", "properties": {"name": ["Brelmar"]}, "target": False},
    ]
    (tmp_path / "entities.ftm.json").write_text("\n".join(map(json.dumps, records)) + '\n{"id": "cut')
    found, problems = entries(tmp_path)
    assert [(raw.entry.name, raw.is_listed) for raw in found.values()] == [
        ("Tobias Venn", True),
        ("Brelmar", False),
    ]
    assert (found["p"].entry.aliases, found["p"].births) == (["Тобиас Венн"], [(1941, 1941, "1941-05-02")])
    assert [problem.where.line for problem in problems] == [4]


def test_the_head_of_a_compressed_wikidata_dump(tmp_path):
    def claim(value, rank="normal"):
        return {
            "mainsnak": {"datavalue": {"value": value}} if value else {"snaktype": "novalue"},
            "rank": rank,
        }

    born = [claim({"time": "+1941-00-00T00:00:00Z", "precision": 9}), claim(None)]
    born.append(claim({"time": "+1900-01-01T00:00:00Z", "precision": 11}, "deprecated"))
    items = [
        {
            "id": "Q1",
            "labels": {"de": {"value": "Tobias von Venn"}, "mul": {"value": "Tobias Venn"}},
            "aliases": {"en": [{"value": "Venn"}, {"value": "Toby Venn"}]},
            "claims": {"P31": [claim({"id": "Q5"})], "P569": born},
        },
        {
            "id": "Q2",
            "labels": {"fr": {"value": "Brelmar"}},
            "aliases": [],
            "claims": {"P159": [claim(None)]},
        },
        {"id": "P3", "labels": {"en": {"value": "a property"}}},
    ]
    dump = "[\n" + "".join(json.dumps(item) + ",\n" for item in items)
    (tmp_path / "all.json.gz").write_bytes(gzip.compress(dump.encode()))
    found, problems = entries(tmp_path / "all.json.gz")
    assert [(raw.entry.name, raw.entry.type) for raw in found.values()] == [
        ("Tobias Venn", "PER"),
        ("Brelmar", "ORG"),
    ]
    assert (found["Q1"].entry.aliases, found["Q1"].weak_aliases) == (["Toby Venn"], ["Venn"])
    assert (found["Q1"].births, problems) == ([(1941, 1941, "")], [])
