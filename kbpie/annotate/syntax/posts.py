"""Posts and lists of posts, read by word order: a title, its employer and its dates.

A parser loses its way in "served as Vice President, Sales of Acme since 2001; Treasurer, Bolt Inc. from 1995
to 2001; and...". Here it reads each post of the list on its own.
"""

from collections.abc import Iterator

from kbpie.annotate.syntax.stretch import Stretch, at
from kbpie.annotate.syntax.tags import (
    OF,
    is_date,
    is_organisation,
    is_person,
    is_place,
    is_title,
    may_be_organisation,
)
from kbpie.annotate.trace import Step

POSTS = "TITLE|$post_word"
"""The cue of a title, or of a word such as "member" that is used like one."""
_LONGEST_POST = 30
_MOST_MODIFIERS = 3


def _is_post(text: Stretch, position: int) -> bool:
    return position in text.positions(POSTS)


def _is_capitalised(text: Stretch, position: int) -> bool:
    """By the word as written, and not only for opening the sentence."""
    return text.fits(position, lambda node: node.first > 0 and text.sentence.words[node.first][0].isupper())


def _hide_board_members(text: Stretch, position: int) -> None:
    if text.word(position - 1) == OF and position > 1 and text.word(position).isalpha():
        board = text.nodes[position - 2]
        if text.english.tokenizer.lemma(text.sentence.lower(board.last - 1)) in text.lemmas["board_noun"]:
            text.hide(text.nodes[position - 1], board, "dep", "IN")
            text.hide(text.nodes[position], board, "dep", "NNS")
            text.nodes[position].keys = frozenset((text.nodes[position].lemma, "WORD"))
            text.nodes[position].mention = None


def _has_post(text: Stretch, position: int) -> bool:
    is_linked = text.word(position + 1) == "," or text.has(position + 1, "before_new_post")
    return is_person(text.nodes[position]) and is_linked and _is_post(text, position + 2)


def _hide_further_titles(text: Stretch, position: int) -> None:
    title, nodes = text.nodes[position], text.nodes
    chain: list[int] = []
    is_closed = False
    while title not in text.hidden and not is_closed and (joining := joint(text, text.after(position))):
        position = joining.stop
        words = title.word, text.word(position)
        is_mixed = title.index and any(map(str.istitle, words)) and any(map(str.islower, words))
        if not text.fits(position, is_title) or is_mixed:
            break
        if text.looks_plural(nodes[position]) and not text.looks_plural(title):
            break  # other people: "a nurse, and officers of Acme"
        chain.append(position)
        is_closed = text.word(joining[-1]) != ","
    is_formal = all(_is_capitalised(text, at) and not text.fits(at + 1, is_person) for at in chain)
    if chain and (is_closed or is_formal):
        text.hidden.update(nodes[title.index + 1 : chain[-1]])
        for other in chain:
            text.hide(nodes[other], title, "conj", "NN")


def joint(text: Stretch, position: int) -> range:
    """The positions of the words that join two items of a list here, if any."""
    if text.word(position) in (",", ";") and text.has(position + 1, "list_conjunction"):
        return range(position, position + 2)
    return range(
        position, position + (text.word(position) in (",", "/") or text.has(position, "list_conjunction"))
    )


def _spell_employer(text: Stretch, position: int) -> None:
    """Read "Treasurer, Acme" and "Treasurer Acme" as "Treasurer of Acme", where the name ends the phrase."""
    title, mark = text.nodes[position], text.after(position)
    is_marked = text.word(mark) in (",", "-")
    name = mark + is_marked + (is_marked and text.has(mark + 1, "definite_article"))
    is_formal = _is_capitalised(text, position) or _stands_alone(text, position) or text.sentence.in_entry
    if title in text.hidden or not is_formal or not text.word(name):
        return
    node, is_dropped = text.nodes[name], not text.nodes[0].last
    is_body = is_organisation(node) or (
        is_marked and (may_be_organisation(node) and not is_person(node) and not is_place(node))
    )
    if (is_body or (is_dropped and is_marked and is_place(node))) and _ends_post(text, name + 1):
        if is_marked:
            text.nodes[mark].word = OF
        else:
            text.hide(node, title, "compound", "NNP")


def _spell_board(text: Stretch, position: int) -> None:
    """Read an entry's "member, board of trustees, Acme" as "member of board of Acme"."""
    if text.sentence.in_entry:
        if text.word(position - 1) == "," and _is_post(text, position - 2):
            text.nodes[position - 1].word = OF
        _spell_employer(text, position)


def _stands_alone(text: Stretch, position: int) -> bool:
    """True of a bare title that opens a clause, or follows a name and a comma."""
    before = text.nodes[position - 1]
    return not position or not before.last or (before.word == "," and text.fits(position - 2, is_person))


def _ends_post(text: Stretch, position: int) -> bool:
    word = text.word(position)
    if text.has(position, "list_conjunction"):
        return _is_post(text, position + 1) or text.has(position + 1, "role_preposition")
    return (
        word in ("", ",", ".", ";", "(", ")", "-", ":")
        or text.fits(position, is_date)
        or (text.has(position, "preposition") and text.fits(position + 1, is_date))
        or (text.sentence.in_entry and word == OF and text.fits(position + 1, is_place))
    )


