import pytest


@pytest.fixture(scope="session")
def write_news():
    """Write TAC documents of about 1 kB, each with facts of its own."""

    def write(path, documents):
        padding = "It rained all day and all night. " * 30
        path.write_text(
            "".join(
                f'<DOC id="NEWS_{n:05}">\n<TEXT>\n<P>\nAnn Lee canoodled with Bo Park. '
                f"Cy Dunn was born in {1500 + n % 500}. {padding}\n</P>\n</TEXT>\n</DOC>\n"
                for n in range(documents)
            )
        )
        return path

    return write
