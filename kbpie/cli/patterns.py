"""`kbpie patterns`: the tools for writing rules."""

import os
import sys
from collections import Counter
from collections.abc import Sequence
from itertools import chain
from pathlib import Path
from shlex import quote
from typing import Annotated, TextIO

from typer import Argument, Exit, Option, Typer

from kbpie.cli import options
from kbpie.cli.console import progress, reporting, results
from kbpie.cli.patterns_measured import calibrate, suggest
from kbpie.cli.shared import Extraction, Reading, with_shared_options
from kbpie.errors import Problem, counted, error, harmless

patterns = Typer(help="Write, check and measure rules.", no_args_is_help=True, rich_markup_mode=None)

Folder = Annotated[Path | None, Argument(metavar="[DIR]", help="The same as --patterns DIR.")]


@patterns.command()
@with_shared_options
def init(
    folder: Annotated[Path, Argument(metavar="DIR", help="It need not exist yet.")],
    output: options.Output = None,
) -> None:
    """Start a folder for your own rules."""
    from kbpie.authoring.starter import start_folder

    with results(output) as stream:
        for path in start_folder(folder):
            print(f"Wrote {path}", file=stream)
        print(f"Next: kbpie patterns test --patterns {quote(str(folder))}", file=stream)


@patterns.command()
@with_shared_options
def lint(
    folder: Folder = None,
    output: options.Output = None,
    patterns: options.Patterns = None,
    model: options.Model = None,
) -> None:
    """Report every fault in the pattern files."""
    from kbpie.authoring.lint import lint
    from kbpie.pipeline.engine import Settings

    folders = _folders(patterns, folder)
    library, problems = lint(Settings(folders, model))
    with results(output, folders) as stream:
        passed = _passes(problems, counted(len(library.data.rules), "rule"), "error", stream)
    raise Exit(0 if passed else 1)


@patterns.command()
@with_shared_options
def test(
    folder: Folder = None,
    rule: Annotated[
        list[str] | None,
        Option("--rule", metavar="ID", help="Only this rule; * is a wildcard. May be repeated."),
    ] = None,
    watch: Annotated[bool, Option("--watch", help="Run again whenever a file is saved.")] = False,
    output: options.Output = None,
    patterns: options.Patterns = None,
    model: options.Model = None,
    no_cache: options.NoCache = False,
) -> None:
    """Run the rules' examples."""
    from kbpie.authoring.examples import check_examples
    from kbpie.authoring.watching import on_each_save
    from kbpie.pipeline.engine import Engine, Settings

    folders = _folders(patterns, folder)

    def run() -> bool:
        engine = Engine(Settings(folders, model, not no_cache))
        count, problems = check_examples(engine, rule or ())
        with results(output, folders) as stream:
            return _passes(problems, counted(count, "example"), "failure", stream)

    if not watch:
        raise Exit(0 if run() else 1)
    on_each_save(folders, run)


