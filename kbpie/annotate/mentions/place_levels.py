"""The level of each place in a document (city, state, country), and chains such as "Dayton, Ohio"."""

from kbpie.annotate.english import English
from kbpie.annotate.mentions.places import WELL_KNOWN, Places
from kbpie.annotate.mentions.type_names import CITY, COUNTRY, NAME, NATIONALITY, ORG, PLACE, REGION, STATE
from kbpie.annotate.text import Mention, Sentence

_RANK = {CITY: 0, REGION: 1, STATE: 2, COUNTRY: 3}
_CITY_BEFORE_STATE = 100_000
"""A city of this size is better known than a state of the same name."""


class PlaceLevels:
    def __init__(self, english: English, places: Places) -> None:
        self._lexicon, self._places = english.words, places

    def assign(self, sentences: list[Sentence]) -> None:
        """Give each place its level, and fold the wider places of a chain into the narrowest."""
        names = {m.cased for sentence in sentences for m in sentence.mentions if m.type == PLACE}
        states = {name for name in names if self._is_state_here(name, names)}
        for sentence in sentences:
            kept: list[Mention] = []
            for mention in sentence.mentions:
                if mention.form == "name":
                    if kept and self._continues_chain(kept[-1], mention):
                        kept[-1].containers += (mention,)
                        continue
                    self._set_level(mention, states)
                kept.append(mention)
            sentence.mentions = self._with_linked_places(kept)

    def _with_linked_places(self, mentions: list[Mention]) -> list[Mention]:
        """A town takes in the wider places that words link it to: "Leon, in Guanajuato state"."""
        kept: list[Mention] = []
        position = 0
        while position < len(mentions):
            kept.append(town := mentions[position])
            position += 1
            if town.type == CITY and not town.containers:
                wider = self._linked_places(town, mentions[position : position + 2])
                town.containers = tuple(part for place in wider for part in (place, *place.containers))
                position += len(wider)
        return kept

    def _linked_places(self, town: Mention, following: list[Mention]) -> list[Mention]:
        sentence, end = town.sentence, town.last
        wider: list[Mention] = []
        for place in following:
            gap = sentence.lowers[end : place.first]
            if not self._lexicon["place_link"].issuperset(gap) or (wider and gap in ([], [","])):
                break
            is_province = wider and (gap == ["'s"] or "province" in gap) and place.form == "name"
            if is_province and place.type in (CITY, NAME):
                place.types, place.doubts = (STATE,), ()
            if place.type not in (STATE, COUNTRY, NATIONALITY) or (wider and place.type != STATE):
                break
            wider.append(place)
            end = place.last
        if not wider or wider[-1].form != "name" or sentence.lower(end) in ("'s", "and", "or"):
            return []
        is_known = any(self._places.lies_in(town.cased, place.cased) for place in wider)
        return wider if is_known or self._places.fame(town.cased) < WELL_KNOWN else []

    def _is_state_here(self, name: str, others: set[str]) -> bool:
        """A name that a state and a country share is the one in which more of the document's towns lie."""
        places = self._places
        if not (places.is_state(name) and places.is_country(name)):
            return False
        in_state = sum(places.lies_in_state(other, name) for other in others)
        in_country = sum(places.lies_in_country(other, name) for other in others)
        return in_state > in_country or (not in_country and name.lower() in self._lexicon["usually_a_state"])

    def _set_level(self, mention: Mention, states: set[str]) -> None:
        if mention.type == PLACE:
            mention.types = (STATE if mention.cased in states else self._levels(mention)[0],)
        elif PLACE in mention.doubts:
            level = self._levels(mention)[0]
            mention.doubts = tuple(level if type == PLACE else type for type in mention.doubts)

    def _levels(self, mention: Mention) -> list[str]:
        """The levels that this name can have, the likeliest here first."""
        places, name = self._places, mention.cased
        if self._is_no_town(mention):
            return [REGION]
        levels = [COUNTRY] * places.is_country(name) + [REGION] * places.is_region(name)
        is_state, is_city = places.is_state(name), places.is_city(name)
        if is_state and is_city:
            return levels + ([STATE, CITY] if self._means_state(mention) else [CITY, STATE])
        if levels or is_state or is_city:
            return levels + [STATE] * is_state + [CITY] * is_city
        if places.is_state_code(name):
            return [STATE]
        lowers, after = mention.sentence.lowers, mention.sentence.lower(mention.last)
        is_closed = not after.isalpha() or after in self._lexicon["preposition"]
        if mention.first and lowers[mention.first - 1] == "the" and is_closed and after != "-":
            return [REGION]  # few towns take an article
        for level, lexicon in (STATE, "state_word"), (CITY, "city_word"), (REGION, "region_word"):
            if not self._lexicon[lexicon].isdisjoint((lowers[mention.first], lowers[mention.last - 1])):
                return [level]
        return [STATE, CITY] if self._is_beside(mention, "state_clue") else [CITY]

    def _is_no_town(self, mention: Mention) -> bool:
        """Its head word is that of a county, a district, a street or a building."""
        if mention.sentence.lower(mention.last) in self._lexicon["county_word"]:
            return True
        lowers = mention.sentence.lowers[mention.first : mention.last]
        head = lowers[lowers.index("of") - 1] if "of" in lowers else lowers[-1]
        if (
            len(lowers) > 1
            and head in self._lexicon["institution_word"]
            and not self._places.is_city(mention.cased)
        ):
            return head not in self._lexicon["ends_town"]
        if (
            len(lowers) == 1
            or head not in self._lexicon["never_a_town"]
            or self._places.is_wide(mention.cased)
        ):
            return False
        return head not in self._lexicon["building_word"] or not self._places.is_city(mention.cased)

    def _means_state(self, mention: Mention) -> bool:
        """Of a city and a state that share this name, is the state meant here?"""
        name = mention.cased
        is_capital = self._places.lies_in_state(name, name)
        is_small = not is_capital and self._places.population(name) < _CITY_BEFORE_STATE
        if is_small or name.lower() in self._lexicon["usually_a_state"]:
            return True
        return self._is_beside(mention, "state_clue") and not self._is_beside(mention, "city_clue")

    def _is_beside(self, mention: Mention, lexicon: str) -> bool:
        """A word of this lexicon is next to the name, or joined to it by "of", "from" or a hyphen."""
        lower, first = mention.sentence.lower, mention.first
        before = lower(first - 2) if lower(first - 1) in ("of", "from", "-") else lower(first - 1)
        after = lower(mention.last + (lower(mention.last) == "'s"))
        return not self._lexicon[lexicon].isdisjoint((before, after))

    def _continues_chain(self, head: Mention, mention: Mention) -> bool:
        sentence, inner = mention.sentence, (head.containers or (head,))[-1]
        if inner.form != "name" or sentence.words[inner.last : mention.first] not in ([","], []):
            return False
        places, name = self._places, mention.cased
        is_abbreviation = places.is_state_code(name)
        if not (mention.type == PLACE or is_abbreviation or places.is_wide(name)):
            return False
        if sentence.lower(mention.last) == "'s" and not places.lies_in(inner.cased, name):
            return False  # "Acme, Peru's largest bank"
        if self._is_town_in_county(inner, mention):
            levels: tuple[str, ...] = CITY, REGION
        elif self._is_town_in_state(inner, mention):
            levels = REGION if self._is_no_town(inner) else CITY, STATE
        elif inner.type in _RANK and inner.last < mention.first:
            levels = self._nesting(inner, mention, is_first=inner is head)
        else:
            return False
        if levels:
            for place, level in zip((inner, mention), levels, strict=True):
                place.types, place.doubts = (level,), ()
                place.signs.pop("name-type-doubt", None)
        return bool(levels)

    def _is_town_in_county(self, inner: Mention, outer: Mention) -> bool:
        """Whatever else its name may mean: "in Peru, Miami County, Ind."."""
        lower, lexicon = inner.sentence.lower, self._lexicon
        is_unlisted = not self._places.knows(outer.cased) and self._places.is_country(lower(outer.last + 1))
        is_county = (lower(outer.last - 1) in lexicon["county_word"] or is_unlisted) and lower(
            outer.last
        ) == ","
        return is_county and self._is_located(inner) and not self._is_no_town(inner)

    def _is_located(self, name: Mention) -> bool:
        """It follows a preposition of place, and has no head word of an organisation's."""
        lower, lexicon = name.sentence.lower, self._lexicon
        is_body = name.type == ORG and lower(name.last - 1) in lexicon["organisations/head_words"]
        return lower(name.first - 1) in lexicon["before_town"] and not is_body

    def _is_town_in_state(self, inner: Mention, outer: Mention) -> bool:
        """The two are a town and its state, whatever else the first name is in the document."""
        places, town, state = self._places, inner.cased, outer.cased
        if places.is_country(state) and places.lies_in_country(town, state):
            return False  # the country is meant, and not its province of the same name
        if places.lies_in_state(town, state):
            is_list_of_states = inner.type == STATE and self._list_goes_on(outer)
            return not is_list_of_states and not (inner.type == COUNTRY and not places.is_state_code(state))
        if not places.is_state(state) or inner.last == outer.first or "&" in inner.words:
            return False
        if state[-1] != ".":
            is_open = inner.type in (NAME, REGION) or CITY in inner.doubts
            is_listed = self._list_goes_on(outer) or self._opens_phrase(outer) or places.is_region(town)
            return is_open and self._is_located(inner) and not is_listed
        before = inner.sentence.lower(inner.first - 1)
        is_unlike_body = (
            inner.type == ORG
            and before == ","
            and inner.sentence.lowers[inner.last - 1] not in self._lexicon["organisations/head_words"]
        )
        is_open = inner.type in (NAME, REGION) or CITY in inner.doubts
        return is_open or is_unlike_body or before in self._lexicon["locative"]

    def _nesting(self, inner: Mention, outer: Mention, *, is_first: bool) -> tuple[str, ...]:
        """The levels at which the first place may lie in the second, if there are any."""
        inner_levels = self._levels(inner) if is_first and inner.type != COUNTRY else [inner.type]
        outer_levels = self._levels(outer)
        is_separate = self._list_goes_on(outer) or self._opens_phrase(outer)
        if is_separate and not self._places.lies_in(inner.cased, outer.cased):
            is_famous = self._places.fame(inner.cased) >= WELL_KNOWN and not self._places.is_state_code(
                outer.cased
            )
            if is_famous and inner.type != STATE:
                return ()
        if inner.type == STATE or self._list_goes_on(outer):
            inner_levels, outer_levels = inner_levels[:1], outer_levels[:1]
        elif outer_levels[0] == CITY and self._places.fame(inner.cased) >= WELL_KNOWN:
            return ()  # "Chicago, New York": two cities
        pairs = ((low, high) for high in outer_levels for low in inner_levels if _RANK[low] < _RANK[high])
        return next(pairs, ())

    def _opens_phrase(self, mention: Mention) -> bool:
        """The place is the subject or the owner of what follows: "After talks in Lima, Chile agreed"."""
        sentence = mention.sentence
        following = sentence.lower(mention.last)
        is_verb = following.endswith("ed") or following in self._lexicon["after_clause_subject"]
        return following == "'s" or (is_verb and sentence.lowers[0] in self._lexicon["preposition"])

    @staticmethod
    def _list_goes_on(mention: Mention) -> bool:
        sentence = mention.sentence
        following = sentence.words[mention.last + 1 : mention.last + 2]
        return sentence.lower(mention.last) in ("and", "or") and bool(following) and following[0][0].isupper()
