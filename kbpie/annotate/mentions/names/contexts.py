"""What the words around a name say about its type."""

from collections.abc import Iterator

from kbpie.annotate.mentions.names.words import NameWords
from kbpie.annotate.mentions.places import WELL_KNOWN, Places
from kbpie.annotate.text import Mention

Vote = tuple[str, float]
_BEFORE = {
    "honorific": ("PER", 6.0),
    "before_person": ("PER", 3.0),
    "before_organisation": ("ORG", 3.0),
    "before_place": ("PLACE", 3.5),
    "locative": ("PLACE", 1.5),
}
_AFTER = {
    "after_person": ("PER", 2.5),
    "after_organisation": ("ORG", 2.5),
    "after_place": ("PLACE", 2.0),
    "after_thing": ("PER", -2.0),
}
_LONGEST_DESCRIPTION = 9
_PRONOUN_REACH = 8


class NameContexts:
    def __init__(self, kinds: NameWords, places: Places) -> None:
        self._is, self._places = kinds.listed, places
        self._surnames = kinds.surnames - kinds.common
        self._before = {cue: vote for name, vote in reversed(_BEFORE.items()) for cue in self._is[name]}
        self._after = {cue: vote for name, vote in reversed(_AFTER.items()) for cue in self._is[name]}
        people, organisations = self._is["titles"] | self._is["human_noun"], self._is["organisation_clue"]
        self._nouns = (
            dict.fromkeys(people - organisations, "PER")
            | dict.fromkeys(organisations - people, "ORG")
            | dict.fromkeys(self._is["town_noun"], "PLACE")
            | dict.fromkeys(self._is["thing_noun"], "NAME")
        )

    def votes(self, mention: Mention) -> Iterator[Vote]:
        if mention.sentence.block.kind == "author":
            yield "PER", 6.0
        elif mention.sentence.block.kind == "dateline" and mention.first == 0:
            yield "PLACE", 4.0
        yield from self._votes_before(mention)
        yield from self._votes_after(mention)
        if self._follows_schooling(mention):
            yield "ORG", 4.0
        if type := self._described_as(mention):
            yield type, 3.1
        if type := self._referred_to_as(mention):
            yield type, 1.1

    def local_type(self, mention: Mention, usual: str, fame: int) -> str:
        """A town's name may be a team or a college in one sentence, and the town in the next."""
        last_word, last_words = self._words_before(mention)
        following = mention.sentence.lower(mention.last)
        if usual == "PLACE":
            institutional = self._is["before_team_or_college"]
            is_institution = last_word in institutional or last_words in institutional
            return (
                "ORG"
                if (is_institution and following != "'s") or following in self._is["team_position"]
                else usual
            )
        is_located = last_word == "in" and following != "'s" and fame >= WELL_KNOWN
        is_based = (following, mention.sentence.lower(mention.last + 1)) in (("-", "based"), ("-", "born"))
        is_seat = last_word == "-" and last_words[:-2] in self._is["party_letter"]  # "D-Texas"
        return "PLACE" if is_located or is_based or is_seat else usual

    def is_town_of_state(self, mention: Mention) -> bool:
        """As in "Norwood, Mass.", which says nothing about what "Norwood" means elsewhere."""
        lower = mention.sentence.lower
        return lower(mention.last) == "," and self._places.lies_in_state(
            mention.cased, lower(mention.last + 1)
        )

    @staticmethod
    def _words_before(mention: Mention) -> tuple[str, str]:
        """The last word and the last two, not counting "the", a comma or a quotation mark."""
        lower, position = mention.sentence.lower, mention.first - 1
        position -= lower(position) in ("the", ",", '"')
        return lower(position), f"{lower(position - 1)} {lower(position)}"

    def _votes_before(self, mention: Mention) -> Iterator[Vote]:
        sentence = mention.sentence
        neighbour, following = sentence.lower(mention.first - 1), sentence.lower(mention.last)
        word, words = self._words_before(mention)
        is_possessor = following == "'s"
        if neighbour == "the" and not following.isalpha() and following != "-":
            yield "PER", -2.0
        if neighbour == "of" and mention.first > 1 and sentence.lowers[mention.first - 2] in self._surnames:
            yield "PER", -1.5  # "Ann Lee of Austin"
        if vote := self._before.get(words) or self._before.get(word):
            is_fitting = neighbour != "the" if vote[0] == "PER" else neighbour != "," and not is_possessor
            if is_fitting:
                yield vote
        elif neighbour != "the" and (type := self._nouns.get(word)):
            if neighbour != ",":
                yield type, 3.5 if type == "PER" else 2.6
            elif not following.isalpha() and not is_possessor:
                yield type, 1.4

    def _votes_after(self, mention: Mention) -> Iterator[Vote]:
        lower, last = mention.sentence.lower, mention.last
        mark = lower(last) if lower(last) in (",", "(", "'s", "-") else ""
        word, beyond = lower(last + bool(mark)), lower(last + bool(mark) + 1)
        vote = self._after.get(f"{word} {beyond}") or self._after.get(word)
        if lower(last) == '"' and lower(last + 1) in self._is["after_quoted_work"]:
            yield from (("NAME", 4.0), ("ORG", -2.5))
        elif mark == "-":
            if word in self._is["place_participle"]:
                yield "PLACE", 2.5
        elif vote:
            is_aside = mark == "," and vote[0] != "PER"
            is_anyones = mark == "'s" and word in self._is["spokesperson_noun"]
            if not (is_aside or is_anyones):
                yield vote
        elif mark == "," and word.isdecimal() and len(word) < 3 and not beyond.isalpha():
            yield "PER", 2.0  # an age
        elif mark == "," and self._places.is_wide(word) and beyond != "'s":
            yield "PLACE", 2.0

    def _follows_schooling(self, mention: Mention) -> bool:
        """As in "graduated with honors from Brown"."""
        before = mention.sentence.lowers[max(mention.first - 6, 0) : mention.first]
        return before[-1:] == ["from"] and not self._is["schooling_word"].isdisjoint(before)

    def _described_as(self, mention: Mention) -> str | None:
        """By the noun of "X, a Dutch brewer" or "X is the capital"."""
        sentence, last = mention.sentence, mention.last
        link, article = sentence.lower(last), sentence.lower(last + 1)
        if link not in (",", "is", "was") or article not in self._is["article"]:
            return None
        type = None
        for word in sentence.lowers[last + 2 : last + _LONGEST_DESCRIPTION]:
            if word in self._is["phrase_end"] or word in ",.;:(" or (type and word.endswith("ed")):
                break
            type = self._nouns.get(word)
        # In "Ann Lee of Acme, a lawyer," the description skips a name.
        is_skipped = type == "PER" and sentence.lower(mention.first - 1) in self._is["preposition"]
        return None if is_skipped else type

    def _referred_to_as(self, mention: Mention) -> str | None:
        """By the pronoun of "X said she ..."."""
        sentence = mention.sentence
        if mention.first and sentence.lowers[mention.first - 1] != ",":
            return None
        for word in sentence.words[mention.last : mention.last + _PRONOUN_REACH]:
            if word in self._is["personal_pronoun"]:
                return "PER"
            if word in self._is["thing_pronoun"]:
                return "ORG"
            if word[0].isupper():
                break
        return None
