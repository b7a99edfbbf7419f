from dataclasses import dataclass

import pytest

from kbpie.corpus import open_corpus


@dataclass
class Read:
    records: list
    problems: list

    @property
    def texts(self):
        return {record.id: record.document().text for record in self.records}

    @property
    def messages(self):
        return "\n".join(map(str, self.problems))


@pytest.fixture
def write(tmp_path):
    """Write {name: text or bytes} under a folder, and return the folder."""

    def run(files, folder="docs"):
        for name, content in files.items():
            path = tmp_path / folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content.encode() if isinstance(content, str) else content)
        return tmp_path / folder

    return run


@pytest.fixture
def read(write):
    """Read a folder of the given files, or else the given paths."""

    def run(*given, **options):
        problems = []
        paths = [write(path) if isinstance(path, dict) else path for path in given]
        return Read(list(open_corpus(paths, report=problems.append, **options).records()), problems)

    return run
