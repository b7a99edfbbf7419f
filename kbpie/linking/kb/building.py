"""Building a KB in two passes: the first checks the entries and counts links, the second indexes."""

import json
import pickle
import re
import tempfile
from collections import Counter
from collections.abc import Iterable, Iterator
from html import unescape
from pathlib import Path
from typing import IO
from unicodedata import normalize

from tantivy import Document, Index

from kbpie.corpus.cleaning.characters import COLOUR_CODE
from kbpie.corpus.index.folder import share_like
from kbpie.errors import Problem, Report, Where, error
from kbpie.library import Library
from kbpie.linking.kb import fields
from kbpie.linking.kb.derived_names import DerivedNames
from kbpie.linking.kb.entry import LEAD, LONGEST_NAME, Entry, RawEntry, without_brackets
from kbpie.linking.kb.name_terms import NameTerms, name_key
from kbpie.linking.kb.sources import KbFiles
from kbpie.names.transliteration import simplified
from kbpie.progress import Progress

_WRITER_BYTES = 200_000_000
_LAST_ENTRY = 2**32 - 1
_TAG = re.compile(r"</?[a-z]+\d?(?:\s+[\w-]+=[^<>]*)?\s*/?>", re.IGNORECASE)
_CHARACTER = re.compile(r"&#?\w{1,31};")


def write_kb(files: KbFiles, folder: Path, library: Library, report: Report, progress: Progress) -> int:
    """Fill an empty folder. Returns the number of entries."""
    builder = _Builder(library, report)
    with tempfile.TemporaryFile(dir=folder) as spool:
        for raw in progress(files.entries(), "entries read"):
            if builder.accepts(raw):
                pickle.dump(builder.entry(raw), spool)
        if not builder.places:
            raise error("the KB has no entries", advice="Each needs an id and a name.")
        builder.add_aliases(files)
        spool.seek(0)
        builder.index(progress(_unpickled(spool, len(builder.places)), "entries indexed"), folder)
    manifest = {"version": fields.VERSION, "entries": len(builder.places), "has_text": builder.has_text}
    (folder / fields.MANIFEST).write_text(json.dumps(manifest), "utf-8")
    share_like(folder / fields.MANIFEST)
    return len(builder.places)


def _unpickled(spool: IO[bytes], count: int) -> Iterator[Entry]:
    return (pickle.load(spool) for _ in range(count))


class _Builder:
    def __init__(self, library: Library, report: Report) -> None:
        self.places: dict[str, Where] = {}
        self.has_text = False
        self._report = report
        self._derived = DerivedNames(library)
        self._terms = NameTerms(library)
        self._links: Counter[str] = Counter()
        self._listed: dict[str, list[str]] = {}

    def accepts(self, raw: RawEntry) -> bool:
        id, name = raw.entry.id, _tidy(raw.entry.name)
        if not id or not name:
            fault = f"an entry with no {'name' if id else 'id'}"
        elif id.split() != [id] or id.startswith("NIL"):
            fault = f"the id '{id}': an id holds no space and does not begin with NIL"
        elif max(len(id), len(name)) > LONGEST_NAME:
            fault = f"an entry whose id or name is longer than {LONGEST_NAME} characters"
        elif id in self.places:
            fault = f"the duplicate id '{id}', which is also at {self.places[id]}"
        else:
            self.places[id] = raw.where
            return True
        self._report(Problem(f"skipped {fault}", raw.where))
        return False

    def entry(self, raw: RawEntry) -> Entry:
        entry = raw.entry
        entry.name = _tidy(entry.name)
        entry.type = entry.type if entry.type in ("PER", "ORG", "GPE") else "UKN"
        entry.aliases += self._derived.from_facts(raw.facts)
        entry.facts = normalize("NFC", "\n".join(value for _, value in raw.facts)[:LEAD])
        entry.text = _tidy(entry.text)[:LEAD]
        self.has_text |= bool(entry.text)
        self._links.update(set(raw.linked_ids))
        return entry

    def add_aliases(self, files: KbFiles) -> None:
        unknown: list[tuple[str, Where]] = []
        for file, alias in files.aliases():
            if alias.id in self.places:
                self._listed.setdefault(alias.id, []).append(alias.name)
                self._links[alias.id] += alias.uses
            else:
                unknown.append((alias.id, Where(file, alias.line)))
        if unknown:
            id, where = unknown[0]
            message = f"ignored {len(unknown):,} aliases of ids that the KB lacks, such as '{id}'"
            self._report(Problem(message, where, is_warning=True))

    def index(self, entries: Iterable[Entry], folder: Path) -> None:
        index = Index(fields.schema(), str(folder))
        index.register_tokenizer(fields.STEMS, fields.stemmer())
        # One thread keeps the entries in order, and so ties between them the same in every build.
        writer = index.writer(_WRITER_BYTES, num_threads=1)
        for number, entry in enumerate(entries):
            writer.add_document(self._document(entry, number))
        writer.commit()
        writer.wait_merging_threads()

    def _document(self, entry: Entry, number: int) -> Document:
        titles = fields.title_names(entry.name)
        seen = set(map(name_key, titles[:2]))
        entry.aliases = _new_names(
            map(without_brackets, map(_tidy, entry.aliases + self._listed.get(entry.id, []))), seen
        )
        entry.text_aliases = _new_names(self._derived.from_text(entry.text), seen)
        entry.links += self._links[entry.id]
        named, text_named = self._terms.of(entry.facts), self._terms.of(entry.text)
        document = Document()
        document.add_text("id", entry.id)
        document.add_unsigned("rank", (min(entry.links, _LAST_ENTRY) << 32) + _LAST_ENTRY - number)
        stored = [getattr(entry, name) for name in Entry.__slots__], " ".join(named), " ".join(text_named)
        document.add_bytes("entry", json.dumps(stored, ensure_ascii=False).encode())
        document.add_text("keys", " ".join(fields.name_keys([*map(simplified, titles), *entry.aliases])))
        document.add_text("text_keys", " ".join(fields.name_keys(entry.text_aliases)))
        document.add_text("names", stored[1])
        document.add_text("text_names", stored[2])
        document.add_text("words", f"{entry.name}\n{entry.facts}")
        document.add_text("text_words", entry.text)
        return document


def _new_names(names: Iterable[str], seen: set[str]) -> list[str]:
    new = []
    for name in map(simplified, names):
        key = name_key(name)
        if key and key not in seen and len(name) <= LONGEST_NAME:
            seen.add(key)
            new.append(name)
    return new


def _tidy(text: str) -> str:
    """Lists that were copied from a web page or a terminal bring its markup along."""
    if "<" in text or "&" in text or "\x1b" in text:
        text = _TAG.sub(" ", re.sub(COLOUR_CODE, "", text))
        text = _CHARACTER.sub(lambda character: unescape(character[0]), text)
    return normalize("NFC", " ".join(text.split()))
