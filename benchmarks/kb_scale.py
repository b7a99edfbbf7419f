"""Time and memory to build a generated KB of the size of TAC's, and to link against it.

Names and words follow Zipf's law, so common surnames have thousands of bearers. Needs 7 GB of disk.
"""

import random
import tempfile
from argparse import ArgumentParser
from collections.abc import Callable
from itertools import accumulate
from pathlib import Path

from benchmarks.sets import print_table, show
from benchmarks.timing import in_own_process, megabytes
from kbpie.library import load_library
from kbpie.linking import build_kb
from kbpie.pipeline.linking import link_queries

TAC_ENTRIES = 818_741
PART = 10_000
SENTENCES_A_PAGE = 24
FACTS = 12
QUERIES = 2000
KINDS = {"PER": "politician", "ORG": "company", "GPE": "town", "UKN": "film"}


class Writer:
    def __init__(self, entries: int) -> None:
        self.random = random.Random(1)
        library = load_library()
        self.word, self.given, self.surname, self.town, self.head = (
            self.zipf([word for word in library.lexicon(name) if word.replace(" ", "").isalpha()])
            for name in (
                "english/common_words",
                "people/given_names",
                "people/surnames",
                "places/cities",
                "organisations/head_words",
            )
        )
        self.entities = [self.entity() for _ in range(entries)]
        self.famous = self.zipf(list(range(entries)))
        self.sentences = [self.sentence() for _ in range(entries // 2 + 1)]

    def zipf(self, items: list) -> Callable:
        self.random.shuffle(items)
        weights = list(accumulate(1 / (rank + 10) for rank in range(len(items))))
        return lambda count=1: self.random.choices(items, cum_weights=weights, k=count)

    def entity(self) -> tuple[str, str]:
        type = self.random.choice(list(KINDS))
        words = {
            "PER": (self.given, self.surname),
            "ORG": (self.surname, self.word, self.head),
            "GPE": (self.town,),
            "UKN": (self.word, self.word),
        }[type]
        name = " ".join(draw()[0].title() for draw in words)
        return f"{name}, {self.town()[0]}" if type == "GPE" else name, type

    def sentence(self) -> str:
        named = self.entities[self.famous()[0]][0]
        return f"The {' '.join(self.word(7))} of {named} {' '.join(self.word(6))}."

    def page(self, sentences: int = SENTENCES_A_PAGE) -> str:
        return " ".join(self.random.choices(self.sentences, k=sentences))

    def entry(self, number: int) -> str:
        name, type = self.entities[number]
        facts = "".join(
            f'<fact name="f{index}"><link entity_id="E{other:07}">{self.entities[other][0]}</link></fact>\n'
            for index, other in enumerate(self.famous(FACTS))
        )
        text = f"{name}\n\n{name} is a {KINDS[type]}. {self.page()}".replace(". ", ".\n")
        return (
            f'<entity type="{type}" id="E{number:07}" name="{name}">\n<facts>\n{facts}</facts>\n'
            f"<wiki_text><![CDATA[{text}\n]]></wiki_text>\n</entity>\n"
        )

    def write(self, folder: Path) -> None:
        """Each query has a document of its own. Half of them are the last word of a name."""
        (folder / "files").mkdir()
        for start in range(0, len(self.entities), PART):
            entries = map(self.entry, range(start, min(start + PART, len(self.entities))))
            xml = f"<knowledge_base>\n{''.join(entries)}</knowledge_base>\n"
            (folder / "files" / f"kb_part-{start // PART:04}.xml").write_text(xml, "utf-8")
        documents, queries = [], []
        for number, entity in enumerate(self.famous(QUERIES)):
            name = self.entities[entity][0].partition(",")[0]
            name = name.split()[-1] if number % 2 else name
            documents.append(
                f'<DOC id="D{number}"><TEXT>{self.page(10)} {name} {self.page(10)}</TEXT></DOC>\n'
            )
            queries.append(f'<query id="Q{number}"><name>{name}</name><docid>D{number}</docid></query>\n')
        (folder / "docs.sgml").write_text("".join(documents), "utf-8")
        (folder / "queries.xml").write_text(f"<kbpentlink>\n{''.join(queries)}</kbpentlink>\n", "utf-8")


def build(folder: Path) -> int:
    return build_kb([folder / "files"], folder / "kb", load_library(), report=show)


def link(folder: Path) -> int:
    return len(link_queries(folder / "queries.xml", [folder / "docs.sgml"], folder / "kb", report=show))


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--entries", type=int, default=TAC_ENTRIES)
    entries = parser.parse_args().entries
    with tempfile.TemporaryDirectory() as scratch:
        folder, rows = Path(scratch), []
        Writer(entries).write(folder)
        for step in build, link:
            items, cpu, wall, peak = in_own_process(step, folder)
            rows.append([step.__name__, items, round(wall), round(cpu), round(items / cpu), peak])
        print_table(["step", "items", "seconds", "CPU-seconds", "items per CPU-second", "peak MB"], rows)
        for part in "files", "kb":
            print(f"{part}: {megabytes(folder / part):,} MB")


if __name__ == "__main__":
    main()
