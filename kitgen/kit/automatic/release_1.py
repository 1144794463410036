"""The variables of release 1's automatic layout, for kits whose layouts change or copy that one. Frozen."""

from kitgen.kit.automatic.use import AutomaticUse
from kitgen.model.colors import WHITE, parse_color
from kitgen.model.problems import BadValue
from kitgen.model.records import Record
from kitgen.model.sizes import parse_size

_PLACES = {
    "title": "name",
    "kind": "type",
    "body": "text",
    "flavor": "flavor",
    "code": "id",
    "picture": "image",
    "emblem": "icon",
    "tone": "color",
    "figures": "figures",
    "lines": "lines",
}
_INK = parse_color("#14284B")
_SIZE_NAMES = "edge tab badge head title long_title question body note least label figure footer_letters"
_COMPACT = dict(zip(_SIZE_NAMES.split(), (3.2, 4.2, 13, 25, 12, 9, 11, 8, 7.5, 6.5, 6, 12, 13), strict=True))
_REGULAR = dict(zip(_SIZE_NAMES.split(), (4, 5, 16, 29, 17, 13, 15, 9.5, 8.5, 8, 7.5, 17, 28), strict=True))


def add_release_1_variables(item: Record, card: Record, use: AutomaticUse) -> None:
    """In a kit's own layouts/auto.yaml they hide the columns of the same names, as they always did."""
    if use.has_own_front:
        return
    for variable, place in _PLACES.items():
        if use.is_replaced or variable not in item:
            value = [figure for figure in card[place] if figure["value"]] if place == "figures" else card[place]
            item.put(variable, value, card.at(place))
    if use.is_replaced:
        item["lengths"] = _lengths(item)
        item["sizes"] = _COMPACT if _is_small_card(use.size) else _REGULAR
        tone = parse_color(card["color"])
        item["light"] = "white" if tone.contrast(WHITE) >= tone.contrast(_INK) else "ink"
        item["below"] = bool(card["name"] or card["image"])


def _is_small_card(size: str) -> bool:
    try:
        width, height = parse_size(size)
    except BadValue:  # a page, a template, or a mistake that is reported elsewhere
        return False
    return width < 50 or height < 75


def _lengths(item: Record) -> dict[str, int]:
    body = item["body"]
    letters = len(body) + len(item["flavor"])
    if len(body) >= 15 * len(body.split()):  # taken to be Chinese or Japanese, whose letters are twice as wide
        letters *= 2
    return {
        "title": len(item["title"]),
        "body": min(len(body), 1),
        "picture": min(len(item["picture"]), 1),
        "prose": (letters + 5) // 10 * 10,
        "figures": len(item["figures"]),
        "lines": len(item["lines"]),
    }
