"""The legal form in a company's name, in any language and at either end."""

from kbpie.library import Library
from kbpie.library.gazetteer import alternatives
from kbpie.names.spelling import Words, words_of


class LegalForms:
    def __init__(self, library: Library) -> None:
        self._kinds = {words_of(suffix): "" for suffix in library.lexicon("organisations/legal_suffixes")}
        for kind, spellings, *_ in library.gazetteer("organisations/legal_forms"):
            self._kinds |= dict.fromkeys(map(words_of, (kind, *alternatives(spellings))), kind)
        self._longest = max(map(len, self._kinds))
        self._first = {words_of(form) for form in library.lexicon("name_legal_prefixes")}

    def split(self, words: Words) -> tuple[Words, str]:
        """The name proper, which keeps at least one word, and the kind of company if the name says."""
        kind = ""
        while size := self._form_size(words, at_end=True):
            words, kind = words[:-size], kind or self._kinds[words[-size:]]
        while size := self._form_size(words, at_end=False):
            words, kind = words[size:], kind or self._kinds[words[:size]]
        return words, kind

    def _form_size(self, words: Words, *, at_end: bool) -> int:
        for size in range(min(self._longest, len(words) - 1), 0, -1):
            form = words[-size:] if at_end else words[:size]
            if form in self._kinds and (at_end or form in self._first or (size > 1 and self._kinds[form])):
                return size
        return 0
