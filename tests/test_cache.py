import random
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from kbpie.cache import Cache
from kbpie.pipeline.extractor import Extractor


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("KBPIE_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def some(numbers):
    return {b"key %d" % number: b"%d " % number + b"abc" * 60 for number in numbers}


def test_answers_come_back(folder):
    Cache().put(some(range(2000)))
    assert Cache().get([b"absent", *some(range(2000))]) == some(range(2000))


def test_the_oldest_answers_make_room(folder):
    cache = Cache(max_bytes=200_000)
    for first in range(0, 10_000, 100):
        cache.put(some(range(first, first + 100)))
    assert cache.path.stat().st_size <= 200_000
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
        lambda data: data.replace(b"abc", b"abd"),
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


def test_an_entry_larger_than_the_limit_is_not_kept(folder, monkeypatch):
    monkeypatch.setenv("KBPIE_CACHE_MB", "1")
    Cache().put({b"large": bytes(3_000_000)})
    assert Cache().path.stat().st_size < 100_000


def test_only_the_owner_can_read_it(folder):
    Extractor().extract("Ann Lee married Bo Park.")
    assert {path.stat().st_mode & 0o077 for path in (folder, *folder.iterdir())} == {0}


def test_the_command_shows_and_clears_only_what_kbpie_stored(folder, cli):
    Cache().put(some(range(20_000)))
    (folder / "kb" / "built").mkdir(parents=True)
    (folder / "notes.txt").write_text("mine")
    shown = cli("cache").out
    assert str(folder) in shown and f"{Cache().path.stat().st_size / 1e6:.1f} MB of 2,000 MB" in shown
    assert cli("cache", "clear").status == 0
    assert [path.name for path in folder.iterdir()] == ["notes.txt"]
    assert "0.0 MB of" in cli("cache").out
