"""The clues to a name's type in the words around one of its mentions."""

from collections.abc import Iterator
from itertools import zip_longest

from kbpie.annotate.mentions.names.words import NameWords
from kbpie.annotate.mentions.places import WELL_KNOWN, Places
from kbpie.annotate.mentions.type_names import ORG, PLACE
from kbpie.annotate.text import Mention

_BEFORE = {
    "courtesy_title": "after-mr-or-ms",
    "honorific": "after-honorific",
    "before_person": "after-kinship",
    "before_organisation": "after-employer-word",
    "before_place": "after-place-word",
    "before_ticker": "ticker-or-exchange",
    "before_team_or_college": "after-played-for",
    "before_thing": "after-thing-word",
    "locative": "after-in",
}
"""By lexicon: the clue that its words give just before a name. An earlier line wins."""
_AFTER = {
    "after_person": "before-life-event",
    "after_organisation": "before-company-word",
    "inhabitant_word": "before-inhabitant",
    "after_place": "before-place-word",
    "after_thing": "before-which",
    "speech_word": "before-said",
    "thing_noun": "before-thing-noun",
    "classifying_noun": "before-organisation-noun",
}
_HONORIFIC = ("after-mr-or-ms", "after-honorific")
_OF_PEOPLE = (*_HONORIFIC, "after-kinship", "before-life-event")
_LONGEST_DESCRIPTION = 9
_LONGEST_ASIDE = 30
_PRONOUN_REACH = 8
_SCHOOLING_REACH = 6
_DATE_REACH = 9
_NATIONALITY_REACH = 4
_LONGEST_NAME = 8
_FIRST_OTHER_SCRIPT = "\u0370"


