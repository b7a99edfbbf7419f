"""Mail, workbooks, the fields of rows, and the formats that are refused."""

import io
import json
from datetime import date, datetime
from email.message import EmailMessage

import openpyxl
import pytest

from kbpie.corpus import Fields
from kbpie.corpus.index.building import build_index

TEXT = "Zoë Quist, who has chaired the board of the bank for longer than anyone can remember, retired."


def message(body=TEXT, **content):
    mail = EmailMessage()
    mail["From"], mail["Subject"] = "Søren Holm <holm@example.org>", "Zoë goes"
    mail["Date"] = "Tue, 05 Feb 2013 23:30:00 -0500"
    mail.set_content(body, **content)
    return mail


@pytest.mark.parametrize(
    "content",
    [
        {"cte": "base64"},
        {"cte": "quoted-printable", "charset": "iso-8859-2"},
        {"cte": "8bit", "subtype": "html"},
    ],
)
@pytest.mark.parametrize("name", ["a.eml", "unnamed"])
def test_a_message(read, content, name):
    [record] = read({name: bytes(message(**content))}).records
    document = record.document()
    assert document.text.split("\n") == ["Søren Holm", "Zoë goes", TEXT]
    assert (document.date.day, document.blocks[-1].author) == (date(2013, 2, 5), (0, 10))


def test_a_mailbox_has_a_document_for_each_message(read):
    first, second = message(f"{TEXT}\n\n>From here on, she rests.", cte="8bit"), message("Agreed.")
    second.add_alternative("<p>Agreed.</p>", subtype="html")
    second.add_attachment(b"%PDF", "application", "pdf", filename="cv.pdf")
    result = read(
        {"a.mbox": b"\n".join(b"From x Tue Feb  5 10:00:00 2013\n" + bytes(one) for one in (first, second))}
    )
    assert [text.split("\n")[2:] for text in result.texts.values()] == [
        [TEXT, "From here on, she rests."],
        ["Agreed."],
    ]
    assert "warning: did not read 1 attachment: cv.pdf" in result.messages


def test_an_earlier_message_is_not_the_senders(read):
    body = "Agreed.\n\n-----Original Message-----\nFrom: Bo\nSent: Monday\nTo: Holm\n\nI live in Leeds."
    [record] = read({"a.eml": bytes(message(body))}).records
    assert (record.document().blocks[-1].kind, record.document().blocks[-1].author) == ("quote", None)


def test_a_text_that_starts_like_another_format_is_text(read):
    texts = {
        "a.txt": "From 9:30 to 10:00\nVenue: Leeds",
        "b.txt": "x" * 255 + " mustard",
        "c.txt": "PK of ppt/",
    }
    assert [record.raw for record in read(texts).records] == list(texts.values())


def test_a_workbook(read):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for sheet, text in (book.active, "One."), (book.create_sheet("Feb"), "Two."):
        for row in ["Export"], [], ["ID", "Date", "Text"], [1, datetime(2013, 2, 5), text]:
            sheet.append(row)
    book.create_sheet("Sums").append([1, 2])
    book.save(saved)
    result = read({"a.xlsx": saved.getvalue()})
    assert result.texts == {"1": "One.", "a.xlsx:Feb#1": "Two."}
    assert {record.day for record in result.records} == {date(2013, 2, 5)}
    assert "passed over the sheet 'Sums'" in result.messages


@pytest.mark.parametrize(
    ("name", "content", "format"),
    [
        ("a.txt", r"{\rtf1 Hello}", "RTF"),
        ("a.odt", b"PK\x03\x04\0", "OpenDocument"),
        ("a", b"PK\x03\x04\0", "ZIP"),
        ("a.doc", b"\xd0\xcf\x11\xe0\0", "old Word"),
        ("a.xml", '<?xml version="1.0"?>\n<feed xmlns="x">', "Atom"),
        ("a.xml", "<notes>Hello</notes>", "XML"),
        ("a.dat", b"\1\2\0", "binary data"),
    ],
)
def test_another_format_is_refused_by_name(read, write, name, content, format):
    result = read(write({name: content}) / name)
    [problem] = result.problems
    assert (result.records, format in problem.message, bool(problem.advice)) == ([], True, True)


