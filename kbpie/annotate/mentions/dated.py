"""The date finder's expressions as mentions, except those that are part of a name."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from itertools import pairwise

from kbpie.annotate.mentions.clues import Clues
from kbpie.annotate.mentions.type_names import DATE, DURATION, STATED_AGE, TERM_START
from kbpie.annotate.text import Annotated, Mention, Sentence
from kbpie.dates import DateFinder

_SHORT_LIFE = 15
"""Years within which a range of dates is a term of office, and not a life."""


def dates_by_sentence(text: Annotated, finder: DateFinder) -> dict[Sentence, list[Mention]]:
    document, sentences = text.document, text.sentences
    starts = [sentence.start for sentence in sentences]
    found: dict[Sentence, list[Mention]] = defaultdict(list)
    for timex in finder.find(document.text, document.block_days) if sentences else ():
        sentence = sentences[bisect_right(starts, timex.start) - 1]
        first, last = bisect_right(sentence.ends, timex.start), bisect_left(sentence.starts, timex.end)
        if first < last and not (found[sentence] and found[sentence][-1].last > first):
            type = DATE if timex.kind == "date" else DURATION
            found[sentence].append(Mention(sentence, first, last, (type,), timex=timex))
    for dates in found.values():
        for opening, closing in pairwise(dates):
            opening.types += (TERM_START,) * _is_term(opening, closing)
    return found


def _is_term(opening: Mention, closing: Mention) -> bool:
    days = [date.timex.days[0] for date in (opening, closing) if date.timex and date.timex.days]
    return len(days) == 2 and closing.first == opening.last + 1 and days[1].year - days[0].year < _SHORT_LIFE


def add_dates(clues: Clues) -> None:
    """A date yields to a stated age and to a name that holds it, and to nothing else."""
    clues.taken.update(at for at, value in clues.value_at.items() if value.type == STATED_AGE)
    for date in clues.dates:
        if clues.taken.isdisjoint(range(date.first, date.last)) and not _is_in_name(clues, date):
            clues.add_value(date, firm=True)


def _is_in_name(clues: Clues, date: Mention) -> bool:
    """It is part of a person's name or a known one: "April Lee", "USA Today"."""
    if (
        date.cased.istitle()
        and date.cased.lower() in clues.lexicon["ends_a_title"]
        and clues.has_capital(date.first - 1)
    ):
        return True
    is_person = date.words[0].istitle() and clues.guesses.is_person(date.first, date.last - 1)
    return is_person or all(position in clues.guesses.known for position in range(date.first, date.last))


def free_opening_dates(clues: Clues) -> None:
    """A year or a day's name opens the name of a company or a place: "1907 Textile Co.", "Friday Lake"."""
    for position in clues.capitals:
        word = position - 1
        if (
            word >= 0
            and clues.has_capital(position)
            and position not in clues.taken
            and _opens_name(clues, word)
        ):
            clues.clear(range(word, position))
            clues.taken.discard(word)
            clues.named.add(word)


def _opens_name(clues: Clues, position: int) -> bool:
    word, kinds = clues.words[position], clues.kinds
    is_year = len(word) == 4 and word.isdecimal()
    if not (is_year or (clues.lowers[position] in clues.lexicon["day_word"] and word.istitle())):
        return False
    if (date := clues.value_at.get(position)) and date.last - date.first > 1:
        return False
    last = position + 1
    while clues.has_capital(last):
        last += 1
    rest = clues.lowers[position + 1 : last]
    if len(rest) == 1:
        return not is_year and rest[0] in clues.lexicon["region_word"]
    # What follows is no name without it: only a trade and a legal form.
    is_after_preposition = is_year and clues.lower(position - 1) in clues.lexicon["time_preposition"]
    return rest[-1] in kinds.legal and kinds.institutional.issuperset(rest) and not is_after_preposition
