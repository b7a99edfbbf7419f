"""The vectors that spaCy's convolutional encoder gives, on arrays that fit the processor's cache."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Any

import numpy
from numpy.typing import NDArray
from spacy.attrs import IDS  # type: ignore[import-not-found]
from spacy.tokens import Doc
from spacy.vocab import Vocab
from thinc.api import Model as Layer

Floats = NDArray[numpy.float32]

WORD_FEATURES = {
    name: IDS[name] for name in ("NORM", "LOWER", "ORTH", "PREFIX", "SUFFIX", "SHAPE", "SPACY", "IS_SPACE")
}
_MOST_EMBEDDED = 100_000
_COLUMNS = 384
"""About how many words go through the layers together."""


def is_convolutional(config: dict[str, Any]) -> bool:
    """True of an encoder that looks one word to each side in each layer, over vectors of the word alone."""
    embed, encode = config.get("embed", {}), config.get("encode", {})
    return (
        embed.get("@architectures") == "spacy.MultiHashEmbed.v2"
        and set(embed["attrs"]) <= WORD_FEATURES.keys()
        and encode.get("@architectures") == "spacy.MaxoutWindowEncoder.v2"
        and encode["window_size"] == 1
    )


def parameter(layer: Layer[Any, Any], name: str) -> Floats:
    return numpy.asarray(layer.get_param(name), numpy.float32)


class Encoder:
    def __init__(self, model: Layer[Any, Any], vocab: Vocab) -> None:
        whole = next(layer for layer in model.walk() if layer.has_ref("embed"))
        self._embed, self._vocab = whole.get_ref("embed"), vocab
        inside = list(whole.get_ref("encode").walk(order="dfs_pre"))
        maxouts, norms = ([one for one in inside if one.name == name] for name in ("maxout", "layernorm"))
        self._layers = [_Convolution(*pair) for pair in zip(maxouts, norms, strict=True)]
        self._rows: dict[str, int] = {}
        # Row 0 pads. The system lends memory only as the rows are filled.
        self._embedded = numpy.zeros((1, self._layers[0].width), numpy.float32)

    def __call__(self, sentences: Sequence[Sequence[str]]) -> Floats:
        """A row for each word."""
        self._embed_new(sentences)
        encoded = []
        for rows in self._padded(sentences):
            columns = numpy.ascontiguousarray(self._embedded[rows].T)
            for layer in self._layers:
                layer.add_to(columns)
            encoded.append(columns.T[rows > 0])
        return numpy.concatenate(encoded)

    def _embed_new(self, sentences: Sequence[Sequence[str]]) -> None:
        words = dict.fromkeys(chain.from_iterable(sentences))
        new = [word for word in words if word not in self._rows]
        if len(self._rows) + len(new) >= len(self._embedded):
            self._embedded = numpy.zeros(
                (_MOST_EMBEDDED + len(words), self._embedded.shape[1]), numpy.float32
            )
            self._rows, new = {}, list(words)
        if new:
            rows = range(len(self._rows) + 1, len(self._rows) + len(new) + 1)
            self._embedded[rows.start : rows.stop] = self._embed.predict([Doc(self._vocab, words=new)])[0]
            self._rows.update(zip(new, rows, strict=True))

    def _padded(self, sentences: Sequence[Sequence[str]]) -> Iterator[NDArray[numpy.intp]]:
        """Runs of sentences, so far apart that none is seen from another."""
        padding, row_of = [0] * len(self._layers), self._rows.__getitem__
        rows = padding.copy()
        for number, words in enumerate(sentences, 1):
            rows += map(row_of, words)
            rows += padding
            if len(rows) >= _COLUMNS or number == len(sentences):
                yield numpy.array(rows)
                rows = padding.copy()


class _Convolution:
    """One residual layer: a window of three words, the largest of some linear pieces, and normalisation."""

    def __init__(self, maxout: Layer[Any, Any], norm: Layer[Any, Any]) -> None:
        with_bias = numpy.concatenate([parameter(maxout, "W"), parameter(maxout, "b")[..., None]], axis=2)
        self.width, self._pieces, inputs = with_bias.shape
        self._weights = numpy.ascontiguousarray(with_bias.transpose(1, 0, 2)).reshape(-1, inputs)
        self._scale, self._shift = parameter(norm, "G")[:, None], parameter(norm, "b")[:, None]
        self._mean = numpy.full(self.width, 1 / self.width, numpy.float32)

    def add_to(self, columns: Floats) -> None:
        """The first and last columns are padding, and are left as they are."""
        inner = columns[:, 1:-1]
        ones = numpy.ones((1, inner.shape[1]), numpy.float32)
        windows = numpy.concatenate([columns[:, :-2], inner, columns[:, 2:], ones])
        best = (self._weights @ windows).reshape(self._pieces, self.width, -1).max(axis=0)
        best -= self._mean @ best
        best *= (self._mean @ (best * best) + 1e-8) ** -0.5
        best *= self._scale
        best += self._shift
        inner += best
