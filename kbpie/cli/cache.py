"""`kbpie cache`."""

import shutil
from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Argument

from kbpie.cli import options
from kbpie.cli.console import results
from kbpie.files import cache_folder


class Action(StrEnum):
    show = "show"
    clear = "clear"


def cache(
    action: Annotated[Action, Argument(case_sensitive=False)] = Action.show,
    output: options.Output = None,
) -> None:
    """Show or clear what kbpie has stored to save time. It holds text from your documents."""
    from kbpie.cache import size_limit

    folder = cache_folder()
    stores, kbs = [*folder.glob("store-*.sqlite*"), *folder.glob("annotations-*.sqlite*")], folder / "kb"
    annotations, built = _megabytes(stores), _megabytes(list(kbs.rglob("*")))
    with results(output) as stream:
        if action == Action.clear:
            for path in stores:
                path.unlink()
            if kbs.exists():
                shutil.rmtree(kbs)
            print(f"Cleared {annotations + built:,.1f} MB from {folder}", file=stream)
        else:
            print(folder, file=stream)
            print(f"  annotations  {annotations:,.1f} MB of {size_limit() / 1e6:,.0f} MB", file=stream)
            print(f"  built KBs    {built:,.1f} MB", file=stream)


def _megabytes(paths: list[Path]) -> float:
    return sum(path.stat().st_size for path in paths if path.is_file()) / 1e6
