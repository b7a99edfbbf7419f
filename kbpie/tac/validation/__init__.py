"""The rules that the task descriptions set for a submission."""

from kbpie.tac.validation.submission import find_faults

__all__ = ["find_faults"]
