import random
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from kbpie.annotate.model.cache import Cache
from kbpie.pipeline.extractor import Extractor


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("KBPIE_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def some(numbers):
    return {b"key %d" % number: [number, "é" * 30] for number in numbers}


def test_answers_come_back(folder):
    Cache().put(some(range(2000)))
    assert Cache().get([b"absent", *some(range(2000))]) == some(range(2000))


def test_the_oldest_answers_make_room(folder):
    cache = Cache(max_bytes=200_000)
    for first in range(0, 10_000, 100):
        cache.put(some(range(first, first + 100)))
    assert cache.path.stat().st_size < 250_000
    assert cache.get(list(some([0, 9999]))) == some([9999])


def test_concurrent_writers_lose_nothing(folder):
    with ThreadPoolExecutor(4) as threads:
        list(threads.map(lambda first: Cache().put(some(range(first, first + 80))), range(0, 2000, 50)))
    assert Cache().get(list(some(range(2000)))) == some(range(2000))


def test_a_damaged_file_gives_no_wrong_answer(folder):
    cache, answers = Cache(), some(range(200))
    cache.put(answers)
    sound, seeded = cache.path.read_bytes(), random.Random(0)
    for _ in range(200):
        damaged = bytearray(sound)
        for _ in range(seeded.choice([1, 10, 200])):
            damaged[seeded.randrange(len(sound))] = seeded.randrange(256)
        cache.path.write_bytes(damaged)
        assert all(answers[key] == answer for key, answer in cache.get(list(answers)).items())
        cache.put(answers)


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"junk" * 5000,
        lambda data: data[: len(data) // 2],
        lambda data: data.replace(b"crc INTEGER", b"xxx INTEGER"),
        lambda data: data.replace(b"u00e9", b"u00e8"),
    ],
)
def test_a_damaged_file_heals(folder, damage):
    cache, answers = Cache(), some(range(200))
    cache.put(answers)
    cache.path.write_bytes(damage(cache.path.read_bytes()))
    assert cache.get(list(answers)) == {}
    cache.put(answers)
    assert cache.get(list(answers)) == answers


def test_a_busy_file_is_passed_over_and_kept(folder, monkeypatch):
    cache, connect = Cache(), sqlite3.connect
    cache.put(some([1]))
    monkeypatch.setattr(sqlite3, "connect", lambda path, timeout: connect(path, timeout=0))
    with closing(connect(cache.path)) as other:
        other.execute("BEGIN EXCLUSIVE")
        assert cache.get(list(some([1]))) == {}
    assert cache.get(list(some([1]))) == some([1])


def test_a_folder_that_cannot_be_made_is_no_fault(folder):
    folder.touch()
    Cache().put(some([1]))
    assert Cache().get(list(some([1]))) == {}


def test_no_cache_writes_nothing(folder):
    assert Extractor(cache=False).extract("Ann Lee married Bo Park.")
    assert not folder.exists()


TEXT = "Ann Lee married Bo Park. Cy Dunn canoodled with Di Evans. Ed Fox is a snarkwright."
RULE = "{id: mine, words: <a:PER> $courted with <b:PER>, gives: 'per:spouse(a, b)'}"


def test_cached_equals_fresh_after_each_edit(folder, tmp_path):
    patterns = tmp_path / "patterns"
    patterns.mkdir()
    edits = [
        ("mine.yaml", f"lexicons: {{courted: [spooned]}}\nrules: [{RULE}]"),
        ("mine.yaml", f"lexicons: {{courted: [spooned, canoodled]}}\nrules: [{RULE}]"),
        ("titles.txt", "snarkwright\n"),
        ("mine.yaml", f"lexicons: {{courted: [canoodled]}}\nrules: [{RULE.replace('spouse', 'siblings')}]"),
    ]
    seen = []
    for name, text in edits:
        (patterns / name).write_text(text)
        cached = Extractor(patterns=patterns).extract(TEXT)
        assert cached == Extractor(patterns=patterns, cache=False).extract(TEXT)
        assert cached not in seen
        seen.append(cached)
