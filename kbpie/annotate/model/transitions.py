"""Entities and dependencies from the weights of spaCy's transition networks, many sentences in step.

Each sentence is a generator. It yields the words that the network should look at and which moves are allowed,
and is sent the best of those. Words are numbered from 1 through the whole batch; 0 is no word.
"""

from collections.abc import Generator, Sequence
from itertools import accumulate, chain, pairwise, product
from typing import Any

import numpy
from numpy.typing import NDArray

from kbpie.annotate.model.encoder import Floats, parameter

Question = tuple[int, ...]
"""Some words, and then the number of a set of allowed moves."""
Walk = Generator[Question, int, None]


def is_greedy(config: dict[str, Any]) -> bool:
    """True of the network that spaCy's own pipelines use for parsing and for entities."""
    model = config["model"]
    return (
        config["factory"] in ("parser", "ner")
        and not config.get("learn_tokens")
        and model["@architectures"] == "spacy.TransitionBasedParser.v2"
        and (model["use_upper"], model["extra_state_tokens"]) == (True, False)
        and model["maxout_pieces"] > 1
    )


class _Network:
    def __init__(self, component: Any) -> None:
        model, names = component.model, map(component.moves.get_class_name, range(component.moves.n_moves))
        self._moves, self._labels = zip(*(name.partition("-")[::2] for name in names), strict=True)
        narrow, lower, upper = model.get_ref("tok2vec").layers[-1], *map(model.get_ref, ("lower", "upper"))
        self._narrow = parameter(narrow, "W").T, parameter(narrow, "b")
        # A word's vector gains one dimension, which is 1 for no word. The hidden units go piece by piece.
        weights = numpy.concatenate([parameter(lower, "W"), parameter(lower, "pad")[0, ..., None]], axis=3)
        self._features, hidden, self._pieces, _ = weights.shape
        self._lower = weights.transpose(0, 3, 2, 1).reshape(-1, hidden * self._pieces).copy()
        self._lower_bias = parameter(lower, "b").T.ravel()
        self._upper, self._upper_bias = parameter(upper, "W").T.copy(), parameter(upper, "b").copy()
        self._upper_bias[list(model.attrs["unseen_classes"])] = -1e9

    def _allow(self, sets: Sequence[Sequence[bool]]) -> None:
        self._biases = numpy.where(sets, self._upper_bias, -numpy.inf).astype(numpy.float32)

    def _words(self, encoded: Floats) -> Floats:
        weights, bias = self._narrow
        words = numpy.zeros((len(encoded) + 1, len(bias) + 1), numpy.float32)
        words[1:, :-1], words[0, -1] = encoded @ weights + bias, 1
        return words

    def _best(self, words: Floats, questions: NDArray[numpy.intp]) -> list[int]:
        hidden = words.take(questions[:, :-1], axis=0).reshape(len(questions), -1) @ self._lower
        hidden += self._lower_bias
        scores = hidden.reshape(len(questions), self._pieces, -1).max(axis=1) @ self._upper
        scores += self._biases.take(questions[:, -1], axis=0)
        best: list[int] = scores.argmax(axis=1).tolist()
        return best

    def _finish(self, words: Floats, walks: Sequence[Walk]) -> None:
        moves: Sequence[Any] = [None] * len(walks)
        while True:
            unfinished, questions = [], []
            for walk, move in zip(walks, moves, strict=True):
                try:
                    questions.append(walk.send(move))
                except StopIteration:
                    continue
                unfinished.append(walk)
            if not (walks := unfinished):
                return
            asked = numpy.fromiter(chain.from_iterable(questions), numpy.intp).reshape(len(walks), -1)
            moves = self._best(words, asked)


