"""The entries whose names match a mention."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

from kbpie.linking.capitals import name_key
from kbpie.linking.context import Context
from kbpie.linking.kb.fields import ALL_BUT_LAST, INITIALS, WHOLE, WORD, pieces
from kbpie.linking.kb.knowledge_base import Address, KnowledgeBase
from kbpie.linking.matching import SHORTEST_MISSPELT, Evidence, Matcher
from kbpie.linking.mention import Form, Reading
from kbpie.linking.profile import Profile
from kbpie.names import Names
from kbpie.names.spelling import acronym_letters

_MOST_WHOLE, _MOST_PARTIAL, _MOST_GUESSED = 12, 10, 4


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
                for candidate in self._matches(reading, form, self._profile(address)):
                    if address not in best or candidate.score > best[address].score:
                        best[address] = candidate
        return list(best.values())

    def _addresses(self, form: Form, context: Context) -> Iterator[Address]:
        kb, name = self._kb, form.name
        key, core = name_key(name), "".join(self._names.organisations.core(name))
        is_guess = form.origin in ("by_sound", "by_pinyin", "word_by_word")
        wholes = {key, core, f"the{core}"}
        if " " in name and not is_guess:
            wholes.update(map(name_key, self._names.people.variants(name)))
        for whole in sorted(wholes):
            yield from kb.find([WHOLE + whole], _MOST_GUESSED if is_guess else _MOST_WHOLE, context.query)
        if form.origin == "from_gazetteer":
            yield from kb.find([ALL_BUT_LAST + core], _MOST_GUESSED)
            return
        words = [word for word in pieces(self._matcher.content(name)) if len(word) > 1 or not word.isascii()]
        partial = kb.find(
            [WORD + word for word in words], _MOST_GUESSED if is_guess else _MOST_PARTIAL, context.query
        )
        yield from partial
        if is_guess:
            return
        yield from kb.find([ALL_BUT_LAST + core], _MOST_GUESSED)
        if letters := acronym_letters(name.upper() if name.islower() and len(name) < 5 else name):
            yield from kb.find([INITIALS + letters], _MOST_PARTIAL, context.query)
        if not partial and len(key) >= SHORTEST_MISSPELT and key.isascii():
            yield from kb.find_misspelt(WHOLE + key, _MOST_GUESSED)

    def _matches(self, reading: Reading, form: Form, profile: Profile) -> Iterator[Candidate]:
        about_form: Evidence = {"from_document": form.is_longer, "sound_cost": form.cost}
        if form.origin != "as_written":
            about_form[form.origin] = 1
        if reading.longer and not form.is_longer:
            about_form[self._ignoring(reading, profile)] = 1
        if form.origin in ("by_sound", "by_pinyin"):
            about_form["other_characters"] = any(name[0] >= "\u3400" for name, _ in profile.names)
        for name, source in profile.names:
            if evidence := self._matcher.match(form.name, name, profile.type):
                evidence |= about_form | ({source: 1} if source else {})
                yield Candidate(profile, form, name, evidence, self._score(evidence))

    def _ignoring(self, reading: Reading, profile: Profile) -> str:
        longer = reading.longer[0]
        # Paris is still the title of the entry for "Paris, France".
        is_plain_place = longer.type == "GPE" and profile.type == "GPE" and "," not in profile.entry.name
        return "ignores_full_name" if longer.is_full and not is_plain_place else "ignores_longer_name"
