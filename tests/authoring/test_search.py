import re

import pytest

from kbpie.annotate.english import English
from kbpie.annotate.tokens import Tokenizer
from kbpie.authoring.search import spellings

RAW = (
    '<DOC id="d1" type="story">\n<TEXT>\n<P>\n'
    "AT&amp;T Inc. grew. Ann Lee has\nzorbled Tom Baker.\n</P>\n</TEXT>\n</DOC>"
)


@pytest.fixture
def documents(write):
    write("docs/a.sgml", RAW)
    write("docs/b.txt", "Mary Cole zorbles. John Ray was zorbled by her.")
    write("docs/c.txt", "Paul Ray met Jane Cole.")


def test_a_word_of_no_saved_rule_is_found_with_raw_offsets(cli, documents):
    run = cli("patterns", "search", "<a:PER> zorbled <b:PER>", "--corpus", "docs")
    assert run.err == "2 matches in 2 documents\n"
    assert "[John Ray] was zorbled by [her]." in run.out and "a = Mary Cole" in run.out
    start, end = map(int, re.search(r"b = Tom Baker  (\d+)-(\d+)", run.out).groups())
    assert RAW[start : end + 1] == "Tom Baker"
    cli("index", "docs", "--out", "index")
    assert cli("patterns", "search", "<a:PER> zorbled <b:PER>", "--corpus", "index").out == run.out


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["words: <a:PER> ...1 <b:PER>"], "1 match in 1 document"),
        (["graph: met -object-> <b:PER>"], "1 match in 1 document"),
        (["zorbled", "--limit", "1"], "1 match in 1 document"),
        (["zorbled", "--documents", "1"], "the rest are not read"),
        (["<a:PER> sued <b:PER>"], "It was read as: sued -subject-> <a:PER>"),
        (["<a:PRE> sued"], "PHRASE: error: no mention type 'PRE'"),
    ],
)
def test_what_search_reports(cli, documents, arguments, message):
    assert message in cli("patterns", "search", *arguments, "--corpus", "docs").err


def test_a_word_is_among_the_spellings_of_its_lemma(library):
    english = English(library, Tokenizer(library))
    words = frozenset(word for word in library.words("english/common_words") if word.isalpha())
    some = frozenset(sorted(words)[::23]) | {"bought", "married", "dying", "children", "controlled"}
    assert some <= spellings(frozenset(map(english.tokenizer.lemma, some)), english)
