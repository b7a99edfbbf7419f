"""Whether a short name may be that of an entity, and which of several it means."""

from collections.abc import Container

from kbpie.annotate.coreference.choosing import AntecedentBallot, Choice, Weights
from kbpie.annotate.coreference.grammar import ORGANISATION, PERSON, TITLE
from kbpie.annotate.english import English
from kbpie.annotate.syntax.tags import OF
from kbpie.annotate.text import Entity, Mention
from kbpie.names import Names

_MOST_COUNTED = 6
_LONGEST_KIND = 8
_LATEST_MENTIONS = 8
_NEARBY = 250
"""Characters within which an entity was just named."""
_OWNER_REACH = 5
_OPENING = 2
_TELLING_INITIALS = 3
_PREFACES = ("headline", "dateline")


class Namesakes:
    def __init__(self, english: English, names: Names, weights: Weights) -> None:
        self._english, self._words = english, english.words
        self._names, self._weights = names, weights
        spellings = (entry.split() for entry in english.words["same_legal_form"])
        self._usual_forms = {other: usual for usual, *others in spellings for other in others}

    def is_other_company(self, mention: Mention, entity: Entity) -> bool:
        """Acme Ltd. and Acme LLC are two legal entities."""
        forms = self._legal_form(mention), self._legal_form(entity.name)
        return entity.type == ORGANISATION and all(forms) and forms[0] != forms[1]

    def may_be(self, mention: Mention, entity: Entity, families: Container[str]) -> bool:
        """`families` are the surnames that the document gives to several people."""
        if mention.cased == entity.name.cased:
            return not genders_differ(mention.gender, entity.gender)
        if entity.type == PERSON:
            return self._may_be_person(mention, entity, families)
        return self._may_be_organisation(mention, entity)

    def choose(self, mention: Mention, fitting: list[Entity], lead: Entity | None) -> Choice:
        """A bare surname means the person the story has been about, not a relative named in passing."""
        ballot = AntecedentBallot("short-name", self._weights)
        first = min(fitting, key=lambda entity: entity.name.start)
        before = mention.sentence.lower(mention.first - 1)
        is_younger = before in self._words["younger_word"]
        title = _title(mention)
        for entity in fitting:
            name, generation = entity.name, self._generation(entity.name)
            is_spouse = name.sentence.lower(name.first - 1) in self._words["before_spouse"]
            is_junior = bool(generation) and generation not in self._words["senior_suffix"]
            known = (name, *entity.mentions[:_LATEST_MENTIONS], *entity.mentions[-_LATEST_MENTIONS:])
            latest = max((other.start for other in known if other.start < mention.start), default=-1)
            titles = {_title(other) for other in known}
            ballot.vote(entity, "often-mentioned", min(len(entity.mentions) / _MOST_COUNTED, 1.0))
            votes = {
                "named-first": entity is first,
                "named-earlier": name.start < mention.start,
                "just-named": latest >= 0 and mention.start - latest < _NEARBY,
                "leads": entity is lead,
                "beside-short-name": entity.type == PERSON and _follows_bare_name(entity, mention),
                "same-title": title and title in titles,
                "only-a-wife": self._is_only_a_wife(name) and not mention.gender,
                "opens-paragraph": any(
                    other.start == mention.sentence.block.start and len(other.words) > 1 for other in known
                ),
                "a-relative": is_spouse or self.is_relative(name),
                "same-surname": name.words[-1] == mention.words[-1] or generation,
                "same-sentence": name.sentence is mention.sentence and len(mention.words) == 1,
                "right-generation": (is_younger or before in self._words["elder_word"])
                and is_junior == is_younger,
                "same-words": (entity.type != PERSON or len(name.words) > 1)
                and self._names.key(mention.cased, entity.type) == self._names.key(name.cased, entity.type),
            }
            ballot.vote_if(entity, votes)
        choice = ballot.decide(mention.sentence, mention.first, mention.last)
        assert choice
        return choice

    def by_middle_name(self, mention: Mention, entity: Entity) -> bool:
        """True of the Lyle of "Joseph Lyle Diaz", if he is no one's newly named relative."""
        name = entity.name
        return (
            mention.cased in name.words[1:-1]
            and mention.cased.lower() in self._english.genders
            and self._english.words["kin_list_word"].isdisjoint(mention.sentence.lowers[: mention.first])
            and name.start < mention.start
            and not genders_differ(mention.gender or self._gender_of(mention), entity.gender)
        )

    def is_respelt(self, mention: Mention, entity: Entity) -> bool:
        """True of a full name that differs by a slip, a hyphen or a space, and not in its first word."""
        name = entity.name
        return (
            mention.words[0] == name.words[0]
            and mention.sentence is not name.sentence
            and self._names.same(mention.cased, name.cased, entity.type)
            and self._names.person(mention.cased).words[-1] != self._names.person(name.cased).words[-1]
        )

    def _gender_of(self, name: Mention) -> str:
        return self._english.genders.get(name.words[0].lower(), "")

    def _is_only_a_wife(self, name: Mention) -> bool:
        before = name.sentence.lower(name.first - 1)
        return len(name.words) == 1 and before in self._words["female_honorific"]

    def _may_be_person(self, mention: Mention, entity: Entity, families: Container[str]) -> bool:
        name, sentence = entity.name, mention.sentence
        if genders_differ(mention.gender, entity.gender) or self._is_set_apart(mention, name):
            return False
        if sentence.lower(mention.last) in self._words["list_conjunction"] and len(mention.words) == 1:
            # The Robert of "Robert and Eva Diaz" is a Diaz.
            other = next((m for m in sentence.mentions if m.first == mention.last + 1), None)
            if other and other.type == PERSON and " " in other.cased and mention.words[0] == name.words[0]:
                return other.words[-1] == name.words[-1]
        if self._generation(name) and not self._generation(mention) and self.is_relative(mention):
            # "John Lee III, whose grandfather John Lee"
            return len(mention.words) == 1 and len(name.words) > 2
        if len(mention.words) == 1 and mention.words[0] != name.words[-1] and self.is_relative(mention):
            # "His son, John" is a John of the family, and neither the story's subject nor a stranger.
            is_subject = name.sentence.index < _OPENING and not self.is_relative(name)
            is_subject &= self._kinship(mention) not in self._english.lemmas["of_one_generation"]
            return not is_subject and (self.is_relative(name) or name.words[-1] in families)
        if _precedes(mention, name):
            # "John Lee", before any "John Lee Jr." or "his son, John R. Lee", is the father.
            is_junior = self._generation(name) and len(mention.words) > 1 and not self._generation(mention)
            is_junior = is_junior and not self.was_born(name)
            is_given_name = len(mention.words) == 1 and mention.words[0] != name.words[-1]
            is_another = sentence is name.sentence or (
                self.is_relative(name) and not self.is_relative(mention)
            )
            return not is_junior and (is_given_name or not is_another)
        if len(mention.words) == 1:
            return True
        if self._is_listed_with(mention, name):
            return False
        return not self.is_relative(mention) or not self._owns(entity, mention)

    def _is_set_apart(self, mention: Mention, name: Mention) -> bool:
        """Queen Mary is not Mary Lee, nor is "John Lee, nephew of John Lee Jr." his uncle."""
        sentence = mention.sentence
        if len(mention.words) > 1:
            is_near = sentence is name.sentence or name.sentence.in_entry
            return is_near and mention.start < name.start and self._has_relative(name)
        rank = sentence.lower(mention.first - 1)
        is_given_name = mention.words == name.words[:1] and len(name.words) > 1 + bool(self._generation(name))
        return is_given_name and rank in self._words["regnal_title"] and rank not in name.sentence.lowers

    def _is_listed_with(self, one: Mention, other: Mention) -> bool:
        """No list names one person twice."""
        first, last = sorted((one, other), key=lambda mention: mention.first)
        sentence = one.sentence
        if other.sentence is not sentence:
            return False
        named = {at for mention in sentence.mentions for at in range(mention.first, mention.last)}
        between = (sentence.lowers[at] for at in range(first.last, last.first) if at not in named)
        return self._words["between_terms"].issuperset(between)

    def _owns(self, entity: Entity, relative: Mention) -> bool:
        """In "Juan Carlos's father, Juan Diaz" the father is not Juan Carlos Diaz."""
        sentence = relative.sentence
        return any(
            sentence.lower(other.last) == "'s"
            and self._names.shortens(other.cased, entity.name.cased, PERSON)
            for other in sentence.mentions
            if 0 < relative.first - other.last <= _OWNER_REACH
        )

    def _may_be_organisation(self, mention: Mention, entity: Entity) -> bool:
        """An "Acme S.A." is not short for "Acme Coatings Ltd.", nor a "CIA" met earlier for "CIA Museum"."""
        name, short, known = entity.name, mention.cased, self._english.organisations
        if self._is_parent(mention, name):
            return False
        form = self._legal_form(mention)
        if self._names.same(short, name.cased, ORGANISATION):
            is_other_body = short.isupper() and short in known and name.cased not in known
            is_other_body &= len(short) < _TELLING_INITIALS or _precedes(mention, name)
            is_other_body &= self._names.key(short, ORGANISATION) != self._names.key(name.cased, ORGANISATION)
            return not is_other_body and not self.is_other_company(mention, entity)
        lower, last = short.lower(), name.words[-1].lower()
        if form or lower in self._words["nationalities"] or lower in self._words["organisations/head_words"]:
            return False
        if name.cased in known or self._names.acronym_of(short, name.cased):
            return True
        if last in self._words["unit_name_word"] or _is_owner_of(short, name):
            return False
        rest = name.cased.removeprefix(short).lower().split() if name.cased.startswith(short) else []
        if short in known and rest:
            return bool(self._legal_form(name)) or last in self._words["whole_name_word"]
        is_clipped = len(mention.words) > 1 and bool(rest) and rest[0] in self._words["before_remit"]
        is_early = all(_precedes(mention, other) for other in entity.mentions)
        return bool(self._legal_form(name)) or is_clipped or not is_early

    def _is_parent(self, short: Mention, name: Mention) -> bool:
        """True in "Acme Electronics, a division of Acme"."""
        lower = short.sentence.lower
        is_near = short.sentence is name.sentence and 0 < short.first - name.last <= _LONGEST_KIND
        return (
            is_near and f"{lower(short.first - 2)} {lower(short.first - 1)}" in self._words["before_parent"]
        )

    def _legal_form(self, name: Mention) -> str:
        """Its legal suffix, spelt one way for Ltd. and Limited; or nothing."""
        last = name.words[-1].lower()
        if len(name.words) < 2 or last not in self._words["organisations/legal_suffixes"]:
            return ""
        return self._usual_forms.get(plain := last.replace(".", ""), plain)

    def is_relative(self, mention: Mention) -> bool:
        """True after "his son," or "their children Ann, Bo and", but not after "the son of"."""
        return bool(self._kinship(mention))

    def _kinship(self, mention: Mention) -> str:
        """The lemma of the word that makes it a relative, or nothing."""
        sentence, lemma = mention.sentence, self._english.tokenizer.lemma
        inside = {i for other in sentence.mentions for i in range(other.first, other.last)}
        for position in range(mention.first - 1, -1, -1):
            word = sentence.lowers[position]
            if lemma(word) in self._english.lemmas["relative"]:
                is_list = word not in self._words["relative"] or word[-1] == "s"
                is_next = self._words["list_conjunction"].isdisjoint(
                    sentence.lowers[position : mention.first]
                )
                return lemma(word) if is_list or is_next else ""
            if position not in inside and word not in self._words["kin_list_filler"]:
                break
        return ""

    def was_born(self, name: Mention) -> bool:
        return " ".join(name.sentence.lowers[name.last : name.last + 2]) in self._words["birth_phrase"]

    def _has_relative(self, name: Mention) -> bool:
        """True after "the son of"."""
        before = name.sentence.lower
        return before(name.first - 1) == OF and before(name.first - 2) in self._words["relative"]

    def _generation(self, name: Mention) -> str:
        last = name.words[-1].lower()
        return last if last in self._words["name_suffix"] else ""


