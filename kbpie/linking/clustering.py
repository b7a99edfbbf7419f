"""NIL clustering: what several documents together show about who is who.

Mentions with one key begin as one cluster. Namesakes are parted, and then each cluster, fullest name first,
may join one with a fuller name. The order of the queries makes no difference.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from kbpie.linking.identity import Identity
from kbpie.linking.languages import Languages
from kbpie.names import Names
from kbpie.names.spelling import acronym_letters, words_of
from kbpie.names.transliteration import WordTree

_RELATED = 0.04
"""From this likeness of contexts, a short name is taken for a fuller one."""
_UNRELATED = 0.01
"""Below this, two people with the same common name are two people."""
_FEWEST_TERMS = 5
_MOST_COMPARED = 20
_MOST_SOUND_COST = 1.5


@dataclass(eq=False)
class _Cluster:
    first: Identity
    members: list[int] = field(default_factory=list)
    samples: list[Identity] = field(default_factory=list)

    def add(self, members: Iterable[int], samples: Iterable[Identity]) -> None:
        self.members += members
        self.samples = [*self.samples, *samples][:_MOST_COMPARED]

    def likeness(self, others: Iterable[Identity]) -> float:
        return max(other.likeness(sample) for other in others for sample in self.samples)


def cluster(identities: Sequence[Identity], names: Names, languages: Languages) -> list[Identity]:
    """The identities, each with the key of its cluster."""
    joiner = _Joiner(names, languages)
    for one in sorted(_by_key(identities, names), key=_fullest_first):
        joiner.add(one)
    keys = {member: one.first.key for one in joiner.clusters for member in one.members}
    return [replace(identity, key=keys[member]) for member, identity in enumerate(identities)]


def _fullest_first(one: _Cluster) -> tuple[object, ...]:
    name = one.first.name
    return not "".join(words_of(name)).isascii(), -len(words_of(name)), -len(name), one.first.key


def _by_key(identities: Sequence[Identity], names: Names) -> Iterator[_Cluster]:
    namesakes: dict[str, list[_Cluster]] = {}
    for member, identity in sorted(enumerate(identities), key=lambda item: (item[1].docid, item[1].name)):
        others = namesakes.setdefault(identity.key, [])
        same = next((one for one in others[:_MOST_COMPARED] if not _is_namesake(identity, one, names)), None)
        if same is None:
            key = f"{identity.key} in {identity.docid}" if others else identity.key
            same = _Cluster(replace(identity, key=key))
            others.append(same)
        same.add([member], [identity])
    return (one for others in namesakes.values() for one in others)


def _is_namesake(identity: Identity, other: _Cluster, names: Names) -> bool:
    words = words_of(identity.name)
    is_common = len(words) == 2 and identity.type == "PER" and words[1] in names.vocabulary["people/surnames"]
    has_context = min(len(identity.terms), len(other.first.terms)) >= _FEWEST_TERMS
    return is_common and has_context and other.likeness([identity]) < _UNRELATED


class _Joiner:
    def __init__(self, names: Names, languages: Languages) -> None:
        self.clusters: list[_Cluster] = []
        self._names = names
        self._languages = languages
        self._by_word: dict[str, list[_Cluster]] = {}
        self._latin_words: WordTree | None = None

    def add(self, new: _Cluster) -> None:
        fitting = [
            (likeness, other)
            for name in self._spellings(new.first.name)
            for other in self._sharing_a_word(name)
            if (needed := self._likeness_needed(name, new.first, other)) is not None
            and (likeness := other.likeness(new.samples)) >= needed
        ]
        if fitting:
            max(fitting, key=lambda fit: fit[0])[1].add(new.members, new.samples)
            return
        self.clusters.append(new)
        words = words_of(new.first.name)
        initials = "".join(piece[0] for piece in new.first.name.split() if piece[0].isupper()).lower()
        for word in {*words, f"{initials}.", *(word[:2] for word in words if not word.isascii())}:
            if len(others := self._by_word.setdefault(word, [])) < _MOST_COMPARED:
                others.append(new)

    def _sharing_a_word(self, name: str) -> Iterable[_Cluster]:
        words = [word if word.isascii() else word[:2] for word in words_of(name)]
        return dict.fromkeys(
            other for word in (*words, f"{acronym_letters(name)}.") for other in self._by_word.get(word, ())
        )

    def _likeness_needed(self, name: str, new: Identity, other: _Cluster) -> float | None:
        """None if the names or types rule it out."""
        full, type = other.first.name, other.first.type or new.type
        if new.type and other.first.type and new.type != type and "PER" in (new.type, type):
            return None
        if name == full:  # vague, or parted as namesakes, or one of them transliterated
            return _RELATED if name == new.name else 0
        if not "".join(words_of(name)).isascii():
            return _RELATED if name in full else None
        latin = [sample.name for sample in other.samples if " " in sample.name and sample.name[0] < "\u3400"]
        if " " in name and all(self._names.same(name, known, type) for known in (full, *latin)):
            return 0
        may_be_short = type in ("PER", None) or " " not in name
        is_short = may_be_short and self._names.shortens(name, full, type)
        is_acronym = acronym_letters(name) and self._names.same(name, full, "ORG")
        return _RELATED if is_short or is_acronym else None

    def _spellings(self, name: str) -> list[str]:
        """The name and, for a foreign name in Chinese, the other clusters' words that sound like it."""
        if "".join(words_of(name)).isascii():
            return [name]
        if self._latin_words is None:  # Chinese names come last
            self._latin_words = WordTree(word for word in self._by_word if word.isascii() and word.isalpha())
        parts = [self._languages.chinese.spellings_among(part, self._latin_words) for part in name.split("·")]
        best = [found[0][0].title() for found in parts if found and found[0][1] < _MOST_SOUND_COST]
        return [name, " ".join(best)] if len(best) == len(parts) else [name]
