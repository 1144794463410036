"""Finds codes such as `{W}` that no symbol stands for, and that would print as they are typed."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from kitgen.model.problems import Location
from kitgen.text.codes import Codes

ID_OR_ADDRESS = re.compile(r"\w+://\S+|www\.\S+|/\S+/\S+|(?=.*[a-f])[0-9a-f]{8}[0-9a-f-]{8,}", re.IGNORECASE)
LINE_BREAK_CODES = ("\\n", "%n")
_CODE = re.compile(r"\{\{?[\w/+-]{1,20}\}\}?|[@$]?\[\[?[^\W\d][\w-]{0,19}\]\]?(?!\()|\\[nq]|(?<!\d)%n")
_SIGN_OF_CODE = re.compile(r"[{[\\%]")
"""Every code has one, and these are far quicker to look for."""


class Cell(NamedTuple):
    text: str
    at: Location
    card: int
    """Its card's place in the deck."""


def typed_codes(cells: Iterable[Cell], codes: Codes) -> dict[str, Cell]:
    """Each with the first cell that has it, the commonest first. A lone word in brackets is just text."""
    counts: Counter[str] = Counter()
    first_cells: dict[str, Cell] = {}
    for cell in cells:
        if _SIGN_OF_CODE.search(cell.text) and _CODE.search(cell.text) and not ID_OR_ADDRESS.fullmatch(cell.text):
            for code in _CODE.findall(codes.without(cell.text)):
                counts[code] += 1
                first_cells.setdefault(code, cell)
    if counts.total() == 1 and not any(code in LINE_BREAK_CODES or code.startswith("{") for code in counts):
        return {}
    return {code: first_cells[code] for code, _ in counts.most_common()}
