"""What is known of a sentence while its names are being found."""

from dataclasses import dataclass, field

from kbpie.annotate.mentions.guesses import Guesses
from kbpie.annotate.mentions.names.words import NameWords
from kbpie.annotate.mentions.places import Places
from kbpie.annotate.text import Mention, Sentence

Range = tuple[int, int]
"""First token, token after."""


@dataclass(slots=True)
class Clues:
    kinds: NameWords
    places: Places
    sentence: Sentence
    guesses: Guesses
    values: dict[int, Mention]
    """The listed mention at each token that has one."""
    named: set[int] = field(default_factory=set)
    """The tokens that are names' own words, and not links between them."""


class NameStep:
    """One step of the work on a sentence."""

    def __init__(self, clues: Clues) -> None:
        self._kinds, self._is, self._places = clues.kinds, clues.kinds.listed, clues.places
        self._sentence, self._words, self._lowers = (
            clues.sentence,
            clues.sentence.words,
            clues.sentence.lowers,
        )
        self._guesses, self._values, self._named = clues.guesses, clues.values, clues.named