class EntityNetwork(_Network):
    """A word begins an entity, is inside one, is its last, is one alone (B, I, L, U), or is outside (O)."""

    def __init__(self, component: Any) -> None:
        super().__init__(component)
        moves = list(zip(self._moves, self._labels, strict=True))
        self._open = {label: 2 * number for number, label in enumerate(dict.fromkeys(["", *self._labels]))}
        """By the label of the open entity, if any: its set of moves. The next set is for a last word."""
        self._allow(
            [
                [
                    (move in "IL" and own == label if label else move == "O" or (move in "BU" and own != ""))
                    and not (is_last and move in "BI")
                    for move, own in moves
                ]
                for label, is_last in product(self._open, (False, True))
            ]
        )

    def __call__(self, encoded: Floats, lengths: Sequence[int]) -> list[list[tuple[str, int, int]]]:
        words, bounds = self._words(encoded), list(accumulate(lengths, initial=1))
        # Outside an entity the network sees one word only, so those moves can all be chosen at once.
        questions = numpy.zeros((len(words), self._features + 1), numpy.intp)
        questions[:, 0] = range(len(words))
        questions[numpy.array(bounds) - 1, -1] = 1
        openings = self._best(words, questions)
        found: list[list[tuple[str, int, int]]] = [[] for _ in lengths]
        self._finish(
            words,
            [self._walk(*own, openings, into) for own, into in zip(pairwise(bounds), found, strict=True)],
        )
        return found

    def _walk(self, start: int, end: int, openings: list[int], found: list[tuple[str, int, int]]) -> Walk:
        moves, word = self._moves, start
        while word < end:
            if moves[move := openings[word]] != "O":
                first, label = word, self._labels[move]
                while moves[move] in "BI":
                    word += 1
                    move = yield word, first, word - 1, self._open[label] + (word == end - 1)
                found.append((label, first - start, word + 1 - start))
            word += 1


class DependencyNetwork(_Network):
    """The non-monotonic arc-eager system of Honnibal and Johnson (2015): shift, reduce (D), left, right."""

    def __init__(self, component: Any) -> None:
        super().__init__(component)
        allowed = ("LR" + shift + reduce for shift, reduce in product(("", "S"), ("", "D")))
        self._allow([[move in own for move in self._moves] for own in allowed])

    def __call__(self, encoded: Floats, lengths: Sequence[int]) -> list[tuple[list[str], list[int]]]:
        """Each sentence's labels and heads. The root is its own head."""
        words, bounds = self._words(encoded), list(pairwise(accumulate(lengths, initial=1)))
        labels = ["ROOT"] * len(words)
        heads, left, right, elder = ([0] * len(words) for _ in range(4))
        self._finish(words, [self._walk(*own, labels, heads, left, right, elder) for own in bounds])
        return [
            (labels[start:end], [(heads[word] or word) - start for word in range(start, end)])
            for start, end in bounds
        ]

    def _walk(
        self,
        start: int,
        end: int,
        labels: list[str],
        heads: list[int],
        left: list[int],
        right: list[int],
        elder: list[int],
    ) -> Walk:
        """`left` and `right` hold a word's latest child on that side; `elder`, the right child before."""
        stack, buffer, put_back = [0, 0], [0, *range(end - 1, start - 1, -1)], set[int]()
        while (front := buffer[-1]) or len(stack) > 3:
            if not (top := stack[-1]):
                stack.append(buffer.pop())
                continue
            move = "D"
            if front:
                allowed = 2 * (buffer[-2] > 0 and front not in put_back) + (stack[-2] > 0)
                best = yield (
                    front,
                    buffer[-2],
                    top,
                    stack[-2],
                    stack[-3],
                    left[front],
                    left[top],
                    right[top],
                    allowed,
                )
                move = self._moves[best]
            if move == "S":
                stack.append(buffer.pop())
            elif move == "R":
                heads[front], labels[front], elder[front], right[top] = (
                    top,
                    self._labels[best],
                    right[top],
                    front,
                )
                stack.append(buffer.pop())
            elif move == "L":
                if heads[top]:
                    right[heads[top]] = elder[top]
                heads[top], labels[top], left[front] = front, self._labels[best], stack.pop()
                put_back.discard(front)
            elif not heads[stack.pop()]:
                buffer.append(top)
                put_back.add(top)
