"""From a path to an open KB."""

import atexit
import json
import shutil
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import astuple
from hashlib import sha1
from pathlib import Path

from kbpie.errors import KbpieError, Problem, Report, Where, error
from kbpie.files import cache_folder, replacing_folder
from kbpie.library import Library
from kbpie.linking.kb.building import write_kb
from kbpie.linking.kb.derived_names import LEXICONS
from kbpie.linking.kb.fields import MANIFEST
from kbpie.linking.kb.knowledge_base import KnowledgeBase
from kbpie.linking.kb.sources import KbFiles
from kbpie.progress import Progress, quietly

_PROBLEMS = "problems.json"


def build_kb(
    paths: Sequence[Path], out: Path, library: Library, *, report: Report, progress: Progress = quietly
) -> int:
    """Build a KB that replaces `out` only once it is complete. Returns the number of entries."""
    for path in paths:
        if path.resolve().is_relative_to(out.resolve()):
            raise error(
                f"the KB would replace its own input ({path})", Where(str(out)), "Choose another folder."
            )
    files = KbFiles(paths, report)
    with replacing_folder(out, MANIFEST) as draft:
        return write_kb(files, draft, library, report, progress)


def open_kb(
    path: Path,
    library: Library,
    *,
    report: Report,
    wiki_text: bool = True,
    use_cache: bool = True,
    progress: Progress = quietly,
) -> KnowledgeBase:
    """A built KB, or KB files, which are built once into the cache."""
    if (path / MANIFEST).is_file():
        return KnowledgeBase(path, wiki_text)
    problems: list[Problem] = []
    files = KbFiles([path], problems.append)
    builder = [module.read_bytes() for module in sorted(Path(__file__).parent.glob("*.py"))]
    identity = repr((builder, files.digest(), [library.lexicon(name) for name in LEXICONS]))
    folder = _home(use_cache) / sha1(identity.encode()).hexdigest()
    with suppress(OSError, ValueError, TypeError, KbpieError):  # not built yet, or damaged since
        return _reopen(folder, wiki_text, report)
    shutil.rmtree(folder, ignore_errors=True)
    try:
        with replacing_folder(folder, MANIFEST) as draft:
            write_kb(files, draft, library, problems.append, progress)
            (draft / _PROBLEMS).write_text(json.dumps(list(map(astuple, problems))), "utf-8")
    except KbpieError as fault:
        raise KbpieError(*problems, *fault.problems) from None
    return _reopen(folder, wiki_text, report)


def _home(use_cache: bool) -> Path:
    """The cache, if it is wanted and can be written to, or else a folder that lasts for this run."""
    if use_cache:
        with suppress(OSError):
            (home := cache_folder() / "kb").mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=home).close()
            return home
    scratch = Path(tempfile.mkdtemp(prefix="kbpie-"))
    atexit.register(shutil.rmtree, scratch, ignore_errors=True)
    return scratch


def _reopen(folder: Path, wiki_text: bool, report: Report) -> KnowledgeBase:
    """A faulty record is reported on every run, not only on the one that built the KB."""
    kb = KnowledgeBase(folder, wiki_text)
    for message, where, advice, is_warning in json.loads((folder / _PROBLEMS).read_bytes()):
        report(Problem(message, where and Where(*where), advice, is_warning))
    return kb
