"""Keeps results for reuse. Every cache of results that outlives a piece is one of these, or a bounded `lru_cache`."""

from collections.abc import Hashable
from typing import TypeVar

CacheKey = TypeVar("CacheKey", bound=Hashable)
Result = TypeVar("Result")


class Cache(dict[CacheKey, Result]):
    """Read it with `get`, and fill it only with `keep`: the test that switches caches off replaces that."""

    def __init__(self, capacity: int) -> None:
        self.capacity = capacity

    def keep(self, key: CacheKey, result: Result) -> None:
        if len(self) >= self.capacity:
            self.clear()
        self[key] = result
