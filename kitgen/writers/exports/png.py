"""A PNG for each face."""

from collections.abc import Iterator, Sequence

from kitgen.model.face import Face
from kitgen.model.limits import IMAGE_PIXELS
from kitgen.model.problems import Problem, error, quoted
from kitgen.model.request import ExportOptions
from kitgen.model.sizes import Size
from kitgen.writers.exports.interface import ExportFile, ExportRun, Pack, Target, appearance_key
from kitgen.writers.exports.pictures import Shot, pictures, png_bytes
from kitgen.writers.raster import Pixels, pixels_at


def _write(packs: Sequence[Pack], run: ExportRun) -> Iterator[ExportFile]:
    shots: dict[str | Face, tuple[Shot, list[ExportFile]]] = {}
    for pack in packs:
        for card in pack.cards:
            for side, face in (("front", card.front), ("back", card.back)):
                if face:
                    shot = Shot(face, _pixels(pack.size, run.options), run.options.bleed)
                    file = ExportFile(f"{pack.stem}/{card.stem}-{side}.png", b"", pack.deck.id)
                    shots.setdefault(appearance_key(face), (shot, []))[1].append(file)
    drawn = pictures([shot for shot, _ in shots.values()], run.progress)
    for (_, files), picture in zip(shots.values(), drawn, strict=True):
        data = png_bytes(picture, run.options.dpi)
        yield from (file._replace(data=data) for file in files)


def _check(packs: Sequence[Pack], options: ExportOptions) -> tuple[Sequence[Pack], list[Problem]]:
    problems = []
    for pack in packs:
        width, height = _pixels(pack.size, options)
        if width * height > IMAGE_PIXELS:
            message = (
                f"deck {quoted(pack.deck.id)}: at {options.dpi} dpi a picture would be {width:,} x {height:,} pixels, "
                f"past the limit of {IMAGE_PIXELS:,}"
            )
            most = int(options.dpi * (IMAGE_PIXELS / (width * height)) ** 0.5) - 1
            problems.append(error("limit", message, None, f"use --dpi {most}, or leave that deck out with --only"))
    return packs, problems


def _pixels(size: Size, options: ExportOptions) -> Pixels:
    return pixels_at(Size(size.width + 2 * options.bleed, size.height + 2 * options.bleed), options.dpi)


PNG = Target(_write, options=("dpi", "bleed"), bleed=None, check=_check)
