"""The pattern library that a database was populated with, for the commands that read no document."""

import os
from pathlib import Path
from sqlite3 import Connection

from kbpie.knowledge.storage import remember, settings
from kbpie.library import Library, load_library
from kbpie.library.yaml_source import inline_yaml


def remember_library(db: Connection, library: Library) -> None:
    """A folder by its path, and inline rules as they are."""
    layers = [os.path.abspath(layer) if isinstance(layer, Path) else layer.data for layer in library.layers]
    remember(db, layers=layers)


def library_of(db: Connection) -> Library:
    """The built-in one alone if a folder has gone, as it has when the file is passed to someone else."""
    layers = settings(db).get("layers", ())
    if not all(Path(layer).is_dir() for layer in layers if isinstance(layer, str)):
        return load_library(None)
    return load_library([layer if isinstance(layer, str) else inline_yaml(layer) for layer in layers])
