"""NIL clustering: the mentions that no entry fits are resolved into entities, as in `populate`."""

from collections.abc import Sequence
from dataclasses import replace

from kbpie.identity.appearance import Appearance
from kbpie.identity.resolving import Resolver
from kbpie.linking.identity import Identity
from kbpie.linking.languages import Languages
from kbpie.names import Names
from kbpie.names.spelling import words_of
from kbpie.names.transliteration import WordTree

_MOST_SOUND_COST = 1.5


def cluster(identities: Sequence[Identity], names: Names, languages: Languages) -> list[Identity]:
    """The identities, each with the key of its cluster. The order of the queries makes no difference."""
    latin = WordTree({w for one in identities for w in words_of(one.name) if w.isascii() and w.isalpha()})
    alike: dict[tuple[str, str, str], list[Identity]] = {}
    for one in sorted(identities, key=lambda one: (one.key, one.type or "", sorted(one.terms))):
        alike.setdefault((one.docid, one.name, one.key), []).append(one)
    firsts = {
        _appearance(own[0], names, _in_latin(own[0].name, latin, languages)): own[0] for own in alike.values()
    }
    keys: dict[tuple[str, str, str], str] = {}
    taken = set()
    for entity in Resolver(names).entities(firsts):
        first = firsts[entity[0]]
        key = f"{first.key} in {first.docid}" if first.key in taken else first.key
        taken.add(key)
        keys |= {(one.docid, one.name, one.key): key for one in map(firsts.__getitem__, entity)}
    return [replace(one, key=keys[one.docid, one.name, one.key]) for one in identities]


def _appearance(identity: Identity, names: Names, name: str) -> Appearance:
    """A place is known by its usual name alone. A name of no known type is a person's if it looks so."""
    type, words = identity.type, words_of(name)
    if type == "GPE":
        return Appearance(identity.docid, names.key(name, type), type)
    if type is None and words and (name != identity.name or names.vocabulary.is_personal(words[0])):
        type = "PER"
    return Appearance(identity.docid, name, type or "NAME", context=(identity.terms,))


def _in_latin(name: str, words: WordTree, languages: Languages) -> str:
    """A foreign name in Chinese, by the words of the other names that sound like it."""
    if "".join(words_of(name)).isascii():
        return name
    parts = [languages.chinese.spellings_among(part, words) for part in name.split("·")]
    best = [found[0][0].title() for found in parts if found and found[0][1] < _MOST_SOUND_COST]
    return " ".join(best) if len(best) == len(parts) else name
