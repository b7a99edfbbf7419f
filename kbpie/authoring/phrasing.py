"""A path between two mentions, written as the patterns that a rule file can hold."""

from collections.abc import Collection, Iterator

from kbpie.authoring.paths import ENTITY, FILLER, Arc, Shape


def as_graph(shape: Shape) -> str:
    return "; ".join(f"{head} -{label}-> {child}" for head, label, child in shape.arcs)


def as_phrases(shape: Shape, verbs: Collection[str]) -> Iterator[str]:
    """Plain sentences that may parse to these arcs. Only compiling one shows whether it does."""
    arcs = [arc for arc in shape.arcs if arc.label != "is"]
    children = {arc.child for arc in arcs}
    roots = list(dict.fromkeys(arc.head for arc in arcs if arc.head not in children))
    equated = [arc for arc in shape.arcs if arc.label == "is"]
    if len(equated) == 1:
        one, other = sorted((equated[0].head, equated[0].child), key=lambda word: word in roots)
        yield f"{_noun(one, arcs)} is {_noun(other, arcs)}"
    elif not equated and len(roots) == 1 and roots[0] in verbs:
        yield _clause(roots[0], arcs)


def typed(pattern: str, entity_type: str, filler_type: str) -> str:
    return pattern.replace(ENTITY, f"<a:{entity_type}>").replace(FILLER, f"<b:{filler_type}>")


def _clause(verb: str, arcs: list[Arc]) -> str:
    doers, patients = (
        [_noun(arc.child, arcs) for arc in arcs if (arc.head, arc.label) == (verb, role)]
        for role in ("subject", "object")
    )
    core = [*doers, verb, *patients] if doers else [*patients, "was", verb]
    return " ".join([*core, *_modifiers(verb, arcs)])


def _noun(word: str, arcs: list[Arc]) -> str:
    return " ".join([word if word in (ENTITY, FILLER) else f"the {word}", *_modifiers(word, arcs)])


def _modifiers(word: str, arcs: list[Arc]) -> list[str]:
    rest = [arc for arc in arcs if arc.head != word]
    return [
        f"{'on' if arc.label == 'when' else arc.label} {_noun(arc.child, rest)}"
        for arc in arcs
        if arc.head == word and arc.label not in ("subject", "object")
    ]
