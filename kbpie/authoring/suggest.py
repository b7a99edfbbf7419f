"""New rules from known facts: the paths from their entities that mostly lead to their fillers."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

import yaml

from kbpie.authoring.examples import as_call
from kbpie.authoring.paths import Reading, Shape, Tie
from kbpie.authoring.phrasing import as_graph, as_phrases, typed
from kbpie.authoring.trial import Trial
from kbpie.corpus import Corpus, text_record
from kbpie.errors import KbpieError
from kbpie.library.rule_schema import Rule
from kbpie.pipeline.engine import Engine, Job, jobs_seeking
from kbpie.rules.calls import show_call
from kbpie.rules.subgraph import GraphPattern
from kbpie.slots.sightings import Sought
from kbpie.tac.claims import Claim, fold_filler
from kbpie.tac.queries import SlotQuery

_EXAMPLES, _EXAMPLES_TRIED = 2, 8

Pair = tuple[str, str]
"""A subject and a folded filler."""


@dataclass
class Candidate:
    slot: str
    shape: Shape
    right: dict[Pair, list[Tie]] = field(default_factory=lambda: defaultdict(list))
    wrong: set[Pair] = field(default_factory=set)

    @property
    def found(self) -> int:
        return len(self.right) + len(self.wrong)

    @property
    def precision(self) -> float:
        """Laplace's estimate, so that one lucky match does not look certain."""
        return (len(self.right) + 1) / (self.found + 2)


@dataclass(frozen=True)
class Suggestion:
    rule: Rule
    candidate: Candidate
    new: int
    """The known facts that neither a saved rule nor an earlier suggestion finds."""

    def __str__(self) -> str:
        """As an item of `rules:`."""
        right, found = len(self.candidate.right), self.candidate.found
        note = f"# support {right} ({self.new} new), precision {right / found:.2f} ({right} of {found})"
        item = _unwrapped(self.rule.model_dump(exclude_defaults=True))
        lines = [note, *yaml.safe_dump([item], sort_keys=False, allow_unicode=True, width=10**6).splitlines()]
        return "".join(f"  {line}\n" for line in lines)


