"""Which name goes with which description. Mention types know this better than the parser does."""

from kbpie.annotate.syntax.fronted_descriptions import attach_fronted_description
from kbpie.annotate.syntax.further_posts import list_bodies, list_further_post
from kbpie.annotate.syntax.noun_phrases import (
    enclosing,
    first_conjunct,
    has_own_name,
    is_unclaimed,
    outermost,
    phrase_head,
)
from kbpie.annotate.syntax.posts import POSTS
from kbpie.annotate.syntax.stretch import Stretch, at, at_dependency
from kbpie.annotate.syntax.tags import (
    AS,
    LOOSE,
    PREMODIFIERS,
    TIMES,
    is_age,
    is_date,
    is_noun,
    is_person,
    is_plural,
    is_title,
    is_verb,
    may_be_person,
)
from kbpie.annotate.text import SUBJECTS, Node
from kbpie.annotate.trace import Step

_ASIDE_MARKS = (",", "-", ":")
_PREDICATE_TAGS = ("VBD", "VBZ", "MD", "RB")


def _check_conjunct(part: Stretch, noun: Node, head: Node) -> None:
    if has_own_name(noun):
        return
    is_later = any(
        child.dep == "advmod" and child.lemma in part.lemmas["post_adverb"] for child in noun.children
    )
    if is_later and head.is_name and part.nouns.describes(noun, head):
        noun.reattach(head, "appos")  # "Ann Lee, once of Acme and now a judge"
    elif is_title(noun) and _shares_last_word(part, noun, head):
        noun.reattach(head.head, head.dep)
        for child in list(head.children):
            child.reattach(noun, child.dep)
        head.reattach(noun, "compound")
    elif is_title(noun):
        _check_further_title(part, noun, head)
    elif part.nouns.describes_person(noun):
        _check_further_description(part, noun, head)


def _shares_last_word(part: Stretch, title: Node, head: Node) -> bool:
    """A "film and stage actor" is no film."""
    is_pair = title.index == head.index + 2 and part.has(
        head.index + 1 - part.nodes[0].index, "list_conjunction"
    )
    is_thing = is_noun(head) and not is_title(head) and not part.nouns.describes_person(head)
    return is_pair and is_thing and title.last - title.first > 1 and head.dep in ("attr", "appos")


def _check_further_description(part: Stretch, noun: Node, head: Node) -> None:
    """In "Bo, a graduate of Yale and the son of Cy," he is both."""
    if noun.child("det") and not part.nouns.is_person(head):
        earlier = next((above for above in enclosing(head) if part.nouns.describes_person(above)), None)
        if earlier and earlier.dep in ("appos", "attr"):
            noun.reattach(earlier, "conj")


def _join_noun_before(part: Stretch, position: int) -> None:
    name = part.nodes[position]
    titles = [child for child in name.children if child.dep == "appos" and child.index < name.index]
    noun = min(titles, key=lambda title: title.index) if titles else part.nodes[position - 1]
    if not titles:
        is_modifier = noun.head is name and noun.mention is None
        if not position or not is_noun(noun) or not (part.nouns.describes(noun, name) or is_modifier):
            return
        if noun.head is name and is_title(noun):
            noun.dep = "appos"
        elif name.head is noun or name.dep in LOOSE or (name.head is noun.head and name.dep == noun.dep):
            name.reattach(noun, "appos")
        elif noun.dep not in ("pobj", "dobj") or noun.tag == "NNP":
            noun.reattach(name, "appos")
    for child in list(name.children):
        if child.index < noun.index and (child.dep in PREMODIFIERS or is_noun(child)):
            _hand_over(child, name, noun)


def _claim_description_after(part: Stretch, position: int) -> None:
    name = part.nodes[position]
    if position + 2 >= len(part.nodes) or part.nodes[position + 1].word not in _ASIDE_MARKS[:2]:
        return
    noun = phrase_head(part.nodes, _after_period(part.nodes, position + 2))
    if noun is None or has_own_name(noun):
        return
    # A second subject of one verb is an apposition; a subject of its own opens a new clause.
    if noun.dep in SUBJECTS and noun.head and noun.head is not outermost(name).head:
        is_set_off = part.sentence.nodes[noun.head.index - 1].word == ","
        if not (is_set_off and is_title(noun) and not noun.child("relcl", "appos", "acl", "conj")):
            return
    if is_plural(noun):
        first = first_conjunct(name)
        if first is not name and part.nouns.describes(noun, name):
            noun.reattach(first, "appos")
    elif (noun.head is name and noun.dep == "dep") or (
        part.nouns.describes(noun, name) and not _suits_outer_name(part, noun, name)
    ):
        is_modifier = name.dep in PREMODIFIERS and part.word(position + 1) == ","
        if name.head is noun and (name.dep in LOOSE or is_modifier):
            name.reattach(noun.head, noun.dep)
        noun.reattach(name, "appos")


