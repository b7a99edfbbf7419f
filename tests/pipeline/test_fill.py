"""`kbpie fill` against the cases that the task description works through."""

from dataclasses import dataclass

import pytest


def story(docid, *paragraphs):
    body = "".join(f"<P>\n{paragraph}\n</P>\n" for paragraph in paragraphs)
    return f'<DOC id="{docid}" type="story" >\n<TEXT>\n{body}</TEXT>\n</DOC>\n'


@dataclass
class Line:
    docid: str
    filler: str
    filler_spans: list
    entity_spans: list
    justification: list


@pytest.fixture
def fill(cli, tmp_path):
    """Ask about a name in the first document. Gives each slot's lines, with spans cut from the raw text."""

    def run(name, type, *documents, ignore="", docid=None):
        raw = {document.split('"')[1]: document for document in documents}
        start = documents[0].index(name)
        corpus, queries, output = tmp_path / "docs.sgml", tmp_path / "queries.xml", tmp_path / "run.tsv"
        corpus.write_text("".join(documents), encoding="utf-8")
        queries.write_text(
            f'<kbpslotfill><query id="Q"><name>{name}</name><docid>{docid or next(iter(raw))}</docid>'
            f"<beg>{start}</beg><end>{start + len(name) - 1}</end><enttype>{type}</enttype>"
            f"<ignore>{ignore}</ignore></query></kbpslotfill>"
        )
        run.result = cli("fill", queries, "--corpus", corpus, "-o", output)
        assert run.result.status == 0, run.result.err
        checked = cli("validate", output, "--queries", queries, "--corpus", corpus)
        assert checked.status == 0, checked.out + checked.err
        lines = {}
        for row in (line.split("\t") for line in output.read_text(encoding="utf-8").splitlines()):
            lines.setdefault(row[1], [])
            if row[3] != "NIL":
                spans = [[map(int, span.split("-")) for span in cell.split(",") if span] for cell in row[5:8]]
                cut = [[raw[row[3]][first : last + 1] for first, last in cell] for cell in spans]
                lines[row[1]].append(Line(row[3], row[4], *cut))
        return lines

    return run


def fillers(lines):
    return sorted(line.filler for line in lines)


def test_two_pronouns_cite_the_fullest_names(fill):
    text = (
        "Helen Marsh began as a tax lawyer. Helen met Daniel Okoro while she was working in Leeds. "
        "She married him in 1994."
    )
    (line,) = fill("Helen Marsh", "PER", story("D1", text))["per:spouse"]
    assert line.filler == "Daniel Okoro"
    assert line.filler_spans == ["him", "Daniel Okoro"]
    assert line.entity_spans == ["She", "Helen Marsh"]
    assert line.justification == ["She married him in 1994."]


def test_one_title_at_three_organisations_is_three_lines(fill):
    employers = ["Tolland Capital Inc.", "Brandt Shipping Co.", "Winter Games Committee"]
    text = [f"Paul Verney was CEO of {employers[0]}", f"Verney later became CEO of {employers[1]}"]
    lines = fill("Paul Verney", "PER", story("D1", *text, f"He also served as CEO of the {employers[2]}."))[
        "per:title"
    ]
    assert [line.filler_spans for line in lines] == [["CEO"]] * 3
    assert all(any(employer in line.justification[0] for line in lines) for employer in employers)


def test_a_title_is_justified_with_the_name_of_its_organisation(fill):
    text = "Brandt Shipping Co. lost money.", "Paul Verney, the company's treasurer, resigned."
    (line,) = fill("Paul Verney", "PER", story("D1", *text))["per:title"]
    assert line.justification == list(text)


def test_a_title_with_no_organisation_is_one_more_line(fill):
    documents = (
        story("D1", "Mary Quill is a professor at Tolland University."),
        story("D2", "Mary Quill, a professor at Brandt College and once of Tolland University, spoke."),
        story("D3", "Professor Mary Quill spoke."),
        story("D4", "Mary Quill, a professor, wrote back."),
    )
    assert [filler.lower() for filler in fillers(fill("Mary Quill", "PER", *documents)["per:title"])] == [
        "professor"
    ] * 3


def test_an_acronym_is_an_alternate_name_with_no_context(fill):
    text = "Northern Freight Carriers Inc. raised its prices.", "Customers of NFC complained."
    (line,) = fill("Northern Freight Carriers Inc.", "ORG", story("D1", *text))["org:alternate_names"]
    assert (line.filler, line.filler_spans) == ("NFC", ["NFC"])
    assert line.entity_spans == ["Northern Freight Carriers Inc."]


