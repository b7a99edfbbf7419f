"""Whether a text is in English.

Names say nothing of the language, and a staff list is little else. So only words without a capital count.
"""

import re
from collections.abc import Iterator
from functools import cache
from itertools import groupby
from typing import TYPE_CHECKING

from kbpie.corpus.cleaning.characters import UNSPACED
from kbpie.corpus.cleaning.vocabulary import is_common_word, layout_list

if TYPE_CHECKING:
    from py3langid.langid import LanguageIdentifier

_SAMPLES, _SAMPLE_LENGTH = 4, 500
_PLAINLY_ENGLISH = 0.016
"""Words such as "the" and "of", for each character, that settle it. English prose has about 0.04."""
_FEWEST_FOREIGN_WORDS = 2
_LEAST_FOREIGN_SHARE = 0.3
_MOST_CHANCE_OF_ENGLISH = 0.02
_SENTENCE_IN_CAPITALS = re.compile(r"\b(?:\w+ ){7}\w{2,}\.")
_AFTER_LATIN = "\u0370"
_GLOSS = re.compile(r"\([^()]*\)")
_WORD = re.compile(
    rf"[{UNSPACED}]{{1,2}}|(?<![^\s(\"“¿¡«])[^\W\d_][^\s\d_.,;:!?()\"”»/@]*+(?=[.,;:!?)\"”»]*+(?:\s|$))"
)


def is_english(text: str) -> bool:
    sample = _sample(text)
    if sample.isupper() and _SENTENCE_IN_CAPITALS.search(sample):
        sample = sample.lower()
    words, telling = sample.split(), layout_list("english_only")
    if sum(map(telling.__contains__, words)) >= _PLAINLY_ENGLISH * len(sample):
        return True
    words = list(_outside_names(_WORD.findall(_GLOSS.sub("", sample))))
    foreign = sum(map(_is_foreign, words))
    if foreign < max(_FEWEST_FOREIGN_WORDS, _LEAST_FOREIGN_SHARE * len(words)):
        return True
    if sum(word[0] >= _AFTER_LATIN for word in words) > len(words) / 2:
        return False  # which spares loading the identifier
    return bool(dict(_identifier().rank(" ".join(words)))["en"] > _MOST_CHANCE_OF_ENGLISH)


def _sample(text: str) -> str:
    """Stretches from all through the text, since it may open with a quotation or a summary."""
    step = max(len(text) // _SAMPLES, _SAMPLE_LENGTH)
    return "".join(text[start : start + _SAMPLE_LENGTH] for start in range(0, len(text), step))


def _outside_names(words: list[str]) -> Iterator[str]:
    for is_capitalised, group in groupby(words, lambda word: word[0].isupper()):
        run = list(group)
        if not is_capitalised and not layout_list("in_names").issuperset(run):
            yield from run


def _is_foreign(word: str) -> bool:
    if word.isascii() and len(word) == 1:  # as in "b. 1950"
        return False
    return word in layout_list("in_names") or not any(map(is_common_word, re.split("[-'’]", word)))


@cache
def _identifier() -> "LanguageIdentifier":
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