def _suits_outer_name(part: Stretch, noun: Node, name: Node) -> bool:
    """In "Ann, wife of Bo, mother of Cy", the parser's choice stands."""
    outer = [above for above in enclosing(name) if above.is_name and above is not first_conjunct(name)]
    has_article = noun.child("det", "poss") is not None
    is_suited = any(part.nouns.describes(noun, above) for above in outer)
    return is_suited and not has_article and not is_title(noun)


def _find_description_before(part: Stretch, position: int) -> None:
    name = part.nodes[position]
    if position < 2 or part.nodes[position - 1].word not in _ASIDE_MARKS:
        return
    after = [node.tag for node in part.nodes[position + 1 : position + 3]]
    is_aside = _has_age(name) or (after[:1] == [","] and after[-1] in _PREDICATE_TAGS)
    closed = is_aside or not after or after[0] in (",", ".", ":", "CC", "IN")
    if not closed or any(child.index < name.index and child.dep == "appos" for child in name.children):
        return
    last = part.nodes[position - 2]
    for noun in (last, *enclosing(last)):
        if _is_sought(part, noun):
            continue
        if noun.is_name and noun is not last:
            return
        is_open = part.nouns.describes(noun, name) and is_unclaimed(noun)
        outer = outermost(noun)
        is_second_subject = name.dep in SUBJECTS and outer.dep in SUBJECTS and outer.head is name.head
        if noun is last and name.dep in SUBJECTS and name.head and is_aside:
            is_second_subject |= name.head.child(*SUBJECTS) is not name
        if is_open and (name.dep in LOOSE or is_second_subject):
            name.reattach(noun, "appos")
            return
        if is_open and is_aside and name.dep in SUBJECTS and noun.tag == "NN":
            noun.reattach(name, "appos")
            return


def _find_kind_before(part: Stretch, position: int) -> None:
    name = part.nodes[position]
    if position > 2 and part.has(position - 1, "definite_article") and part.word(position - 2) == ",":
        noun, after = part.nodes[position - 3], [node.tag for node in part.nodes[position + 1 : position + 3]]
        is_aside = after == ["."] or (after[:1] == [","] and after[-1] in _PREDICATE_TAGS)
        if is_aside and name.dep in LOOSE and noun.tag == "NN" and part.nouns.describes_organisation(noun):
            name.reattach(noun, "appos")


def _is_sought(part: Stretch, title: Node) -> bool:
    """True of the post in "nominee for governor", which nobody holds yet."""
    seeker = title.head and title.head.head
    return title.dep == "pobj" and seeker is not None and seeker.lemma in part.lemmas["seeker_noun"]


def _check_apposition(part: Stretch, node: Node, head: Node) -> None:
    is_human = is_person(node) or (
        part.nouns.describes_person(node) and not part.nouns.describes_organisation(node)
    )
    is_human &= node.lemma not in part.lemmas["party_noun"]
    if node.index > head.index and is_human and not part.nouns.is_person(head) and "?PER" not in head.keys:
        better = next((above for above in enclosing(head) if part.nouns.is_person(above)), None)
        if better and better.is_name != node.is_name:
            node.reattach(better, "appos")
            return
    if is_person(head) and not is_human and part.nouns.describes_organisation(node):
        verb = next((above for above in head.ancestors() if above.head is None), None)
        if verb and verb.index > node.index and not verb.child(*SUBJECTS):
            node.reattach(verb, "nsubj")  # "Founded by Ann Lee, the party grew"
    elif node.is_name and head.is_name:
        are_alike = not (node.keys & head.keys).isdisjoint(("PER", "ORG", "PLACE"))
        node.dep = "conj" if are_alike else "dep"
    elif node.is_name and is_title(head) and not may_be_person(node) and not part.nouns.describes(head, node):
        node.dep = "dep"
    elif node.is_name and is_title(head) and not _is_full_name(node) and _has_holder(head):
        node.dep = "dep"  # "served as Treasurer, Hardlines"
    elif node.is_name and is_title(head) and head.dep == "appos" and head.head and head.head.is_name:
        node.reattach(head.head, "conj")  # the title is the earlier name's
    elif node.is_name and is_title(head) and not is_plural(head) and node is not _first_name(head):
        node.reattach(_first_name(head), "conj")
    elif is_date(head) and head.head:
        node.reattach(head.head, "dep")


def _is_full_name(name: Node) -> bool:
    return is_person(name) and name.last > name.first + 1


def _has_holder(title: Node) -> bool:
    """True of a title that a verb gives to a person: "she was", "he served as"."""
    title = first_conjunct(title)
    verb = title.head.head if title.head and title.head.word == AS else title.head
    if verb is None or not (title.dep in ("attr", "oprd") or verb is not title.head):
        return False
    subject = verb.child(*SUBJECTS)
    is_someone = subject is None or is_person(subject) or subject.tag in ("PRP", "WP")
    return is_verb(verb) and is_someone


def _free_role(part: Stretch, position: int) -> None:
    """A title that ends its phrase modifies no later noun."""
    title, marker = part.nodes[position], position - 1
    while marker > 0 and part.nodes[marker].dep in PREMODIFIERS:
        marker -= 1
    if title.dep not in PREMODIFIERS or part.word(marker) != AS or part.nodes[marker].dep != "prep":
        return
    after = part.nodes[position + 1 : position + 2]
    if all(node.tag in ("IN", "CC", ",") or not node.keys.isdisjoint(TIMES) for node in after):
        title.reattach(part.nodes[marker], "pobj")


