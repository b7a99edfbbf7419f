"""Offences read by their form, since no list holds them all: "convicted of two counts of X, Y and Z"."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from kbpie.annotate.english import English
from kbpie.annotate.mentions.offence_phrases import OffencePhrases, Span
from kbpie.annotate.mentions.phrases import Phrases
from kbpie.annotate.text import Mention, Sentence

_REACH = 60
"""Tokens within which a preposition may belong to a cue."""


class Offences:
    def __init__(self, english: English) -> None:
        self._english, self._lemmas = english, english.lemmas
        self._cues: dict[str, dict[str, bool]] = defaultdict(dict)
        """By a cue's lemma and its preposition: whether any phrase there is an offence."""
        for lexicon in "offence_cue", "sure_offence_cue":
            for cue, _, preposition in (entry.rpartition(" ") for entry in english.words[lexicon]):
                self._cues[english.tokenizer.lemma(cue)][preposition] = lexicon != "offence_cue"
        self._openers = frozenset(self._cues) | self._lemmas["count_noun"]
        self._phrases = {
            name: self._trie(english.words[name])
            for name in ("before_offence", "offence_joint", "count_link")
        }

    def _trie(self, entries: Iterable[str]) -> Phrases[bool]:
        phrases: Phrases[bool] = Phrases()
        for entry in entries:
            phrases.add(self._english.tokenizer.words(entry), True)
        return phrases

    def mark(self, sentence: Sentence) -> None:
        """Each offence becomes one mention, in place of the mentions that it holds."""
        lemmas = list(map(self._english.tokenizer.lemma, sentence.lowers))
        if self._openers.isdisjoint(lemmas):
            return
        reader = OffencePhrases(self._english, self._phrases, sentence, lemmas)
        for governor, (first, last) in list(self._lists(reader, sentence, lemmas)):
            sentence.put(Mention(sentence, first, last, ("CHARGE",), governor=governor))

    def _lists(
        self, reader: OffencePhrases, sentence: Sentence, lemmas: list[str]
    ) -> Iterator[tuple[tuple[int, int] | None, Span]]:
        """Each offence, with the cue and the preposition that it hangs on."""
        cues: list[int] = []
        # A cue has one list, unless another is joined on: "convicted of theft, and of arson".
        spent: set[int | None] = set()
        position, latest = 0, None
        while position < len(lemmas):
            word, spans, governor = sentence.lowers[position], [], None
            cue = next((at for at in reversed(cues[-2:]) if word in self._cues[lemmas[at]]), None)
            is_joined = cue not in spent or sentence.lower(position - 1) in ("and", ";")
            if (
                cue is not None
                and position - cue <= _REACH
                and is_joined
                and not reader.is_inside_name(position)
            ):
                is_sure = self._cues[lemmas[cue]][word]
                spans = reader.read_list(position + 1, is_sure=is_sure, is_adjacent=position == cue + 1)
                governor = self._verb_of(cue, lemmas), position
            if not spans and reader.opens_counts(position):
                spans, governor = reader.read_list(position, is_sure=False, is_adjacent=False), None
                before = range(position - 1, max(position - 6, -1), -1)
                verb = next((at for at in before if lemmas[at] in self._lemmas["count_verb"]), None)
                governor = (
                    (verb, position)
                    if verb is not None
                    else latest
                    if self._is_further(sentence, position)
                    else None
                )
            latest = governor if spans else latest
            yield from ((governor, span) for span in spans)
            if spans:
                spent.add(cue)
            elif word in self._english.words["clause_opener"]:
                cues.clear()
            if (
                lemmas[position] in self._cues
                and not reader.is_inside_name(position)
                and word not in self._english.words["no_offence_cue"]
            ):
                cues.append(position)
            position = spans[-1][1] if spans else position + 1

    @staticmethod
    def _is_further(sentence: Sentence, position: int) -> bool:
        """True of "and two counts of", after an item that went on for longer than was read."""
        return sentence.lower(position - 2) in (";", ",", "and")

    def _verb_of(self, cue: int, lemmas: list[str]) -> int:
        """The verb stands for the cue in "pleaded not guilty to" and in "sentenced to prison for"."""
        if lemmas[cue] in self._lemmas["verdict_word"]:
            verbs = self._lemmas["verdict_verb"]
        else:
            verbs = (
                self._lemmas["sentencing_verb"]
                if lemmas[cue] in self._lemmas["penalty_word"]
                else frozenset()
            )
        return next((at for at in range(cue - 1, max(cue - _REACH, -1), -1) if lemmas[at] in verbs), cue)
