"""What a knowledge base costs: against `extract` on real documents, and at scale on made-up statements."""

import json
import random
import resource
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.digests import Named, Said, feed, made_up
from benchmarks.sets import argument_parser, print_table
from benchmarks.timing import kbpie
from kbpie import Database
from kbpie.knowledge.digest import Digest
from kbpie.library import load_library

FACTS_A_DOCUMENT = 10
SYLLABLES = [
    start + vowel + end for start in "bdfgklmnprtv" for vowel in "aiou" for end in ("", "n", "r", "l")
]
TITLES = ["chairman", "engineer", "lawyer", "director", "professor", "analyst"]


def cpu(work: Callable[[], object]) -> float:
    """Seconds, with those of the processes that it runs."""

    def now() -> float:
        return time.process_time() + sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    start = now()
    work()
    return now() - start


def against_extract(sets: Path, scratch: Path) -> None:
    """Each has one core and an empty cache. They run side by side, so that other load slows both alike."""
    lines = [
        line
        for file in sorted(sets.glob("pool/*.jsonl"))
        for line in file.read_text("utf-8").split("\n")[:-1]
    ]
    (folder := scratch / "documents").mkdir()
    (folder / "old.jsonl").write_text("\n".join(line for n, line in enumerate(lines) if n % 101), "utf-8")

    commands = {"other": ["extract", "--format", "jsonl"], "cache": ["populate", "--db", scratch / "pool.db"]}
    with ProcessPoolExecutor(2) as pool:
        works = [
            partial(kbpie, *each, folder, "--jobs", 1, cache=scratch / cache)
            for cache, each in commands.items()
        ]
        extract, cold = pool.map(cpu, works)
    (folder / "new.jsonl").write_text("\n".join(lines[::101]), "utf-8")
    arguments = "populate", folder, "--db", scratch / "pool.db", "--jobs", 1
    more = cpu(lambda: kbpie(*arguments, cache=scratch / "cache"))
    rows = [
        ["extract", extract, ""],
        ["populate", cold, cold / extract],
        ["populate, 1% more", more, more / cold],
    ]
    print_table(["command", "CPU seconds", "against the row above"], rows)


def coined(number: int) -> str:
    return "".join(random.Random(number).choices(SYLLABLES, k=4)).title()


def person(number: int) -> Named:
    return f"{coined(-1 - number % 500)} {coined(2 * number)}", "PER"


def company(number: int) -> Named:
    return f"{coined(2 * number + 1)} Inc.", "ORG"


def society(facts: int) -> Iterator[Digest]:
    """Each document is about two people, who are married and each work for two companies out of many."""
    documents, chance = facts // FACTS_A_DOCUMENT, random.Random(0)
    for number in range(documents):
        said: list[Said] = []
        for one, other in (2 * number, 2 * number + 1), (2 * number + 1, 2 * number):
            employers = one // 10, chance.randrange(documents // 5)
            said += [(person(one), "per:employee_or_member_of", company(each)) for each in employers]
            said += [(person(one), "per:title", title) for title in chance.sample(TITLES, 2)]
            said.append((person(one), "per:spouse", person(other)))
        yield made_up(f"d{number}", number % 5000, said, [coined(chance.randrange(10**5)) for _ in range(10)])


def queries_at_scale(scratch: Path, sizes: list[int]) -> None:
    """`path` is between people whose spouses are colleagues: four steps."""
    rows = []
    for facts in sizes:
        database = Database(scratch / f"{facts}.db")
        build = cpu(partial(feed, database.file, society(facts)))
        ends = [(person(n)[0], person(n + 2)[0]) for n in range(0, 1000, 50)]
        show = median(cpu(partial(database.show, one)) for one, _ in ends)
        path = median(cpu(partial(database.path, *pair)) for pair in ends)
        commands = ("show", ends[0][0]), ("path", *ends[0])
        whole = [cpu(partial(kbpie, *each, "--db", database.file, cache=scratch)) for each in commands]
        rows.append(
            [f"{facts:,}", build, database.file.stat().st_size // 10**6, 1000 * show, 1000 * path, *whole]
        )
    print_table(["facts", "build, s", "MB", "show, ms", "path, ms", "kbpie show, s", "kbpie path, s"], rows)


def one_name(documents: int) -> Iterator[Digest]:
    """One company is in every document, and so is one of many bearers of a common name."""
    for number in range(documents):
        bearer = number % (documents // 10)
        said: list[Said] = [(("John Smith", "PER"), "per:employee_or_member_of", company(bearer + 1))]
        said.append((company(0), "org:top_members_employees", person(number)))
        yield made_up(f"d{number}", number % 5000, said, [coined(20 * bearer + n) for n in range(20)])


def growth(scratch: Path, shrink: int) -> None:
    rows = []
    for documents in 5_000 // shrink, 50_000 // shrink:
        seconds = cpu(partial(feed, scratch / f"name{documents}.db", one_name(documents)))
        rows.append([f"one name in {documents:,} documents", seconds, 1e6 * seconds / documents])
    library, chance, listed = load_library(), random.Random(0), scratch / "list.jsonl"
    given, surnames = library.lexicon("people/given_names"), library.lexicon("people/surnames")
    names = [f"{chance.choice(given)} {chance.choice(surnames)}" for _ in range(120_000 // shrink)]
    written = [(name, "PER") for name in names[-30_000 // shrink :]]
    feed(
        scratch / "names.db",
        (made_up(f"d{n}", 0, [], [], written[n : n + 10]) for n in range(0, len(written), 10)),
    )
    for entries in 10_000 // shrink, 100_000 // shrink:
        listed.write_text("".join(json.dumps({"name": name}) + "\n" for name in names[:entries]), "utf-8")
        seconds = cpu(partial(Database(scratch / "names.db").screen, listed))
        rows.append(
            [f"a list of {entries:,} against {len(written):,} names", seconds, 1e6 * seconds / entries]
        )
    print_table(["work", "CPU seconds", "microseconds each"], rows)


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("parts", nargs="*", help="pool, queries or growth (default: all)")
    parser.add_argument("--shrink", type=int, default=1, help="divide the sizes of made-up data by this")
    given = parser.parse_args()
    parts: dict[str, Callable[[Path], None]] = {
        "pool": partial(against_extract, given.sets),
        "queries": partial(queries_at_scale, sizes=[10_000, 1_000_000 // given.shrink]),
        "growth": partial(growth, shrink=given.shrink),
    }
    for part in given.parts or parts:
        with TemporaryDirectory() as scratch:
            parts[part](Path(scratch))


if __name__ == "__main__":
    main()
