"""Text that leaves out its subject: a post's "Moved to Leeds", a directory's "born in Leeds; attended..."."""

from itertools import takewhile

from kbpie.annotate.english import English
from kbpie.annotate.text import Sentence
from kbpie.library import Library

_FEWEST_CLAUSES = 3
_LONGEST_OPENING = 8


class Entries:
    """Finds the clauses of a biographical entry, each of which is read as a sentence."""

    def __init__(self, library: Library) -> None:
        self._life_events = library.words("entry_event")

    def clause_ends(self, words: list[str]) -> list[int]:
        """The token after each semicolon outside brackets, or none if the paragraph is ordinary prose."""
        if words.count(";") < _FEWEST_CLAUSES - 1:
            return []
        ends, depth = [], 0
        for position, word in enumerate(words[:-1]):
            depth = max(depth + (word == "(") - (word == ")"), 0)
            if word == ";" and not depth:
                ends.append(position + 1)
        events = sum(words[start].lower() in self._life_events for start in (0, *ends))
        return ends if events > 1 and len(ends) >= _FEWEST_CLAUSES - 1 else []


class DroppedWords:
    """What the parser must read before a sentence that has no subject."""

    def __init__(self, english: English) -> None:
        self._words = english.words
        self._writer, self._person, self._am, self._was, self._article = (
            english.library.lexicon(name)[0]
            for name in ("dropped_writer", "dropped_person", "dropped_present", "dropped_past", "article")
        )
        self._served_in = english.library.lexicon("dropped_service")[0].split()

    def before(self, sentence: Sentence) -> tuple[str, ...]:
        if sentence.in_entry:
            return self._in_entry(sentence)
        if sentence.block.kind != "body" or sentence.lowers[-1] == "?":
            return ()
        if sentence.block.author is not None:
            return self._in_post(sentence)
        opening = sentence.lowers[0]
        if opening not in self._words["fragment_opener"] or self._has_subject(sentence):
            return ()
        if not self._words["entry_verb"].isdisjoint(sentence.lowers) or not self._words[
            "subject_pronoun"
        ].isdisjoint(sentence.lowers):
            return ()
        if opening in self._words["mourned"]:
            return self._person, self._was, self._article
        return (self._person, self._was) if opening in self._words["entry_passive"] else (self._person,)

    def _in_entry(self, sentence: Sentence) -> tuple[str, ...]:
        """A clause is a verb phrase ("attended Yale"), a passive ("born in Leeds") or a noun ("lawyer")."""
        opening = sentence.lower(int(sentence.lowers[0] in self._words["opening_adverb"]))
        first = next((mention.type for mention in sentence.mentions if mention.first == 0), "")
        if first == "ORG" and not self._words["armed_force_word"].isdisjoint(sentence.lowers[:5]):
            return self._person, *self._served_in
        if opening in self._words["preposition"]:
            # "in 1935 became a member", but "in 1935 the firm failed"
            return (self._person,) if self._has_bare_verb(sentence) else ()
        if opening == "(" and not self._words["relative"].isdisjoint(sentence.lowers[1:4]):
            return self._person, self._was  # "(son of Bo Park), a Senator"
        if first == "PER" or opening in self._words["own_subject_opener"] or not opening[:1].isalpha():
            return ()
        is_verb = opening in self._words["entry_verb"] or (opening.endswith("ed") and not first)
        if is_verb and opening not in self._words["entry_passive"]:
            return (self._person,)
        return self._person, self._was

    def _has_bare_verb(self, sentence: Sentence) -> bool:
        verbs = self._words["entry_verb"] | self._words["entry_event"]
        before = list(takewhile(lambda word: word not in verbs, sentence.lowers))
        has_subject = not self._words["subject_pronoun"].isdisjoint(before)
        return len(before) < min(len(sentence.lowers), _LONGEST_OPENING) and not has_subject

    def _in_post(self, sentence: Sentence) -> tuple[str, ...]:
        types = {mention.first: mention.type for mention in sentence.mentions}
        start = int(sentence.lowers[0] in self._words["opening_adverb"])
        opening = sentence.lower(start)
        is_described = opening in self._words["self_description"] and types.get(start + 1) == "TITLE"
        if (is_described or types.get(0) == "STATED_AGE") and "PER" not in types.values():
            return self._writer, self._am, self._article
        if " ".join(sentence.lowers[:2]) in self._words["subjectless_predicate"]:
            return self._writer, self._am
        if opening in self._words["subjectless_passive"] and not self._has_subject(sentence):
            return self._writer, self._was
        is_verb = opening in self._words["subjectless_opener"]
        return (self._writer,) if is_verb and not self._has_subject(sentence) else ()

    def _has_subject(self, sentence: Sentence) -> bool:
        """True of "Born in Leeds, she...", whose subject only comes late."""
        names = {mention.first for mention in sentence.mentions if mention.type in ("PER", "ORG", "TITLE")}
        names |= {at for at, word in enumerate(sentence.lowers) if word in self._words["courtesy_title"]}
        return any(
            word == "," and (after in names or sentence.lower(after) in self._words["late_subject"])
            for after, word in enumerate(sentence.lowers, 1)
        )
