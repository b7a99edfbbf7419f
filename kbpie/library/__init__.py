"""patterns/ and gazetteers/ as validated data, with file and line."""

from kbpie.library.library import BUILT_IN, Library
from kbpie.library.loading import load_library, read_library

__all__ = ["BUILT_IN", "Library", "load_library", "read_library"]
