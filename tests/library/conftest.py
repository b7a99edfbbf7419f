import pytest


@pytest.fixture
def folder(tmp_path):
    """Writes files into a pattern folder: folder(yaml, {"words.txt": text_or_bytes})."""

    def write(text="", others=None):
        for name, content in {"mine.yaml": text, **(others or {})}.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return tmp_path

    return write
