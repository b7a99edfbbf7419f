"""The simpler sentence that the parser reads.

Word order alone settles "Acme Chairman Ann Lee", "Boston-based", ", 54," and "president and founder", and a
parser often gets them wrong. So they are attached here and hidden from it, and brackets are parsed apart.
"""

from kbpie.annotate.syntax import beside_names, fronted_posts, placed_kinds
from kbpie.annotate.syntax.lists import LIST_MASKS
from kbpie.annotate.syntax.posts import POST_MASKS, TITLE_MASKS, post_at
from kbpie.annotate.syntax.stretch import Stretch, at
from kbpie.annotate.syntax.tags import is_age, is_person, is_title, may_be_organisation
from kbpie.annotate.text import Node
from kbpie.annotate.trace import Step

_BRACKETS = {"(": ")", "[": "]"}
_SHORT_QUOTATION = 4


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
    is_own = argument.mention and ("types", argument.mention.type) not in text.english.library.shipped
    is_doer = word in text.words["agent_participle"] or (
        bool(is_own) and text.ends_in(word, "past_ending") and word not in text.words["place_participle"]
    )
    is_listed = is_doer or word in text.words["place_participle"]
    is_joined = text.sentence.is_hyphen(hyphen.first) or word in text.words["siting_verb"]
    if argument.mention and is_listed and is_joined:
        before_name = text.fits(position + 2, lambda node: node.is_name)
        participle.word = text.stand_in("participle_before_name" if before_name else "participle_before_noun")
        text.hide(argument, participle, "doer" if is_doer else "site", "NNP")
        text.hidden.add(hyphen)


def _hide_date_before_verb(text: Stretch, position: int) -> None:
    """After a subject that opens the sentence, or between "was" and its participle."""
    if position < 2 or not text.has(position - 1, "time_preposition") or not text.word(position + 2):
        return
    before, preposition, date, verb = text.nodes[position - 2 : position + 2]
    is_subject = position <= 3 and (before.is_name or before.lemma in text.lemmas["acting_authority"])
    is_past = text.ends_in(verb.word, "past_ending") or verb.lemma in text.lemmas["speech_verb"]
    if text.has(position - 2, "passive_auxiliary"):
        is_subject, is_past = True, is_past or text.has(position + 1, "irregular_participle")
    if is_subject and is_past and verb.word.islower():
        text.hide(preposition, verb, "prep", "IN")
        text.hide(date, preposition, "pobj", "NNP")


def _respell_date(text: Stretch, position: int) -> None:
    if position and text.nodes[position - 1].is_name:
        text.nodes[position].word = text.stand_in("bare_date")


def _hide_comma_after_place(text: Stretch, position: int) -> None:
    place = text.nodes[position].mention
    if place and place.containers and text.has(position - 1, "determiner") and text.word(position + 1) == ",":
        text.hidden.add(text.nodes[position + 1])


def _hide_mark(text: Stretch, position: int) -> None:
    text.hidden.add(text.nodes[position])


def _respell_appointment(text: Stretch, position: int) -> None:
    verb = text.nodes[position]
    is_between = text.fits(text.before(position), may_be_organisation) and text.fits(
        position + 1, _opens_person
    )
    if is_between and not verb.mention and text.looks_plural(verb):
        verb.word = text.stand_in("plain_appointing")
    is_headline = text.nodes[-1].word != "." and text.fits(position - 1, is_person)
    if is_headline and text.ends_in(verb.word, "past_ending") and post_at(text, position + 1):
        verb.word = text.stand_in("plain_appointed")


def _opens_person(node: Node) -> bool:
    return is_person(node) or is_title(node)


def _respell_board(text: Stretch, position: int) -> None:
    if text.has(position - 1, "infinitive_marker") and text.fits(position - 2, is_person):
        text.nodes[position].word = text.stand_in("plain_board")


def _hide_serving(text: Stretch, position: int) -> None:
    is_infinitive = text.has(position - 1, "infinitive_marker") and text.has(position + 1, "role_preposition")
    if is_infinitive and any(cue < position for cue in text.positions("$appointing_verb|$hiring_noun")):
        text.hidden.update(text.nodes[position - 1 : position + 1])


def _hide_before_that(text: Stretch, position: int) -> None:
    start = position - 1 - text.has(position - 1, "infinitive_marker")
    verb = text.word(position + 1)
    is_verb = text.ends_in(verb, "past_ending") or verb in text.words["singular_past"]
    if is_verb and text.has(start, "earlier_word") and text.has(start - 1, "list_conjunction"):
        text.hidden.update(text.nodes[start : position + 1])


def _hide_seat(text: Stretch, position: int) -> None:
    is_tag = text.word(position + 1) == "," and text.has(position + 2, "party_letter")
    if is_tag and text.word(position + 3) == "-" and text.word(position + 4):
        text.hidden.update(text.nodes[position + 1 : position + 5])
        text.hide(text.nodes[position + 4], text.nodes[position], "dep", "NNP")


