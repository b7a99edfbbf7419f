"""Headings, lists and tables come out alike from every kind of file."""

import io

import docx
import pytest

from kbpie.corpus import Record, open_corpus
from kbpie.corpus.index.building import build_index

MARKDOWN = """# Board
## Mara Quist
She chairs it, and has held these posts:
- Treasurer
  - Fenn Bank
- Clerk

Its officers are:

| Name | Age | Office |
| --- | --- | --- |
| Odo Brandt | | Secretary |
"""
PAGE = """<h1>Board</h1><h2>Mara Quist</h2><p>She chairs it, and has held these posts:
<ul><li>Treasurer<ul><li>Fenn Bank</ul><li>Clerk</ul><p>Its officers are:
<table><tr><th>Name<th>Age<th>Office<tr><td>Odo Brandt<td><td>Secretary</table>"""


def word_file():
    word, saved = docx.Document(), io.BytesIO()
    word.add_heading("Board", 1)
    word.add_heading("Mara Quist", 2)
    word.add_paragraph("She chairs it, and has held these posts:")
    for text, level in ("Treasurer", 0), ("Fenn Bank", 1), ("Clerk", 0):
        item = word.add_paragraph(text, "List Bullet")
        item._p.get_or_add_pPr().get_or_add_numPr().get_or_add_ilvl().val = level
    word.add_paragraph("Its officers are:")
    table = word.add_table(2, 3)
    for at, text in enumerate(["Name", "Age", "Office", "Odo Brandt", "", "Secretary"]):
        table.cell(*divmod(at, 3)).text = text
    word.save(saved)
    return saved.getvalue()


def described(document):
    def text(place):
        return place and document.text[slice(*place)]

    return {
        text((block.start, block.end)): {
            "level": block.level,
            "heading": text(block.heading),
            "depth": block.depth,
            "intro": text(block.intro),
            "cell": block.cell and (block.cell.row, block.cell.column, text(block.cell.header)),
        }
        for block in document.blocks
    }


def clean(raw, markup="plain"):
    return described(Record("id", "file", raw, markup).document())


@pytest.mark.parametrize("is_indexed", [False, True])
@pytest.mark.parametrize("name", ["a.md", "a.html", "a.docx"])
def test_marked_structure(write, tmp_path, name, is_indexed):
    folder = write({name: {"a.md": MARKDOWN, "a.html": PAGE, "a.docx": word_file()}[name]})
    if is_indexed:
        build_index([folder], folder := tmp_path / "index", pytest.fail)
    [record] = open_corpus(folder, report=pytest.fail).records()
    blocks = described(record.document())
    assert [
        (blocks[text]["level"], blocks[text]["heading"]) for text in ("Board", "Mara Quist", "Clerk")
    ] == [
        (1, None),
        (2, "Board"),
        (0, "Mara Quist"),
    ]
    assert [(blocks[text]["depth"], blocks[text]["intro"]) for text in ("Fenn Bank", "Clerk")] == [
        (2, "Treasurer"),
        (1, "She chairs it, and has held these posts:"),
    ]
    assert [blocks[text]["cell"] for text in ("Office", "Secretary")] == [(0, 2, None), (1, 2, "Office")]
    assert blocks["Secretary"]["intro"] == "Its officers are:"


@pytest.mark.parametrize(
    "table",
    [
        "Name\tAge\tOffice\nOdo Brandt\t\tSecretary",
        "Name | Age | Office\nOdo Brandt | | Secretary",
        "Name         Age   Office\n----         ---   ------\nOdo Brandt         Secretary",
    ],
)
def test_a_table_in_plain_text(table):
    assert clean(f"Its officers are:\n\n{table}\n\nThat is all.")["Secretary"]["cell"] == (1, 2, "Office")


def test_justified_prose_is_no_table():
    raw = "Mara Quist  has chaired the  board of the\nFenn Bank since the  old chairman  retired."
    assert list(clean(raw)) == [" ".join(raw.split())]


def test_cells_that_span_rows_and_columns():
    page = """<table><tr><td colspan=3>Officers<tr><td colspan=2>Name<td>Office
    <tr><td rowspan=2>Odo Brandt<td>Jr.<td>Clerk<tr><td>Sr.<td>Judge</table>"""
    assert clean(page, "html")["Judge"]["cell"] == (3, 2, "Office")


@pytest.mark.parametrize("bullet", ["• ", "•\n\n", "o ", "* ", "1. "])
def test_bullets_in_plain_text(bullet):
    blocks = clean(f"We own these:\n\n{bullet}Fenn Bank\n\n{bullet}Tarn Mills\n\nBoth are old.")
    assert [(block["depth"], block["intro"]) for block in blocks.values()] == [
        (0, None),
        *[(1, "We own these:")] * 2,
        (0, None),
    ]


def test_short_lines_before_prose_are_headings_and_those_at_the_end_are_not():
    blocks = clean("It has one.\n\nMara Quist, 51\n\nChief Executive\n\nShe came in May.\n\nPress Office")
    assert [block["heading"] for block in blocks.values()][2:4] == ["Mara Quist, 51", "Chief Executive"]
    assert blocks["Press Office"]["level"] == 0


@pytest.mark.parametrize(
    "raw",
    [
        "Name\tBorn\tDied\nAnn Lee\t\t1990\nBo Park\t1950\t\n",
        "\tBorn\tDied\nAnn Lee\t1920\t1990\nBo Park\t1950\t2001\n",
        "Name\tBorn\tDied\nAnn Lee\t1950\t\n\t1920\t1990\n",
        "Name\tBorn\tDied\tPlace\n Ann Lee\t1950\t1990\n",
        "Name\t\tBorn\tDied\nAnn Lee-Holm\t1950\t1990\n",
        "Name\tBorn\tDied\nAl\t\t1950\t1990\n",
    ],
)
def test_a_cell_between_tabs_stands_under_its_own_header(raw):
    blocks = clean(raw)
    assert (blocks["1950"]["cell"][2], blocks["1990"]["cell"][2]) == ("Born", "Died")
