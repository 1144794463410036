"""A build step by step, for the preview, which shows each step and writes no file."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from kitgen.model.request import PrintFlags

if TYPE_CHECKING:
    from kitgen.kit.laid_kit import LaidKit
    from kitgen.kit.layout_cache import LayoutCache
    from kitgen.kit.model import Kit
    from kitgen.model.face import Face
    from kitgen.model.laid_out import Batch
    from kitgen.model.page import Page, Placed
    from kitgen.model.print_options import PrintOptions
    from kitgen.model.progress import Progress
    from kitgen.output.build import Pdf, PreparedBuild
    from kitgen.output.printout import Printout
    from kitgen.sources.files_read import FilesRead


class PrintedSide(NamedTuple):
    """What one page of a PDF is on paper."""

    sheet: int
    side: str
    """`front` or `back`."""
    faces: list[tuple[Placed, Batch]]


def print_options_for(kit: Kit, flags: PrintFlags) -> PrintOptions:
    """Raises KitError if nothing can be printed with them."""
    from kitgen.kit import print_flags

    return print_flags.print_options_for(kit, flags)


def new_layout_cache() -> LayoutCache:
    """What lays a kit out again and again, and does over only what has changed."""
    from kitgen.impose.documents import cards_in_a_copy
    from kitgen.kit.layout_cache import LayoutCache

    return LayoutCache(cards_in_a_copy)


def new_files_read() -> FilesRead:
    from kitgen.sources.files_read import FilesRead

    return FilesRead()


def printout_of(laid_kit: LaidKit) -> Printout:
    """Puts the pieces on sheets. Raises KitError."""
    from kitgen.output.build import prepare_build
    from kitgen.output.printout import Printout

    return Printout((prepare_build(laid_kit),))


def printout_for_rooms(kit: Kit, flags: PrintFlags, progress: Progress) -> Printout:
    """Loads the kit for each of its rooms, lays it out and puts it on sheets. Raises KitError."""
    from kitgen.output.printout import Printout

    return Printout.for_rooms(kit, flags, progress)


def pdf_bytes(prepared: PreparedBuild, pdf: Pdf) -> bytes:
    from kitgen.output import build

    return build.pdf_bytes(prepared, pdf)


def printed_sides(prepared: PreparedBuild, pdf: Pdf) -> list[PrintedSide]:
    """One for each page."""
    sides: list[PrintedSide] = []
    for document in prepared.documents:
        if document.path == pdf.file.path:
            sheets_before = sides[-1].sheet if sides else 0
            for number, _, name, side in document.printed_sides:
                faces = [(each.placed, document.origins[each.leaf_index].batch) for each in side.placements]
                sides.append(PrintedSide(sheets_before + number, name, faces))
    return sides or [PrintedSide(number, "front", []) for number in range(1, len(pdf.pages) + 1)]


def as_inked(face: Face, options: PrintOptions) -> Face:
    """In low ink, if the options ask for that."""
    from kitgen.impose.documents import ink_filter

    return ink_filter(options)(face)


def face_page(face: Face, bleed: float) -> Page:
    """A page that is just the face, with `bleed` around it."""
    from kitgen.writers import raster

    return raster.face_page(face, bleed)


def page_png(page: Page, width: int) -> bytes:
    from kitgen.output import page_picture

    return page_picture.page_png(page, width)


def built_in_words() -> Mapping[str, Any]:
    """The wording of a kit that changes none."""
    from kitgen.kit import words

    return words.built_in_words()


def bundled_font(file_name: str) -> Path:
    from kitgen.sources import bundled

    return bundled.FONTS / file_name


def data_suffixes() -> tuple[str, ...]:
    """The endings of the files that a kit reads its lists from."""
    from kitgen.sources.data import DATA_SUFFIXES

    return DATA_SUFFIXES


def picture_endings() -> tuple[str, ...]:
    from kitgen.art.picture_formats import PICTURE_ENDINGS

    return PICTURE_ENDINGS
