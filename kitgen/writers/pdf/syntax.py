"""How numbers, texts, arrays and dictionaries are spelled in a PDF."""

from collections.abc import Iterable, Mapping

from kitgen.model.geometry import Matrix, Outline, Rect

Entries = Mapping[str, object]
"""A dictionary. Its values are spelled as in the file, or are lists and dictionaries of such. None is left out."""
_SEGMENTS = {"M": "# # m", "L": "# # l", "C": "# # # # # # c", "Z": " h"}


def spell(value: object) -> str:
    if isinstance(value, list):
        return f"[{' '.join(map(spell, value))}]"
    if isinstance(value, dict):
        entries = [f"/{key} {spell(each)}" for key, each in value.items() if each is not None]
        return f"<<{' '.join(entries)}>>"
    return str(value)


def numbers(values: Iterable[float], places: int = 3) -> str:
    """PDF has no exponents, and needs no trailing zeros."""
    pattern = f"%.{places}f"
    return " ".join([(pattern % value).rstrip("0").rstrip(".") for value in values])


def path_operators(outline: Outline, places: int) -> str:
    """Its figures are spelled as by `numbers`, but all at one go: a map has tens of thousands."""
    operators = " ".join([_SEGMENTS[segment[0]] for segment in outline.segments]).replace("#", f"%.{places}f")
    spelled = operators % tuple([figure for segment in outline.segments for figure in segment[1:]])
    for _ in range(places):
        spelled = spelled.replace("0 ", " ")
    return spelled.replace(". ", " ")


def transform(matrix: Matrix) -> str:
    if matrix[:4] == (1, 0, 0, 1):
        return f"1 0 0 1 {matrix.e:.4f} {matrix.f:.4f}"
    return numbers(matrix, 7)


def corners(rect: Rect) -> tuple[float, float, float, float]:
    """PDF gives a box by two opposite corners."""
    return rect.x, rect.y, rect.right, rect.bottom


def utf16(text: str) -> str:
    return text.encode("utf-16-be", "replace").hex().upper()


def string(text: str) -> str:
    if text.isascii() and text.isprintable():
        return "(" + text.replace("\\", "\\\\").replace("(", "\\(").replace(")", "\\)") + ")"
    return f"<FEFF{utf16(text)}>"
