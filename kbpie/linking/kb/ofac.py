"""OFAC's sanctions lists in CSV: a file of parties with no header, and three files beside it."""

import csv
import re
from collections import defaultdict
from collections.abc import Iterator
from io import StringIO
from pathlib import Path

from kbpie.errors import Problem, Report, Where
from kbpie.files import read_text
from kbpie.linking.kb.entry import Entry, RawEntry
from kbpie.linking.kb.particulars import births

_FIRST_ROW = re.compile(rb'\W*\d+"?,.*-0- ?"?,')
_BESIDE = {
    "aliases": ("alt.csv", "cons_alt.csv"),
    "addresses": ("add.csv", "cons_add.csv"),
    "comments": ("sdn_comments.csv", "cons_comments.csv"),
}
_COLUMNS = 12
_TYPES = {"": "ORG", "individual": "PER"}
_WEAK_ALIAS = re.compile(r"[afn]\.k\.a\. '(.+)'\.?")
_BIRTH = re.compile(r"(?:alt\. )?DOB (.+)")
_TELLING = re.compile(r"(?:alt\. )?(?:POB|[Nn]ationality|[Cc]itizen) (.+)")


def is_ofac(opening: bytes) -> bool:
    return bool(_FIRST_ROW.match(opening))


def is_beside_ofac(path: Path) -> bool:
    """Whether a file only adds to the parties of another."""
    if not any(path.name.lower() in names for names in _BESIDE.values()):
        return False
    return any(other.name.lower() in ("sdn.csv", "cons_prim.csv") for other in path.parent.iterdir())


def files_beside(path: Path) -> dict[str, Path]:
    """By kind, those that add to the list in this file."""
    if path.suffix.lower() != ".csv":
        return {}
    siblings = {other.name.lower(): other for other in path.parent.iterdir()}
    is_consolidated = path.name.lower().startswith("cons_")
    return {kind: found for kind, names in _BESIDE.items() if (found := siblings.get(names[is_consolidated]))}


def read_ofac(text: str, path: Path, file: str, report: Report) -> Iterator[RawEntry]:
    beside: dict[tuple[str, str], list[list[str]]] = defaultdict(list)
    for kind, other in (files := files_beside(path)).items():
        for _, row in _rows(read_text(other)):
            beside[kind, row[0]].append([*row, "", "", "", ""])
    if "aliases" not in files:
        message = "OFAC's file of aliases, alt.csv, is not beside this list, so most aliases are missing"
        report(Problem(message, Where(file), is_warning=True))
    for line, row in _rows(text):
        if len(row) != _COLUMNS:
            message = f"skipped a row of {len(row)} cells; OFAC's parties have {_COLUMNS}"
            report(Problem(message, Where(file, line)))
            continue
        id, name, kind, programmes, title, *_, remarks = row
        type = _TYPES.get(kind.strip(), kind.upper())
        remarks += "".join(more[1] for more in beside["comments", id])
        notes = [note.strip() for note in remarks.split(";")]
        aliases = [_spoken(alias[3], type) for alias in beside["aliases", id] if alias[3]]
        places = [found[1].rstrip(".") for note in notes if (found := _TELLING.fullmatch(note))]
        places += [address[4] for address in beside["addresses", id]]
        description = "; ".join(dict.fromkeys(filter(None, (title, *places))))
        yield RawEntry(
            Entry(id, _spoken(name, type), type, aliases, text=description, is_own=True),
            Where(file, line),
            [("programme", programme) for programme in programmes.split("] [") if programme],
            weak_aliases=[found[1] for note in notes if (found := _WEAK_ALIAS.fullmatch(note))],
            births=births(found[1] for note in notes if (found := _BIRTH.fullmatch(note))),
        )


def _rows(text: str) -> Iterator[tuple[int, list[str]]]:
    """Without the end-of-file mark, and with OFAC's sign for an empty cell taken out."""
    reader = csv.reader(StringIO(text.replace("\x1a", ""), newline=""))
    for row in filter(any, reader):
        yield reader.line_num, ["" if cell.strip() == "-0-" else cell for cell in row]


def _spoken(name: str, type: str) -> str:
    """People are listed as SURNAME, Given names, and perhaps a suffix."""
    surname, given, *suffix = *name.split(", "), ""
    return " ".join(filter(None, (given, surname, *suffix))) if type == "PER" else name
