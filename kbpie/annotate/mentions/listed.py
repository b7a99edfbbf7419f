"""Mentions that a list or an expression defines: titles, charges, numbers and a user's own."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product, takewhile

from kbpie.annotate.english import English
from kbpie.annotate.mentions.numbers import Numbers
from kbpie.annotate.mentions.phrases import Phrases
from kbpie.annotate.mentions.type_names import NUMBER, PER, TITLE
from kbpie.annotate.text import Mention, Sentence
from kbpie.library.gazetteer import alternatives
from kbpie.library.rule_schema import MentionType

_OPEN_END = " ..."
_LONGEST_ENDING = 6


class ListedMentions:
    def __init__(self, english: English) -> None:
        self._english, self._lexicon = english, english.words
        self._types = english.library.data.types
        self._phrases: Phrases[str] = Phrases()
        self._openings: Phrases[str] = Phrases()
        """The first words of the phrases whose rest the text supplies."""
        for name, kind in self._types.items():
            for entry in self._entries(kind):
                self._add(entry, name)
        self._expressions = {
            name: known for name in self._types if (known := english.library.expression("types", name))
        }
        self._fitting = lru_cache(100_000)(self._types_fitting)
        self._modifiers = {name: self._union(kind.modifiers) for name, kind in self._types.items()}
        self._ambiguous = {name: self._union(kind.ambiguous) for name, kind in self._types.items()}
        self._numbers = Numbers(english)

    def find(self, sentence: Sentence) -> list[Mention]:
        """In order, without overlaps, and not yet extended by modifiers."""
        mentions = self._from_lists(sentence)
        fitting = list(map(self._fitting, sentence.words))
        if any(fitting):
            covered = {position for mention in mentions for position in range(mention.first, mention.last)}
            mentions += [
                Mention(sentence, position, position + 1, types)
                for position, types in enumerate(fitting)
                if types and position not in covered
            ]
        mentions.sort(key=lambda mention: mention.first)
        mentions = self._numbers.joined(mentions)
        starts = {mention.first for mention in mentions}
        return [mention for mention in mentions if not self._only_qualifies(mention, starts)]

    def extend(self, mentions: list[Mention]) -> list[Mention]:
        """Take in the modifiers that belong to each: "deputy finance" before "minister"."""
        extended: list[Mention] = []
        for mention in mentions:
            modifiers = self._modifiers[mention.type] if mention.form == "value" else None
            while modifiers and (first := self._modifier_before(mention, modifiers)) is not None:
                if extended and extended[-1].last > first:
                    if extended[-1].type != mention.type or extended[-1].last - extended[-1].first > 2:
                        break
                    if self._are_two_titles(extended[-1], mention):
                        break
                    first = extended.pop().first
                mention.first = first
            extended.append(mention)
        return extended

    def _are_two_titles(self, one: Mention, other: Mention) -> bool:
        """As in "the investor Prince Bo", where only the second has a capital."""
        word = one.words[-1]
        is_rank = word in self._lexicon["rank_modifier"]
        return one.type == TITLE and word.islower() and other.words[0].istitle() and not is_rank

    def without_other_senses(self, mentions: list[Mention]) -> list[Mention]:
        """Drop an ambiguous word where it is no noun: "a general strike", but not "a retired general"."""
        return [
            mention
            for index, mention in enumerate(mentions)
            if mention.form == "name"
            or mention.sentence.lowers[mention.last - 1] not in self._ambiguous[mention.type]
            or self._is_noun(mention, mentions[max(index - 1, 0) : index + 2])
        ]

    def _is_noun(self, mention: Mention, neighbours: list[Mention]) -> bool:
        sentence = mention.sentence
        if mention.last - mention.first > 1 and mention.cased.lower() in self._lexicon["titles"]:
            return True
        for other in neighbours:
            if other.first == mention.last and other.timex is None:
                return other.type in (PER, mention.type)
        before, after = sentence.lower(mention.first - 1), sentence.lower(mention.last)
        is_closed = not after[:1].isalpha() or after in self._lexicon["phrase_end"]
        is_placed = before in self._lexicon["before_predicate"] and after in self._lexicon["employer_link"]
        is_paired = after == "/" and any(
            other.type == mention.type and other.first == mention.last + 1 for other in neighbours
        )
        if mention.last - mention.first > 1 or is_placed or is_paired:
            return is_closed
        is_opened = (
            not before[:1].isalpha()
            or before in self._lexicon["before_noun"]
            or sentence.lower(mention.first - 2) in ("a", "an")
            or sentence.lower(mention.first - 2) in self._lexicon["post_noun"]
            or any(other.last == mention.first for other in neighbours)
        )
        return is_opened and is_closed

    def _from_lists(self, sentence: Sentence) -> list[Mention]:
        mentions = []
        for first, last, types in self._phrases.longest(self._without_institutions(sentence)):
            is_capitalised = sentence.words[first][0].isupper()
            if fitting := tuple(name for name in types if is_capitalised or self._types[name].case == "any"):
                last = self._with_complement(sentence, first, last, fitting[0])
                last = self._before_institution(sentence, first, last)
                mentions.append(Mention(sentence, first, last, fitting))
        for first, last, (type, *_) in self._openings.longest(sentence.lowers):
            listed = {m.first: m.last for m in mentions if m.first >= last and type in m.types}
            end = self._end_of_phrase(sentence, last, listed)
            overlapped = [m for m in mentions if m.first < end and m.last > first]
            if end > last and all(first <= m.first and m.last <= end for m in overlapped):
                mentions = [m for m in mentions if m not in overlapped]
                mentions.append(Mention(sentence, first, end, (type,)))
        return mentions

    def _with_complement(self, sentence: Sentence, first: int, last: int, type: str) -> int:
        """The end of the phrase, past "-elect" or an overlapping one: "vice minister of finance"."""
        if sentence.lower(last + 1) in self._lexicon["title_suffix"] and sentence.is_hyphen(last):
            return last + 2
        if last - first == 1 or sentence.lower(last) not in ("of", "for"):
            return last
        further = self._phrases.starting_at(sentence.lowers, last - 1)
        return max([last, *(end for end, types in further if type in types)])

    def _without_institutions(self, sentence: Sentence) -> list[str]:
        """The words to look up, less those that end a name: "Party" opens no title in "Rail Party whip"."""
        words, lowers, endings = sentence.words, sentence.lowers, self._lexicon["name_ending"]
        if endings.isdisjoint(lowers):
            return lowers
        lowers = lowers.copy()
        for i in range(1, len(words) - 1):
            if lowers[i] in endings and words[i].istitle() and words[i + 1].islower():
                is_named = words[i - 1][0].isupper() and lowers[i - 1] not in self._lexicon["never_a_name"]
                lowers[i] = words[i] if is_named else lowers[i]  # no entry has a capital
        return lowers

    def _end_of_phrase(self, sentence: Sentence, start: int, listed: dict[int, int]) -> int:
        """Where "conspiracy to ..." ends: with a listed phrase, or before a clause, a name or a time."""
        end = start
        for position in range(start, min(start + _LONGEST_ENDING, len(sentence.words))):
            word = sentence.words[position]
            if position in listed:
                return listed[position]
            if word in self._lexicon["phrase_inner_word"] or sentence.is_hyphen(position):
                continue
            is_verb = word.endswith("ed") and position == end > start + 1
            if not word.islower() or not word.isalpha() or is_verb or word in self._lexicon["phrase_end"]:
                break
            end = position + 1
        return end

    def _before_institution(self, sentence: Sentence, first: int, last: int) -> int:
        """A title ends before its "of" if what follows opens a name: "director of Research Partners"."""
        links = [i for i in range(first + 1, last - 1) if sentence.lowers[i] in ("of", "for")]
        if not links or last == len(sentence.words):
            return last
        capitals = list(takewhile(lambda word: word[0].isupper(), sentence.words[last:]))
        if capitals:
            ending = capitals[-1].lower()
            is_institution = (
                ending in self._lexicon["institution_word"] and ending not in self._lexicon["people/surnames"]
            )
            goes_on = is_institution or ending in self._lexicon["organisations/legal_suffixes"]
            goes_on = goes_on or (len(capitals) == 1 and ending in self._lexicon["organisations/head_words"])
        else:
            goes_on = sentence.words[last] in self._lexicon["organisation_noun"]
        return links[0] if goes_on else last

    def _only_qualifies(self, mention: Mention, starts: set[int]) -> bool:
        """It is only part of a hyphenated adjective: "student-run", "90-lawyer", "anti-Dutch"."""
        sentence = mention.sentence
        if NUMBER in mention.types or mention.value or "-" not in sentence.words:
            return False
        if mention.type not in self._english.yielding_types:
            return False
        if sentence.is_hyphen(mention.first - 1):
            prefix = sentence.lowers[mention.first - 2]
            if prefix.isdecimal() or prefix in self._lexicon["opposing_prefix"]:
                return True
        return (
            sentence.is_hyphen(mention.last)
            and mention.last + 1 not in starts
            and sentence.lowers[mention.last + 1] not in self._lexicon["after_hyphenated_title"]
            and not sentence.words[mention.first][0].isupper()
        )

    def _modifier_before(self, mention: Mention, modifiers: frozenset[str]) -> int | None:
        sentence = mention.sentence
        before = mention.first - 1 - sentence.is_hyphen(mention.first - 1)
        for first in before - 2, before - 1:  # "stand-up" and "children's" are several tokens
            if (
                first >= 0
                and "".join(sentence.lowers[first : before + 1]) in modifiers
                and not sentence.lowers[first + 1].isalpha()
            ):
                return first
        if (
            sentence.lower(before) not in modifiers or sentence.words[before] in self._lexicon["pronoun"]
        ):  # not IT
            return None
        ends_phrase = (
            sentence.lower(before - 1) in self._lexicon["determiner"] and sentence.words[before].islower()
        )
        is_rank = sentence.lowers[before] in self._lexicon["rank_modifier"] or before < mention.first - 1
        if ends_phrase and mention.type == TITLE and mention.words[0].istitle() and not is_rank:
            return None  # "at the trial Judge Lee said"
        is_of_place = sentence.lowers[before] in self._lexicon["province_noun"] and before > 0
        is_of_place = is_of_place and sentence.lowers[before - 1] not in self._lexicon["never_a_name"]
        if is_of_place and sentence.words[before].istitle() and sentence.words[before - 1].istitle():
            return None  # "Kano State Governor"
        prefix = sentence.lower(before - 2)
        ends_other_word = sentence.is_hyphen(before - 1) and prefix not in modifiers
        return None if ends_other_word and prefix not in self._lexicon["former_prefix"] else before

    def _entries(self, kind: MentionType) -> Iterator[str]:
        library = self._english.library
        for name in kind.gazetteer:
            for row in library.gazetteer(name):
                yield row[0]
                yield from alternatives(row[2])
        for template in kind.words:
            yield from map(" ".join, product(*map(self._choices, template.split())))

    def _choices(self, part: str) -> list[str]:
        library = self._english.library
        is_lexicon = part[0] == "$" and library.has_lexicon(part[1:])
        return library.lexicon(part[1:]) if is_lexicon else part.split("|")

    def _add(self, entry: str, type: str) -> None:
        words = self._english.tokenizer.words(entry.lower().removesuffix(_OPEN_END))
        if entry.endswith(_OPEN_END):
            self._openings.add(words, type)
        elif words:
            self._phrases.add(words, type)
            if (plural := _plural(words[-1])) not in self._lexicon["places/countries"]:  # Lao, Laos
                self._phrases.add([*words[:-1], plural], type)

    def _union(self, lexicons: list[str]) -> frozenset[str]:
        return frozenset().union(*(self._lexicon[lexicon] for lexicon in lexicons))

    def _types_fitting(self, word: str) -> tuple[str, ...]:
        return tuple(name for name, known in self._expressions.items() if known.fits(word))


def _plural(word: str) -> str:
    if word.endswith("man"):
        return word[:-2] + "en"
    return word[:-1] + "ies" if word.endswith("y") and word[-2:-1] not in "aeo" else word + "s"
