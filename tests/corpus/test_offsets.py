"""Every clean range maps to the raw text that spells it, whatever the markup."""

import html
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kbpie.corpus import Record, text_record
from kbpie.corpus.cleaning.edits import MAY_BE_GARBLED

MARKUPS = ["plain", "tac", "markdown", "html"]
SPELLINGS = {
    "Ã©": "é",
    "â€™": "’",
    "&amp;": "&",
    "&amp;quot;": '"',
    "&#233;": "é",
    "\x92": "’",
    "\x85": "…",
    "\ufb01": "fi",
}
WORDS = st.sampled_from(["Ann", "Peña", "林沛舟", "𝒜😀", "x\u00ady", *SPELLINGS])
GAPS = st.sampled_from([" ", "  ", "\n", "\r\n", "\n\n", "\t", "\u00a0", "&nbsp;", " \u200b "])
TAGS = {
    "plain": [" "],
    "tac": ["<P>", "</P>", '<a href="x">', "</a>", "<quote>", "</quote>", "<post>", "<HEADLINE>"],
    "markdown": ["<b>", "\n# ", "\n\n- ", "![a](b)", "<!-- c -->", "\n```\ncode\n```\n"],
    "html": ["<p>", "</p>", "<b>", "<br>", "<!-- c -->", "<script>s</script>", "<nav>n</nav>", "<pre>"],
}
DEBRIS = st.sampled_from(
    [
        *"<>&\"'*_`[]()|#\\-!;\n\r \x85\x1c",
        *("<POSTER>", "</POSTER>", '<QUOTE PREVIOUSPOST="', '">', '<post author="', "<DATETIME>", "&amp;"),
        *("<![", "<!--", "-->", "</", "<?", "<script>", "<title>", "<pre>", "&#0;", "&#x110000;", "```"),
        *("• ", "\n- ", "\t"),
        *(tag for tags in TAGS.values() for tag in tags),
    ]
)


@pytest.mark.parametrize("markup", MARKUPS)
@given(data=st.data())
def test_each_word_maps_to_where_it_was_put(markup, data):
    separators = st.lists(GAPS | st.sampled_from(TAGS[markup]), max_size=3).map("".join)
    raw, placed = "", []
    for number, (gap, word) in enumerate(data.draw(st.lists(st.tuples(separators, WORDS), max_size=12))):
        spelled = f"w{number}{word}z"
        placed.append(
            (f"w{number}{SPELLINGS.get(word, word)}z".replace("\u00ad", ""), len(raw + gap), spelled)
        )
        raw += gap + spelled
    document = Record("id", "file", raw, markup).document()
    for word, raw_start, spelled in placed:
        start = document.text.index(word)
        span = raw_start, raw_start + len(spelled) - 1
        assert document.raw_span(start, start + len(word)) == span
        assert document.clean_range(span) == (start, start + len(word))


@pytest.mark.parametrize("markup", MARKUPS)
@settings(max_examples=150)
@given(parts=st.lists(DEBRIS | WORDS | st.text(max_size=3), max_size=25))
def test_broken_markup_still_gives_tidy_text_and_true_offsets(markup, parts):
    raw = "".join(parts)
    document = Record("id", "file", raw, markup).document()
    text = document.text
    assert text == "\n".join(text[block.start : block.end] for block in document.blocks)
    assert all(line == " ".join(line.split()) != "" for line in text.splitlines())
    spans = [
        (character, document.raw_span(at, at + 1)) for at, character in enumerate(text) if character.strip()
    ]
    assert [span for _, span in spans] == sorted(span for _, span in spans)
    for character, (start, end) in spans:
        spelled = raw[start : end + 1]
        if MAY_BE_GARBLED.search(spelled):
            assert not re.search("[ -~]", spelled)
        elif spelled != character and not re.fullmatch("[\x80-\x9f\ufb00-\ufb06]", spelled):
            assert character in html.unescape(re.sub("^&(amp;)+", "&", spelled))
        assert character in text[slice(*document.clean_range((start, end)))]


def test_a_name_is_found_whole_and_at_its_true_offsets():
    document = text_record("İİ Joann Leeds met ANN\nLEE, and then Ann Lee left.").document()
    assert document.raw_span(*document.find_name("Ann Lee")) == (19, 25)
    assert document.raw_span(*document.find_name("Ann Lee", near=35)) == (37, 43)
    assert document.find_name("Bo Park") is document.find_name("") is None
