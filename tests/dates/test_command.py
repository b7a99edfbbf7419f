import json

import pytest

FORUM = """<doc id="thread">
<post author="may1985" datetime="2011-05-04T10:00:00" id="p1">
Smith &amp; Co closed yesterday, having opened on March
5, 1916.
</post>
<post author="kit" datetime="2012-01-01T10:00:00" id="p2">
It reopened yesterday.
</post>
</doc>
"""


@pytest.fixture
def note(tmp_path):
    path = tmp_path / "note.txt"
    path.write_text("She died Monday.", encoding="utf-8")
    return path


def test_jsonl_cites_raw_text_and_each_posts_date(cli, tmp_path):
    path = tmp_path / "forum.sgml"
    path.write_bytes(FORUM.encode())
    found = map(json.loads, cli("dates", path, "--format", "jsonl").out.splitlines())
    assert [
        [date["value"], *(FORUM[start : end + 1] for start, end in date["offsets"] + date["anchor_offsets"])]
        for date in found
    ] == [
        ["2011-05-03", "yesterday", "2011-05-04"],
        ["1916-03-05", "March\n5, 1916"],
        ["2011-12-31", "yesterday", "2012-01-01"],
    ]


def test_tsv_with_and_without_a_date(cli, note):
    assert cli("dates", note, "--format", "tsv").out == "note.txt\t9\t14\tXXXX-WXX-1\n"
    assert (
        cli("dates", note, "--format", "tsv", "--date", "2010-03-17").out == "note.txt\t9\t14\t2010-03-15\n"
    )


def test_table_goes_to_a_file(cli, note, tmp_path):
    run = cli("dates", note, "--date", "2010-03-17", "-o", tmp_path / "out")
    assert (run.status, run.out) == (0, "")
    assert (tmp_path / "out").read_text().split() == ["note.txt", "9-14", "2010-03-15", "Monday"]


def test_a_table_of_nothing_says_so(cli, note):
    note.write_text("Prices may rise.")
    assert cli("dates", note).out == "No dates found.\n"


def test_patterns_folder(cli, note, tmp_path):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine" / "off.yaml").write_text("disable: date-weekday")
    run = cli("dates", note, "--format", "tsv", "--patterns", tmp_path / "mine")
    assert (run.status, run.out) == (0, "")


def test_a_bad_date_is_bad_usage(cli, note):
    run = cli("dates", note, "--date", "2010-02-30")
    assert run.status == 2
    assert "'2010-02-30' is not a full date" in run.err
