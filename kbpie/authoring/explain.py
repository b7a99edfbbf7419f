"""What the engine made of a text, layer by layer, and what each rule did with it."""

from collections.abc import Iterable, Iterator, Sequence

from kbpie.annotate.text import Annotated, Mention, Sentence
from kbpie.authoring.examples import as_call
from kbpie.authoring.misses import Miss, MissFinder
from kbpie.corpus import Record
from kbpie.errors import did_you_mean, error
from kbpie.pipeline.engine import Engine, Job
from kbpie.rules.calls import show_call
from kbpie.rules.compiled import CompiledRule, Match
from kbpie.rules.pattern import Pattern
from kbpie.rules.subgraph import GraphPattern
from kbpie.slots.fact import Fact, qualifiers
from kbpie.tac.slot_names import SlotNames

_MISSES_SHOWN = 3
_NONE_NEAR = "No rule comes near. --slot or --rule shows why one does not."


class Explanation:
    """With `slots` or `rule_ids`, only those rules are explained, whether or not they fired."""

    def __init__(self, engine: Engine, slots: Sequence[str] = (), rule_ids: Sequence[str] = ()) -> None:
        self._engine, self._library = engine, engine.library
        self._rules = {rule.id: rule for rule in engine.matcher.rules}
        for id in rule_ids:
            if id not in self._rules:
                raise error(f"no rule '{id}'", advice=did_you_mean(id, self._rules))
        self._rule_ids = rule_ids
        self._slots = list(map(SlotNames(self._library).resolve_for_rules, slots))
        self._asked = {*rule_ids, *(rule.id for slot in self._slots for rule in self._rules_for(slot))}

    def lines(self, record: Record, min_confidence: float) -> Iterator[str]:
        engine = self._engine
        (text,) = engine.annotator.annotate([(record.document(), ())])
        sentences = [sentence for sentence in text.sentences if sentence.nodes]
        fired: set[str] = set()
        for sentence in sentences:
            matches = [match for match in engine.matcher.matches(sentence) if self._is_shown(match)]
            fired.update(match.rule.id for match in matches)
            yield sentence.text
            amounts = [node.amount for node in sentence.nodes if node.amount]
            yield from _section("mentions", map(_mention, sentence.mentions + amounts))
            yield from _section("coreference", _references(sentence))
            yield from _section("graph", _edges(sentence))
            yield from _section("fired", self._fired(matches))
            yield ""
        yield from self._misses(text, sentences, fired)
        (facts,) = engine.extract([Job(record)])
        shown = [fact for fact in facts if not (self._asked or self._slots) or fact.rule in self._asked]
        yield "Facts" if shown else "No facts"
        yield from (f"  {_fact(fact, min_confidence)}" for fact in shown)

    def _is_shown(self, match: Match) -> bool:
        is_asked = not (self._asked or self._slots) or match.rule.id in self._asked
        return is_asked and any(self._engine.facts.deriver.direct(match))

    def _fired(self, matches: list[Match]) -> Iterator[str]:
        given: dict[tuple[CompiledRule, Pattern], dict[str, None]] = {}
        for match in matches:
            calls = (show_call(as_call(found)) for found in self._engine.facts.deriver.direct(match))
            given.setdefault((match.rule, match.pattern), {}).update(dict.fromkeys(calls))
        for (rule, pattern), facts in given.items():
            yield from self._rule(rule, pattern)
            yield from (f"  gives: {fact}" for fact in facts)

    def _rule(self, rule: CompiledRule, pattern: Pattern) -> Iterator[str]:
        yield f"{rule.id}  {self._library.where('rules', rule.id)}"
        if not isinstance(pattern, GraphPattern):
            yield f"  words: {pattern.source}"
            return
        if any(pattern.source in known.like for known in self._library.data.rules):
            yield f"  like:  {pattern.source}"
        yield f"  graph: {pattern}"

    def _misses(self, text: Annotated, sentences: list[Sentence], fired: set[str]) -> Iterator[str]:
        filled = {
            finding.slot
            for finding in self._engine.facts.findings(
                text, [m for s in sentences for m in self._engine.matcher.matches(s)]
            )
        }
        silent = [(id, [self._rules[id]]) for id in self._rule_ids if id not in fired]
        silent += [
            (slot, self._rules_for(slot)) for slot in self._slots if filled.isdisjoint(self._led_to(slot))
        ]
        finder = MissFinder(self._engine.parser.english)
        if not (self._asked or self._slots or fired):
            near = filter(None, (finder.nearest(rule, sentences) for rule in self._rules.values()))
            telling = _worth_showing(miss for miss in near if miss.has_a_word)
            yield "Nearest miss" if telling else _NONE_NEAR
            yield from (f"  {line}" for miss in telling for line in self._miss(miss, len(sentences) > 1))
            yield ""
        for name, rules in silent:
            misses = filter(None, (finder.nearest(rule, sentences) for rule in rules if rule.id not in fired))
            yield f"Nearest miss for {name}" if rules else f"No rule gives {name}"
            for miss in _worth_showing(misses):
                yield from (f"  {line}" for line in self._miss(miss, len(sentences) > 1))
            yield ""

    def _miss(self, miss: Miss, with_sentence: bool) -> Iterator[str]:
        yield from self._rule(miss.rule, miss.pattern)
        if with_sentence:
            yield f"  in:    {miss.sentence.text}"
        if fitted := sorted(set(miss.stop.fitted), key=lambda node: node.index):
            yield f"  fits:  {' | '.join(map(miss.sentence.text_of, fitted))}"
        yield f"  but:   {miss.stop.reason}"

    def _rules_for(self, slot: str) -> list[CompiledRule]:
        """The rules that give a slot, directly or through the schema."""
        schema = self._library.data.slots
        sources = {
            name
            for name, known in schema.items()
            if any(slot in self._led_to(other) for other in (name, *known.inverse, *known.implies))
        }
        sources |= {source.slot for name in sources for source in schema[name].follows}
        return [rule for rule in self._rules.values() if any(give.slot in sources for give in rule.gives)]

    def _led_to(self, slot: str) -> list[str]:
        return [slot, *self._library.data.slots[slot].levels.values()]


