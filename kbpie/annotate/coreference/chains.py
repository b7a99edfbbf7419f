"""Names to entities: "Lee" joins "Ann Lee", and relatives who share a surname stay apart."""

from collections import defaultdict

from kbpie.annotate.coreference.short_forms import ShortForms
from kbpie.annotate.english import English
from kbpie.annotate.mentions.longer_names import LongerNames
from kbpie.annotate.text import Annotated, Entity, Mention
from kbpie.names import Names

_AMBIGUOUS = 0.9
"""The certainty of a short name that fits several entities."""
_LONGEST_KIN_LIST = 16
# The points that decide which of several entities a short name means.
_NAMED_EARLIER, _SAME_SURNAME, _JUST_NAMED, _RIGHT_GENERATION = 3.0, 2.0, 1.0, 5.0
_A_RELATIVE, _SAME_SENTENCE = 2.5, 1.5
_MOST_COUNTED, _MENTIONS_A_POINT = 6, 3
_LATEST_MENTIONS = 8
_NEARBY = 250
"""Characters within which an entity was just named."""


class NameChains:
    def __init__(self, english: English, names: Names) -> None:
        self._english, self._is = english, english.words
        self._names = names
        self._short_forms = ShortForms(english)

    def build(self, text: Annotated) -> None:
        longer: LongerNames[Entity] = LongerNames(self._names)
        by_key: dict[tuple[str, str], Entity] = {}
        ambiguous: list[tuple[Mention, list[Entity]]] = []
        for (name, type), mentions in self._longest_first(text):
            key = self._names.key(name, type if type in ("PER", "ORG") else "GPE"), type
            shortened = dict.fromkeys(entity for kind, entity in longer.shortened_by(name) if kind == type)
            if type in ("ORG", "NAME") and (defined := self._defined_by(mentions)):
                by_key[key] = defined
            for mention in sorted(mentions, key=_prominence):
                if key in by_key:
                    fitting = [by_key[key]]
                else:
                    fitting = [entity for entity in shortened if self._may_be(mention, entity)]
                if len(fitting) > 1:
                    ambiguous.append((mention, fitting))
                    continue
                if not fitting:
                    fitting = [entity := Entity(type, mention, self._usual_gender(mention))]
                    text.entities.append(entity)
                    shortened[entity] = None
                    if len(mention.words) > 1 or type != "PER":
                        by_key[key] = entity
                        if type in ("PER", "ORG"):
                            longer.add(name, type, entity)
                join(mention, fitting[0])
        for mention, fitting in sorted(ambiguous, key=lambda item: item[0].start):
            first = min(fitting, key=lambda entity: entity.name.start)
            join(mention, max(fitting, key=lambda e: self._claim(e, mention) + (e is first)), _AMBIGUOUS)
        self._join_birth_name(text)
        self._short_forms.claim(text)

    def _join_birth_name(self, text: Annotated) -> None:
        """An obituary of Ann Lee may go on, with no word of warning, "Anna Leibowitz was born in..."."""
        people = sorted((e for e in text.entities if e.type == "PER"), key=lambda entity: entity.name.start)
        if len(people) < 2 or self._is["obituary_word"].isdisjoint(people[0].name.sentence.lowers):
            return
        deceased = people[0]
        born = [entity for entity in people if any(map(self._was_born, entity.mentions))]
        if len(born) == 1 and len((other := born[0]).mentions) == 1 and other is not deceased:
            name = other.name
            is_another = self._is_relative(name) or _differ(other.gender, deceased.gender)
            if len(name.words) > 1 and not is_another:
                text.entities.remove(other)
                join(name, deceased)

    def _was_born(self, name: Mention) -> bool:
        return " ".join(name.sentence.lowers[name.last : name.last + 2]) in self._is["birth_phrase"]

    def _longest_first(self, text: Annotated) -> list[tuple[tuple[str, str], list[Mention]]]:
        by_name: dict[tuple[str, str], list[Mention]] = defaultdict(list)
        for sentence in text.sentences:
            for mention in sentence.mentions:
                if mention.form == "name":
                    mention.gender = self._stated_gender(mention) if mention.type == "PER" else ""
                    by_name[mention.cased, mention.type].append(mention)
        return sorted(by_name.items(), key=lambda item: -len(item[0][0]))

    def _defined_by(self, mentions: list[Mention]) -> Entity | None:
        """As in "the Danish Bakers' Union (BKD)": the letters of a foreign acronym need not fit."""
        short, known = mentions[0].cased, self._english.organisations
        if not short.isalpha() or sum(map(str.isupper, short)) < max(2, len(short) / 2):
            return None
        for mention in mentions:
            sentence = mention.sentence
            if (sentence.lower(mention.first - 1), sentence.lower(mention.last)) == ("(", ")"):
                full = next((m for m in sentence.mentions if m.last == mention.first - 1), None)
                if full and full.type == "ORG" and not (short in known and full.cased in known):
                    return full.entity
        return None

    def _may_be(self, mention: Mention, entity: Entity) -> bool:
        if mention.cased == entity.name.cased:
            return not _differ(mention.gender, entity.gender)
        if entity.type == "PER":
            return self._may_be_person(mention, entity)
        return self._may_be_organisation(mention, entity.name)

    def _may_be_person(self, mention: Mention, entity: Entity) -> bool:
        name, sentence = entity.name, mention.sentence
        if _differ(mention.gender, entity.gender):
            return False
        if sentence.lower(mention.last) == "and" and len(mention.words) == 1:
            # The Robert of "Robert and Eva Diaz" is a Diaz.
            other = next((m for m in sentence.mentions if m.first == mention.last + 1), None)
            if other and other.type == "PER" and len(other.words) > 1 and mention.words[0] == name.words[0]:
                return other.words[-1] == name.words[-1]
        if self._generation(name) and not self._generation(mention) and self._is_relative(mention):
            # "John Lee III, whose grandfather John Lee"
            return len(mention.words) == 1 and len(name.words) > 2
        if _precedes(mention, name):
            # "John Lee", before any "John Lee Jr." or "his son, John R. Lee", is the father.
            is_junior = self._generation(name) and len(mention.words) > 1 and not self._generation(mention)
            is_given_name = len(mention.words) == 1 and mention.words[0] != name.words[-1]
            is_another = sentence is name.sentence or self._is_relative(name)
            return not is_junior and (is_given_name or not is_another)
        return len(mention.words) == 1 or not self._is_relative(mention) or not self._owns(entity, mention)

    def _owns(self, entity: Entity, relative: Mention) -> bool:
        """In "Juan Carlos's father, Juan Diaz" the father is not Juan Carlos Diaz."""
        sentence = relative.sentence
        return any(
            sentence.lower(other.last) == "'s" and self._names.shortens(other.cased, entity.name.cased, "PER")
            for other in sentence.mentions
            if 0 < relative.first - other.last <= 5
        )

    def _may_be_organisation(self, mention: Mention, name: Mention) -> bool:
        """An "Acme S.A." is not short for "Acme Coatings Ltd.", nor a "CIA" met earlier for "CIA Museum"."""
        short, known = mention.cased, self._english.organisations
        if self._names.same(short, name.cased, "ORG"):
            is_defined = mention.sentence.lower(mention.first - 1) == "("
            return is_defined or not short.isupper() or short not in known or name.cased in known
        lower = short.lower()
        if lower in self._is["nationalities"] or lower in self._is["organisations/head_words"]:
            return False
        if self._has_legal_suffix(mention):
            return False
        if short in known and short == name.words[0]:
            is_body = name.cased in known or name.words[-1].lower() in self._is["organisations/head_words"]
            if short.isupper() or not is_body:
                return self._has_legal_suffix(name)
        return self._has_legal_suffix(name) or not _precedes(mention, name) or name.cased in known

    def _claim(self, entity: Entity, mention: Mention) -> float:
        """A bare surname means the person the story has been about, not a relative named in passing."""
        name = entity.name
        is_spouse = name.sentence.lower(name.first - 1) in self._is["before_spouse"]
        claim = _NAMED_EARLIER * (name.start < mention.start)
        claim += min(len(entity.mentions), _MOST_COUNTED) / _MENTIONS_A_POINT
        claim -= _A_RELATIVE * (self._is_relative(name) or is_spouse)
        claim += _SAME_SURNAME * (name.words[-1] == mention.words[-1] or bool(self._generation(name)))
        claim -= _SAME_SENTENCE * (name.sentence is mention.sentence and len(mention.words) == 1)
        latest = max(other.start for other in (name, *entity.mentions[-_LATEST_MENTIONS:]))
        claim += _JUST_NAMED * (0 < mention.start - latest < _NEARBY)
        before = mention.sentence.lower(mention.first - 1)
        if before in self._is["elder_word"] or before in self._is["younger_word"]:
            generation = self._generation(name)
            is_younger = bool(generation) and generation not in self._is["senior_suffix"]
            claim += _RIGHT_GENERATION * (is_younger == (before in self._is["younger_word"]))
        return claim

    def _is_relative(self, mention: Mention) -> bool:
        """True after "his son," or "their children Ann, Bo and", but not after "the son of"."""
        sentence = mention.sentence
        inside = {i for other in sentence.mentions for i in range(other.first, other.last)}
        for position in range(mention.first - 1, max(mention.first - _LONGEST_KIN_LIST, -1), -1):
            word = sentence.lowers[position]
            if self._english.tokenizer.lemma(word) in self._english.lemmas["relative"]:
                is_list = word.endswith(("s", "children"))
                return is_list or "and" not in sentence.lowers[position : mention.first]
            if position not in inside and word not in self._is["kin_list_filler"]:
                break
        return False

    def _generation(self, name: Mention) -> str:
        last = name.words[-1].lower()
        return last if last in self._is["name_suffix"] else ""

    def _has_legal_suffix(self, name: Mention) -> bool:
        return len(name.words) > 1 and name.words[-1].lower() in self._is["organisations/legal_suffixes"]

    def _stated_gender(self, mention: Mention) -> str:
        before = mention.sentence.lower(mention.first - 1)
        if before == ",":
            noun = mention.sentence.lower(mention.first - 2)
            is_apposed = mention.sentence.lower(mention.last) in (",", ".", ";", "of")
            before = noun if is_apposed and noun in self._is["relative"] else ""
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


def _differ(gender: str, other: str) -> bool:
    return bool(gender and other) and gender != other


def _precedes(mention: Mention, name: Mention) -> bool:
    """A headline shortens a name before giving it; running text seldom does."""
    return mention.start < name.start and mention.sentence.block.kind not in ("headline", "dateline")


def _prominence(mention: Mention) -> tuple[bool, int]:
    """The mention to cite is the first one in running text."""
    return mention.sentence.block.kind in ("headline", "dateline"), mention.start
