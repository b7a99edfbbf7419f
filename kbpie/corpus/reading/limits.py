"""How much kbpie holds in memory at once. Files of TAC markup or JSONL are streamed and may be any size."""

from collections.abc import Iterator
from io import BufferedIOBase, BytesIO, TextIOWrapper
from zipfile import ZipFile

from kbpie.corpus.record import Record
from kbpie.errors import KbpieError, Where, error
from kbpie.files import decode

MEGABYTE = 1_000_000
LARGEST_DOCUMENT = 20 * MEGABYTE
LARGEST_FILE = 200 * MEGABYTE
"""For files that are mostly pictures or attachments, and tables, which hold many documents."""


def too_large(limit: int, where: Where) -> KbpieError:
    return error(f"skipped: larger than the limit of {limit // MEGABYTE} MB", where, "Split it into parts.")


def read_at_most(stream: BufferedIOBase, limit: int, source: str) -> bytes:
    data = stream.read(limit + 1)
    if len(data) > limit:
        raise too_large(limit, Where(source))
    return data


def text_at_most(stream: BufferedIOBase, limit: int, source: str) -> str:
    return decode(read_at_most(stream, limit, source), source)


def within_limit(record: Record) -> Record:
    if len(record.raw) > LARGEST_DOCUMENT:
        raise too_large(LARGEST_DOCUMENT, Where(record.source, record.line))
    return record


def opened_archive(data: bytes, source: str) -> ZipFile:
    """A Word or Excel file, unless it is too large when unpacked."""
    archive = ZipFile(BytesIO(data))
    if sum(member.file_size for member in archive.infolist()) > LARGEST_FILE:
        raise too_large(LARGEST_FILE, Where(source))
    return archive


def lines_of(stream: BufferedIOBase) -> Iterator[bytes]:
    """An overlong line is cut short. Only a text stream knows every line ending; Latin-1 keeps the bytes."""
    with TextIOWrapper(stream, "latin-1") as lines:  # type: ignore[type-var]
        while line := lines.readline(LARGEST_DOCUMENT + 1):
            yield line.encode("latin-1")
            while line and not line.endswith("\n"):
                line = lines.readline(LARGEST_DOCUMENT)
