import pytest


@pytest.fixture
def write(tmp_path):
    """Write a file from text or from rows, in which | stands for a tab."""

    def write_file(name, *rows, encoding="utf-8"):
        path = tmp_path / name
        path.write_bytes("".join(row.replace(" | ", "\t") + "\n" for row in rows).encode(encoding))
        return path

    return write_file
