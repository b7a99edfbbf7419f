"""Are these two names the same? Alias rules, acronyms and transliteration."""

from kbpie.names.examples import check_alias_examples, check_alias_lists
from kbpie.names.names import Names
from kbpie.names.spelling import fold

__all__ = ["Names", "check_alias_examples", "check_alias_lists", "fold"]
