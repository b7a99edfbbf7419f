"""What a title's own words say of how likely it is to be someone's whole title."""

from kbpie.annotate.mentions.clues import Clues
from kbpie.annotate.mentions.type_names import TITLE


def leave_title_signs(clues: Clues) -> None:
    lexicon = clues.lexicon
    for title in [mention for mention in clues.sentence.mentions if mention.type == TITLE]:
        words = " ".join(clues.lowers[title.first : title.last])
        is_linked = clues.lower(title.last) in lexicon["remit_link"]
        is_bare = (
            not clues.has_capital(title.last + 1) and clues.lower(title.last + 1) not in lexicon["determiner"]
        )
        signs = {
            "title-is-plain-post": clues.lowers[title.last - 1] in lexicon["plain_post"],
            "title-is-vague": words.removesuffix("s") in lexicon["vague_title"],
            "title-has-modifiers": " " in words and words not in lexicon["titles"] and not title.signs,
            "title-has-capital": clues.has_capital(title.last - 1),
            "title-may-go-on": is_linked and is_bare,
        }
        title.signs.update({id: 1.0 for id, holds in signs.items() if holds})
