"""Every key of the layout language. This one table checks layouts, and gives the editor's schema."""

from dataclasses import dataclass

from kitgen.layout.template import cell_grid, die_kinds, kinds
from kitgen.layout.template.kinds import choice, number, whole
from kitgen.schema.keys import Key


@dataclass(frozen=True, kw_only=True)
class ContentOption(Key):
    """A key of a box that does something only beside certain content keys."""

    only_with: tuple[str, ...]


CONTENT = {
    "row": Key(kinds.DATA, "Boxes side by side."),
    "column": Key(kinds.DATA, "Boxes one below another."),
    "stack": Key(kinds.DATA, "Boxes over one another, the first at the bottom."),
    "first_fit": Key(kinds.DATA, "The first of these boxes that fits."),
    "table": Key(
        kinds.ROWS, "Rows whose cells line up: row boxes, lists of texts, or one value that gives such lists."
    ),
    "text": Key(kinds.TEXT, "Marked-up text."),
    "icon": Key(kinds.NAME, "An icon, by its Lucide name or from the kit's icons folder."),
    "image": Key(kinds.NAME, "A picture in the kit's folder: PNG, JPEG, SVG, WebP, AVIF, TIFF, GIF or BMP."),
    "piece": Key(kinds.NAME, "Another piece's face, by an id such as cards/kraken; for a deck, its first piece."),
    "shape": Key(kinds.SHAPE, "An SVG path, or circle, rectangle, polygon or star."),
    "pips": Key(whole(0, 1000), "This many filled marks."),
    "field": Key(kinds.NAME, "A place to write in, with this name on a fillable form."),
    "map": Key(kinds.DATA, "A drawn map."),
    "cells": Key(choice(*cell_grid.SHAPES), "A board of hexagons or squares."),
    "use": Key(kinds.NAME, "A part from layouts/parts."),
}

INHERITED = {
    "font": Key(kinds.NAME, "body, display, or a family in the kit's fonts folder."),
    "font_size": Key(kinds.FONT_SIZE, "The type size."),
    "min_font_size": Key(kinds.FONT_SIZE, "The size that text may shrink to."),
    "bold": Key(kinds.FLAG, "Bold type."),
    "italic": Key(kinds.FLAG, "Italic type."),
    "uppercase": Key(kinds.FLAG, "Capitals throughout."),
    "color": Key(kinds.INK, "The color of text, icons and marks."),
    "text_align": Key(choice("start", "left", "center", "right", "justify"), "Where lines sit across the box."),
    "line_height": Key(number(0.5, 10), "The distance between lines, as a multiple of the type size."),
    "letter_spacing": Key(kinds.SPACING, "Extra room between letters: a length, or a share of the size as in 0.05em."),
    "hyphenate": Key(kinds.FLAG, "Hyphenates words at the ends of lines, by the kit's language."),
    "text_outline": Key(kinds.TEXT_OUTLINE, 'A line around the letters, such as "0.3mm black", or none.'),
    "shadow": Key(kinds.SHADOW, 'A shadow of the text: how far right and down, as in "0.4mm 0.4mm black", or none.'),
}

_FLEX = ("row", "column", "table")
_DRAWN = ("shape", "pips", "icon", "field")
_SCALED = ("image", "stack", "shape", "piece")
_ALIGN = ("start", "center", "end", "stretch")
ANCHORS = {
    "top-left": (0, 0),
    "top": (0.5, 0),
    "top-right": (1, 0),
    "left": (0, 0.5),
    "center": (0.5, 0.5),
    "right": (1, 0.5),
    "bottom-left": (0, 1),
    "bottom": (0.5, 1),
    "bottom-right": (1, 1),
}

