"""A PNG for each face. That of a shaped piece is clear outside its die."""

from collections.abc import Iterator, Sequence

from kitgen.model.face import Face
from kitgen.model.limits import DRAWN_PIXELS
from kitgen.model.problems import Problem, error, quoted
from kitgen.model.request import ExportOptions
from kitgen.model.sizes import Size
from kitgen.writers.exports.interface import ExportFile, ExportRun, Pack, Target, appearance_key
from kitgen.writers.exports.pictures import PictureOrder, cut_out, draw_pictures, png_bytes
from kitgen.writers.raster import Pixels, pixels_at


def _write(packs: Sequence[Pack], run: ExportRun) -> Iterator[ExportFile]:
    """Faces that look alike are drawn once."""
    orders: dict[str | Face, PictureOrder] = {}
    paths_and_decks: dict[str | Face, list[tuple[str, str]]] = {}
    for pack in packs:
        pixels = _pixels(pack.size, run.options)
        for card in pack.cards:
            for side, face in (("front", card.front), ("back", card.back)):
                if face:
                    key = appearance_key(face)
                    orders.setdefault(key, PictureOrder(face, pixels, run.options.bleed))
                    paths_and_decks.setdefault(key, []).append((f"{pack.stem}/{card.stem}-{side}.png", pack.deck.id))
    for key, picture in zip(orders, draw_pictures(list(orders.values()), run.progress), strict=True):
        data = png_bytes(cut_out(picture, orders[key]), run.options.dpi)
        for path, deck in paths_and_decks[key]:
            yield ExportFile(path, data, deck)


def _check(packs: Sequence[Pack], options: ExportOptions) -> tuple[Sequence[Pack], list[Problem]]:
    problems = []
    for pack in packs:
        width, height = _pixels(pack.size, options)
        if width * height > DRAWN_PIXELS:
            message = (
                f"deck {quoted(pack.deck.id)}: at {options.dpi} dpi a picture would be {width:,} x {height:,} pixels, "
                f"past the limit of {DRAWN_PIXELS:,}"
            )
            most = int(options.dpi * (DRAWN_PIXELS / (width * height)) ** 0.5) - 1
            problems.append(error("limit", message, None, f"use --dpi {most}, or leave that deck out with --only"))
    return packs, problems


def _pixels(size: Size, options: ExportOptions) -> Pixels:
    return pixels_at(Size(size.width + 2 * options.bleed, size.height + 2 * options.bleed), options.dpi)


PNG = Target(_write, options=("dpi", "bleed"), bleed=None, check=_check)
