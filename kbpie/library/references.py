"""The faults of lexicons, types and slots that show only once all files are merged.

A faulty value is reported and taken out, so that lint can go on to the rules without tripping over it.
"""

import re
from collections.abc import Collection
from math import prod

from kbpie.errors import Problem, did_you_mean
from kbpie.library.expression import compile_expression
from kbpie.library.library import Library
from kbpie.library.rule_schema import MentionType, Slot, Source
from kbpie.library.yaml_source import KEY

MAX_TEMPLATE_ENTRIES = 200_000

_TYPE_NAME = re.compile(r"[A-Z][A-Z0-9_]*")
_SLOT_NAME = re.compile(r"[^\s(),|]+")
_ARGUMENTS = ("entity", "filler")
_NEW_TYPE = "Declare it under 'types:'."
_NEW_SLOT = "Declare it under 'slots:'."
_NEW_LIST = "A gazetteer is a .txt, .tsv or .csv file in the pattern folder, named without that suffix."
_NEW_LEXICON = "Define it under 'lexicons:'."


def resolve_references(library: Library) -> list[Problem]:
    checker, data = _Checker(library), library.data
    data.lexicons.update({name: checker.expanded(name) for name in data.lexicons})
    for name, kind in data.types.items():
        data.types[name] = checker.sound_type(name, kind)
    for name, slot in data.slots.items():
        data.slots[name] = checker.sound_slot(name, slot)
    for id, confidence in data.confidences.items():
        if not 0 < confidence <= 1:
            checker.report(("confidences", id), "a confidence must be above 0 and at most 1")
    return checker.problems


