"""The notation of date patterns: words, `a|b`, `x?`, `<term>` and `$name`."""

from collections.abc import Iterable

from kbpie.dates.matcher import Atom, Choice, Pattern, Vocabulary
from kbpie.dates.tokens import Tokens, fold
from kbpie.errors import Where, did_you_mean, error
from kbpie.library import Library
from kbpie.library.expression import Expression

MAX_NESTING = 20


class Notation:
    def __init__(self, library: Library) -> None:
        self.vocabulary = Vocabulary()
        self._library = library
        self._items: dict[str, Choice] = {}
        self._open: list[str] = []

    def any_of(self, patterns: Iterable[str], where: Where) -> Pattern:
        return (Choice(tuple(tuple(self._item(item, where) for item in text.split()) for text in patterns)),)

    def _item(self, item: str, where: Where) -> Choice:
        if item not in self._items:
            optional = len(item) > 1 and item.endswith("?")
            names = item[:-1].split("|") if optional else item.split("|")
            if "" in names:
                raise error(f"'{item}' has an empty alternative", where, "Write a|b, without spaces.")
            named = [name for name in names if len(name) > 1 and name[0] in "$<"]
            options = self._entries({name.replace("_", " "): "" for name in names if name not in named})
            options += [self._named(name, where) for name in named]
            self._items[item] = Choice((*options, ()) if optional else tuple(options))
        return self._items[item]

    def _named(self, reference: str, where: Where) -> Pattern:
        data, name = self._library.data, reference.strip("$<>")
        if name in data.date_terms:
            term = data.date_terms[name]
            values = {word: value for value, words in term.words.items() for word in words}
            field = term.field if reference[0] == "<" else None
            regex = self._library.expression("date_terms", name)
            return (Choice(tuple(self._entries(values, regex, field, term.case == "capitalised"))),)
        if reference[0] == "<":
            raise error(f"no date term '{reference}'", where, did_you_mean(name, data.date_terms))
        if name in data.date_phrases:
            return self._phrase(name)
        if self._library.has_lexicon(name):
            return (Choice(tuple(self._entries(dict.fromkeys(self._library.lexicon(name), "")))),)
        known = [*data.date_terms, *data.date_phrases, *data.lexicons]
        raise error(f"no date term, date phrase or lexicon '{reference}'", where, did_you_mean(name, known))

    def _phrase(self, name: str) -> Pattern:
        where = self._library.where("date_phrases", name)
        if name in self._open:
            raise error(f"the date phrase '{name}' contains itself", where)
        if len(self._open) == MAX_NESTING:
            raise error(f"date phrases are nested more than {MAX_NESTING} deep", where)
        self._open.append(name)
        pattern = self.any_of(self._library.data.date_phrases[name], where)
        self._open.pop()
        return pattern

    def _entries(
        self,
        values: dict[str, str],
        regex: Expression | None = None,
        field: str | None = None,
        capitalised: bool = False,
    ) -> list[Pattern]:
        """Entries that differ only in their last token share an atom, which gives the value."""
        endings: dict[tuple[str, ...], dict[str, str]] = {(): {}} if regex else {}
        for entry, value in values.items():
            if words := [entry] if entry.isalpha() else Tokens(entry).words[1:-1]:
                *leading, last = map(fold, words)
                endings.setdefault(tuple(leading), {})[last] = value
        return [
            (
                *map(self._word, leading),
                self.vocabulary.atom(last, None if leading else regex, field, capitalised),
            )
            for leading, last in endings.items()
        ]

    def _word(self, word: str) -> Atom:
        return self.vocabulary.atom({word: ""})