def _hide_age(text: Stretch, position: int) -> None:
    nodes, age = text.nodes, position + 2 + text.has(position + 2, "age_word")
    after = text.word(age + 1)
    is_closed = after in ("", ",", ".", ";", "-") or text.has(age + 1, "list_conjunction")
    if text.word(position + 1) == "," and text.fits(age, is_age) and is_closed:
        text.hide(nodes[age], nodes[position], "appos", "CD")
        text.hidden.update(nodes[position + 1 : age])
        if after == "," and not _opens_aside(text, age + 2):
            text.hidden.add(nodes[age + 1])


def _respell_epithet(text: Stretch, position: int) -> None:
    is_bare = text.word(position - 1) == "," and text.fits(text.before(position - 1), is_person)
    if is_bare and text.word(position) in text.words["epithet_participle"] and post_at(text, position + 1):
        text.nodes[position].word = text.stand_in("plain_epithet")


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
    Step("trademark", "a trademark sign is no word", at("®|™", _hide_mark)),
    Step(
        "headline-verb",
        '"Acme Names Ann Lee" and "Ann Lee Named Mayor" have a verb',
        at("$appointing_verb", _respell_appointment),
    ),
    Step(
        "to-board", 'the last word of "Elects Ann Lee to Board" is no verb', at("$board_noun", _respell_board)
    ),
    Step("to-serve-as", '"hired to serve as" is read as "hired as"', at("$serving_verb", _hide_serving)),
    Step(
        "before-that",
        '"that" is no subject in "and before that served"',
        at("$demonstrative", _hide_before_that),
    ),
    Step("percent-owned", 'the share in "40%-owned" goes with the participle', at("%", _hide_percentage)),
    Step("place-based", '"Boston-based Acme" is read as "giant Acme"', at("-", _hide_participle_argument)),
    Step("place-based-apart", 'so is "Boston based Acme"', at("PLACE", placed_kinds.hide_site)),
    Step(
        "date-before-verb",
        'the date in "Acme on Monday named" is the verb\'s',
        at("DATE", _hide_date_before_verb),
    ),
    Step("date-after-name", "a date straight after a name is no part of it", at("DATE", _respell_date)),
    Step(
        "place-as-modifier",
        'no phrase ends inside "a Dayton, Ohio, firm"',
        at("PLACE", _hide_comma_after_place),
    ),
    Step(
        "placed-kind",
        'all the words of "the Dutch frozen food maker Acme" go with "maker"',
        at("PLACE|NATIONALITY|REGIONAL", placed_kinds.hide_modifiers_of_kind),
    ),
    Step(
        "kind-after-name",
        '"the Argus newspaper" says what the Argus is',
        at("ORG|?ORG", beside_names.hide_noun_after),
    ),
    Step(
        "kind-before-name", '"the carmaker Acme" says what Acme is', at("ORG", beside_names.hide_kind_or_name)
    ),
    Step(
        "standing",
        'the word in "the opposition Justice Party" is an adjective',
        at("ORG", beside_names.hide_standing),
    ),
    Step("title-gloss", 'the bracket of "Lt Gen (retd)" is set aside', at("TITLE", beside_names.hide_gloss)),
    *TITLE_MASKS,
    Step(
        "post-before-name",
        'the post in "envoy to Kenya Ann Lee" is hers',
        at("PER", fronted_posts.hide_post_before),
    ),
    Step("titles-before-name", "so are titles before a name", at("PER", beside_names.hide_titles_before)),
    Step(
        "post-before-comma",
        'so is the post in "Director of Acme, Ann Lee said that"',
        at("PER", fronted_posts.attach_post_before_comma),
    ),
    Step(
        "aide",
        'and in "a spokesman for the mayor, Bo Park,"',
        at("PER", fronted_posts.pin_name_to_aide),
    ),
    Step("title-after-name", 'and in "said Ann Lee CEO of Acme"', at("PER", fronted_posts.pin_title_after)),
    Step(
        "earlier-title",
        'so is the first title in "poet and noted critic Ann Lee"',
        at("PER", beside_names.list_earlier_title),
    ),
    Step(
        "disclaimer",
        'the first word of "fake doctor Bo Park" is the title\'s',
        at("$unreal_modifier", beside_names.attach_disclaimer),
    ),
    Step("party-and-seat", 'the tag in "Ann Lee, D-Ohio," is set aside', at("PER", _hide_seat)),
    Step("age-after-name", 'the number in "Ann Lee, 54," is her age', at("PER|?PER", _hide_age)),
    Step(
        "epithet",
        'the word in "Ann Lee, noted poet," is no verb',
        at("$epithet_participle", _respell_epithet),
    ),
    *LIST_MASKS,
    *POST_MASKS,
]
"""What is attached by word order, before the parse."""
