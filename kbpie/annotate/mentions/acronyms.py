"""An acronym in brackets shows where the name before it begins: "Food, Farms and Forests (FFF)"."""

from collections.abc import Iterator

from kbpie.annotate.english import English
from kbpie.annotate.text import Sentence

_LETTERS = range(3, 9)
_LONGEST_BRACKET = 7
_JOINTS = (",", "-", "&")


class Acronyms:
    def __init__(self, english: English) -> None:
        self._lexicon = english.words

    def names(self, sentence: Sentence) -> Iterator[list[str]]:
        """The words of each name that is spelt out and, if it is plainly a body's, those of its acronym."""
        words = sentence.words
        if "(" not in words:
            return
        for bracket in [position for position, word in enumerate(words) if word == "("]:
            inside = [word for word in words[bracket + 1 : bracket + _LONGEST_BRACKET] if word != '"']
            acronym = inside[: inside.index(")")] if ")" in inside else []
            letters = "".join(acronym[::2])
            is_word = all(joint == "-" for joint in acronym[1::2]) and letters[:1].isupper()
            if not is_word or len(letters) not in _LETTERS or self._is_post(sentence, letters, bracket):
                continue
            if (first := self._start(letters.upper(), words, self._end(letters, words, bracket))) is None:
                continue
            if len(acronym) > 1 and "-" not in words[first:bracket]:
                continue  # a body and its unit: "Health Department, Audit Office (HD-AO)"
            is_body = not self._lexicon["organisations/head_words"].isdisjoint(sentence.lowers[first:bracket])
            if is_body or not letters.istitle():
                yield words[first:bracket]
            if is_body and self._is_listed(letters.lower()):
                yield acronym

    def _is_post(self, sentence: Sentence, letters: str, bracket: int) -> bool:
        reach = len(letters) + 1 if letters.lower() in self._lexicon["title_letters"] else 1
        return not self._lexicon["job_head"].isdisjoint(sentence.lowers[max(bracket - reach, 0) : bracket])

    def _is_listed(self, lower: str) -> bool:
        """Without the bracket it would be a job or a disease."""
        return any(lower in self._lexicon[name] for name in ("titles", "title_letters", "causes_of_death"))

    def _end(self, letters: str, words: list[str], last: int) -> int:
        """Before a legal suffix that the acronym leaves out."""
        is_suffix = words[last - 1].lower() in self._lexicon["organisations/legal_suffixes"]
        is_left_out = is_suffix and words[last - 1][0] != letters[-1].upper()
        return last - 1 - (words[last - 2] == ",") if is_left_out else last

    def _start(self, letters: str, words: list[str], last: int) -> int | None:
        """A small word may give a letter or not. The first and the last word always do."""
        left = {letters}
        for position in range(last - 1, -1, -1):
            word = words[position]
            is_small = word in self._lexicon["name_inner_word"] or word in _JOINTS
            initials = word.replace(".", "") if word.isupper() else word[0].upper() if is_small else word[0]
            taken = {one.removesuffix(initials) for one in left if initials and one.endswith(initials)}
            if "" in taken and not is_small:
                return position
            left = (taken | left if is_small and position < last - 1 else taken) - {""}
            if not left:
                break
        return None
