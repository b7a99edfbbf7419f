"""An entity's appearance, read from its annotated document."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from heapq import nlargest
from itertools import chain
from math import log, log10
from typing import NamedTuple, Protocol

from kbpie.annotate.text import Annotated, Mention
from kbpie.annotate.tokens import regular_lemma
from kbpie.identity.appearance import Appearance
from kbpie.identity.forms import Forms
from kbpie.library.rule_schema import Slot
from kbpie.names.spelling import fold, words_of

_TOPIC_TERMS, _NEAR_TERMS = 70, 30
_WINDOW = 15
"""Words on either side of a name."""
_MOST_MENTIONS = 8
_COMMONEST = 400
"""Uses in a million words, from which a word tells nothing."""
_RAREST = 2
_SURE = 0.7
_DOMINANT = 0.45

Claim = tuple[str, str]
"""A slot and its filler."""


class Stated(Protocol):
    @property
    def slot(self) -> str: ...
    @property
    def filler(self) -> str: ...
    @property
    def confidence(self) -> float: ...
    @property
    def status(self) -> str: ...


class Scene(NamedTuple):
    text: Annotated
    topic: dict[str, int]
    """Its most telling words."""
    country: str
    """The one that it names most, by itself, its people or its states."""


class Observer:
    def __init__(self, forms: Forms) -> None:
        self._forms, self._names, self._library = forms, forms.names, forms.names.library
        self._slots = self._library.data.slots
        self._within = self._names.vocabulary.pairs("name_parts_of_states")
        self._term = lru_cache(200_000)(self._weighed_term)

    def scene(self, text: Annotated) -> Scene:
        topic = self._telling(chain.from_iterable(s.lowers for s in text.sentences), _TOPIC_TERMS)
        named = Counter(filter(None, (self._country(m) for s in text.sentences for m in s.mentions)))
        ((country, count),) = named.most_common(1) or [("", 0)]
        return Scene(text, topic, country if count >= _DOMINANT * named.total() else "")

    def appearance(
        self,
        scene: Scene,
        name: str,
        type: str,
        mentions: Sequence[Mention],
        facts: Iterable[Stated],
        entry: str = "",
    ) -> Appearance:
        """`mentions` begin with its fullest name, and `facts` are those that it is the entity of."""
        text, topic, country = scene
        around = (
            word
            for mention in mentions[:_MOST_MENTIONS]
            for word in mention.sentence.lowers[max(mention.first - _WINDOW, 0) : mention.last + _WINDOW]
        )
        near = self._telling(around, _NEAR_TERMS)
        for word in words_of(name):  # the name itself is no evidence
            term = self._term(word)[0]
            near.pop(term, 0)
            if term in topic:
                near[term] = -topic[term]
        claims = [(f.slot, f.filler) for f in facts if f.confidence >= _SURE and f.status == "asserted"]
        aliases = sorted({filler for slot, filler in claims if self._slots[slot].aliases})
        traits = {(s, trait) for s, filler in claims if (trait := self._trait(self._slots[s], filler))}
        born, age = self._birth_and_age(claims, text)
        nation = self._forms.nation_and_rest(words_of(name))[0]
        country = self._within.get(nation, nation) or self._country_before(mentions[0]) or country
        names = text.document.id, name, type, tuple(aliases)
        return Appearance(*names, (topic, near), tuple(sorted(traits)), born, country, entry, age)

    def _trait(self, slot: Slot, filler: str) -> str:
        """A filler as other documents would give it too, or nothing if it tells no namesakes apart."""
        if not slot.identifying:
            return ""
        if "DATE" in slot.filler:
            return filler[:4] if filler[:4].isdecimal() else ""
        kind = next((type for type in ("PER", "ORG") if type in slot.filler), "GPE")
        if kind == "PER" and (words := self._names.person(filler).words):
            return f"{words[0]} {words[-1]}"
        return self._names.key(filler, kind)

    def _birth_and_age(self, claims: list[Claim], text: Annotated) -> tuple[int | None, int | None]:
        """An age gives the year of birth by that of the death, or else by that of the document."""
        years = {slot: int(filler[:4]) for slot, filler in claims if filler[:4].isdecimal() and "-" in filler}
        age = next((int(filler) for slot, filler in claims if slot == "per:age" and filler.isdecimal()), None)
        stamp = text.document.date
        now = years.get("per:date_of_death") or (stamp.day.year if stamp else None)
        return years.get("per:date_of_birth") or (now - age if now and age else None), age

    def _country_before(self, name: Mention) -> str:
        """The country that is named just before it, as its owner or its nationality."""
        before = (m for m in name.sentence.mentions if 0 <= name.first - m.last <= 1)
        return next(filter(None, map(self._country, before)), "")

    def _country(self, mention: Mention) -> str:
        if mention.type in ("COUNTRY", "NATIONALITY"):
            country = self._forms.nations.get(fold(mention.cased), "")
            return self._within.get(country, country)
        return self._states.get(mention.cased, "") if mention.type == "STATE" else ""

    def _telling(self, words: Iterable[str], most: int) -> dict[str, int]:
        weights: dict[str, float] = {}
        for word, count in Counter(words).items():
            term, rarity = self._term(word)
            if rarity:
                weights[term] = max(rarity * (1 + log(count)), weights.get(term, 0))
        return {term: round(weights[term]) for term in nlargest(most, weights, key=weights.__getitem__)}

    def _weighed_term(self, word: str) -> tuple[str, float]:
        if len(word) < 3 or not word.isalpha():
            return word, 0
        term = regular_lemma(word)
        rarity = log10(_COMMONEST / max(self._uses.get(term, 0), _RAREST))
        return term, 4 * rarity if rarity > 0.25 else 0

    @cached_property
    def _uses(self) -> dict[str, int]:
        uses: Counter[str] = Counter()
        for word, count, *_ in self._library.gazetteer("english/frequencies"):
            uses[regular_lemma(word)] += int(count) if count.isdecimal() else _COMMONEST
        return uses

    @cached_property
    def _states(self) -> dict[str, str]:
        """A name that several countries' states share counts for none."""
        rows = self._library.gazetteer("places/states")
        counts = Counter(row[0] for row in rows)
        return {
            row[0]: row[1]
            for row in rows
            if counts[row[0]] == 1 or row[1] in self._library.lexicon("link_home_country")
        }
