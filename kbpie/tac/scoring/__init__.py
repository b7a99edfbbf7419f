"""Judging responses against keys, and the official measures."""

from kbpie.tac.scoring.judgement import Judgement, Key, Scores, Tally, Verdict
from kbpie.tac.scoring.keys import read_key
from kbpie.tac.scoring.links import average, best_links, judge_links, read_link_key
from kbpie.tac.scoring.official_key import Matching
from kbpie.tac.scoring.temporal import judge_periods, mean_score, periods_of, read_temporal_key

__all__ = [
    "Judgement",
    "Key",
    "Matching",
    "Scores",
    "Tally",
    "Verdict",
    "average",
    "best_links",
    "judge_links",
    "judge_periods",
    "mean_score",
    "periods_of",
    "read_key",
    "read_link_key",
    "read_temporal_key",
]
