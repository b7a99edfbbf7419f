"""A corpus of any size in TAC markup, with facts planted about 100 invented people and companies.

The rest of the text is a random walk over the words of real news. It has news's names and trigger words, so
it is as much work to annotate, and its sentences are new, so the cache is no help.
"""

import random
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from html import escape
from itertools import islice, product
from pathlib import Path
from textwrap import fill

from kbpie.corpus import Record, open_corpus
from kbpie.tac.columns import read_lines

NEWS_SETS = "sf-newswire", "timex-news", "sf-dwie"
QUERIES = 100
_DOCUMENTS_A_FILE = 5000
_PARAGRAPHS_A_DOCUMENT, _WORDS_A_PARAGRAPH = 12, 35
_MOST_PARAGRAPHS = 200_000
_MENTIONS = 10, 100
"""The fewest and most documents that name an entity. It is one in 2,000 where that lies between them."""

_STEMS = "Varn", "Quol", "Brisk", "Dremm", "Halv", "Ostr", "Pell", "Tarn", "Welk", "Zand"
_ENDINGS = "ekov", "adine", "ington", "oway", "erby", "ovic", "hurst", "anto", "emann", "isson"
_CITIES = "Dayton", "Lyon", "Toronto", "Madrid", "Boston", "Glasgow", "Munich"
_STATEMENTS = {
    "PER": {
        "per:city_of_birth": "{name} was born in {city}.",
        "per:spouse": "{name}, who married {person} in 1992, declined to comment.",
        "per:employee_or_member_of": "{name} works for {company}.",
    },
    "ORG": {
        "org:city_of_headquarters": "{name} is based in {city}.",
        "org:founded_by": "{name}, which was founded by {person}, declined to comment.",
        "org:parents": "{name} is a subsidiary of {company}.",
    },
}
_PASSING_MENTION = "A statement from {name} is expected this week."

Answer = tuple[str, str, str]
"""Query id, slot, filler."""


@dataclass(frozen=True)
class Generated:
    corpus: Path
    queries: Path
    planted: set[Answer]

    def found_in(self, responses: Path) -> set[Answer]:
        return self.planted & {(line[1], line[2], line[5]) for line in read_lines(responses)}


def news(sets: Path) -> list[Record]:
    """Some articles are in two sets."""
    corpora = [open_corpus([sets / name / "docs.sgml"], report=print) for name in NEWS_SETS]
    return list({record.id: record for corpus in corpora for record in corpus.records()}.values())


def generate(folder: Path, documents: int, source: list[Record]) -> Generated:
    """Documents of about 3.8 kB, as TAC's are. Each fact is stated once."""
    seeded = random.Random(0)
    mentions = min(max(documents // 2000, _MENTIONS[0]), _MENTIONS[1], documents // QUERIES)
    if mentions < 3:
        raise SystemExit(f"The facts need at least {3 * QUERIES} documents.")
    free = iter(seeded.sample(range(documents), mentions * QUERIES))
    sentences, queries, planted = {}, [], set()
    for query, type, name, fillers in _entities():
        numbers = list(islice(free, mentions))
        sentences |= dict.fromkeys(numbers, _PASSING_MENTION.format(name=name))
        for number, (slot, statement), filler in zip(
            numbers, _STATEMENTS[type].items(), fillers.values(), strict=False
        ):
            sentences[number] = statement.format(name=name, **fillers)
            planted.add((query, slot, filler))
        start = len(_opening(numbers[0])) + len("<P>\n")
        queries.append(
            f'<query id="{query}"><name>{name}</name><docid>{_docid(numbers[0])}</docid><beg>{start}</beg>'
            f"<end>{start + len(name) - 1}</end><enttype>{type}</enttype></query>\n"
        )
    count = min(documents * _PARAGRAPHS_A_DOCUMENT, _MOST_PARAGRAPHS)
    paragraphs = list(islice(_paragraphs(source, seeded), count))
    generated = Generated(folder / "corpus", folder / "queries.xml", planted)
    generated.corpus.mkdir(parents=True)
    generated.queries.write_text(f"<kbpslotfill>\n{''.join(queries)}</kbpslotfill>\n", encoding="utf-8")
    for first in range(0, documents, _DOCUMENTS_A_FILE):
        with (generated.corpus / f"part{first:08}").open("w", encoding="utf-8", newline="") as file:
            for number in range(first, min(first + _DOCUMENTS_A_FILE, documents)):
                lead = f"<P>\n{sentences[number]}\n</P>\n" if number in sentences else ""
                body = "".join(seeded.choices(paragraphs, k=_PARAGRAPHS_A_DOCUMENT))
                file.write(f"{_opening(number)}{lead}{body}</TEXT>\n</DOC>\n")
    return generated


def _entities() -> Iterator[tuple[str, str, str, dict[str, str]]]:
    """Each query's id, type and name, and its fillers in the order of its statements."""
    for number, (stem, ending) in enumerate(product(_STEMS, _ENDINGS)):
        type, name = (
            ("PER", f"Laura {stem}{ending}") if number % 2 else ("ORG", f"{stem}{ending} Systems Inc")
        )
        fillers = {
            "city": _CITIES[number % len(_CITIES)],
            "person": f"Peter Mc{stem}{ending}",
            "company": f"North{stem.lower()}{ending} Holdings",
        }
        yield f"SF_{number:03}", type, name, fillers


def _paragraphs(source: list[Record], seeded: random.Random) -> Iterator[str]:
    words = escape(" ".join(record.document().text for record in source), quote=False).split()
    followers = defaultdict(list)
    for word, following in zip(words, [*words[1:], words[0]], strict=True):
        followers[word].append(following)
    word = words[-1]
    while True:
        paragraph: list[str] = []
        while len(paragraph) < _WORDS_A_PARAGRAPH or not word.endswith("."):
            word = seeded.choice(followers[word])
            paragraph.append(word)
        yield f"<P>\n{fill(' '.join(paragraph), 72, break_long_words=False, break_on_hyphens=False)}\n</P>\n"


def _docid(number: int) -> str:
    return f"GEN_ENG_20100317.{number:07}"


def _opening(number: int) -> str:
    return f'<DOC id="{_docid(number)}" type="story" >\n<TEXT>\n'
