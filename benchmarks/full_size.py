"""Generate a corpus of TAC's size, index it, answer 100 queries, and look for the planted facts."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.generating import QUERIES, generate, news
from benchmarks.sets import argument_parser, print_table
from benchmarks.timing import kbpie, megabytes


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("--documents", type=int, default=2_100_000)
    parser.add_argument("--scratch", type=Path, metavar="FOLDER", help="needs 20 GB free at full size")
    given = parser.parse_args()
    with TemporaryDirectory(dir=given.scratch) as scratch:
        folder = Path(scratch)
        index, responses, cache = folder / "index", folder / "responses.tsv", folder / "cache"
        generated = generate(folder, given.documents, news(given.sets))
        print(f"{given.documents:,} documents, {megabytes(generated.corpus):,} MB", flush=True)
        indexing = kbpie("index", generated.corpus, "--out", index, cache=cache)
        filling = kbpie("fill", generated.queries, "--corpus", index, "-o", responses, cache=cache)
        found = generated.found_in(responses)
        steps = {f"index ({megabytes(index):,} MB)": indexing, f"fill, {QUERIES} queries": filling}
    print_table(
        ("step", "seconds", "CPU-seconds", "peak MB"),
        [
            [step, round(cost.seconds), round(cost.cpu_seconds), cost.megabytes]
            for step, cost in steps.items()
        ],
    )
    print(f"{len(found)} of {len(generated.planted)} planted facts came back")
    if missed := sorted(generated.planted - found):
        sys.exit("\n".join("missed: " + " ".join(answer) for answer in missed))


if __name__ == "__main__":
    main()
