"""The many ways in which news says a fact about a person's life, and the traps beside them."""

import datetime
from pathlib import Path

import pytest

from kbpie.corpus import open_corpus, text_record
from kbpie.pipeline.engine import Engine, Job, Settings

PEOPLE = ("Ann Lee", "Bo Park")
TODAY = datetime.date(2010, 3, 17)
THRESHOLD = 0.5


def read_cases():
    for line in Path(__file__).with_name("person_phrasings.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            heading = line.strip("[]")
        elif "=>" in line:
            text, fillers = line.split("=>")
            yield heading, text.strip(), {filler.strip() for filler in fillers.split(";")} - {""}


CASES = list(read_cases())


def record_of(text, folder):
    author, posts, post = text.partition(" posts: ")
    if not posts:
        return text_record(text, date=TODAY)
    thread = folder / "thread.sgml"
    thread.write_text(f'<doc id="t">\n<post author="{author}" id="p1">\n{post}\n</post>\n</doc>\n')
    return next(open_corpus([thread], report=print).records())


def is_under(heading, slot):
    wanted, *unwanted = heading.split(" !")
    return wanted in slot and not any(part in slot for part in unwanted)


@pytest.fixture(scope="module")
def facts(library, tmp_path_factory):
    texts = [text for _, text, _ in CASES]
    folder = tmp_path_factory.mktemp("posts")
    found = Engine(Settings(), library).extract([Job(record_of(text, folder)) for text in texts])
    return dict(zip(texts, found, strict=True))


@pytest.mark.parametrize(("heading", "text", "fillers"), CASES, ids=[text for _, text, _ in CASES])
def test_phrasing(facts, heading, text, fillers):
    found = {
        fact.filler
        for fact in facts[text]
        if fact.entity in PEOPLE and is_under(heading, fact.slot) and fact.confidence >= THRESHOLD
    }
    assert found == fillers
