"""kbpie audit"""

import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, BadParameter, Option

from kbpie.cli import options
from kbpie.cli.console import reporting, results
from kbpie.cli.shared import Rows


def audit(
    responses: Annotated[
        Path | None,
        Argument(metavar="[RESPONSES]", help="Extract's JSONL, or the output of fill, temporal or link."),
    ] = None,
    db: Annotated[
        Path | None, Option("--db", metavar="FILE", help="Audit this knowledge base instead.")
    ] = None,
    corpus: options.Corpus = [],  # noqa: B006
    kb: options.Kb = None,
    queries: Annotated[
        Path | None, Option("--queries", metavar="FILE", help="For a TAC file's names.")
    ] = None,
    html: Annotated[Path | None, Option("--html", metavar="FILE", help="Write a page for reviewing.")] = None,
    whole_documents: Annotated[
        bool, Option("--whole-documents", help="Put all of each cited document in the page.")
    ] = False,
    entity: Annotated[str, Option("--entity", metavar="NAME", help="Only names that contain this.")] = "",
    slot: Annotated[str, Option("--slot", metavar="SLOT", help="Only this slot; * is a wildcard.")] = "*",
    rule: Annotated[str, Option("--rule", metavar="ID", help="Only this rule; * is a wildcard.")] = "*",
    flagged: Annotated[bool, Option("--flagged", help="Only facts whose spans do not fit.")] = False,
    min_confidence: options.MinConfidence = None,
    patterns: options.Patterns = None,
    output: options.Output = None,
    no_cache: options.NoCache = False,
    *,
    how: Rows,
) -> None:
    """Show each fact in its document, and flag spans that do not fit."""
    from kbpie.audit.findings import Selection, by_entity, examine, with_entry
    from kbpie.audit.knowledge import examine_database
    from kbpie.audit.terminal import show, summary
    from kbpie.knowledge.database import Database
    from kbpie.library import load_library
    from kbpie.linking.kb.opening import open_kb
    from kbpie.tac.claims import read_claims

    audited = responses or db
    if audited is None or (db and (responses or corpus or queries or kb)):
        raise BadParameter("give either RESPONSES, or --db without --corpus, --queries and --kb")
    if output and output.suffix.lower() == ".html" and not html:
        html, output = output, None
    library = Database(db).library() if db and not patterns else load_library(patterns)
    selection = Selection(entity, slot, rule, min_confidence, flagged)
    sources: set[str] = set()
    with reporting() as report:
        if knowledge := db and examine_database(Database(db), library, selection):
            groups = knowledge.groups
            findings = [finding for group in groups for finding in group.findings]
        else:
            claims = read_claims(audited, library, queries)
            findings = examine(selection.narrowed(claims), audited, corpus, library, report, how.fields)
            if entries := kb and open_kb(kb, library, report=report, use_cache=not no_cache):
                findings = [with_entry(finding, entries) for finding in findings]
            groups = by_entity(filter(selection.includes, findings))
            cited = {claim.source for claim in claims} - {""}
            sources = {*cited, *(str(audited.parent / source) for source in cited)}
        sources |= {finding.document.source for finding in findings if finding.document}
        inputs = audited, queries, kb, patterns, *map(Path, sources)
        if html:
            from kbpie.audit.page_data import PageData
            from kbpie.audit.report import render_page

            page = PageData(library, whole_documents=whole_documents)
            data = page.of_knowledge(knowledge) if knowledge else page.of_run(groups)
            with results(html, *inputs, documents=corpus) as stream:
                stream.write(render_page(data, audited.name))
            print(f"{html}: {summary(groups, are_sources=bool(db))}", file=sys.stderr)
        if output or not html:
            with results(output, html, *inputs, documents=corpus) as stream:
                show(groups, stream, are_sources=bool(db))
        for finding in (finding for group in groups for finding in group.findings):
            for misfit in finding.misfits:
                report(misfit)
