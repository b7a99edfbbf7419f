"""Names as words, without the differences that never count."""

import re
from collections.abc import Sequence
from functools import lru_cache

from anyascii import anyascii
from rapidfuzz.distance import OSA

Words = tuple[str, ...]

CACHE_SIZE = 20_000
"""How many names each memo of this package holds."""
HAN = "\u3400-\u9fff\uf900-\ufaff"
_FOREIGN = re.compile(f"[^\x00-\x7f{HAN}]+")
_WORD = re.compile(f"[a-z0-9{HAN}]+")
_DOTTED = re.compile(r"(?<![a-z0-9])[a-z](?:\. ?[a-z](?![a-z0-9]))+")
_POSSESSIVE = re.compile(r"['’]s$")
_SHORTEST_MISSPELT = 7


@lru_cache(4096)
def words_of(name: str) -> Words:
    """Lower case, no accents and no punctuation; `U.S.` is one word. Chinese characters stay as they are."""
    if name.isascii() and name.replace(" ", "").isalpha():
        return tuple(name.lower().split())
    if not name.isascii():
        name = _FOREIGN.sub(lambda run: anyascii(run[0].replace("·", " ")), name)
    name = name.lower().replace("'", "").replace("`", "").replace("&", " and ")
    if "." in name:
        name = _DOTTED.sub(lambda letters: letters[0].replace(".", "").replace(" ", ""), name)
    return tuple(_WORD.findall(name))


def fold(name: str) -> str:
    return " ".join(words_of(name))


def without_possessive(name: str) -> str:
    return _POSSESSIVE.sub("", name)


def misspelt(a: Sequence[str], b: Sequence[str]) -> bool:
    """One slip inside one long word. A first or last letter tells names apart: Daniel and Daniela."""
    if len(a) != len(b) or len(a) < 2:
        return False
    differing = [(x, y) for x, y in zip(a, b, strict=True) if x != y]
    if len(differing) != 1:
        return False
    x, y = differing[0]
    alike = min(len(x), len(y)) >= _SHORTEST_MISSPELT and x[0] == y[0] and x[-1] == y[-1]
    return alike and x.isalpha() and OSA.distance(x, y) == 1


def acronym_letters(name: str) -> str:
    """The folded letters of a name written as an acronym (FBI, F.B.I., DoD, S&P), or nothing."""
    name = without_possessive(name).removeprefix("the ").removeprefix("The ").replace(". ", ".")
    capitals = sum(map(str.isupper, name))
    if " " in name or capitals < 2 or capitals * 2 < sum(map(str.isalpha, name)):
        return ""
    return "".join(words_of(name.replace("&", "")))


def spells(letters: str, words: Sequence[str], optional: frozenset[str]) -> bool:
    """Are these the initials of the words? Optional words may be passed over."""
    reached = {0}
    for word in words:
        taken = {count + 1 for count in reached if letters[count : count + 1] == word[0]}
        if len(word) <= 3 < len(letters):  # an acronym within the name: US Tennis Association
            taken |= {count + len(word) for count in reached if letters.startswith(word, count)}
        reached = taken | reached if word in optional else taken
        if not reached:
            return False
    return len(words) > 1 and len(letters) in reached
