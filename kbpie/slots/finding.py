"""A fact while it still points into its annotated document."""

from dataclasses import dataclass, field
from typing import Literal

from kbpie.annotate.text import Mention, Node, Sentence
from kbpie.corpus import Document, Span
from kbpie.library.rule_schema import Status
from kbpie.rules.compiled import Capture, Match
from kbpie.slots.confidence import Weighing
from kbpie.slots.fact import Fact, Offsets, RoleValue

AT = "at"
"""The argument of `gives:` that names the organisation where a title is held."""
NO_FILLER = ""

_LONG_SENTENCE = 480
_MOST_SENTENCES = 2


@dataclass(frozen=True, eq=False)
class Finding:
    slot: str
    entity: Capture
    filler: Capture
    """For a slot that has no filler, the word that tells of the event, with the type NO_FILLER."""
    weighing: Weighing
    rule: str
    match: Match | None = None
    roles: dict[str, tuple[Capture, ...]] = field(default_factory=dict)
    as_written: bool = False
    """True if the filler is this very mention, and not its entity's fullest name."""
    period: dict[str, str | None] | None = None
    held: Literal["past", "current"] | None = None
    status: Status = "asserted"
    grounds: Mention | None = None
    """The word in another sentence that settles the status."""
    declared: tuple[str, ...] = ()
    """The slot's own roles, which a fact shows. The others become its organisation and its period."""

    @property
    def confidence(self) -> float:
        return self.weighing.confidence

    @property
    def entity_name(self) -> str:
        return fullest(self.entity.mention).text

    @property
    def filler_text(self) -> str:
        mention = self.filler.mention
        if self.filler.type == NO_FILLER:
            return ""
        return mention.text if self.as_written and not mention.timex else value_of(mention)

    @property
    def organisation(self) -> str | None:
        return fullest(self.roles[AT][0].mention).text if AT in self.roles else None

    def to_fact(self, document: Document) -> Fact:
        ranges = self.justification_ranges()
        filler = self.filler.mention
        filler_spans = 0 if self.filler.type == NO_FILLER else 1 if self.as_written else 2
        return Fact(
            docid=document.id,
            source=document.source,
            slot=self.slot,
            entity=self.entity_name,
            filler=self.filler_text,
            confidence=round(self.confidence, 3),
            rule=self.rule,
            entity_offsets=offsets_of(self.entity.mention, document),
            filler_offsets=offsets_of(filler.value or filler, document)[:filler_spans],
            justification_offsets=tuple(document.raw_span(*part) for part in ranges),
            justification=" ".join(document.text[start:end] for start, end in ranges),
            organisation=self.organisation,
            period=self.period,
            status=self.status,
            roles={
                role: tuple(_role_value(one.mention, document) for one in self.roles[role])
                for role in self.declared
                if role in self.roles
            },
            held=self.held,
        )

    def justification_ranges(self) -> list[tuple[int, int]]:
        """The sentences of entity and filler, then one that settles the status or gives a role."""
        roles = (one.mention for values in self.roles.values() for one in values)
        cited = [self.entity.mention, self.filler.mention, *filter(None, [self.grounds]), *roles]
        if AT in self.roles:  # TAC asks for a sentence that names it
            cited.insert(2, _nearest_name(self.roles[AT][0].mention, self.filler.mention.sentence))
        sentences = list(dict.fromkeys(mention.sentence for mention in cited))[:_MOST_SENTENCES]
        return sorted(self._used_part(sentence, cited) for sentence in sentences)

    def _used_part(self, sentence: Sentence, cited: list[Mention]) -> tuple[int, int]:
        """Of a very long sentence, only the part that the rule used."""
        if sentence.end - sentence.start <= _LONG_SENTENCE:
            return sentence.start, sentence.end
        used: list[Node | Mention] = [mention for mention in cited if mention.sentence is sentence]
        if self.match and self.match.sentence is sentence:
            used += self.match.hit.nodes
        first, last = min(part.first for part in used), max(part.last for part in used)
        return sentence.starts[first], sentence.ends[last - 1]


def _nearest_name(mention: Mention, sentence: Sentence) -> Mention:
    if mention.form == "name" or mention.entity is None:
        return mention
    return mention.entity.name_nearest(sentence)


def fullest(mention: Mention) -> Mention:
    """People, organisations and pronouns go by the fullest name in the text. All else stands as written."""
    entity = mention.entity
    if entity is None or entity.name.text == mention.text:
        return mention
    return entity.name if entity.type in ("PER", "ORG") or mention.form == "pronoun" else mention


def value_of(mention: Mention) -> str:
    """The value of a date, an amount or a constant, the fullest name of an entity, or else the words."""
    if mention.timex:
        return mention.timex.filler
    return mention.normal or (mention.value or fullest(mention)).text


def referent_key(mention: Mention) -> object:
    """The same for all the mentions of one thing in a document."""
    return mention.entity or mention.text


def _role_value(mention: Mention, document: Document) -> RoleValue:
    return RoleValue(mention.text, value_of(mention), offsets_of(mention, document))


def offsets_of(mention: Mention, document: Document) -> Offsets:
    """The mention, and what it takes to understand it: its entity's fullest name, or a date's anchor."""
    second: Span | None = None
    if (name := fullest(mention)) is not mention:
        second = document.raw_span(name.start, name.end)
    elif mention.timex and mention.timex.anchor:
        second = document.raw_span(*mention.timex.anchor)
    elif mention.timex and mention.timex.uses_document_date and mention.sentence.block.date:
        second = mention.sentence.block.date.span
    first = document.raw_span(mention.start, mention.end)
    return (first, second) if second else (first,)


def is_reflexive(one: Mention, other: Mention) -> bool:
    return one is other or (one.entity is not None and one.entity is other.entity)


def apart_from(roles: dict[str, tuple[Capture, ...]], *parties: Capture) -> dict[str, tuple[Capture, ...]]:
    """Nobody buys from itself."""
    kept = {
        role: tuple(
            one for one in values if not any(is_reflexive(one.mention, party.mention) for party in parties)
        )
        for role, values in roles.items()
    }
    return {role: values for role, values in kept.items() if values}
