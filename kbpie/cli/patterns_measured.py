"""`kbpie patterns suggest` and `calibrate`, which work from known facts."""

import sys
from itertools import islice
from pathlib import Path
from typing import Annotated

from typer import Option

from kbpie.cli import options
from kbpie.cli.console import progress, reporting, results
from kbpie.cli.shared import Reading
from kbpie.errors import Where, error

Key = Annotated[Path, Option("--key", metavar="FILE", help="A key, or verdicts from the audit page.")]
Queries = Annotated[Path | None, Option("--queries", metavar="FILE", help="If the key has query ids.")]
_NAMES_ADVICE = (
    "If the key has query ids, give --queries. Its names and docids must be those that extract prints."
)


def suggest(
    key: Key,
    corpus: options.Corpus,
    queries: Queries = None,
    slot: options.Slots = None,
    limit: Annotated[int, Option("--limit", min=1, metavar="N", help="The most rules to print.")] = 20,
    min_support: Annotated[
        int, Option("--min-support", min=1, metavar="N", help="Known facts that a rule must find.")
    ] = 1,
    min_precision: Annotated[float, Option("--min-precision", min=0, max=1, metavar="P")] = 0.5,
    output: options.Output = None,
    *,
    how: Reading,
) -> None:
    """Propose rules for known facts that the present rules miss."""
    from kbpie.authoring.paths import read_ties
    from kbpie.authoring.suggest import Suggester
    from kbpie.tac.queries import read_slot_queries
    from kbpie.tac.scoring import read_key
    from kbpie.tac.slot_names import SlotNames

    with reporting() as report, results(output, key, queries, how.patterns, documents=corpus) as stream:
        runner = how.runner(report)
        library = runner.engine.library
        slots = [SlotNames(library).resolve_for_rules(name) for name in slot or ()]
        asked = read_slot_queries(queries, library) if queries else []
        suggester = Suggester(runner.engine, read_key(key, library, asked).known(), asked)
        work = suggester.jobs(how.corpus(corpus, report))
        for reading in runner.map(read_ties, progress(work, "documents", len(work))):
            suggester.add(reading)
        if not suggester.saw_a_subject:
            raise error("no document speaks of an entity of this key", Where(str(key)), _NAMES_ADVICE)
        rules = list(islice(suggester.suggestions(slots, min_support, min_precision), limit))
        stream.write("rules:\n" + "\n".join(map(str, rules)) if rules else "rules: []\n")
        if not rules:
            print(
                "No new rule: the present ones find all the known facts that a short path leads to.",
                file=sys.stderr,
            )


def calibrate(
    key: Key,
    corpus: options.Corpus,
    queries: Queries = None,
    dry_run: Annotated[bool, Option("--dry-run", help="Report only; write no confidences.")] = False,
    output: options.Output = None,
    *,
    how: Reading,
) -> None:
    """Measure each rule's precision, and write it to confidences.yaml in the last --patterns folder."""
    from kbpie.authoring.calibrate import Calibration, confidences_file, find_claims
    from kbpie.tac.queries import read_slot_queries
    from kbpie.tac.scoring import read_key

    with reporting() as report, results(output, key, queries, how.patterns, documents=corpus) as stream:
        runner = how.runner(report)
        library = runner.engine.library
        target = confidences_file(library) if how.patterns and not dry_run else None
        asked = read_slot_queries(queries, library) if queries else []
        judge, calibration = read_key(key, library, asked), Calibration(runner.engine)
        documents = how.corpus(corpus, report)
        calibration.add(find_claims(runner, documents, asked, report, progress), judge)
        if not calibration.judged:
            raise error("the key covers no fact that the rules find", Where(str(key)), _NAMES_ADVICE)
        print(*calibration.lines(), sep="\n", file=stream)
        if target:
            calibration.write(target)
            print(f"Wrote {target}", file=sys.stderr)
        elif not dry_run:
            print("Nothing was written. To keep these confidences, give --patterns DIR.", file=sys.stderr)
