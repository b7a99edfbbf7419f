"""A fact's confidence: its rule's, moved in log-odds by a weight for each sign of doubt or of support."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from math import exp, log

Signs = Mapping[str, float]
"""By id, how strongly each is present. A plain statement about two clear names has none."""

_SUREST = 0.999


def log_odds(probability: float) -> float:
    bounded = min(max(probability, 1 - _SUREST), _SUREST)
    return log(bounded / (1 - bounded))


def probability(log_odds: float) -> float:
    return 1 / (1 + exp(min(-log_odds, 50)))


@dataclass(frozen=True, slots=True)
class Weighing:
    """A confidence, with what it rests on."""

    rule: str | None
    """That whose confidence the prior is, if any."""
    prior: float
    signs: Signs
    confidence: float


class Scales:
    def __init__(self, weights: Mapping[str, float]) -> None:
        self._weights = weights

    def weigh(self, prior: float, signs: Signs, rule: str | None = None) -> Weighing:
        shift = sum(share for _, share in self.shares(signs))
        return Weighing(rule, prior, signs, probability(log_odds(prior) + shift) if shift else prior)

    def with_signs(self, weighing: Weighing, signs: Signs) -> Weighing:
        return self.weigh(weighing.prior, {**weighing.signs, **signs}, weighing.rule)

    def shares(self, signs: Signs) -> Iterator[tuple[str, float]]:
        return ((id, self._weights.get(id, 0) * strength) for id, strength in signs.items())
