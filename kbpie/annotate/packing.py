"""An annotated document as bytes and back: a column for each field of each class, references as numbers.

The columns follow the dataclasses of `text.py`. Unpacking makes only those classes and plain values, and
leaves a sentence's graph packed until it is asked for.
"""

from collections import deque
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import is_dataclass
from itertools import repeat
from operator import attrgetter
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from msgspec.msgpack import Decoder, encode

from kbpie.annotate.text import Annotated, Edge, Entity, Mention, Node, Sentence
from kbpie.corpus import Block, Document

_REFERENCED = (Annotated, Block, Edge, Entity, Mention, Node, Sentence)
Lookups = Mapping[type, Callable[[Any], Any]]
"""By class: from an object to its number, or back. Number 0 is None."""


class _Column:
    def __init__(self, name: str, hint: Any) -> None:
        self.name, self.read = name, attrgetter(name)
        self._container = None if get_origin(hint) in (Union, UnionType) else get_origin(hint)
        self._referenced = next((part for part in (hint, *get_args(hint)) if part in _REFERENCED), None)
        if not self._referenced:
            self.stored_as: Any = list[_plain(hint)]  # type: ignore[misc]
        else:
            self.stored_as = list[Any]

    def convert(self, values: Iterable[Any], lookups: Lookups) -> Iterable[Any]:
        """Packs or unpacks, as the lookups do."""
        if not self._referenced:
            return values
        look_up, container = lookups[self._referenced], self._container
        if container is None:
            return map(look_up, values)
        if container is dict:
            return [{key: look_up(item) for key, item in value.items()} for value in values]
        return [container(map(look_up, value)) if value else container() for value in values]


def _plain(hint: Any) -> Any:
    """The type to decode a value as. Scalars come back as they were, even a bool given for a float."""
    if hint in _REFERENCED:
        raise TypeError(f"a field may hold {hint.__name__} objects only directly or in one container")
    origin, parts = get_origin(hint), get_args(hint)
    if hint in (bool, int, float, str) or origin is Literal:
        return Any
    if origin in (Union, UnionType):
        return Any if all(part is NoneType or _plain(part) is Any for part in parts) else hint
    return origin[tuple(map(_plain, parts))] if origin else hint


class _Numbers(dict[Any, int]):
    """Numbers objects as they are met."""

    def __init__(self, known: Iterable[Any] = ()) -> None:
        self.objects = list(known)
        super().__init__(zip([None, *self.objects], range(len(self.objects) + 1), strict=True))

    def __missing__(self, new: Any) -> int:
        self.objects.append(new)
        self[new] = number = len(self.objects)
        return number


class _Tables:
    """The columns of some classes that are packed together."""

    def __init__(self, left_out: Mapping[type, Sequence[str]]) -> None:
        self._columns = {
            kind: [_Column(name, hint) for name, hint in get_type_hints(kind).items() if name not in names]
            for kind, names in left_out.items()
        }
        tables = (tuple[*(column.stored_as for column in own)] for own in self._columns.values())  # type: ignore[misc]
        self._decoder = Decoder(tuple[*tables])  # type: ignore[valid-type]

    def pack(self, numbers: Mapping[type, _Numbers]) -> bytes:
        """The numbered objects of these classes, and all that they lead to."""
        lookups = {kind: own.__getitem__ for kind, own in numbers.items()}
        tables: dict[type, list[list[Any]]] = {kind: [[] for _ in own] for kind, own in self._columns.items()}
        while pending := [kind for kind in tables if len(tables[kind][0]) < len(numbers[kind].objects)]:
            for kind in pending:
                objects = numbers[kind].objects[len(tables[kind][0]) :]
                for column, values in zip(self._columns[kind], tables[kind], strict=True):
                    values.extend(column.convert(map(column.read, objects), lookups))
        return encode(list(tables.values()))

    def unpack(self, packed: bytes, lookups: dict[type, Callable[[Any], Any]]) -> dict[type, list[Any]]:
        """The objects by class. `lookups` gains their classes."""
        tables = dict(zip(self._columns, self._decoder.decode(packed), strict=True))
        made: dict[type, list[Any]] = {}
        for kind, table in tables.items():
            if is_dataclass(kind):  # empty for now, so that they can refer to each other
                made[kind] = list(map(object.__new__, repeat(_MADE_AS.get(kind, kind), len(table[0]))))
            else:
                made[kind] = list(map(kind, *self._converted(kind, table, lookups)))
            lookups[kind] = [None, *made[kind]].__getitem__
        for kind in filter(is_dataclass, tables):
            converted = self._converted(kind, tables[kind], lookups)
            for column, values in zip(self._columns[kind], converted, strict=True):
                deque(map(getattr(kind, column.name).__set__, made[kind], values), 0)
        return made

    def _converted(self, kind: type, table: Sequence[Any], lookups: Lookups) -> list[Iterable[Any]]:
        pairs = zip(self._columns[kind], table, strict=True)
        return [column.convert(values, lookups) for column, values in pairs]


class _PackedSentence(Sentence):
    __slots__ = ("count", "graph", "lookups")
    count: int
    graph: bytes
    lookups: Lookups

    def __getattr__(self, name: str) -> Any:
        """Python calls this only while `nodes` is unset."""
        if name != "nodes":
            raise AttributeError(name)
        self.nodes = _GRAPH.unpack(self.graph, dict(self.lookups))[Node][: self.count]
        return self.nodes


_MADE_AS: dict[type, type] = {Sentence: _PackedSentence}
_OF_MATCHING = ("terms", "marked_by", "notes", "_positions")
"""Fields of a sentence that start afresh."""
_DOCUMENT = _Tables(
    {
        Annotated: ["document"],
        Sentence: ["source", "nodes", "entities", "siblings", *_OF_MATCHING],
        Mention: [],
        Entity: [],
    }
)
_GRAPH = _Tables({Node: [], Edge: []})
_WHOLE = Decoder(tuple[bytes, list[tuple[int, bytes]], list[Block]])


def pack(text: Annotated) -> bytes:
    """Only before any rule has been matched, which adds its terms to the sentences."""
    numbers: dict[type, _Numbers] = {
        Annotated: _Numbers([text]),
        Block: _Numbers(text.document.blocks),
        Sentence: _Numbers(text.sentences),
        Mention: _Numbers(),
        Entity: _Numbers(),
    }
    graphs = [
        (len(sentence.nodes), _GRAPH.pack({**numbers, Node: _Numbers(sentence.nodes), Edge: _Numbers()}))
        for sentence in text.sentences
    ]
    tables = _DOCUMENT.pack(numbers)
    own_blocks = numbers[Block].objects[len(text.document.blocks) :]  # such as a dateline within a paragraph
    return encode((tables, graphs, own_blocks))


def unpack(packed: bytes, document: Document) -> Annotated:
    tables, graphs, own_blocks = _WHOLE.decode(packed)
    lookups: dict[type, Callable[[Any], Any]] = {Block: [None, *document.blocks, *own_blocks].__getitem__}
    made = _DOCUMENT.unpack(tables, lookups)
    text: Annotated = made[Annotated][0]
    text.document = document
    for sentence, (count, graph) in zip(made[Sentence], graphs, strict=True):
        sentence.source, sentence.entities = document.text, text.entities
        sentence.siblings = text.sentences
        sentence.count, sentence.graph, sentence.lookups = count, graph, lookups
        sentence.terms, sentence.marked_by, sentence.notes, sentence._positions = {}, (), None, None
    return text
