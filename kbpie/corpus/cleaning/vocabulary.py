"""The words that cleaning needs, from the built-in gazetteers. Each is read when it is first asked for."""

from functools import cache


@cache
def layout_list(name: str) -> frozenset[str]:
    """One list of `english/layout_words`."""
    return frozenset(
        word for row in _rows("english/layout_words") if row[0] == name for word in row[1].split("|")
    )


@cache
def listed(*gazetteers: str) -> frozenset[str]:
    """The entries of these gazetteers, in lower case."""
    return frozenset(row[0].lower() for name in gazetteers for row in _rows(name))


def is_common_word(word: str) -> bool:
    return word.lower() in listed("english/common_words")


def _rows(name: str) -> list[tuple[str, ...]]:
    # Commands that only move documents about do without the library's slow imports.
    from kbpie.library import BUILT_IN
    from kbpie.library.gazetteer import read_gazetteer

    return read_gazetteer([BUILT_IN / "gazetteers" / f"{name}.txt"])


def is_in_title_case(line: str) -> bool:
    """Whether it has no word in lower case but those that link: "Head of Sales"."""
    linking = layout_list("goes_on")
    return not any(
        word.islower() and word.rstrip(".,;").isalpha() and word not in linking for word in line.split()
    )