PROPERTIES = {
    "width": Key(kinds.EXTENT, "A length, or a percentage of the parent's inside."),
    "height": Key(kinds.EXTENT, "A length, or a percentage of the parent's inside."),
    "size": Key(kinds.LENGTH, "Width and height at once."),
    "min_width": Key(kinds.LENGTH, "The least width."),
    "min_height": Key(kinds.LENGTH, "The least height."),
    "grow": Key(number(0, 1e6), "Its share of the room left over in a row or column."),
    "give_way": Key(kinds.FLAG, "Where room is short, it gets smaller before the boxes beside it do."),
    "padding": Key(kinds.SIDES, "Room inside the edge: one to four lengths, clockwise from the top."),
    "margin": Key(kinds.SIGNED_SIDES, "Room outside the edge, as padding; it may be negative."),
    "align_self": Key(choice(*_ALIGN), "Replaces the parent's align for this box."),
    "anchor": Key(choice(*ANCHORS), "Where it sits in a stack. Without one, it fills the stack."),
    "offset": Key(kinds.PAIR, "Moves it right and down from its place."),
    "background": Key(
        kinds.BACKGROUND,
        'The color behind it, or {gradient: [navy, teal], angle: 90}. One such as "#ffffffcc" is see-through.',
    ),
    "border": Key(kinds.BORDER, 'A line just inside the edge, such as "0.3mm dashed ink".'),
    "border_top": Key(kinds.BORDER, "A line along the top."),
    "border_right": Key(kinds.BORDER, "A line along the right."),
    "border_bottom": Key(kinds.BORDER, "A line along the bottom."),
    "border_left": Key(kinds.BORDER, "A line along the left."),
    "radius": Key(kinds.SIDES, "Rounds the corners: one to four lengths, clockwise from the top left."),
    "rotate": Key(number(-3600, 3600), "Degrees clockwise about its centre."),
    "clip": Key(kinds.CLIP, "Cuts off art at its edge, or at an SVG path."),
    "opacity": Key(number(0, 1), "From 0, unseen, to 1."),
    "overflow": Key(
        choice("error", "continue", "back", "ellipsis"),
        "What does not fit is an error, goes on to a further leaf or to the back, or is cut short.",
    ),
    "keep": Key(
        choice("together", "with-next", "two-lines"),
        "Where pages flow: never split it, never end a page with it, or never leave one line of it on a page.",
    ),
    "space_before": Key(kinds.LENGTH, "In a column: the room above it in place of the gap, but not at the top."),
    "target": Key(kinds.NAME, 'A name for it, so that <page of="NAME"> in a text prints the number of its page.'),
    "new_page": Key(kinds.FLAG, "Where pages flow: start a page with it."),
    "gap": ContentOption(kinds.LENGTH, "Room between children, marks or cells.", only_with=(*_FLEX, "pips", "cells")),
    "row_gap": ContentOption(
        kinds.LENGTH, "Room between the lines of a grid, a wrapped row or a table.", only_with=("row", "table")
    ),
    "align": ContentOption(
        choice(*_ALIGN, "baseline"), "Where children sit across the direction that they run in.", only_with=_FLEX
    ),
    "justify": ContentOption(
        choice("start", "center", "end", "space-between", "space-around", "space-evenly"),
        "Where children or marks sit along their direction; for text, down the box.",
        only_with=(*_FLEX, "text", "field", "pips"),
    ),
    "wrap": ContentOption(kinds.FLAG, "Starts a new line when the row is full.", only_with=("row",)),
    "per_row": ContentOption(whole(1, 1000), "Makes a grid with this many equal columns.", only_with=("row",)),
    "columns": ContentOption(
        kinds.TRACKS, "Each column's width: a length, a percentage, auto, or a share as in 1fr.", only_with=("table",)
    ),
    "header": ContentOption(whole(0, 10), "How many rows are repeated on each page.", only_with=("table",)),
    "max_lines": ContentOption(whole(1, 1000), "The text shrinks to keep to this many lines.", only_with=("text",)),
    "view": ContentOption(
        kinds.VIEW, "The width and height that it is drawn for; it is scaled to its box.", only_with=("stack", "shape")
    ),
    "fit": ContentOption(choice("contain", "cover", "stretch"), "How it is scaled to its box.", only_with=_SCALED),
    "focus": ContentOption(choice(*ANCHORS), "The side that stays in place when it is scaled.", only_with=_SCALED),
    "bleed": ContentOption(kinds.LENGTH, "How much bleed the picture carries of its own.", only_with=("image",)),
    "max_height": ContentOption(kinds.LENGTH, "The most that it is scaled to.", only_with=("image", "piece")),
    "dpi": ContentOption(
        number(10, 2400), "With no size given, a bitmap prints at this many pixels an inch.", only_with=("image",)
    ),
    "side": ContentOption(choice("front", "back"), "The side of the piece that is shown.", only_with=("piece",)),
    "fill": ContentOption(kinds.COLOR, "The color inside.", only_with=_DRAWN),
    "stroke": ContentOption(
        kinds.COLOR, "The color of the line.", only_with=("shape", "pips", "field", "piece", "cells")
    ),
    "stroke_width": ContentOption(
        kinds.LENGTH, "The width of the line; for an icon, in 24ths of its size.", only_with=(*_DRAWN, "piece", "cells")
    ),
    "dash": ContentOption(kinds.DASH, "Lengths of dash and gap.", only_with=("shape",)),
    "cap": ContentOption(choice("butt", "round", "square"), "How the line ends and turns.", only_with=("shape",)),
    "sides": ContentOption(whole(3, 360), "A polygon's sides, or a star's points.", only_with=("shape",)),
    "inner": ContentOption(number(0, 1), "A star's inner radius, as a share of its outer one.", only_with=("shape",)),
    "points": ContentOption(kinds.POINTS, "A polygon's corners, as [x, y] pairs.", only_with=("shape",)),
    "of": ContentOption(whole(0, 1000), "How many marks there are in all.", only_with=("pips",)),
    "mark": ContentOption(kinds.NAME, "circle, square, or an icon's name.", only_with=("pips",)),
    "mark_size": ContentOption(kinds.LENGTH, "The width of a mark.", only_with=("pips",)),
    "name": ContentOption(
        kinds.NAME, "Makes the marks check boxes on a fillable form, with this name.", only_with=("pips",)
    ),
    "value": ContentOption(kinds.TEXT, "What is already written in the field.", only_with=("field",)),
    "lines": ContentOption(whole(1, 100), "How many lines there are to write on.", only_with=("field",)),
    "rows": ContentOption(
        kinds.DATA, "The cells: rows of letters, or a list of items with a row and a column.", only_with=("cells",)
    ),
    "cell_size": ContentOption(kinds.LENGTH, "A cell's width from side to side.", only_with=("cells",)),
    **INHERITED,
}

