import random

import pytest

from kbpie.identity.appearance import Appearance
from kbpie.identity.resolving import Resolver
from kbpie.names import Names

SHIPS, SONGS = ({f"{topic}{number}": 8 for number in range(70)} for topic in ("ship", "song"))
EMPLOYER = (("per:employee_or_member_of", "brelmar"),)


@pytest.fixture(scope="module")
def resolver(library):
    return Resolver(Names(library))


@pytest.fixture
def groups(resolver):
    """The entities among appearances, each as the places of its members."""

    def resolved(type, *given):
        details = [(each, {}) if isinstance(each, str) else each for each in given]
        appearances = [Appearance(str(n), name, type, **more) for n, (name, more) in enumerate(details)]
        return sorted(sorted(int(one.docid) for one in entity) for entity in resolver.entities(appearances))

    return resolved


@pytest.mark.parametrize(
    ("type", "one", "other"),
    [
        ("PER", "William Quorrel", "Bill Quorrel"),
        ("PER", "Ilse K. Quorrel", "Dr. Ilse Quorrel"),
        ("PER", "Jürgen Käsbohrer", "Juergen Kaesbohrer"),
        ("PER", "Yevgeny Tarkhovich", "Yevgeni Tarkhovych"),
        ("PER", "Abd Rabbo Qirbani", "Abed Rabbo Qirbani"),
        ("ORG", "OAO Brelmar", "Brelmar"),
        ("ORG", "Brelmar Corp.", "Brelmar Corporation"),
        ("ORG", "Brelmar Group", "Brelmar"),
        ("ORG", "Oska-Rvia", "Oskarvia"),
        ("ORG", "Institute for Tidal Harbour Studies", "Institute of Tidal Harbour Studies"),
        ("ORG", "Tolland Fishing Societies League", "Tolland Fishing Society League"),
        ("ORG", "United Nations", "U.N."),
    ],
)
def test_variants_join(groups, type, one, other):
    assert groups(type, one, other) == [[0, 1]]


@pytest.mark.parametrize(
    ("type", "one", "other"),
    [
        ("PER", "Ilse Quorrel", "Ines Quorrel"),
        ("PER", "Mario Quorrel", "Maria Quorrel"),
        ("PER", "Mario Luis Quorrel", "Maria Luis Quorrel"),
        ("PER", "Ilse Oda Quorrel", "Ilse Ida Quorrel"),
        ("PER", "Tom Quorrel", "Tom Quorrel Jr."),
        ("PER", "Ilse K. Quorrel", "Ilse T. Quorrel"),
        ("ORG", "Brelmar Ltd.", "Brelmar GmbH"),
        ("ORG", "Brelmar", "Brelmar Europe"),
        ("ORG", "Brelmar", "Brelmar Motors"),
        ("ORG", "Brelmar Fund II", "Brelmar Fund III"),
        ("ORG", "Kenyan Finance Ministry", "Danish Finance Ministry"),
        ("ORG", "Audit Committee", "Audit Committee"),
        ("ORG", "TQI", "TQY"),
    ],
)
def test_relatives_and_units_stay_apart_whatever_they_share(groups, type, one, other):
    shared = {"context": (SHIPS,)}
    assert groups(type, (one, shared), (other, shared)) == [[0], [1]]


def test_bearers_of_a_common_name_need_something_in_common(groups):
    ships, songs = (("John Smith", {"context": (topic,)}) for topic in (SHIPS, SONGS))
    assert groups("PER", ships, songs, ships, "John Smith") == [[0, 2], [1], [3]]
    assert groups("PER", *[("John Smith", {"traits": EMPLOYER})] * 2) == [[0, 1]]


def test_a_generation_parts_bearers_of_a_rare_name_but_a_year_does_not(groups):
    born = [("Ilse Quorrel", {"born": year, "traits": EMPLOYER}) for year in (1950, 1951, 1981)]
    assert groups("PER", *born) == [[0, 1], [2]]


def test_one_differing_fact_is_a_conflict_but_three_are_another_person(groups):
    slots = "per:city_of_birth", "per:title", "per:employee_or_member_of"
    for count, expected in (1, [[0, 1]]), (3, [[0], [1]]):
        lives = [tuple((slot, value) for slot in slots[:count]) for value in "ab"]
        assert groups("PER", *(("Oddny Quorrel", {"traits": life}) for life in lives)) == expected


def test_a_short_name_that_fits_two_people_alike_joins_neither(groups):
    assert groups("PER", "Ilse K. Quorrel", "Ilse Quorrel") == [[0, 1]]
    assert groups("PER", "Ilse K. Quorrel", "Ilse T. Quorrel", "Ilse Quorrel") == [[0], [1], [2]]


def test_an_acronym_follows_the_name_whose_documents_it_resembles(groups):
    water, rail = ("Tolland Rural Water", {"context": (SHIPS,)}), ("Tessel Rail Works", {"context": (SONGS,)})
    assert groups("ORG", water, rail, ("TRW", {"context": (SONGS,)})) == [[0], [1, 2]]


def test_a_ministry_belongs_to_its_country(groups):
    named = [
        ("Finance Ministry", "Kenya"),
        ("Finance Ministry", "Denmark"),
        ("Kenyan Finance Ministry", "Kenya"),
    ]
    assert groups("ORG", *((name, {"country": country}) for name, country in named)) == [[0, 2], [1]]


def test_entries_of_a_kb_decide(groups):
    assert groups("PER", *(("John Smith", {"entry": id}) for id in "aba")) == [[0, 2], [1]]
    assert groups("ORG", *(("Brelmar", {"entry": id}) for id in "ab")) == [[0], [1]]


def test_many_namesakes_are_each_found_with_few_comparisons(resolver, monkeypatch):
    weigh, calls = resolver.judge.weigh, []
    monkeypatch.setattr(resolver.judge, "weigh", lambda *pair: calls.append(1) or weigh(*pair))
    topics = [{f"{bearer}-{word}": 8 for word in range(20)} for bearer in range(200)]
    appearances = [Appearance(str(n), "John Smith", "PER", context=(topics[n % 200],)) for n in range(600)]
    random.Random(0).shuffle(appearances)
    assert sorted(map(len, resolver.entities(appearances))) == [3] * 200
    assert len(calls) < 15 * len(appearances)
