"""The organisation whose filing or press release a document is: its "we" and "the Company"."""

from collections import Counter
from collections.abc import Collection, Iterator
from itertools import pairwise
from math import log

from kbpie.annotate.coreference.choosing import AntecedentBallot
from kbpie.annotate.coreference.definitions import Definitions
from kbpie.annotate.coreference.discourse import Discourse
from kbpie.annotate.coreference.grammar import (
    ORGANISATION,
    PERSON,
    entity_of,
    linked,
    quotation_starts,
    role_of,
)
from kbpie.annotate.text import SUBJECTS, Entity, Mention, Node, Sentence

_OPENING = 4
"""The sentences in which a release names its issuer."""
_MOST_COUNTED = 3
"""Each kind of clue counts this often at most, so that a long document's clues stay comparable."""
_LONGEST_HEADING = 10
_OWN_CLUES = ("defined", "about", "announces", "listed")
"""Those that show a document to be some organisation's own."""


class OwnOrganisation:
    def __init__(self, discourse: Discourse, definitions: Definitions) -> None:
        self._discourse, self._definitions = discourse, definitions
        self._words, self._lemmas = discourse.words, discourse.lemmas

    def find(self, sentences: list[Sentence]) -> None:
        """Sets `own` and `has_corporate_voice`. A news story or a biography has neither."""
        discourse = self._discourse
        starts = zip(sentences, quotation_starts(sentences), strict=True)
        voiced = dict.fromkeys(s for s, is_quoted in starts if self._is_voiced(s, is_quoted))
        discourse.has_corporate_voice = bool(voiced)
        clues = Counter(self._all_clues(sentences, voiced))
        kinds = {clue for _, clue in clues}
        is_corporate = bool(voiced) or ("careers" in kinds and self._lists_officers(sentences))
        if not is_corporate and kinds.isdisjoint(_OWN_CLUES):
            return
        ballot = AntecedentBallot("own-organisation", discourse.weights)
        ballot.vote_if(None, {"nobody": True, "may-be-news": not is_corporate})
        for entity in dict.fromkeys(entity for entity, _ in clues):
            paragraphs = {name.sentence.block.start for name in entity.mentions}
            ballot.vote(entity, "paragraphs", log(len(paragraphs)))
            is_overseer = any(name.cased.lower() in self._words["overseer"] for name in entity.mentions)
            ballot.vote_if(entity, {"doubtful-name": entity.name.guessed, "overseer": is_overseer and voiced})
        for (entity, clue), count in clues.items():
            ballot.vote(entity, clue, 1 + log(min(count, _MOST_COUNTED)))
        choice = ballot.decide(next(iter(voiced), sentences[0]), 0, 1)
        if choice and choice.certainty >= discourse.certainties["least-topic"]:
            discourse.own = choice

    def _all_clues(
        self, sentences: list[Sentence], voiced: Collection[Sentence]
    ) -> Iterator[tuple[Entity, str]]:
        # Where someone "joined the Company", any other body that they joined is an earlier employer.
        joined = {s.block for s in voiced if self._tells_of_joining(s)}
        is_biography = False
        for sentence, following in zip(sentences, [*sentences[1:], None], strict=True):
            for definition in self._definitions.within(sentence):
                if definition.name.entity and definition.term.lower() in self._words["own_organisation_term"]:
                    yield definition.name.entity, "defined"
            is_cover = following is not None and " ".join(following.lowers[1:4]) in self._words["after_filer"]
            for node in sentence.nodes:
                if node.is_name and node.mention and (entity := entity_of(node, ORGANISATION)):
                    clues = self._clues(node, node.mention, may_open=not is_biography)
                    clues["careers"] &= sentence.block not in joined
                    is_ours = clues["careers"] and self._says_our(sentence, node)
                    clues["joined-us"] = is_ours
                    clues["told-apart"] = sentence in voiced and not (
                        is_ours or clues["opens"] or clues["first-job"]
                    )
                    clues["defined"] = is_cover and len(sentence.nodes) <= 2
                    yield from ((entity, clue) for clue, holds in clues.items() if holds)
            is_biography |= (
                sentence.block.kind != "headline" and entity_of(sentence.nodes[0], PERSON) is not None
            )

    def _tells_of_joining(self, sentence: Sentence) -> bool:
        joined = (at for at, word in enumerate(sentence.lowers) if word in self._words["joined"])
        terms = self._words["own_organisation_term"]
        return any(not terms.isdisjoint(sentence.lowers[at + 1 : at + 3]) for at in joined)

    def _says_our(self, sentence: Sentence, name: Node) -> bool:
        """True of "joined Acme as our treasurer", but not of "joined Acme, our subsidiary"."""
        after = sentence.lowers[name.last :]
        return after[:1] != [","] and not self._words["speakers_pronoun"].isdisjoint(after)

    def _is_bought(self, node: Node) -> bool:
        """True in "our acquisition of Bolt" and "Bolt was acquired by the Company"."""
        deals = (edge.head for edge in node.into if edge.label == "object")
        return any(
            buyer.word.lower() in self._words["own_organisation_term"]
            for deal in deals
            if not deal.keys.isdisjoint(self._lemmas["holding_verb"] | self._lemmas["takeover_noun"])
            for buyer in linked(deal, "subject")
        )

    def _is_voiced(self, sentence: Sentence, is_quoted: bool) -> bool:
        """True if it says "the Company" or, outside quotations, "our board" or "we employ"."""
        if sentence.block.author or self._words["own_organisation_term"].isdisjoint(sentence.lowers):
            return False
        for node in sentence.nodes:
            lower = sentence.lowers[node.first]
            is_quoted ^= lower == '"'
            is_defined = node.word.istitle() and sentence.lower(node.first - 1) in self._words["definite"]
            if is_defined and lower in self._words["own_organisation_noun"] and not node.mention:
                return True
            is_own = not is_quoted and lower in self._words["first_person_plural"]
            if is_own and node.head and node.head.lemma in self._lemmas["corporate_voice_word"]:
                return True
        return False

    def _lists_officers(self, sentences: list[Sentence]) -> bool:
        """True if several paragraphs say how long someone has held a post."""
        serving = self._lemmas["tenure_word"]
        return len({s.block.start for s in sentences if sum(n.lemma in serving for n in s.nodes) > 1}) > 1

    def _clues(self, node: Node, name: Mention, *, may_open: bool) -> dict[str, bool]:
        sentence = name.sentence
        before = sentence.lowers[max(name.first - 3, 0) : name.first]
        if before and before[-1] in self._words["definite"]:
            before.pop()
        phrases = {" ".join(before[start:]) for start in range(len(before))}
        is_firm = name.first <= 1 and name.words[-1].lower() in self._words["organisations/legal_suffixes"]
        is_opening = may_open and sentence.index < _OPENING and (is_firm or role_of(node) == "main-subject")
        is_heading = name.first == 1 and len(sentence.words) < _LONGEST_HEADING
        return {
            "named": True,
            "about": is_heading and sentence.lowers[0] in self._words["boilerplate_heading"],
            "announces": sentence.index < 2 * _OPENING and self._announces(sentence, node),
            "opens": is_opening,
            "listed": is_opening
            and sentence.lower(name.last) == "("
            and sentence.lower(name.last + 2) == ":",
            "officers-of": not phrases.isdisjoint(self._words["before_own_organisation"])
            and self._words["outside_seat_word"].isdisjoint(sentence.lowers[: name.first]),
            "bought": self._is_bought(node),
            "careers": not phrases.isdisjoint(self._words["before_present_employer"]),
            "first-job": not phrases.isdisjoint(self._words["before_first_employer"]),
        }

    def _announces(self, sentence: Sentence, node: Node) -> bool:
        """True of a release's "Acme today announced" and "Acme is pleased to"."""
        if sentence.block.kind == "headline" or not (node.first <= 1 or role_of(node) == "main-subject"):
            return False
        said = pairwise(sentence.lowers[node.last :])
        announced = next(
            (at for at, two in enumerate(said, node.last) if " ".join(two) in self._words["release_phrase"]),
            None,
        )
        # In "Acme will pay a fine, the Justice Department announced today" it is not Acme that announces.
        return announced is not None and not any(
            other.is_name and other.last == announced and other is not node and other.dep in SUBJECTS
            for other in sentence.nodes
        )
