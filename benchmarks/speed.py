"""Speed and memory beside peers timed in the same run. Needs two idle cores."""

import sys
import time
from collections.abc import Callable, Iterator
from itertools import chain, cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

import spacy
from spacy.matcher import DependencyMatcher

from benchmarks import indexing
from benchmarks.generating import QUERIES, generate, news
from benchmarks.sets import argument_parser, print_table
from benchmarks.timing import kbpie, python
from kbpie.annotate.model.files import locate
from kbpie.corpus import open_corpus
from kbpie.pipeline.batches import collector_paused
from kbpie.pipeline.engine import Engine, Job, Settings

Row = tuple[str, str, str, str]
"""Work, measurement, result, target."""

TOKENS, DOCUMENTS = 250_000, 20_000
NEW_RULE = "rules: [{id: eloped, like: <a:PER> eloped with <b:PER>, gives: 'per:spouse(a, b)'}]"


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def race(work: str, own: float, peer: float, target: str) -> Row:
    return work, f"{own:.3g} s against {peer:.4g} s", f"{peer / own:.2f}x", target


class Benchmark:
    def __init__(self, sets: Path, size: float, folder: Path) -> None:
        self.sets, self.folder = sets, folder
        self.documents = max(round(DOCUMENTS * size), 3 * QUERIES)
        self.nlp = spacy.load(locate(None))
        self.source = news(sets)
        self.news, self.tokens = [], 0
        for record in self.source:
            if self.tokens < TOKENS * size:
                self.news.append(record)
                self.tokens += len(self.nlp.make_doc(record.document().text))

    def pipe_seconds(self, texts: list[str]) -> float:
        """The peer is spared its start-up."""
        return seconds(lambda: sum(1 for _ in self.nlp.pipe(texts, batch_size=16)))

    def extracting(self) -> Iterator[Row]:
        file, patterns = self.folder / "news.sgml", self.folder / "patterns"
        file.write_text("\n".join(record.raw for record in self.news), encoding="utf-8")
        patterns.mkdir()
        (patterns / "new.yaml").write_text(NEW_RULE, encoding="utf-8")
        peer = self.pipe_seconds([record.document().text for record in self.news])
        one = kbpie("extract", file, "--jobs=1", cache=self.folder / "one").seconds
        two = kbpie("extract", file, "--jobs=2", cache=self.folder / "two").seconds
        again = kbpie("extract", file, "--jobs=1", "--patterns", patterns, cache=self.folder / "one").seconds
        both = kbpie("extract", file, "--jobs=2", "--patterns", patterns, cache=self.folder / "two").seconds
        yield race(f"`extract`, {self.tokens:,} tokens, one core, cold; `nlp.pipe`", one, peer, "2x")
        yield race("the same on two cores; on one", two, one, "1.7x")
        yield race("the same after a rule edit, one core; `nlp.pipe`", again, peer, "8x")
        yield race("the same after a rule edit, two cores; `nlp.pipe`", both, peer, "8x")

    def filling(self) -> Iterator[Row]:
        folder = self.folder / "fill"
        made = generate(folder, self.documents, self.source)
        sample = list(islice(open_corpus([made.corpus], report=print).records(), self.documents // 200))
        peer = self.pipe_seconds([r.document().text for r in sample]) * self.documents / len(sample)
        index, responses, cache = folder / "index", folder / "responses.tsv", folder / "cache"
        own = kbpie("index", made.corpus, "--out", index, cache=cache).seconds
        own += kbpie(
            "fill", made.queries, "--corpus", index, "--jobs=1", "-o", responses, cache=cache
        ).seconds
        found = f"{len(made.found_in(responses))} of {len(made.planted)} facts found"
        yield race(f"`index` and `fill`, {self.documents:,} documents, {found}; `nlp.pipe`", own, peer, "20x")

    def matching(self) -> Iterator[Row]:
        engine, records = Engine(Settings(use_cache=False)), self.news[: len(self.news) // 20 + 1]
        texts = [text for text, _ in engine.read([Job(record) for record in records])]
        sentences = [sentence for text in texts for sentence in text.sentences if sentence.nodes]
        docs = list(self.nlp.pipe(record.document().text for record in records))
        peer = self.dependency_matcher(engine)
        with collector_paused():
            own_seconds = seconds(lambda: [list(engine.matcher.matches(sentence)) for sentence in sentences])
            peer_seconds = seconds(lambda: list(map(peer, docs)))
        yield race(f"matching alone, {len(peer)} rules; DependencyMatcher", own_seconds, peer_seconds, "100x")

    def dependency_matcher(self, engine: Engine) -> DependencyMatcher:
        """As many patterns as the rules compile to, each one of the library's words between two names."""
        patterns = [(rule, pattern) for rule in engine.matcher.rules for pattern in rule.patterns]
        elements = [element for _, pattern in patterns for element in pattern.required]
        words = sorted({key for element in elements if not element.types for key in element.keys})
        matcher = DependencyMatcher(self.nlp.vocab)
        for (rule, _), word in zip(patterns, cycle(filter(str.isalpha, words))):
            arguments = [
                {
                    "LEFT_ID": "word",
                    "REL_OP": ">",
                    "RIGHT_ID": dep,
                    "RIGHT_ATTRS": {"DEP": dep, "POS": "PROPN"},
                }
                for dep in ("nsubj", "dobj")
            ]
            matcher.add(rule.id, [[{"RIGHT_ID": "word", "RIGHT_ATTRS": {"LEMMA": word}}, *arguments]])
        return matcher

    def indexing(self) -> Iterator[Row]:
        folder = self.folder / "indexing"
        folder.mkdir()
        indexing.generate(folder, self.documents)
        peer, own = seconds(lambda: indexing.index_bare(folder)), seconds(lambda: indexing.index_tac(folder))
        yield race(f"`index`, {self.documents:,} documents; tantivy on the bare text", own, peer, "0.5x")

    def starting(self) -> Iterator[Row]:
        cache, file = self.folder / "starting", self.folder / "sentence.txt"
        helping = min(kbpie("--help", cache=cache).seconds for _ in range(3))
        yield "`--help`", "", f"{helping:.2f} s", "0.3 s"
        load = python("-c", f"import spacy; spacy.load({str(locate(None))!r})").seconds
        for work, verb in (
            ("one sentence, first run ever", "married"),
            ("one sentence, a later run", "divorced"),
        ):
            file.write_text(f"Ann Lee {verb} Bo Park in Lyon.", encoding="utf-8")
            own = kbpie("extract", file, cache=cache).seconds
            yield (
                f"{work}; `spacy.load`",
                f"{own:.2f} s against {load:.2f} s",
                f"{own - load:+.2f} s",
                "+0.5 s",
            )

    def memory(self) -> Iterator[Row]:
        made = generate(self.folder / "memory", self.documents, self.source)
        peaks, fewest = [], self.documents // 100
        for count in fewest, fewest * 10:
            file = self.folder / "memory" / f"{count}.sgml"
            records = islice(open_corpus([made.corpus], report=print).records(), count)
            file.write_text("\n".join(record.raw for record in records), encoding="utf-8")
            peaks.append(kbpie("extract", file, cache=file.with_suffix(".cache")).megabytes)
        work = f"peak memory of a process in `extract`, {fewest * 10:,} documents; {fewest:,}"
        yield (
            work,
            f"{peaks[1]} MB against {peaks[0]} MB",
            f"{peaks[1] / peaks[0]:.2f}x",
            "flat, under 1,500 MB",
        )


PARTS = "extracting", "filling", "matching", "indexing", "starting", "memory"


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("--size", type=float, default=1.0, help="the inputs' size, as a share of the usual")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    given = parser.parse_args()
    with TemporaryDirectory() as scratch:
        benchmark = Benchmark(given.sets, given.size, Path(scratch))
        rows = []
        for row in chain.from_iterable(getattr(benchmark, part)() for part in given.only):
            print(*row, sep=" | ", file=sys.stderr)  # a full run takes minutes
            rows.append(row)
    print_table(("work; peer", "measured", "result", "target"), rows)


if __name__ == "__main__":
    main()
