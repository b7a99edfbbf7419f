"""Names to entities: "Lee" joins "Ann Lee", and relatives who share a surname stay apart."""

from collections import defaultdict

from kbpie.annotate.english import English
from kbpie.annotate.longer_names import LongerNames
from kbpie.annotate.text import Annotated, Entity, Mention
from kbpie.names import Names


class NameChains:
    def __init__(self, english: English, names: Names) -> None:
        self._english, self._is = english, english.words
        self._names = names

    def build(self, text: Annotated) -> None:
        by_name: dict[tuple[str, str], list[Mention]] = defaultdict(list)
        for sentence in text.sentences:
            for mention in sentence.mentions:
                if mention.form == "name":
                    mention.gender = self._stated_gender(mention)
                    by_name[mention.cased, mention.type].append(mention)
        longer: LongerNames[Entity] = LongerNames(self._names)
        by_key: dict[tuple[str, str], Entity] = {}
        ambiguous: list[tuple[Mention, list[Entity]]] = []
        for (name, type), mentions in sorted(by_name.items(), key=lambda item: -len(item[0][0])):
            key = self._names.key(name, type if type in ("PER", "ORG") else "GPE"), type
            shortened = dict.fromkeys(entity for kind, entity in longer.shortened_by(name) if kind == type)
            for mention in sorted(mentions, key=_prominence):
                candidates = (
                    [by_key[key]] if key in by_key else [e for e in shortened if self._may_be(mention, e)]
                )
                if len(candidates) > 1:
                    ambiguous.append((mention, candidates))
                    continue
                if not candidates:
                    candidates = [Entity(type, mention, self._usual_gender(mention))]
                    text.entities += candidates
                    shortened[candidates[0]] = None
                    if len(mention.words) > 1 or type != "PER":
                        by_key[key] = candidates[0]
                        if type in ("PER", "ORG"):
                            longer.add(name, type, candidates[0])
                join(mention, candidates[0])
        for mention, candidates in sorted(ambiguous, key=lambda item: item[0].start):
            join(mention, max(candidates, key=lambda entity: self._claim(entity, mention)), certainty=0.9)

    def _may_be(self, mention: Mention, entity: Entity) -> bool:
        if mention.gender and entity.gender and mention.gender != entity.gender:
            return False
        # "John Lee" before any "John Lee Jr." is likelier the father.
        has_generation = entity.name.words[-1].lower() in self._is["name_suffix"]
        is_plain = len(mention.words) > 1 and mention.words[-1].lower() not in self._is["name_suffix"]
        return not (has_generation and is_plain and mention.start < entity.name.start)

    def _claim(self, entity: Entity, mention: Mention) -> tuple[float, int]:
        """A bare surname means the person the story has been about, not a relative named in passing."""
        first = entity.name
        claim = 3.0 * (first.start < mention.start) + min(len(entity.mentions), 6) / 3
        claim -= 2.5 * self._is_introduced_as_relative(first)
        claim += 2.0 * (first.words[-1] == mention.words[-1])
        claim -= 1.5 * (
            first.sentence is mention.sentence and len(mention.words) == 1 and mention.start < first.start
        )
        latest = max(other.start for other in (first, *entity.mentions[-8:]))
        claim += 1.0 * (0 < mention.start - latest < 250)
        return claim, -first.start

    def _is_introduced_as_relative(self, mention: Mention) -> bool:
        nearby = mention.sentence.lowers[max(mention.first - 5, 0) : mention.first]
        lemma = self._english.tokenizer.lemma
        return any(lemma(word) in self._english.lemmas["relative"] for word in nearby)

    def _stated_gender(self, mention: Mention) -> str:
        before = mention.sentence.lower(mention.first - 1)
        if before == ",":
            before = (
                mention.sentence.lower(mention.first - 2) if self._is_introduced_as_relative(mention) else ""
            )
        if before in self._is["male_honorific"] or before in self._is["male_noun"]:
            return "m"
        return "f" if before in self._is["female_honorific"] or before in self._is["female_noun"] else ""

    def _usual_gender(self, mention: Mention) -> str:
        given = mention.words[0].lower() if mention.type == "PER" else ""
        is_surname = len(mention.words) == 1 and given in self._is["people/surnames"]
        return mention.gender or ("" if is_surname else self._english.genders.get(given, ""))


def join(mention: Mention, entity: Entity, certainty: float = 1.0) -> None:
    mention.entity, mention.certainty = entity, certainty
    entity.mentions.append(mention)
    entity.gender = entity.gender or mention.gender


def _prominence(mention: Mention) -> tuple[bool, int]:
    """The mention to cite is the first one in running text."""
    return mention.sentence.block.kind in ("headline", "dateline"), mention.start
