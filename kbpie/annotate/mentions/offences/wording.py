"""What the words of one sentence show about the offences in it."""

from collections.abc import Mapping

from kbpie.annotate.english import English
from kbpie.annotate.mentions.phrases import Phrases
from kbpie.annotate.text import Mention, Sentence

CHARGE = "CHARGE"
Span = tuple[int, int]


class Wording:
    def __init__(
        self, english: English, phrases: Mapping[str, Phrases[bool]], sentence: Sentence, lemmas: list[str]
    ) -> None:
        self._words, self._lemmas, self._phrases = english.words, english.lemmas, phrases
        self.sentence, self.lower, self.stems = sentence, sentence.lower, lemmas
        self._at = {position: one for one in sentence.mentions for position in range(one.first, one.last)}
        self.is_legal = not self._lemmas["legal_word"].isdisjoint(lemmas)
        joints = phrases["offence_joint"].every(sentence.lowers)
        self.joints = {position for first, last, _ in joints for position in range(first, last)}
        """The tokens of phrases that lead on to more of an offence: "conspiracy to", "by fraud"."""

    def has(self, position: int, lexicon: str) -> bool:
        return self.lower(position) in self._words[lexicon]

    def has_stem(self, position: int, lexicon: str) -> bool:
        return 0 <= position < len(self.stems) and self.stems[position] in self._lemmas[lexicon]

    def ends_in(self, position: int, lexicon: str) -> bool:
        return any(map(self.lower(position).endswith, self._words[lexicon]))

    def after(self, position: int, lexicon: str) -> int | None:
        """The token after the lexicon's longest phrase that starts here."""
        found = self._phrases[lexicon].starting_at(self.sentence.lowers, position)
        return found[-1][0] if found else None

    def mention_at(self, position: int) -> Mention | None:
        return self._at.get(position)

    def touches(self, position: int) -> bool:
        """True if no space stands before the token."""
        return self.sentence.ends[position - 1] == self.sentence.starts[position]

    def is_listed(self, position: int) -> bool:
        return position in self._at and self._at[position].type == CHARGE

    def is_inside_name(self, position: int) -> bool:
        """True of the "of" of "Bank of Lyon", and the "charge" of "in charge"."""
        mention = self._at.get(position)
        return (mention is not None and mention.last - mention.first > 1) or bool(
            self.after(position - 1, "no_charge")
        )

    def looks_like_offence(self, first: int, last: int) -> bool:
        return any(map(self.is_listed, range(first, last))) or self.has_offence_word(first, last)

    def has_offence_word(self, first: int, last: int) -> bool:
        def terms(words: list[str]) -> list[str]:
            return [
                " ".join(words[at : min(at + size, last)]) for at in range(first, last) for size in (1, 2)
            ]

        is_listed = not self._words["charges"].isdisjoint(terms(self.sentence.lowers))
        return is_listed or not self._lemmas["offence_word"].isdisjoint(terms(self.stems))

    def is_gerund(self, position: int) -> bool:
        """Any adverb may come first."""
        position += self.ends_in(position, "manner_ending")
        return self.ends_in(position, "gerund_ending") and not self.has(position, "clause_gerund")

    def is_verb_after_to(self, position: int) -> bool:
        """True of "pay" in "conspiracy to pay", but not of "murder", which needs no object."""
        is_after_to = self.lower(position - 1) == "to" and position - 1 in self.joints
        return is_after_to and not self.has(position, "charges")

    def is_unfinished(self, first: int, position: int) -> bool:
        """True if the words before this one await more: an adjective, or a verb with no object yet."""
        before = position - 1
        if self.is_verb_after_to(before):
            return True
        if self.is_listed(before) and self._at[before].last == position:
            return False
        commits = (at for at in range(first, position) if self.has_stem(at, "committing_verb"))
        if any(not self.looks_like_offence(at + 1, position) for at in commits):
            return True  # "conspiracy to commit mail and wire fraud"
        is_opening = all(self.ends_in(at, "manner_ending") for at in range(first, before))
        lacks_object = is_opening and self.is_gerund(before) and not self.has(before, "objectless_offence")
        return lacks_object or self.ends_in(before, "adjective_ending")
