"""The formats that kbpie knows only to refuse, each with a way on."""

import re
from typing import NamedTuple

from kbpie.corpus.reading.sources import OtherKind

_PANDOC = "Convert it with `pandoc FILE -o FILE.docx`, or save it as .docx or .txt."
_TO_ROWS = "Convert it to JSONL or CSV, with a `text` field for each document."
_UNPACK = "Unpack it, and give the folder."


class _Format(NamedTuple):
    name: str
    suffixes: str
    signature: bytes
    advice: str


_FORMATS = [
    _Format("an RTF file", ".rtf", rb"\{\\rtf", _PANDOC),
    _Format("an OpenDocument text", ".odt .fodt", rb"PK\x03\x04.*opendocument\.text", _PANDOC),
    _Format("an EPUB book", ".epub", rb"PK\x03\x04.*application/epub", _PANDOC),
    _Format("a LaTeX file", ".tex", rb"\\documentclass", _PANDOC),
    _Format("a Jupyter notebook", ".ipynb", b"", _PANDOC),
    _Format("an old Word file", ".doc .dot", b"", "Save it as .docx."),
    _Format("a Pages or WordPerfect file", ".pages .wpd", b"", "Export it as .docx."),
    _Format("an e-book", ".mobi .azw .azw3 .djvu", b"", "Convert it to .txt or .pdf."),
    _Format(
        "an old Excel or OpenDocument spreadsheet",
        ".xls .xlsb .ods .numbers",
        b"",
        "Save it as .xlsx or .csv.",
    ),
    _Format(
        "a PowerPoint or other presentation",
        ".ppt .pptx .odp .key",
        rb"PK\x03\x04.*ppt/",
        "Export it as .pdf.",
    ),
    _Format("an Outlook file", ".pst .ost .msg", rb"!BDN", "Export its messages as .eml or .mbox."),
    _Format(
        "an old or locked Office file",
        "",
        rb"\xd0\xcf\x11\xe0",
        "Save it as .docx or .xlsx, with no password.",
    ),
    _Format("a PostScript file", ".ps .eps", rb"%!PS", "Convert it with `ps2pdf`."),
    _Format(
        "a WARC web archive", ".warc .wet .wacz", rb"WARC/\d", "Extract its pages as .html, as with `warcio`."
    ),
    _Format("a saved web archive", ".mht .mhtml .webarchive", b"", "Save the page as .html."),
    _Format("a Parquet file", ".parquet", rb"PAR1\x15", _TO_ROWS),
    _Format("an Arrow or Avro file", ".arrow .feather .avro", rb"ARROW1|Obj\x01", _TO_ROWS),
    _Format("an SQLite database", ".sqlite .sqlite3 .db", rb"SQLite format", _TO_ROWS),
    _Format("a pickle or spaCy file", ".pkl .pickle .spacy", b"", _TO_ROWS),
    _Format("a YAML file", ".yaml .yml", b"", _TO_ROWS),
    _Format("a calendar or address book", ".ics .vcf", rb"BEGIN:V(?:CAL|CARD)", _TO_ROWS),
    _Format("a file of subtitles", ".srt .vtt", rb"WEBVTT", "Convert it to .txt, without the times."),
    _Format(
        "an image",
        ".png .jpg .jpeg .gif .tif .tiff .bmp .webp .heic .svg",
        rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*",
        "Run OCR on it first.",
    ),
    _Format("a recording", ".mp3 .m4a .wav .ogg .flac .mp4 .mov .mkv .avi", b"", "Transcribe it first."),
    _Format("a ZIP archive", ".zip", rb"PK\x03\x04", _UNPACK),
    _Format("a tar archive", ".tar .tgz", rb".{257}ustar *\0", _UNPACK),
    _Format(
        "a 7z, RAR or Zstandard archive", ".7z .rar .zst", rb"7z\xbc\xaf|Rar!\x1a|\x28\xb5\x2f\xfd", _UNPACK
    ),
    _Format(
        "an RSS or Atom feed", ".rss .atom", rb"(?:<[?!][^<>]*>\s*)*<(?:rss|feed|rdf:RDF)[\s>]", _TO_ROWS
    ),
    _Format("XML that is not TAC's", ".xml", rb"<\?xml", _TO_ROWS),
]


def refuse_other_format(suffix: str, start: bytes) -> None:
    """Raises if the file's first bytes, or else its suffix, are those of a format that is not read."""
    signed = [each for each in _FORMATS if each.signature and re.match(each.signature, start, re.DOTALL)]
    named = [each for each in _FORMATS if suffix in each.suffixes.split()]
    # Many formats are ZIP archives or old Office files inside, so there the suffix tells more.
    is_container = start.startswith((b"PK", b"\xd0\xcf"))
    if found := (named + signed if is_container else signed + named):
        raise OtherKind(f"skipped: this is {found[0].name}, which kbpie does not read", found[0].advice)
