"""Write the built-in rules' confidences, from the read parts of the slot-filling sets."""

from benchmarks.sets import argument_parser, is_unread
from kbpie.authoring.calibrate import Calibration, confidences_file, find_claims
from kbpie.corpus import open_corpus
from kbpie.pipeline.engine import Engine, Settings
from kbpie.pipeline.runner import Runner
from kbpie.tac.queries import read_slot_queries
from kbpie.tac.scoring import read_key

INCOMPLETE = "sf-broad", "sf-redocred"
"""Their keys lack many true facts, which would count against sound rules."""


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("--dry-run", action="store_true", help="report only")
    given = parser.parse_args()
    engine = Engine(Settings())
    runner, calibration = Runner(engine, print), Calibration(engine)
    for folder in sorted(given.sets.glob("sf-*")):
        if folder.name not in INCOMPLETE:
            queries = read_slot_queries(folder / "queries.xml", engine.library)
            read = [query for query in queries if not is_unread(query.docid)]
            claims = find_claims(runner, open_corpus([folder / "docs.sgml"], report=print), read, print)
            key = read_key(folder / "key.tsv", engine.library, queries)
            calibration.add((claim for claim in claims if not is_unread(claim.docid)), key)
    print(*calibration.lines(), sep="\n")
    if not given.dry_run:
        calibration.write(confidences_file(engine.library))


if __name__ == "__main__":
    main()
