"""What the index holds for an entry.

Every field has a twin, `text_...`, for what comes from the entry's text, so that the text can be left unread.
`keys` are ways to a name, `words` are stems for context, and `names` are the names that the entry mentions.
"""

import re
from collections.abc import Iterable, Iterator

from tantivy import Filter, Schema, SchemaBuilder, TextAnalyzer, TextAnalyzerBuilder, Tokenizer

from kbpie.linking.kb.entry import split_title, without_brackets
from kbpie.names.spelling import HAN, Words, words_of

MANIFEST = "kbpie-kb.json"
VERSION = 1
STEMS = "stems"

WHOLE, ALL_BUT_LAST, WORD, INITIALS = "=", "<", "+", "."
"""The first character of a key says what the rest is."""

_PIECE = re.compile(f"[{HAN}]|[^{HAN}]+")


def schema() -> Schema:
    builder = SchemaBuilder()
    builder.add_text_field("id", tokenizer_name="raw", index_option="basic")
    builder.add_bytes_field("entry", stored=True)
    builder.add_unsigned_field("rank", fast=True)
    for prefix in "", "text_":
        builder.add_text_field(f"{prefix}keys", tokenizer_name="whitespace", index_option="basic")
        builder.add_text_field(f"{prefix}names", tokenizer_name="whitespace", index_option="basic")
        builder.add_text_field(f"{prefix}words", tokenizer_name=STEMS, index_option="basic")
    return builder.build()


def stemmer() -> TextAnalyzer:
    builder = TextAnalyzerBuilder(Tokenizer.simple())
    for step in Filter.remove_long(40), Filter.lowercase(), Filter.ascii_fold(), Filter.stopword("english"):
        builder = builder.filter(step)
    return builder.filter(Filter.stemmer("english")).build()


def title_names(title: str) -> list[str]:
    """A title with and without what qualifies it."""
    return list(dict.fromkeys([title, without_brackets(title), split_title(title)[0]]))


def pieces(words: Words) -> list[str]:
    """The words, with each Chinese character as one."""
    return [piece for word in words for piece in ([word] if word.isascii() else _PIECE.findall(word))]


def name_keys(names: Iterable[str]) -> Iterator[str]:
    for name in names:
        words = words_of(name)
        yield WHOLE + "".join(words)
        yield from (WORD + piece for piece in pieces(words))
        if len(words) > 1:
            yield ALL_BUT_LAST + "".join(words[:-1])
            initials = "".join(word[0] for word in name.replace("-", " ").split() if word[0].isupper())
            yield INITIALS + initials.lower()
            yield INITIALS + "".join(word[0] for word in words)
