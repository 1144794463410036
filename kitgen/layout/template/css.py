"""What to write instead, for someone who spells a key or a value as CSS does."""

import re

_SIDES = r"(padding|margin)_(top|right|bottom|left|x|y)"
_KEYS = {
    "font_weight|weight": 'write "bold: true"',
    "font_style": 'write "italic: true"',
    "font_family": 'write "font"',
    "text_transform": 'write "uppercase: true"',
    "flex|flex_grow": 'write "grow"',
    "flex_shrink|shrink": 'write "give_way: true"',
    "text_overflow": 'write "overflow: ellipsis"',
    "text_shadow": 'write "shadow: 0.4mm 0.4mm black"',
    "text_stroke|outline": 'write "text_outline: 0.3mm black"',
    "hyphens": 'write "hyphenate: true"',
    "lang|language": 'write "language" in kit.yaml',
    "flex_wrap": 'write "wrap: true"',
    "flex_basis|max_width": 'write "width", or "grow" to share the room',
    "max_height": 'write "height"',
    "display|direction|flex_direction|children": 'list the boxes under "row", "column" or "stack"',
    "align_items": 'write "align"',
    "justify_content": 'write "justify"',
    "vertical_align|valign": '"justify: center" places text down its box',
    "column_gap": 'write "gap"',
    "border_radius|corner_radius": 'write "radius"',
    "border_(width|color|style)": 'write them together, as in "border: 0.3mm dashed ink"',
    "background_image": "put an image and this box in a stack",
    "object_fit": 'write "fit"',
    "object_position": 'write "focus"',
    "position|top|right|bottom|left|x|y|z_index": 'put it in a stack, and place it by "anchor" and "offset"',
    _SIDES: "write padding or margin as four lengths, clockwise from the top: 2mm 0 0 0",
    "if": 'write "when"',
    "for|repeat": 'write "each"',
}
_VALUES = {
    ("radius", r".*%.*"): "give a length; a large one, such as 100mm, makes the box round",
    ("margin", r".*auto.*"): 'write "align_self", or push it along with a spacer: {grow: 1}',
    ("width|height", "auto"): "leave it out",
    ("align|align_self|justify", "left|top"): 'write "start"',
    ("align|align_self|justify", "right|bottom"): 'write "end"',
    ("align|align_self|justify|anchor", "middle"): 'write "center"',
    ("overflow", "hidden|clip"): '"ellipsis" cuts text short, and "clip: true" cuts off art',
    ("background", r".*gradient.*"): "write it as {gradient: [navy, teal], angle: 90}",
    ("color|fill|stroke", r"#[0-9a-f]{8}"): 'only a background can be see-through; "opacity" fades a whole box',
    ("opacity", r".*%"): "write it from 0 to 1, as in 0.5",
    ("rotate", r".*deg"): 'leave out "deg"',
    (r"\w+", r".*\dpx.*"): "paper has no pixels: write mm, cm, in or pt",
}
_RGB = re.compile(r"rgba?\( *(\d{1,3})[ ,]+(\d{1,3})[ ,]+(\d{1,3})(?:[ ,/]+([01]|[01]?\.\d+))? *\)")


def key_hint(key: str) -> str:
    return next((hint for keys, hint in _KEYS.items() if re.fullmatch(keys, key.replace("-", "_"))), "")


def value_hint(key: str, value: object) -> str:
    text = value.strip().lower()[:100] if isinstance(value, str) else ""
    if rgb := _RGB.fullmatch(text):
        alpha = [round(float(rgb[4]) * 255)] if rgb[4] and key == "background" else []
        return f'write "#{bytes(min(255, int(each)) for each in (*rgb.groups()[:3], *alpha)).hex()}"'
    found = (hint for (keys, values), hint in _VALUES.items() if re.fullmatch(keys, key) and re.fullmatch(values, text))
    return next(found, "")