class _Checker:
    def __init__(self, library: Library) -> None:
        self._library, self._data = library, library.data
        self._lists = {*library.data.lexicons, *library.gazetteer_files}
        self.problems: list[Problem] = []

    def report(self, path: tuple[str, str], message: str, advice: str = "", *inside: str | int) -> None:
        self.problems.append(Problem(message, self._library.where(*path, *inside), advice))

    def expanded(self, name: str) -> list[str]:
        """A lexicon with each `$name` in it replaced by that lexicon's entries, and without blank ones."""
        entries: dict[str, None] = {}
        included = {name}
        if _is_reference(name):
            self.report(("lexicons", name), "a lexicon is defined without its '$'", f"Write {name[1:]}:", KEY)
        for index, written in enumerate(self._data.lexicons[name]):
            if _is_reference(written):
                self._is_lexicon(written, ("lexicons", name), index)
            pending = [written]
            while pending:
                entry = pending.pop().strip()
                if not _is_reference(entry):
                    entries[entry] = None
                elif entry[1:] in self._lists and entry[1:] not in included:
                    included.add(entry[1:])
                    pending += self._library.lexicon(entry[1:])[::-1]
        return list(filter(None, entries))

    def sound_type(self, name: str, kind: MentionType) -> MentionType:
        path, types = ("types", name), self._data.types
        if not _TYPE_NAME.fullmatch(name):
            suggested = re.sub(r"\W+", "_", name).upper()
            self.report(path, f"the type '{name}' must be one word in capitals", f"Write {suggested}.")
        if not (stock := [word for word in kind.stock if word.strip()]):
            self.report(path, "'stock' is empty", "Give one ordinary word of this type.", "stock")
        wider = self._known(path, "kind_of", [kind.kind_of] if kind.kind_of else [], types, "type", _NEW_TYPE)
        files = self._library.gazetteer_files
        sound = {
            "stock": stock or ["thing"],
            "kind_of": kind.kind_of if wider and not self._is_circular(name) else None,
            "gazetteer": self._known(path, "gazetteer", kind.gazetteer, files, "gazetteer", _NEW_LIST),
            "modifiers": self._known(path, "modifiers", kind.modifiers, self._lists, "gazetteer", _NEW_LIST),
            "words": [text for index, text in enumerate(kind.words) if self._is_template(text, path, index)],
            "regex": kind.regex if kind.regex and self._is_regex(kind.regex, path) else None,
        }
        return kind.model_copy(update=sound)

    def sound_slot(self, name: str, slot: Slot) -> Slot:
        path, types, slots = ("slots", name), self._data.types, self._data.slots
        if not _SLOT_NAME.fullmatch(name):
            self.report(path, f"the slot '{name}' holds a space, comma, bar or bracket", "Join words with _.")
        sound: dict[str, object] = {}
        for key in "entity", "filler":
            sound[key] = self._known(path, key, getattr(slot, key), types, "type", _NEW_TYPE)
        if not slot.entity:
            self.report(path, "'entity' is empty", "Name a mention type, such as PER.", "entity")
        for role, declared in slot.roles.items():
            self._known(path, "roles", declared.type, types, "type", _NEW_TYPE, role)
            if role in _ARGUMENTS or role == "status" or not role.isidentifier():
                self.report(path, f"a role cannot be called '{role}'", "Choose another word.", "roles", role)
        sound["follows"] = [
            one for index, one in enumerate(slot.follows) if self._is_source(one, path, index)
        ]
        for key in "inverse", "implies", "excludes":
            sound[key] = self._known(path, key, getattr(slot, key), slots, "slot", _NEW_SLOT)
        self._known(path, "chains", [step for pair in slot.chains for step in pair], slots, "slot", _NEW_SLOT)
        self._known(path, "levels", list(slot.levels), types, "type", _NEW_TYPE)
        leveled = self._known(path, "levels", list(slot.levels.values()), slots, "slot", _NEW_SLOT)
        sound["levels"] = {type: other for type, other in slot.levels.items() if other in leveled}
        return slot.model_copy(update=sound)

    def _known(
        self,
        path: tuple[str, str],
        key: str,
        names: list[str],
        known: Collection[str],
        what: str,
        advice: str,
        *inside: str | int,
    ) -> list[str]:
        for index, name in enumerate(names):
            if name not in known:
                self.report(
                    path, f"no {what} '{name}'", did_you_mean(name, known) or advice, key, *inside, index
                )
        return [name for name in names if name in known]

    def _is_source(self, source: Source, path: tuple[str, str], index: int) -> bool:
        """A user's slot may replace a built-in one and lack its roles. Then nothing follows from those."""
        if not self._known(path, "follows", [source.slot], self._data.slots, "slot", _NEW_SLOT):
            return False
        known = {*_ARGUMENTS, *self._library.roles(source.slot)}
        unknown = [name for name in (source.entity, source.filler, *source.when) if name not in known]
        if unknown and not self._library.is_built_in(*path):
            message = f"{source.slot} has no role '{unknown[0]}'"
            self.report(path, message, did_you_mean(unknown[0], known), "follows", index)
        return not unknown

    def _is_lexicon(self, reference: str, path: tuple[str, str], *inside: str | int) -> bool:
        if reference[1:] not in self._lists:
            advice = did_you_mean(reference, (f"${name}" for name in self._lists)) or _NEW_LEXICON
            self.report(path, f"no lexicon '{reference}'", advice, *inside)
        return reference[1:] in self._lists

    def _is_circular(self, name: str) -> bool:
        types, chain = self._data.types, [name]
        while (wider := types[chain[-1]].kind_of) in types and wider not in chain:
            chain.append(wider)
        if wider == name:
            message = f"a type cannot be a kind of itself: {' -> '.join([*chain, name])}"
            self.report(("types", name), message, "Remove one 'kind_of'.", "kind_of")
        return wider == name

    def _is_template(self, template: str, path: tuple[str, str], index: int) -> bool:
        parts = template.split()
        known = [self._is_lexicon(part, path, "words", index) for part in parts if _is_reference(part)]
        if not all(known):
            return False
        sizes = [len(self._library.lexicon(p[1:]) if _is_reference(p) else p.split("|")) for p in parts]
        if is_huge := prod(sizes) > MAX_TEMPLATE_ENTRIES:
            message = f"this stands for more than {MAX_TEMPLATE_ENTRIES:,} phrases"
            self.report(path, message, "List the heads, and give the rest as 'modifiers'.", "words", index)
        return not is_huge

    def _is_regex(self, expression: str, path: tuple[str, str]) -> bool:
        try:
            compile_expression(expression)
        except ValueError as fault:
            advice = "Put it in single quotes, where a backslash stands for itself."
            self.report(path, str(fault), advice, "regex")
            return False
        return True


def _is_reference(entry: str) -> bool:
    return entry.startswith("$") and len(entry) > 1
