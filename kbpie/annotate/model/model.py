"""The spaCy model, asked about many sentences at once, and loaded only if the cache cannot answer."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from hashlib import blake2b
from pathlib import Path
from typing import TYPE_CHECKING, Any

from msgspec.msgpack import decode, encode

from kbpie.annotate.model.files import locate
from kbpie.cache import Cache

if TYPE_CHECKING:
    from kbpie.annotate.model.network import Network

Words = Sequence[str]
Entities = list[tuple[str, int, int]]
"""Label, first token, token after."""
Parse = tuple[list[str], list[str], list[int]]
"""Tags, dependency labels, heads."""

_MAX_STRINGS = 500_000


class Model:
    def __init__(self, name: str | None = None, *, use_cache: bool = True) -> None:
        self._name = name
        self._cache = Cache() if use_cache else None

    @cached_property
    def folder(self) -> Path:
        return locate(self._name)

    def entities(self, sentences: Sequence[Words]) -> list[Entities]:
        return [[tuple(entity) for entity in found] for found in self._ask("ner", sentences)]

    def parses(self, sentences: Sequence[Words]) -> list[Parse]:
        return [tuple(parse) for parse in self._ask("parser", sentences)]

    @cached_property
    def identity(self) -> bytes:
        """Changes if the pipeline is trained or saved again in the same place."""
        files = sorted(self.folder.resolve().glob("*/*"))
        return repr([(str(path), path.stat().st_mtime_ns) for path in files]).encode()

    def _ask(self, task: str, sentences: Sequence[Words]) -> list[Any]:
        salt = blake2b(self.identity + task.encode(), digest_size=16).digest()
        keys = [
            blake2b("\t".join(words).encode(errors="surrogatepass"), digest_size=16, key=salt).digest()
            for words in sentences
        ]
        stored = self._cache.get(keys) if self._cache else {}
        answers = {key: decode(packed) for key, packed in stored.items()}
        missing = {key: words for key, words in zip(keys, sentences, strict=True) if key not in answers}
        if missing:
            by_length = sorted(missing, key=lambda key: len(missing[key]))  # a batch then ends together
            found = self._network().answers(task, [missing[key] for key in by_length])
            fresh = dict(zip(by_length, found, strict=True))
            answers |= fresh
            if self._cache:
                self._cache.put({key: encode(answer) for key, answer in fresh.items()})
        return [answers[key] for key in keys]

    def _network(self) -> "Network":
        if _load(self.folder, self.identity).strings_seen > _MAX_STRINGS:
            _load.cache_clear()  # a vocabulary never forgets a word, so memory would grow with the corpus
        return _load(self.folder, self.identity)


@lru_cache(maxsize=1)
def _load(folder: Path, identity: bytes) -> "Network":
    """Once a process, unless the pipeline changes."""
    from kbpie.annotate.model.network import load_network

    return load_network(folder)
