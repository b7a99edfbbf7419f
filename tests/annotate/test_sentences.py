import pytest
from hypothesis import given
from hypothesis import strategies as st

from kbpie.annotate.sentences import MAX_TOKENS, Splitter
from kbpie.corpus import text_record


@pytest.fixture(scope="module")
def splitter(library):
    return Splitter(library)


@pytest.fixture(scope="module")
def split(splitter):
    return lambda text: splitter.split(text_record(text).document())


@pytest.mark.parametrize(
    "marked",
    [
        "Dr. Ann B. Lee met Gen. Park.|She left!|Why?",
        'He said, "Go home."|They went.',
        '"Why?" she asked.',
        "She joined Acme Inc.|The firm grew.",
        "She joined Acme Inc.|Kowalski followed.",
        "Acme Inc. Chairman Bo Park and Acme Co. Ltd. agreed.",
        "She lived in Albany, N.Y.|Lee was a nurse.",
        "She spoke in Albany, N.Y. Monday about U.S. Steel.",
        "Acme Inc. (Nasdaq: ACME) grew.",
        "Yahoo! Inc. grew.",
        "She has an LL.M. from Tolland and paid R4.2 million to Morvath.ai for it.",
        "Last year she retired from Acme Inc.|Mayor Bo Falk thanked her.",
        "She said he worked for Acme Inc. Chairman Bo Falk.",
        "The host was Bo Falk Jr.|Guests came to the Bo Falk Jr. Memorial Hospital.",
        "The mill (rebuilt abt. 1700; orig. Voss's) burned.",
        "It filed with the SEC.|Investors read it.",
        "i left acme inc.|he stayed.|we met",
        "SHE JOINED ACME INC. IN 1990.|HE LEFT.",
    ],
)
def test_boundaries(split, marked):
    assert [sentence.text for sentence in split(marked.replace("|", " "))] == marked.split("|")


@pytest.mark.parametrize(
    "dateline",
    [
        "LYON, France (AFP) --",
        "DAYTON, Ohio _",
        "New Delhi (Reuters) -",
        "Dayton, OH -",
        "DAYTON, Ohio:",
        "TOLEDO, O., Feb. 2--",
        "Lyon, May 4, 2021 –",
        "DAYTON & TOLEDO–(NEWS WIRE)–",
    ],
)
def test_a_dateline_is_a_sentence_of_its_own(split, dateline):
    first, second = split(f"{dateline} Ann Lee spoke.")
    assert (first.text, first.block.kind, second.text) == (dateline, "dateline", "Ann Lee spoke.")


@pytest.mark.parametrize(
    "text",
    [
        "MARY-JO VOSS spoke at length.",
        "Dayton, Ohio-based Acme grew fast.",
        "ANN VOSS - Ms. Voss is our chair.",
    ],
)
def test_a_name_before_a_dash_is_no_dateline(split, text):
    assert [sentence.block.kind for sentence in split(text)] == ["body"]


def test_a_long_list_of_names_is_one_sentence(split):
    assert len(split("Its members include " + "Ann Voss, " * 300 + "and Bo Falk.")) == 1


def test_an_endless_sentence_is_cut_at_commas(split):
    sentences = split("one more word, " * 500)
    assert max(len(sentence.words) for sentence in sentences) <= MAX_TOKENS
    assert {sentence.words[-1] for sentence in sentences} == {","}


PIECES = [
    "Ann",
    "LYON",
    "Inc.",
    "U.S.",
    "U. S.",
    ", N. Y.",
    "the",
    "He",
    ".",
    "?",
    '"',
    "’s",
    "--",
    "(AP)",
    " ",
    " ",
    "\n",
    "\n\n",
    "é",
    "😀",
]


@given(st.lists(st.sampled_from(PIECES), max_size=40).map("".join) | st.text())
def test_offsets_cut_each_token_out_of_the_text(splitter, split, text):
    sentences = split(text)
    typed = []
    for sentence in sentences:
        assert sentence.block.start <= sentence.start < sentence.end <= sentence.block.end
        tokens = [
            sentence.source[start:end] for start, end in zip(sentence.starts, sentence.ends, strict=True)
        ]
        assert [splitter.tokenizer.plain.get(token, token) for token in tokens] == sentence.words
        typed += tokens
    assert "".join(typed).replace(" ", "") == "".join(text_record(text).document().text.split())


def test_a_press_wire_closes_a_dateline(annotate):
    text = annotate("DAYTON, Ohio, June 9 /PRNewswire/ -- Acme grew in Memphis, Tenn. NASA helped.")
    assert [sentence.block.kind for sentence in text.sentences] == ["dateline", "body", "body"]
