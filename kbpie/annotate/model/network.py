"""A spaCy pipeline's tagger, parser and entity recogniser: the same answers as spaCy gives, sooner."""

from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

import numpy
import spacy
from spacy.language import Language
from spacy.pipeline._parser_internals import nonproj
from spacy.tokens import Doc
from thinc.api import Model as Layer
from thinc.api import NumpyOps
from threadpoolctl import ThreadpoolController

from kbpie.annotate.model.encoder import WORD_FEATURES, Encoder, is_convolutional, parameter
from kbpie.annotate.model.model import Entities, Parse, Words
from kbpie.annotate.model.transitions import DependencyNetwork, EntityNetwork, is_greedy
from kbpie.errors import Where, error

_WORDS_A_BATCH = 15_000
_NEEDED = {"tagger", "parser", "ner"}
_IDLE = {"lemmatizer", "attribute_ruler", "senter"}
"""Components that bear on no answer, unless a further one, such as a ruler, reads what they set."""
_NO_TOKENIZER = "kbpie.no_tokenizer"

# Sentences arrive as words, and building spaCy's tokenizer would be a quarter of the loading time.
spacy.util.registry.tokenizers.register(_NO_TOKENIZER, func=lambda: lambda nlp: None)


def load_network(folder: Path) -> "Network":
    try:
        config = spacy.util.load_config(folder / "config.cfg")
        if is_standard := _is_standard(config):
            overrides = {"nlp.tokenizer": {"@tokenizers": _NO_TOKENIZER}}
            nlp = spacy.load(folder, exclude=[*_IDLE, "tokenizer", "strings"], config=overrides)
        else:
            nlp = spacy.load(folder)
    except Exception as fault:  # each kind of damaged file fails in its own way
        advice = "Install it again. If kbpie fetched it, delete this folder and it will be fetched again."
        raise error(f"cannot load the spaCy pipeline: {fault}", Where(str(folder)), advice) from None
    if nlp.lang != "en" or not set(nlp.pipe_names) >= _NEEDED:
        raise error("the model must be English, with a tagger, a parser and ner", Where(str(folder)))
    return _StandardNetwork(nlp) if is_standard else Network(nlp)


def _is_standard(config: Any) -> bool:
    """True of a pipeline that is built like en_core_web_sm, md and lg, whatever it was trained on."""
    if set(config["nlp"]["pipeline"]) - _IDLE != {"tok2vec", *_NEEDED}:
        return False
    shared, tagger, parser, ner = (
        config["components"][name] for name in ("tok2vec", "tagger", "parser", "ner")
    )
    return (
        all(map(is_greedy, (parser, ner)))
        and all(map(is_convolutional, (shared["model"], ner["model"]["tok2vec"])))
        and all(
            "Listener" in one["model"].get("tok2vec", {}).get("@architectures", "")
            for one in (tagger, parser)
        )
        and tagger["model"]["@architectures"] in ("spacy.Tagger.v1", "spacy.Tagger.v2")
    )


class Network:
    """Any pipeline, run by spaCy."""

    def __init__(self, nlp: Language) -> None:
        self._nlp, self._threads = nlp, ThreadpoolController()
        # Once a large block has been freed, glibc reuses memory instead of mapping it anew for each matrix.
        numpy.empty(30_000_000, numpy.uint8)
        ops = NumpyOps(use_blis=False)  # NumPy's BLAS is about twice as fast on these matrices
        for _, step in nlp.pipeline:
            if isinstance(model := getattr(step, "model", None), Layer):
                for layer in model.walk():
                    layer.ops = ops

    @property
    def strings_seen(self) -> int:
        return len(self._nlp.vocab.strings)

    def answers(self, task: str, sentences: Sequence[Words]) -> list[Any]:
        """For the task "ner", each sentence's entities; for "parser", its parse."""
        answer = self._entities if task == "ner" else self._parses
        with self._threads.limit(limits=1, user_api="blas"):  # processes share the work better
            return [one for batch in _batches(sentences) for one in answer(batch)]

    def _entities(self, sentences: Sequence[Words]) -> list[Entities]:
        docs = self._nlp.pipe(map(self._doc, sentences), batch_size=64)
        return [[(span.label_, span.start, span.end) for span in doc.ents] for doc in docs]

    def _parses(self, sentences: Sequence[Words]) -> list[Parse]:
        docs = self._nlp.pipe(map(self._doc, sentences), batch_size=64, disable=["ner"])
        return [([t.tag_ for t in doc], [t.dep_ for t in doc], [t.head.i for t in doc]) for doc in docs]

    def _doc(self, words: Words) -> Doc:
        return Doc(self._nlp.vocab, words=list(words), sent_starts=[not i for i in range(len(words))])


class _StandardNetwork(Network):
    """Runs spaCy's weights on plain arrays, with no Doc, token or state objects, in a third of the time."""

    def __init__(self, nlp: Language) -> None:
        super().__init__(nlp)
        parts: dict[str, Any] = dict(nlp.pipeline)
        for label in (label for name in _NEEDED for label in parts[name].labels):
            nlp.vocab.strings.add(label)
        getters = nlp.vocab.lex_attr_getters  # type: ignore[attr-defined]
        nlp.vocab.lex_attr_getters = {key: getters[key] for key in WORD_FEATURES.values() if key in getters}  # type: ignore[attr-defined]
        self._for_syntax, self._for_entities = (
            Encoder(parts[name].model, nlp.vocab) for name in ("tok2vec", "ner")
        )
        self._ner, self._parser = EntityNetwork(parts["ner"]), DependencyNetwork(parts["parser"])
        output = parts["tagger"].model.get_ref("softmax")
        self._tags, self._tagger = parts["tagger"].labels, (parameter(output, "W").T, parameter(output, "b"))

    def _entities(self, sentences: Sequence[Words]) -> list[Entities]:
        return self._ner(self._for_entities(sentences), list(map(len, sentences)))

    def _parses(self, sentences: Sequence[Words]) -> list[Parse]:
        encoded, (weights, bias) = self._for_syntax(sentences), self._tagger
        tags = map(self._tags.__getitem__, (encoded @ weights + bias).argmax(axis=1).tolist())
        trees = zip(sentences, self._parser(encoded, list(map(len, sentences))), strict=True)
        return [(list(islice(tags, len(words))), *self._uncrossed(words, *tree)) for words, tree in trees]

    def _uncrossed(self, words: Words, labels: list[str], heads: list[int]) -> tuple[list[str], list[int]]:
        """An arc that crosses others is first made to a stand-in, under a label that tells its true head."""
        if nonproj.DELIMITER not in "".join(labels):
            return labels, heads
        doc = nonproj.deprojectivize(Doc(self._nlp.vocab, words=list(words), heads=heads, deps=labels))
        return [token.dep_ for token in doc], [token.head.i for token in doc]


def _batches(sentences: Sequence[Words]) -> Iterator[Sequence[Words]]:
    first, words = 0, 0
    for last, sentence in enumerate(sentences, 1):
        if (words := words + len(sentence)) >= _WORDS_A_BATCH or last == len(sentences):
            yield sentences[first:last]
            first, words = last, 0
