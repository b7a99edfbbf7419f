"""Tokens and lemmas without the model, so that a sentence nobody needs costs almost nothing."""

import re
from collections.abc import Iterable
from functools import lru_cache

from kbpie.library import Library
from kbpie.library.gazetteer import alternatives

_LETTER = r"[\w\u0300-\u036f\u05b0-\u05bd\u064b-\u065f\u0900-\u0963\u0980-\u0e3a\u0e47-\u0e4e]"
"""With the marks that Latin, Hebrew, Arabic, Indic and Thai letters carry."""
_CLITIC = r"(?i:['’](?:s|re|ve|m|ll|d))\b"
_DOMAIN = (
    r"(?:com|org|net|edu|gov|mil|info)(?:\.[a-z][a-z])?|(?:co|ac)\.[a-z][a-z]|de|fr|ru|cn|eu|tv|io|ai|app|dev"
)
_TOKEN = rf"""
    [a-z]+(?=[ ,])                                              # most tokens; tried first for speed
  | [A-Z][a-z]+(?=[ ,])
  | [A-Za-z]{{1,20}}?(?=https?://)                              # lines run together: Websitehttp://
  | (?:https?://|www\.)[\w.-]{{1,250}}?\.(?:com|org|net|gov|edu)(?=[A-Z][a-z]|\d\b)
  | (?i:https?://|www\.)[\w.-]{{0,250}}\w                       # a web address, and then its path
  | (?:(?<=\.\w\w)|(?<=\.[a-zA-Z]{{3}})|(?<=\.info))(?<!\d)/(?:[^\s<>"]{{0,2000}}[^\s<>".,;:!?)\]'’”])?
  | \w[\w.-]{{0,80}}\.(?i:{_DOMAIN})\b
  | [A-Z]\.[A-Z]{{2,}}\b(?!\.)                                  # E.ON
  | (?=[\w.]{{1,7}}\.)(?!(?:LETTERED)[A-Z]\.(?!\w))(?:
        (?:[A-Z][A-Za-z]{{1,4}}\.[A-Z]|[A-Z]\.[A-Z][a-z]{{1,3}})\.(?=[,;)]|[ ][a-z(])       # LL.B., D.Phil.
      | (?:SPACED) | (?:[A-Za-z]\.){{2,}}(?:[A-Z]\b)? | (?:ABBREVIATIONS)\. | [A-Z]\.(?!\.) | No\.(?=\s?\d)
      | (?<=[a-z][ ])[a-hj-z]\.(?=[ ][a-z])                     # an initial in lower case
    )
  | \d+(?:[.,:/]\d+)+
  | [A-Za-z]{{1,8}}(?=(?i:n['’]t)\b) | (?i:n['’]t)\b | (?<=[\w.]){_CLITIC}
  | (?<=[\w.][ ])['’]s(?=[ ])                                  # text that was once tokenised
  | {_LETTER}+(?:(?:[&·]|(?!{_CLITIC})['’]){_LETTER}+)*
  | `` | '' | -{{2,}} | \.{{2,}} | \S
"""
PLAIN = {
    **dict.fromkeys(["``", "''", "“", "”", "„", "«", "»"], '"'),
    **dict.fromkeys(["’", "‘", "`"], "'"),
    **dict.fromkeys(["–", "—", "‐", "‑", "−", "--", "---", "_"], "-"),
    **{
        clitic: clitic.replace("’", "'")
        for clitic in ("’s", "’S", "n’t", "N’T", "’re", "’ve", "’m", "’ll", "’d")
    },
}
"""Punctuation as patterns and the parser expect it."""

_VOWEL = re.compile(r"[aeiouy]")
_SHORT = re.compile(r"[^aeiou]*[aeiou][^aeiouwxy]")


class Tokenizer:
    def __init__(self, library: Library) -> None:
        listed = library.lexicon("leading_abbreviation") + library.lexicon("trailing_abbreviation")
        words = library.words("english/common_words") - library.words("organisations/legal_suffixes")
        spellings = {spelling for word in listed for spelling in (word, word.upper())}
        acronyms = {name for row in library.gazetteer("organisations/known") for name in alternatives(row[1])}
        spellings -= acronyms - {
            word.upper() for word in library.words("organisations/legal_suffixes")
        }  # "SEC."
        spellings |= {word.lower() for word in listed} - words | library.words("leading_abbreviation")
        states = [name for row in library.gazetteer("places/states") for name in alternatives(row[2])]
        after_town = {_spaced(name): name for name in states if name[1:2] == "." and name.count(".") > 1}
        anywhere = {_spaced(name): name for name in library.lexicon("spaced_abbreviation")}
        legal = library.lexicon("organisations/legal_suffixes")
        anywhere |= {form: form for form in legal if any(map(str.islower, form.split()[1:])) and "." in form}
        self.plain = PLAIN | after_town | anywhere
        """By token as typed: the form that patterns and the parser expect, where that is another."""
        spacings = f"{_any_of(anywhere)}|(?<=,[ ])(?:{_any_of(after_town)})"
        lettered = "|".join(f"(?<={re.escape(noun)}[ ])" for noun in library.lexicon("lettered_noun"))
        token = _TOKEN.replace("SPACED", spacings).replace("LETTERED", lettered)
        self.pattern = re.compile(token.replace("ABBREVIATIONS", _any_of(spellings)), re.VERBOSE)
        self._irregular = {
            form: row[0]
            for row in library.gazetteer("english/irregular_forms")
            for form in alternatives(row[1])
        }
        self.lemma = lru_cache(200_000)(self._lemma)

    def words(self, text: str) -> list[str]:
        if text.replace(" ", "").isalpha() or text == "'s":
            return text.split()
        return [self.plain.get(word, word) for word in self.pattern.findall(text)]

    def term(self, text: str) -> str:
        """The key of a word or phrase in a pattern. Hyphens count as spaces."""
        words = self.words(text.lower())
        return " ".join(self.lemma(word) for word in words if word != "-" or len(words) == 1)

    def is_irregular(self, lower: str) -> bool:
        return lower in self._irregular

    def _lemma(self, lower: str) -> str:
        """One key for all inflections of a word, whatever its tag: a wrong tag then costs nothing."""
        if lower in self._irregular:
            return _trim(self._irregular[lower])
        return regular_lemma(lower)


def _spaced(abbreviation: str) -> str:
    """As older newspapers print it: "N. Y."."""
    return abbreviation.replace(".", ". ").strip()


def _any_of(words: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(words, key=lambda word: (-len(word), word)))) or "(?!)"


def regular_lemma(lower: str) -> str:
    """Steps 1 and 5 of Porter's stemmer (1980), which remove inflections and leave derivations."""
    word = lower
    if len(word) > 3 and word[-1] == "s" and not word.endswith(("ss", "us", "is")):
        word = word[:-1]
    for ending in ("ed", "ing"):
        stem = word.removesuffix(ending)
        if stem != word and _VOWEL.search(stem) and not word.endswith("eed"):
            if len(stem) > 3 and stem[-1] == stem[-2] and stem[-1] not in "lszf":
                return stem[:-1]
            return stem + "e" if _SHORT.fullmatch(stem) else _trim(stem)
    return _trim(word[:-1] if word.endswith("eed") and len(word) > 5 and word[-4] == "r" else word)


def _trim(word: str) -> str:
    if len(word) > 3 and word[-1] == "e" and not _SHORT.fullmatch(word[:-1]):
        word = word[:-1]
    if len(word) > 5 and word.endswith("ll"):
        return word[:-1]
    return word[:-1] + "y" if len(word) > 2 and word[-1] == "i" else word