class NameContexts:
    def __init__(self, kinds: NameWords, places: Places) -> None:
        self._lexicon, self._places = (lexicon := kinds.lexicon), places
        self._surnames = kinds.surnames - kinds.common
        self._before = {cue: clue for name, clue in reversed(_BEFORE.items()) for cue in lexicon[name]}
        self._after = {cue: clue for name, clue in reversed(_AFTER.items()) for cue in lexicon[name]}
        self._posts = lexicon["titles"] | lexicon["job_head"]
        people, organisations = self._posts | lexicon["human_noun"], lexicon["organisation_clue"]
        self.nouns = (
            dict.fromkeys(people - organisations, "person")
            | dict.fromkeys(organisations - people, "organisation")
            | dict.fromkeys(lexicon["town_noun"], "town")
            | dict.fromkeys(lexicon["thing_noun"], "thing")
        )
        """By noun: the kind of thing that it describes."""

    def clues(self, mention: Mention) -> Iterator[str]:
        kind = mention.sentence.block.kind
        if kind == "author":
            yield "author"
        elif kind == "dateline" and mention.first == 0:
            yield "opens-dateline"
        lower = mention.sentence.lower
        if (
            lower(mention.first - 2) == "-"
            and lower(mention.first - 3)[:1].isdecimal()
            and lower(mention.first - 1) in self._lexicon["counted_in_body"]
        ):  # "the 900-member UCA"
            yield "after-organisation-noun"
        else:
            yield from self._clues_before(mention) if mention.first else ["opens-sentence"]
        if self.nouns.get(lower(mention.first - 1)) == "organisation":
            described = mention.sentence.lowers[max(mention.first - _NATIONALITY_REACH, 0) : mention.first]
            if not self._lexicon["nationalities"].isdisjoint(described):
                yield "after-nationality-and-organisation-noun"
        if clue := self._clue_after(mention):
            yield clue
        if noun := "organisation" if self._acts_as_firm(mention) else self._described_as(mention):
            yield f"described-as-{noun}"
        if pronoun := self._referred_to_as(mention):
            yield pronoun

    def local_type(self, mention: Mention, usual: str, fame: int) -> str:
        """A town's name may be a team or a college in one sentence, and the town in the next."""
        lexicon, lower = self._lexicon, mention.sentence.lower
        last_word, last_words = _words_before(mention)
        following = lower(mention.last)
        if usual == PLACE:
            is_institution = not lexicon["before_team_or_college"].isdisjoint((last_word, last_words))
            return (
                ORG
                if (is_institution and following != "'s") or following in lexicon["team_position"]
                else usual
            )
        is_located = last_word == "in" and following != "'s" and fame >= WELL_KNOWN
        is_based = following == "-" and lower(mention.last + 1) in lexicon["seat_participle"]
        is_seat = last_word == "-" and last_words[:-2] in lexicon["party_letter"]  # "D-Texas"
        return PLACE if is_located or is_based or is_seat else usual

    def is_town_of_state(self, mention: Mention) -> bool:
        """Its state follows it, which says nothing about what the name means elsewhere."""
        lower = mention.sentence.lower
        return lower(mention.last) == "," and self._places.lies_in_state(
            mention.cased, lower(mention.last + 1)
        )

    def _clues_before(self, mention: Mention) -> Iterator[str]:
        lexicon, lower, first = self._lexicon, mention.sentence.lower, mention.first
        neighbour, following = lower(first - 1), lower(mention.last)
        word, words = _words_before(mention)
        is_possessor, is_closed = following == "'s", not following.isalpha() and following != "-"
        if clue := self._clue_of_neighbour(mention, is_closed):
            yield clue
        if word in lexicon["employer_link"] and not is_possessor:
            if words.partition(" ")[0] in self._posts:
                yield "after-title-of" if word == "of" else "after-title-at"
            elif word == "at":
                yield "after-at"
        if clue := self._before.get(words) or self._before.get(word):
            if clue in _HONORIFIC and neighbour == "," and word not in lexicon["relative"]:
                return  # a post, and then where it is held
            if neighbour != "the" if clue in _OF_PEOPLE else neighbour != "," and not is_possessor:
                yield clue
        elif neighbour != "the" and (noun := self.nouns.get(word)):
            if neighbour != ",":
                yield f"after-{noun}-noun"
            elif word in self._posts and mention.sentence.words[first - 2][0].isupper():
                yield "after-post-and-comma"
            elif is_closed and not is_possessor:
                yield f"after-{noun}-noun-and-comma"

    def _clue_of_neighbour(self, mention: Mention, is_closed: bool) -> str | None:
        """From the very token before the name."""
        lexicon, lower, first = self._lexicon, mention.sentence.lower, mention.first
        neighbour, following = lower(first - 1), lower(mention.last)
        if (
            neighbour == "the"
            and first > 1
            and mention.sentence.words[first - 1] == "The"
            and lower(first - 2) != '"'
        ):
            return "after-capital-the"
        if neighbour == "the":
            return "after-the" if is_closed or following in lexicon["phrase_end"] else "between-the-and-word"
        if neighbour in lexicon["article"] and lower(first - 2) != "/":
            return "after-a"
        if neighbour == '"' and '"' in (following, lower(mention.last + 1)):
            return "defined-term" if "(" in (lower(first - 2), lower(first - 3)) else "quoted"
        if (
            neighbour == ":"
            and mention.cased.isupper()
            and "(" in mention.sentence.lowers[max(first - 4, 0) : first]
        ) or (neighbour == "(" and following == ":"):
            return "ticker-or-exchange"
        if self._is_place_of_life_event(mention):
            return "after-born-date-in"
        if neighbour == "from":
            before = mention.sentence.lowers[max(first - _SCHOOLING_REACH, 0) : first]
            return "after-from" if lexicon["schooling_word"].isdisjoint(before) else "after-graduated-from"
        if neighbour != "of":
            if neighbour in lexicon["telling_preposition"]:
                return f"after-{neighbour}"
            if neighbour in lexicon["nationalities"]:
                return "after-nationality"
            return "after-said" if neighbour in lexicon["speech_word"] else None
        owner = first - 2 - (lower(first - 2) in lexicon["before_home_town"])
        if lower(owner) == "," and lower(owner - 1).isdecimal() and len(lower(owner - 1)) < 3:
            return "after-age-and-of"
        return "after-surname-and-of" if lower(owner - (lower(owner) == ",")) in self._surnames else None

    def _clue_after(self, mention: Mention) -> str | None:
        lexicon, lower, last = self._lexicon, mention.sentence.lower, mention.last
        mark = lower(last) if lower(last) in (",", "(", "'s", "-") else ""
        word, beyond = lower(last + bool(mark)), lower(last + bool(mark) + 1)
        if word == '"' and beyond in lexicon["after_quoted_work"]:
            return "quoted-before-its-maker"
        if mark == "-":
            return "before-based" if word in lexicon["place_participle"] else None
        if clue := self._after.get(f"{word} {beyond}") or self._after.get(word):
            is_aside = mark in (",", "(") and clue not in ("before-life-event", "before-which", "before-said")
            is_anyones = mark == "'s" and (
                word in lexicon["spokesperson_noun"] or clue == "before-thing-noun"
            )
            return None if is_aside or is_anyones else clue
        if mark in (",", "(") and (clue := self._clue_of_aside(mention, mark, word, beyond)):
            return clue
        if word in self._posts or (beyond in self._posts and word in lexicon["title_modifiers"]):
            return "before-comma-and-title" if mark == "," else "before-title"
        if word in lexicon["versus"] or lower(mention.first - 1) in lexicon["versus"]:
            return "party-to-a-case"
        if mark:
            return "possessor" if mark == "'s" else None
        return (
            "before-verb"
            if word in lexicon["after_clause_subject"]
            or (word.endswith("ed") and mention.sentence.words[last].islower())
            else None
        )

    def _clue_of_aside(self, mention: Mention, mark: str, word: str, beyond: str) -> str | None:
        """From the two tokens after a comma or a bracket."""
        if mark == "(":
            if word.isdecimal() and len(word) == 4 and beyond == ")":
                return "before-year-in-brackets"
            return (
                "before-ticker"
                if beyond == ":" and mention.sentence.words[mention.last + 1].isupper()
                else None
            )
        is_stated = word in self._lexicon["age_word"] and beyond.isdecimal()
        if word in self._lexicon["article"] and beyond.isdecimal():  # "a 46-year-old baker"
            is_stated = self._described_as(mention) in (None, "person") and any(
                "STATED_AGE" in age.types and age.first == mention.last + 2
                for age in mention.sentence.mentions
            )
        if is_stated or (word.isdecimal() and len(word) < 3 and not beyond.isalpha()):
            return "before-age"
        return "before-state" if beyond != "'s" and self._is_wide_place(mention, mention.last + 1) else None

    def _is_wide_place(self, mention: Mention, position: int) -> bool:
        words, places = mention.sentence.words[position : position + 2], self._places
        if not words or not words[0][0].isupper():
            return False
        is_code = places.is_state_code(words[0]) and words[0].lower() not in self._lexicon["qualification"]
        return is_code or places.is_wide(words[0]) or places.is_wide(" ".join(words))

    def _described_as(self, mention: Mention) -> str | None:
        """The kind of the noun in "X, a Dutch brewer" or "X is the capital"."""
        sentence, last, lexicon = mention.sentence, self._after_asides(mention), self._lexicon
        if (
            sentence.lower(last) not in lexicon["describing_link"]
            or sentence.lower(last + 1) not in lexicon["article"]
        ):
            return None
        noun = None
        words = sentence.lowers[last + 2 : last + _LONGEST_DESCRIPTION]
        for word, following in zip_longest(words, words[1:]):
            if word in lexicon["front_runner"] and following == "in":  # people and firms alike
                return "leader"
            if word in lexicon["phrase_end"] or word in ",.;:(" or (noun and word.endswith("ed")):
                break
            noun = self.nouns.get(word)
        # In "Ann Lee of Acme, a lawyer," the description skips a name.
        is_skipped = noun == "person" and _words_before(mention)[0] in lexicon["preposition"]
        return None if is_skipped else noun

    def _after_asides(self, mention: Mention) -> int:
        """Past the bracket and the other names in "X (1920), also known as Y, is a Dutch brewer"."""
        sentence, position = mention.sentence, mention.last
        depth = int(sentence.lower(position) == "(")
        while depth and sentence.lower(position := position + 1):
            depth += (sentence.lowers[position] == "(") - (sentence.lowers[position] == ")")
        position += position > mention.last
        if mention.first <= 1 and sentence.lower(position) == ",":
            is_renamed = sentence.lower(position + 1) in self._lexicon["other_name_opener"]
            for later in range(position + 1, position + _LONGEST_ASIDE) if is_renamed else ():
                if sentence.lower(later) in self._lexicon["defining_copula"]:
                    return later
        return position

    def _is_place_of_life_event(self, mention: Mention) -> bool:
        """As in "born Ann Lee in X", "born in 1920 in X" and "(X, 2 June 1663 - Y, 1719)"."""
        sentence, first = mention.sentence, mention.first
        if sentence.lower(first - 1) == "in":
            start = max(first - _DATE_REACH, 0)
            is_adjacent = sentence.lower(first - 2 - (sentence.lower(first - 2) == ",")).isdecimal()
            is_adjacent |= first > 1 and sentence.words[first - 2].istitle()
            return is_adjacent and not self._lexicon["life_event"].isdisjoint(sentence.lowers[start:first])
        if sentence.lower(first - 1) not in ("(", "-") or sentence.lower(mention.last) != ",":
            return False
        opens_life = any(word == "(" for word in sentence.words[: min(first, _LONGEST_NAME)])
        dates = (one for one in sentence.mentions if one.first == mention.last + 1 and one.timex)
        is_latin = mention.cased[0] < _FIRST_OTHER_SCRIPT
        return opens_life and is_latin and any(date.last - date.first > 1 for date in dates)

    def _acts_as_firm(self, mention: Mention) -> bool:
        """A lone word and its description, before a firm's verb: "X, a maker of pumps, today announced"."""
        lower, last = mention.sentence.lower, mention.last
        if last - mention.first > 1 or lower(last) != "," or lower(last + 1) not in self._lexicon["article"]:
            return False
        return any(
            lower(at) == "," and f"{lower(at + 1)} {lower(at + 2)}" in self._lexicon["firm_action"]
            for at in range(last + 2, last + _LONGEST_ASIDE)
        )

    def _referred_to_as(self, mention: Mention) -> str | None:
        """The pronoun that follows a subject: "X said she ..."."""
        sentence = mention.sentence
        if mention.first and sentence.lowers[mention.first - 1] != ",":
            return None
        for word in sentence.words[mention.last : mention.last + _PRONOUN_REACH]:
            if word in self._lexicon["personal_pronoun"]:
                return "then-he-or-she"
            if word in self._lexicon["thing_pronoun"]:
                return "then-it"
            if word[0].isupper():
                break
        return None


def _words_before(mention: Mention) -> tuple[str, str]:
    """The last word and the last two, not counting "the", a comma or a quotation mark."""
    lower, position = mention.sentence.lower, mention.first - 1
    position -= lower(position) in ("the", ",", '"')
    return lower(position), f"{lower(position - 1)} {lower(position)}"
