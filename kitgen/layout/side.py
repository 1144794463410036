"""Draws one side of a piece, on as many leaves as its content needs."""

import hashlib
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from kitgen.layout.boxes.canvas import Canvas
from kitgen.layout.boxes.context import Context
from kitgen.layout.boxes.node import Node
from kitgen.model.face import Face
from kitgen.model.geometry import Rect, moved
from kitgen.model.limits import LEAVES
from kitgen.model.problems import refusal
from kitgen.model.sizes import Size


class Surface(NamedTuple):
    """All that decides a face besides its boxes."""

    size: Size
    bleed: float
    safe: float
    enlarged: float
    live_fields: bool
    fonts: str


class Draft(NamedTuple):
    """A side's boxes, filled in for one leaf."""

    root: Node | None
    context: Context


class Drawn(NamedTuple):
    face: Face
    shrunk: tuple[Rect, ...]
    overflows: tuple[Rect, ...]


Redraft = Callable[[int, int, Mapping[object, Node] | None], Draft]
"""Fills in the boxes for a leaf, given its number, how many there are, and what the one before left over."""


def digest(parts: Iterable[str]) -> str:
    return hashlib.blake2b("\0".join(parts).encode(errors="replace"), digest_size=16).hexdigest()


_described = lru_cache(maxsize=64)(repr)


def face_key(draft: Draft, surface: Surface) -> str:
    return digest([_described(surface), *draft.context.shown])


def draw_side(first: Draft, key: str, surface: Surface, redraft: Redraft) -> tuple[list[Drawn], list[Context]]:
    """The faces, and the contexts that hold their problems. Raises KitError past the limit of leaves."""
    expected = 1
    for _ in range(3):  # "page 1 of 3" is known only after a first pass, and could itself move a line
        faces, contexts = _leaves(first, key, surface, redraft, expected)
        if len(faces) == expected:
            break
        expected = len(faces)
        first = redraft(1, expected, None)
    return faces, contexts


def _leaves(
    draft: Draft, key: str, surface: Surface, redraft: Redraft, expected: int
) -> tuple[list[Drawn], list[Context]]:
    faces: list[Drawn] = []
    contexts: list[Context] = []
    while True:
        canvas = _drawn(draft.root, surface)
        own_key = key if expected == 1 else digest([key, str(len(faces)), *draft.context.shown])
        face = Face(surface.size, tuple(canvas.ops), surface.bleed, own_key)
        overflows = tuple(canvas.blamed_at.get(index, rect) for index, rect in enumerate(canvas.overflows))
        faces.append(Drawn(face, tuple(canvas.shrunk), overflows))
        contexts.append(draft.context)
        if not canvas.left_over:
            return faces, contexts
        if len(faces) == LEAVES:
            at = draft.root.spec.box.location if draft.root else None
            raise refusal("limit", f"it runs past the limit of {LEAVES} cards or pages", at, "shorten it, or split it")
        draft = redraft(len(faces) + 1, max(expected, len(faces) + 1), canvas.left_over)


def _drawn(root: Node | None, surface: Surface) -> Canvas:
    canvas = Canvas(surface.size, surface.bleed, surface.safe, surface.live_fields)
    if root and surface.enlarged > 1:
        with canvas.group(moved(0, 0, surface.enlarged)):
            root.place(canvas, 0, 0, surface.size.width / surface.enlarged, surface.size.height / surface.enlarged)
    elif root:
        root.place(canvas, 0, 0, *surface.size)
    return canvas
