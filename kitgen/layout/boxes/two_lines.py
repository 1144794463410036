"""`keep: two-lines` on a column or table: no page ends or begins with just one line of it."""

from collections.abc import Callable

from kitgen.layout.boxes.node import SLACK, Halves, Node
from kitgen.layout.boxes.squeeze import NATURAL

SplitAt = Callable[[float], Halves]


def without_single_lines(whole: Node, repeated: int, width: float, height: float, split_at: SplitAt) -> Halves | None:
    """None if every split leaves one. `repeated` counts the rows that both halves begin with."""

    def is_one_line(half: Node) -> bool:
        parts = half.children[repeated:]
        if len(parts) != 1 or parts[0].keys.get("new_page"):
            return False
        style = whole.element.style
        return parts[0].height_at(width) - parts[0].inset_down < 1.5 * style.font_size * style.line_height

    head, rest = split_at(height)
    if head and rest and is_one_line(rest):
        head, rest = split_at(min(height, head.content_height(width, NATURAL)) - 5 * SLACK)
    if head is None or (rest and is_one_line(head)):
        return None
    return Halves(head, rest)
