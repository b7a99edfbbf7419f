"""How much kbpie holds in memory at once. Files of TAC markup or JSONL are streamed and may be any size."""

from io import BufferedIOBase

from kbpie.errors import KbpieError, Where, error
from kbpie.files import decode

MEGABYTE = 1_000_000
LARGEST_DOCUMENT = 20 * MEGABYTE
LARGEST_FILE = 200 * MEGABYTE
"""For PDF and DOCX, which are mostly pictures, and CSV, which holds many documents."""


def too_large(limit: int, where: Where) -> KbpieError:
    return error(f"skipped: larger than the limit of {limit // MEGABYTE} MB", where, "Split it into parts.")


def read_at_most(stream: BufferedIOBase, limit: int, source: str) -> bytes:
    data = stream.read(limit + 1)
    if len(data) > limit:
        raise too_large(limit, Where(source))
    return data


def text_at_most(stream: BufferedIOBase, limit: int, source: str) -> str:
    return decode(read_at_most(stream, limit, source), source)
