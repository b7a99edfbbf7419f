"""A name's first and last words, checked against how the rest of the document writes it."""

from collections import Counter

from kbpie.annotate.mentions.names.words import NameWords
from kbpie.annotate.text import Mention


class NameEdges:
    def __init__(self, kinds: NameWords) -> None:
        self._kinds = kinds
        self._endings = kinds.institutional | kinds.listed["other_name_word"] | kinds.listed["place_word"]

    def mend(self, names: list[Mention]) -> None:
        _keep_possessives(names)
        counts = Counter(name.cased for name in names)
        for name in names:
            if name.last - name.first > 1 and counts[name.cased] == 1:
                self._drop_stray_word(name, counts)

    def _drop_stray_word(self, name: Mention, counts: Counter[str]) -> None:
        """Where any word may have a capital, "Substitute Lee" and "Acme Wins" hold names that recur alone."""
        sentence, first, last = name.sentence, name.first, name.last
        opening, ending = sentence.lowers[first], sentence.lowers[last - 1]
        if ending in self._endings or name.cased in self._kinds.organisations:
            return
        is_headline = sentence.block.kind == "headline"
        follows_person = last - first > 2 and not self._kinds.is_ordinary(opening)
        is_ordinary, cased = self._kinds.is_ordinary, sentence.cased
        is_stray = is_ordinary(ending) or ending == sentence.lowers[last - 2]
        if (is_headline or follows_person) and is_stray and cased(first, last - 1) in counts:
            name.last -= 1
        elif (is_headline or not first) and is_ordinary(opening) and cased(first + 1, last) in counts:
            name.first += opening not in self._kinds.listed["institution_opening"]


def _keep_possessives(names: list[Mention]) -> None:
    """The ending of "Sotheby's" stays if the document has a "Sotheby's Holdings" and no bare "Sotheby"."""
    possessors = [name for name in names if name.sentence.lower(name.last) == "'s"]
    if not possessors:
        return
    stems = {name.words[0] for name in names if name.words[1:2] == ["'s"]}
    bare = {name.words[-1] for name in names if name.sentence.lower(name.last) != "'s"}
    for name in possessors:
        if name.cased in stems - bare:
            name.last += 1
