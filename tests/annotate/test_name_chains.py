"""Which names of a document are one entity's, and which of its short forms are other names."""

import pytest

from kbpie.corpus import text_record
from kbpie.pipeline.engine import Engine, Job, Settings


@pytest.mark.parametrize(
    ("text", "words", "name"),
    [
        (
            "Carl Diaz died on Monday. Carl Milton Diaz Jr. was born in Lyon.",
            "Carl Diaz",
            "Carl Milton Diaz Jr.",
        ),
        ("Carl Diaz founded the mill. Carl Diaz Jr. sold it.", "Carl Diaz", "Carl Diaz"),
        ("Mary Holt spoke. She wrote to Queen Mary.", "Mary", "Mary"),
        ("Joseph Lyle Diaz sang. Lyle left. Lyle came back. Lyle won.", "Lyle", "Joseph Lyle Diaz"),
        ("Ann Kowalczyk spoke. Ann Kowalczik left.", "Ann Kowalczik", "Ann Kowalczyk"),
        ("Ann Lee is a poet. Lee was born to Bo Lee, a baker. Lee lives in Lyon.", "Lee", "Ann Lee"),
        (
            "Senator Bo Park met Judge Carl Park. They talked for hours. Judge Park left.",
            "Park",
            "Carl Park",
        ),
        (
            "The Tolland Foundation paid. Ann Lee runs the Tolland Foundation for Medicine.",
            "Tolland Foundation",
            "Tolland Foundation for Medicine",
        ),
        ("Ann Lee, better known as Nan Rivers, sang. Nan Rivers won.", "Nan Rivers", "Ann Lee"),
        ('Carl Diaz, a/k/a "Chino," a/k/a "Big C," fled.', "Big C", "Carl Diaz"),
        ("Xavier Luc Diaz spoke. The mayor denied XLD's claims.", "XLD", "Xavier Luc Diaz"),
        ("Frank Bo Ives spoke. He joined the FBI.", "FBI", "FBI"),
        ("Erik Diaz and Carl Diaz were held. Carl blamed his brother Erik.", "Erik", "Erik Diaz"),
    ],
)
def test_a_name_joins_its_chain(annotate, text, words, name):
    *_, last = (m for s in annotate(text).sentences for m in s.mentions if m.text == words)
    assert last.entity.name.text == name


@pytest.mark.parametrize(
    ("text", "aliases"),
    [
        ("Zorvath Chemical Company grew. Zorvath said that it would hire.", {"Zorvath"}),
        ("Ann Lee leads Zorvath Public Schools. She sold Zorvath honey.", set()),
        ("She studied Heavy Lifting Systems (HLS) for years.", set()),
        ("She joined the Heavy Lifting Association (HLA).", {"HLA"}),
    ],
)
def test_only_a_name_in_use_is_another_name(library, text, aliases):
    (facts,) = Engine(Settings(), library).extract([Job(text_record(text))])
    assert {f.filler for f in facts if f.rule == "coreference" and f.confidence >= 0.5} == aliases
