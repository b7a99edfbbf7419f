"""Which of a document's longer names may a short one stand for?"""

from collections import defaultdict
from typing import Generic, TypeVar

from kbpie.annotate.mentions.type_names import ORG
from kbpie.names import Names, fold

T = TypeVar("T")
_MOST_COMPARED = 30


class LongerNames(Generic[T]):
    """Only names that share a word or an initial are compared, which keeps a book linear."""

    def __init__(self, names: Names) -> None:
        self._names = names
        self._by_clue: dict[str, list[tuple[str, str, T]]] = defaultdict(list)

    def add(self, name: str, type: str, value: T) -> None:
        words = fold(name).split()
        initials = [name[0].upper() + "."] if type == ORG and len(words) > 1 else []
        if initials and words[0] in self._names.vocabulary["name_nations"]:
            initials.append(words[1][0].upper() + ".")
        for clue in {*words, *initials}:
            self._by_clue[clue].append((name, type, value))

    def shortened_by(self, short: str) -> list[tuple[str, T]]:
        """The type and value of each added name that `short` may stand for."""
        words = fold(short).split()
        sharing = sorted(filter(None, map(self._by_clue.get, dict.fromkeys(words[:1] + words[-1:]))), key=len)
        # Of two words, the rarer finds all that there are. One word that many names share settles nothing.
        near = [
            entry
            for entries in sharing
            for entry in (
                entries
                if len(words) > 1 and entries is sharing[0] and len(sharing) > 1
                else entries[:_MOST_COMPARED]
            )
        ]
        if short.isupper():
            letters = set(filter(str.isalpha, short))
            near += [
                entry for entry in self._by_clue.get(short[0] + ".", ()) if letters.issubset(entry[0].upper())
            ]
        return [
            (type, value)
            for name, type, value in dict.fromkeys(near)
            if self._names.shortens(short, name, type)
        ]
