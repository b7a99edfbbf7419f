"""Run the main commands of an installed kbpie, so that each dependency does some of its work.

check_wheel.py runs this in a folder that holds `examples` and `stored`. One process keeps it quick.
"""

import contextlib
import importlib
import io
import pkgutil
import shlex
import sys
from pathlib import Path

import openpyxl

import kbpie
from kbpie.cli.app import main

FILES = {
    "garbled.txt": "AndrÃ© Morel was born in Lyon.",
    "page.html": '<meta charset="utf-8"><p>Ann Lee was born in Oslo.</p>',
    "dated.csv": "date,text\n17 March 2010,Ann Lee died yesterday.\n",
    "spanish.txt": "El ministro viajó a Alemania con la prensa, y dijo que los precios son altos. " * 4,
    "chinese.txt": "總統昨天抵達南非，記者採訪了林佩文。",
    "one.pdf": "%PDF-1.4\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n"
    "2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj\n"
    "3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Contents 4 0 R"
    "/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>>endobj\n"
    "4 0 obj<</Length 56>>stream\nBT /F 12 Tf 20 700 Td (Ann Lee was born in Cork.) Tj ET\nendstream endobj\n"
    "trailer<</Root 1 0 R>>\n%%EOF",
    "list.csv": "id,name\nZA,South Africa\nLP,Lin Peiwen\n",
    "names.xml": '<q><query id="Q1"><name>林佩文</name><docid>chinese.txt</docid></query></q>',
    # Enough to start a second process.
    "long.jsonl": ('{"text": "' + "It rained on the first of May. " * 1000 + 'Ann Lee was born in Bern."}\n')
    * 16,
}
COMMANDS = {
    "--help": "extract",
    "extract --help": "--format",
    "patterns calibrate --help": "--key",
    "extract garbled.txt": "André Morel",
    "extract page.html --format csv": "Oslo",
    "extract dated.csv": "2010-03-16",
    "extract one.pdf": "Cork",
    "extract book.xlsx": "Turin",
    "extract spanish.txt": "English",
    "extract long.jsonl --jobs 2": "Bern",
    "extract examples/documents --format jsonl -o facts.jsonl": "",
    "audit facts.jsonl": "Henrik Voss",
    "audit facts.jsonl --html audit.html": "0 flagged",
    "dates examples/documents": "1956",
    "index examples/documents --out index": "in all 2",
    "index --prune --out stored/index": "in all 0",
    "kb build examples/entities.csv --out kb": "3 entries",
    "link examples/queries.xml --corpus index --kb kb": "E1",
    "link examples/queries.xml --corpus index --kb stored/kb": "E1",
    "link names.xml --corpus chinese.txt --kb list.csv": "LP",
    "fill examples/queries.xml --corpus index -o run.tsv": "",
    "validate run.tsv --queries examples/queries.xml --corpus index": "valid",
    "temporal examples/temporal.tsv --corpus index": "1998",
    "score stored/facts.jsonl --key stored/verdicts.json": "correct=9",
    "patterns init mine": "",
    "patterns test --patterns mine": "",
    "populate examples/documents --db known.db": "new",
    "show Okafor --db known.db": "Henrik Voss",
    "path Okafor Raman --db known.db": "Harbourline",
    "screen examples/entities.csv --db known.db": "Marta Okafor",
    "audit --db known.db --html known.html": "0 flagged",
    **{
        f"export --db known.db --format {kind} -o out.{kind}": ""
        for kind in ("xlsx", "graphml", "ftm", "ttl")
    },
}


def fault_of(command: str, expected: str) -> str | None:
    sys.argv, printed = ["kbpie", *shlex.split(command)], io.StringIO()
    try:
        with contextlib.redirect_stdout(printed), contextlib.redirect_stderr(printed):
            main()
    except SystemExit as stop:
        if not stop.code and expected in printed.getvalue():
            return None
    return f"kbpie {command} should succeed and print {expected!r}, but printed:\n{printed.getvalue()}"


def use_everything() -> None:
    for module in pkgutil.walk_packages(kbpie.__path__, "kbpie."):
        if module.name not in ("kbpie.pipeline.cluster", "kbpie.cli.__main__"):  # the first needs an extra
            importlib.import_module(module.name)
    for name, text in FILES.items():
        Path(name).write_text(text, encoding="utf-8")
    book = openpyxl.Workbook()
    for cell in "text", "Ann Lee was born in Turin.":
        book.worksheets[0].append([cell])
    book.save("book.xlsx")
    faults = [fault for command, expected in COMMANDS.items() if (fault := fault_of(command, expected))]
    if kbpie.extract("Ann Lee was born in Lyon.")[0].filler != "Lyon":
        faults.append("kbpie.extract did not find Lyon")
    sys.exit("\n".join(faults) or None)


if __name__ == "__main__":
    use_everything()
