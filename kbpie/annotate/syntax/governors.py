"""The status that a clause or an event noun takes from the words above it: "agreed to", "denied that"."""

from kbpie.annotate.syntax.stretch import Stretch
from kbpie.annotate.syntax.tags import is_date, is_nominal, is_verb
from kbpie.annotate.text import SUBJECTS, Node
from kbpie.library.rule_schema import Status, weakest

_SAYS: dict[str, Status] = {
    "denying_word": "negated",
    "doubting_word": "possible",
    "planning_word": "planned",
}
_NOUN_SAYS: dict[str, Status] = {**_SAYS, "doubt_noun": "possible", "plan_noun": "planned"}
_PATIENTS = ("dobj", "nsubjpass")


def inherited_status(text: Stretch, verb: Node) -> Status:
    head = verb.head
    if head is None:
        return "planned" if verb.is_infinitive else "asserted"  # "Acme to buy Bolt"
    if verb.dep == "conj":
        is_shared = not verb.child(*SUBJECTS, "aux") and verb.tag == head.tag
        return head.status if is_shared else "asserted"
    if verb.dep == "pcomp":
        words = [head, *head.children, *filter(None, [head.head])]
        if any(
            _is(text, word, "excluding_preposition") and word.index <= head.index <= word.index + 1
            for word in words
        ):
            return "negated"
        is_object = head.head is not None and _is(text, head, "object_preposition")
        return (_under(text, head.head or head) if is_object else None) or "asserted"
    if verb.is_infinitive:
        return _of_infinitive(text, verb, head)
    if verb.dep in ("ccomp", "xcomp") or (verb.dep in ("acl", "relcl") and verb.child("mark")):
        return _of_that_clause(text, verb, head)
    return _of_that_clause(text, verb, head) if _is_content_of_report(text, verb, head) else "asserted"


def _is_content_of_report(text: Stretch, verb: Node, noun: Node) -> bool:
    """The parser takes "the story that Bo died" for a relative clause, with the story as what he died."""
    pronoun = verb.child("dobj")
    is_relative = verb.dep == "relcl" and pronoun is not None and pronoun.lemma == "that"
    return is_relative and (_is(text, noun, "hearsay_word") or _says(text, noun) in ("negated", "possible"))


def _of_infinitive(text: Stretch, verb: Node, head: Node) -> Status:
    if any(child.lemma in text.lemmas["ranking_word"] for child in head.children):
        return "asserted"
    if _is(text, verb, "deal_verb") and _is(text, head, "appointing_verb"):
        return "planned"  # "was selected to buy"
    if is_verb(head) and any(_is(text, child, "in_vain") for child in head.children):
        return "negated"
    governor = _nearest_governor(text, verb, head)
    if (
        verb.dep == "advcl"
        and governor is head
        and head.tense == "past"
        and _is(text, verb, "fulfilled_purpose")
    ):
        left = head.child("dobj")  # in "abandoned the firm to join Bolt", the joining is not abandoned
        has_own_object = left is not None and not _is(text, left, "plan_noun", "doubt_noun")
        return head.status if has_own_object else _under(text, head) or head.status
    if _is(text, governor, "achieving_verb") and not is_nominal(governor) and not _is_future(governor):
        return governor.status
    if _is(text, governor, "hearsay_word") and governor.child("auxpass"):
        is_estimate = _is(text, governor, "estimating_verb") and _is(text, verb, "state_verb")
        return governor.status if is_estimate else "possible"
    return _intended(text, governor)


def _intended(text: Stretch, governor: Node) -> Status:
    default: Status = "planned" if _is_future(governor) else "possible"
    return _under(text, governor) or weakest((_standing(text, governor), default))


def _nearest_governor(text: Stretch, verb: Node, head: Node) -> Node:
    """In "is in talks to buy" and "signed a deal with Bolt to buy it", the parser may pass over the noun."""
    between = text.nodes[head.index + 1 : verb.index] if head.index < verb.index else []
    nouns = (node for node in reversed(between) if node.tag[:2] == "NN" and not node.is_name)
    found = next((node for node in nouns if _is(text, node, "plan_noun", "doubt_noun")), None)
    if found is None and not is_verb(head) and head.dep == "pobj" and head.head and head.head.head:
        above = head.head.head
        found = above if _is(text, above, "plan_noun", "doubt_noun") else None
    return found or head


def _of_that_clause(text: Stretch, verb: Node, head: Node) -> Status:
    """As in "denied that", "it is unlikely that", "reports that ... are false"."""
    source, is_noun = head.child("nsubj"), not is_verb(head)
    patient = head.child("dobj", "attr")
    if patient and patient.index < verb.index and _is_ruled_out(text, patient):
        return "negated"
    is_vague = source is not None and source.word.lower() in text.words["vague_source"]
    if is_vague or (is_noun and _is(text, head, "hearsay_word")):
        return weakest((_standing(text, head), "possible"))
    predicate = head.child("acomp", "attr")
    said = (_under(text, one, as_clause=True) for one in (head, predicate) if one)
    if status := next(filter(None, said), None):
        return status
    if verb.index < head.index or (is_noun and _is(text, head, "doubting_word")):
        return "asserted"
    is_left_open = head.status == "negated" and not is_noun and predicate is None  # "did not say that"
    return "possible" if is_left_open else _standing(text, head)


