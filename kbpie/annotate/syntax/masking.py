"""The simpler sentence that the parser reads.

Word order alone settles "Acme Chairman Ann Lee", "Boston-based", ", 54," and "president and founder", and a
parser often gets them wrong. So they are attached here and hidden from it, and brackets are parsed apart.
"""

from kbpie.annotate.syntax.lists import LIST_MASKS
from kbpie.annotate.syntax.posts import POST_MASKS, TITLE_MASKS
from kbpie.annotate.syntax.stretch import Stretch, at
from kbpie.annotate.syntax.tags import is_age, is_date, is_organisation, is_person, is_place, is_title
from kbpie.annotate.text import Node
from kbpie.annotate.trace import Step

_BRACKETS = {"(": ")", "[": "]"}
_SHORT_QUOTATION = 4
_LONGEST_POST = 10
_LONGEST_MODIFIER = 5
_BEFORE_TITLE = frozenset(("ORG", "PLACE", "NATIONALITY", "STATED_AGE", "RELIGION", "IDEOLOGY", "?ORG"))


def segments(text: Stretch) -> list[list[Node]]:
    """What the parser reads, each on its own: the sentence, what was set apart, and each bracket."""
    apart = {node for part in text.apart for node in part}
    found: list[list[Node]] = []
    for part in ([node for node in text.nodes if node not in apart] if apart else text.nodes, *text.apart):
        outside: list[Node] = []
        found.append(outside)
        closer = ""
        for node in part:
            if node.word == closer:
                closer = ""
            elif node in text.hidden:
                continue
            elif (
                not closer
                and node.word in _BRACKETS
                and _BRACKETS[node.word] in text.sentence.words[node.last :]
            ):
                closer = _BRACKETS[node.word]
                found.append([])
            else:
                (found[-1] if closer else outside).append(node)
    return [segment for segment in found if segment]


def _hide_quotes(text: Stretch, position: int) -> None:
    mark, sentence = text.nodes[position], text.sentence
    following = text.nodes[position + 1 : position + 1 + _SHORT_QUOTATION]
    opens = following and sentence.ends[mark.first] == sentence.starts[following[0].first]
    if opens and mark not in text.hidden:
        closing = next((node for node in following[1:] if node.word == '"'), None)
        if closing and following[0].word[0].isalnum():
            text.hidden.update((mark, closing))


def _hide_percentage(text: Stretch, position: int) -> None:
    if position and text.word(position + 1) == "-" and text.word(position + 2):
        number, percent, hyphen, participle = text.nodes[position - 1 : position + 3]
        if number.mention:
            text.hide(percent, participle, "advmod", "NN")
            text.hide(number, percent, "nummod", "CD")
            text.hidden.add(hyphen)


def _hide_participle_argument(text: Stretch, position: int) -> None:
    if not position or not text.word(position + 1):
        return
    argument, hyphen, participle = text.nodes[position - 1 : position + 2]
    word = text.sentence.lowers[participle.first]
    is_doer = word in text.words["agent_participle"]
    is_listed = is_doer or word in text.words["place_participle"]
    if argument.mention and is_listed and text.sentence.is_hyphen(hyphen.first):
        before_name = text.fits(position + 2, lambda node: node.is_name)
        participle.word = text.stand_in("participle_before_name" if before_name else "participle_before_noun")
        text.hide(argument, participle, "doer" if is_doer else "site", "NNP")
        text.hidden.add(hyphen)


def _hide_date_before_verb(text: Stretch, position: int) -> None:
    if position > 1 or len(text.nodes) < 5:
        return
    preposition, date, verb = text.nodes[position + 1 : position + 4]
    is_past = text.ends_in(verb.word, "past_ending") or verb.lemma in text.lemmas["speech_verb"]
    if (
        preposition.word in text.words["time_preposition"]
        and is_date(date)
        and is_past
        and verb.word.islower()
    ):
        text.hide(preposition, verb, "prep", "IN")
        text.hide(date, preposition, "pobj", "NNP")


def _respell_date(text: Stretch, position: int) -> None:
    if position and text.nodes[position - 1].is_name:
        text.nodes[position].word = text.stand_in("bare_date")