class Suggester:
    def __init__(self, engine: Engine, known: Sequence[Claim], queries: Sequence[SlotQuery] = ()) -> None:
        self._engine, self._slots = engine, engine.library.data.slots
        self._known = [fact for fact in known if fact.entity]
        self._written_as = {
            level: name for name, slot in self._slots.items() for level in slot.levels.values()
        }
        self._unasked = {(fold_filler(q.name), self._slot(slot)) for q in queries for slot in q.ignore}
        self._answers: dict[Pair, set[str]] = defaultdict(set)
        for fact in self._known:
            slots = {self._slot(slot) for slot in fact.slot.split("|") if slot in self._slots}
            self._answers[fold_filler(fact.entity), fold_filler(fact.filler)] |= slots
        self._ties: dict[Shape, list[Tie]] = defaultdict(list)
        self._found: set[tuple[str, Pair]] = set()

    def jobs(self, corpus: Corpus) -> list[Job]:
        """The documents that state a known fact, and others that name its entity."""
        subjects = {fold_filler(fact.entity): [fact.entity] for fact in self._known}
        found = corpus.search(subjects, docids={fact.docid for fact in self._known})
        wanted = [(key, record) for key, records in found.matches.items() for record in records]
        wanted += [
            (fold_filler(f.entity), found.fetched[f.docid]) for f in self._known if f.docid in found.fetched
        ]
        return jobs_seeking((record, Sought(key, tuple(subjects[key]))) for key, record in wanted)

    def add(self, reading: Reading) -> None:
        self._found.update((self._slot(slot), (subject, filler)) for subject, slot, filler in reading.found)
        for tie in reading.ties:
            self._ties[tie.shape].append(tie)

    @property
    def saw_a_subject(self) -> bool:
        return bool(self._ties or self._found)

    def suggestions(
        self, slots: Sequence[str], min_support: int, min_precision: float
    ) -> Iterator[Suggestion]:
        """The most useful first. Each finds facts that those before it do not."""
        wanted = set(map(self._slot, slots))
        pending = [
            candidate
            for shape in sorted(self._ties)
            for candidate in self._candidates(shape)
            if (not wanted or candidate.slot in wanted)
            and len(candidate.right) >= max(min_support, min_precision * candidate.found)
        ]
        ids = {rule.id for rule in self._engine.library.data.rules}
        while pending := [candidate for candidate in pending if self._new(candidate)]:
            best = max(pending, key=self._worth)
            pending = [candidate for candidate in pending if candidate is not best]
            if rule := self._rule(best, ids):
                yield Suggestion(rule, best, len(self._new(best)))
                ids.add(rule.id)
                self._found.update((best.slot, pair) for pair in best.right)

    def _slot(self, slot: str) -> str:
        """The name by which rules give a slot."""
        return self._written_as.get(slot, slot)

    def _candidates(self, shape: Shape) -> Iterator[Candidate]:
        pairs = [
            (tie, [(tie.subject, filler) for filler in sorted(tie.fillers)]) for tie in self._ties[shape]
        ]
        slots = {slot for _, own in pairs for pair in own for slot in self._answers.get(pair, ())}
        for slot in sorted(slots):
            candidate = Candidate(slot, shape)
            for tie, own in pairs:
                if pair := next((pair for pair in own if slot in self._answers.get(pair, ())), None):
                    candidate.right[pair].append(tie)
                elif (tie.subject, slot) not in self._unasked:
                    candidate.wrong.add(own[0])
            yield candidate

    def _new(self, candidate: Candidate) -> list[Pair]:
        return [pair for pair in candidate.right if (candidate.slot, pair) not in self._found]

    def _worth(self, candidate: Candidate) -> tuple[float, bool, int]:
        """Other things equal, a short path of the graph carries over to most other sentences."""
        shape = candidate.shape
        worth = len(self._new(candidate)) * candidate.precision**2
        return worth, bool(shape.arcs), -len(shape.arcs or shape.words)

    def _rule(self, candidate: Candidate, taken: set[str]) -> Rule | None:
        """None unless the rule compiles, and finds one of its facts in a sentence that stands alone."""
        ties = [tie for pair in self._new(candidate) for tie in candidate.right[pair]]
        ((written, _),) = Counter(tie.written for tie in ties).most_common(1)
        verbs = {verb for tie in ties for verb in tie.verbs}
        slot = self._slots[candidate.slot]
        types = (
            self._narrowed(written.entity_type, slot.entity),
            self._narrowed(written.filler_type, slot.filler),
        )
        kind, pattern = ("graph", as_graph(written)) if written.arcs else ("words", " ".join(written.words))
        base = {"id": _free_id(candidate.slot, pattern, taken), "gives": f"{candidate.slot}(a, b)"}
        rule = Rule.model_validate({**base, kind: typed(pattern, *types)})
        if not (trial := self._compiled(rule)):
            return None
        for phrase in as_phrases(written, verbs):
            plain = Rule.model_validate({**base, "like": typed(phrase, *types)})
            if (other := self._compiled(plain)) and _links(other) == _links(trial):
                rule = plain
        examples = list(self._examples(trial, ties))[:_EXAMPLES]
        measured = {"confidence": round(candidate.precision, 2), "examples": examples}
        return Rule.model_validate({**rule.model_dump(), **measured}) if examples else None

    def _narrowed(self, type: str, allowed: list[str]) -> str:
        kinds = self._engine.parser.english.kinds
        return "|".join(other for other in allowed if type in kinds(other)) or type

    def _compiled(self, rule: Rule) -> Trial | None:
        try:
            return Trial(self._engine, rule)
        except KbpieError:
            return None

    def _examples(self, trial: Trial, ties: list[Tie]) -> Iterator[dict[str, object]]:
        shortest = sorted({tie.sentence: tie for tie in ties}.values(), key=lambda tie: len(tie.sentence))
        tried = shortest[:_EXAMPLES_TRIED]
        for tie, (_, matches) in zip(tried, trial.run(text_record(t.sentence) for t in tried), strict=True):
            found = (finding for match in matches for finding in self._engine.facts.deriver.direct(match))
            calls = list(map(as_call, found))
            if any(fold_filler(call.filler) in tie.fillers for call in calls):
                yield {"text": tie.sentence, "gives": list(dict.fromkeys(map(show_call, calls)))}


def _links(trial: Trial) -> set[object]:
    return {
        (frozenset((head.text, child.text)) if "is" in labels else (head.text, child.text), labels)
        for pattern in trial.rule.patterns
        if isinstance(pattern, GraphPattern)
        for head, labels, child, _ in pattern.links
    }


def _free_id(slot: str, pattern: str, taken: set[str]) -> str:
    words = dict.fromkeys(re.findall(r"[^\W_]+", re.sub(r"<\w>|-\w+->|'s", " ", pattern)))
    stem = "-".join([slot.rpartition(":")[2].replace("_", "-"), *(words or ["link"])])
    return next(id for id in (stem, *(f"{stem}-{n}" for n in range(2, len(taken) + 3))) if id not in taken)


def _unwrapped(value: object, key: str = "") -> object:
    """A list of one pattern or fact is written as that item."""
    if isinstance(value, dict):
        return {name: _unwrapped(item, name) for name, item in value.items()}
    if isinstance(value, list):
        return value[0] if len(value) == 1 and key != "examples" else list(map(_unwrapped, value))
    return value
