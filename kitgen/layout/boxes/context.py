"""What the nodes of all a kit's pieces share while they are measured and drawn."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import Any

from kitgen.model.cache import Cache
from kitgen.model.face import Op
from kitgen.text.typesetter import Typesetter


@dataclass(frozen=True)
class Context:
    """Each cache is keyed by an element's identity, and where it is put."""

    typesetter: Typesetter
    labels: Cache[Hashable, tuple[Op, ...]] = field(default_factory=lambda: Cache(4_000))
    cities: Cache[Hashable, Any] = field(default_factory=lambda: Cache(16))
