"""Speed and memory of `kbpie index` beside tantivy fed the bare text, and of search with and without it.

python benchmarks/indexing.py [--documents 20000]
"""

import argparse
import multiprocessing
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from textwrap import fill

import numpy as np
import psutil
import tantivy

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


def timed(work: Callable[[Path], object], folder: Path) -> tuple[object, float, float]:
    cpu, wall = time.process_time(), time.perf_counter()
    return work(folder), time.process_time() - cpu, time.perf_counter() - wall


def measure(label: str, work: Callable[[Path], object], folder: Path) -> tuple[object, float, float]:
    """Run in a process of its own, watching its memory."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        running, peak = pool.submit(timed, work, folder), 0
        while not running.done():
            peak = max(peak, *(child.memory_info().rss for child in psutil.Process().children()))
            time.sleep(0.05)
        result, cpu, wall = running.result()
    print(f"{label:<28}{cpu:8.2f}{wall:8.2f}{peak / 1e6:9.0f}")
    return result, cpu, wall


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--documents", type=int, default=20_000)
    documents = parser.parse_args().documents
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        generate(folder, documents)
        print(f"{documents:,} documents, {megabytes(folder / 'tac')} MB")
        print(f"{'':<28}{'CPU s':>8}{'wall s':>8}{'peak MB':>9}")
        _, peer_cpu, peer_wall = measure("tantivy, bare text", index_bare, folder)
        _, cpu, wall = measure("kbpie index", index_tac, folder)
        from_files, *_ = measure("100 names, raw files", search, folder / "tac")
        from_index, *_ = measure("100 names, index", search, folder / "index")
        print(f"speed over tantivy's: {peer_cpu / cpu:.2f} by CPU, {peer_wall / wall:.2f} by the clock")
        print(f"index size: {megabytes(folder / 'index')} MB")
    if from_files != from_index:
        sys.exit("the index and the raw files gave different documents")


def megabytes(folder: Path) -> int:
    return sum(file.stat().st_size for file in folder.iterdir()) // 1_000_000


if __name__ == "__main__":
    main()
