"""An entry's other names, from its infobox and from its first sentences."""

import re
from collections.abc import Iterable, Iterator

import regex

from kbpie.library import Library
from kbpie.linking.kb.name_terms import any_of
from kbpie.names.spelling import HAN, acronym_letters

LEXICONS = (
    "link_name_facts",
    "link_alias_cues",
    "link_nickname_cues",
    "link_title_articles",
    "link_copulas",
    "link_function_words",
    "link_loose_alias_joiners",
    "link_name_abbreviations",
    "name_joiners",
    "name_particles",
)
"""Those that shape a built KB."""

_MOST_WORDS = 10
_OPENING = 500
_BRACKETS = re.compile(r"\s*[(\[][^()\[\]]*[)\]]")
_CHINESE = re.compile(f"[{HAN}][{HAN}·]+")


class DerivedNames:
    def __init__(self, library: Library) -> None:
        self._facts, self._nickname_cues = map(library.words, ("link_name_facts", "link_nickname_cues"))
        articles = library.lexicon("link_title_articles")
        article = any_of([*articles, *map(str.capitalize, articles)])
        opening = any_of(map(str.capitalize, articles))
        joiner = any_of(
            library.words("name_joiners") - library.words("link_loose_alias_joiners")
            | library.words("name_particles")
        )
        word = r"\p{Lu}(?:[\w'’&-]|\.(?=\p{Lu})|(?<=\b\p{Lu})\.)*"
        name = rf"{word}(?: (?:(?:{joiner}|&) ){{0,2}}{word}){{0,{_MOST_WORDS}}}"
        self._copula = re.compile(rf" {any_of(library.lexicon('link_copulas'))} ")
        self._subject = regex.compile(rf"(?:{opening} )?({name})(?=,|$)")
        cue = any_of(library.lexicon("link_alias_cues"))
        self._cued = regex.compile(rf"\b({cue}):? [\"“']?(?:{article} )?({name})")
        self._bracketed = regex.compile(rf"(?:\(|; )({name})(?=[);,])")

    def from_facts(self, facts: Iterable[tuple[str, str]]) -> Iterator[str]:
        for fact, value in facts:
            if (fact := fact.lower().replace("_", "").replace(" ", "")) in self._facts:
                # A comma parts nicknames, but also a town from its state.
                separators = r"[\n;,]" if fact in self._nickname_cues else r"[\n;]"
                for name in re.split(separators, _BRACKETS.sub("", value)):
                    if 0 < len(name.split()) <= _MOST_WORDS and not name.islower():
                        yield name.strip(" \"'“”")

    def from_text(self, text: str) -> Iterator[str]:
        opening = text[:_OPENING]
        copula = self._copula.search(opening)
        if copula is None:
            return
        subject = opening[: copula.start()]
        if named := self._subject.match(_BRACKETS.sub("", _BRACKETS.sub("", subject)).replace('"', "")):
            yield named[1]
            yield from (name for _, name in self._cued.findall(subject))
            yield from filter(acronym_letters, self._bracketed.findall(subject.partition(")")[0] + ")"))
        yield from _CHINESE.findall(subject.partition(")")[0])
        # Further on, only a nickname is still likely to be the subject's.
        later = self._cued.findall(text, copula.end())
        yield from (name for cue, name in later if cue in self._nickname_cues)
