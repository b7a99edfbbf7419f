"""The layers of an annotated document: sentences, mentions, entities and graph nodes."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from kbpie.annotate.positions import Positions
from kbpie.corpus import Block, Document
from kbpie.dates import Timex
from kbpie.library.rule_schema import Status

Form = Literal["name", "pronoun", "description", "value"]
SUBJECTS = ("nsubj", "nsubjpass")
"""The parser's labels for a grammatical subject."""


class Note(NamedTuple):
    """What one step of annotation did to some tokens of a sentence, and why."""

    step: str
    first: int
    last: int
    outcome: str
    reason: str = ""
    """A step's purpose, or the shares of a vote."""
    is_vote: bool = False


@dataclass(eq=False, slots=True)
class Entity:
    """A coreference chain."""

    type: str
    name: "Mention"
    """The fullest name in the document."""
    gender: str = ""
    mentions: list["Mention"] = field(default_factory=list)
    descriptions: set[str] = field(default_factory=set)
    """Lemmas of the nouns said to describe it."""

    def name_nearest(self, sentence: "Sentence") -> "Mention":
        names = [mention for mention in self.mentions if mention.form == "name"]
        return min(names, key=lambda name: abs(name.sentence.index - sentence.index), default=self.name)


@dataclass(eq=False, slots=True)
class Mention:
    sentence: "Sentence" = field(repr=False)
    first: int
    last: int
    """Tokens of the sentence, half-open."""
    types: tuple[str, ...]
    """The likeliest first."""
    form: Form = "value"
    doubts: tuple[str, ...] = ()
    """Types that it takes only if a rule's context asks for them."""
    guessed: bool = False
    """True of a name whose type rests on the model's word alone."""
    entity: Entity | None = field(default=None, repr=False)
    certainty: float = 1.0
    """That it refers to `entity`."""
    gender: str = ""
    timex: Timex | None = None
    value: "Mention | None" = None
    """The part that fills a slot, such as the number in "54-year-old"."""
    normal: str = ""
    """The value of an amount, however it is written: 370000000 USD, 51%."""
    governor: tuple[int, int] | None = None
    """Of an offence read by its form: the tokens of the word and the preposition that it follows."""
    partner: "Mention | None" = None
    """The second person, where "they" or "the couple" stands for two."""
    containers: tuple["Mention", ...] = ()
    """The wider places of a chain such as "Dayton, Ohio"."""
    trailing: int = 0
    """Further tokens that go with it and are no part of its text: the remit in "Director, Sales"."""
    signs: dict[str, float] = field(default_factory=dict, repr=False)
    """How its span, type and referent were decided, each from 0 to 1, for weighing a fact's confidence."""

    @property
    def type(self) -> str:
        return self.types[0]

    @property
    def start(self) -> int:
        return self.sentence.starts[self.first]

    @property
    def end(self) -> int:
        return self.sentence.ends[self.last - 1]

    @property
    def text(self) -> str:
        return self.sentence.source[self.start : self.end]

    @property
    def words(self) -> list[str]:
        return self.sentence.words[self.first : self.last]

    @property
    def cased(self) -> str:
        """The text with its letter case restored."""
        return self.sentence.cased(self.first, self.last)


class Edge(NamedTuple):
    label: str
    head: "Node"
    child: "Node"
    clause: "Node | None" = None
    """The verb that asserts it. An apposition or a possessive has none: it is taken for granted."""
    via: "Node | None" = None
    """The preposition that spells it."""
    derived: bool = False
    """True if it only follows from other edges."""

    @property
    def status(self) -> Status:
        return self.clause.status if self.clause else "asserted"

    @property
    def is_asserted(self) -> bool:
        return self.status == "asserted"


@dataclass(eq=False, slots=True)
class Node:
    """A whole mention, a hyphenated word or a single token. A word that a post drops spans none."""

    index: int
    first: int
    last: int
    word: str
    """What the parser reads in its place."""
    lemma: str
    keys: frozenset[str]
    """What a pattern can match: lemmas in lower case, mention types in capitals, doubtful types after `?`."""
    mention: Mention | None = None
    referent: Mention | None = None
    """The name, pronoun or description through which it refers to an entity."""
    tag: str = ""
    dep: str = ""
    head: "Node | None" = field(default=None, repr=False)
    children: list["Node"] = field(default_factory=list, repr=False)
    status: Status = "asserted"
    """Of a verb, a predicate or an event noun: whether the sentence says that it happened."""
    amount: Mention | None = None
    """The sum of money or the percentage whose head word this is."""
    employer: Mention | None = None
    """Of a post whose sentence does not say where it is held: the organisation that is meant."""
    excluded: bool = False
    """Named only to be ruled out."""
    tense: str = ""
    out: list[Edge] = field(default_factory=list, repr=False)
    into: list[Edge] = field(default_factory=list, repr=False)

    def child(self, *deps: str) -> "Node | None":
        for child in self.children:
            if child.dep in deps:
                return child
        return None

    def reattach(self, head: "Node | None", dep: str) -> None:
        """Does nothing where that would make a cycle."""
        if head and (head is self or self in head.ancestors()):
            return
        if self.head:
            self.head.children.remove(self)
        self.head, self.dep = head, dep
        if head:
            head.children.append(self)

    def ancestors(self) -> list["Node"]:
        found, node = [], self.head
        while node:
            found.append(node)
            node = node.head
        return found

    @property
    def is_asserted(self) -> bool:
        return self.status == "asserted"

    @property
    def is_infinitive(self) -> bool:
        return any(child.tag == "TO" and child.dep == "aux" for child in self.children)

    @property
    def is_name(self) -> bool:
        return self.mention is not None and self.mention.form == "name"

    @property
    def apposed_names(self) -> list["Node"]:
        """The Ann Lee of "the mayor, Ann Lee"."""
        return [child for child in self.children if child.dep == "appos" and child.is_name]


