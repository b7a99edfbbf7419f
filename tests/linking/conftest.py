from xml.sax.saxutils import quoteattr

import pytest

from kbpie.corpus import text_record
from kbpie.linking import Linker, Mention, open_kb

ENTRIES = [
    ("Marrow, Ohio", "GPE", "Marrow is a city in Ohio, known for its glass works."),
    ("Marrow, Kentucky", "UKN", "Marrow is a city in Kentucky, known for its distilleries."),
    ("Marrow (film)", "UKN", "Marrow is a 1999 thriller film."),
    ("Jane Hartman (singer)", "PER", "Jane Hartman is a singer who recorded the jazz album Bluewater."),
    ("Jane Hartman (politician)", "PER", "Jane Hartman is a politician, elected to the Oregon Senate."),
    ("William Tolliver", "PER", "William Tolliver is a chemist."),
    ("Avalon Rural Water Association", "ORG", "The Avalon Rural Water Association is a charity."),
    ("Brandt Shipping", "ORG", "Brandt Shipping Lines, commonly known as Seahorse, is a freight company."),
    ("South Africa", "GPE", "South Africa is a country."),
    ("NATO", "ORG", "NATO is a military alliance."),
    ("Avalon Central Bank", "ORG", "The Avalon Central Bank is a bank."),
    ("Lin Peiwen", "PER", "Lin Peiwen is a swimmer."),
    ("Zhou Lan (poet)", "PER", "Zhou Lan (Chinese: 周蘭) is a poet."),
    ("Zhou Lan (diver)", "PER", "Zhou Lan (Chinese: 周岚) is a diver."),
    ("Yibin", "GPE", "Yibin is a city in Sichuan."),
]


def kb_xml(entries):
    records = (
        f'<entity id="E{number}" type="{type}" name={quoteattr(name)}>\n'
        f"<wiki_text><![CDATA[{name}\n\n{text}\n]]></wiki_text>\n</entity>\n"
        for number, (name, type, text) in enumerate(entries, 1)
    )
    return f"<knowledge_base>\n{''.join(records)}</knowledge_base>\n"


@pytest.fixture(scope="session")
def kb_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("kb") / "kb.xml"
    path.write_text(kb_xml(ENTRIES), "utf-8")
    return path


@pytest.fixture(scope="session")
def textless_kb_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("kb") / "kb.xml"
    path.write_text(kb_xml((name, type, "") for name, type, _ in ENTRIES), "utf-8")
    return path


@pytest.fixture(scope="session")
def linker(kb_file, library):
    return Linker(open_kb(kb_file, library, report=pytest.fail), library)


@pytest.fixture(scope="session")
def link(linker):
    """Link the name in [brackets]."""

    def run(marked, docid="text", using=linker):
        document = text_record(marked.replace("[", "").replace("]", ""), id=docid).document()
        start, end = marked.index("["), marked.index("]") - 1
        return using.link(document, Mention(start, end, marked[start + 1 : end + 1]))

    return run
