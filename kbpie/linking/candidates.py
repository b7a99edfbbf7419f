"""The entries whose names match a mention."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

from kbpie.linking.context import Context
from kbpie.linking.kb.fields import ALL_BUT_LAST, INITIALS, WHOLE, WORD, pieces
from kbpie.linking.kb.knowledge_base import Address, KnowledgeBase
from kbpie.linking.kb.name_terms import name_key
from kbpie.linking.kinds import TEAM
from kbpie.linking.matching import SHORTEST_MISSPELT, Evidence, Matcher
from kbpie.linking.mention import Form, Reading
from kbpie.linking.profile import Profile
from kbpie.names import Names, fold
from kbpie.names.spelling import acronym_letters, words_of

_MANY, _FEW = 12, 4
"""How many of the entries with a key are taken for their links, and as many again for their context."""
_FITTING_SOUNDS = "exact", "alias_rule", "surname", "given_name"


@dataclass
class Candidate:
    profile: Profile
    form: Form
    matched: str
    """The entry's name that the form matches."""
    evidence: Evidence
    score: float = 0


class CandidateFinder:
    def __init__(
        self,
        kb: KnowledgeBase,
        names: Names,
        matcher: Matcher,
        profile: Callable[[Address], Profile],
        score: Callable[[Mapping[str, float]], float],
    ) -> None:
        self._kb = kb
        self._names = names
        self._matcher = matcher
        self._profile = profile
        self._score = score

    def find(self, reading: Reading, context: Context) -> list[Candidate]:
        """Each entry once, with the best match between the mention's forms and its names."""
        best: dict[Address, Candidate] = {}
        for form in reading.forms:
            for address in dict.fromkeys(self._addresses(form, context)):
                if not self._may_be(reading, profile := self._profile(address)):
                    continue
                for candidate in self._matches(reading, form, profile):
                    if address not in best or candidate.score > best[address].score:
                        best[address] = candidate
        return list(best.values())

    def _may_be(self, reading: Reading, profile: Profile) -> bool:
        if reading.sure_type and profile.type not in (None, reading.sure_type):
            return False
        if not reading.gender or profile.type != "PER":
            return True
        given = fold(profile.name.partition(" ")[0])
        return {reading.gender, self._names.vocabulary.genders.get(given)} != {"m", "f"}

    def _addresses(self, form: Form, context: Context) -> Iterator[Address]:
        kb, name = self._kb, form.name
        key, core = name_key(name), "".join(self._names.organisations.core(name))
        wholes = {key, core, *(article + core for article in self._names.vocabulary["link_title_articles"])}
        if " " in name and not form.cost:
            wholes.update(map(name_key, self._names.people.variants(name)))
        for whole in sorted(wholes):
            yield from kb.find([WHOLE + whole], _FEW if form.cost > 1 else _MANY, context.query)
        if form.origin != "by_sound":
            yield from kb.find([ALL_BUT_LAST + core], _FEW)
        if form.origin == "from_gazetteer":
            return
        partial = [
            address
            for words in self._word_keys(name)
            for address in kb.find(words, _FEW if form.cost > 1 else _MANY, context.query)
        ]
        yield from partial
        if form.origin != "as_written":
            return
        if letters := acronym_letters(name.upper() if name.islower() and len(name) < 5 else name):
            yield from kb.find([INITIALS + letters], _MANY, context.query)
        if not partial and len(key) >= SHORTEST_MISSPELT and key.isascii():
            yield from kb.find_misspelt(WHOLE + key, _FEW)

    def _word_keys(self, name: str) -> list[list[str]]:
        """The words that count, as the alias rules spell them and as they are written: center and centre."""
        content = self._matcher.content(name)
        written = tuple(word for word in words_of(name) if self._matcher.content(word)[0] in content)
        return [
            [WORD + word for word in pieces(words) if len(word) > 1 or not word.isascii()]
            for words in dict.fromkeys([content, written])
        ]

    def _matches(self, reading: Reading, form: Form, profile: Profile) -> Iterator[Candidate]:
        about_form: Evidence = {"far_fetched": form.cost}
        if form.is_longer:
            about_form["from_full_name" if reading.longer[0].is_full else "from_longer_name"] = 1
        if form.origin != "as_written":
            about_form[form.origin] = 1
        if reading.longer and not form.is_longer:
            about_form[self._ignoring(reading, profile)] = 1
        if form.origin in ("by_sound", "by_pinyin"):
            about_form["other_characters"] = any(source == "chinese_name" for _, source in profile.names)
        for name, source in profile.names:
            match = self._matcher.match(form.name, name, profile.type)
            if match and _is_plausible(match, form, profile):
                evidence = match | about_form | ({source: 1} if source else {})
                yield Candidate(profile, form, name, evidence, self._score(evidence))

    def _ignoring(self, reading: Reading, profile: Profile) -> str:
        longer = reading.longer[0]
        # Paris is still the title of the entry for "Paris, France".
        is_plain_place = longer.type == "GPE" and profile.type == "GPE" and "," not in profile.entry.name
        return "ignores_full_name" if longer.is_full and not is_plain_place else "ignores_longer_name"


def _is_plausible(evidence: Evidence, form: Form, profile: Profile) -> bool:
    """A form that is itself a guess may not also match loosely."""
    if form.rules_out and form.rules_out == profile.type:
        return False
    if form.origin in ("by_sound", "by_pinyin"):
        is_team = profile.kind == TEAM and "leading_words" in evidence
        return is_team or any(match in evidence for match in (*_FITTING_SOUNDS, "reordered"))
    return not (form.is_longer and "some_words" in evidence)
