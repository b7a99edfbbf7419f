"""What the engine made of a text, layer by layer, and what each rule did with it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from kbpie.annotate.text import Annotated, Mention, Node, Sentence
from kbpie.authoring.examples import as_call
from kbpie.authoring.focus import Focus
from kbpie.authoring.misses import Miss, MissFinder
from kbpie.authoring.reasons import reasons, touches
from kbpie.corpus import Record
from kbpie.errors import did_you_mean, error
from kbpie.pipeline.annotations import document_of
from kbpie.pipeline.engine import Engine
from kbpie.rules.calls import show_call
from kbpie.rules.compiled import TOPIC, CompiledRule, Match
from kbpie.rules.pattern import Pattern
from kbpie.rules.subgraph import GraphPattern
from kbpie.slots.fact import Fact, qualifiers
from kbpie.slots.finding import Finding, fullest
from kbpie.tac.columns import format_offsets
from kbpie.tac.slot_names import SlotNames

_MISSES_SHOWN = 3
_LEAST_SHARE = 0.005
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
        self._is_asked = bool(self._asked or self._slots)

    def lines(self, record: Record, min_confidence: float, focus: Focus | None = None) -> Iterator[str]:
        """With no focus, every sentence is explained."""
        engine = self._engine
        (text,) = engine.annotator.annotate([(document_of(record), ())], traced=True)
        parsed = [sentence for sentence in text.sentences if sentence.nodes]
        matches = [match for sentence in parsed for match in engine.matcher.matches(sentence)]
        findings = engine.facts.findings(text, matches)
        answers = list(filter(self._is_wanted, engine.facts.answers(findings)))
        if focus is None:
            yield from self._sentences(parsed, matches, findings)
        elif not (focus.is_narrow or self._is_asked):
            yield from self._facts(text, answers, min_confidence, with_offsets=True)
            yield "\nTo explain one, give the fact, or its offsets with --at."
            return
        elif answers := focus.findings(text.document, answers) or self._unsettled(focus, text, findings):
            yield from self._grounds(answers)
        else:
            sentences = [sentence for sentence in focus.sentences(text) if sentence.nodes]
            own = [one for one in findings if one.filler.mention.sentence in sentences]
            yield from self._sentences(sentences, matches, own, shown=focus.is_narrow)
        yield from self._facts(text, answers, min_confidence, with_offsets=focus is not None)

    def _is_wanted(self, finding: Finding) -> bool:
        is_in_slot = any(finding.slot in self._led_to(slot) for slot in self._slots)
        return not self._is_asked or is_in_slot or finding.rule in self._rule_ids

    def _unsettled(self, focus: Focus, text: Annotated, findings: list[Finding]) -> list[Finding]:
        """Statements that gave way to a surer one, of the same fact or of a rival."""
        own = focus.findings(text.document, findings) if focus.is_narrow else []
        return list(filter(self._is_wanted, own))

    def _sentences(
        self, sentences: list[Sentence], matches: list[Match], findings: list[Finding], shown: bool = True
    ) -> Iterator[str]:
        fired: dict[Sentence, list[Match]] = {sentence: [] for sentence in sentences}
        for match in matches:
            if match.sentence in fired and self._is_shown(match):
                fired[match.sentence].append(match)
        for sentence in sentences if shown else ():
            yield from self._sentence(sentence, fired[sentence], None)
        ids = {match.rule.id for own in fired.values() for match in own}
        yield from self._misses({finding.slot for finding in findings}, sentences, ids)

    def _grounds(self, findings: list[Finding]) -> Iterator[str]:
        """The words that these facts rest on, wherever in the document they stand."""
        parts: dict[Sentence, list[Mention | Node]] = defaultdict(list)
        fired: dict[Sentence, list[Match]] = defaultdict(list)
        for finding in findings:
            roles = (one for values in finding.roles.values() for one in values)
            for capture in finding.entity, finding.filler, *roles:
                for mention in capture.mention, fullest(capture.mention):
                    parts[mention.sentence].append(mention)
            if match := finding.match:
                parts[match.sentence] += match.hit.nodes
                fired[match.sentence].append(match)
        for sentence in sorted(parts, key=lambda sentence: sentence.index):
            yield from self._sentence(sentence, fired.get(sentence), parts[sentence])

    def _sentence(
        self, sentence: Sentence, matches: list[Match] | None, about: list[Mention | Node] | None
    ) -> Iterator[str]:
        """With no `matches`, the sentence only names someone."""
        mentions = sentence.mentions + [node.amount for node in sentence.nodes if node.amount]
        nodes = [node for node in sentence.nodes if touches(node, about)]
        yield sentence.text
        yield from _section("mentions", (_mention(one) for one in mentions if touches(one, about)))
        if matches is not None:
            yield from _section("coreference", _references(sentence, nodes))
            yield from _section("graph", _edges(sentence, nodes))
        yield from _section(
            "steps", reasons(sentence, about, with_topic=any(map(_uses_topic, matches or ())))
        )
        if matches is not None:
            yield from _section("fired", self._fired(matches))
        yield ""

    def _facts(
        self, text: Annotated, findings: list[Finding], min_confidence: float, *, with_offsets: bool
    ) -> Iterator[str]:
        yield "Facts" if findings else "No facts"
        for finding in findings:
            fact = finding.to_fact(text.document)
            offsets = format_offsets((fact.filler_offsets or fact.entity_offsets)[:1])
            yield f"  {_fact(fact, min_confidence)}" + f"  {offsets}" * with_offsets
            shares = self._engine.facts.deriver.scales.shares(finding.weighing.signs)
            if told := [f"{id} {share:+.2f}" for id, share in shares if abs(share) >= _LEAST_SHARE]:
                prior = f"{finding.weighing.rule or 'prior'} {finding.weighing.prior:.2f}"
                yield f"    {prior}; in log-odds, {', '.join(told)}"

    def _is_shown(self, match: Match) -> bool:
        is_asked = not self._is_asked or match.rule.id in self._asked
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

    def _misses(self, filled: set[str], sentences: list[Sentence], fired: set[str]) -> Iterator[str]:
        silent = [(id, [self._rules[id]]) for id in self._rule_ids if id not in fired]
        silent += [
            (slot, self._rules_for(slot)) for slot in self._slots if filled.isdisjoint(self._led_to(slot))
        ]
        finder = MissFinder(self._engine.parser.english)
        if not (self._is_asked or fired):
            near = (finder.nearest(rule, sentences, only_near=True) for rule in self._rules.values())
            telling = _worth_showing(filter(None, near))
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


def _uses_topic(match: Match) -> bool:
    return any(TOPIC in (give.entity, give.filler) for give in match.rule.gives)


def _references(sentence: Sentence, nodes: list[Node]) -> Iterator[str]:
    for node in nodes:
        if (referent := node.referent) and referent.entity and referent.entity.name.text != referent.text:
            yield f"{sentence.text_of(node)} = {referent.entity.name.text} ({referent.certainty:.2f})"


def _edges(sentence: Sentence, nodes: list[Node]) -> Iterable[str]:
    """`is` runs both ways, and is shown once."""
    return dict.fromkeys(
        f"{sentence.text_of(edge.head)} -{edge.label}-> {sentence.text_of(edge.child)}"
        + ("" if edge.is_asserted else f"  ({edge.status})")
        for node in nodes
        for edge in node.out
        if edge.child in nodes and (edge.label != "is" or edge.head.index < edge.child.index)
    )


def _fact(fact: Fact, min_confidence: float) -> str:
    is_left_out = fact.confidence < min_confidence
    note = f"  (left out: under --min-confidence {min_confidence})" if is_left_out else ""
    arguments = ", ".join(filter(None, (fact.entity, fact.filler)))
    said = qualifiers(fact.status, fact.roles)
    return f"{fact.slot}({arguments}){said}  {fact.confidence:.2f}  {fact.rule}{note}"
