"""Speed and memory of `kbpie index` beside tantivy fed the bare text, and of search with and without it.

python -m benchmarks.indexing [--documents 20000]
"""

import argparse
import sys
import tempfile
from pathlib import Path
from textwrap import fill

import numpy as np
import tantivy

from benchmarks.sets import print_table
from benchmarks.timing import in_own_process, megabytes
from kbpie.corpus import open_corpus
from kbpie.corpus.index.building import build_index

DOCUMENTS_PER_FILE = 5000
PARAGRAPHS, WORDS_PER_PARAGRAPH = 14, 40
NAMES = [f"Odile Varnek{number}" for number in range(100)]


def generate(folder: Path, documents: int) -> None:
    """Write newswire of about 3.8 kB a document, as TAC's is, and the same text bare, a document a line."""
    random = np.random.default_rng(0)
    letters = np.array(list("eeeeetttaaaooiinnsshrdlcumwfgypbvk"))
    vocabulary = np.array(
        ["".join(random.choice(letters, 2 + int(np.log2(rank + 1) / 2.2))) for rank in range(200_000)],
        dtype=object,
    )
    ranks = (len(vocabulary) ** random.random((50_000, WORDS_PER_PARAGRAPH))).astype(int) - 1
    paragraphs = [fill(" ".join(vocabulary[row]).capitalize() + ".", 72) for row in ranks]
    (folder / "tac").mkdir()
    with (folder / "bare.txt").open("w", encoding="utf-8") as bare:
        for first in range(0, documents, DOCUMENTS_PER_FILE):
            with (folder / "tac" / f"part{first:08}").open("w", encoding="utf-8") as tac:
                for number in range(first, min(first + DOCUMENTS_PER_FILE, documents)):
                    chosen = [paragraphs[row] for row in random.integers(len(paragraphs), size=PARAGRAPHS)]
                    if number % 10 == 0:
                        chosen[random.integers(PARAGRAPHS)] = f"{random.choice(NAMES)} left Peña &amp; Co."
                    body = "".join(f"<P>\n{paragraph}\n</P>\n" for paragraph in chosen)
                    tac.write(f'<DOC id="GEN_ENG_20100317.{number}" >\n<TEXT>\n{body}</TEXT>\n</DOC>\n')
                    bare.write(" ".join(chosen).replace("\n", " ") + "\n")


def index_bare(folder: Path) -> None:
    """tantivy's defaults: one field, its own tokenizer, and nothing stored."""
    (folder / "peer").mkdir()
    schema = tantivy.SchemaBuilder().add_text_field("text").build()
    writer = tantivy.Index(schema, str(folder / "peer")).writer()
    with (folder / "bare.txt").open(encoding="utf-8") as lines:
        for line in lines:
            writer.add_document(tantivy.Document(text=line))
    writer.commit()
    writer.wait_merging_threads()


def index_tac(folder: Path) -> None:
    build_index([folder / "tac"], folder / "index", print)


def search(corpus: Path) -> dict[str, list[str]]:
    found = open_corpus([corpus], report=print).search({name: [name] for name in NAMES})
    return {name: [record.id for record in records] for name, records in found.matches.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--documents", type=int, default=20_000)
    documents = parser.parse_args().documents
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        generate(folder, documents)
        print(f"{documents:,} documents, {megabytes(folder / 'tac')} MB")
        steps = {
            "tantivy, bare text": in_own_process(index_bare, folder),
            "kbpie index": in_own_process(index_tac, folder),
            "100 names, raw files": in_own_process(search, folder / "tac"),
            "100 names, index": in_own_process(search, folder / "index"),
        }
        rows = [[work, step.cpu_seconds, step.seconds, step.megabytes] for work, step in steps.items()]
        print_table(["work", "CPU-seconds", "seconds", "peak MB"], rows)
        peer, own, from_files, from_index = steps.values()
        by_cpu, by_clock = peer.cpu_seconds / own.cpu_seconds, peer.seconds / own.seconds
        print(f"speed over tantivy's: {by_cpu:.2f} by CPU, {by_clock:.2f} by the clock")
        print(f"index size: {megabytes(folder / 'index')} MB")
    if from_files.result != from_index.result:
        sys.exit("the index and the raw files gave different documents")


if __name__ == "__main__":
    main()
