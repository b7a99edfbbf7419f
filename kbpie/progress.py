"""How the engine lets a caller show progress."""

from collections.abc import Iterable
from typing import Protocol, TypeVar

T = TypeVar("T")


class Progress(Protocol):
    def __call__(self, items: Iterable[T], what: str, /) -> Iterable[T]:
        """Pass the items on, showing how many have gone by. `what` is their plural: "documents"."""


def quietly(items: Iterable[T], _what: str) -> Iterable[T]:
    return items
