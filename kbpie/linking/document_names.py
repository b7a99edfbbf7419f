"""What a document's other names say about a mention. Annotation's finder finds them, without the model."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from itertools import islice

import regex

from kbpie.annotate.mentions.without_model import NameFinder
from kbpie.annotate.text import Mention as Found
from kbpie.corpus import Document
from kbpie.corpus.document import Range
from kbpie.linking.mention import LongerName, Mention
from kbpie.names import Names, fold
from kbpie.names.spelling import acronym_letters
from kbpie.names.transliteration import simplified

_MOST_NAMES = 2
_BEFORE, _AFTER = 45, 60
"""The characters around a word that are read for the name that holds it."""
_CLOSING = re.compile(r"^(?:['’]s\b)?[,.;:)\"”]*")
_WORD = re.compile(r"[^\W_]+")
_CAPITAL = regex.compile(r"\p{Lu}")
_OPENING = regex.compile(r"\b\p{Lu}\w*(?=\S* (?:\S{1,4} ){0,2}\p{Lu}|-\p{Lu})")
_NUMBER = re.compile(r"\d+")


class DocumentNames:
    """Only the words around the places that matter are read, and those once."""

    def __init__(self, document: Document, finder: NameFinder, names: Names) -> None:
        self._document = document
        self._finder = finder
        self._names = names
        self._vocabulary = names.vocabulary
        self._joiners = self._vocabulary["name_joiners"] | self._vocabulary["name_particles"]
        self._small_words = self._joiners | self._vocabulary["link_function_words"]
        self._found: dict[Range, list[Found]] = {}

    @cached_property
    def simplified(self) -> str:
        return simplified(self._document.text)

    def longer_than(self, mention: Mention) -> list[LongerName]:
        """Full names if there are any, else organisations' names that hold the mention. Commonest first."""
        name = mention.name
        if not _WORD.search(name):
            return []
        # A name that adds a number is a product's.
        numbers = len(_NUMBER.findall(name))
        holders = [found for found in self._holding(name) if len(_NUMBER.findall(found.text)) == numbers]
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
        document = self._document
        if mention.start == mention.end or not document.blocks:
            return None
        if document.block_at(mention.start).kind == "author":
            found = self._at(mention)
            return "ORG" if found and found.type == "ORG" else "PER"
        before = document.text[max(mention.start - _BEFORE, 0) : mention.start].lower().split()[-2:]
        if (
            " ".join(before) not in self._vocabulary["before_place"]
            or before[0] not in self._vocabulary["town_noun"]
        ):
            return None
        found = self._at(mention)
        is_owner = document.text.startswith(("'s", "’s"), mention.end)
        return None if is_owner or (found and found.end > mention.end + 1) else "GPE"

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
        lists = "nationalities", "name_joiners", "link_spanish_words"
        return self._vocabulary.is_ordinary(word) or any(word in self._vocabulary[name] for name in lists)

    def _bodies(self, mention: Mention, holders: list[Found]) -> Iterator[str]:
        """The Oxford of "Oxford University", when asked about alone, is the town."""
        own = fold(mention.name)
        for found in holders:
            longer = fold(found.cased)
            adds_words = not self._joiners.issuperset(longer.replace(own, "").split())
            if f" {own} " in f" {longer} " and adds_words and found.cased not in self.around(mention):
                yield found.cased

    def _spelt_out(self, name: str) -> Iterator[str]:
        if not (letters := acronym_letters(name)):
            return
        for start, end in self._openings.get(letters[0], ()):
            capitals = _CAPITAL.findall(self._document.text, end, end + _AFTER)
            may_fit = len(letters) > 4 or letters[-1] in map(_key, capitals)
            if not (found := self._at(Mention(start, end, "")) if may_fit else None):
                continue
            words = found.cased.split()[len(found.text[: start - found.start].split()) :]
            parts = [
                " ".join(words[:last]) for last in range(len(words), 1, -1) if words[last - 1][0].isupper()
            ]
            # Two initials fit many parts of names by chance.
            fitting = (part for part in parts if len(letters) > 2 or part == found.cased)
            yield from islice((part for part in fitting if self._names.acronym_of(name, part)), 1)

    def _regions_after(self, name: str, holders: list[Found]) -> Iterator[str]:
        for found in holders:
            if found.containers and fold(found.cased) == fold(name):
                region = found.containers[0].cased
                yield next(iter(self._names.places.listed(region)), region)

    def _is_region(self, name: str) -> bool:
        is_region = self._vocabulary.is_region(self._names.key(name, "GPE"))
        return is_region and fold(name) not in self._vocabulary["nationalities"]

    def _at(self, mention: Mention) -> Found | None:
        near = self._near(mention.start, mention.end) if mention.start < mention.end else []
        return next((found for found in near if found.start <= mention.start < found.end), None)

    def _holding(self, name: str) -> list[Found]:
        """The names that hold this one's last word, where it does not stand alone."""
        text, last = self._document.text, _key(_WORD.findall(name)[-1])
        holders = {}
        for start, end in self._places.get(last, ()):
            if text[start:end].islower() and not name.rpartition(" ")[2].islower():
                continue
            opening = start - len(name.rpartition(" ")[0]) - (" " in name)
            is_whole = text.startswith(name, opening)
            for found in self._near(*((opening, opening + len(name)) if is_whole else (start, end))):
                if found.start <= start < found.end:
                    holders[found.start] = found
        return list(holders.values())

    def _near(self, start: int, end: int) -> list[Found]:
        if (start, end) not in self._found:
            self._found[start, end] = self._find_near(start, end) if self._document.blocks else []
        return self._found[start, end]

    def _find_near(self, start: int, end: int) -> list[Found]:
        document, text = self._document, self._document.text
        block = document.block_at(start)
        first = text.rfind(" ", block.start, max(start - _BEFORE, 0)) + 1 or block.start
        last = space if (space := text.find(" ", end + _AFTER, block.end)) >= 0 else block.end
        after = _CLOSING.sub("", text[end:last])
        if block.kind != "author" and not (text[start:end].islower() or after[:1].strip()):
            sides = text[first:start].split(" ")[::-1], after.split(" ")
            (earlier, has_earlier), (later, has_later) = map(self._reach, sides)
            if not (has_earlier or has_later):
                return []  # most names stand alone between plain words
            first, last = max(start - earlier, first), min(last - len(after) + later, last)
        names = self._finder.find(replace(document, blocks=[replace(block, start=first, end=last)]))
        return list(dict.fromkeys(found for name in names for found in (name, *name.containers)))

    def _reach(self, words: list[str]) -> tuple[int, bool]:
        """The length of these words up to one that ends any name, and whether a name may be among them."""
        length, has_capitals = -1, False
        for word in words:
            length += len(word) + 1
            if word == ";" or (word.islower() and word not in self._joiners):
                break
            has_capitals |= (lower := word.lower()) != word and lower not in self._small_words
        return length, has_capitals

    @cached_property
    def _places(self) -> dict[str, list[Range]]:
        """Of each word."""
        places = defaultdict(list)
        for word in _WORD.finditer(self._document.text):
            places[_key(word[0])].append(word.span())
        return places

    @cached_property
    def _openings(self) -> dict[str, list[Range]]:
        """By initial: the capitalised words that another soon follows."""
        openings = defaultdict(list)
        for word in _OPENING.finditer(self._document.text):
            openings[_key(word[0][0])].append(word.span())
        return openings


def _key(word: str) -> str:
    return word.lower() if word.isascii() else fold(word)
