"""Annotation as tables of named steps and votes, and the record of what each one did to a sentence."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, ParamSpec, TypeVar

from kbpie.annotate.text import Note, Sentence

Arguments = ParamSpec("Arguments")
Candidate = TypeVar("Candidate", bound=Hashable)

UNDONE = "no longer "


@dataclass(frozen=True)
class Step(Generic[Arguments]):
    """A line of a table. The order of the lines is the order in which they apply."""

    id: str
    purpose: str
    apply: Callable[Arguments, object]


def run(
    steps: Sequence[Step[Arguments]],
    watched: Sequence[Sentence],
    /,
    *arguments: Arguments.args,
    **keywords: Arguments.kwargs,
) -> None:
    """Apply each step to the arguments. What a step changes in a traced sentence is noted under its id."""
    if not watched or watched[0].notes is None:
        for step in steps:
            step.apply(*arguments, **keywords)
        return
    before = [dict.fromkeys(_observations(sentence)) for sentence in watched]
    for step in steps:
        step.apply(*arguments, **keywords)
        after = [dict.fromkeys(_observations(sentence)) for sentence in watched]
        for sentence, old, new in zip(watched, before, after, strict=True):
            for first, last, state in (one for one in old if one not in new):
                sentence.note(Note(step.id, first, last, UNDONE + state, step.purpose))
            for first, last, state in (one for one in new if one not in old):
                sentence.note(Note(step.id, first, last, state, step.purpose))
        before = after


def run_first(
    steps: Sequence[Step[Arguments]],
    watched: Sentence,
    /,
    *arguments: Arguments.args,
    **keywords: Arguments.kwargs,
) -> None:
    """Like `run`, for steps that exclude each other: the first to return something true is the last."""
    for step in steps:
        before = None if watched.notes is None else dict.fromkeys(_observations(watched))
        is_done = step.apply(*arguments, **keywords)
        for first, last, state in _observations(watched) if before is not None else ():
            if before is not None and (first, last, state) not in before:
                watched.note(Note(step.id, first, last, state, step.purpose))
        if is_done:
            return


def _observations(sentence: Sentence) -> Iterator[tuple[int, int, str]]:
    for mention in sentence.mentions:
        yield mention.first, mention.last, "/".join(mention.types)
        if mention.entity and mention.entity.name is not mention:
            yield mention.first, mention.last, f"refers to {mention.entity.name.text}"
    for node in sentence.nodes:
        if node.head:
            yield node.first, node.last, f"{node.tag}, {node.dep} of {sentence.text_of(node.head)}"
        if node.referent and node.referent is not node.mention and node.referent.entity:
            yield node.first, node.last, f"refers to {node.referent.entity.name.text}"
        for edge in node.out:
            yield node.first, node.last, f"-{edge.label}-> {sentence.text_of(edge.child)}"


class Ballot(Generic[Candidate]):
    """A choice by weighted votes. Each vote's id is a line of `weights:` in the pattern library."""

    __slots__ = ("_weights", "scores", "votes")

    def __init__(self, weights: Mapping[str, float]) -> None:
        self._weights = weights
        self.scores: dict[Candidate, float] = {}
        self.votes: list[tuple[Candidate, str, float]] = []

    def vote(self, candidate: Candidate, id: str, strength: float = 1.0) -> None:
        self.votes.append((candidate, id, strength))
        self.scores[candidate] = self.scores.get(candidate, 0.0) + self._weights[id] * strength

    def ranking(self) -> list[tuple[Candidate, float]]:
        """The best first. Of equals, the one that was first voted for."""
        return sorted(self.scores.items(), key=lambda scored: -scored[1])

    def note(
        self, id: str, sentence: Sentence, first: int, last: int, name: Callable[[Candidate], str] = str
    ) -> None:
        """In a traced sentence, record the votes for the winner and the runner-up."""
        if sentence.notes is None:
            return
        for place, (candidate, score) in zip(("first", "second"), self.ranking(), strict=False):
            shares: dict[str, float] = {}
            for voted, vote, strength in self.votes:
                if voted == candidate:
                    shares[vote] = shares.get(vote, 0.0) + self._weights[vote] * strength
            reasons = ", ".join(f"{vote} {share:+.2f}" for vote, share in shares.items() if share)
            sentence.note(Note(id, first, last, f"{place}: {name(candidate)} ({score:.2f})", reasons, True))
