"""PDF and Word files, built here from their parts."""

import io
import zipfile

import pytest


def pdf(*pages):
    """Each page is a list of (x, y, text), or of (x, y, text, size), in the order in which they are drawn."""
    objects = ["<</Type/Catalog/Pages 2 0 R>>", ""]
    for page in pages:
        shown = " ".join(f"BT /F {(*size, 10)[0]} Tf {x} {y} Td ({text}) Tj ET" for x, y, text, *size in page)
        objects += [
            f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Contents {len(objects) + 2} 0 R"
            "/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>>",
            f"<</Length {len(shown)}>>stream\n{shown}\nendstream",
        ]
    kids = " ".join(f"{3 + 2 * number} 0 R" for number in range(len(pages)))
    objects[1] = f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}>>"
    body = "".join(f"{number} 0 obj{content} endobj\n" for number, content in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer<</Root 1 0 R>>\n%%EOF"


def column(x, lines):
    return [(x, 700 - 12 * number, line) for number, line in enumerate(lines)]


LEFT = [
    "The bank was for many years led by Una Holm-",
    "Berg, who had come to it as a young appren-",
    "tice and stayed until the board gave way to",
]
RIGHT = [
    "Mara Quist in the spring of the year that the",
    "old harbour was closed and the mills were sold.",
    "Nobody in the town was sorry to see her go.",
]
WHOLE = " ".join(LEFT + RIGHT).replace("- B", "-B").replace("- t", "t")


@pytest.mark.parametrize("is_drawn_across", [False, True])
def test_columns(read, is_drawn_across):
    page = column(50, LEFT) + column(320, RIGHT)
    assert read({"a.pdf": pdf(sorted(page, key=lambda run: -run[1] * is_drawn_across))}).texts == {
        "a.pdf": WHOLE
    }


def test_a_sentence_goes_on_past_notes_page_numbers_and_running_heads(read):
    note = "1 See the minutes."
    pages = [
        [
            (50, 760, f"Fenn Review, part {number}"),
            *column(50, lines),
            *notes,
            (300, 40, f"Page {number} of 2"),
        ]
        for number, lines, notes in [(1, LEFT, [(50, 80, note, 7)]), (2, RIGHT, [])]
    ]
    assert read({"a.pdf": pdf(*pages)}).texts == {"a.pdf": f"{WHOLE}\n{note}"}


def test_a_table_keeps_its_rows(read):
    page = column(50, ["Name", "Mara Quist", "Odo Brandt"]) + column(200, ["Office", "Chair", "Clerk"])
    [record] = read({"a.pdf": pdf(sorted(page, key=lambda run: -run[1]))}).records
    document = record.document()
    assert document.blocks[-1].cell[:3] == (0, 2, 1)
    assert document.text.split("\n") == ["Name", "Office", "Mara Quist", "Chair", "Odo Brandt", "Clerk"]


def test_pages_without_text_are_named(read):
    result = read({"a.pdf": pdf([], column(50, RIGHT), [], [(300, 40, "4")])})
    assert "a.pdf: warning: pages 1, 3-4 have no text" in result.messages
    assert result.texts == {"a.pdf": " ".join(RIGHT)}


USUAL = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
STRICT = "http://purl.oclc.org/ooxml/wordprocessingml/main"


def word(body, namespace=USUAL, **others):
    def links(targets):
        listed = "".join(
            f'<Relationship Type="x/{kind}" Target="{target}"/>' for kind, target in targets.items()
        )
        return f"<Relationships>{listed}</Relationships>"

    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w") as archive:
        archive.writestr("_rels/.rels", links({"officeDocument": "/word/document.xml"}))
        archive.writestr("word/_rels/document.xml.rels", links({kind: f"{kind}.xml" for kind in others}))
        for name, content in {"document": body, **others}.items():
            archive.writestr(f"word/{name}.xml", f'<root xmlns="{namespace}">{content}</root>')
    return saved.getvalue()


def run(text, style=""):
    return f"<r><rPr>{style}</rPr><t>{text}</t></r>"


@pytest.mark.parametrize("namespace", [USUAL, STRICT])
@pytest.mark.parametrize(
    ("middle", "lines"),
    [
        (run("Bo", "<vanish/>") + run("Bo", "<strike/>") + run("2", '<vertAlign val="superscript"/>'), []),
        (f"<del>{run('Bo')}</del><r><instrText>PAGE</instrText></r>", []),
        ('<r><br type="page"/></r>', []),
        (f"<r><pict><txbxContent><p>{run('A box')}</p></txbxContent></pict></r>", ["A box"]),
    ],
)
def test_a_word_sentence_stays_whole(read, namespace, middle, lines):
    shown = run("Leeds.", '<vanish val="0"/>')
    body = f"<p>{run('Mara Quist lives in ')}{middle}{shown}</p>"
    assert read({"a.docx": word(body, namespace)}).texts["a.docx"].split("\n") == [
        "Mara Quist lives in Leeds.",
        *lines,
    ]


def test_word_breaks_notes_and_headers(read):
    body = f"<p>{run('Fenn Bank')}<r><br type='page'/></r>{run('Mara Quist sings.')}</p>"
    beside = {kind: f"<p>{run(kind)}</p>" for kind in ("footnotes", "endnotes", "header", "footer")}
    assert read({"a.docx": word(body, **beside)}).texts["a.docx"].split("\n") == [
        "Fenn Bank",
        "Mara Quist sings.",
        *beside,
    ]