def _hide_comma_after_place(text: Stretch, position: int) -> None:
    place = text.nodes[position].mention
    if place and place.containers and text.has(position - 1, "determiner") and text.word(position + 1) == ",":
        text.hidden.add(text.nodes[position + 1])


def _hide_noun_after(text: Stretch, position: int) -> None:
    """The phrase must be definite: "an Acme unit" is not Acme."""
    name, first = text.nodes[position], position
    while first and _may_modify_name(text, text.nodes[first - 1]):
        first -= 1
    if not text.has(first - 1, "definite_determiner") or not text.word(position + 1):
        return
    noun, after = text.nodes[position + 1], text.nodes[position + 2 : position + 3]
    is_named_later = any(node.is_name or node.lemma in text.lemmas["organisation_noun"] for node in after)
    classifies = noun.lemma in text.lemmas["classifying_noun"] and not text.ends_in(
        noun.word, "plural_ending"
    )
    if classifies and not is_named_later:
        text.hide(noun, name, "appos", "NN")


def _may_modify_name(text: Stretch, node: Node) -> bool:
    return not node.is_name and (node.mention is not None or node.word in text.words["standing_modifier"])


def _hide_kind_or_name(text: Stretch, position: int) -> None:
    """Of "the law firm Acme" the parser needs only the noun; of "German carmaker Acme", only the name."""
    name, noun, before = text.nodes[position], text.nodes[position - 1], text.word(position - 2)
    is_kind = noun.word in text.words["organisation_noun"] and noun.lemma in text.lemmas["organisation_noun"]
    if not position or noun in text.hidden or not is_kind or noun.word in text.words["verb_or_noun"]:
        return
    if before.islower() and before not in text.words["preposition"]:
        text.hide(name, noun, "appos", "NNP")
    else:
        _hide_description(text, noun, name)


def _hide_titles_before(text: Stretch, position: int) -> None:
    last = text.nodes[position - 1]
    if position and (is_title(last) or last.word in text.words["distinction"]) and _is_bare_noun(text, last):
        _hide_description(text, last.head if last.head and last.dep == "conj" else last, text.nodes[position])


def _is_bare_noun(text: Stretch, title: Node) -> bool:
    """In "coaches Ann Lee" it may be a verb, and "told reporters Ann Lee left" is no apposition."""
    return not text.looks_plural(title) or title.word[0].isupper()


def _hide_description(text: Stretch, title: Node, name: Node) -> None:
    nodes, first = text.nodes, title.index
    while first and _qualifies(text, nodes[first - 1]) and nodes[first - 1] not in text.hidden:
        first -= 1
    if text.has(first - 1, "possessive_pronoun"):
        return
    text.hide(title, name, "appos", "NNS" if text.looks_plural(title) else "NN")
    for position in range(title.index - 1, first - 1, -1):
        # In "U.S. Senate leader" it is the Senate that belongs to the U.S.
        inner = nodes[position + 1]
        is_nested = is_place(nodes[position]) and is_organisation(inner)
        text.hide(nodes[position], inner if is_nested else title, "compound", "NNP")


def _qualifies(text: Stretch, node: Node) -> bool:
    return not _BEFORE_TITLE.isdisjoint(node.keys) or node.word in text.words["rank_word"]


def _hide_post_before(text: Stretch, position: int) -> None:
    nodes, first = text.nodes, position - 1
    if position < 3 or not (_qualifies(text, nodes[first]) or nodes[first].word.istitle()):
        return
    while first > max(position - _LONGEST_POST, 0) and _may_name_body(text, first):
        first -= 1
    title, preposition = nodes[first], nodes[first + 1]
    is_fronted = text.has(first - 1, "role_preposition")
    is_post = is_title(title) and preposition.word in text.words["post_preposition"]
    if is_post and not is_fronted and text.hidden.isdisjoint(nodes[first:position]):
        text.hidden.update(nodes[first:position])
        text.hide(title, nodes[position], "appos", "NN")
        text.hide(preposition, title, "prep", "IN")
        for body in [node for node in nodes[first + 2 : position] if node.mention]:
            text.hide(body, preposition, "pobj", "NNP")


def _may_name_body(text: Stretch, position: int) -> bool:
    node = text.nodes[position]
    if node.mention:
        return _qualifies(text, node)
    return node.word.istitle() or text.has(position, "post_preposition") or text.has(position, "within_body")


