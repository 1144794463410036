"""What the nodes of all a kit's pieces share while they are measured and drawn."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import Any

from kitgen.model.cache import Cache
from kitgen.text.typesetter import Typesetter


@dataclass(frozen=True)
class Context:
    typesetter: Typesetter
    cities: Cache[Hashable, Any] = field(default_factory=lambda: Cache(16))
    """By a map's identity and its size."""
