"""What a document's other names say about a mention. Annotation's finder finds them, without the model."""

import re
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache, cached_property
from itertools import accumulate
from operator import attrgetter

from kbpie.annotate.mentions.without_model import NameFinder
from kbpie.annotate.text import Mention as Found
from kbpie.corpus import Document
from kbpie.corpus.words import fold as fold_words
from kbpie.linking.mention import LongerName, Mention
from kbpie.names import Names, fold
from kbpie.names.spelling import acronym_letters
from kbpie.names.transliteration import simplified

_MOST_NAMES = 2
_NEIGHBOUR = 40
_NUMBER = re.compile(r"\d+")


class DocumentNames:
    """A paragraph is read only when a mention needs it, and then only once."""

    def __init__(self, document: Document, finder: NameFinder, names: Names) -> None:
        self._document = document
        self._finder = finder
        self._names = names
        self._vocabulary = names.vocabulary
        self._joiners = self._vocabulary["name_joiners"] | self._vocabulary["name_particles"]
        self._in_block = cache(self._find_in_block)

    @cached_property
    def simplified(self) -> str:
        return simplified(self._document.text)

    def longer_than(self, mention: Mention) -> list[LongerName]:
        """Full names if there are any, else organisations' names that hold the mention. Commonest first."""
        name, words = mention.name, fold_words(mention.name).split()
        if not words:
            return []
        blocks = self._blocks_by_word.get(words[-1], ())
        near = self._in_blocks(number for number in blocks if self._may_extend(name, number))
        # A name that adds a number is a product's.
        numbers = len(_NUMBER.findall(name))
        holders = [
            found
            for found in near
            if words[-1] in fold_words(found.text) and len(_NUMBER.findall(found.text)) == numbers
        ]
        is_region = mention.type != "PER" and self._is_region(name)
        full: Counter[LongerName] = Counter()
        if mention.type in (None, "PER"):
            full.update(LongerName(person, "PER", is_full=True) for person in self._people(mention, holders))
        if mention.type != "PER":
            if not (is_region and ("." in name or self._vocabulary.is_nation(self._names.key(name, "GPE")))):
                full.update(LongerName(spelt, "ORG", is_full=True) for spelt in self._spelt_out(name))
            if region := next(self._regions_after(name, holders), None):
                full[LongerName(f"{name}, {region}", "GPE", is_full=True)] += 1
        if not full and mention.type in (None, "ORG") and not is_region:
            full.update(LongerName(body, "ORG", is_full=False) for body in self._bodies(mention, holders))
        return [longer for longer, _ in full.most_common(_MOST_NAMES)]

    def around(self, mention: Mention) -> str:
        """The whole name that holds the mention."""
        found = self._at(mention)
        return found.cased if found else ""

    def follows_town(self, mention: Mention) -> bool:
        found = self._at(mention)
        return bool(found and any(found in other.containers for other in found.sentence.mentions))

    def sure_type(self, mention: Mention) -> str | None:
        """A post's author is no place, and "the town of Tarvel" no person, whoever else bears the name."""
        found = self._at(mention)
        if found is None or found.start != mention.start or found.end > mention.end + 1:
            return None
        if found.sentence.block.kind == "author":
            return "ORG" if found.type == "ORG" else "PER"
        noun, joiner = (found.sentence.lower(found.first - back) for back in (2, 1))
        is_town = (
            noun in self._vocabulary["town_noun"] and f"{noun} {joiner}" in self._vocabulary["before_place"]
        )
        return "GPE" if is_town and found.sentence.lower(found.last) != "'s" else None

    def _people(self, mention: Mention, holders: list[Found]) -> list[str]:
        """The name that the mention is part of, or else those that it may shorten."""
        people = [found for found in holders if self._is_person_shortened(found, mention)]
        own = self._at(mention) if people else None
        return [found.cased for found in ([own] if own and own in people else people)]

    def _is_person_shortened(self, found: Found, mention: Mention) -> bool:
        vocabulary, name = self._vocabulary, fold(mention.name)
        first, *others = fold(found.cased).split() or [""]
        is_given = first in vocabulary["people/given_names"]
        is_person = "PER" in (found.type, *found.doubts) or (is_given and len(others) == 1)
        if not is_person or len(others) < len(name.split()):
            return False
        # Without the model, the finder takes many an unfamiliar pair of words for a person.
        if not is_given and (first == name or vocabulary.is_place(name) or self._is_ordinary(first)):
            return False
        # What follows "de" or "of" and has several words is where a person belongs: "Ana Ruiz de Nueva York".
        if " " in name and fold(found.cased).removesuffix(name).split()[-1] in vocabulary["name_joiners"]:
            return False
        is_other_gender = {mention.gender, vocabulary.genders.get(first)} == {"m", "f"}
        return not is_other_gender and self._names.shortens(mention.name, found.cased, "PER")

    def _is_ordinary(self, word: str) -> bool:
        lists = "nationalities", "english/common_words", "name_joiners", "link_spanish_words"
        return any(word in self._vocabulary[name] for name in lists)

    def _bodies(self, mention: Mention, holders: list[Found]) -> Iterator[str]:
        """The Oxford of "Oxford University", when asked about alone, is the town."""
        own = fold(mention.name)
        for found in holders:
            longer = fold(found.cased)
            is_longer = f" {own} " in f" {longer} " and not self._joiners.issuperset(
                longer.replace(own, "").split()
            )
            if is_longer and found.cased not in self.around(mention):
                yield found.cased

    def _spelt_out(self, name: str) -> Iterator[str]:
        if not (letters := acronym_letters(name)):
            return
        for found in self._in_blocks(self._blocks_by_initial.get(letters[0], ())):
            words = found.cased.split()
            # Two initials fit many parts of names by chance.
            firsts, lasts = (
                (range(len(words)), range(len(words), 0, -1)) if len(letters) > 2 else ([0], [len(words)])
            )
            parts = (
                " ".join(words[first:last])
                for first in firsts
                if fold(words[first])[:1] == letters[0] and words[first][0].isupper()
                for last in lasts
                if last > first + 1 and words[last - 1][0].isupper()
            )
            if spelt := next((part for part in parts if self._names.acronym_of(name, part)), None):
                yield spelt

    def _regions_after(self, name: str, holders: list[Found]) -> Iterator[str]:
        for found in holders:
            if found.containers and fold(found.cased) == fold(name):
                region = found.containers[0].cased
                yield next(iter(self._names.places.listed(region)), region)

    def _is_region(self, name: str) -> bool:
        is_region = self._vocabulary.is_region(self._names.key(name, "GPE"))
        return is_region and fold(name) not in self._vocabulary["nationalities"]

    def _at(self, mention: Mention) -> Found | None:
        if mention.start == mention.end or not self._document.blocks:
            return None
        block = bisect_right(self._document.blocks, mention.start, key=attrgetter("start")) - 1
        if self._stands_alone(mention.start, mention.end, block):
            return None
        return next(
            (found for found in self._in_block(block) if found.start <= mention.start < found.end), None
        )

    def _may_extend(self, name: str, number: int) -> bool:
        block = self._document.blocks[number]
        text = self._document.text[block.start : block.end]
        places = [
            block.start + end - len(name)
            for end in accumulate(len(part) + len(name) for part in text.split(name)[:-1])
        ]
        is_spelt_otherwise = len(places) != text.lower().count(name.rpartition(" ")[2].lower()) or not places
        return is_spelt_otherwise or not all(self._stands_alone(at, at + len(name), number) for at in places)

    def _stands_alone(self, start: int, end: int, number: int) -> bool:
        """Most names do, between plain words, and then their paragraph need not be read."""
        text, block = self._document.text, self._document.blocks[number]
        before = text[max(start - _NEIGHBOUR, block.start) : start].rstrip().rpartition(" ")[2]
        after = text[end : min(end + _NEIGHBOUR, block.end)].lstrip(",").split()[:1]
        return (
            block.kind != "author"
            and not text[start:end].islower()
            and all(
                not word.strip(".;") or (word.islower() and word not in self._joiners)
                for word in (before, *after)
            )
            and not text[end : end + 1].strip(",.; \n")
        )

    def _in_blocks(self, numbers: Iterable[int]) -> list[Found]:
        return [found for number in numbers for found in self._in_block(number)]

    def _find_in_block(self, number: int) -> list[Found]:
        names = self._finder.find(replace(self._document, blocks=[self._document.blocks[number]]))
        return list(dict.fromkeys(found for name in names for found in (name, *name.containers)))

    @cached_property
    def _blocks_by_word(self) -> dict[bytes, list[int]]:
        index = defaultdict(list)
        for number, block in enumerate(self._document.blocks):
            for word in set(fold_words(self._document.text[block.start : block.end]).split()):
                index[word].append(number)
        return index

    @cached_property
    def _blocks_by_initial(self) -> dict[str, list[int]]:
        index = defaultdict(list)
        for number, block in enumerate(self._document.blocks):
            words = self._document.text[block.start : block.end].split()
            for initial in {fold(word.lstrip("(\"“'")[:1]) for word in words if not word.islower()}:
                index[initial].append(number)
        return index
