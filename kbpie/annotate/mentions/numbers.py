"""Numbers of several tokens ("fifty-four", "2 million"), and ages that say what they are ("54 years old")."""

from kbpie.annotate.english import English
from kbpie.annotate.mentions.phrases import Phrases
from kbpie.annotate.text import Mention


class Numbers:
    def __init__(self, english: English) -> None:
        self._units = english.words["unit_word"]
        self._scales = english.words["number_scale"]
        self._endings: Phrases[bool] = Phrases()
        for ending in english.words["age_ending"]:
            self._endings.add(english.tokenizer.words(ending), True)

    def joined(self, mentions: list[Mention]) -> list[Mention]:
        """The same mentions, with each number whole and joined to its "years old"."""
        joined: list[Mention] = []
        for mention in mentions:
            if not joined or mention.first >= joined[-1].last:
                joined.append(self._whole(mention) if "NUMBER" in mention.types else mention)
        return joined

    def _whole(self, number: Mention) -> Mention:
        sentence = number.sentence
        unit = number.last + sentence.is_hyphen(number.last)
        if sentence.lowers[number.first].endswith("ty") and sentence.lower(unit) in self._units:
            number.last = unit + 1
        while sentence.lower(number.last) in self._scales:
            number.last, number.types = number.last + 1, ("NUMBER",)
        following = number.last + sentence.is_hyphen(number.last)
        if "AGE" in number.types and (endings := self._endings.starting_at(sentence.lowers, following)):
            return Mention(sentence, number.first, endings[-1][0], ("STATED_AGE",), value=number)
        if following > number.last:  # "a 54-member board"
            number.types = ("NUMBER",)
        return number
