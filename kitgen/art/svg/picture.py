"""An SVG file as drawing operations: vectors where our reader draws all of it exactly, or else resvg's pixels."""

import re
from collections.abc import Sequence
from pathlib import PurePath
from typing import NamedTuple

from kitgen.art.sharing import with_shared_runs
from kitgen.art.svg.document import fault
from kitgen.art.svg.lettering import USUAL_FAMILY, Lettering, Typefaces
from kitgen.art.svg.links import SvgFile
from kitgen.art.svg.reader import Finding, ReadSvg, read_shapes
from kitgen.model.face import Group, Image, Op, Path
from kitgen.model.geometry import Rect, rectangle
from kitgen.model.problems import KitError, Location, Problem, note, quoted, warning
from kitgen.model.sizes import Size

# Among resvg's warnings.
_LEFT_A_GAP = re.compile(r"No (fonts with|match for) ")
_LEFT_SOMETHING_OUT = re.compile(
    r"(Failed to|Recursive) (?!.*'(normal|none|auto|initial)')|.* not (a )?(valid|supported)"
)


class SvgPicture(NamedTuple):
    ops: tuple[Op, ...]
    size: Size
    notes: tuple[Problem, ...] = ()


def read_svg(file: SvgFile, typefaces: Typefaces | None, is_icon: bool = False) -> SvgPicture:
    """Raises KitError with all that is wrong."""
    svg = read_shapes(file, is_icon)
    board = Rect(0, 0, svg.view.width, svg.view.height)
    if svg.inexact:
        return _rasterized(svg, svg.inexact, typefaces)
    if not svg.ops:
        raise _nothing_to_draw(svg)
    ops = tuple(svg.ops) if is_icon else with_shared_runs(svg.ops)  # an icon is yet to be colored
    # A picture ends at its artboard. An icon seldom strays, and is cheaper to draw unclipped.
    if not (is_icon and all(_lies_in(op, board) for op in ops)):
        ops = (Group(ops, clip=rectangle(board)),)
    return SvgPicture(ops, Size(board.width, board.height), tuple(_warnings_of(svg.altered, svg)))


def _rasterized(svg: ReadSvg, reason: Finding, typefaces: Typefaces | None) -> SvgPicture:
    from kitgen.art.svg.plain_copy import Copier
    from kitgen.art.svg.resvg import ResvgPixels

    lettering = Lettering(typefaces)
    copier = Copier(lettering)
    copy = copier.copy(svg)
    size, file = copy.size, Location(svg.root.location.file)
    pixels = ResvgPixels(copy, lettering.font_files(), file)
    ops = (Image(pixels.bitmap(), Rect(0, 0, *size)),)
    if typefaces is None:
        return SvgPicture(ops, size)

    trial = pixels.trial()
    if gap := next(filter(_LEFT_A_GAP.match, trial.warnings), None):
        hint = "give that text a font that has all its characters, or turn it into shapes"
        raise fault("missing-glyph", f"has text that resvg cannot set: {quoted(gap, 100)}", file, hint)
    if not trial.picture.getbbox():
        raise _nothing_to_draw(svg)

    altered = [finding for each in (svg, *copier.inner) for finding in each.altered]
    if left_out := next(filter(_LEFT_SOMETHING_OUT.match, trial.warnings), None):
        altered.append(Finding(f"something that resvg passes over: {quoted(left_out, 100)}", file))
    return SvgPicture(ops, size, (_why_pixels(_name(svg), reason, lettering.replaced), *_warnings_of(altered, svg)))


def _name(svg: ReadSvg) -> str:
    return f"the picture {quoted(PurePath(svg.root.location.file).name)}"


def _warnings_of(altered: Sequence[Finding], svg: ReadSvg) -> list[Problem]:
    hint = "look at the result, or save it as a PNG"
    return [warning("unsupported-svg", f"{_name(svg)} has {what}", at, hint) for what, at in altered]


def _why_pixels(name: str, reason: Finding, replaced_fonts: Sequence[str]) -> Problem:
    message = f"{name} has {reason.what}, so it is printed as pixels and not as vectors"
    hint = ""
    if replaced_fonts:
        message += f", with {USUAL_FAMILY} in place of {', '.join(map(quoted, replaced_fonts[:5]))}"
        hint = "put the font's file in the kit's fonts/ folder: installed fonts are never used"
    return note("rasterized-svg", message, reason.location, hint)


def _nothing_to_draw(svg: ReadSvg) -> KitError:
    return fault("bad-image", "has nothing in it to draw", svg.root.location, "check that its layers are visible")


def _lies_in(op: Op, board: Rect) -> bool:
    return isinstance(op, Path) and op.outline.bounds.beyond(board) <= 0
