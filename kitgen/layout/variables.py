"""The variables that a piece's templates start with: its own fields, and `kit`."""

from collections.abc import Mapping
from typing import Any

from kitgen.expressions.run import RUN, EarlierResult, Palette, Run
from kitgen.expressions.scalars import FieldsByHeader, typed
from kitgen.expressions.scope import Scope
from kitgen.model.cache import Cache
from kitgen.model.piece import AUTOMATIC_FIELD, Envelope, Piece
from kitgen.model.sizes import Size

_NO_ENVELOPE = Envelope("", "", "")


class Variables:
    """Makes the scopes for all the pieces of one kit."""

    def __init__(self, kit: Mapping[str, Any]) -> None:
        self._kit = typed(kit)
        self.words: Mapping[str, Any] = kit.get("words", {})
        self.palette = Palette(kit.get("theme", {}).get("colors", {}))
        self._results: Cache[object, EarlierResult] = Cache(50_000)
        # Each side and leaf of a piece gets the same lists, so that templates on them are worked out once.
        self._last_data: Mapping[str, Any] | None = None
        self._last_item = FieldsByHeader()
        self._last_automatic: object = None

    def use_lists(self, lists: Mapping[str, Any]) -> None:
        self._kit["lists"] = lists

    def scope(self, piece: Piece, envelope: Envelope | None, size: Size, leaf: int = 1, leaves: int = 1) -> Scope:
        """For one side of one leaf, with a budget of its own."""
        if piece.data is not self._last_data:
            self._last_data, self._last_item = piece.data, FieldsByHeader(typed(piece.data))
            self._last_automatic = self._last_item.pop(AUTOMATIC_FIELD, None)
        deck, envelope = piece.deck, envelope or _NO_ENVELOPE
        kit = {
            **self._kit,
            "item": self._last_item,
            "auto": self._last_automatic,
            "deck": {
                "id": deck.id,
                "name": deck.name,
                "face_down": deck.face_down,
                "count": deck.count,
                "size": deck.size or "",
                "binding": deck.binding,
            },
            "piece": {
                "id": piece.id,
                "name": piece.name,
                "number": piece.number,
                "envelope": {"id": envelope.id, "name": envelope.name, "code": envelope.code},
                "leaf": leaf,
                "leaves": leaves,
                "width": size.width,
                "height": size.height,
            },
        }
        return Scope({**self._last_item, "kit": kit, RUN: Run(self.palette, self._results, piece.id)})
