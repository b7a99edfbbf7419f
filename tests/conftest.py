import os
import sys
from dataclasses import dataclass

import pytest
from hypothesis import settings

from kbpie.cli.app import main
from kbpie.library import load_library

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    os.environ["KBPIE_CACHE"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture(scope="session")
def library():
    return load_library()


@dataclass
class Run:
    status: int
    out: str
    err: str


@pytest.fixture
def cli(capsys, monkeypatch):
    """Run the command line in this process: cli("dates", path)."""

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["kbpie", *map(str, arguments)])
        with pytest.raises(SystemExit) as stop:
            main()
        return Run(stop.value.code or 0, *capsys.readouterr())

    return run


@pytest.fixture(scope="session")
def extractor():
    from kbpie.pipeline.extractor import Extractor

    return Extractor(date="2010-03-17")


@pytest.fixture(scope="session")
def facts_in(extractor):
    """The facts of a text, as a set of (slot, entity, filler)."""
    return lambda text: {(fact.slot, fact.entity, fact.filler) for fact in extractor.extract(text)}