def _under(text: Stretch, governor: Node, *, as_clause: bool = False) -> Status | None:
    """What a word makes of a clause that depends on it, if anything."""
    said = _says(text, governor)
    if said == "negated":
        return said if _standing(text, governor) == "asserted" else "possible"  # "did not deny", "may refuse"
    if said == "possible" and as_clause and governor.excluded and not _is(text, governor, "grounds_noun"):
        return None  # "no doubt that"
    if said == "planned" and as_clause and not _is(text, governor, "foreseeing_verb"):
        return None  # "agreed that"
    return said and weakest((said, _standing(text, governor)))


def _standing(text: Stretch, word: Node) -> Status:
    """A plan or a report has a status only for what depends on it: "dropped its plan to buy"."""
    is_reported = is_nominal(word) and _is(text, word, "grounds_noun", "doubt_noun", "hearsay_word")
    return weakest((word.status, noun_status(text, word))) if is_reported else word.status


def noun_status(text: Stretch, noun: Node) -> Status:
    """Of an event, a plan or a report. One that is known to be over also gets the past tense."""
    if _is_ruled_out(text, noun):
        return "negated"
    own = [_says(text, child) for child in noun.children if child.dep in ("amod", "acl") and _is_bare(child)]
    if _is_completed(text, noun):
        noun.tense = "past"
        return "asserted"
    return weakest([*filter(None, own), _fate(text, noun)])


def _governor(noun: Node) -> Node | None:
    """The verb or noun that it hangs on, past any preposition."""
    while noun.dep == "conj" and noun.head:
        noun = noun.head
    if noun.dep != "pobj":
        return noun.head
    return next((node for node in noun.ancestors() if node.tag[:2] not in ("IN", "TO", "RP", "RB")), None)


def _is_completed(text: Stretch, noun: Node) -> bool:
    governor = _governor(noun)
    if noun.dep == "pobj" and noun.head and _is(text, noun.head, "looking_back"):
        return not any(_says(text, child) for child in noun.children if child.dep == "amod")
    if (
        governor
        and _is(text, governor, "completing_word")
        and (noun.dep != "pobj" or not is_verb(governor) or _is(text, governor, "closing_on"))
    ):
        is_awaited = not is_verb(governor) and not (
            governor.head and governor.head.lemma not in ("upon", "on", "to")
        )
        return governor.is_asserted and not is_awaited
    return any(is_date(child) for child in noun.children) and not noun.child("amod")


def _fate(text: Stretch, noun: Node) -> Status:
    """What the clause around a noun says has become of it."""
    governor = _governor(noun)
    if governor is None:
        return "asserted"
    if noun.dep == "compound" and _is(text, governor, "plan_noun", "doubt_noun"):  # "takeover talks"
        return weakest((_standing(text, governor), _says(text, governor) or "planned"))
    if noun.dep == "nsubj":
        verdict = governor.child("acomp", "attr")
        if _is(text, governor, "failing_verb") or (verdict and _says(text, verdict) == "negated"):
            return "negated" if governor.is_asserted else "planned"
        later = governor.child("xcomp")
        is_awaited = governor.status == "planned" or (verdict and _is(text, verdict, "awaiting_word"))
        return "planned" if is_awaited or (later and _is(text, later, "completing_word")) else "asserted"
    if noun.dep == "pobj" and noun.head and not _is(text, noun.head, "object_preposition"):
        return "asserted"
    if _is(text, governor, "completing_word"):
        return "planned" if governor.is_asserted else governor.status
    is_ended = noun.dep in _PATIENTS and _is(text, governor, "ending_verb")
    if is_ended or (said := _says(text, governor)) == "negated":
        return "negated" if governor.is_asserted else "planned"
    if said:
        return (
            said
            if is_verb(governor) and governor.status == "negated"
            else weakest((said, _standing(text, governor)))
        )
    is_carried = (
        _is(text, governor, "carrying_verb") if noun.dep in _PATIENTS else _is(text, governor, "copula")
    )
    return governor.status if is_carried else "asserted"


def _says(text: Stretch, word: Node) -> Status | None:
    says = _NOUN_SAYS if is_nominal(word) else _SAYS
    return next((status for lexicon, status in says.items() if _is(text, word, lexicon)), None)


def _is(text: Stretch, node: Node, *lexicons: str) -> bool:
    """True if the word is in one of the lexicons, alone or with its particle."""
    particles = [
        child.lemma
        for child in node.children
        if child.dep in ("prt", "advmod", "prep") and child.index > node.index
    ]
    terms = [node.lemma, *(f"{node.lemma} {particle}" for particle in particles)]
    return any(not text.lemmas[lexicon].isdisjoint(terms) for lexicon in lexicons)


def _is_ruled_out(text: Stretch, noun: Node) -> bool:
    """As in "no evidence", "no plans"."""
    has_no = any(child.dep == "det" and _is(text, child, "denying_determiner") for child in noun.children)
    return has_no and (
        _is(text, noun, "grounds_noun") or not _is(text, noun, "doubting_word", "certainty_noun")
    )


def _is_bare(modifier: Node) -> bool:
    """False of "to block", and of "blocking the road"."""
    return not modifier.is_infinitive and not modifier.child("dobj", *SUBJECTS)


def _is_future(verb: Node) -> bool:
    """As in "is going to", "is to"."""
    return (verb.tag == "VBG" and verb.lemma == "go") or verb.lemma in ("be", "have")
