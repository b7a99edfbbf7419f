"""The choice of one entity among several, or of nobody, and how sure that choice is."""

from collections import defaultdict
from collections.abc import Mapping
from math import exp
from typing import NamedTuple

from kbpie.annotate.text import Entity, Sentence
from kbpie.annotate.trace import Ballot

Weights = Mapping[str, Mapping[str, float]]
"""By what is decided, then by vote: `he-or-she.salience` in the pattern library."""


def grouped(weights: Mapping[str, float]) -> Weights:
    groups: dict[str, dict[str, float]] = defaultdict(dict)
    for id, weight in weights.items():
        group, _, vote = id.partition(".")
        groups[group][vote] = weight
    return dict(groups)


class Choice(NamedTuple):
    entity: Entity
    certainty: float
    contest: float = 0.0
    """The runner-up's chance beside the winner's: 0 if there is none, 1 for a tie."""


class AntecedentBallot(Ballot[Entity | None]):
    """Scores are log odds. The candidate None is nobody that the text has spoken of."""

    __slots__ = ("_surest", "id")

    def __init__(self, id: str, weights: Weights) -> None:
        super().__init__(weights[id])
        self.id = id
        self._surest = weights["certainty"]["surest-choice"]

    def vote_if(self, candidate: Entity | None, votes: Mapping[str, object]) -> None:
        """Cast those of the votes whose test came out true."""
        for id, holds in votes.items():
            if holds:
                self.vote(candidate, id)

    def decide(self, sentence: Sentence, first: int, last: int) -> Choice | None:
        self.note(self.id, sentence, first, last, _name)
        (winner, best), *others = self.ranking()
        if winner is None:
            return None
        odds = [exp(score - best) for _, score in others]
        return Choice(winner, self._surest / (1 + sum(odds)), odds[0] if odds else 0.0)


def _name(candidate: Entity | None) -> str:
    if candidate is None:
        return "nobody"
    return candidate.name.text if candidate.name.form == "name" else f"an unnamed {candidate.name.text}"