def genders_differ(gender: str, other: str) -> bool:
    return bool(gender and other) and gender != other


def is_in_preface(mention: Mention) -> bool:
    """A headline shortens a name before giving it; running text seldom does."""
    return mention.sentence.block.kind in _PREFACES


def _title(name: Mention) -> str:
    """The last word of the title before a name."""
    titles = (one for one in name.sentence.mentions if one.last == name.first and one.type == TITLE)
    return name.sentence.lower(name.first - 1) if any(titles) else ""


def _follows_bare_name(entity: Entity, short: Mention) -> bool:
    """True of Bo Lee in "Lee was born to Bo Lee", who is then nowhere the one called Lee."""
    name = entity.name
    return any(one.cased == short.cased and one.last <= name.first for one in name.sentence.mentions)


def _is_owner_of(short: str, name: Mention) -> bool:
    """True in "Acme Ventures Inc., Acme's investment arm" and "Acme Labs, a unit of Acme"."""
    after = name.sentence.lower
    return after(name.last) == "," and any(
        one.cased == short
        and (after(one.first - 1) == OF or (one.first == name.last + 1 and after(one.last) == "'s"))
        for one in name.sentence.mentions
        if 0 < one.first - name.last <= _OWNER_REACH + 2
    )


def _precedes(mention: Mention, name: Mention) -> bool:
    return mention.start < name.start and not is_in_preface(mention)
