"""Fit the votes in patterns/english/name_votes.yaml on the labelled documents, and rewrite them."""

import re
from collections.abc import Iterator, Mapping
from hashlib import sha1
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.special import log_softmax

from benchmarks.pool import write_pool
from benchmarks.real import write_part
from benchmarks.sets import argument_parser, print_table, show
from kbpie.annotate.mentions.finder import MentionFinder
from kbpie.annotate.mentions.type_names import ORG, PER, PLACE
from kbpie.annotate.mentions.votes.election import CANDIDATES
from kbpie.annotate.text import Annotated
from kbpie.corpus import open_corpus
from kbpie.library import BUILT_IN, load_library
from kbpie.pipeline.engine import Engine, Settings

PULL = 2.5
"""How strongly a weight is held to its present value, which is all that speaks for a rare clue."""
SMALLEST = 0.25
"""A weight nearer to nothing than this is left out."""
IN_A_FACT = 2.5
"""How much more a name counts if the set has a fact about it: those are the names that must not be lost."""
ROUNDS = 2
"""Some clues are the types of other names, so they change with the weights."""
FOLDS = 5
_FILLERS = {
    PER: "per:(spouse|children|parents|siblings|other_family|alternate_names)|org:top_members",
    ORG: "per:(schools|employee)|org:(alternate_names|subsidiaries|parents|member_of)",
    PLACE: r"\w+:(cit|state|countr)",
}
"""By type: the slots whose fillers have it."""
_HEADER = """\
# The votes on a name's type, as CLUE.TYPE, in log-odds. NAME is anything else: a work, a law, or no name.
# `kbpie patterns explain` shows the sums. `python -m benchmarks.name_votes_fit` fits the weights.
weights:
"""


class Case(NamedTuple):
    document: int
    clues: dict[str, float]
    type: int
    weight: float


def labelled_names(folders: list[Path]) -> dict[str, tuple[str, float]]:
    """By key: the types that the set's facts imply, and those of the names that it has no fact about."""
    rows = (
        line.split() for line in Path(__file__).with_name("name_types.tsv").read_text("utf-8").splitlines()
    )
    types = {key: (type, 1.0) for type, *keys in rows if type != "#" for key in keys}
    docid = entity = ""
    for line in (
        line
        for folder in folders
        for path in sorted(folder.glob("*.txt"))
        for line in path.read_text("utf-8").splitlines()
    ):
        if line.startswith("@ "):
            docid = line.split()[1]
        elif fact := re.fullmatch(r"\s+(?:[?+] )?(\w+:\w+): (.+)", line):
            types |= {_key(docid, name): (fact[1][:3].upper(), IN_A_FACT) for name in entity.split(" | ")}
            for type in (type for type, slots in _FILLERS.items() if re.match(slots, fact[1])):
                for name in fact[2].split(" | "):
                    # An employer may be a town, so any other slot knows better.
                    if "employee_or" not in fact[1] or " " in name:
                        types.setdefault(_key(docid, name), (type, IN_A_FACT))
        elif line.strip():
            entity = line
    return types


def _key(docid: str, name: str) -> str:
    return sha1(f"{docid} {name}".encode()).hexdigest()[:8]


def cases(sets: Path, engine: Engine) -> Iterator[Case]:
    parser = engine.parser
    finder = MentionFinder(parser.english, parser.listed, engine.names)
    with TemporaryDirectory() as scratch:
        real, pool = folders = [Path(scratch, "real"), Path(scratch, "pool")]
        files = write_part(sets, real, unread=False) + write_pool(sets, pool, held_back=False)
        types = labelled_names(folders)
        for number, record in enumerate(open_corpus(files, report=show).records()):
            text = Annotated(document := record.document(), parser.splitter.split(document))
            finder.casing.restore(text.sentences, [])
            for election in finder.find(text, finder.excerpts.entities([text], parser.model), []):
                type, weight = types.get(_key(record.id, election.mentions[0].text), (None, 0.0))
                # Whoever works for a county has a place for an employer.
                is_employer = type == ORG and weight == IN_A_FACT and "place-head" in election.clues
                if type and not election.is_given and not is_employer:
                    yield Case(number, election.clues, CANDIDATES.index(type), weight)


def fit(table: np.ndarray, truth: np.ndarray, present: np.ndarray) -> np.ndarray:
    """Multinomial logistic regression near the present weights. `truth` has a name's weight at its type."""

    def loss(flat: np.ndarray) -> tuple[float, np.ndarray]:
        weights = flat.reshape(present.shape)
        chances, moved = log_softmax(table @ weights, axis=1), weights - present
        slope = table.T @ (np.exp(chances) * truth.sum(axis=1, keepdims=True) - truth) + PULL * moved
        return -(chances * truth).sum() + PULL * (moved**2).sum() / 2, slope.ravel()

    weights = minimize(loss, present.ravel(), jac=True, method="L-BFGS-B").x.reshape(present.shape)
    return np.where(abs(weights) < SMALLEST, 0, weights.round(1))


def fitted(examples: list[Case], weights: Mapping[str, float]) -> dict[str, float]:
    """Also prints how the weights do before, and after on documents held out from the fit."""
    clues = list(
        dict.fromkeys([*map(_clue, filter(_is_vote, weights)), *(c for case in examples for c in case.clues)])
    )
    present = np.array([[weights.get(f"{clue}.{type}", 0.0) for type in CANDIDATES] for clue in clues])
    table = np.array([[case.clues.get(clue, 0.0) for clue in clues] for case in examples])
    documents, _, types, counts = zip(*examples, strict=True)
    right = np.array(types)
    truth = np.eye(len(CANDIDATES))[right] * np.array(counts)[:, None]
    held_out = np.zeros_like(right)
    for own in (np.array(documents) % FOLDS == fold for fold in range(FOLDS)):
        held_out[own] = (table[own] @ fit(table[~own], truth[~own], present)).argmax(axis=1)
    rows = [
        [
            name,
            len(right),
            (chosen == right).mean(),
            *((right[chosen == at] == at).mean() for at in range(len(CANDIDATES))),
        ]
        for name, chosen in (("present", (table @ present).argmax(axis=1)), ("fitted, held out", held_out))
    ]
    print_table(["weights", "names", "right", *(f"precision of {type}" for type in CANDIDATES)], rows)
    rows_by_clue = zip(clues, fit(table, truth, present).tolist(), strict=True)
    return {
        f"{clue}.{type}": weight
        for clue, row in rows_by_clue
        for type, weight in zip(CANDIDATES, row, strict=True)
        if weight
    }


def _is_vote(id: str) -> bool:
    return id.rpartition(".")[2] in CANDIDATES


def _clue(id: str) -> str:
    return id.rpartition(".")[0]


def main() -> None:
    sets = argument_parser(__doc__).parse_args().sets
    path = BUILT_IN / "patterns" / "english" / "name_votes.yaml"
    present = load_library().data.weights
    for _ in range(ROUNDS):
        weights = fitted(list(cases(sets, Engine(Settings()))), present)
        lines = [f"  {id}: {weight}\n" for id, weight in weights.items()]
        path.write_text(_HEADER + "".join(lines), "utf-8", newline="\n")


if __name__ == "__main__":
    main()
