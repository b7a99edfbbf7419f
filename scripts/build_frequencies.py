"""Rebuild the gazetteers that say how common a word or a name is. docs/data.md names the sources."""

import gzip
import json
from collections import Counter
from math import exp

from gazetteer_files import GAZETTEERS, census, package_file, supplement, write

from kbpie.library.gazetteer import alternatives, read_gazetteer

WORDS = 7_000
RAREST_NAME = 20
"""Bearers in a million people."""


def build_words() -> None:
    """The source counts web comments, so only dictionary words and countries are kept."""
    lists = "english/common_words", "places/countries", "nationalities"
    known = {row[0].lower() for name in lists for row in read_gazetteer([GAZETTEERS / f"{name}.txt"])}
    uses: Counter[str] = Counter()
    with gzip.open(package_file("spacy_lookups_data", "data/en_lexeme_prob.json.gz")) as file:
        for word, log_probability in json.load(file).items():
            if word.lower() in known and len(word) > 2:
                uses[word.lower()] += 1e6 * exp(log_probability)
    rows = sorted((word, str(round(count))) for word, count in uses.most_common(WORDS))
    source = "Built by scripts/build_frequencies.py from spacy-lookups-data (MIT)."
    write("english/frequencies", "word, uses in a million words", source, rows)


def build_names() -> None:
    """A name that is common in any large country counts as common."""
    given: Counter[str] = Counter()
    for file in "dist.male.first", "dist.female.first":
        given.update({name: percent * 5_000 for name, percent in census(file).items()})
    surnames = Counter({name: percent * 10_000 for name, percent in census("dist.all.last").items()})
    for kind, bearers, names, *_ in supplement("common_names"):
        counts = given if kind == "given" else surnames
        counts |= dict.fromkeys(alternatives(names), int(bearers))
    rows = [
        (name, str(round(given[name])), str(round(surnames[name])))
        for name in sorted({*given, *surnames})
        if max(given[name], surnames[name]) >= RAREST_NAME
    ]
    source = "Built by scripts/build_frequencies.py from the 1990 US Census and model-written estimates."
    write("people/frequencies", "name, bearers in a million as a given name, as a surname", source, rows)


if __name__ == "__main__":
    build_words()
    build_names()
