"""Titles and descriptions that stand straight before or after a name, attached by word order."""

from kbpie.annotate.syntax.stretch import Stretch
from kbpie.annotate.syntax.tags import is_organisation, is_person, is_place, is_title
from kbpie.annotate.text import Node

_LONGEST_MODIFIER = 5
_BEFORE_TITLE = frozenset(("ORG", "PLACE", "NATIONALITY", "STATED_AGE", "RELIGION", "IDEOLOGY", "?ORG"))


def hide_noun_after(text: Stretch, position: int) -> None:
    """The phrase must be definite: "an Acme unit" is not Acme. Nor is "the Dayton company" Dayton."""
    name, first = text.nodes[position], position
    if is_place(name):
        return
    while first and _may_modify_name(text, text.nodes[first - 1]):
        first -= 1
    if not text.has(first - 1, "definite_determiner") or not text.word(position + 1):
        return
    has_trade = text.has(position + 1, "trade_word") and text.has(position + 2, "whole_firm_noun")
    noun, after = text.nodes[position + 1 + has_trade], text.nodes[position + 2 + has_trade :][:1]
    is_named_later = any(node.is_name or node.lemma in text.lemmas["organisation_noun"] for node in after)
    classifies = noun.lemma in text.lemmas["classifying_noun"] and not text.ends_in(
        noun.word, "plural_ending"
    )
    if classifies and not is_named_later:
        text.hide(noun, name, "appos", "NN")
        if has_trade:
            text.hide(text.nodes[position + 1], noun, "compound", "NN")


def _may_modify_name(text: Stretch, node: Node) -> bool:
    return not node.is_name and (node.mention is not None or node.word in text.words["standing_modifier"])


def hide_kind_or_name(text: Stretch, position: int) -> None:
    """Of "the law firm Acme" the parser needs only the noun; of "German carmaker Acme", only the name."""
    name, noun, before = text.nodes[position], text.nodes[position - 1], text.word(position - 2)
    is_kind = noun.word in text.words["organisation_noun"] and noun.lemma in text.lemmas["organisation_noun"]
    if not position or noun in text.hidden or not is_kind or noun.word in text.words["verb_or_noun"]:
        return
    if before.islower() and before not in text.words["preposition"]:
        text.hide(name, noun, "appos", "NNP")
    else:
        _hide_description(text, noun, name)


def hide_standing(text: Stretch, position: int) -> None:
    word = text.nodes[position - 1]
    if text.fits(position + 1, is_title):  # "a local Acme manager"
        return
    if (
        text.has(position - 2, "determiner")
        and word.word in text.words["standing_modifier"]
        and not word.head
        and not text.nodes[position].head
    ):
        text.hide(word, text.nodes[position], "amod", "JJ")


def hide_gloss(text: Stretch, position: int) -> None:
    """After a title, a bracket may hold its initials or the word "retired"."""
    if text.word(position + 1) != "(" or text.word(position + 3) != ")":
        return
    title, gloss = text.nodes[position], text.sentence.words[text.nodes[position + 2].first]
    initials = {word[0] for word in text.sentence.lowers[title.first : title.last]}
    is_initials = gloss.isupper() and title.last > title.first + 1 and {gloss[0].lower()} <= initials
    if is_initials or gloss.lower() in text.words["retired_mark"]:
        text.hidden.update(text.nodes[position + 1 : position + 4])


def before_gloss(text: Stretch, position: int) -> int:
    """The position before this one, or that of the title whose gloss ends there."""
    is_gloss = text.word(position - 1) == ")" and text.nodes[position - 1] in text.hidden
    return position - (4 if is_gloss and position > 3 else 1)


def hide_titles_before(text: Stretch, position: int) -> None:
    last = text.nodes[before_gloss(text, position)]
    if (
        position
        and last.dep not in ("appos", "pobj")
        and (is_title(last) or last.word in text.words["distinction"])
        and _is_bare_noun(text, last)
        and not _describes_earlier_name(text, last)
    ):
        _hide_description(text, last.head if last.head and last.dep == "conj" else last, text.nodes[position])


def _describes_earlier_name(text: Stretch, title: Node) -> bool:
    """In "Ann Lee, a rich hotelier Bo chose as envoy," the second name opens a clause."""
    for article in range(title.index - 1, max(title.index - _LONGEST_MODIFIER, 1), -1):
        if text.has(article, "indefinite_article"):
            is_aside = text.word(article - 1) == "," and text.fits(article - 2, is_person)
            return is_aside and text.ends_in(text.word(title.index + 2), "past_ending")
        if not _is_content(text, article):
            break
    return False


