"""A spaCy pipeline's tagger, parser and entity recogniser: the same answers as spaCy gives, sooner."""

from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, pairwise
from pathlib import Path
from typing import Any

import numpy
import spacy
from spacy.language import Language
from spacy.pipeline import DependencyParser, EntityRecognizer
from spacy.tokens import Doc
from thinc.api import Model as Layer
from thinc.api import NumpyOps
from threadpoolctl import ThreadpoolController

from kbpie.errors import Where, error

_BATCH = 64
_UNUSED = ["lemmatizer", "attribute_ruler", "senter", "tokenizer", "strings"]
_WORD_FEATURES = {"NORM", "LOWER", "ORTH", "PREFIX", "SUFFIX", "SHAPE", "SPACY", "IS_SPACE"}
_MOST_EMBEDDED = 100_000
_NO_TOKENIZER = "kbpie.no_tokenizer"

# Sentences arrive as words, and building spaCy's tokenizer would be a quarter of the loading time.
spacy.util.registry.tokenizers.register(_NO_TOKENIZER, func=lambda: lambda nlp: None)


class Network:
    def __init__(self, folder: Path) -> None:
        self._nlp = nlp = _load(folder)
        self._threads = ThreadpoolController()
        # Once a large block has been freed, glibc reuses memory instead of mapping it anew for each matrix.
        numpy.empty(30_000_000, numpy.uint8)
        ops = NumpyOps(use_blis=False)  # NumPy's BLAS is about twice as fast on these matrices
        for name, step in nlp.pipeline:
            for label in getattr(step, "labels", ()):
                nlp.vocab.strings.add(label)
            if isinstance(model := getattr(step, "model", None), Layer):
                for layer in model.walk():
                    layer.ops = ops
                _remember_embeddings(model, nlp.get_pipe_config(name)["model"])

    @property
    def strings_seen(self) -> int:
        return len(self._nlp.vocab.strings)

    def run(self, components: set[str], sentences: Sequence[Sequence[str]]) -> Iterator[Doc]:
        """Each sentence after these components, and the encoders that they listen to."""
        steps: list[Any] = [
            step
            for name, step in self._nlp.pipeline
            if name in components or components & set(getattr(step, "listening_components", ()))
        ]
        for first in range(0, len(sentences), _BATCH):
            docs = [
                Doc(self._nlp.vocab, words=list(words), sent_starts=[not i for i in range(len(words))])
                for words in sentences[first : first + _BATCH]
            ]
            with self._threads.limit(limits=1, user_api="blas"):  # processes share the work better
                for step in steps:
                    if isinstance(step, DependencyParser | EntityRecognizer) and step.cfg["beam_width"] == 1:
                        _transition(step, docs)
                    else:
                        docs = list(step.pipe(docs, batch_size=len(docs)))
            yield from docs


def _load(folder: Path) -> Language:
    try:
        nlp = spacy.load(folder, exclude=_UNUSED, config={"nlp.tokenizer": {"@tokenizers": _NO_TOKENIZER}})
    except Exception as fault:  # each kind of damaged file fails in its own way
        advice = "Install it again. If kbpie fetched it, delete this folder and it will be fetched again."
        raise error(f"cannot load the spaCy pipeline: {fault}", Where(str(folder)), advice) from None
    if nlp.lang != "en" or not {"tagger", "parser", "ner"} <= set(nlp.pipe_names):
        raise error("the model must be English, with a tagger, a parser and ner", Where(str(folder)))
    return nlp


def _transition(step: Any, docs: list[Doc]) -> None:
    """spaCy's greedy parse, whose own loop releases the GIL and retakes it for each move it considers."""
    states = step.moves.init_batch(docs)
    unfinished = [state for state in states if not state.is_final()]
    if unfinished:
        scorer = step.model.predict(docs)
        while unfinished:
            unfinished = step.transition_states(unfinished, scorer.predict(unfinished))
        scorer.clear_memory()
    step.set_annotations(docs, states)


def _remember_embeddings(model: Layer[Any, Any], config: dict[str, Any]) -> None:
    """If the first layers see nothing but the word, run them once for each word."""
    embed = config.get("tok2vec", config).get("embed", {})
    if embed.get("@architectures") == "spacy.MultiHashEmbed.v2" and set(embed["attrs"]) <= _WORD_FEATURES:
        layer = next(node for node in model.walk() if node.has_ref("embed")).get_ref("embed")
        model.replace_node(layer, Layer("remembered", _Embeddings(layer).forward))


class _Embeddings:
    def __init__(self, layer: Layer[Any, Any]) -> None:
        self._layer = layer
        self._vectors: dict[int, Any] = {}

    def forward(self, _: object, docs: list[Doc], is_train: bool) -> tuple[list[Any], Callable[..., Any]]:
        if len(self._vectors) > _MOST_EMBEDDED:
            self._vectors.clear()
        words = [word for doc in docs for word in doc.to_array("ORTH").tolist()]
        if new := [word for word in dict.fromkeys(words) if word not in self._vectors]:
            vocab = docs[0].vocab
            (vectors,) = self._layer.predict([Doc(vocab, words=[vocab.strings[word] for word in new])])
            self._vectors.update(zip(new, vectors, strict=True))
        rows = numpy.array([self._vectors[word] for word in words])
        return [
            rows[start:end] for start, end in pairwise(accumulate(map(len, docs), initial=0))
        ], _no_training


def _no_training(gradient: object) -> list[Doc]:
    return []
