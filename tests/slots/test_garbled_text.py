"""Sentences that are shuffled, cut short or spliced give parses that nobody planned for."""

import re
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st


def read_sentences():
    for bank in sorted(Path(__file__).parent.glob("*_phrasings.txt")):
        for line in bank.read_text(encoding="utf-8").splitlines():
            if line.count(" ") > 2 and not line.startswith(("#", "==")):
                yield re.findall(r"\s*(?:\w+|\S)", " " + re.sub(r"[\[\]{}]|=>.*", "", line))


sentences = st.sampled_from(list(read_sentences()))
shuffled = sentences.flatmap(st.permutations)
truncated = st.builds(
    lambda words, start, size: words[start:][:size], sentences, st.integers(0, 8), st.integers(1, 16)
)
spliced = st.builds(lambda one, other: one + other, truncated, truncated)
paragraphs = st.one_of(sentences, shuffled, truncated, spliced).map("".join)
texts = st.lists(paragraphs, min_size=1, max_size=6).map("\n\n".join).filter(str.strip)


@settings(max_examples=150)
@given(texts)
def test_every_span_is_in_order_and_inside_the_text(extractor, text):
    for fact in extractor.extract(text):
        for start, end in (*fact.entity_offsets, *fact.filler_offsets, *fact.justification_offsets):
            assert 0 <= start <= end < len(text)
        assert list(fact.justification_offsets) == sorted(fact.justification_offsets)
