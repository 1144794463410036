"""Reads kitgen's own theme and wording. They need no places and no checks, so the quickest loader will do."""

from pathlib import Path
from typing import Any

import yaml

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def read_built_in(path: Path) -> dict[str, Any]:
    """Every scalar is a string."""
    return yaml.load(path.read_bytes(), _LOADER) or {}
