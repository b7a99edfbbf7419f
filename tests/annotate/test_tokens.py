import pytest
from hypothesis import given
from hypothesis import strategies as st

from kbpie.annotate.tokens import Tokenizer


@pytest.fixture(scope="module")
def tokenizer(library):
    return Tokenizer(library)


@pytest.mark.parametrize(
    ("text", "tokens"),
    [
        ("Dr. Lee's U.S. firm, Acme Inc., didn't.", "Dr. Lee 's U.S. firm , Acme Inc. , did n't ."),
        ("“O’Neil’s” -- ``so''", '" O’Neil \'s " - " so "'),
        ("AT&T paid $1,200.50 at 9:30", "AT&T paid $ 1,200.50 at 9:30"),
        ("a B.A. from D.C. or W.Va.", "a B.A. from D.C. or W.Va."),
        ("a 54-year-old", "a 54 - year - old"),
        ("see http://www.example.org/a/b.html.", "see http://www.example.org /a/b.html ."),
        ("at example.co.uk, or Example.com.", "at example.co.uk , or Example.com ."),
        (
            "Websitehttps://example.org or www.example.comPhone",
            "Website https://example.org or www.example.com Phone",
        ),
        ("E.ON hired john f. lee of acme co. then", "E.ON hired john f. lee of acme co. then"),
        ("they went to mass. so", "they went to mass . so"),
    ],
)
def test_words(tokenizer, text, tokens):
    assert tokenizer.words(text) == tokens.split()


@pytest.mark.parametrize(
    "forms",
    ["marry marries married marrying", "die dies died", "hire hired hiring", "stop stopped", "wife wives"],
)
def test_inflections_share_a_lemma(tokenizer, forms):
    assert len({tokenizer.lemma(form) for form in forms.split()}) == 1


@given(st.text() | st.text("aAwN.'’-/:1, \ntcom"))
def test_tokens_cover_everything_but_spaces(tokenizer, text):
    tokens = tokenizer.pattern.findall(text)
    assert "".join(tokens) == "".join(text.split())
