"""Filings, definitions, entries and characters; and what a trace says of an antecedent."""

import pytest

from kbpie.corpus import text_record
from kbpie.pipeline.engine import Engine, Job, Settings

ENTRY = (
    "YOUNG, Will\n\nA Delegate from Ohio; born in Dayton, Ohio, May 3, 1901; attended Yale University; "
    "succeeded Carl Diaz and served until his death in Lyon, June 2, 1970."
)


@pytest.fixture(scope="module")
def engine(library):
    return Engine(Settings(), library)


@pytest.fixture
def facts(engine):
    def extract(text):
        (found,) = engine.extract([Job(text_record(text))])
        return {(fact.slot, fact.entity, fact.filler) for fact in found if fact.confidence >= 0.5}

    return extract


@pytest.fixture
def last(engine):
    """The last node that spells some words."""

    def find(source, words):
        (text,) = engine.annotator.annotate([(text_record(source).document(), ())], traced=True)
        *_, found = ((s, n) for s in text.sentences for n in s.nodes if s.text_of(n) == words)
        return found

    return find


@pytest.mark.parametrize(
    ("text", "words", "name"),
    [
        (
            'Acme Corp. (the "Company") sued Bolt Inc. Bolt Inc. then sued the Company.',
            "Company",
            "Acme Corp.",
        ),
        (
            'Acme Corp. owns Tolland Savings Bank (the "Bank"). Cog Bank sued the Bank.',
            "Bank",
            "Tolland Savings Bank",
        ),
        (
            "Ann Lee joined Bolt Inc. in 1980. She joined the Company in 1990.",
            "Company",
            None,
        ),
        (
            "Ann Lee joined Acme Corp. in 1990. Bo Park joined Acme Corp. in 1995. He chairs our board.",
            "our",
            "Acme Corp.",
        ),
        ("The SEC wrote to us. The SEC asked about our subsidiary.", "our", None),
        ("Acme Corp.\n\n(Exact name of registrant)\n\nBolt Inc. sued the Company.", "Company", "Acme Corp."),
        ("Acme Corp. wrote to Ohio and its governor.", "its", None),
        ("Carl Diaz questioned a suspect. He was charged on Monday.", "He", None),
        ("Zorvath Diaz thanked Eva Holt. She was glad.", "She", "Eva Holt"),
        ("Carl Diaz was arrested. Carl Diaz praised the 40-year-old.", "40-year-old", None),
        ("Acme Asia Limited grew. Acme Asia LLC shrank.", "Acme Asia LLC", "Acme Asia LLC"),
        ("Acme Asia Limited grew. Acme Asia Ltd. hired.", "Acme Asia Ltd.", "Acme Asia Limited"),
        ("Ann Lee starred as Eva Holt in a film. She lives in Lyon.", "She", "Ann Lee"),
    ],
)
def test_what_words_stand_for(last, text, words, name):
    _, node = last(text, words)
    assert (node.referent.entity.name.text if node.referent else None) == name


def test_a_trace_names_the_antecedent_the_runner_up_and_their_votes(last):
    sentence, pronoun = last("Carl Diaz hired Dan Holt. He paid well.", "He")
    first, second, outcome = (note for note in sentence.notes if note.step == "he-or-she")
    assert first.outcome.startswith("first: Carl Diaz") and "salience +" in first.reason
    assert second.outcome.startswith("second: Dan Holt")
    assert outcome.outcome == "refers to Carl Diaz"
    assert pronoun.referent.signs["reference-by-pronoun"] == 1
    assert 0 < pronoun.referent.signs["reference-contest"] < 1


def test_the_clauses_of_an_entry_are_about_its_heading(facts):
    assert facts(ENTRY) >= {
        ("per:city_of_birth", "YOUNG, Will", "Dayton"),
        ("per:schools_attended", "YOUNG, Will", "Yale University"),
        ("per:date_of_death", "YOUNG, Will", "1970-06-02"),
    }


def test_a_late_subject_is_not_taken_for_a_dropped_one(facts):
    born = {
        who for slot, who, _ in facts("Bo Park\n\nBorn in Lyon, Mr. Diaz was a baker.") if "birth" in slot
    }
    assert born == {"Diaz"}


@pytest.mark.parametrize(
    ("text", "aliases"),
    [
        ('Carl "Chip" Diaz, 58, was fined.', {"Chip"}),
        ("Ann Lee is survived by her son, Carl (Jane) Lee.", set()),
        ('Tolland Widget Corp. ("TWC") sold Bolt Industries Inc. ("Purchaser").', {"TWC"}),
        ("The clinic offers Rapid Hair Therapy (RHT).", set()),
    ],
)
def test_alternate_names_that_need_no_rule(facts, text, aliases):
    assert {filler for slot, _, filler in facts(text) if "alternate" in slot} == aliases