STRUCTURE = {
    "id": Key(kinds.NAME, "A name by which a layout that extends this one can change the box."),
    "style": Key(kinds.TEXT, "One or more styles whose keys it takes."),
    "each": Key(kinds.DATA, "Repeats the box for each entry of a list or mapping, or so many times."),
    "as": Key(kinds.NAME, "The variable that holds the entry; item, if left out."),
    "when": Key(kinds.DATA, "Leaves the box out if this is blank, 0, false, no or an empty list."),
    "let": Key(kinds.DATA, "Variables for this box and those inside it."),
    "with": ContentOption(kinds.DATA, "The part's arguments.", only_with=("use",)),
    "cell": ContentOption(kinds.DATA, "The box that draws each cell.", only_with=("cells",)),
}

BOX = CONTENT | PROPERTIES | STRUCTURE

ESSENTIAL = Key(kinds.FLAG, "The back has content, so it prints as a further front where backs are not printed.")
LAYOUT = {
    "size": Key(kinds.NAME, "A size's name such as poker or a3-landscape, WxH, or page."),
    "front": Key(kinds.DATA, "The front's box."),
    "back": Key(kinds.DATA, "The back's box, or none."),
    "styles": Key(kinds.DATA, "Named sets of keys."),
    "cut": Key(die_kinds.CUT, 'Its outline: circle, hexagon, "rounded 3mm", or a closed SVG path in millimetres.'),
    "folds": Key(die_kinds.FOLDS, "The lines that it is folded along, as a list of SVG paths."),
    "safe": Key(kinds.LENGTH, "How far text must stay inside the trim."),
    "tile": Key(kinds.FLAG, "Splits it over sheets where it is larger than the paper."),
    "drawn_for": Key(kinds.SIZE, "On a size larger than this, everything is enlarged to match."),
    "extends": Key(kinds.NAME, "The layout that this one changes."),
    "boxes": Key(kinds.DATA, "Changes to the boxes of the layout that it extends, by id."),
}
PART = {
    "params": Key(kinds.DATA, "The part's arguments, each with its default."),
    "box": Key(kinds.DATA, "The part's box."),
}


def only_with(name: str) -> tuple[str, ...]:
    """The content keys that a box's key goes with; all of them, if none is named."""
    key = BOX[name]
    return key.only_with if isinstance(key, ContentOption) else ()