def _worth_showing(misses: Iterable[Miss]) -> list[Miss]:
    """The nearest, and any that are as near."""
    ranked = sorted(misses, key=lambda miss: miss.distance)[:_MISSES_SHOWN]
    return [miss for miss in ranked if miss is ranked[0] or miss.distance[0] == ranked[0].distance[0] < 1]


def _section(title: str, lines: Iterable[str]) -> Iterator[str]:
    for number, line in enumerate(list(lines) or ["none"]):
        yield f"  {'' if number else title:<12} {line}"


def _mention(mention: Mention) -> str:
    value = f" = {mention.timex.filler}" if mention.timex else f" = {mention.normal}" * bool(mention.normal)
    doubts = f" (or {'|'.join(mention.doubts)} if a rule asks)" if mention.doubts else ""
    return f"{mention.text}: {'|'.join(mention.types)}{value}{doubts}"


def _references(sentence: Sentence) -> Iterator[str]:
    for node in sentence.nodes:
        if (referent := node.referent) and referent.entity and referent.entity.name.text != referent.text:
            yield f"{sentence.text_of(node)} = {referent.entity.name.text} ({referent.certainty:.2f})"


def _edges(sentence: Sentence) -> Iterable[str]:
    """`is` runs both ways, and is shown once."""
    return dict.fromkeys(
        f"{sentence.text_of(edge.head)} -{edge.label}-> {sentence.text_of(edge.child)}"
        + ("" if edge.is_asserted else f"  ({edge.status})")
        for node in sentence.nodes
        for edge in node.out
        if edge.label != "is" or edge.head.index < edge.child.index
    )


def _fact(fact: Fact, min_confidence: float) -> str:
    is_left_out = fact.confidence < min_confidence
    note = f"  (left out: under --min-confidence {min_confidence})" if is_left_out else ""
    arguments = ", ".join(filter(None, (fact.entity, fact.filler)))
    said = qualifiers(fact.status, fact.roles)
    return f"{fact.slot}({arguments}){said}  {fact.confidence:.2f}  {fact.rule}{note}"