def _is_bare_noun(text: Stretch, title: Node) -> bool:
    """In "coaches Ann Lee" it may be a verb, and "told reporters Ann Lee left" is no apposition."""
    is_list = text.word(title.index + 2) == "," or text.has(title.index + 2, "list_conjunction")
    may_be_verb = title.lemma in text.lemmas["post_or_verb"] or text.fits(
        title.index - 1, lambda node: node.lemma in text.lemmas["speech_verb"]
    )
    is_noun = text.fits(title.index - 1, is_organisation) or not may_be_verb
    heads_list = is_list and text.fits(title.index + 3, is_person) and is_noun
    return heads_list or not text.looks_plural(title) or title.word[0].isupper()


def _hide_description(text: Stretch, title: Node, name: Node) -> None:
    nodes, first = text.nodes, title.index - _follows_activity(text, title)
    while first and qualifies(text, nodes[first - 1]) and nodes[first - 1] not in text.hidden:
        first -= 1
    if text.has(first - 1, "possessive_pronoun"):
        return
    text.hide(title, name, "appos", "NNS" if text.looks_plural(title) else "NN")
    for position in range(title.index - 1, first - 1, -1):
        # In "U.S. Senate leader" it is the Senate that belongs to the U.S.
        inner = nodes[position + 1]
        is_nested = is_place(nodes[position]) and is_organisation(inner)
        text.hide(nodes[position], inner if is_nested else title, "compound", "NNP")


def _follows_activity(text: Stretch, title: Node) -> bool:
    """True in "the Swiss fencing coach", where the parser would see a verb and its object."""
    before = title.index - 1
    is_gerund = text.ends_in(text.word(before), "gerund_ending") and text.nodes[before] not in text.hidden
    is_national = text.fits(before - 1, lambda node: "NATIONALITY" in node.keys)
    return is_gerund and is_national and text.has(before - 2, "article")


def qualifies(text: Stretch, node: Node) -> bool:
    return not _BEFORE_TITLE.isdisjoint(node.keys) or node.word in text.words["rank_word"]


def attach_disclaimer(text: Stretch, position: int) -> None:
    if not text.word(position + 1):
        return
    word, noun = text.nodes[position : position + 2]
    if is_title(noun) or noun.lemma in text.lemmas["relative"]:
        if noun in text.hidden:
            text.hide(word, noun, "amod", "JJ")
        else:
            text.pin(word, noun, "amod")


def list_earlier_title(text: Stretch, position: int) -> None:
    """The first title must be bare: in "the mayor and police chief Bo Park" there may be two people."""
    name, joining = text.nodes[position], position - 2
    noun = text.nodes[position - 1]
    if position < 3 or not (noun.head is name or noun.lemma in text.lemmas["person_noun"]):
        return
    while joining > max(position - _LONGEST_MODIFIER, 1) and _is_content(text, joining):
        joining -= 1
    last = joining - 1 - (text.word(joining - 1) == "," and joining > 1)
    first = last
    while first > 1 and text.word(first - 1) == "," and is_title(text.nodes[first - 2]):
        first -= 2
    if first == last and last < joining - 1:  # a comma before "and" needs a list
        return
    title, start = text.nodes[first], first - 1
    while start >= max(first + 1 - _LONGEST_MODIFIER, 0) and _is_content(text, start):
        start -= 1
        if is_organisation(text.nodes[start + 1]):
            break
    is_free = is_title(title) and not title.head and not text.looks_plural(title)
    is_taken = (
        text.has(start, "article")
        or text.has(start, "possessive_pronoun")
        or text.has(start, "before_predicate")
    )
    is_apposed = text.word(start) == "," and text.fits(text.before(start), is_person)
    if text.has(joining, "list_conjunction") and is_free and not is_taken and not is_apposed:
        for other in text.nodes[first + 2 : last + 1 : 2]:
            if other not in text.hidden:
                text.hide(other, title, "conj", "NN")
        text.hidden.update(text.nodes[first + 1 : joining + 1])
        text.pin(title, name, "appos")


def _is_content(text: Stretch, position: int) -> bool:
    node = text.nodes[position]
    return node.word[0].isalpha() and not is_person(node) and not text.has(position, "function_word")
