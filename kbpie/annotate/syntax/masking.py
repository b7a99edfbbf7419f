"""The simpler sentence that the parser reads.

Word order alone settles "Acme Chairman Ann Lee", "Boston-based", ", 54," and "president and founder", and a
parser often gets them wrong. So they are attached here and hidden from it, and brackets are parsed apart.
"""

from kbpie.annotate.syntax.stretch import Stretch, at
from kbpie.annotate.syntax.tags import is_age, is_date, is_organisation, is_place, is_title
from kbpie.annotate.text import Node
from kbpie.annotate.trace import Step

_BRACKETS = {"(": ")", "[": "]"}
_SHORT_QUOTATION = 4
_BEFORE_TITLE = frozenset(("ORG", "PLACE", "NATIONALITY", "STATED_AGE", "RELIGION", "IDEOLOGY", "?ORG"))


def segments(text: Stretch) -> list[list[Node]]:
    """What is left for the parser: the sentence without its brackets, then the inside of each bracket."""
    visible = [node for node in text.nodes if node not in text.hidden]
    found: list[list[Node]] = [[]]
    closer = ""
    for node in visible:
        if node.word == closer:
            closer = ""
        elif (
            not closer and node.word in _BRACKETS and _BRACKETS[node.word] in text.sentence.words[node.last :]
        ):
            closer = _BRACKETS[node.word]
            found.append([])
        else:
            found[-1 if closer else 0].append(node)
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


def _hide_further_titles(text: Stretch, position: int) -> None:
    title, nodes = text.nodes[position], text.nodes
    chain: list[Node] = []
    while title not in text.hidden and (joint := _joint(text, position + 1)):
        position += 1 + len(joint)
        if not text.fits(position, is_title):
            return
        words = title.word, nodes[position].word
        if title.index and any(map(str.istitle, words)) and any(map(str.islower, words)):
            return
        chain.append(nodes[position])
        if joint[-1] != ",":
            text.hidden.update(nodes[title.index + 1 : position])
            for other in chain:
                text.hide(other, title, "conj", "NN")
            return


def _joint(text: Stretch, position: int) -> list[str]:
    """The words that join two items of a list here, if any."""
    words = [text.word(position), text.word(position + 1)]
    if words[0] == "," and words[1] in text.words["list_conjunction"]:
        return words
    return words[:1] if words[0] in (",", "/") or words[0] in text.words["list_conjunction"] else []


def _hide_titles_before(text: Stretch, position: int) -> None:
    last = text.nodes[position - 1]
    if position and (is_title(last) or last.word in text.words["distinction"]) and _is_bare_noun(text, last):
        _hide_description(text, last.head if last.head and last.dep == "conj" else last, text.nodes[position])


def _is_bare_noun(text: Stretch, title: Node) -> bool:
    """In "coaches Ann Lee" it may be a verb, and "told reporters Ann Lee left" is no apposition."""
    is_plural = text.ends_in(title.word, "plural_ending") and not text.ends_in(title.word, "singular_ending")
    return not is_plural or title.word[0].isupper()


def _hide_description(text: Stretch, title: Node, name: Node) -> None:
    nodes, first = text.nodes, title.index
    while first and _qualifies(text, nodes[first - 1]) and nodes[first - 1] not in text.hidden:
        first -= 1
    if text.has(first - 1, "possessive_pronoun"):
        return
    text.hide(title, name, "appos", "NN")
    for position in range(title.index - 1, first - 1, -1):
        # In "U.S. Senate leader" it is the Senate that belongs to the U.S.
        inner = nodes[position + 1]
        is_nested = is_place(nodes[position]) and is_organisation(inner)
        text.hide(nodes[position], inner if is_nested else title, "compound", "NNP")


def _qualifies(text: Stretch, node: Node) -> bool:
    return not _BEFORE_TITLE.isdisjoint(node.keys) or node.word in text.words["rank_word"]


def _hide_post_before(text: Stretch, position: int) -> None:
    nodes = text.nodes
    first = position - 3 - text.has(position - 2, "definite_article")
    if not text.fits(first, is_title) or nodes[first + 1].word not in text.words["post_preposition"]:
        return
    title, preposition, body = nodes[first], nodes[first + 1], nodes[position - 1]
    is_fronted = text.has(first - 1, "role_preposition")
    if not is_fronted and not _BEFORE_TITLE.isdisjoint(body.keys) and title not in text.hidden:
        text.hidden.update(nodes[first:position])
        text.hide(title, nodes[position], "appos", "NN")
        text.hide(preposition, title, "prep", "IN")
        text.hide(body, preposition, "pobj", "NNP")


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
    Step("further-titles", "a list of titles is read as its first", at("TITLE", _hide_further_titles)),
    Step("titles-before-name", "titles before a name are that person's", at("PER", _hide_titles_before)),
    Step("post-before-name", 'so is the post in "envoy to Kenya Ann Lee"', at("PER", _hide_post_before)),
    Step("party-and-seat", 'the tag in "Ann Lee, D-Ohio," is set aside', at("PER", _hide_seat)),
    Step("age-after-name", 'the number in "Ann Lee, 54," is her age', at("PER|?PER", _hide_age)),
]
"""What is attached by word order, before the parse."""
