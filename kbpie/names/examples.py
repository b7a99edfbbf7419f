"""Running the examples of the alias rules."""

import re

from kbpie.errors import Problem, did_you_mean
from kbpie.library import Library
from kbpie.names.names import Names

_EXAMPLE = re.compile(r"(.+?) (!?)([=<]) (.+)")
_FORMS = "Write 'A = B', 'A != B', 'short < full' or 'short !< full'."


def check_alias_examples(library: Library) -> list[Problem]:
    """The alias rules' faults: lists that do not exist, or else examples that fail."""
    if unknown := check_alias_lists(library):
        return unknown
    names = Names(library)
    problems = []
    for rule in library.data.aliases:
        for index, example in enumerate(rule.examples):
            where = library.where("aliases", rule.id, "examples", index)
            if not (parts := _EXAMPLE.fullmatch(example)):
                problems.append(Problem(f"cannot read the example '{example}'", where, _FORMS))
                continue
            a, denied, relation, b = parts.groups()
            holds = (names.same if relation == "=" else names.shortens)(a, b, rule.types[0])
            if holds == bool(denied):
                outcome = "extra" if holds else "missing"
                problems.append(
                    Problem(f"{rule.id}: {outcome} {rule.types[0]} alias: {a} {relation} {b}", where)
                )
    return problems


def check_alias_lists(library: Library) -> list[Problem]:
    known = [*library.data.lexicons, *library.gazetteer_files]
    problems = []
    for rule in library.data.aliases:
        lexicons = [entry[1:] for entry in (*rule.drop_first, *rule.drop_last) if entry.startswith("$")]
        for name in filter(None, (*lexicons, rule.gazetteer)):
            if not library.has_lexicon(name):
                where = library.where("aliases", rule.id)
                problems.append(
                    Problem(f"no lexicon or gazetteer '{name}'", where, did_you_mean(name, known))
                )
    return problems
