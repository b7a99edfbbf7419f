"""Whether each verb and event noun is asserted, planned, possible or negated, and in what tense."""

from collections.abc import Callable

from kbpie.annotate.syntax.governors import inherited_status, noun_status
from kbpie.annotate.syntax.stretch import Stretch, at
from kbpie.annotate.syntax.tags import AUXILIARIES, is_verb
from kbpie.annotate.text import SUBJECTS, Node
from kbpie.annotate.trace import Step
from kbpie.library.rule_schema import Status, weakest

_TENSES = {"VBD": "past", "VBZ": "present", "VBP": "present"}
_PREDICATES = ("attr", "acomp", "oprd")
_EXCLUDING = {"det": "denying_determiner", "amod": "unreal_modifier", "neg": "exclusion"}
"""By dependency: the lexicon of words that rule out the noun they modify."""


def status_steps(is_event: Callable[[Node], bool]) -> list[Step[[Stretch]]]:
    """A clause's own words come first. Then it takes on what the words above it say of it."""
    return [
        Step("excluded", "a name or noun may be given only to be ruled out", _mark_exclusions),
        Step("tense", "a verb's tense is its auxiliary's, its own, or that of the verb above", _mark_tenses),
        Step("question", "what is asked is only possible", at("?", _mark_question)),
        Step("condition", "so is what depends on 'if'", at("$unreal_conjunction", _weakening("possible"))),
        Step("inverted-condition", "'Had she married him' means 'if'", _mark_inverted_condition),
        Step("doubting-adverb", "'perhaps' and 'reportedly'", at("$unreal_adverb", _weakening("possible"))),
        Step("modal", "'will' plans, and 'may' only allows", at("$unreal_modal", _mark_modal)),
        Step("scheduled", "the present tense with a later date is a plan", at("DATE", _mark_scheduled)),
        Step("pending", "'is buying' tells of a deal that is not done", at("$pending_verb", _mark_pending)),
        Step(
            "negation", "'not' denies, but 'not only' and 'not until' do not", at("$negation", _mark_negation)
        ),
        Step("denying-phrase", "'no firm', 'at no point'", at("$denying_determiner", _mark_denying_phrase)),
        Step("governed", "'agreed to', 'denied that', 'blocked the'", lambda text: _inherit(text, is_event)),
    ]


def _weaken(node: Node | None, status: Status) -> None:
    if node and node.dep in AUXILIARIES:
        node = node.head
    if node and is_verb(node):
        node.status = weakest((node.status, status))


def _weakening(status: Status) -> Callable[[Stretch, int], None]:
    """The word gives this status to the verb that it hangs on."""

    def mark(text: Stretch, position: int) -> None:
        if (word := text.nodes[position]).dep in ("advmod", "mark"):
            _weaken(word.head, status)

    return mark


def _downwards(text: Stretch) -> list[Node]:
    """Each node after its head."""
    nodes = [node for node in text.nodes if node.head is None and node.tag]
    for node in nodes:
        nodes += node.children
    return nodes


def _is_clause(node: Node) -> bool:
    return node.tag[:2] == "VB" and node.dep not in AUXILIARIES


def _is_predicate(node: Node, head: Node) -> bool:
    return node.dep in _PREDICATES or (node.dep == "conj" and head.dep in _PREDICATES)


def _mark_exclusions(text: Stretch) -> None:
    """As in "no friend of", "a future president", "by Ann, not by Bo"."""
    for dep, lexicon in _EXCLUDING.items():
        for position in text.positions("$" + lexicon):
            word = text.nodes[position]
            if word.dep == dep and word.head and not is_verb(word.head) and text.has(position, lexicon):
                word.head.excluded = True
    for position in text.positions("$exclusion"):
        after = position + 1 + (text.has(position + 1, "preposition") or text.word(position + 1) == "than")
        if text.fits(after, lambda node: node.is_name):
            text.nodes[after].excluded = True


def _mark_tenses(text: Stretch) -> None:
    for node in _downwards(text):
        if _is_clause(node):
            node.tense = _tense(node)
        elif node.head and _is_predicate(node, node.head):
            node.tense = node.head.tense


