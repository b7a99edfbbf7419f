"""Slot-filling accuracy on the read part and the unread third of each set, and speed beside bare nlp.pipe."""

import time
from argparse import Namespace
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from benchmarks.sets import argument_parser, is_unread, print_table
from kbpie.corpus import open_corpus
from kbpie.pipeline.extractor import Extractor
from kbpie.slots.fact import Fact
from kbpie.tac.claims import Claim
from kbpie.tac.kinds import Kind
from kbpie.tac.queries import SlotQuery
from kbpie.tac.scoring.judgement import PENALISED, Judgement, Tally, Verdict
from kbpie.tac.scoring.keys import read_key

SURE = 0.9
Judged = tuple[SlotQuery, Judgement, Fact | None]


def judge(extractor: Extractor, folder: Path) -> Iterator[Judged]:
    answers = list(extractor.fill(folder / "queries.xml", folder / "docs.sgml"))
    queries = {query.id: query for query, _ in answers}
    facts = [(query, fact) for query, found in answers for fact in found]
    claims = [
        Claim(fact.slot, fact.docid, query.name, fact.filler, Kind.FILL, query.id) for query, fact in facts
    ]
    judgements = read_key(folder / "key.tsv", extractor.engine.library, queries.values()).judge(claims)
    for index, judgement in enumerate(judgements):
        yield queries[judgement.claim.query], judgement, facts[index][1] if index < len(facts) else None


def measures(judged: list[Judged]) -> list[float]:
    scores = Tally.of(judgement for _, judgement, _ in judged).scores
    return [scores.precision, scores.recall, scores.f1]


def print_sets(results: dict[str, list[Judged]]) -> None:
    rows = []
    for name, judged in results.items():
        read, unread = (
            [item for item in judged if is_unread(item[0].docid) == part] for part in (False, True)
        )
        sure = Tally.of(judgement for _, judgement, fact in unread if fact and fact.confidence >= SURE)
        share = sure.system / max(Tally.of(judgement for _, judgement, _ in unread).system, 1)
        rows.append(
            [name, *measures(read), *measures(unread), measures(judged)[2], share, sure.scores.precision]
        )
    header = "set", "read P", "R", "F1", "unread P", "R", "F1", "all F1", f"unread share >= {SURE}", "their P"
    print_table(header, rows)


def print_slots(judged: list[Judged]) -> None:
    """Slots that a key does not tell apart are counted under the slot that the response gave."""
    by_slot = defaultdict(list)
    for item in judged:
        by_slot[item[1].claim.slot.split("|")[0]].append(item)
    tallies = {slot: Tally.of(judgement for _, judgement, _ in items) for slot, items in by_slot.items()}
    rows = [
        [slot, tallies[slot].reference, *measures(by_slot[slot])]
        for slot in sorted(by_slot)
        if tallies[slot].reference
    ]
    print_table(("slot", "answers", "P", "R", "F1"), rows)


def print_errors(folder: Path, judged: list[Judged], slots: list[str]) -> None:
    """Only of the read part."""
    documents = {record.id: record for record in open_corpus([folder / "docs.sgml"], report=print).records()}
    for query, judgement, fact in sorted(judged, key=lambda item: item[1].claim.slot):
        claim = judgement.claim
        is_error = judgement.verdict in (*PENALISED, Verdict.MISSED)
        hidden = is_unread(query.docid) or is_unread(claim.docid)
        if is_error and not hidden and (not slots or any(slot in claim.slot for slot in slots)):
            start, end = claim.filler_offsets[0] if claim.filler_offsets else (0, 0)
            around = documents[claim.docid].raw[max(start - 130, 0) : end + 90]
            evidence = (
                f"[{fact.rule} {fact.confidence:.2f}] {fact.justification}"
                if fact
                else " ".join(around.split())
            )
            print(judgement.verdict, f"{claim.slot.split('|')[0]}({query.name}, {claim.filler})", evidence)


def print_speed(folder: Path) -> None:
    import spacy

    extractor = Extractor(cache=False)
    texts = [record.document().text for record in open_corpus([folder / "docs.sgml"], report=print).records()]
    nlp = spacy.load(extractor.engine.parser.model.folder)
    extractor.extract("Ann Lee was born in Lyon.")
    start = time.process_time()
    tokens = sum(len(doc) for doc in nlp.pipe(texts))
    middle = time.process_time()
    for _ in extractor.extract_files(folder / "docs.sgml"):
        pass
    peer, own = tokens / (middle - start), tokens / (time.process_time() - middle)
    print_table(
        ("set", "nlp.pipe tokens/s", "extract tokens/s", "ratio"),
        [[folder.name, round(peer), round(own), own / peer]],
    )


def arguments() -> Namespace:
    parser = argument_parser(__doc__)
    parser.add_argument("names", nargs="*", help="sets to run, without 'sf-' (default: all, and the speed)")
    parser.add_argument("--by-slot", action="store_true", help="also score each slot, over all documents")
    parser.add_argument(
        "--errors", nargs="*", metavar="SLOT", help="list the read part's errors, or some slots'"
    )
    return parser.parse_args()


def main() -> None:
    given = arguments()
    folders = [given.sets / f"sf-{name}" for name in given.names] or sorted(given.sets.glob("sf-*"))
    extractor = Extractor()
    results = {folder.name: list(judge(extractor, folder)) for folder in folders}
    for folder in folders if given.errors is not None else ():
        print_errors(folder, results[folder.name], given.errors)
    print_sets(results)
    if given.by_slot:
        print()
        print_slots([item for judged in results.values() for item in judged])
    if not given.names:
        print()
        print_speed(given.sets / "sf-newswire")


if __name__ == "__main__":
    main()