def _split_posts(text: Stretch) -> None:
    taken = -1
    for position in text.positions(POSTS):
        if (
            position > taken
            and text.nodes[position] not in text.hidden
            and (opener := _opener(text, position))
        ):
            items = list(_further_posts(text, position, is_stated=opener != ","))
            for (joining, title), following in zip(items, [*items[1:], None], strict=False):
                text.pin(text.nodes[title], text.nodes[position], "conj")
                if following:
                    text.hidden.update(text.nodes[joining.start : joining.stop])
                    text.set_apart(text.nodes[joining.stop : following[0].start])
                else:
                    text.hidden.update(text.nodes[joining.start + 1 : joining.stop])
                    text.nodes[joining.start].word = text.stand_in("list_conjunction")
                taken = title


def _opener(text: Stretch, position: int) -> str:
    """What shows that someone's posts begin here: "as", "was", "named", "including", or a name's comma."""
    for before in range(position - 1, max(position - 2 - _MOST_MODIFIERS, -1), -1):
        node = text.nodes[before]
        if node.word == "," and text.fits(text.before(before), is_person):
            return node.word
        if node.word == ":" or node.lemma in text.lemmas["before_posts"]:
            return node.word
        if not _may_modify_post(text, before) and not text.has(before, "post_adverb"):
            return ""
    return text.word(0) if position <= _MOST_MODIFIERS and text.word(position)[0].isupper() else ""


def _may_modify_post(text: Stretch, position: int) -> bool:
    node = text.nodes[position]
    if node.mention:
        return not (is_person(node) or is_date(node) or is_title(node))
    return text.has(position, "post_modifier") or _is_capitalised(text, position)


def _further_posts(text: Stretch, position: int, *, is_stated: bool) -> Iterator[tuple[range, int]]:
    """For each later post of a list, the words that join it on, and its title."""
    start = position
    while (position := text.after(position)) < min(start + _LONGEST_POST, len(text.nodes)):
        node = text.nodes[position]
        if node.word == "(":
            position = text.past_bracket(position) - 1
        elif (joining := _post_joint(text, position)) and (title := post_at(text, joining.stop)):
            has_article = text.has(joining.stop, "article") and not text.has(
                joining.stop - 1, "role_preposition"
            )
            is_bare = text.after(start) == position
            if has_article and (not is_stated or len(joining) == 1) and is_bare:
                return
            is_seat = text.has(title + 3, "board_noun")
            if has_article and node.word == "," and len(joining) == 1 and not is_seat:
                return  # it describes the employer: "of Acme, a publisher"
            if has_article and _is_subject(text, title):
                return
            yield joining, title
            start = position = title
        elif _is_post(text, position) or is_person(node) or _opens_clause(text, position):
            return


def _is_subject(text: Stretch, title: int) -> bool:
    """True if a verb follows the post with no comma between: "..., and a spokesman for Acme said"."""
    for position in range(title + 1, min(title + _LONGEST_POST, len(text.nodes))):
        if text.word(position) in (",", ";") or text.has(position, "before_clause"):
            return False
        if _opens_clause(text, position):
            return text.nodes[position].lemma in text.lemmas["clause_word"]
    return False


def _post_joint(text: Stretch, position: int) -> range:
    end = position + 1 if text.word(position) == ";" else position
    end = max(end, joint(text, position).stop)
    while end > position and (
        text.has(end, "post_adverb")
        or text.has(end, "joint_filler")
        or text.has(end, "role_preposition")
        or text.word(end) == ","
    ):
        end += 1
    return range(position, end)


def post_at(text: Stretch, start: int) -> int:
    """The position of the title of a post that starts here, or 0."""
    for position in range(start, min(start + _MOST_MODIFIERS + 1, len(text.nodes))):
        if _is_post(text, position) and not _is_post(text, position + 1):
            after = text.after(position)
            is_whole = (
                _ends_post(text, after)
                or text.has(after, "preposition")
                or text.has(after, "list_conjunction")
            )
            is_several = text.looks_plural(text.nodes[position])
            has_name = text.fits(after, is_person) or (
                text.word(after) == "," and text.fits(after + 1, is_person) and not _has_post(text, after + 1)
            )
            return (
                position
                if is_whole and not is_several and not has_name and text.nodes[position] not in text.hidden
                else 0
            )
        if not _may_modify_post(text, position) and not _is_post(text, position):
            break
    return 0


def _opens_clause(text: Stretch, position: int) -> bool:
    node = text.nodes[position]
    if node.mention or not node.word.islower():
        return node.word in (";", '"', ":")
    is_aside = text.word(position - 1) == "," and not text.has(position, "preposition")
    is_verb = text.ends_in(node.word, "past_ending") or node.lemma in text.lemmas["clause_word"]
    return is_verb or (
        is_aside and not text.has(position, "post_modifier") and text.has(position, "before_posts")
    )


TITLE_MASKS: list[Step[[Stretch]]] = [
    Step(
        "board-of-directors",
        'a "board of directors" is read as "board"',
        at("$board_member", _hide_board_members),
    ),
    Step("further-titles", "a list of titles is read as its first", at("TITLE", _hide_further_titles)),
]
"""These come before a title is given to the name that follows it, and the rest after."""

POST_MASKS: list[Step[[Stretch]]] = [
    Step(
        "employer-after-comma", '"Treasurer, Acme" is read as "Treasurer of Acme"', at(POSTS, _spell_employer)
    ),
    Step("board-after-comma", 'so is "board of trustees, Acme" in an entry', at("$board_noun", _spell_board)),
    Step("list-of-posts", "each post of a list is parsed apart, and listed with the first", _split_posts),
]
