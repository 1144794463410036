"""The pictures that the page may ask for, and what it is told of each."""

import hashlib
import uuid
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from kitgen import api
from kitgen.model.face import Face
from kitgen.model.laid_out import LaidOut, Mark
from kitgen.model.page import Page
from kitgen.model.print_options import PrintOptions
from kitgen.preview.outlines import OutlinedFace


class Picture(NamedTuple):
    page: Callable[[], Page]
    """Called only when the picture comes into view, since low ink takes a while."""
    outlined: Sequence[OutlinedFace]


class Pictures(dict[str, Picture]):
    """By a name that changes whenever the picture does."""

    def add_faces(self, laid_out: LaidOut, options: PrintOptions) -> list[dict[str, Any]]:
        """Those of a piece that go on paper with these options."""
        prints_backs = options.sides != "fronts" or laid_out.essential_back or laid_out.page
        faces = []
        for number, leaf in enumerate(laid_out.leaves, 1):
            for side, face in (("front", leaf.front), ("back", leaf.back if prints_backs else None)):
                if face is None:
                    continue
                bleed = 0 if laid_out.page else face.bleed
                faces.append(
                    {
                        "picture": self._add_face(OutlinedFace(face, laid_out.safe, bleed), options),
                        "width": face.size.width,
                        "height": face.size.height,
                        "bleed": bleed,
                        "side": side,
                        "leaf": number,
                        "safe": laid_out.safe,
                        "outlined": face.die is not None,
                        "shaped": face.die is not None and face.die.is_shaped,
                        "shrunk": _rects(laid_out.shrunk, side, number),
                        "overflows": _rects(laid_out.overflows, side, number),
                    }
                )
        return faces

    def _add_face(self, outlined: OutlinedFace, options: PrintOptions) -> str:
        face = outlined.face
        name = f"{_name_of(face)}-low-ink" if options.low_ink else _name_of(face)
        self[name] = Picture(lambda: api.face_page(api.as_inked(face, options), outlined.bleed), [outlined])
        return name

    def add_page(self, page: Page, outlined: Sequence[OutlinedFace]) -> dict[str, Any]:
        placed = [(_name_of(each.face), each.matrix, each.clip) for each in page.placed]
        name = hashlib.blake2b(repr((page.size, placed, page.marks)).encode(), digest_size=16).hexdigest()
        self[name] = Picture(lambda: page, outlined)
        return {"picture": name, "width": page.size.width, "height": page.size.height, "bleed": 0, "outlined": True}


def _name_of(face: Face) -> str:
    return face.key or uuid.uuid4().hex


def _rects(marks: Sequence[Mark], side: str, leaf: int) -> list[list[float]]:
    return [[round(value, 2) for value in mark.rect] for mark in marks if (mark.side, mark.leaf) == (side, leaf)]
