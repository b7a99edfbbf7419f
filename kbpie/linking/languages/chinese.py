"""Names in Chinese documents."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property, lru_cache
from itertools import product, takewhile
from typing import Any

from kbpie.library import Library
from kbpie.linking.document_names import DocumentNames
from kbpie.linking.kb.entry import without_brackets
from kbpie.linking.kb.fields import WHOLE, WORD
from kbpie.linking.kb.knowledge_base import KnowledgeBase
from kbpie.linking.kb.name_terms import name_key
from kbpie.linking.languages.english import English
from kbpie.linking.languages.glossary import Glossary, combinations
from kbpie.linking.mention import Form, LongerName, Mention
from kbpie.names import Names
from kbpie.names.spelling import HAN
from kbpie.names.transliteration import Spellings, Transliterator, WordTree, pinyin, simplified

_DOT = "[·•・‧．.-]"
_HAN_RUN = re.compile(f"[{HAN}]+")
_MOST_SPELLINGS = 8
_LONGEST_PART = 9


class Chinese(English):
    def __init__(self, library: Library, names: Names, kb: KnowledgeBase) -> None:
        super().__init__(library, names, kb)
        self._glossary = Glossary(library, "chinese")
        self._transliterator = Transliterator(library)
        self._spellings = lru_cache(10_000)(self._find_spellings)
        self._word_in_english = lru_cache(50_000)(self._translate_word)

    def forms(self, name: str) -> list[Form]:
        name = tidy(name)
        rules_out = "GPE" if name.endswith(self._cues("after", "ORG")) else None
        return [replace(form, rules_out=rules_out) for form in self._forms(name)]

    def _forms(self, name: str) -> list[Form]:
        stems = list(dict.fromkeys([name, self._without_ending(name)]))
        forms = [Form(stem) for stem in stems]
        listed = [english for stem in stems for english in self._glossary.names.get(name_key(stem), [])]
        forms += self._translated(listed)
        if self._glossary.types.get(name_key(name)) == "ORG":
            return forms
        if not listed:
            forms += [Form(english, "word_by_word") for english in self._word_by_word(name)]
            forms += [Form(english, "by_pinyin") for english in self._romanised(stems[-1])]
        return forms + self._by_sound(stems[-1])

    def in_english(self, text: str) -> str:
        words = self._segmenter.cut(simplified(text))
        return ", ".join(filter(None, map(self._word_in_english, words)))

    def longer_names(self, mention: Mention, document: DocumentNames) -> list[LongerName]:
        """A foreign name's parts are joined by dots, but nothing marks where the whole begins or ends."""
        name, part = re.escape(tidy(mention.name)), rf"\w{{1,{_LONGEST_PART}}}"
        dotted = re.search(rf"(?<=[^\W\d]){_DOT}{name}|{name}{_DOT}({part})", document.simplified)
        if dotted is None:
            return []
        if dotted[1]:
            other = "".join(takewhile(self._sound_characters.issuperset, self._segmenter.cut(dotted[1])))
            parts = tidy(mention.name), other
        else:
            start = max(dotted.start() - _LONGEST_PART, 0)
            before = list(self._segmenter.cut(document.simplified[start : dotted.start()]))
            other = "".join(list(takewhile(self._sound_characters.issuperset, reversed(before)))[::-1])
            parts = other, tidy(mention.name)
        return [LongerName("·".join(parts), "PER", is_full=True)] if other else []

    def cue(self, text: str, mention: Mention) -> str | None:
        before = simplified(text[max(mention.start - 4, 0) : mention.start])
        after = simplified(text[mention.end : mention.end + 4])
        for type in "ORG", "PER", "GPE":
            if before.endswith(self._cues("before", type)) or after.startswith(self._cues("after", type)):
                return type
        return None

    def shape(self, name: str) -> str | None:
        name = tidy(name)
        if type := self._glossary.types.get(name_key(name)):
            return type
        if "·" in name or self._is_chinese_person(name):
            return "PER"
        return next((type for type in ("ORG", "GPE") if name.endswith(self._cues("after", type))), None)

    def spellings_among(self, part: str, words: WordTree) -> Spellings:
        """Those of the words that one part of a foreign name may stand for."""
        listed = [(name_key(word), 0.0) for word in self._glossary.names.get(part, []) if " " not in word]
        if not 0 < len(part) <= _LONGEST_PART or not self._sound_characters.issuperset(part):
            return listed
        return listed + self._transliterator.spellings(part, words)

    @cached_property
    def _kb_words(self) -> WordTree:
        return WordTree(self._kb.name_words())

    @cached_property
    def _segmenter(self) -> Any:
        import jieba

        # jieba's own start-up keeps a cache in the shared temporary folder, which is no quicker to load.
        segmenter = jieba.Tokenizer()
        segmenter.FREQ, segmenter.total = segmenter.gen_pfdict(segmenter.get_dict_file())
        segmenter.initialized = True
        for word in (*self._glossary.names, *self._glossary.words):
            if not segmenter.FREQ.get(word):
                segmenter.add_word(word, 20)
        return segmenter

    def _cues(self, side: str, type: str) -> tuple[str, ...]:
        lexicon = f"link_chinese_{side}_{type.lower()}"
        return tuple(self._library.lexicon(lexicon)) if self._library.has_lexicon(lexicon) else ()

    def _without_ending(self, name: str) -> str:
        endings = self._library.words("link_chinese_endings")
        return next((name[:end] for end in range(2, len(name)) if name[end:] in endings), name)

    def _is_chinese_person(self, name: str) -> bool:
        return bool(self._surname_length(name)) and not self._sound_characters.issuperset(name)

    @cached_property
    def _sound_characters(self) -> frozenset[str]:
        return frozenset("".join(self._library.lexicon("chinese/sound_characters")))

    @cached_property
    def _surnames(self) -> dict[str, str]:
        return {row[0]: row[1] for row in self._library.gazetteer("chinese/surnames")}

    def _surname_length(self, name: str) -> int:
        return next(
            (size for size in (2, 1) if name[:size] in self._surnames and 0 < len(name) - size <= 2), 0
        )

    def _romanised(self, name: str) -> Iterator[str]:
        if not _HAN_RUN.fullmatch(name) or len(name) > 4:
            return
        if size := self._surname_length(name):
            surname = self._surnames[name[:size]] or _joined_pinyin(name[:size])
            yield f"{surname} {_joined_pinyin(name[size:])}"
        yield _joined_pinyin(name)

    def _word_by_word(self, name: str) -> list[str]:
        words = list(self._segmenter.cut(name))
        if len(words) == 1:
            ends = range(2, len(name))
            words = next(
                ([name[:end], name[end:]] for end in ends if name[end:] in self._glossary.words), words
            )
        translations = [self._glossary.translations(name_key(word)) for word in words]
        if not translations[-1] or "·" in name:
            return []
        return combinations(
            english or [_joined_pinyin(word), *(spelling for spelling, _ in self._spellings(word)[:2])]
            for word, english in zip(words, translations, strict=True)
        )

    def _by_sound(self, name: str) -> list[Form]:
        parts = name.split("·")
        if len(parts) == 1:
            return [
                Form(word.title(), "by_sound", cost) for word, cost in self._spellings(name)[:_MOST_SPELLINGS]
            ]
        pairs = product(
            self._spellings(parts[0])[: 3 * _MOST_SPELLINGS], self._spellings(parts[-1])[:_MOST_SPELLINGS]
        )
        forms = (
            Form(f"{given} {surname}".title(), "by_sound", (first + second) / 2)
            for (given, first), (surname, second) in pairs
            if self._kb.find([WORD + given, WORD + surname], 1)
        )
        return sorted(forms, key=lambda form: form.cost)[:_MOST_SPELLINGS]

    def _find_spellings(self, part: str) -> Spellings:
        """Among the words of the KB's names. Of those that fit about as well, the commoner comes first."""
        found = self.spellings_among(part, self._kb_words)
        return sorted(found, key=lambda item: item[1] + 2 * self._kb.rarity("keys", WORD + item[0]))

    def _translate_word(self, word: str) -> str:
        if word.isascii():
            return word if word[0].isupper() else ""
        if len(word) < 2:
            return ""
        if listed := self._glossary.translations(word):
            return ", ".join(listed[:2])
        if entries := self._kb.find([WHOLE + word], 1):
            return without_brackets(self._kb.load(entries[0]).entry.name)
        return ", ".join(spelling.title() for spelling, _ in self._spellings(word)[:2])


def tidy(name: str) -> str:
    """Simplified, with one kind of dot, and without the line breaks that may fall inside a name."""
    return re.sub(_DOT, "·", simplified("".join(name.split()))).strip("·") or name


def _joined_pinyin(characters: str) -> str:
    return "".join(pinyin(characters)).replace("v", "u").title()
