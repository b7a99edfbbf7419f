import bz2
import gzip
import io
import lzma
import sys
from datetime import date
from pathlib import Path

import docx
import pytest

from kbpie.corpus import open_corpus
from kbpie.corpus.reading import formats, tables, tac_files
from kbpie.errors import KbpieError

TEXT = "Zoë Lee’s bank."


def tac(docid, text=TEXT):
    return f'<DOC id="{docid}">\n<TEXT>\n{text}\n</TEXT>\n</DOC>\n'


def pdf(*lines):
    shown = " ".join(f"({line}) '" for line in lines)
    content = f"BT /F 12 Tf 14 TL 20 700 Td {shown} ET"
    return (
        "%PDF-1.4\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n"
        "2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj\n"
        "3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Contents 4 0 R"
        "/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>>endobj\n"
        f"4 0 obj<</Length {len(content)}>>stream\n{content}\nendstream endobj\ntrailer<</Root 1 0 R>>\n%%EOF"
    )


COLLECTIONS = {
    "news.sgml": tac("a") + f"<DOC>\n<DOCID> b </DOCID>\n{TEXT}\n</DOC>\n",
    "rows.jsonl": f'{{"id": "a", "text": "{TEXT}"}}\n\n{{"ID": "b", "Text": "{TEXT}"}}\n',
    "rows.json": f'[\n{{"id": "a", "text": "{TEXT}"}},\n{{"id": "b", "text": "{TEXT}"}}]',
    "rows.csv": f'id,text\na,{TEXT}\nb,"{TEXT}"\n',
    "rows.tsv": f"text\tid\n{TEXT}\ta\n{TEXT}\tb\n",
    "excel.csv": f"My export\r\n\r\n Doc ID ;TEXT\r\na;{TEXT}\r\n;\r\nb;{TEXT}\r\n",
}


@pytest.mark.parametrize("name", COLLECTIONS)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_collections_in_any_encoding(read, name, encoding):
    result = read({name: COLLECTIONS[name].encode(encoding)})
    assert (result.texts, result.problems) == ({"a": TEXT, "b": TEXT}, [])


@pytest.mark.parametrize("name", list(COLLECTIONS)[:5])
def test_standard_input_is_recognised_by_content_and_can_be_read_twice(monkeypatch, name):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(COLLECTIONS[name].encode())))
    corpus = open_corpus([Path("-")], report=pytest.fail)
    assert [record.id for record in corpus.records()] == ["a", "b"]
    assert corpus.fetch(["b"])["b"].document().text == TEXT


@pytest.mark.parametrize(("suffix", "library"), [(".gz", gzip), (".bz2", bz2), (".xz", lzma), ("", gzip)])
def test_compression(read, suffix, library):
    files = {"news": tac("a"), "Page.HTML": f"<p>{TEXT}"}
    result = read({name + suffix: library.compress(text.encode()) for name, text in files.items()})
    assert result.texts == {"a": TEXT, f"Page.HTML{suffix}": TEXT}


@pytest.mark.parametrize("chunk", [1, 3, 7, 50])
def test_offsets_count_from_each_doc_tag_wherever_reads_end(read, monkeypatch, chunk):
    monkeypatch.setattr(tac_files, "_CHUNK", chunk)
    documents = [tac(docid).replace("\n", "\r\n") for docid in "abc"]
    result = read({"news.xml": "\ufeff<?xml version='1.0'?><root>\n" + "".join(documents) + "</root>"})
    assert [(record.raw, record.line) for record in result.records] == [
        (document.rstrip(), line) for document, line in zip(documents, (2, 7, 12), strict=True)
    ]
    assert result.problems == []


def test_ids_are_paths_from_the_common_folder(read, write):
    folder = write({"a/notes.txt": "One.", "b/deep er/notes.2013": "Two."})
    assert list(read(folder / "a/notes.txt").texts) == ["notes.txt"]
    both = ["a/notes.txt", "b/deep er/notes.2013"]
    assert list(read(folder).texts) == list(read(folder / "a", folder / "b", folder).texts) == both


def test_dates_come_from_the_record_before_the_default(read):
    rows = '{"id": 1, "text": "a", "date": "2011-02-03"}\n{"text": "b\\ud800", "date": "01/02/2013"}\n'
    result = read({"rows.jsonl": rows}, date=date(2000, 1, 1))
    assert [(record.id, record.raw, record.document().date) for record in result.records] == [
        ("1", "a", (date(2011, 2, 3), None)),
        ("rows.jsonl:2", "b\ufffd", (date(2000, 1, 1), None)),
    ]
    assert "rows.jsonl:2: warning: the date '01/02/2013' could be" in result.messages


def test_a_text_field_may_hold_html(read):
    assert read({"a.jsonl": '[{"id": "a", "text": "<p>One</p><p>Two</p>"}]'}).texts == {"a": "One\nTwo"}


