"""Facts as HTML, which is how a notebook draws them."""

from collections.abc import Iterable, Iterator
from html import escape
from itertools import pairwise

from kbpie.slots.fact import Fact, Offsets, qualifiers

_COLOURS = {"entity": "#b8e3f5", "filler": "#fde49a"}
_ROLE_COLOUR = "#d9ccf5"
_CELL = '<td style="text-align:left;vertical-align:top">'


class Facts(list[Fact]):
    """A list that draws itself as a table."""

    def _repr_html_(self) -> str:
        return as_html(self)


def as_html(facts: Iterable[Fact]) -> str:
    rows = "".join(f"<tr>{''.join(f'{_CELL}{cell}</td>' for cell in _cells(fact))}</tr>" for fact in facts)
    headings = "".join(f"<th>{name}</th>" for name in ("entity", "slot", "filler", "confidence", "text"))
    # The classes keep a notebook from reading "$5 to $6" as a formula.
    return (
        f'<table class="tex2jax_ignore mathjax_ignore"><tr>{headings}</tr>{rows}</table>'
        if rows
        else "No facts"
    )


def _cells(fact: Fact) -> list[str]:
    filler = fact.filler + (f" at {fact.organisation}" if fact.organisation else "")
    plain = fact.entity, fact.slot, filler + qualifiers(fact.status, fact.roles), f"{fact.confidence:.2f}"
    return [*map(escape, plain), "".join(_marked(fact))]


def _marked(fact: Fact) -> Iterator[str]:
    cited = [("entity", fact.entity_offsets), ("filler", fact.filler_offsets)]
    cited += [(role, one.offsets) for role, values in fact.roles.items() for one in values]
    marks = [(*place, role) for role, offsets in cited if (place := _place(fact, offsets))]
    edges = sorted({0, len(fact.justification), *(edge for *place, _ in marks for edge in place)})
    for start, end in pairwise(edges):
        text = escape(fact.justification[start:end])
        role = next((role for first, last, role in marks if first <= start < last), None)
        style = f"background:{_COLOURS.get(role or '', _ROLE_COLOUR)};color:#000"
        yield f'<mark title="{escape(role)}" style="{style}">{text}</mark>' if role else text


def _place(fact: Fact, offsets: Offsets) -> tuple[int, int] | None:
    """Where a mention is in the justification. That is unknown if cleaning changed the text's length."""
    lengths = [end - start + 2 for start, end in fact.justification_offsets]
    if offsets and sum(lengths) - 1 == len(fact.justification):
        first, last = offsets[0]
        for number, (start, end) in enumerate(fact.justification_offsets):
            if start <= first and last <= end:
                shift = sum(lengths[:number]) - start
                return first + shift, last + shift + 1
    return None
