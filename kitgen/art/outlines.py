"""SVG path data to an outline of lines and cubic curves. Anything that is not path data is refused, not skipped."""

import math
import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice

from kitgen.model.geometry import Matrix, Outline, Point, Segment, rotation
from kitgen.model.limits import PATH_SEGMENTS
from kitgen.model.problems import BadValue, quoted

NUMBER = r"[-+]?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][-+]?[0-9]+)?"
LARGEST = 1e9
_GAP = re.compile(r"[\s,]*")
_FIGURE = re.compile(rf"({NUMBER})[\s,]*")
_FLAG = re.compile(r"([01])[\s,]*")  # an arc's two flags may touch what follows: "a1 1 0 011 1"
_FIGURES = {"M": 2, "L": 2, "H": 1, "V": 1, "C": 6, "S": 4, "Q": 4, "T": 2, "A": 7, "Z": 0}


class PathTooLongError(BadValue):
    pass


@lru_cache(maxsize=4096)
def parse_outline(d: str) -> Outline:
    """The outline for path data such as `M0 0 L10 5 Z`. Raises BadValue."""
    segments: list[Segment] = []
    x = y = start_x = start_y = control_x = control_y = 0.0
    previous = ""
    commands = list(islice(_commands(d), PATH_SEGMENTS + 1))
    if len(commands) > PATH_SEGMENTS:
        raise PathTooLongError(f"the path is past the limit of {PATH_SEGMENTS:,} lines and curves")
    for letter, figures in commands:
        kind = letter.upper()
        if previous == "Z" and kind not in "MZ":
            segments.append(("M", x, y))
        points = _absolute_points(letter, figures, x, y)
        if kind in "ST":  # the first control point is left out: it mirrors the last one of a curve of the same sort
            follows_curve = previous in (("C", "S") if kind == "S" else ("Q", "T"))
            first_control = [2 * x - control_x, 2 * y - control_y] if follows_curve else [x, y]
            points = first_control + points
        if kind == "Z":
            segments.append(("Z",))
            points = [start_x, start_y]
        elif kind == "M":
            segments.append(("M", *points))
            start_x, start_y = points
        elif kind in "LHV":
            segments.append(("L", *points))
        elif kind == "A":
            segments.extend(_arc((x, y), (points[0], points[1]), *figures[:5]))
        elif kind in "CS":
            segments.append(("C", *points))
            control_x, control_y = points[2:4]
        else:  # a quadratic curve, as the cubic one that draws the same
            control_x, control_y, end_x, end_y = points
            first = (x + 2 * control_x) / 3, (y + 2 * control_y) / 3
            segments.append(("C", *first, (end_x + 2 * control_x) / 3, (end_y + 2 * control_y) / 3, end_x, end_y))
        x, y, previous = points[-2], points[-1], kind
    return Outline(tuple(segments))


def _absolute_points(letter: str, figures: list[float], x: float, y: float) -> list[float]:
    """The x and y of each point of a command. A small letter counts from (x, y), where the pen is."""
    dx, dy = (x, y) if letter.islower() else (0.0, 0.0)
    match letter.upper():
        case "H":
            return [figures[0] + dx, y]
        case "V":
            return [x, figures[0] + dy]
        case "A":
            figures = figures[5:]
    return [figure + (dy if index % 2 else dx) for index, figure in enumerate(figures)]


def _commands(d: str) -> Iterator[tuple[str, list[float]]]:
    """Each command's letter and numbers. Numbers with no letter repeat the command before."""
    at, letter = _after_gap(d, 0), ""
    if at < len(d) and d[at] not in "Mm":
        raise BadValue(f'{quoted(d)} is not a path, which starts with M, as in "M0 0 L10 5 Z"')
    while at < len(d):
        began = at
        if d[at].upper() in _FIGURES:
            letter, at = d[at], _after_gap(d, at + 1)
        elif letter in "Zz" or not _FIGURE.match(d, at):
            raise BadValue(f"the path needs one of the letters MLHVCSQTAZ at {quoted(d[at : at + 20])}")
        else:
            letter = {"M": "L", "m": "l"}.get(letter, letter)
        figures, count = [], _FIGURES[letter.upper()]
        for index in range(count):
            match = (_FLAG if count == 7 and index in (3, 4) else _FIGURE).match(d, at)
            if not match:
                wanted = "7 numbers, the 4th and 5th 0 or 1," if count == 7 else f"{count} number{'s' * (count > 1)}"
                raise BadValue(f"in a path, {letter} needs {wanted} at {quoted(d[began : began + 30])}")
            figures.append(float(match[1]))
            if abs(figures[-1]) > LARGEST:
                raise BadValue(f"{quoted(match[1])} is too large a number for a path")
            at = match.end()
        yield letter, figures


def _after_gap(d: str, at: int) -> int:
    gap = _GAP.match(d, at)
    return gap.end() if gap else at


def _arc(start: Point, end: Point, rx: float, ry: float, tilt: float, large: float, sweep: float) -> list[Segment]:
    """Works where the ellipse is a circle of radius 1, and draws it in curves of at most a quarter turn."""
    rx, ry = abs(rx), abs(ry)
    if math.dist(start, end) < 1e-9:
        return []
    if min(rx, ry) < 1e-9:
        return [("L", *end)]
    to_circle = rotation(-tilt).then(Matrix(1 / rx, 0, 0, 1 / ry))
    dx, dy = to_circle.point((end[0] - start[0]) / 2, (end[1] - start[1]) / 2)
    half_chord = math.hypot(dx, dy)
    radius = max(1.0, half_chord)  # an ellipse too small to reach is enlarged
    aside = math.sqrt(radius**2 - half_chord**2) / half_chord * (1 if large != sweep else -1)
    cx, cy = dx - aside * dy, dy + aside * dx
    turn = 2 * math.asin(half_chord / radius)
    turn = (math.tau - turn if large else turn) * (1 if sweep else -1)
    back = Matrix(radius, 0, 0, radius, cx, cy).then(Matrix(rx, 0, 0, ry)).then(rotation(tilt))
    back = back.then(Matrix(e=start[0], f=start[1]))
    steps = max(1, math.ceil(abs(turn) / (math.pi / 2) - 1e-6))
    reach = 4 / 3 * math.tan(turn / steps / 4)
    curves: list[Segment] = []
    for step in range(steps):
        a, b = (math.atan2(-cy, -cx) + turn * n / steps for n in (step, step + 1))
        first = back.point(math.cos(a) - reach * math.sin(a), math.sin(a) + reach * math.cos(a))
        second = back.point(math.cos(b) + reach * math.sin(b), math.sin(b) - reach * math.cos(b))
        curves.append(("C", *first, *second, *(end if step == steps - 1 else back.point(math.cos(b), math.sin(b)))))
    return curves
