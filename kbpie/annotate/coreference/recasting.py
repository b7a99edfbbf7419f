"""Names whose place in the document shows that they are, or are not, a real person's."""

from itertools import pairwise

from kbpie.annotate.coreference.grammar import ORGANISATION, PERSON, TITLE
from kbpie.annotate.english import English
from kbpie.annotate.text import Annotated, Mention

_LONGEST_HEADING = 9
_BEFORE_A_NAME = (TITLE, ORGANISATION, "NATIONALITY")


def name_entry_headings(text: Annotated) -> None:
    """The line above a biographical entry is its subject, even "BOUND, Mark", which is all plain words."""
    for heading, clause in pairwise(text.sentences):
        is_line = heading.block is not clause.block and heading.start == heading.block.start
        if clause.in_entry and not heading.in_entry and is_line and len(heading.words) < _LONGEST_HEADING:
            surname, comma, given = heading.text.partition(",")
            if comma and surname.isupper() and given.strip()[:1].isupper() and "(" not in given:
                heading.mentions[:] = [Mention(heading, 0, len(heading.words), (PERSON,), "name")]


class Characters:
    def __init__(self, english: English) -> None:
        self._words = english.words

    def demote(self, text: Annotated) -> None:
        """A name first met as a role ("starred as Eva Holt") is only a name, as are its short forms."""
        people = [m for sentence in text.sentences for m in sentence.mentions if m.type == PERSON]
        first_met: dict[str, Mention] = {}
        for name in people:
            first_met.setdefault(name.words[-1], name)
        roles = {word: name for word, name in first_met.items() if self._is_role(name)}
        for name in people if roles else ():
            if (role := roles.get(name.words[-1])) and set(name.words) <= set(role.words):
                name.types, name.doubts = ("NAME",), ()

    def _is_role(self, name: Mention) -> bool:
        sentence, start = name.sentence, name.first
        for other in reversed(sentence.mentions):
            if other.last == start and other.type in _BEFORE_A_NAME:
                start = other.first
        start -= sentence.lower(start - 1) in self._words["article"]
        cues = {sentence.lower(start - 1), f"{sentence.lower(start - 2)} {sentence.lower(start - 1)}"}
        if not cues.isdisjoint(self._words["before_character"]):
            return sentence.lower(name.last) != "as"  # "portrayed Bo Park as a crook"
        is_cued = not cues.isdisjoint(self._words["before_character_on_screen"])
        return is_cued and not self._words["screen_word"].isdisjoint(sentence.lowers)
