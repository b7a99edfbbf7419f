"""Whether what a list says of someone, besides the name, fits what the documents say."""

from collections.abc import Iterator
from functools import lru_cache
from sqlite3 import Connection
from typing import NamedTuple

from kbpie.identity.forms import Forms
from kbpie.knowledge.documents import sign
from kbpie.knowledge.storage import column
from kbpie.linking.kb.entry import Birth, RawEntry
from kbpie.names.spelling import Words, words_of

IN_FAVOUR = "screen-same-birth", "screen-same-description"
"""All that the particulars can add to a name's score."""
_CACHE_SIZE = 10_000
_LONGEST_PHRASE = 3
_MOST_SENTENCES = 50
_STEM = 6


class _Description(NamedTuple):
    stems: set[str]
    titles: set[str]
    countries: set[str]


class _Known(NamedTuple):
    births: list[Birth]
    facts: _Description
    sentences: _Description


class Particulars:
    def __init__(self, db: Connection, forms: Forms) -> None:
        self._db, self._nations, self._vocabulary = db, forms.nations, forms.names.vocabulary
        self._known = lru_cache(_CACHE_SIZE)(self._load)

    def compare(self, listed: RawEntry, entity_id: str) -> Iterator[str]:
        """Ids of weights. What only one side knows counts for nothing."""
        if not (listed.births or listed.entry.text):
            return
        births, facts, sentences = self._known(entity_id)
        if pairs := [(a, b) for a in listed.births for b in births]:
            close = [(a, b) for a, b in pairs if a.first <= b.last and b.first <= a.last]
            if not close:
                yield "screen-other-birth-year"
            elif all(a.day and b.day and a.day != b.day for a, b in close):
                yield "screen-other-birthday"
            else:
                yield "screen-same-birth"
        described = self._described(words_of(listed.entry.text))
        own = set(map(_stem, words_of(listed.entry.name)))
        if (described.stems - own) & (facts.stems | sentences.stems):
            yield "screen-same-description"
        elif described.titles and facts.titles:
            yield "screen-other-occupation"
        if (
            described.countries
            and facts.countries
            and described.countries.isdisjoint(facts.countries | sentences.countries)
        ):
            yield "screen-other-country"

    def _load(self, entity_id: str) -> _Known:
        db = self._db
        facts = db.execute(
            "SELECT slot, filler, organisation FROM facts WHERE entity_id = ?", (entity_id,)
        ).fetchall()
        dates = [
            filler for slot, filler, _ in facts if slot == "per:date_of_birth" and filler[:4].isdecimal()
        ]
        births = [Birth(int(date[:4]), int(date[:4]), "" if "X" in date else date) for date in dates]
        if not births:  # a year that follows from an age may be one out
            query = f"SELECT DISTINCT {sign('born')} FROM appearances WHERE entity_id = ?"
            has_age = any(slot == "per:age" for slot, *_ in facts)
            births = [Birth(year - 1, year, "") for year in column(db, query, entity_id) if year and has_age]
        said = " ; ".join(f"{filler} {organisation or ''}" for _, filler, organisation in facts)
        query = (
            f"SELECT sentence FROM appearances WHERE entity_id = ? ORDER BY sentence LIMIT {_MOST_SENTENCES}"
        )
        sentences = " ".join(column(db, query, entity_id))
        titles = {filler for slot, filler, _ in facts if slot == "per:title"}
        return _Known(
            births,
            self._described(words_of(said))._replace(titles=titles),
            self._described(words_of(sentences)),
        )

    def _described(self, words: Words) -> _Description:
        phrases = {
            " ".join(words[at : at + size])
            for at in range(len(words))
            for size in range(1, _LONGEST_PHRASE + 1)
        }
        countries = {
            self._nations[phrase] for phrase in phrases if phrase in self._nations and len(phrase) > 3
        }
        empty = self._vocabulary["screen_empty_words"]
        telling = (
            word for word in words if len(word) > 3 and word not in empty and word not in self._nations
        )
        return _Description(set(map(_stem, telling)), phrases & self._vocabulary["titles"], countries)


def _stem(word: str) -> str:
    return word.rstrip("s")[:_STEM]