def _first_name(noun: Node) -> Node:
    """One title has one holder, so any later name is the next of a list."""
    return min(noun.apposed_names, key=lambda name: name.index)


def _check_relative_clause(part: Stretch, verb: Node, head: Node) -> None:
    pronoun = verb.child(*SUBJECTS, "dobj")
    if pronoun and pronoun.word.lower() in part.words["person_relative"] and not part.nouns.is_person(head):
        if better := next((above for above in enclosing(head) if part.nouns.is_person(above)), None):
            verb.reattach(better, "relcl")
    elif (
        pronoun
        and pronoun.lemma in part.lemmas["person_relative"]
        and verb.child("attr")
        and not head.is_name
    ):
        before = part.sentence.nodes[max(pronoun.index - 2, 0) : pronoun.index] or [pronoun]
        name = before[0] if before[-1].word == "," else before[-1]
        if name.is_name and is_person(name) and name.dep == "pobj" and head in enclosing(name):
            verb.reattach(name, "relcl")  # "the son of Bo, who was a grocer"
    elif pronoun and pronoun.lemma in part.lemmas["thing_relative"] and part.nouns.is_person(head):
        before = [node for node in part.nodes if node.index < pronoun.index and node.word != ","]
        if before and before[-1].is_name:
            verb.reattach(before[-1], "relcl")


def _hand_over(modifier: Node, name: Node, noun: Node) -> None:
    """A word before "founder Ann Lee" goes with the founder, unless it is one more title of hers."""
    if is_title(modifier) and (modifier.word[0].isupper() or (is_title(noun) and noun.word[0].isupper())):
        modifier.reattach(name, "appos")
        return
    if modifier.dep == "amod" and (owner := modifier.child("poss")):
        owner.reattach(noun, "poss")
    modifier.reattach(noun, modifier.dep if modifier.dep in PREMODIFIERS else "compound")


def _check_further_title(part: Stretch, title: Node, head: Node) -> None:
    """In "treasurer of Acme and director of Bolt" the two titles go together."""
    if not is_title(head) and not title.child("poss"):
        earlier = next((above for above in enclosing(head) if is_title(above)), None)
        is_placed = any(node.tag == "IN" for node in part.sentence.nodes[title.index + 1 : title.index + 2])
        if not earlier and head.dep == "pobj" and not title.child("det") and is_placed:
            earlier = next((above for above in enclosing(head) if above.dep in ("attr", "appos")), None)
        if earlier and is_plural(title) == is_plural(earlier):
            title.reattach(earlier, "conj")
            for later in [
                child for child in head.children if child.dep == "prep" and child.index > title.index
            ]:
                later.reattach(title, "prep")


def _after_period(segment: list[Node], position: int) -> int:
    """Past the opening of "for ten years director of" and "until 1990 a judge"."""
    opening = segment[position : position + 3]
    is_timed = len(opening) == 3 and opening[0].tag == "IN" and not opening[1].keys.isdisjoint(TIMES)
    return position + 2 if is_timed and opening[2].word != "," else position


def _has_age(name: Node) -> bool:
    return any(is_age(child) and child.dep == "appos" for child in name.children)


APPOSITION_REPAIRS: list[Step[[Stretch]]] = [
    Step("whole-role", 'in "as an actor two years ago" the role is the title', at("TITLE", _free_role)),
    Step(
        "noun-before-name",
        'in "Acme\'s young founder Ann Lee" the words go with "founder"',
        at("NAME", _join_noun_before),
    ),
    Step(
        "description-after",
        "a description after a name and a comma describes it",
        at("NAME", _claim_description_after),
    ),
    Step(
        "description-before",
        'in "the head of Acme, Ann Lee, said" she is the head',
        at("NAME", _find_description_before),
    ),
    Step(
        "kind-before",
        'in "its central bank, the Tarn Bank, said" the two are one',
        at("ORG", _find_kind_before),
    ),
    Step(
        "fronted-description",
        'in "A poet, Ann Lee writes" the noun describes the subject',
        attach_fronted_description,
    ),
    Step(
        "further-description",
        "a description after a conjunction joins the last one of its kind",
        at_dependency("conj", _check_conjunct),
    ),
    Step("listed-bodies", 'in "a clerk of Acme, and Bolt, who" both names have "of"', at("ORG", list_bodies)),
    Step(
        "further-post",
        'in "a fellow of Acme, a member of Bolt" both posts are one person\'s',
        at(POSTS, list_further_post),
    ),
    Step(
        "unlike-apposition",
        "two names make a list, and a company has no person's description",
        at_dependency("appos", _check_apposition),
    ),
    Step(
        "who-or-which",
        'a clause with "who" is about a person, and one with "which" is not',
        at_dependency("relcl", _check_relative_clause),
    ),
]
