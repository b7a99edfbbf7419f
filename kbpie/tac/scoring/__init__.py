"""Judging responses against keys, and the official measures."""

from kbpie.tac.scoring.judgement import Key, Tally, Verdict
from kbpie.tac.scoring.keys import read_key
from kbpie.tac.scoring.official_key import Matching

__all__ = [
    "Key",
    "Matching",
    "Tally",
    "Verdict",
    "read_key",
]
