"""The terms under which a KB indexes the names that an entry mentions, and by which a context seeks them.

They are part of the stored format, and are made for every entry of a KB. So they are plain runs of capitals,
which stay the same from release to release, and not what annotation would call names.
"""

from collections.abc import Iterable

import regex

from kbpie.library import Library
from kbpie.names.spelling import words_of

_INITIALS = r"(?:\p{Lu}\.){1,4}(?!\p{L})"
_WORD = r"\p{Lu}[\p{L}\p{M}\p{N}]{0,40}(?:[-&][\p{L}\p{N}]{1,30}|['’]\p{L}{2,30}){0,3}"


class NameTerms:
    def __init__(self, library: Library) -> None:
        skipped = any_of(word.capitalize() for word in library.lexicon("link_function_words"))
        abbreviation = any_of(library.lexicon("link_name_abbreviations"))
        word = rf"(?:{_INITIALS}|{abbreviation}\.|{_WORD})"
        self._run = regex.compile(rf"\b(?=\p{{Lu}})(?!{skipped}(?![\w.-])){word}(?: (?:of )?{word}){{0,7}}")

    def of(self, text: str) -> list[str]:
        """Each once. A long run's last two words count too: President Ann Lee."""
        found = {}
        for run in dict.fromkeys(self._run.findall(text)):
            words = words_of(run)
            found["".join(words)] = found["".join(words[-2:])] = True
        return list(filter(None, found))


def name_key(name: str) -> str:
    """A name as the index holds it."""
    return "".join(words_of(name))


def any_of(phrases: Iterable[str]) -> str:
    """A regular expression that prefers the longest phrase."""
    longest_first = sorted(phrases, key=lambda phrase: (-len(phrase), phrase))
    return f"(?:{'|'.join(map(regex.escape, longest_first)) or '(?!)'})"