@dataclass(eq=False, slots=True)
class Sentence:
    source: str = field(repr=False)
    """The clean text of the whole document, which `starts` and `ends` point into."""
    block: Block = field(repr=False)
    words: list[str]
    """Tokens, with quotes and dashes made plain and letter case restored."""
    starts: list[int] = field(repr=False)
    ends: list[int] = field(repr=False)
    lowers: list[str] = field(repr=False)
    index: int = 0
    in_entry: bool = False
    """True of a clause of a biographical entry, whose subject is the person named at its head."""
    mentions: list[Mention] = field(default_factory=list, repr=False)
    nodes: list[Node] = field(default_factory=list, repr=False)
    """Empty in a dateline or an author's name."""
    terms: dict[int, list[tuple[str, int]]] = field(default_factory=dict, repr=False)
    """By first node: the lemmas of a pattern's several-word term, and the node after it."""
    marked_by: tuple[object, ...] = field(default=(), repr=False)
    """The sets of patterns whose terms have been added."""
    entities: list[Entity] = field(default_factory=list, repr=False)
    """Those of the whole document."""
    siblings: list["Sentence"] = field(default_factory=list, repr=False)
    """All the sentences of the document."""
    issuer: Mention | None = field(default=None, repr=False)
    """The latest mention of the organisation that the document speaks for, if it does."""
    topics: dict[str, Mention] = field(default_factory=dict, repr=False)
    """By type: the latest mention of the entity that the text is about at this point."""
    notes: list[Note] | None = field(default=None, repr=False)
    """None unless the document is being traced."""
    _positions: Positions | None = field(default=None, repr=False)

    def add_term(self, term: str, first: Node, last: Node, head: Node) -> None:
        if (term, last.index + 1) not in (terms := self.terms.setdefault(first.index, [])):
            terms.append((term, last.index + 1))
            head.keys |= {term}
            self._positions = None

    def note(self, note: Note) -> None:
        if self.notes is not None:
            self.notes.append(note)

    @property
    def positions(self) -> Positions:
        """Asked for only once annotation is done."""
        if self._positions is None:
            self._positions = Positions(self.nodes)
        return self._positions

    @property
    def start(self) -> int:
        return self.starts[0]

    @property
    def end(self) -> int:
        return self.ends[-1]

    @property
    def text(self) -> str:
        return self.source[self.start : self.end]

    def put(self, mention: Mention) -> None:
        """In place of the mentions that it overlaps."""
        kept = [one for one in self.mentions if one.last <= mention.first or one.first >= mention.last]
        self.mentions = sorted([*kept, mention], key=lambda one: one.first)

    def lower(self, position: int) -> str:
        """A token in lower case, or nothing beyond either end."""
        return self.lowers[position] if 0 <= position < len(self.lowers) else ""

    def is_hyphen(self, position: int) -> bool:
        """True for a dash that touches the tokens on both sides."""
        return (
            0 < position < len(self.words) - 1
            and self.words[position] == "-"
            and self.ends[position - 1] == self.starts[position]
            and self.ends[position] == self.starts[position + 1]
            and self.source[self.starts[position] : self.ends[position]] in ("-", "‐", "‑")
        )

    def cased(self, first: int, last: int) -> str:
        words, starts, ends = self.words, self.starts, self.ends
        if last - first == 1:
            return words[first]
        return "".join(
            [
                words[i] if i == first or ends[i - 1] == starts[i] else " " + words[i]
                for i in range(first, last)
            ]
        )

    def text_of(self, node: Node) -> str:
        if not node.last:
            return f"({node.word})"
        return self.source[self.starts[node.first] : self.ends[node.last - 1]]


@dataclass(eq=False, slots=True)
class Annotated:
    document: Document
    sentences: list[Sentence]
    entities: list[Entity] = field(default_factory=list)
