import asyncio
import operator
import random
import shutil

import pytest
import spacy
from spacy.tokens import Doc

from kbpie.annotate.model import encoder, network
from kbpie.annotate.model import files as model_files
from kbpie.annotate.model import model as model_module
from kbpie.annotate.model.model import Model
from kbpie.errors import KbpieError

SENTENCES = [
    text.split()
    for text in (
        "Ann Lee , 54 , who founded Acme Corp. in Dayton in 1992 , did n't marry Bo Park .",
        "Hello",
        "Zoë Øvergård paid $ 3 million for 李明 's house on Tuesday 🙂",
        "THE MAYOR OF LYON RESIGNED AFTER THE VOTE",
        "the mayor of lyon resigned after the vote",
        "The bank that the union sued said " * 30 + "nothing .",
    )
]


@pytest.fixture(scope="module")
def expected():
    """What spaCy itself says."""
    nlp = spacy.load(Model().folder)
    docs = [Doc(nlp.vocab, words, sent_starts=[not i for i in range(len(words))]) for words in SENTENCES]
    return [
        (
            [(span.label_, span.start, span.end) for span in doc.ents],
            ([t.tag_ for t in doc], [t.dep_ for t in doc], [t.head.i for t in doc]),
        )
        for doc in nlp.pipe(docs)
    ]


def answers(model, sentences=SENTENCES):
    return list(zip(model.entities(sentences), model.parses(sentences), strict=True))


def test_the_answers_are_spacys_own(expected):
    assert any(entities for entities, _ in expected)
    assert answers(Model(use_cache=False)) == expected


def test_the_answers_are_spacys_own_for_many_sentences_and_for_shuffled_words(library):
    seeded = random.Random(0)
    texts = [example.text.split() for rule in library.data.rules for example in rule.examples[:2]]
    texts += [seeded.sample(words, len(words)) for words in texts[::2]]
    plain = network.Network(spacy.load(Model().folder))
    theirs = zip(plain.answers("ner", texts), plain.answers("parser", texts), strict=True)
    # Rounding may tip a close call.
    assert sum(map(operator.ne, answers(Model(use_cache=False), texts), theirs)) <= 1


def test_a_ruler_with_phrase_patterns_adds_its_entities(tmp_path, expected):
    nlp = spacy.load(Model().folder)
    nlp.add_pipe("entity_ruler", before="ner").add_patterns([{"label": "LENDER", "pattern": "bank that"}])
    nlp.to_disk(tmp_path)
    *others, (entities, parse) = answers(Model(str(tmp_path), use_cache=False))
    assert (others, entities[0], parse) == (expected[:-1], ("LENDER", 1, 3), expected[-1][1])


def test_an_answer_does_not_depend_on_the_other_sentences(expected):
    model = Model(use_cache=False)
    assert [answers(model, [words])[0] for words in SENTENCES] == expected


def test_forgetting_words_to_save_memory_changes_nothing(expected, monkeypatch):
    monkeypatch.setattr(encoder, "_MOST_EMBEDDED", 3)
    monkeypatch.setattr(model_module, "_MAX_STRINGS", 3)
    assert answers(Model(use_cache=False)) == expected


def test_cached_answers_are_equal_and_need_no_model(expected, monkeypatch):
    assert answers(Model()) == expected
    monkeypatch.delattr(model_module, "_load")
    assert answers(Model()) == expected


def test_an_unknown_model_is_named():
    with pytest.raises(KbpieError, match="spacy download en_no_such_model"):
        Model("en_no_such_model").entities(SENTENCES)


def test_a_pipeline_without_a_parser_is_refused(tmp_path):
    spacy.blank("en").to_disk(tmp_path)
    with pytest.raises(KbpieError, match="a tagger, a parser and ner"):
        Model(str(tmp_path)).entities(SENTENCES)


def test_a_damaged_model_is_explained(tmp_path):
    shutil.copy(Model().folder / "config.cfg", tmp_path)
    with pytest.raises(KbpieError, match="cannot load the spaCy pipeline"):
        Model(str(tmp_path)).entities(SENTENCES)


@pytest.fixture
def no_model(tmp_path, monkeypatch):
    monkeypatch.setattr(model_files, "user_data_path", lambda name: tmp_path / "data")
    monkeypatch.setattr(model_files, "find_spec", lambda name: None)


def test_with_no_network_the_error_says_how_to_get_a_model(no_model, cli, tmp_path, monkeypatch):
    async def offline(folder):
        raise OSError("no route to host")

    monkeypatch.setattr(model_files, "_download", offline)
    (tmp_path / "a.txt").write_text("Ann Lee married Bo Park.")
    run = cli("extract", tmp_path / "a.txt")
    assert run.status == 2
    assert "spacy download en_core_web_md" in run.err and "--model" in run.err
    assert not list((tmp_path / "data").iterdir())


def test_the_model_is_fetched_once_even_from_a_notebook(no_model, monkeypatch):
    downloads = []

    async def download(folder):
        downloads.append(folder)
        (folder / "site-packages/package/pipeline").mkdir(parents=True)
        (folder / "site-packages/package/pipeline/config.cfg").touch()

    async def notebook_cell():
        return model_files.locate(None)

    monkeypatch.setattr(model_files, "_download", download)
    folder = asyncio.run(notebook_cell())
    assert (folder / "config.cfg").is_file()
    assert model_files.locate(None) == folder
    assert len(downloads) == 1
