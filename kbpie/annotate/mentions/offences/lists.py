"""The offences of one list."""

from kbpie.annotate.mentions.offences.bounds import LONGEST, end_of, start_of, trimmed
from kbpie.annotate.mentions.offences.wording import Span, Wording


def read_list(
    text: Wording, position: int, *, is_sure: bool = False, is_adjacent: bool = False
) -> list[Span]:
    """After a sure cue a gerund passes for an offence, and straight after one any phrase does."""
    spans: list[Span] = []
    doubtful: Span | None = None
    while True:
        first, is_count = start_of(text, position)
        end = end_of(text, first)
        last = trimmed(text, first, end)
        if first == last or not _may_be_offence(text, first, last):
            return spans
        is_sure |= is_count and text.is_legal
        is_name = all(text.mention_at(at) and not text.is_listed(at) for at in (first, last - 1))
        is_topic = any(text.has(at, "case_topic_word") for at in range(position, first))
        is_given = is_sure and not is_topic and (is_count or (is_adjacent and not spans and not is_name))
        is_act = text.is_gerund(first) and _takes_gerund(
            text, position, spans, is_sure or (text.is_legal and is_adjacent)
        )
        if is_given or is_act or text.looks_like_offence(first, last):
            spans, doubtful = [*_with(text, spans, doubtful), (first, last)], None
        elif spans and not (doubtful or is_name) and text.has(end, "offence_separator"):
            doubtful = first, last  # it counts only if an offence follows
        else:
            return spans
        end = _past_circumstance(text, end)
        if (position := _next_item(text, end)) == end:
            return spans


def _past_circumstance(text: Wording, end: int) -> int:
    """In "lying to a bank in May, and theft", the list goes on after what is said of its first item."""
    if not text.has(end, "circumstance_opener"):
        return end
    for position in range(end + 1, min(end + LONGEST, len(text.stems))):
        if text.has(position, "circumstance_end"):
            break
        if text.has(position, "offence_separator"):
            first, is_count = start_of(text, _next_item(text, position))
            is_act = text.is_gerund(first) and text.has_offence_word(first, end_of(text, first))
            if is_count or text.is_listed(first) or is_act:
                return position
            if text.lower(position) == ",":
                break
    return end


def _may_be_offence(text: Wording, first: int, last: int) -> bool:
    """False of "similar charges", "a criminal complaint" and "failing to pay"."""
    head = next((at for at in range(first, last) if text.lower(at) == "of"), last)
    is_qualified = text.is_listed(first) or (head - first > 1 and text.looks_like_offence(first, head))
    is_paper = text.has_stem(last - 1, "court_paper") and last - first <= 2
    opening = text.after(first, "incomplete_offence")
    is_incomplete = text.is_verb_after_to(last - 1) or (
        opening is not None and opening >= min(first + 2, last)
    )
    is_incomplete |= text.has(last - 1, "offence_adverb") and not text.is_gerund(first)
    is_incomplete |= last - first == 1 and text.has(first, "after_offence")
    is_empty = text.has_stem(first, "no_offence") and not is_qualified
    is_empty |= _is_body(text, first, last)
    return not (is_empty or is_paper or is_incomplete or text.has(first, "clause_gerund"))


def _is_body(text: Wording, first: int, last: int) -> bool:
    """True of "Insurance Fraud Commission", but not of "Theft from a Bank"."""
    is_named = all(word[0].isupper() or word == "-" for word in text.sentence.words[first:last])
    is_act = text.is_gerund(first) or text.is_listed(last - 1)
    is_phrase = any(text.has(at, "preposition") for at in range(first, last))
    return is_named and text.has(last - 1, "institution_word") and not (is_act or is_phrase)


def _takes_gerund(text: Wording, position: int, spans: list[Span], is_expected: bool) -> bool:
    """After a comma alone, a gerund may start a clause instead."""
    return text.lower(position - 1) != "," or text.is_gerund(spans[-1][0]) if spans else is_expected


def _with(text: Wording, spans: list[Span], doubtful: Span | None) -> list[Span]:
    """It may be the rest of the last: "theft of money, property or records", "false books and records"."""
    if doubtful is None:
        return spans
    first, last = spans[-1]
    goes_on = text.has(last, "list_conjunction") or "of" in text.sentence.lowers[first:last]
    return [*spans[:-1], (first, doubtful[1])] if goes_on else [*spans, doubtful]


def _next_item(text: Wording, end: int) -> int:
    """Where another may start: past a closing quote, a bracket and the separators."""
    lowers, position = text.sentence.lowers, end + (text.lower(end) == '"')
    if text.lower(position) == "(" and ")" in lowers[position : position + LONGEST]:
        position = lowers.index(")", position) + 1
    start = position
    while after := text.after(position, "offence_separator"):
        position = after + (text.lower(after) == '"')
    return position if position > start else end
