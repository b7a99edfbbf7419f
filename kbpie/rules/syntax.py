"""The text of a pattern, read into elements: words, captures, gaps and groups."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from kbpie.annotate.english import English
from kbpie.errors import Where, did_you_mean
from kbpie.library.expression import Expression, compile_expression
from kbpie.rules.elements import Element, leaves, word_expression
from kbpie.rules.pieces import EXPRESSION, PatternError, Piece, pieces_of

__all__ = ["MAX_ELEMENTS", "PatternError", "PatternReader", "untyped"]

MAX_ELEMENTS = 40
MAX_GAP = 60
_DEFAULT_GAP = 5
_TYPES_ADVICE = "The usual ones are PER, ORG, PLACE, DATE, TITLE and PHRASE. Declare others under 'types:'."

_CAPTURE = re.compile(
    rf"<\s*(\w+)\s*(?::\s*([\w|]+)([+!]{{0,2}}))?((?:\s+(?:{EXPRESSION}|!?[\w$][\w$|/.&'%-]*|!?[.&'%-][\w$|/.&'%-]*))*)\s*>"
)
_EXPRESSION = re.compile(EXPRESSION)
_GAP = re.compile(r"(?:\.\.\.|…)(\d*)")
_ESCAPED = re.compile(r"\\(\W)")
_WILDCARD = re.compile(r"\w\.?\*|\*\w|^[a-z]+\.?\+$|\w\{\d|\\[wdsb]")
_ARROW = re.compile(r"-\S+->|<-\S+-")


class PatternReader:
    def __init__(self, english: English) -> None:
        self._english = english
        self._library = english.library
        self._filter = cache(self._read_filter)
        self._keys_of: dict[str, frozenset[str]] = {}
        self.terms: set[str] = set()
        """Every key of several words that a pattern has used."""

    def read(self, pattern: str) -> list[Element]:
        if arrow := _ARROW.search(pattern):
            advice = "Edges belong in 'graph:', with a space on each side: bought -object-> <what:ORG>."
            raise PatternError(f"'{arrow[0]}' is an edge, where a word or capture should be", advice)
        pieces = pieces_of(pattern)
        if sum(piece.part in ("", "open") for piece in pieces) > MAX_ELEMENTS:
            raise PatternError(f"a pattern may have at most {MAX_ELEMENTS} parts", "Split it into two rules.")
        if not pieces:
            raise PatternError("the pattern is empty")
        elements = self._sequence(pieces[::-1])
        _check_captures(elements)
        return elements

    def _sequence(self, rest: list[Piece]) -> list[Element]:
        """Takes pieces from the end of `rest`, as far as the end of the pattern or of an alternative."""
        elements = []
        while rest and rest[-1].part in ("", "open"):
            piece = rest.pop()
            if piece.part:
                elements.append(self._group(piece, rest))
            elif piece.text == "^":
                elements.append(Element("^", anchor="^"))
            elif piece.text == "$" and (not rest or rest[-1].part in ("or", "close")):
                elements.append(Element("$", anchor="$"))
            else:
                elements.append(self.element(piece.text, piece.glued))
        return elements

    def _group(self, opening: Piece, rest: list[Piece]) -> Element:
        branches = [tuple(self._sequence(rest))]
        while (closing := rest.pop()).part == "or":
            branches.append(tuple(self._sequence(rest)))
        inside = " | ".join(" ".join(element.text for element in branch) for branch in branches)
        text = opening.text + inside + closing.text
        if not all(branches):
            raise PatternError(f"the group '{text}' has an empty part", "Write [a b] to make 'a b' optional.")
        return Element(text, branches=tuple(branches), optional=closing.text != ")", glued=opening.glued)

    def element(self, text: str, glued: bool = False) -> Element:
        optional = len(text) > 1 and text.endswith("?") and text != r"\?"
        body = text[:-1] if optional else text
        if gap := _GAP.fullmatch(body):
            if not 0 < (size := int(gap[1][:4] or _DEFAULT_GAP)) <= MAX_GAP:
                raise PatternError(f"a gap may span 1 to {MAX_GAP} words, not {gap[1]}")
            return Element(text, gap=size)
        if body[0] in "<>":
            return self._capture(text, body, optional, glued)
        if _EXPRESSION.fullmatch(body):
            return word_expression(text, _expression(body), optional=optional, glued=glued)
        choices = tuple(re.split(r"(?<!\\)\|", body)) if len(body) > 1 else (body,)
        return Element(text, self.keys(*choices), choices, optional=optional, glued=glued)

    def keys(self, *choices: str) -> frozenset[str]:
        for choice in choices:
            if choice not in self._keys_of:
                self._keys_of[choice] = frozenset(
                    key for entry in self.entries(choice) for key in self._keys(entry)
                )
                self.terms.update(key for key in self._keys_of[choice] if " " in key and key[0] != "=")
        if len(choices) == 1:
            return self._keys_of[choices[0]]
        return frozenset().union(*(self._keys_of[choice] for choice in choices))

    def entries(self, choice: str) -> list[str]:
        """The words and phrases that one alternative stands for."""
        if not choice:
            raise PatternError(
                "an alternative is empty", "Write a|b with no spaces, and a? for an optional word."
            )
        if choice[0] != "$" or len(choice) == 1:
            _check_word(choice)
            return [_ESCAPED.sub(r"\1", choice.replace("_", " ").strip() or choice)]
        if not self._library.has_lexicon(choice[1:]):
            known = [f"${name}" for name in (*self._library.data.lexicons, *self._library.gazetteer_files)]
            raise PatternError(
                f"no lexicon '{choice}'", did_you_mean(choice, known) or "Define it under 'lexicons:'."
            )
        if not (entries := self._library.lexicon(choice[1:])):
            raise PatternError(f"the lexicon '{choice}' is empty")
        return entries

    def _keys(self, entry: str) -> Iterator[str]:
        """A word with a capital may also be a whole name."""
        term = self._english.tokenizer.term(entry)
        if term:
            yield from (term, "=" + term) if entry != entry.lower() else (term,)

    def _capture(self, text: str, body: str, optional: bool, glued: bool) -> Element:
        parts = _CAPTURE.fullmatch(body)
        if not parts:
            if len(body) == 1:
                raise PatternError(f"a '{body}' has no partner", "Write a capture as <name:TYPE>.")
            raise PatternError(
                f"cannot read the capture '{body}'",
                "Write it as <name:TYPE>, such as <who:PER>. A /regular expression/ in it takes no spaces.",
            )
        types, declared = tuple(parts[2].split("|")) if parts[2] else (), self._library.data.types
        for type in types:
            if type not in declared:
                swapped = f"The name comes first: <{type}:{parts[1]}>." if parts[1] in declared else ""
                advice = swapped or did_you_mean(type, declared) or _TYPES_ADVICE
                raise PatternError(f"no mention type '{type}'", advice)
        filters = [words for words in parts[4].split() if words[0] != "/"]
        lacking = [words[1:] for words in filters if words[0] == "!"]
        return Element(
            text,
            frozenset({*types, *("?" + type for type in types if "!" not in parts[3])}),
            capture=parts[1],
            types=types,
            classes=tuple(
                (type, tuple(declared[type].tags)) for type in types if declared[type].is_word_class
            ),
            holds=tuple(self._filter(words) for words in filters if words[0] != "!"),
            lacks=self._filter("|".join(lacking)) if lacking else frozenset(),
            expressions=tuple(_expression(words) for words in parts[4].split() if words[0] == "/"),
            is_list="+" in (parts[3] or ""),
            optional=optional,
            glued=glued,
        )

    def _read_filter(self, words: str) -> frozenset[str]:
        """A filter may also name a type: `<who:PER NAME>` takes no pronoun."""
        types = self._library.data.types
        for word in words.split("|"):
            if word in types and types[word].is_word_class:
                raise PatternError(
                    f"the word class {word} can only be a capture's type", f"Write <x:{word}>."
                )
        return frozenset().union(*({word} if word in types else self.keys(word) for word in words.split("|")))


def untyped(capture: str) -> PatternError:
    written = f"name:{capture}" if capture.isupper() and len(capture) > 1 else f"{capture}:PER"
    return PatternError(f"the capture '{capture}' needs a type here", f"Write <{written}>.")


def _expression(text: str) -> Expression:
    """Like a word, it matches in any letter case."""
    try:
        return Expression(compile_expression(f"(?i){text[1:-1]}"), Where(text))
    except ValueError as fault:
        raise PatternError(f"'{text}' is a {fault}") from None


def _check_word(word: str) -> None:
    """Refuses what is surely meant as a regular expression, and would never match as a word."""
    if re.match(r"/[\w(^\\]", word) or re.search(r"[\w*+?)$]/$", word):
        raise PatternError(
            f"'{word}' is only part of a regular expression",
            "An expression matches one word, so it holds no space. Write one for each: /heart/ /fail.*/.",
        )
    if word in (".*", ".+"):
        raise PatternError(f"'{word}' would only match those very characters", "In 'words:', a gap is ...5.")
    if _WILDCARD.search(word):
        expression = re.sub(r"(?<!\.)\*", ".*", word)
        raise PatternError(
            f"'{word}' would only match those very characters",
            f"Put a regular expression between slashes: /{expression}/.",
        )


def _check_captures(elements: Sequence[Element]) -> set[str]:
    """The names that these capture. A name may come again only in another alternative, with the same type."""
    names: set[str] = set()
    for element in elements:
        own = set().union(*map(_check_captures, element.branches), [element.capture] * element.is_named)
        if repeated := own & names:
            advice = "Give each a name of its own, before its type: <a:ORG> and <b:ORG>."
            raise PatternError(f"the capture '{min(repeated)}' stands twice in one pattern", advice)
        names |= own
    types: dict[str, tuple[str, ...]] = {}
    for element in leaves(elements):
        if element.is_named and types.setdefault(element.capture, element.types) != element.types:
            raise PatternError(f"the capture '{element.capture}' has two types", "Give both as <name:A|B>.")
    return names
