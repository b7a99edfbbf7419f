"""The notation of date patterns: words, `a|b`, `x?`, `<term>` and `$name`."""

from collections.abc import Iterable

from kbpie.dates.matcher import Choice, Matcher, Pattern
from kbpie.dates.tokens import split
from kbpie.dates.vocabulary import Atom, Term, Vocabulary, fold
from kbpie.errors import Where, did_you_mean, error
from kbpie.library import Library

MAX_NESTING = 20


class Notation:
    def __init__(self, library: Library) -> None:
        self.vocabulary = Vocabulary()
        self._library = library
        self._items: dict[str, Choice] = {}
        self._references: dict[str, Pattern] = {}
        self._open: list[str] = []

    def any_of(self, patterns: Iterable[str], where: Where) -> Pattern:
        return (Choice(tuple(tuple(self._item(item, where) for item in text.split()) for text in patterns)),)

    def phrases(self, *names: str, step: int = 1) -> Matcher:
        """A matcher for date phrases that the finder itself consults."""
        return Matcher([self.any_of([f"${name}"], Where("date_phrases")) for name in names], step)

    def _item(self, item: str, where: Where) -> Choice:
        if item not in self._items:
            optional = len(item) > 1 and item.endswith("?")
            names = item[:-1].split("|") if optional else item.split("|")
            if "" in names:
                raise error(f"'{item}' has an empty alternative", where, "Write a|b, without spaces.")
            named = [name for name in names if len(name) > 1 and name[0] in "$<"]
            options = self._listed(name.replace("_", " ") for name in names if name not in named)
            options += [self._named(name, where) for name in named]
            self._items[item] = Choice((*options, ()) if optional else tuple(options))
        return self._items[item]

    def _named(self, reference: str, where: Where) -> Pattern:
        if reference not in self._references:
            self._references[reference] = self._look_up(reference, where)
        return self._references[reference]

    def _look_up(self, reference: str, where: Where) -> Pattern:
        data, name = self._library.data, reference.strip("$<>")
        if name in data.date_terms:
            return (Choice(tuple(self._entries(self._term(name, is_read=reference[0] == "<")))),)
        if reference[0] == "<":
            raise error(f"no date term '{reference}'", where, did_you_mean(name, data.date_terms))
        if name in data.date_phrases:
            return self._phrase(name)
        if self._library.has_lexicon(name):
            return (Choice(tuple(self._listed(self._library.lexicon(name)))),)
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

    def _term(self, name: str, *, is_read: bool) -> Term:
        terms = self._library.data.date_terms
        term, regex = terms[name], self._library.expression("date_terms", name)
        groups = []
        for group in regex.pattern.groupindex if regex and is_read else ():
            if group not in terms or not terms[group].field:
                where = self._library.where("date_terms", name, "regex")
                raise error(
                    f"the group '{group}' names no term with a field", where, did_you_mean(group, terms)
                )
            groups.append((group, Term(_values(terms[group].words), None, terms[group].field)))
        field = term.field if is_read else None
        return Term(_values(term.words), regex, field, term.case == "capitalised", tuple(groups))

    def _listed(self, entries: Iterable[str]) -> list[Pattern]:
        return self._entries(Term(dict.fromkeys(entries, "")))

    def _entries(self, term: Term) -> list[Pattern]:
        """Entries that differ only in their last token share an atom, which gives the value."""
        endings: dict[tuple[str, ...], dict[str, str]] = {(): {}} if term.regex else {}
        for entry, value in term.values.items():
            if words := [entry] if entry.isalpha() else split(entry)[1::2]:
                *leading, last = map(fold, words)
                endings.setdefault(tuple(leading), {})[last] = value
        return [
            (
                *map(self._word, leading),
                self.vocabulary.atom(term._replace(values=last, regex=None if leading else term.regex)),
            )
            for leading, last in endings.items()
        ]

    def _word(self, word: str) -> Atom:
        return self.vocabulary.atom(Term({word: ""}))


def _values(words: dict[str, list[str]]) -> dict[str, str]:
    return {fold(word): value for value, spellings in words.items() for word in spellings}
