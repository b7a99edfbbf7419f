import csv
import json

import pytest

from benchmarks.digests import feed, made_up
from kbpie import Database, KbpieError

pytestmark = pytest.mark.usefixtures("one_library")

PEOPLE = ["Yevgeny Tarkhov", "Abdulrahman al-Qirbani", "William Quorrel", "Lin Meiqiao", "John Smith"]
FIRMS = ["Brelmar", "Oskarvia Shipping Ltd", "First Tolland Bank", "Cross", "TQI"]


@pytest.fixture(scope="module")
def database(tmp_path_factory):
    file = tmp_path_factory.mktemp("screening") / "kb.db"
    ilse = "Ilse Varnhagen", "PER"
    said = [(ilse, "per:date_of_birth", "1950-03-02"), (ilse, "per:title", "dentist")]
    named = [*((name, "PER") for name in PEOPLE), *((name, "ORG") for name in FIRMS)]
    feed(file, [made_up("a", 0, said, [], named), made_up("b", 0, [], [], [("Brelmar", "ORG")])])
    return Database(file)


def screened(database, tmp_path, text, name="list.csv"):
    (tmp_path / name).write_text(text, "utf-8")
    return database.screen(tmp_path / name)


def test_names_match_as_lists_write_them(database, tmp_path):
    matching = {
        "TARKHOV, Evgeniy Borisovich": "Yevgeny Tarkhov",
        "Евгений Тархов": "Yevgeny Tarkhov",
        "Y. Tarkhov": "Yevgeny Tarkhov",
        "Sheikh Abdul Rahman QIRBANI": "Abdulrahman al-Qirbani",
        "Bill Quorrel": "William Quorrel",
        "William Qourrel": "William Quorrel",
        "Meiqiao Lin": "Lin Meiqiao",
        "John A. Smith": "John Smith",
        "OAO Brelmar": "Brelmar",
        'Public Joint Stock Company "Brelmar"': "Brelmar",
        "OSKARVIA SHIPPING CO., LIMITED": "Oskarvia Shipping Ltd",
        "1st Tolland Bank": "First Tolland Bank",
    }
    others = ["Olga Tarkhov", "Tarkhov", "J. Smith", "Brelmar Neft", "Oskarvia Mining", "CRAS", "TQY", "Bank"]
    hits = screened(database, tmp_path, "\n".join([*matching, *others]), "list.txt")
    assert {hit.list_name: hit.name for hit in hits} == matching
    assert {hit.docids for hit in hits if hit.name == "Brelmar"} == {("a", "b")}


def test_particulars_count_for_and_against(database, tmp_path):
    rows = ["same,2 Mar 1950,", "plain,,", "day,1950-11-30,", "job,,footballer", "year,1983,"]
    hits = screened(
        database, tmp_path, "id,DOB,description,name\n" + "".join(f"{row},Ilse Varnhagen\n" for row in rows)
    )
    assert [hit.list_id for hit in hits] == ["same", "plain", "day", "job", "year"]
    assert len({hit.score for hit in hits}) == 5
    assert hits[-1].reasons == ("other birth year",)


@pytest.mark.parametrize(
    "text",
    [
        "Name\nQuorrel, William\n",
        "Watch list\n\nFirst name;Last name;Title\nWilliam;Quorrel;Dr\n",
        '{"name": "William Quorrel"}',
    ],
)
def test_a_list_needs_no_ids(database, tmp_path, text):
    assert [hit.name for hit in screened(database, tmp_path, text, "list.txt")] == ["William Quorrel"]


@pytest.mark.parametrize(
    ("text", "message"), [("", "names nobody"), ("7,William Quorrel,x\n", "no header row")]
)
def test_a_list_that_cannot_be_read_is_no_clean_result(database, tmp_path, text, message):
    with pytest.raises(KbpieError, match=message):
        screened(database, tmp_path, text)


def test_the_formats_of_hits(database, tmp_path, cli):
    (tmp_path / "list.csv").write_text("id,name\n=1+1,OAO Brelmar\n")
    command = "screen", tmp_path / "list.csv", "--db", database.file, "--format"
    hit = json.loads(cli(*command, "jsonl").out)
    assert list(hit.values())[:5] == ["=1+1", database.show("Brelmar").entity.id, "Brelmar", 0.95, ["a", "b"]]
    assert list(hit)[:5] == ["list_id", "entity_id", "name", "score", "docids"]
    (row,) = csv.DictReader(cli(*command, "csv").out.splitlines())
    assert (row["list_id"], row["docids"]) == ("'=1+1", "a; b")
