"""The lists of offences in a sentence, each with the word that it follows."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import takewhile

from kbpie.annotate.english import English
from kbpie.annotate.mentions.offences.bounds import after_counts
from kbpie.annotate.mentions.offences.lists import read_list
from kbpie.annotate.mentions.offences.wording import CHARGE, Span, Wording
from kbpie.annotate.mentions.phrases import Phrases
from kbpie.annotate.text import Mention, Sentence

Governor = tuple[int, int]
"""The tokens of a cue and of its preposition."""

_REACH = 60
"""Tokens within which a preposition may belong to a cue."""
_NEAR = 5
_STAND_INS = (
    ("verdict_word", "verdict_verb"),
    ("penalty_word", "sentencing_verb"),
    ("penalty_word", "ordering_verb"),
    ("charging_paper", "charging_participle"),
)
_PHRASES = (
    "before_offence",
    "offence_joint",
    "count_link",
    "offence_separator",
    "incomplete_offence",
    "no_charge",
)


class Offences:
    def __init__(self, english: English) -> None:
        self._english = english
        self._cues: dict[str, dict[str, bool]] = defaultdict(dict)
        """By a cue's lemma and its preposition: whether the cue is sure."""
        for lexicon, is_sure in ("offence_cue", False), ("sure_offence_cue", True):
            for cue, _, preposition in (entry.rpartition(" ") for entry in english.words[lexicon]):
                self._cues[english.tokenizer.lemma(cue)][preposition] = is_sure
        self._openers = frozenset(self._cues) | english.lemmas["count_noun"]
        self._phrases: dict[str, Phrases[bool]] = {name: Phrases() for name in _PHRASES}
        for name, phrases in self._phrases.items():
            for entry in english.words[name]:
                phrases.add(english.tokenizer.words(entry), True)

    def mark(self, sentence: Sentence) -> None:
        """Each offence becomes one mention, in place of the mentions that it holds."""
        lemmas = list(map(self._english.tokenizer.lemma, sentence.lowers))
        if not self._openers.isdisjoint(lemmas):
            for governor, spans in list(self._lists(Wording(self._english, self._phrases, sentence, lemmas))):
                for first, last in spans:
                    sentence.put(Mention(sentence, first, last, (CHARGE,), governor=governor))

    def _lists(self, text: Wording) -> Iterator[tuple[Governor | None, list[Span]]]:
        cues: list[int] = []
        spent: set[int | None] = set()
        governor: Governor | None = None
        position = 0
        while word := text.lower(position):
            cue = next((at for at in reversed(cues[-2:]) if word in self._cues[text.stems[at]]), None)
            # A cue has one list, unless another is joined on: "convicted of theft, and of arson".
            is_open = cue not in spent or text.lower(position - 1) in (
                ";",
                *self._english.words["list_conjunction"],
            )
            is_free, spans = not text.is_inside_name(position), []
            if is_free and is_open and cue is not None and position - cue <= _REACH:
                is_sure = self._cues[text.stems[cue]][word]
                if spans := read_list(text, position + 1, is_sure=is_sure, is_adjacent=position == cue + 1):
                    governor = _verb_of(text, cue), position
            elif is_free and after_counts(text, position) and (spans := read_list(text, position)):
                governor = _governor_of_counts(text, position, governor)
            if spans:
                yield governor, spans
                spent.add(cue)
            elif text.has(position, "clause_opener"):
                cues.clear()
            if is_free and text.stems[position] in self._cues and not text.has(position, "no_offence_cue"):
                cues.append(position)
            position = spans[-1][1] if spans else position + 1


def _verb_of(text: Wording, cue: int) -> int:
    """The verb stands for the cue in "pleaded not guilty to" and in "sentenced to prison for"."""
    for word, verb in _STAND_INS:
        if text.has_stem(cue, word) and not text.ends_in(cue, "past_ending"):
            earlier = takewhile(
                lambda at: not text.has(at, "clause_opener"), range(cue - 1, cue - _REACH, -1)
            )
            if (found := next((at for at in earlier if text.has(at, verb)), None)) is not None:
                return found
    return cue


def _governor_of_counts(text: Wording, counts: int, latest: Governor | None) -> Governor | None:
    """That of "faces two counts of", or for "and two counts of", that of the list before."""
    verb = next(
        (at for at in range(counts - 1, counts - 1 - _NEAR, -1) if text.has_stem(at, "count_verb")), None
    )
    if verb is not None:
        return verb, counts
    if text.has_stem(counts, "court_paper") and (charged := _verb_of(text, counts)) != counts:
        return charged, counts
    return latest if text.has(counts - 2, "offence_separator") else None
