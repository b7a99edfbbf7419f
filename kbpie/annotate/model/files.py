"""Finding a spaCy pipeline on disk, and fetching the default one on first use."""

import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec
from pathlib import Path

from platformdirs import user_data_path

from kbpie.errors import error

DEFAULT_MODEL = "en_core_web_md"
_VERSION = "3.8.0"


def locate(name: str | None) -> Path:
    """The folder of a pipeline given by folder or package name."""
    name = name or DEFAULT_MODEL
    package = find_spec(name) if name.isidentifier() else None
    fetched = user_data_path("kbpie") / f"{name}-{_VERSION}"
    for folder in [Path(name), *map(Path, (package and package.submodule_search_locations) or ()), fetched]:
        for config in [folder / "config.cfg", *sorted(folder.glob("*/config.cfg"))]:
            if config.is_file():
                return config.parent
    if name != DEFAULT_MODEL:
        raise error(f"no spaCy pipeline '{name}'", advice=f"Install it: python -m spacy download {name}")
    _fetch(fetched)
    return fetched


def _fetch(target: Path) -> None:
    import asyncio

    print(f"Fetching the spaCy model {DEFAULT_MODEL} (33 MB) into {target}, once.", file=sys.stderr)
    target.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=target.parent) as draft:
        try:
            with ThreadPoolExecutor(1) as thread:  # a notebook's own thread already runs an event loop
                thread.submit(asyncio.run, _download(Path(draft))).result()
        except Exception as fault:  # rattler's errors share no base class
            raise error(
                f"could not fetch the spaCy model: {fault}",
                advice=f"On a machine with a network, run 'python -m spacy download {DEFAULT_MODEL}'. "
                "Copy that package here, or give its folder with --model.",
            ) from None
        try:
            next(Path(draft).glob("site-packages/*/*/config.cfg")).parent.rename(target)
        except OSError:
            if not target.exists():  # else another run fetched it meanwhile
                raise


async def _download(folder: Path) -> None:
    from rattler import Client, Gateway
    from rattler.package_streaming import download_and_extract

    wanted = f"spacy-model-{DEFAULT_MODEL} =={_VERSION}"
    record = (await Gateway().query(["conda-forge"], ["noarch"], [wanted], recursive=False))[0][0]
    await download_and_extract(Client(), record.url, folder, record.sha256)