def test_a_relative_date_cites_the_document_date(fill):
    (line,) = fill("Helen Marsh", "PER", story("NEWS_ENG_20100317.0001", "Helen Marsh died yesterday."))[
        "per:date_of_death"
    ]
    assert line.filler == "2010-03-16"
    assert line.filler_spans == ["yesterday", "20100317"]


def test_a_forum_author_is_the_one_who_says_i(fill):
    thread = (
        '<doc id="thread">\n<post author="Nora Pike" datetime="2012-03-13T08:49:00" id="p1">\n'
        "I work for Lund &amp; Ferris Inc., so I care.\n</post>\n"
        '<post author="gull" datetime="2012-03-14T09:25:00" id="p2">\n<quote orig_author="Nora Pike">\n'
        "I was born in Dayton.\n</quote>\nI live in Duluth.\n</post>\n</doc>\n"
    )
    lines = fill("Nora Pike", "PER", thread)
    (line,) = lines["per:employee_or_member_of"]
    assert (line.filler, line.filler_spans) == ("Lund & Ferris Inc.", ["Lund &amp; Ferris Inc."])
    assert line.entity_spans == ["I", "Nora Pike"]
    assert fillers(lines["per:city_of_birth"]) == ["Dayton"]
    assert lines["per:cities_of_residence"] == []


def test_every_slot_is_answered_unless_ignored(fill):
    lines = fill(
        "Helen Marsh", "PER", story("D1", "Helen Marsh, 54, is a poet."), ignore="per:age per:spouse"
    )
    assert len(lines) == 23
    assert "per:age" not in lines


def test_a_single_valued_slot_takes_the_better_supported_value(fill):
    documents = [
        story(f"D{n}", f"The poet Helen Marsh was born in {city}.")
        for n, city in enumerate(["Lyon", "Lyon", "Oslo"])
    ]
    assert fillers(fill("Helen Marsh", "PER", *documents)["per:city_of_birth"]) == ["Lyon"]


def test_equivalent_fillers_are_merged_across_documents(fill):
    documents = (
        story("D1", "Helen Marsh, a French poet, married William Okoro."),
        story("D2", "Helen Marsh, a citizen of France, is the wife of Bill Okoro."),
    )
    lines = fill("Helen Marsh", "PER", *documents)
    assert (len(lines["per:spouse"]), len(lines["per:origin"])) == (1, 1)


def test_a_namesake_is_kept_out(fill):
    documents = (
        story("D1", "Helen Marsh, a surgeon at Tolland Hospital, was born in Lyon."),
        story("D2", "Helen Marsh, a goalkeeper for Brandt Rovers Football Club, was born in Oslo."),
        story("D3", "Helen Marsh of Tolland Hospital graduated from Yale University."),
    )
    lines = fill("Helen Marsh", "PER", *documents)
    assert fillers(lines["per:title"]) == ["surgeon"]
    assert fillers(lines["per:schools_attended"]) == ["Yale University"]


def test_a_query_without_its_document_is_answered_by_name(fill):
    lines = fill("Helen Marsh", "PER", story("D1", "Helen Marsh is a poet."), docid="GONE")
    assert fillers(lines["per:title"]) == ["poet"]
    assert "warning" in fill.result.err
    assert "GONE" in fill.result.err


def test_a_namesake_of_another_generation_is_kept_out(fill):
    documents = (
        story("D1", "Helen Marsh, 19, won the race in Lyon."),
        story("D2", "Helen Marsh, 64, was charged with perjury in Lyon."),
        story("D3", "Helen Marsh, 21, graduated from Yale University."),
    )
    lines = fill("Helen Marsh", "PER", *documents)
    assert fillers(lines["per:charges"]) == []
    assert fillers(lines["per:schools_attended"]) == ["Yale University"]


def test_a_son_with_a_longer_name_is_not_the_one_sought(fill):
    text = "Omar Keel was a Danish painter. He had two children, Ida Keel and Omar Anton Keel."
    slots = fill("Omar Keel", "PER", story("D1", text))
    assert sorted(fillers(slots["per:children"])) == ["Ida Keel", "Omar Anton Keel"]
    assert not slots.get("per:siblings")