@pytest.mark.parametrize(
    ("row", "texts"),
    [
        ({"id": "a", "text": " ", "body": "One."}, {"a": "One."}),
        ({"id": "a", "text": "More", "content": "One.", "body": "<p>One.</p>"}, {"a": "More\nOne."}),
        ({"id": "a", "body": "One.", "summary": "In short.", "title": "Top"}, {"a": "Top\nIn short.\nOne."}),
        ({"id": "a", "title": "Top", "body": [{"text": "One."}, {"src": "x"}]}, {"a": "Top\nOne."}),
        ({"id": "a", "text": ["One.", "Two."]}, {"a": "One.\nTwo."}),
        ({"id": "a", "text": "Top\n\nSee <b>one</b>.<br>Two < 3."}, {"a": "Top\nSee one.\nTwo < 3."}),
        ({"id": "a", "_source": {"content": {"rendered": "One."}}}, {"a": "One."}),
        ({"id": "a", "text": "One.", "replies": [{"id": 1, "text": "Two."}]}, {"a": "One.", "a.1": "Two."}),
        ({"id": "a", "text": "One two.", "tokens": [{"id": 0, "text": "One"}]}, {"a": "One two."}),
    ],
)
def test_all_the_text_of_a_row_is_read(read, row, texts):
    result = read({"a.jsonl": json.dumps(row)})
    assert (result.texts, result.problems) == (texts, [])


def test_offsets_count_from_the_text_though_the_title_is_read_first(read):
    [record] = read({"a.csv": "title,text\nQuist goes,She sang.\n"}).records
    document = record.document()
    for word, span in ("sang", (4, 7)), ("Quist", (11, 15)):
        assert document.raw_span(*document.find_name(word)) == span
        assert document.clean_range(span) == document.find_name(word)


@pytest.mark.parametrize(
    "fields",
    [{"created_at": "2013-02-05"}, {"date": "", "pubDate": 20130205}, {"date": {"$date": "2013-02-05"}}],
)
def test_the_usual_date_fields(read, fields):
    assert read({"a.jsonl": json.dumps({"text": "One.", **fields})}).records[0].day == date(2013, 2, 5)


def test_named_fields(read):
    row = {"id": "no", "text": "No.", "Ref": "a", "post": {"Said": "One."}, "on": "2013-02-05"}
    result = read({"a.jsonl": json.dumps(row)}, fields=Fields(("post.said",), "ref", "on"))
    assert (result.texts, result.records[0].day, result.problems) == ({"a": "One."}, date(2013, 2, 5), [])
    assert (
        "no record has the field 'day'"
        in read({"a.jsonl": json.dumps(row)}, fields=Fields(date="day")).messages
    )


def test_tables_that_both_count_from_one_lose_nothing(read, write, tmp_path):
    folder = write({"a.csv": "id,text\n1,One.\n", "b.csv": "id,text\n1,Two.\n"})
    for name in "a.csv", "b.csv":
        build_index([folder / name], tmp_path / "index", pytest.fail)
    assert read(folder).texts == read(tmp_path / "index").texts == {"1": "One.", "b.csv#1": "Two."}


def test_labelled_spans_move_to_the_clean_text_and_a_bad_one_is_reported(read, write, tmp_path):
    good = {
        "title": "Trial",
        "text": "Take  &amp; zorvex.",
        "spans": [{"start": 12, "end": 18, "label": "DRUG"}],
    }
    bad = {"text": "One.", "spans": [{"start": 2, "end": 9, "label": "DRUG"}]}
    folder, problems = write({"a.jsonl": f"{json.dumps(good)}\n{json.dumps(bad)}\n"}), []
    build_index([folder], tmp_path / "index", problems.append)
    first, second = (record.document() for record in read(tmp_path / "index").records)
    assert [(first.text[start:end], label) for start, end, label in first.spans] == [("zorvex", "DRUG")]
    assert (second.text, second.spans) == ("One.", ())
    assert "a.jsonl:2: error: cannot use the span" in str(problems[0])


def test_columns_with_one_heading_lose_no_text(read):
    result = read({"a.csv": "id,text,Text,text,id\n,One.,Two.,,a\nb,,Three.,Three.,c\nd,Four.,,,e\n"})
    assert result.texts == {"a": "One.\nTwo.", "b": "Three.", "d": "Four."}
    [problem] = result.problems
    assert "a.csv:3: warning: columns headed 'id' disagree" in str(problem)


def test_the_repeated_header_of_joined_files_is_no_document(read):
    assert read({"a.csv": "id,text\na,One.\nid,text\nb,Two.\n"}).texts == {"a": "One.", "b": "Two."}


def test_a_message_whose_plain_version_is_blank_is_read_as_html(read):
    mail = message("")
    mail.add_alternative(f"<p>{TEXT}</p>", subtype="html")
    assert read({"a.eml": bytes(mail)}).texts["a.eml"].endswith(TEXT)
