"""Speed and memory beside peers timed in the same run. Needs two idle cores."""

import json
import sys
import time
from collections.abc import Callable, Iterator
from itertools import chain, cycle, islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import spacy
from spacy.matcher import DependencyMatcher

from benchmarks import indexing
from benchmarks.generating import QUERIES, generate, news
from benchmarks.sets import argument_parser, print_table
from benchmarks.timing import kbpie, python, turns_of_watch
from kbpie.annotate.model.files import locate
from kbpie.corpus import open_corpus
from kbpie.pipeline.batches import collector_paused
from kbpie.pipeline.engine import Engine, Job, Settings

Row = tuple[str, str, str, str]
"""Work, measurement, result, target."""

DOCUMENTS = 20_000
NEW_RULE = "rules: [{id: mine, like: <a:PER> met with <b:PER>, gives: 'per:other_family(a, b)'}]"
EDITS = {
    "a new rule": NEW_RULE,
    "an edit to the commonest rule": "rules: [{amend: is-title, unless: {preceded_by: self-styled}}]",
}
PHRASE = "<a:PER> praised <b:PER>"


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
        lines = [line for path in sorted(sets.glob("pool/*.jsonl")) for line in path.open(encoding="utf-8")]
        self.pool = lines[:: max(round(1 / size), 1)]

    def pipe_seconds(self, texts: list[str]) -> float:
        """The peer is spared its start-up."""
        return seconds(lambda: sum(1 for _ in self.nlp.pipe(texts, batch_size=16)))

    def extracting(self) -> Iterator[Row]:
        """In CPU seconds, except for the two cores."""
        file, rules = self.folder / "pool.jsonl", self.folder / "patterns" / "mine.yaml"
        file.write_text("".join(self.pool), encoding="utf-8")
        rules.parent.mkdir()
        texts = [json.loads(line)["text"] for line in self.pool]
        start = time.process_time()
        tokens = sum(map(len, self.nlp.pipe(texts, batch_size=16)))
        peer, cache = time.process_time() - start, self.folder / "one"
        extract = "extract", file, "--format=jsonl", "--patterns", rules.parent
        one = kbpie(*extract, "--jobs=1", cache=cache)
        two = kbpie(*extract, "--jobs=2", cache=self.folder / "two")
        yield race(f"`extract`, {tokens:,} tokens, cold; `nlp.pipe`", one.cpu_seconds, peer, "3x")
        yield race("the same on two cores, by the clock; on one", two.seconds, one.seconds, "1.8x")
        for edit, content in EDITS.items():
            rules.write_text(content, encoding="utf-8")
            own = kbpie(*extract, "--jobs=1", cache=cache).cpu_seconds
            yield race(f"`extract` after {edit}; `nlp.pipe`", own, peer, "30x")
        for which in "a new phrase", "the same again":
            own = kbpie("patterns", "search", PHRASE, "--corpus", file, "--jobs=1", cache=cache).cpu_seconds
            yield race(f"`patterns search`, stored, {which}; `nlp.pipe`", own, peer, "100x")
        versions = [
            NEW_RULE.replace("met", verb) for verb in ("worked", "spoke", "agreed", "talked", "lived")
        ]
        turn = median(turns_of_watch((*extract, "--jobs=1", "--watch"), rules, versions, cache=cache))
        yield race("a turn of `--watch` with a new rule; `nlp.pipe`", turn, peer, "300x")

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
        engine, records = Engine(Settings(use_cache=False)), self.source[:20]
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
