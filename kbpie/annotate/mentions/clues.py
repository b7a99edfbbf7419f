"""What is known of a sentence while its mentions are being found."""

from collections.abc import Callable, Iterable

from kbpie.annotate.mentions.guesses import Guesses
from kbpie.annotate.mentions.names.words import NameWords
from kbpie.annotate.mentions.places import Places
from kbpie.annotate.mentions.type_names import NAME
from kbpie.annotate.mentions.usage import Usage, capitals
from kbpie.annotate.text import Mention, Sentence

Range = tuple[int, int]
"""First token, token after."""


class Clues:
    def __init__(
        self,
        kinds: NameWords,
        places: Places,
        usage: Usage,
        sentence: Sentence,
        guesses: Guesses,
        dates: list[Mention],
    ) -> None:
        self.kinds, self.lexicon, self.places, self.usage = kinds, kinds.lexicon, places, usage
        self.sentence, self.words, self.lowers = sentence, sentence.words, sentence.lowers
        self.lower, self.cased = sentence.lower, sentence.cased
        self.guesses, self.dates = guesses, dates
        self.capitals = capitals(sentence)
        self.values: list[Mention] = []
        """The mentions that are no names: dates, numbers, titles and whatever else is listed."""
        self.value_at: dict[int, Mention] = {}
        self.taken: set[int] = set()
        """The tokens that no name may hold."""
        self.named: set[int] = set()
        """The tokens that are names' own words, and not links between them."""
        self.spans: list[Range] = []
        """The names so far."""

    def add_value(self, value: Mention, *, firm: bool = False) -> None:
        """It replaces those that it overlaps. A firm one cannot become part of a name."""
        tokens = range(value.first, value.last + value.trailing)
        self.clear(tokens)
        self.values.append(value)
        self.value_at.update(dict.fromkeys(tokens, value))
        if firm:
            self.taken.update(tokens)

    def clear(self, tokens: range) -> None:
        """Forget the values that hold any of these tokens."""
        for position in tokens:
            if old := self.value_at.get(position):
                self.values.remove(old)
                for inside in range(old.first, old.last + old.trailing):
                    del self.value_at[inside]

    def mark_plain(self, first: int, last: int) -> None:
        """These words are no name, and lose their capitals unless they open the sentence."""
        self.clear(range(first, last))
        self.taken.update(range(first, last))
        self.words[max(first, 1) : last] = self.lowers[max(first, 1) : last]

    def type_at(self, position: int) -> str:
        """Of the value that holds this token, if one does."""
        value = self.value_at.get(position)
        return value.type if value else ""

    def has_capital(self, position: int) -> bool:
        return 0 <= position < len(self.words) and self.words[position][0].isupper()

    def end_of_words(self, position: int) -> int:
        """The end of the unbroken name words that start here."""
        while position in self.named:
            position += 1
        return position

    def is_organisation(self, first: int, last: int) -> bool:
        """Is it a well-known one?"""
        return self.cased(first, last) in self.kinds.organisations

    def fame(self, first: int, last: int) -> int:
        """Of the place with this name."""
        return self.places.fame(self.cased(first, last))

    def names(self) -> list[Mention]:
        return [Mention(self.sentence, first, last, (NAME,), "name") for first, last in self.spans]


def each_span(
    repair: Callable[[Clues, int, int], Iterable[Range]], shortest: int = 1
) -> Callable[[Clues], None]:
    """A step that replaces each name of `shortest` tokens or more by what `repair` makes of it."""

    def step(clues: Clues) -> None:
        spans: list[Range] = []
        for span in clues.spans:
            if span[1] - span[0] < shortest:
                spans.append(span)
            else:
                spans += [part for part in repair(clues, *span) if part[0] < part[1]]
        clues.spans = spans

    return step
