"""Whether the hyphen at the end of a line belongs to its word, or only breaks it."""

import re
from functools import lru_cache
from typing import Literal

from kbpie.corpus.cleaning.vocabulary import is_common_word, layout_list, listed

Joint = Literal["space", "hyphen", "none"]
"""What stands between the two lines in the clean text."""

_HEAD = re.compile(r"(?:(\w+) )?(?<![^\W\d])([^\W\d]+)([-‐\xad])$")
_TAIL = re.compile(r"\w+")
_WORDS = re.compile(r"(?<!\w)(?=(\w+(?:-\w+)?))")
_NAMES = "people/given_names", "people/surnames", "places/cities", "places/countries", "places/states"
_LONGEST_WORDS = 60
_LONGEST_SYLLABLE = 5


def joint(line: str, following: str, raw: str) -> Joint:
    """`raw` is the whole document, whose own spelling of the word counts most."""
    head, tail = _HEAD.search(line, max(len(line) - _LONGEST_WORDS, 0)), _TAIL.match(following)
    if not head or not tail:
        return "hyphen" if tail and line[-2:-1].isdigit() else "space"
    if head[3] == "\xad":
        return "none"
    if tail[0] in layout_list("after_open_hyphen") and following[tail.end() : tail.end() + 1] == " ":
        return "none" if is_common_word(head[2] + tail[0]) else "space"
    spelt = _words_of(raw)
    if f"{head[2]}-{tail[0]}".lower() in spelt:
        return "hyphen"
    return (
        "none"
        if (head[2] + tail[0]).lower() in spelt or _is_one_word(head[1] or "", head[2], tail[0])
        else "hyphen"
    )


def _is_one_word(before: str, head: str, tail: str) -> bool:
    if not tail[0].isalpha():
        return False
    if tail[0].isupper() and not (head + tail).isupper():
        return head.lower() in layout_list("name_prefix")
    whole, is_name = (head + tail).lower(), head.istitle()
    if is_common_word(whole) or (head[0].isupper() and whole in listed(*_NAMES)):
        return True
    if head.lower() in layout_list("before_hyphen") or tail.lower() in layout_list("after_hyphen"):
        return False
    if is_name:
        is_given_name = (
            before.lower() in layout_list("before_hyphenated_name") and len(tail) <= _LONGEST_SYLLABLE
        )
        return not is_given_name and not (len(tail) > _LONGEST_SYLLABLE and is_common_word(tail))
    is_word = listed("english/common_words", *_NAMES).__contains__ if head.isupper() else is_common_word
    return not (is_word(head.lower()) and is_word(tail.lower()))


@lru_cache(maxsize=1)
def _words_of(raw: str) -> frozenset[str]:
    return frozenset(_WORDS.findall(raw.lower()))
