"""Alternate names that no rule need find: initials, short and fuller forms, nicknames and other scripts."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise, takewhile
from unicodedata import category
from unicodedata import name as character_name

from kbpie.annotate.syntax.tags import is_title
from kbpie.annotate.text import SUBJECTS, Entity, Mention, Node
from kbpie.library import Library
from kbpie.names import Names
from kbpie.rules.compiled import Capture
from kbpie.slots.confidence import Scales
from kbpie.slots.finding import Finding
from kbpie.slots.signs import signs_of

ALIAS_RULE = "coreference"
"""Stands for the rule of an alternate name that no pattern found."""

_STATED = ("defined", "written-out")
_ACTING = (*SUBJECTS, "poss")
_OBJECTS = ("dobj", "pobj")
_OF_BODY = ("subject", "at")
_NICKNAME_MARKS = frozenset('"()')
_OPENING_OF_BRACKET = 4
"""Tokens that may come before a name in another script: "(simplified Chinese: "."""


class Aliases:
    def __init__(self, library: Library, names: Names) -> None:
        self._names = names
        self._scales = Scales(library.data.confidence_weights)
        self._priors = library.data.weights
        slots = library.data.slots
        self._slots = {type: name for name, slot in slots.items() if slot.aliases for type in slot.entity}
        self._words = library.words("english/common_words")
        self._body_words = library.words("organisation_name_word")
        self._links, self._known = library.words("preposition"), library.words("organisations/known")
        self._articles = library.words("article")
        self._kin_words = library.words("kin_list_word")
        self._legal_forms = library.words("organisations/legal_suffixes")
        self._deeds, self._field_words = library.words("deed_of_body"), library.words("field_head_word")
        self._sure_body_words = self._legal_forms | library.words("institution_word")
        self._thing_words = library.words("not_an_organisation_word")

    def of(self, entities: Sequence[Entity], asked: str, type: str) -> Iterator[Finding]:
        """The names of these chains other than `asked`."""
        if type not in self._slots:
            return
        key = self._names.key
        names: dict[str, Mention] = {}
        for entity in entities:
            for mention in (entity.name, *entity.mentions):
                if mention.form == "name" and (mention.certainty == 1 or type == "ORG"):
                    names.setdefault(key(mention.cased), mention)
        written_out = [inner for name in names.values() for inner in self._written_with(name)]
        known = Capture(names.pop(key(asked), entities[0].name), type)
        kinds = [(other, self._kind(known.mention, other, asked, type)) for other in names.values()]
        for other, kind in kinds + [(inner, "written-out") for inner in written_out]:
            if kind and key(other.cased) != key(asked):
                alias = Capture(other, type, other.certainty)
                signs = signs_of(known, alias, None, is_alias=kind in _STATED)
                signs |= {} if kind in _STATED else {"unstated-alias": 1}
                weighing = self._scales.weigh(self._priors[f"alias.{kind}"], signs)
                yield Finding(self._slots[type], known, alias, weighing, ALIAS_RULE, as_written=True)

    def _kind(self, known: Mention, other: Mention, asked: str, type: str) -> str | None:
        """The id of the alias's prior, or None if it is no other name."""
        if type == "PER":
            # Part of a person's name is no other name.
            words, whole = self._names.person(other.cased).words, self._names.person(asked).words
            is_part = len(words) < 2 or words in (whole[: len(words)], whole[-len(words) :])
            return None if is_part else "personal-variant"
        short, full = sorted((known, other), key=lambda mention: len(mention.cased))
        is_initials = self._names.acronym_of(short.cased, full.cased)
        is_firm = full.words[-1].lower() in self._legal_forms
        is_same = self._names.same(short.cased, full.cased, type)
        is_own_word = short.cased == full.words[0] and short.cased.lower() not in self._known
        if short.cased.isupper() and short.cased in full.words and not (is_same or is_firm or is_own_word):
            return "defined" if "defined-name" in short.signs else None  # "CIA" is not the "CIA Museum"
        if self._may_be_a_thing(full):
            return "of-doubtful-name"
        if "defined-name" in short.signs:
            return "defined" if is_initials or self._is_drawn_from(short, full) else "unlike-term"
        if is_initials:
            is_chance = len(short.cased) <= 2 and len(full.words) - is_firm < 2
            return "common-word" if is_chance else "initials"
        if is_same:
            is_article = full.words[0].lower() in self._articles and len(full.words) == len(short.words) + 1
            return None if is_article else "legal-form"
        lowers = [word.lower() for word in short.words]
        is_kind = self._body_words.issuperset(lowers)  # "the Embassy"
        uses = _uses(short)
        may_be_plain = all(node.first == 0 for node in uses) and (not is_firm or short.start < full.start)
        if (
            is_kind
            or "reference-by-one-word" in short.signs
            or (may_be_plain and len(lowers) == 1 and lowers[0] in self._words)
        ):
            return "common-word"
        is_used = any(node.dep in _ACTING or (is_firm and node.dep in _OBJECTS) for node in uses)
        is_used |= any(node.head is not None and is_title(node.head) for node in uses)  # "Rovers coach"
        return "short-form" if is_used else "passing-form"

    def _may_be_a_thing(self, name: Mention) -> bool:
        """True of a name that may be that of a product, a law or a programme, which have initials too."""
        if name.cased.lower() in self._known:
            return False
        words = [word.lower() for word in name.words]
        head = next((word for word, after in pairwise(words) if after in self._links), words[-1])
        if head in self._thing_words or (words[-1] in self._thing_words and head not in self._body_words):
            return True
        if self._acts(name):
            return False
        if head in self._field_words and self._words.issuperset(words) and not _is_used_as_body(name):
            return True
        is_described = name.entity is not None and not self._body_words.isdisjoint(name.entity.descriptions)
        nouns = (edge.child.word.lower() for node in _nodes(name) for edge in node.out if edge.label == "is")
        if not is_described and not self._thing_words.isdisjoint(nouns):
            return True
        if is_described:
            return False
        if head in self._body_words or words[-1] in self._body_words:
            return self._is_plain_phrase(name, words)
        return name.guessed or self._words.issuperset(words)

    def _acts(self, name: Mention) -> bool:
        """True if, under any of its names, it speaks or does what only a body does."""
        return any(
            node.dep in SUBJECTS and node.head is not None and node.head.word.lower() in self._deeds
            for node in _nodes(name)
        )

    def _is_plain_phrase(self, name: Mention, words: list[str]) -> bool:
        """True of "Heavy Lifting Systems": a body with so plain a name takes "the", or does things."""
        return (
            self._words.issuperset(word for word in words if word.isalpha())
            and self._sure_body_words.isdisjoint(words)
            and self._links.isdisjoint(words)
            and name.sentence.lower(name.first - 1) not in self._articles
            and not any(node.dep in _ACTING for node in _uses(name))
        )

    def _written_with(self, name: Mention) -> Iterator[Mention]:
        """The nickname inside Ann "Nan" Lee, and a name in another script in brackets after her."""
        words = name.sentence.words
        inside = [at for at in range(name.first + 1, name.last - 1) if words[at] not in _NICKNAME_MARKS]
        marked = [
            at for at in inside if {words[at - 1], words[at + 1]} <= _NICKNAME_MARKS and words[at].istitle()
        ]
        # Among relatives, "Carl (Jane) Lee" is Carl with his wife.
        is_family = "(" in name.words and not self._kin_words.isdisjoint(name.sentence.lowers)
        spans = [(at, at + 1) for at in marked if name.type == "PER" and not is_family]
        if name.sentence.lower(name.last) == "(":
            opening = range(name.last + 1, min(name.last + 1 + _OPENING_OF_BRACKET, len(words)))
            for first in [at for at in opening if _is_other_script(words[at]) and words[at - 1] in "(:;"][:1]:
                spans.append((first, first + len(list(takewhile(_is_other_script, words[first:])))))
        for first, last in spans:
            yield replace(name, first=first, last=last, signs={}, guessed=False)

    def _is_drawn_from(self, short: Mention, full: Mention) -> bool:
        """False of a contract's label for a party, such as "Purchaser"."""
        if len(short.words) == 1 and short.cased.lower() in self._words and short.words[0] != full.words[0]:
            return short.cased.isupper()
        return not short.cased.istitle() or (
            short.cased[:2].lower() in full.cased.lower()
            and (short.cased[0] in (word[0] for word in full.words))
        )


def _nodes(name: Mention) -> list[Node]:
    """Where running text speaks of the entity."""
    return [
        node
        for one in (name.entity.mentions if name.entity else (name,))
        if one.sentence.block.kind != "headline"
        for node in one.sentence.nodes
        if node.mention is one
    ]


def _uses(name: Mention) -> list[Node]:
    """Where it does so by this name."""
    return [node for node in _nodes(name) if node.mention and node.mention.cased == name.cased]


def _is_used_as_body(name: Mention) -> bool:
    """True if it acts or owns, or someone holds a post there."""
    return any(
        node.dep in _ACTING or any("TITLE" in one.head.keys or one.label in _OF_BODY for one in node.into)
        for node in _nodes(name)
    )


def _is_other_script(word: str) -> bool:
    """True of Greek or Chinese, but not of the phonetic alphabet."""
    is_letter = category(word[0])[0] in "LM"
    return is_letter and not character_name(word[0], "").startswith(("LATIN", "MODIFIER"))


def may_have_aliases(entity: Entity) -> bool:
    """A quick test, which most entities fail."""
    name = entity.name
    return len(entity.mentions) > 1 or not _NICKNAME_MARKS.isdisjoint(
        name.sentence.words[name.first : name.last + 1]
    )
