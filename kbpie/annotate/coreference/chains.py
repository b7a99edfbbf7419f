"""Names to entities: "Lee" joins "Ann Lee", and relatives who share a surname stay apart."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise

from kbpie.annotate.coreference.choosing import Choice, grouped
from kbpie.annotate.coreference.definitions import Definitions
from kbpie.annotate.coreference.discourse import join
from kbpie.annotate.coreference.grammar import ORGANISATION, PERSON
from kbpie.annotate.coreference.namesakes import Namesakes, genders_differ, is_in_preface
from kbpie.annotate.coreference.other_names import OtherNames
from kbpie.annotate.coreference.short_forms import ShortForms, move
from kbpie.annotate.english import English
from kbpie.annotate.mentions.longer_names import LongerNames
from kbpie.annotate.text import Annotated, Entity, Mention
from kbpie.annotate.trace import Step, run
from kbpie.names import Names

_LONGEST_HEADING = 9
_MOST_COMPARED = 8
_OFTEN = 3
_ACTORS = (PERSON, ORGANISATION)


class NameChains:
    def __init__(self, english: English, names: Names) -> None:
        self._english, self._words = english, english.words
        self._names = names
        weights = grouped(english.weights)
        self._namesakes = Namesakes(english, names, weights)
        self._definitions = Definitions(english)
        short_forms = ShortForms(english, weights["certainty"]["one-word-of-name"])
        self._steps: Sequence[Step[[Annotated]]] = (
            Step("entry-heading", "whatever heads a biographical entry is a person", _name_entry_headings),
            Step("short-name", "a name joins the longer one that it shortens", self._join_short_names),
            Step("birth-name", "an obituary gives the name at birth unannounced", self._join_birth_name),
            Step("one-word-of-name", "a surname or a trade stands for the organisation", short_forms.claim),
            Step("wife-by-title", "only her title tells Mrs. Lee from Mr. Lee", self._keep_titles),
            Step("defined-name", "the text defines it in brackets", self._join_defined_names),
            Step("other-name", "a person's alias or initials", OtherNames(english).join),
        )

    def build(self, text: Annotated) -> None:
        run(self._steps, text.sentences, text)
        text.entities[:] = [entity for entity in text.entities if entity.mentions]

    def _join_short_names(self, text: Annotated) -> None:
        longer: LongerNames[Entity] = LongerNames(self._names)
        by_key: dict[tuple[str, str], list[Entity]] = defaultdict(list)
        by_word: dict[str, list[Entity]] = defaultdict(list)
        ambiguous: list[tuple[Mention, list[Entity]]] = []
        named = self._longest_first(text)
        people = [mentions[0].words for (_, type), mentions in named if type == PERSON]
        bearers = Counter(last for _, last in {(words[0], words[-1]) for words in people if len(words) > 1})
        families = {surname for surname, count in bearers.items() if count > 1}
        for (name, type), mentions in named:
            same = by_key[self._names.key(name, type if type in _ACTORS else "GPE"), type]
            shortened = dict.fromkeys(entity for kind, entity in longer.shortened_by(name) if kind == type)
            for mention in sorted(mentions, key=lambda mention: (is_in_preface(mention), mention.start)):
                fitting = [entity for entity in same if not self._namesakes.is_other_company(mention, entity)]
                fitting = fitting or [
                    entity for entity in shortened if self._namesakes.may_be(mention, entity, families)
                ]
                if not fitting and type == PERSON:
                    fitting = self._loosely_fitting(mention, by_word[mention.words[0]], len(mentions))
                if len(fitting) > 1:
                    ambiguous.append((mention, fitting))
                    continue
                if not fitting:
                    fitting = [entity := Entity(type, mention, self._usual_gender(mention))]
                    text.entities.append(entity)
                    shortened[entity] = None
                    if len(mention.words) > 1 or type != PERSON:
                        same.append(entity)
                        if type in _ACTORS:
                            longer.add(name, type, entity)
                            for word in mention.words[:-1] if type == PERSON else ():
                                by_word[word].append(entity)
                join(mention, Choice(fitting[0], 1.0))
        names = (one for sentence in text.sentences for one in sentence.mentions if one.type == PERSON)
        lead = next((one.entity for one in names if one.entity), None)
        for mention, fitting in sorted(ambiguous, key=lambda item: item[0].start):
            join(mention, self._namesakes.choose(mention, fitting, lead), "shared-name")

    def _loosely_fitting(self, mention: Mention, sharing: list[Entity], count: int) -> list[Entity]:
        """Of those whose names hold its first word, the ones that it misspells or calls by a middle name."""
        namesakes = self._namesakes
        return [
            entity
            for entity in sharing[:_MOST_COMPARED]
            if namesakes.is_respelt(mention, entity)
            or (count >= _OFTEN and namesakes.by_middle_name(mention, entity))
        ]

    def _join_birth_name(self, text: Annotated) -> None:
        """An obituary of Ann Lee may go on, with no word of warning, "Anna Leibowitz was born in..."."""
        people = sorted((e for e in text.entities if e.type == PERSON), key=lambda entity: entity.name.start)
        if len(people) < 2 or self._words["obituary_word"].isdisjoint(people[0].name.sentence.lowers):
            return
        deceased = people[0]
        born = [entity for entity in people if any(map(self._namesakes.was_born, entity.mentions))]
        if len(born) == 1 and len((other := born[0]).mentions) == 1 and other is not deceased:
            name = other.name
            is_another = self._namesakes.is_relative(name) or genders_differ(other.gender, deceased.gender)
            if len(name.words) > 1 and not is_another:
                other.mentions.clear()
                join(name, Choice(deceased, 1.0))

    def _keep_titles(self, text: Annotated) -> None:
        """A woman known only as "Mrs. Lee" goes by that, where "Lee" alone would be someone else."""
        people = [entity for entity in text.entities if entity.type == PERSON and entity.mentions]
        surnames = Counter(entity.name.words[-1] for entity in people)
        for name in (entity.name for entity in people):
            is_titled = name.sentence.lower(name.first - 1) in self._words["female_honorific"]
            is_free = all(other.last != name.first for other in name.sentence.mentions)
            if is_titled and is_free and len(name.words) == 1 and surnames[name.cased] > 1:
                name.first -= 1

    def _join_defined_names(self, text: Annotated) -> None:
        """After "the Danish Bakers' Union (BKD)" every BKD is that union, though the letters do not fit."""
        defined: dict[str, Entity] = {}
        for sentence in text.sentences:
            for definition in self._definitions.within(sentence):
                term = definition.mention
                if term and definition.name.entity and self._definitions.is_short_name(definition, term):
                    defined.setdefault(term.cased, definition.name.entity)
                    if definition.name.entity.type != ORGANISATION:
                        _make_organisation(definition.name.entity)
        names = (m for s in text.sentences for m in s.mentions if m.form == "name") if defined else ()
        for name in names:
            is_place = name.containers or name.sentence.lower(name.first - 1) in self._words["locative"]
            is_person = name.sentence.lower(name.first - 1) in self._words["honorific"]
            if (entity := defined.get(name.cased)) and (
                name.type == ORGANISATION or not (is_place or is_person)
            ):
                move(name, Choice(entity, 1.0))
                name.signs["defined-name"] = 1.0

    def _longest_first(self, text: Annotated) -> list[tuple[tuple[str, str], list[Mention]]]:
        by_name: dict[tuple[str, str], list[Mention]] = defaultdict(list)
        for sentence in text.sentences:
            for mention in sentence.mentions:
                if mention.form == "name":
                    mention.gender = self._stated_gender(mention) if mention.type == PERSON else ""
                    by_name[mention.cased, mention.type].append(mention)
        return sorted(by_name.items(), key=lambda item: -len(item[0][0]))

    def _stated_gender(self, mention: Mention) -> str:
        words, sentence = self._words, mention.sentence
        before = sentence.lower(mention.first - 1)
        if before == ",":
            noun = sentence.lower(mention.first - 2)
            is_apposed = sentence.lower(mention.last) in words["after_apposed_name"]
            before = noun if is_apposed and noun in words["relative"] else ""
        if before in words["male_honorific"] or before in words["male_noun"]:
            return "m"
        return "f" if before in words["female_honorific"] or before in words["female_noun"] else ""

    def _usual_gender(self, mention: Mention) -> str:
        if mention.gender or mention.type != PERSON:
            return mention.gender
        person = self._names.person(mention.cased)
        given = (person.given or mention.words[0]).lower()
        is_surname = len(mention.words) == 1 and given in self._words["people/surnames"]
        return "" if is_surname else self._english.genders.get(given, "")


def _make_organisation(entity: Entity) -> None:
    entity.type = ORGANISATION
    for name in entity.mentions:
        name.types, name.doubts = (ORGANISATION,), ()


def _name_entry_headings(text: Annotated) -> None:
    """The line above a biographical entry is its subject, even "YOUNG, Will", which is all plain words."""
    for heading, clause in pairwise(text.sentences):
        is_line = heading.block is not clause.block and heading.start == heading.block.start
        if clause.in_entry and not heading.in_entry and is_line and len(heading.words) < _LONGEST_HEADING:
            surname, comma, given = heading.text.partition(",")
            if comma and surname.isupper() and given.strip()[:1].isupper() and "(" not in given:
                heading.mentions[:] = [Mention(heading, 0, len(heading.words), (PERSON,), "name")]
