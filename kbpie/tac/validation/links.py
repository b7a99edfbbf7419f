"""The rules for an entity-linking submission."""

import re
from collections.abc import Iterator
from pathlib import Path

from kbpie.corpus import Corpus
from kbpie.errors import Problem, Report, Where
from kbpie.linking.kb.knowledge_base import KnowledgeBase
from kbpie.tac.queries import LinkQuery
from kbpie.tac.responses import LinkResponse, read_link_responses
from kbpie.tac.validation.form import by_query, confidence_faults

MOST_ANSWERS = 5


def link_faults(
    path: Path, queries: list[LinkQuery], corpus: Corpus | None, kb: KnowledgeBase | None, report: Report
) -> Iterator[Problem]:
    responses = read_link_responses(path, report)
    answers = by_query(responses, {query.id for query in queries}, report)
    for query in queries:
        if query.id in answers:
            yield from _query_faults(query.id, answers[query.id])
        else:
            yield Problem(f"{query.id} has no line", Where(str(path)))
    for response in responses:
        where = response.line.where
        yield from confidence_faults(response.line, 3)
        if not response.link or (response.is_nil and not re.fullmatch(r"NIL[0-9]+", response.link)):
            yield Problem(f"'{response.link}' is not a KB id or NIL with a cluster's number", where)
        elif not response.is_nil and kb is not None and response.link not in kb:
            yield Problem(f"the KB has no entry '{response.link}'", where)
    if corpus:
        records = corpus.fetch({query.docid for query in queries})
        for query in queries:
            if query.docid and query.docid not in records:
                yield Problem(f"the corpus has no document '{query.docid}'", query.where, is_warning=True)


def _query_faults(query: str, answers: list[LinkResponse]) -> Iterator[Problem]:
    if len(answers) > MOST_ANSWERS:
        yield Problem(f"{query} has more than {MOST_ANSWERS} answers", answers[MOST_ANSWERS].line.where)
    seen = set()
    for answer in answers:
        link = "NIL" if answer.is_nil else answer.link
        if link in seen:
            yield Problem(f"a second {link} for {query}", answer.line.where)
        seen.add(link)
