"""Dies as SVG and DXF files in true millimetres, with the cuts apart from the folds."""

from collections.abc import Iterable, Iterator, Sequence

from kitgen.model.die import Die
from kitgen.model.geometry import Outline
from kitgen.model.polygons import Line, lines_of
from kitgen.model.sizes import Size

_MILLIMETRES = 4
"""DXF's number for the unit."""
_RED, _BLUE = 1, 5


def svg_bytes(page: Size, dies: Sequence[Die]) -> bytes:
    """The group `cut` is red, and `fold` is blue. A fold is not dashed: some machines would follow the dashes."""
    width, height = map(_figure, page)
    size = f'width="{width}mm" height="{height}mm"'
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {width} {height}">',
        *_svg_group("cut", "#ff0000", [die.cut for die in dies]),
        *_svg_group("fold", "#0000ff", [fold for die in dies for fold in die.folds]),
        "</svg>\n",
    ]
    return "\n".join(lines).encode()


def dxf_bytes(page: Size, dies: Sequence[Die]) -> bytes:
    """Release 12, which every program reads: polylines on the layers `cut` and `fold`, with y up from the bottom."""
    header: list[object] = [9, "$ACADVER", 1, "AC1009", 9, "$INSUNITS", 70, _MILLIMETRES]
    header += [9, "$LIMMIN", 10, 0, 20, 0, 9, "$LIMMAX", 10, _figure(page.width), 20, _figure(page.height)]
    tables: list[object] = [0, "TABLE", 2, "LTYPE", 70, 1]
    tables += [0, "LTYPE", 2, "CONTINUOUS", 70, 0, 3, "Solid", 72, 65, 73, 0, 40, 0, 0, "ENDTAB"]
    tables += [0, "TABLE", 2, "LAYER", 70, 2]
    for layer, color in (("cut", _RED), ("fold", _BLUE)):
        tables += [0, "LAYER", 2, layer, 70, 0, 62, color, 6, "CONTINUOUS"]
    tables += [0, "ENDTAB"]

    entities: list[object] = []
    for die in dies:
        entities += _polyline("cut", lines_of(die.cut)[0], page.height)
        for line in (line for fold in die.folds for line in lines_of(fold)):
            entities += _polyline("fold", line, page.height)

    tags: list[object] = []
    for name, content in (("HEADER", header), ("TABLES", tables), ("ENTITIES", entities)):
        tags += [0, "SECTION", 2, name, *content, 0, "ENDSEC"]
    return "".join(f"{each}\n" for each in (*tags, 0, "EOF")).encode()


def _svg_group(name: str, color: str, outlines: Iterable[Outline]) -> list[str]:
    paths = [f'<path d="{_path_data(outline)}"/>' for outline in outlines]
    return [f'<g id="{name}" fill="none" stroke="{color}" stroke-width="0.1">', *paths, "</g>"] if paths else []


def _path_data(outline: Outline) -> str:
    return " ".join(command + " ".join(map(_figure, figures)) for command, *figures in outline.segments)


def _polyline(layer: str, line: Line, page_height: float) -> Iterator[object]:
    """Its tags, each as a code and then a value."""
    points = [(_figure(x), _figure(page_height - y)) for x, y in line]
    points = [point for index, point in enumerate(points) if not index or point != points[index - 1]]
    is_closed = len(points) > 3 and points[0] == points[-1]
    yield from (0, "POLYLINE", 8, layer, 66, 1, 10, 0, 20, 0, 30, 0, 70, int(is_closed))
    for x, y in points[:-1] if is_closed else points:
        yield from (0, "VERTEX", 8, layer, 10, x, 20, y, 30, 0)
    yield from (0, "SEQEND", 8, layer)


def _figure(length: float) -> str:
    return f"{round(length, 3) + 0.0:.3f}".rstrip("0").rstrip(".")