@patterns.command()
@with_shared_options
def explain(
    text: Annotated[
        str,
        Argument(
            metavar="[TEXT]",
            show_default=False,
            help="A few sentences, a file, or -. With --corpus: a fact, or words of the document.",
        ),
    ] = "",
    corpus: Annotated[
        list[Path] | None,
        Option("--corpus", metavar="PATH", help="Files, folders or an index. May be repeated."),
    ] = None,
    doc: Annotated[str | None, Option("--doc", metavar="ID", help="The document of the corpus.")] = None,
    at: Annotated[
        str | None, Option("--at", metavar="OFFSETS", help="Only this place, as extract gives it: 176-180.")
    ] = None,
    slot: options.Slots = None,
    rule: Annotated[
        list[str] | None, Option("--rule", metavar="ID", help="Only this rule. May be repeated.")
    ] = None,
    output: options.Output = None,
    *,
    how: Extraction,
) -> None:
    """Show how a text is read, which rules fire, and why a rule or slot does not."""
    from kbpie.authoring.explain import Explanation
    from kbpie.authoring.focus import Focus
    from kbpie.corpus import as_day, text_record
    from kbpie.files import decode
    from kbpie.pipeline.extractor import MIN_CONFIDENCE

    if not corpus and os.path.isfile(text):
        corpus, text = [Path(text)], ""
    text = decode(sys.stdin.buffer.read(), "standard input") if text == "-" else text
    if doc and not corpus:
        raise error("--doc needs --corpus", advice="Give the files that hold the document.")
    if not (text.strip() or corpus):
        raise error("the text is empty", advice="Give a sentence or two, in quotes.")
    focus = Focus.read(text if corpus else "", doc, at) if corpus or at else None
    slots = slot or ([focus.fact.slot] if focus and focus.fact else [])
    explanation = Explanation(how.runner(print).engine, slots, rule or ())
    with reporting() as report, results(output, how.patterns, documents=corpus or ()) as stream:
        if corpus and focus:
            record = focus.record_in(how.corpus(corpus, report))
        else:
            record = text_record(text, date=as_day(how.date))
        least = MIN_CONFIDENCE if how.min_confidence is None else how.min_confidence
        stream.writelines(f"{harmless(line)}\n" for line in explanation.lines(record, least, focus))


@patterns.command()
@with_shared_options
def search(
    phrase: Annotated[
        str,
        Argument(metavar="PHRASE", help="A like: phrase, or a pattern that starts with words: or graph:."),
    ],
    corpus: options.Corpus,
    limit: Annotated[int | None, Option("--limit", min=1, metavar="N", help="Stop after N matches.")] = None,
    documents: Annotated[
        int | None,
        Option("--documents", min=1, metavar="N", help="Read at most N of those that hold its words."),
    ] = None,
    any_status: Annotated[
        bool, Option("--any-status", help="Also list what is planned, possible or negated.")
    ] = False,
    output: options.Output = None,
    *,
    how: Reading,
) -> None:
    """Try a pattern on documents without saving it."""
    from kbpie.authoring.search import Search
    from kbpie.pipeline.engine import Job

    with reporting() as report, results(output, how.patterns, documents=corpus) as stream:
        runner, search = how.runner(report), Search(phrase)
        candidates = search.candidates(runner.engine, how.corpus(corpus, report), documents, report)
        records = progress(candidates, "documents")
        docids = []
        dropped: Counter[str] = Counter()
        for result in chain.from_iterable(runner.map(search, map(Job, records))):
            if result.status != "asserted" and not any_status:
                dropped[result.status] += 1
                continue
            docids.append(result.docid)
            print(f"{result.docid}:{result.offsets[0]}-{result.offsets[1]}  {result.sentence}", file=stream)
            if result.status != "asserted":
                print(f"    status = {result.status}", file=stream)
            for found in result.captures:
                print(f"    {found.name} = {found.value}  {found.offsets[0]}-{found.offsets[1]}", file=stream)
            if len(docids) == limit:
                break
        matches = counted(len(docids), "match", "matches")
        print(f"{matches} in {counted(len(set(docids)), 'document')}", file=sys.stderr)
        if dropped:
            counts = ", ".join(f"{count:,} {status}" for status, count in sorted(dropped.items()))
            print(f"    Left out for their status: {counts}. --any-status lists them.", file=sys.stderr)
        for pattern in () if docids or dropped else search.patterns(runner.engine):
            print(f"    It was read as: {pattern}", file=sys.stderr)


for command in suggest, calibrate:
    patterns.command()(with_shared_options(command))


def _folders(patterns: list[Path] | None, last: Path | None) -> list[Path]:
    return list(filter(None, (*(patterns or ()), last)))


def _passes(problems: Sequence[Problem], checked: str, fault: str, stream: TextIO) -> bool:
    warnings = sum(problem.is_warning for problem in problems)
    counts = [counted(len(problems) - warnings, fault)]
    if warnings:
        counts.append(counted(warnings, "warning"))
    print(*problems, f"{checked}: {', '.join(counts)}", sep="\n", file=stream)
    return len(problems) == warnings
