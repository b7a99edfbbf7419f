import pytest


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Writes a file into an empty current folder."""
    monkeypatch.chdir(tmp_path)

    def write(name, text):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, "utf-8", newline="")
        return name

    return write
