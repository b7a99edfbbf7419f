"""The loaded library: built-in data with a user's laid over it."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from kbpie.errors import Where, did_you_mean, error
from kbpie.library.digests import Digests
from kbpie.library.expression import Expression, compile_expression
from kbpie.library.gazetteer import Row, read_gazetteer
from kbpie.library.rule_schema import Role
from kbpie.library.schema import PatternFile
from kbpie.library.yaml_source import KeyPath, YamlSource

_PACKAGE = Path(__file__).parent.parent
BUILT_IN = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent
"""The folder that holds patterns/ and gazetteers/: inside the package in a wheel, above it in a checkout."""


@dataclass(eq=False)
class Library:
    layers: tuple[Path | YamlSource, ...]
    """The user's folders and inline rules."""
    data: PatternFile
    """All files merged, with `$name` inside lexicons expanded and disabled items left out."""
    origins: dict[tuple[str, str], tuple[YamlSource, KeyPath]]
    gazetteer_files: dict[str, list[Path]]
    homes: dict[str, str]
    """By built-in lexicon or gazetteer: the name of its folder."""
    shipped: frozenset[tuple[str, str]]
    """The section and name of each built-in entry, even if a user's has replaced it."""
    built_in: Path = BUILT_IN
    """Where the built-in files were, on the machine that read them."""
    _contents: dict[Path, bytes] = field(default_factory=dict)
    _gazetteers: dict[str, list[Row]] = field(default_factory=dict)
    _lexicons: dict[str, frozenset[str]] = field(default_factory=dict)

    @property
    def folder(self) -> Path | None:
        """The last of the user's folders, if any."""
        return next((layer for layer in reversed(self.layers) if isinstance(layer, Path)), None)

    def where(self, section: str, name: str, *inside: str | int) -> Where:
        """The place of an entry, such as ("rules", "spouse-verb"), or of a value inside it."""
        if added := self.origins.get((section, " ".join(map(str, (name, *inside[:2]))))):  # by `amend:`
            return added[0].where((*added[1], *inside[2:]))
        source, path = self.origins[section, name]
        return source.where((*path, *inside))

    def is_built_in(self, section: str, name: str) -> bool:
        origin = self.origins.get((section, name))
        return origin is not None and Path(origin[0].where(()).file).is_relative_to(
            self.built_in / "patterns"
        )

    def roles(self, slot: str) -> dict[str, Role]:
        """A slot's own roles, and those that every slot has."""
        return self.data.roles | self.data.slots[slot].roles

    def can_find(self, type: str) -> bool:
        """False for a user's type with no list, expression, label or tag, nor a narrower type with one."""
        kind = self.data.types[type]
        narrower = (name for name, other in self.data.types.items() if other.kind_of == type)
        is_known = kind.has_source or bool(kind.tags) or ("types", type) in self.shipped
        return is_known or any(map(self.can_find, narrower))

    def expression(self, section: str, name: str) -> Expression | None:
        """The `regex` of a mention type or date term."""
        text = getattr(self.data, section)[name].regex
        return Expression(compile_expression(text), self.where(section, name, "regex")) if text else None

    def gazetteer(self, name: str) -> list[Row]:
        """The rows of a gazetteer, named by its path without the suffix: `places/cities`."""
        if name not in self._gazetteers:
            if name not in self.gazetteer_files:
                raise error(f"no gazetteer '{name}'", advice=did_you_mean(name, self.gazetteer_files))
            self._gazetteers[name] = read_gazetteer(self.gazetteer_files[name], self.content)
        return self._gazetteers[name]

    def content(self, path: Path) -> bytes:
        """Read once, so that a gazetteer's rows and digest agree even if it is saved meanwhile."""
        if path not in self._contents:
            self._contents[path] = path.read_bytes()
        return self._contents[path]

    def read_whole(self) -> "Library":
        """This library, needing its files no longer, so that it can be sent to another machine."""
        contents = {path: self.content(path) for paths in self.gazetteer_files.values() for path in paths}
        return replace(self, _contents=contents, _gazetteers={}, _lexicons={})

    def become(self, edited: "Library") -> None:
        """Take an edited library's place for all that holds this one."""
        parsed = {
            name: rows
            for name, rows in self._gazetteers.items()
            if self.digests.lists([name]) == edited.digests.lists([name])
        }
        self.__dict__ = vars(edited) | {"_gazetteers": parsed}

    def has_lexicon(self, name: str) -> bool:
        return name in self.data.lexicons or name in self.gazetteer_files

    def lexicon(self, name: str) -> list[str]:
        """What `$name` stands for: a lexicon, or else the first column of a gazetteer."""
        if name in self.data.lexicons:
            return self.data.lexicons[name]
        return [row[0] for row in self.gazetteer(name)]

    def words(self, name: str) -> frozenset[str]:
        """A lexicon as a set, in lower case."""
        if name not in self._lexicons:
            self._lexicons[name] = frozenset(entry.lower() for entry in self.lexicon(name))
        return self._lexicons[name]

    @cached_property
    def digests(self) -> Digests:
        return Digests(self)
