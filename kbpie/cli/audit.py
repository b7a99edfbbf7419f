"""kbpie audit"""

import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from kbpie.cli import options
from kbpie.cli.console import reporting, results
from kbpie.cli.shared import Rows


def audit(
    responses: Annotated[
        Path, Argument(metavar="RESPONSES", help="Extract's JSONL, or the output of fill, temporal or link.")
    ],
    corpus: options.Corpus = [],  # noqa: B006
    kb: options.Kb = None,
    queries: Annotated[
        Path | None, Option("--queries", metavar="FILE", help="For a TAC file's names.")
    ] = None,
    html: Annotated[Path | None, Option("--html", metavar="FILE", help="Write a page for reviewing.")] = None,
    entity: Annotated[str, Option("--entity", metavar="NAME", help="Only names that contain this.")] = "",
    slot: Annotated[str, Option("--slot", metavar="SLOT", help="Only this slot; * is a wildcard.")] = "*",
    rule: Annotated[str, Option("--rule", metavar="ID", help="Only this rule; * is a wildcard.")] = "*",
    flagged: Annotated[bool, Option("--flagged", help="Only facts whose spans do not fit.")] = False,
    min_confidence: options.MinConfidence = None,
    patterns: options.Patterns = None,
    output: options.Output = None,
    *,
    how: Rows,
) -> None:
    """Show each fact in its document, and flag spans that do not fit."""
    from kbpie.audit.findings import Selection, by_entity, examine, with_entry
    from kbpie.audit.terminal import show, summary
    from kbpie.library import load_library
    from kbpie.linking.kb.opening import open_kb
    from kbpie.tac.claims import read_claims

    library = load_library(patterns)
    with reporting() as report:
        findings = examine(
            read_claims(responses, library, queries), responses, corpus, library, report, how.fields
        )
        if kb:
            entries = open_kb(kb, library, report=report)
            findings = [with_entry(finding, entries) for finding in findings]
        sources = {Path(finding.document.source) for finding in findings if finding.document}
        inputs = responses, queries, kb, patterns, *sources
        findings = list(filter(Selection(entity, slot, rule, min_confidence, flagged).includes, findings))
        groups = by_entity(findings)
        if html:
            from kbpie.audit.report import render_page

            with results(html, *inputs, documents=corpus) as stream:
                stream.write(render_page(groups, responses.name))
            print(f"{html}: {summary(groups)}", file=sys.stderr)
        if output or not html:
            with results(output, html, *inputs, documents=corpus) as stream:
                show(groups, stream)
        for finding in findings:
            for misfit in finding.misfits:
                report(misfit)
