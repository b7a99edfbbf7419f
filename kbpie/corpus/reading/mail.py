"""Mail. A message's text is its author, date and subject, a blank line, and its decoded body."""

import re
from collections.abc import Iterator
from io import BufferedIOBase
from typing import TYPE_CHECKING

from kbpie.corpus.cleaning.characters import without_halves
from kbpie.corpus.cleaning.outline import Shape
from kbpie.corpus.reading.limits import LARGEST_FILE, lines_of, read_at_most, too_large, within_limit
from kbpie.corpus.reading.sources import Source
from kbpie.corpus.record import Part, Record
from kbpie.errors import KbpieError, Problem, Report, Where, counted, error
from kbpie.files import decode_page

if TYPE_CHECKING:
    from email.message import EmailMessage

SEPARATOR = re.compile(rb"From [^\r\n]* \w{3} \w{3} +\d\d? \d\d?:\d\d")
"""The line that starts each message of a mailbox."""
_ESCAPED = re.compile(rb"^>(>*From )", re.MULTILINE)
_FORWARDED = re.compile(r"^(?:-{2,}[^\n]{,60}-{2,}\s*\n)?From: .*\n(?:[\w-]+: .*\n){2}", re.MULTILINE)
"""Where an earlier message follows, without `>` before its lines."""


def read_message(stream: BufferedIOBase, source: Source, report: Report) -> Iterator[Record]:
    data = read_at_most(stream, LARGEST_FILE, source.name)
    yield _record(data.removeprefix("\ufeff".encode()).lstrip(), source.docid, Where(source.name), report)


def read_mailbox(stream: BufferedIOBase, source: Source, report: Report) -> Iterator[Record]:
    for line, data in _messages(stream):
        where = Where(source.name, line)
        try:
            if len(data) > LARGEST_FILE:
                raise too_large(LARGEST_FILE, where)
            yield _record(_ESCAPED.sub(rb"\1", data), f"{source.docid}:{line}", where, report)
        except KbpieError as fault:
            report(fault.problems[0])


def _messages(stream: BufferedIOBase) -> Iterator[tuple[int, bytes]]:
    """Each with its first line. The `mailbox` module reads neither a pipe nor a compressed file."""
    first, message = 1, bytearray()
    for number, line in enumerate(lines_of(stream), 1):
        if SEPARATOR.match(line.removeprefix("\ufeff".encode()), 0, 1000):
            if message.strip():
                yield first, bytes(message)
            first, message = number, bytearray()
        elif len(message) <= LARGEST_FILE:
            message += line
    if message.strip():
        yield first, bytes(message)


def _record(data: bytes, docid: str, where: Where, report: Report) -> Record:
    from email import message_from_bytes, policy

    try:
        # Transport may pad a line, which Python would take for part of a header's value or an encoded text.
        message = message_from_bytes(b"\n".join(map(bytes.rstrip, data.splitlines())), policy=policy.default)
        headers = _headers(message, where, report)
        bodies, attachments = _contents(message)
    except (ValueError, LookupError, AttributeError, TypeError, RecursionError) as fault:
        raise error(f"skipped a message that is damaged: {fault!r}", where) from None
    if attachments:
        unread = f"{counted(len(attachments), 'attachment')}: {', '.join(attachments)}"
        report(Problem(f"did not read {unread}", where, "Save them as files.", is_warning=True))
    raw, parts = "", {}
    for name, value in headers.items():
        if value := without_halves(" ".join(value.split())):
            raw += f"{name}: {value}\n"
            parts[name] = len(raw) - len(value) - 1, len(raw) - 1
    roles = ("Date", "date", Shape()), ("From", "author", Shape()), ("Subject", "block", Shape(level=1))
    ordered = [Part(*parts[name], role, shape) for name, role, shape in roles if name in parts]
    for text, markup in bodies:
        start, raw = len(raw) + 1, f"{raw}\n{text}"
        earlier = _FORWARDED.search(raw, start) if markup == "plain" else None
        own_end = earlier.start() if earlier else len(raw)
        ordered += [Part(start, own_end, markup), Part(own_end, len(raw), "quote")]
    return within_limit(Record(docid, where.file, raw, line=where.line, parts=tuple(ordered)))


def _headers(message: "EmailMessage", where: Where, report: Report) -> dict[str, str]:
    senders = message["from"].addresses if message["from"] else ()
    sent = message["date"] and message["date"].datetime
    if message["date"] and not sent:
        report(Problem(f"{str(message['date'])!r} is not a date", where, is_warning=True))
    name = (senders[0].display_name or senders[0].addr_spec) if senders else ""
    return {
        "From": name.encode(errors="surrogateescape").decode(errors="replace"),
        "Date": sent.date().isoformat() if sent else "",
        "Subject": str(message["subject"] or ""),
    }


def _contents(message: "EmailMessage") -> tuple[list[tuple[str, str]], list[str]]:
    """Each text with its markup, and the names of the attachments that may hold more."""
    bodies, attachments = [], []
    pending = [message]
    while pending:
        part = pending.pop()
        kind = part.get_content_type()
        if kind == "multipart/alternative" and (body := _best_version(part)) is not None:
            pending.append(body)
        elif part.get_content_maintype() == "multipart":
            pending += reversed(list(part.iter_parts()))  # type: ignore[arg-type]
        elif kind in ("text/plain", "text/html") and not part.is_attachment():
            text = decode_page(part.get_payload(decode=True), part["content-type"])  # type: ignore[arg-type]
            bodies.append((text, part.get_content_subtype()))
        elif part.get_content_maintype() != "image" and not kind.endswith("-signature"):
            attachments.append(part.get_filename() or kind)
    return bodies, attachments


def _best_version(versions: "EmailMessage") -> "EmailMessage | None":
    """The plain one, unless it is blank."""
    plain = versions.get_body(("plain",))
    is_filled = plain is not None and plain.get_payload(decode=True).strip()  # type: ignore[union-attr]
    return plain if is_filled else versions.get_body(("html", "plain"))  # type: ignore[return-value]
