"""Reads kitgen's own theme and wording. They need no places and no checks, so the quickest loader will do."""

import marshal
from functools import lru_cache
from pathlib import Path
from typing import Any

import yaml

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def read_built_in(path: Path) -> dict[str, Any]:
    """Every scalar is a string."""
    values: dict[str, Any] = marshal.loads(_parsed(path.read_bytes()))
    return values


@lru_cache(maxsize=8)
def _parsed(raw: bytes) -> bytes:
    """Packed, so that each caller gets a copy of its own."""
    return marshal.dumps(yaml.load(raw, _LOADER) or {})