def _list_earlier_title(text: Stretch, position: int) -> None:
    """The first title must be bare: in "the mayor and police chief Bo Park" there may be two people."""
    name, joining = text.nodes[position], position - 2
    noun = text.nodes[position - 1]
    if position < 3 or not (noun.head is name or noun.lemma in text.lemmas["person_noun"]):
        return
    while joining > max(position - _LONGEST_MODIFIER, 1) and _is_content(text, joining):
        joining -= 1
    title, start = text.nodes[joining - 1], joining - 2
    while start >= max(joining - _LONGEST_MODIFIER, 0) and _is_content(text, start):
        start -= 1
    is_free = is_title(title) and not title.head and not text.looks_plural(title)
    is_taken = (
        text.has(start, "article")
        or text.has(start, "possessive_pronoun")
        or text.has(start, "before_predicate")
    )
    is_apposed = text.word(start) == "," and text.fits(text.before(start), is_person)
    if text.has(joining, "list_conjunction") and is_free and not is_taken and not is_apposed:
        text.hidden.add(text.nodes[joining])
        text.pin(title, name, "appos")


def _is_content(text: Stretch, position: int) -> bool:
    node = text.nodes[position]
    return node.word[0].isalpha() and not is_person(node) and not text.has(position, "function_word")


def _hide_seat(text: Stretch, position: int) -> None:
    is_tag = text.word(position + 1) == "," and text.has(position + 2, "party_letter")
    if is_tag and text.word(position + 3) == "-" and text.word(position + 4):
        text.hidden.update(text.nodes[position + 1 : position + 5])
        text.hide(text.nodes[position + 4], text.nodes[position], "dep", "NNP")


def _hide_age(text: Stretch, position: int) -> None:
    nodes, after = text.nodes, text.word(position + 3)
    is_closed = after in ("", ",", ".", ";", "-") or text.has(position + 3, "list_conjunction")
    if text.word(position + 1) == "," and text.fits(position + 2, is_age) and is_closed:
        text.hide(nodes[position + 2], nodes[position], "appos", "CD")
        text.hidden.add(nodes[position + 1])
        if after == "," and not _opens_aside(text, position + 4):
            text.hidden.add(nodes[position + 3])


def _opens_aside(text: Stretch, position: int) -> bool:
    word = text.word(position)
    return (
        not word
        or text.nodes[position].mention is not None
        or text.has(position, "aside_opener")
        or text.ends_in(word.lower(), "gerund_ending")
    )


MASKS: list[Step[[Stretch]]] = [
    Step("short-quotation", "quotation marks around a word or two are no speech", at('"', _hide_quotes)),
    Step("percent-owned", 'the share in "40%-owned" goes with the participle', at("%", _hide_percentage)),
    Step("place-based", '"Boston-based Acme" is read as "giant Acme"', at("-", _hide_participle_argument)),
    Step(
        "date-before-verb",
        'the date in "Acme on Monday named" is the verb\'s',
        at("NAME", _hide_date_before_verb),
    ),
    Step("date-after-name", "a date straight after a name is no part of it", at("DATE", _respell_date)),
    Step(
        "place-as-modifier",
        'no phrase ends inside "a Dayton, Ohio, firm"',
        at("PLACE", _hide_comma_after_place),
    ),
    Step("kind-after-name", '"the Argus newspaper" says what the Argus is', at("ORG|?ORG", _hide_noun_after)),
    Step("kind-before-name", '"the carmaker Acme" says what Acme is', at("ORG", _hide_kind_or_name)),
    *TITLE_MASKS,
    Step("titles-before-name", "titles before a name are that person's", at("PER", _hide_titles_before)),
    Step("post-before-name", 'so is the post in "envoy to Kenya Ann Lee"', at("PER", _hide_post_before)),
    Step(
        "earlier-title",
        'so is the first title in "poet and noted critic Ann Lee"',
        at("PER", _list_earlier_title),
    ),
    Step("party-and-seat", 'the tag in "Ann Lee, D-Ohio," is set aside', at("PER", _hide_seat)),
    Step("age-after-name", 'the number in "Ann Lee, 54," is her age', at("PER|?PER", _hide_age)),
    *LIST_MASKS,
    *POST_MASKS,
]
"""What is attached by word order, before the parse."""