def _tense(verb: Node) -> str:
    """past, present, perfect ("has led"), or nothing for a bare participle or infinitive."""
    auxiliary = verb.child(*AUXILIARIES)
    if auxiliary and auxiliary.tag in _TENSES:
        tense = _TENSES[auxiliary.tag]
        return "perfect" if auxiliary.lemma == "have" and tense == "present" else tense
    if verb.tag in _TENSES:
        return _TENSES[verb.tag]
    return verb.head.tense if verb.head and verb.dep in ("conj", "xcomp") else ""


def _mark_question(text: Stretch, position: int) -> None:
    """Its verbs are those of the main clause, or of a quoted clause that ends in the mark."""
    for node in reversed(text.nodes[:position]):
        if node.word == '"' and node.index < position - 1:
            break
        if node.dep != "relcl" and _is_clause(node):
            _weaken(node, "possible")


def _mark_inverted_condition(text: Stretch) -> None:
    for auxiliary in text.nodes[:1]:
        verb = auxiliary.head if auxiliary.dep in AUXILIARIES else None
        if verb and verb.head and verb.child(*SUBJECTS):
            _weaken(verb, "possible")


def _mark_modal(text: Stretch, position: int) -> None:
    modal = text.nodes[position]
    verb = modal.head
    if verb is None or modal.dep not in AUXILIARIES or (modal.word == "'d" and verb.tag != "VB"):
        return
    is_would = modal.lemma == "would"
    if is_would and any(child.word.lower() in text.words["hindsight_adverb"] for child in verb.children):
        return
    is_announced = is_would and verb.dep == "ccomp" and not any(c.lemma == "have" for c in verb.children)
    _weaken(verb, "planned" if is_announced or modal.lemma in text.lemmas["planning_modal"] else "possible")


def _mark_scheduled(text: Stretch, position: int) -> None:
    """As in "She joins in May", said before May."""
    date, today = text.nodes[position], text.sentence.block.date
    verb = date.head.head if date.head and date.head.word in ("in", "on") else date.head
    days = date.mention.timex.days if date.mention and date.mention.timex else None
    if verb and verb.tense == "present" and today and days and days[0] > today.day:
        _weaken(verb, "planned")


def _mark_pending(text: Stretch, position: int) -> None:
    verb = text.nodes[position]
    is_progressive = verb.tag == "VBG" or any(child.word == "being" for child in verb.children)
    if is_progressive and verb.tense == "present" and verb.lemma not in text.lemmas["presupposing_verb"]:
        _weaken(verb, "planned")


def _mark_negation(text: Stretch, position: int) -> None:
    word = text.nodes[position]
    verb = word.head
    if position == 0 and not is_verb(verb or word) and not text.has(1, "time_conjunction"):
        verb = next((above for above in word.ancestors() if _is_inverted(above)), verb)  # "Not once did she"
    is_about_verb = word.dep in ("neg", "advmod", "preconj", *SUBJECTS) or word.lemma == "nor"
    if verb is None or not is_about_verb or text.has(position + 1, "undoing_negation"):
        return
    if word.dep == "cc":  # "left, nor did she return"
        verb = verb.child("conj") or verb
    if not any(child.lemma == "until" or child.lemma == "longer" for child in verb.children):
        _weaken(verb, "negated")


def _is_inverted(verb: Node) -> bool:
    auxiliary, subject = verb.child(*AUXILIARIES), verb.child(*SUBJECTS)
    return auxiliary is not None and subject is not None and auxiliary.index < subject.index


def _mark_denying_phrase(text: Stretch, position: int) -> None:
    word = text.nodes[position]
    if text.word(position + 1) == "longer" and (verb := next(filter(is_verb, word.ancestors()), None)):
        _weaken(None if verb.is_asserted else verb, "negated")  # what "no longer is" once was
    noun = word if word.dep in SUBJECTS else word.head
    if noun and noun.dep in SUBJECTS:
        _weaken(noun.head, "negated")
    elif noun and noun.dep == "pobj" and noun.lemma in text.lemmas["negating_noun"]:
        is_quickly = noun.lemma == "time" and text.word(position - 1).lower() == "in"
        _weaken(None if is_quickly else next(filter(is_verb, noun.ancestors()), None), "negated")


def _inherit(text: Stretch, is_event: Callable[[Node], bool]) -> None:
    for node in _downwards(text):
        if _is_clause(node):
            node.status = weakest((node.status, inherited_status(text, node)))
        elif is_event(node):
            node.status = noun_status(text, node)
        if node.head and not is_verb(node) and _is_predicate(node, node.head):
            node.status = weakest((node.status, node.head.status))
