"""Tells what kind of file a source is, and reads its documents."""

import lzma
import zlib
from collections.abc import Iterator

from kbpie.corpus.reading.limits import LARGEST_DOCUMENT, read_at_most
from kbpie.corpus.reading.sources import Source
from kbpie.corpus.reading.tables import read_csv, read_jsonl
from kbpie.corpus.reading.tac_files import is_tac, read_tac
from kbpie.corpus.record import Record
from kbpie.errors import KbpieError, Problem, Report, Where
from kbpie.files import decode


def read_records(source: Source, report: Report) -> Iterator[Record]:
    try:
        with source.open() as stream:
            head = stream.read(1024)
            stream.seek(0)
            if is_tac(head):
                yield from read_tac(stream, source.name, report)
            elif source.suffix == ".jsonl" or head.startswith(b'{"'):
                yield from read_jsonl(stream, source, report)
            elif source.suffix == ".csv":
                yield from read_csv(stream, source, report)
            else:
                data = read_at_most(stream, LARGEST_DOCUMENT, source.name)
                yield Record(source.docid, source.name, decode(data, source.name))
    except KbpieError as fault:
        report(fault.problems[0])
    except (OSError, EOFError, zlib.error, lzma.LZMAError) as fault:
        report(Problem(f"skipped the rest of the file: {fault}", Where(source.name)))
