"""The spaCy model, asked one question at a time about many sentences, and loaded only if the cache cannot answer."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, cached_property
from hashlib import blake2b
from pathlib import Path
from typing import TYPE_CHECKING, Any

from kbpie.annotate.cache import Cache
from kbpie.annotate.model_files import locate
from kbpie.errors import Where, error

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc

Words = Sequence[str]
Entities = list[tuple[str, int, int]]
"""Label, first token, token after."""
Parse = tuple[list[str], list[str], list[int]]
"""Tags, dependency labels, heads."""

_BATCH = 192
_UNUSED = ["lemmatizer", "attribute_ruler", "senter"]
_MAX_STRINGS = 1_500_000


class Model:
    def __init__(self, name: str | None = None, *, use_cache: bool = True) -> None:
        self._name = name
        self._cache = Cache() if use_cache else None

    @cached_property
    def folder(self) -> Path:
        return locate(self._name)

    def entities(self, sentences: Sequence[Words]) -> list[Entities]:
        return self._ask("ner", sentences, _entities)

    def parses(self, sentences: Sequence[Words]) -> list[Parse]:
        return self._ask("parser", sentences, _parse)

    @cached_property
    def _identity(self) -> bytes:
        """Changes if the pipeline is trained again in the same place."""
        weights = sorted(self.folder.glob("*/model"))
        return repr([(str(path.resolve()), path.stat().st_mtime_ns) for path in weights]).encode()

    def _ask(self, task: str, sentences: Sequence[Words], read: Callable[["Doc"], Any]) -> list[Any]:
        salt = blake2b(self._identity + task.encode(), digest_size=16).digest()
        keys = [
            blake2b("\t".join(words).encode(errors="replace"), digest_size=16, key=salt).digest()
            for words in sentences
        ]
        answers = self._cache.get(keys) if self._cache else {}
        missing = {key: words for key, words in zip(keys, sentences, strict=True) if key not in answers}
        if missing:
            fresh = dict(zip(missing, map(read, self._run(task, list(missing.values()))), strict=True))
            answers |= fresh
            if self._cache:
                self._cache.put(fresh)
        return [answers[key] for key in keys]

    def _run(self, task: str, sentences: list[Words]) -> Iterator["Doc"]:
        from spacy.tokens import Doc
        from threadpoolctl import threadpool_limits

        if len(_load(self.folder).vocab.strings) > _MAX_STRINGS:
            _load.cache_clear()  # a vocabulary never forgets a word, so memory would grow with the corpus
        nlp = _load(self.folder)
        steps = _steps_for(nlp, task)
        for first in range(0, len(sentences), _BATCH):
            docs = [
                Doc(nlp.vocab, words=list(words), sent_starts=[not i for i in range(len(words))])
                for words in sentences[first : first + _BATCH]
            ]
            with threadpool_limits(1, "blas"):  # processes share the work better than threads do
                for step in steps:
                    docs = list(step.pipe(docs, batch_size=_BATCH))
            yield from docs


@cache
def _load(folder: Path) -> "Language":
    import spacy
    from thinc.api import NumpyOps

    nlp = spacy.load(folder, exclude=_UNUSED)
    if nlp.lang != "en" or not {"tagger", "parser", "ner"} <= set(nlp.pipe_names):
        raise error("the model must be English, with a tagger, a parser and ner", Where(str(folder)))
    # NumPy's BLAS multiplies these matrices about twice as fast as thinc's default.
    ops = NumpyOps(use_blis=False)
    for _, step in nlp.pipeline:
        for layer in step.model.walk() if hasattr(step, "model") else ():
            layer.ops = ops
    return nlp


def _steps_for(nlp: "Language", task: str) -> list[Any]:
    """The components that answer the question, and the encoders that they listen to."""
    wanted = {"ner"} if task == "ner" else {"tagger", "parser"}
    return [
        step
        for name, step in nlp.pipeline
        if name in wanted or wanted & set(getattr(step, "listening_components", ()))
    ]


def _entities(doc: "Doc") -> Entities:
    return [(span.label_, span.start, span.end) for span in doc.ents]


def _parse(doc: "Doc") -> Parse:
    return [token.tag_ for token in doc], [token.dep_ for token in doc], [token.head.i for token in doc]
