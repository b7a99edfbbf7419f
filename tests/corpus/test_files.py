import pytest
from hypothesis import given
from hypothesis import strategies as st

from kbpie.errors import KbpieError
from kbpie.files import decode, read_text, replacing_folder
from kbpie.tables import split_rows


def read_rows(path):
    return [(line, list(map(str.strip, cells))) for line, cells in split_rows(read_text(path), str(path))]


@given(st.text(st.characters(codec="utf-8", exclude_characters="\0\ufeff")))
def test_valid_utf8_is_never_read_as_anything_else(text):
    assert decode(text.encode(), "file") == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize("text", ["", "é", "Peña\r\n", "“Zoë” – €5", '<meta charset="koi8-r">Müller'])
def test_short_texts_decode(text, encoding):
    assert decode(text.encode(encoding), "file") == text


@pytest.mark.parametrize("data", [b"\x89PNG\r\n\x1a\n\0\0", "Ann Lee".encode("utf-16-le")])
def test_binary_data_is_refused(data):
    with pytest.raises(KbpieError, match="file: error: this is not text"):
        decode(data, "file")


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("a\tb,c\n\n\t\nd\t e,f \n", [(1, ["a", "b,c"]), (4, ["d", "e,f"])]),
        ('a,"b;c"\r\n,\r\n"d\ne",f\r\ng,h', [(1, ["a", "b;c"]), (3, ["d\ne", "f"]), (5, ["g", "h"])]),
        ("Title\na;0,5\nb;0,7\n", [(1, ["Title"]), (2, ["a", "0,5"]), (3, ["b", "0,7"])]),
        ('a\t"Bo\nb\tPark"\n', [(1, ["a", '"Bo']), (2, ["b", 'Park"'])]),
        ('a\t"Bo" Park\n', [(1, ["a", '"Bo" Park'])]),
        ('a\t"""Bo"" Park"\n', [(1, ["a", '"Bo" Park'])]),
        ('a,b\n1,"c\td"\n2,e\tf\n', [(1, ["a", "b"]), (2, ["1", "c\td"]), (3, ["2", "e\tf"])]),
        ("", []),
    ],
)
def test_rows(write, text, rows):
    assert list(read_rows(write({"rows": text}) / "rows")) == rows


def test_an_unclosed_quote_does_not_swallow_rows(write):
    with pytest.raises(KbpieError, match="rows:2: error: a quoted cell is not closed"):
        list(read_rows(write({"rows": 'a,b\nc,"d\ne,f\n'}) / "rows"))


def test_a_folder_is_replaced_only_when_its_successor_is_complete(write, tmp_path):
    folder = write({"marker": "old", "extra": ""})
    with pytest.raises(KeyboardInterrupt), replacing_folder(folder, "marker") as draft:
        (draft / "marker").write_text("half")
        raise KeyboardInterrupt
    assert (folder / "marker").read_text() == "old"
    with replacing_folder(folder, "marker") as draft:
        (draft / "marker").write_text("new")
    assert sorted(tmp_path.rglob("*")) == [folder, folder / "marker"]
    assert (folder / "marker").read_text() == "new"


@pytest.mark.parametrize("name", [".", "notes.txt"])
def test_what_kbpie_did_not_make_is_not_replaced(write, name):
    folder = write({"notes.txt": "mine"})
    with pytest.raises(KbpieError, match="will not replace"), replacing_folder(folder / name, "marker"):
        pass
    assert (folder / "notes.txt").read_text() == "mine"
