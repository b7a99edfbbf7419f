"""Search and fetch, which must be the same from raw files and from an index."""

import json
import random
from datetime import date

import pytest

from kbpie.corpus import open_corpus
from kbpie.corpus.index.building import build_index

FILLER = "word " * 80
FILES = {
    "news": f"""<DOC id="late"><TEXT>{FILLER} ANN\nLEE's bank</TEXT></DOC>
<DOC id="early.LDC2009T13"><TEXT>Ann Lee of Moss &amp; Fenn {FILLER}</TEXT></DOC>
<DOC id="short"><TEXT>Lee and Joann Leeds</TEXT></DOC>
<DOC id="spanish"><TEXT>Íñigo Pe\u00adña y Łukasz O\x92Neil</TEXT></DOC>
<DOC id="chinese"><TEXT>发言人林沛\n舟说</TEXT></DOC>
<doc id="forum"><post author="kit_9" id="p1">Bo <a href="x">Park</a></post></doc>""",
    "page.html": "<script>Bo Park</script><p>K<b>im</b> Roe",
    "rows.jsonl": '{"id": "dated", "text": "Hi.", "date": "2011-02-03"}',
}


@pytest.fixture(params=["raw", "index"])
def corpus(request, write, tmp_path):
    path = write(FILES)
    if request.param == "index":
        build_index([path], path := tmp_path / "index", pytest.fail)
    return open_corpus([path], date=date(2000, 1, 1), report=pytest.fail)


def ids(corpus, *names, limit=10):
    return [record.id for record in corpus.search({"key": names}, limit).matches["key"]]


def test_names_match_as_whole_words_whatever_their_spelling(corpus):
    assert ids(corpus, "moss & fenn") == ["early.LDC2009T13"]
    assert ids(corpus, "INIGO PENA") == ids(corpus, "Lukasz O'Neil") == ["spanish"]
    assert ids(corpus, "林沛舟") == ["chinese"]
    assert ids(corpus, "kit_9") == ids(corpus, "Bo Park") == ["forum"]
    assert ids(corpus, "Kim Roe") == ["page.html"]
    assert ids(corpus, "Ann Leeds", "林舟", "text", "", "*", "Lee OR Bo", "words:Lee") == []


def test_one_word_may_stand_inside_a_name_of_two(corpus):
    assert ids(corpus, "Ann of") == ["early.LDC2009T13"]
    assert ids(corpus, "Ann Moss") == ids(corpus, "Lee Ann") == []


def test_the_likeliest_documents_come_first(corpus):
    assert ids(corpus, "Ann Lee", "Lee") == ["early.LDC2009T13", "late", "short"]
    assert ids(corpus, "Ann Lee", "Lee", limit=1) == ["early.LDC2009T13"]


def test_fetch_takes_ids_with_or_without_a_release(corpus):
    fetched = corpus.fetch(["early", "late.LDC2007T07", "dated", "absent"])
    assert {asked: (record.id, record.day.year) for asked, record in fetched.items()} == {
        "early": ("early.LDC2009T13", 2000),
        "late.LDC2007T07": ("late", 2000),
        "dated": ("dated", 2011),
    }


def test_an_index_gives_the_same_records_in_the_same_order(write, tmp_path, monkeypatch):
    monkeypatch.setattr("kbpie.corpus.index.searching._PAGE", 64)
    chance = random.Random(0)
    words = ["Ann", "Lee", "Bo", "Peña", "林", "舟", "-", "&amp;", *["and"] * 30]
    texts = [" ".join(chance.choices(words, k=chance.randrange(150))) for _ in range(300)]
    folder = write({"rows.jsonl": "\n".join(json.dumps({"text": text}) for text in texts), **FILES})
    build_index([folder], tmp_path / "index", pytest.fail)
    raw, indexed = (open_corpus([path], report=pytest.fail) for path in (folder, tmp_path / "index"))
    wanted = {key: [" ".join(chance.choices(words[:8], k=k)) for k in (3, 2, 1)] for key in range(30)}
    assert list(indexed.records()) == list(raw.records())
    for limit in (5, 40, 10**9):
        assert indexed.search(wanted, limit) == raw.search(wanted, limit)
