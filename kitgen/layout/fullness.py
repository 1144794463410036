"""How full a side is: the height that its content asks for, as a share of the height that there is.

Text is measured at its full size, and boxes that give way have done so. Past 1, text must shrink or go on elsewhere.
The side is one frame, and so is each box with a set height, since what is inside it can get no more room.
"""

from collections.abc import Sequence
from typing import NamedTuple

from kitgen.layout.boxes.column import Column
from kitgen.layout.boxes.node import Node
from kitgen.layout.boxes.row import Row
from kitgen.layout.boxes.squeeze import GIVEN_WAY
from kitgen.layout.boxes.stack import Stack

_MOST_TITLE_LINES = 3
_SHARE_THAT_MATTERS = 1 / 2


class _Need(NamedTuple):
    """What a box asks of the frame that it is in."""

    height: float
    has_text: bool = False
    prose: int = 0
    """The characters in its paragraphs. They tell which frames matter, and have no part in any height."""


class _Frame(NamedTuple):
    fullness: float
    prose: int


def fullness_of(sides: Sequence[Node], width: float, height: float) -> float:
    """On the side with most text: the fullest frame with a good share of its paragraphs.

    A title may fill its own frame however empty the card is, so with no paragraph it is that of the emptiest frame.
    """
    frames: list[_Frame] = []
    if sides:
        wordiest = max(sides, key=lambda side: sum(len(text.words) for text in side.texts()))
        _measure_frame(wordiest, width, height, frames)
    most_prose = max((frame.prose for frame in frames), default=0)
    if most_prose:
        return max(frame.fullness for frame in frames if frame.prose >= most_prose * _SHARE_THAT_MATTERS)
    return min((frame.fullness for frame in frames), default=0)


def _measure_frame(node: Node, width: float, height: float, frames: list[_Frame]) -> None:
    need = _content_need(node, width, height, frames, fills_frame=True)
    if need.has_text and height > 0:
        frames.append(_Frame(need.height / height, need.prose))


def _need(node: Node, width: float, room: float, frames: list[_Frame], fills_frame: bool = False) -> _Need:
    if node.gives_way and not node.words:
        return _Need(node.height_at(width, GIVEN_WAY), any(node.texts()))
    set_height = node.set_height(room)
    if set_height is not None:
        _measure_frame(node, width, set_height, frames)
        return _Need(set_height)
    need = _content_need(node, width, room, frames, fills_frame)
    least = node.keys.get("min_height", 0) + node.margin[0] + node.margin[2]
    return need._replace(height=max(need.height, least))


def _content_need(node: Node, width: float, room: float, frames: list[_Frame], fills_frame: bool) -> _Need:
    width, room = max(0, width - node.inset_across), room - node.inset_down
    if isinstance(node, Column):
        parts = node.parts(width)
        needs = [_need(part, node.width_of(part, width), room, frames) for part in parts]
        height = sum(need.height for need in needs) + node.gap * max(0, len(parts) - 1)
    elif isinstance(node, Row | Stack):
        needs = [_need(child, wide, room, frames, fills_frame) for child, wide in node.cells(width)]
        # Art behind or beside the text takes none of the text's room, unless it makes the box itself taller.
        height = max((need.height for need in needs if need.has_text), default=0)
        if not fills_frame:
            height = max(height, node.content_height(width, GIVEN_WAY))
    else:
        needs = [_Need(0, True, len(text.words) if _is_paragraph(text, width) else 0) for text in node.texts()]
        height = node.content_height(width, GIVEN_WAY)
    has_text = any(need.has_text for need in needs)
    return _Need(height + node.inset_down, has_text, sum(need.prose for need in needs))


def _is_paragraph(text: Node, width: float) -> bool:
    """Whether it takes several lines, and is not held to a few as a title is."""
    most_lines = text.keys.get("max_lines")
    if most_lines is not None and most_lines <= _MOST_TITLE_LINES:
        return False
    return "\n" in text.words or text.widths().wanted > width
