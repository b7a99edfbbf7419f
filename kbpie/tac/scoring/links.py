"""B-Cubed+ for entity linking with NIL clustering."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from kbpie.errors import error
from kbpie.tac.columns import NIL, Line, parse_lines, read_lines, refuse_repeats, split_at_spaces
from kbpie.tac.kinds import ENTITY_TYPES
from kbpie.tac.responses import LinkResponse
from kbpie.tac.scoring.judgement import Scores, ratio


@dataclass(frozen=True)
class GoldLink:
    query: str
    link: str
    type: str = ""

    @property
    def is_nil(self) -> bool:
        return self.link.startswith(NIL)


@dataclass(frozen=True)
class LinkJudgement:
    gold: GoldLink
    link: str | None
    """None if the query has no answer."""
    b_cubed: Scores

    @property
    def is_right(self) -> bool:
        """NIL ids need not be the key's."""
        return self.link == self.gold.link or (self.gold.is_nil and (self.link or "").startswith(NIL))

    @property
    def b_cubed_plus(self) -> Scores:
        return self.b_cubed if self.is_right else Scores(0, 0)


def read_link_key(path: Path) -> list[GoldLink]:
    lines = [split_at_spaces(line) for line in read_lines(path)]
    key = parse_lines(lines, _gold_link)
    refuse_repeats((line[1], line.where) for line in lines)
    return key


def best_links(responses: Iterable[LinkResponse]) -> dict[str, str]:
    """Each query's most confident link, the earliest on ties."""
    links: dict[str, str] = {}
    for response in sorted(responses, key=lambda response: -response.confidence):
        links.setdefault(response.query, response.link)
    return links


def judge_links(links: Mapping[str, str], key: Sequence[GoldLink]) -> list[LinkJudgement]:
    """A judgement for each query of the key. Average over some of them to score a part."""
    gold_sizes = Counter(gold.link for gold in key)
    system_sizes = Counter(links.get(gold.query) for gold in key)
    overlaps = Counter((gold.link, links.get(gold.query)) for gold in key)
    judgements = []
    for gold in key:
        link = links.get(gold.query)
        shared = overlaps[gold.link, link] if link else 0
        judgements.append(
            LinkJudgement(gold, link, Scores(shared / system_sizes[link], shared / gold_sizes[gold.link]))
        )
    return judgements


def average(scores: Iterable[Scores]) -> Scores:
    """F1 comes from the two averages."""
    every = list(scores)
    precision, recall = sum(one.precision for one in every), sum(one.recall for one in every)
    return Scores(ratio(precision, len(every)), ratio(recall, len(every)))


def _gold_link(line: Line) -> GoldLink:
    if not line[1] or not line[2] or line[2] in ENTITY_TYPES:
        raise error("expected a query id and then a KB or NIL id", line.where)
    # The columns after the second differ from year to year.
    return GoldLink(line[1], line[2], next((cell for cell in line.cells[2:] if cell in ENTITY_TYPES), ""))
