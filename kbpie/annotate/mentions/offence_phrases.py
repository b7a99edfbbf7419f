"""Where each offence of a list starts and ends."""

from collections.abc import Mapping
from itertools import takewhile

from kbpie.annotate.english import English
from kbpie.annotate.mentions.phrases import Phrases
from kbpie.annotate.text import Mention, Sentence

Span = tuple[int, int]

_LONGEST = 16
_SEPARATORS = (",", ";", "and", "&")
_ARTICLES = ("a", "an", "the", "his", "her", "their", "its")


class OffencePhrases:
    def __init__(
        self, english: English, phrases: Mapping[str, Phrases[bool]], sentence: Sentence, lemmas: list[str]
    ) -> None:
        self._is, self._lemmas, self._phrases = english.words, english.lemmas, phrases
        self._sentence, self._lower, self._stems = sentence, sentence.lower, [*lemmas, ""]
        self._at: dict[int, Mention] = {
            i: one for one in sentence.mentions for i in range(one.first, one.last)
        }
        self._adjective_endings = tuple(self._is["adjective_ending"])
        self._is_legal = not self._lemmas["legal_word"].isdisjoint(lemmas)
        self._joints = {
            position
            for first, last, _ in phrases["offence_joint"].every(sentence.lowers)
            for position in range(first, last)
        }

    def is_inside_name(self, position: int) -> bool:
        """True of the "Charge" of "Agent in Charge", and the "of" of "Bank of Lyon"."""
        mention = self._at.get(position)
        is_named = mention is not None and mention.last - mention.first > 1
        return is_named or (self._lower(position) == "charge" and self._lower(position - 1) in ("in", "took"))

    def opens_counts(self, position: int) -> bool:
        return self._after_count(position) is not None and not self.is_inside_name(position)

    def read_list(self, position: int, *, is_sure: bool, is_adjacent: bool) -> list[Span]:
        """`is_sure` lets a gerund pass for an offence, and with `is_adjacent` any phrase."""
        spans: list[Span] = []
        doubtful: list[Span] = []
        while True:
            first, is_count = self._start(position)
            last = self._end(first)
            span = self._trimmed(first, last)
            is_sure |= is_count and self._is_legal
            if first == last or not self._may_be_offence(*span) or self._is_verb_after_to(last - 1):
                break
            is_gerund = self._is_gerund(first) and (
                is_sure or (self._is_legal and is_adjacent) or bool(spans)
            )
            is_named = self._is_name(*span)
            is_given = (is_count and is_sure) or (is_sure and is_adjacent and not spans and not is_named)
            if (
                self._looks_like_offence(*span)
                or is_given
                or (is_gerund and self._may_follow(position, spans))
            ):
                if doubtful and spans and self._may_go_on(spans[-1], doubtful[0]):
                    spans[-1] = spans[-1][0], doubtful.pop()[1]
                spans, doubtful = [*spans, *doubtful, span], []
            elif (
                (spans or (is_sure and is_adjacent))
                and self._lower(last) in _SEPARATORS
                and not is_named
                and not doubtful
            ):
                doubtful.append(span)  # an offence only if one follows
            else:
                break
            if (position := self._next(last)) == last:
                break
        return spans

    def _may_go_on(self, offence: Span, more: Span) -> bool:
        """True of "theft of money, property or records" and "fraudulent schemes and artifices"."""
        return self._lower(offence[1]) == "and" or "of" in self._sentence.lowers[slice(*offence)]

    def _may_follow(self, position: int, spans: list[Span]) -> bool:
        """After a comma alone, a gerund may start a clause instead."""
        return not spans or self._lower(position - 1) != "," or self._is_gerund(spans[-1][0])

    def _next(self, last: int) -> int:
        """Where the next item may start: past a closing quote, a bracket and the separators."""
        position = last + (self._lower(last) == '"')
        if self._lower(position) == "(" and ")" in self._sentence.lowers[position : position + _LONGEST]:
            position = self._sentence.lowers.index(")", position) + 1
        start = position
        while self._lower(position) in _SEPARATORS or self._lower(position) == '"':
            position += 1
        if self._sentence.lowers[position : position + 3] == ["as", "well", "as"]:
            position += 3
        return position if position > start else last

    def _after_count(self, position: int) -> int | None:
        """The word after "counts of"."""
        if position >= len(self._stems) or self._stems[position] not in self._lemmas["count_noun"]:
            return None
        following = position + 1 + (self._lower(position + 1) == ",")
        links = self._phrases["count_link"].starting_at(self._sentence.lowers, following)
        is_noun = not self._lower(position).endswith(("ed", "ing"))
        return links[-1][0] if links and is_noun else None

    def _start(self, position: int) -> tuple[int, bool]:
        """Past "two counts of", "his role in a $5 million" and the like. Also whether counts came first."""
        is_count = False
        while position < len(self._stems) - 1:
            word, mention = self._lower(position), self._at.get(position)
            counts = (self._after_count(position + skipped) for skipped in range(3 if word.isalpha() else 1))
            after = self._after_count(position) or (
                next(filter(None, counts), None)
                if not mention
                and word not in self._is["offence_end"]
                and self._lower(position + 1) not in _SEPARATORS
                else None
            )
            if after:
                position, is_count = after, True
            elif mention and mention.type == "CHARGE" and mention.first == position:
                break
            elif lead := self._phrases["before_offence"].starting_at(self._sentence.lowers, position):
                position = lead[-1][0]
            elif word in ('"', "$", "£", "€") or word in self._is["number_scale"] or word[0].isdigit():
                position += 1
            elif self._lower(position - 1)[-1:].isdigit() and self._touches(position) and word.isalpha():
                position += 1  # the M of $3.2M
            elif mention and "NUMBER" in mention.types:
                position = mention.last
            else:
                break
        return position, is_count

    def _end(self, first: int) -> int:
        """After the last word of substance before something that ends the phrase."""
        last = position = first
        while position < min(first + _LONGEST, len(self._stems) - 1):
            word, mention = self._lower(position), self._at.get(position)
            if (
                last > first
                and self._lower(last - 1) in self._is["offence_with_victim"]
                and self._is_victim(last)
            ):
                break
            if mention and mention.first == position and mention.type in ("CHARGE", "ORG"):
                last = position = mention.last if not self._is_list_of_offences(mention) else position + 1
            elif position > first and self._is_citation(position):
                last = position = position + 1
            elif (
                self._sentence.is_hyphen(position)
                or word in ("/", "'s")
                or (word in _ARTICLES and position > first)
            ):
                position += 1
            elif position > first and self._leads_on(first, position):
                position += 1
                last = position if word not in self._is["offence_end"] and word.isalpha() else last
            elif self._stops(first, position):
                break
            else:
                last = position = position + 1
        return last

    def _is_victim(self, position: int) -> bool:
        """The offence is "murder", whoever it was "of"."""
        word = self._lower(position)
        return word == "of" or (
            self._is_gerund(position - 1)
            and not self._looks_like_offence(position, position + 1)
            and not self._sentence.is_hyphen(position)
        )

    def _touches(self, position: int) -> bool:
        return self._sentence.ends[position - 1] == self._sentence.starts[position]

    def _is_citation(self, position: int) -> bool:
        """True inside "Section 10(b)", and of the year of "Act of 1934"."""
        sentence, word = self._sentence, self._lower(position)
        is_closing = word == ")" and "(" in sentence.lowers[max(position - 2, 0) : position]
        is_year = sentence.lowers[max(position - 2, 0) : position + 1][:2] == ["act", "of"] and word.isdigit()
        is_before_year = (
            sentence.lowers[position - 1 : position + 1] == ["act", "of"]
            and self._lower(position + 1).isdigit()
        )
        is_possessive = word == "'" and self._is_content(position + 1)
        return (
            (self._touches(position) and (word == "(" or is_closing or is_possessive))
            or is_year
            or is_before_year
        )

    def _is_list_of_offences(self, mention: Mention) -> bool:
        """Capitals make "Theft and Forgery" look like one name."""
        return mention.type == "ORG" and self._has_offence_word(mention.first, mention.last)

    def _stops(self, first: int, position: int) -> bool:
        word, mention = self._lower(position), self._at.get(position)
        if mention and (mention.timex or self._is_person(mention)):
            return True
        is_closing = (
            position > first
            and self._stems[position] in self._lemmas["proceeding_noun"]
            and not self._is_verb_with_object(first)
        )
        if word in self._is["offence_end"] or not word[0].isalnum() or is_closing:
            return True
        before = self._lower(position - 1)
        is_after_noun = (
            position > first and before not in _ARTICLES and not self._is_unfinished(first, position)
        )
        is_past = (
            word.endswith("ed")
            and self._sentence.words[position].islower()
            and before not in ("of", "or", "-")
        )
        return is_after_noun and is_past and not self._is_content(position + 1)

    def _is_content(self, position: int) -> bool:
        word = self._lower(position)
        return word.isalpha() and word not in self._is["offence_end"] and word not in _ARTICLES

    def _is_person(self, mention: Mention) -> bool:
        return mention.type == "PER" and not self._has_offence_word(mention.first, mention.last)

    def _leads_on(self, first: int, position: int) -> bool:
        """True of a preposition or a conjunction inside the offence."""
        word, following = self._lower(position), self._lower(position + 1)
        if word in (",", "and", "&", "or"):
            is_pair = (
                word == "and" and position == first + 1 and not self._looks_like_offence(first, position)
            )
            return (
                word == "or"
                or is_pair
                or self._is_unfinished(first, position)
                or (following == "to" and not self._joints.isdisjoint(range(first, position)))
                or self._is_in_statute(position)
            )
        if position in self._joints or (word == "to" and self._lower(position - 1) == "and"):
            return True
        if word == "of":
            return following.isalpha() and following not in (
                "more",
                "over",
                "nearly",
                "about",
                "at",
                "approximately",
            )
        words = self._sentence.words
        is_capitalised = all(
            one[0].isupper()
            for one in (words[first], words[position - 1], *words[position + 1 : position + 2])
        )
        is_preposition = word in self._is["preposition"] and following.isalpha() and words[position].islower()
        is_title = (
            is_capitalised
            and self._sentence.block.kind != "headline"
            and not self._is_place_or_date(position + 1)
        )
        lacks_object = self._is_gerund(position - 1) and self._is_unfinished(first, position)
        return is_preposition and (
            is_title or (lacks_object and word in ("to", "with", "on", "under", "while", "about"))
        )

    def _is_in_statute(self, position: int) -> bool:
        """True of the "and" of "the Clean Air and Water Act"."""
        capitals = list(takewhile(str.istitle, self._sentence.words[position + 1 : position + 4]))
        has_name = any(word.lower() in self._is["statute_noun"] for word in capitals)
        return has_name and self._sentence.words[position - 1].istitle() and not self._is_gerund(position + 1)

    def _is_place_or_date(self, position: int) -> bool:
        mention = self._at.get(position)
        return mention is not None and mention.type not in ("CHARGE", "ORG", "NAME")

    def _is_unfinished(self, first: int, position: int) -> bool:
        """True after a verb that awaits its object, and after an adjective."""
        before = self._lower(position - 1)
        listed = self._at.get(position - 1)
        if (
            listed
            and listed.type == "CHARGE"
            and listed.last == position
            and not self._is_verb_after_to(position - 1)
        ):
            return False
        commits = (at for at in range(first, position) if self._stems[at] in self._lemmas["committing_verb"])
        if any(not self._looks_like_offence(at + 1, position) for at in commits):
            return True  # "conspiracy to commit mail and wire fraud"
        is_opening = all(self._lower(at).endswith("ly") for at in range(first, position - 1))
        return (
            self._is_verb_after_to(position - 1)
            or (is_opening and self._is_gerund(position - 1) and before not in self._is["objectless_offence"])
            or before.endswith(self._adjective_endings)
        )

    def _is_verb_after_to(self, position: int) -> bool:
        """True of "pay" in "conspiracy to pay", but not of "murder", which needs no object."""
        is_offence = (listed := self._at.get(position)) is not None and self._lower(position) in self._is[
            "charges"
        ]
        return (
            self._lower(position - 1) == "to" and position - 1 in self._joints and not (listed and is_offence)
        )

    def _trimmed(self, first: int, last: int) -> Span:
        while last - first > 1 and self._is_spare(first, last - 1):
            last -= 1
        return first, last

    def _is_spare(self, first: int, position: int) -> bool:
        """True of a last word that is no part of the offence: "fraud scheme", "evading more"."""
        word = self._lower(position)
        if word in self._is["offence_noun"]:
            return self._is_listed(position - 1) and not self._is_listed(position)
        is_head = self._lower(position - 1).endswith(self._adjective_endings) or self._is_verb_with_object(
            first
        )
        return word in self._is["offence_end"] or (word in self._is["after_offence"] and not is_head)

    def _is_verb_with_object(self, first: int) -> bool:
        return self._is_gerund(first) and self._lower(first + 1) in _ARTICLES

    def _may_be_offence(self, first: int, last: int) -> bool:
        """False of "similar charges" and "all counts"."""
        is_empty = self._stems[first] in self._lemmas["no_offence"]
        head = next((at for at in range(first, last) if self._lower(at) == "of"), last)
        is_qualified = is_empty and (
            self._is_listed(first) or (head - first > 1 and self._looks_like_offence(first, head))
        )
        says_nothing = (
            " ".join(self._sentence.lowers[first : min(first + 2, last)]) in self._is["incomplete_offence"]
        )
        says_nothing |= self._stems[last - 1] in self._lemmas["court_paper"] and last - first <= 2
        return (
            (not is_empty or is_qualified)
            and not says_nothing
            and self._lower(first) not in self._is["clause_gerund"]
        )

    def _is_listed(self, position: int) -> bool:
        return position in self._at and self._at[position].type == "CHARGE"

    def _looks_like_offence(self, first: int, last: int) -> bool:
        return any(map(self._is_listed, range(first, last))) or self._has_offence_word(first, last)

    def _has_offence_word(self, first: int, last: int) -> bool:
        lowers, stems = self._sentence.lowers[first:last], self._stems[first:last]
        pairs = [" ".join(stems[at : at + 2]) for at in range(len(stems) - 1)]
        is_listed = not self._is["charges"].isdisjoint(
            [*lowers, *(" ".join(lowers[at : at + 2]) for at in range(len(lowers)))]
        )
        return is_listed or not self._lemmas["offence_word"].isdisjoint([*stems, *pairs])

    def _is_gerund(self, position: int) -> bool:
        """Any adverb may come first."""
        position += self._lower(position).endswith("ly")
        return (
            self._lower(position).endswith("ing") and self._lower(position) not in self._is["clause_gerund"]
        )

    def _is_name(self, first: int, last: int) -> bool:
        return all(at in self._at and self._at[at].type != "CHARGE" for at in (first, last - 1))
