"""Names in running text, known by their capital letters."""

from collections.abc import Iterable, Iterator

import regex

from kbpie.library import Library
from kbpie.names.spelling import words_of

_INITIALS = r"(?:\p{Lu}\.){1,4}(?!\p{L})"
_WORD = r"\p{Lu}[\p{L}\p{M}\p{N}]{0,40}(?:[-&][\p{L}\p{N}]{1,30}|['’]\p{L}{2,30}){0,3}"


class Capitals:
    def __init__(self, library: Library) -> None:
        skipped = any_of(word.capitalize() for word in library.lexicon("link_function_words"))
        inner = any_of(
            library.words("name_joiners") - library.words("link_loose_joiners")
            | library.words("name_particles")
        )
        abbreviation = any_of(library.lexicon("link_name_abbreviations"))
        capitalised = rf"(?:{_INITIALS}|{abbreviation}\.|{_WORD})"
        word = rf"(?!{skipped}(?![\w.-])){capitalised}"
        self.name_break = regex.compile(rf"['’]s\b| {any_of(library.lexicon('link_name_breaks'))} ")
        self.list_ending = regex.compile(rf",? {any_of(library.lexicon('link_list_endings'))} [A-Z]")
        self._plain = regex.compile(rf"\b(?=\p{{Lu}}){word}(?: (?:of )?{capitalised}){{0,7}}")
        self._joined = regex.compile(
            rf"\b(?=\p{{Lu}}){word}(?:(?:['’]s)? (?:(?:{inner}|&)[ -]){{0,2}}{word}){{0,9}}"
        )

    def runs(self, text: str) -> Iterator[tuple[int, str]]:
        """The position and text of the longest stretches that may be one name."""
        return ((run.start(), run[0]) for run in self._joined.finditer(text))

    def keys(self, text: str) -> list[str]:
        """The distinct names as index keys. A long one's last two words count too: President Ann Lee."""
        found = {}
        for run in dict.fromkeys(self._plain.findall(text)):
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