@pytest.mark.parametrize(("name", "content"), [("a.txt", " \n"), ("a.sgml", ""), ("a.csv", "id,text\n")])
def test_a_file_without_text_draws_a_warning(read, name, content):
    assert read({name: content}).messages.endswith(f"{name}: warning: this file has no text")


def test_pdf(read):
    result = read({"a.pdf": pdf("Lee weds", "Ann Lee, the chair of Moss Fenn, married Bo", "Park in 1992.")})
    assert result.texts == {"a.pdf": "Lee weds\nAnn Lee, the chair of Moss Fenn, married Bo Park in 1992."}


def test_docx(read):
    word, saved = docx.Document(), io.BytesIO()
    word.add_paragraph("Ann ").add_run("Lee").bold = True
    word.add_table(1, 1).cell(0, 0).text = "Bo Park"
    word.add_paragraph(TEXT)
    word.save(saved)
    assert read({"a.docx": saved.getvalue()}).records[0].raw == f"Ann Lee\n\nBo Park\n\n{TEXT}"


def test_other_kinds_are_counted_and_named(read):
    others = {"a.png": b"\x89PNG", "b.csv": "x,y\n1,2\n", "c.json": "{}", ".git/HEAD": "x", "~$d.docx": "x"}
    result = read({"notes.txt": TEXT, **others})
    assert result.texts == {"notes.txt": TEXT}
    assert "warning: passed over 5 files" in result.messages
    assert all(name.removesuffix("/HEAD") in result.messages for name in others)


@pytest.mark.parametrize(
    ("name", "bad", "message"),
    [
        ("n", '<DOC id="x">\nNever closed.\n', "n:6: error: skipped a document whose <DOC> is never closed"),
        ("n", "<DOC>\nNo id.\n</DOC>\n", "n:6: error: skipped a document with no id"),
        ("n", tac("a", "Again."), "n:6: error: skipped a second document with the id 'a'"),
        ("n", tac("x", "\0\1"), "n:6: error: this is not text"),
        ("n", "\0\1 junk\n", "n:6: error: skipped text that is outside any <DOC>"),
        ("n", tac("x", "long\n" * 99), "n:6: error: skipped: larger than the limit"),
        ("n.jsonl", '{"text": "cut\n', "n.jsonl:2: error: skipped invalid JSON"),
        ("n.jsonl", '{"id": "x"}\n', "n.jsonl:2: error: skipped a record with no text field"),
        ("n.jsonl", "x" * 999 + "\n", "n.jsonl:2: error: skipped: larger than the limit"),
        ("n.csv", "x,One, two.\n", "n.csv:3: error: skipped a row of 3 cells"),
    ],
)
def test_a_bad_document_is_reported_and_its_neighbours_are_read(read, monkeypatch, name, bad, message):
    for module in (tac_files, tables):
        monkeypatch.setattr(module, "LARGEST_DOCUMENT", 300)
    before, after = {
        "n": (tac("a"), tac("b")),
        "n.jsonl": (f'{{"id": "{docid}", "text": "{TEXT}"}}\n' for docid in "ab"),
        "n.csv": (f"id,text\na,{TEXT}\n", f"b,{TEXT}\n"),
    }[name]
    result = read({name: before + bad + after})
    assert result.texts == {"a": TEXT, "b": TEXT}
    assert len(result.problems) == 1
    assert message in result.messages


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.txt", bytes(range(256)), "this is not text"),
        ("a.txt", "x" * 301, "larger than the limit"),
        ("a.gz", b"\x1f\x8bjunk and more junk", "skipped the file"),
        ("a.pdf", pdf(), "no text layer"),
        ("a.pdf", "%PDF-1.4 junk", "damaged or locked"),
        ("a.docx", "junk", "damaged or locked"),
        ("a.json", "[" * 100_000, "nested too deeply"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_bad_file_is_reported_and_the_others_are_read(read, monkeypatch, name, content, message):
    monkeypatch.setattr(formats, "LARGEST_DOCUMENT", 300)
    result = read({name: content, "z.txt": TEXT})
    assert result.texts == {"z.txt": TEXT}
    assert f"{name}: error: " in result.messages
    assert message in result.messages


def test_a_truncated_gzip_gives_its_whole_documents(read):
    packed = gzip.compress("".join(map(tac, range(100))).encode(), compresslevel=0)
    result = read({"news.gz": packed[: packed.index(b'<DOC id="90">') + 20]})
    assert list(result.texts) == list(map(str, range(90)))
    assert "news.gz:446: error: skipped all that follows this document" in result.messages


def test_a_missing_path_is_an_error_with_advice(read, write):
    with pytest.raises(KbpieError, match=r"(?s)no such file.*notes\.txt"):
        read(write({"notes.txt": ""}) / "note.txt")
