"""Seeded decks whose cards are nearly alike, so that a cache whose key leaves anything out gives one for another.

Run as a module, it prints what a kit lays out to, on as many cores as the process has.
"""

import dataclasses
import hashlib
import json
import random
import sys

import yaml

import kitgen
from kitgen.kit.laid_kit import engine_for, lay_out_kit
from kitgen.model.glyphs import Font
from kitgen.model.print_options import PrintOptions

CARDS = 104  # enough to be shared between two cores
OPTIONS = PrintOptions(bleed=2)
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="%d" fill="teal"/></svg>'
VALUES = {
    "color": ["red", "blue", "red 50%"],
    "figure": ["10", "010", "10.0", "+10", "1", "", "0", "true"],
    "word": ["Fox", "fox", "**Fox**", ":flame: Fox", ":own: Fox", "The fox of the far northern hills"],
    "sign": ["", "{A}", "{B}", "<u>x</u>", "<s>x</s>", "<span color=red>x</span>", "<span color=blue>x</span>", "🔥"],
    "amount": ["1", "2"],
    "flag": ["yes", "no"],
    "art": ["a.svg", "b.svg"],
}
SYMBOLS = 'symbols: {"{A}": own, "{B}": {icon: own, color: red}}'
COLOR_KEYS = ["color", "background", "border", "border_top"]
BACKINGS = [("text_outline", "0.3 "), ("text_outline", "0.4 "), ("shadow", "0.3 0.3 "), ("shadow", "0.3 0 ")]
AMOUNT_KEYS = ["padding", "margin", "radius", "letter_spacing", "line_height", "max_lines"]
FLAG_KEYS = ["bold", "italic", "uppercase", "give_way", "hyphenate"]
TEXTS = ["{{ word }}", "{{ figure }}", "{{ figure ~ '' }}", "{{ figure == 0 }}", "{{ [figure, amount] | join('/') }}"]
TEXTS += ["{{ 'a' | vary(0, 9) }}", "{{ kit.piece.number }}", "{{ kit.item['figure'] }}", "Cost", "{{ sign }}"]


def _twins(chance):
    """Two boxes that differ in no more than the name of a key, or the kind of a value."""
    kind = chance.choice(
        [*["text"] * 3, "backing", "shape", "icon", "image", "table", "pips", "part", "gradient", "first_fit"]
    )
    if kind == "shape":
        base, keys, value = {"shape": "circle", "size": 6}, ["fill", "stroke", "background"], "{{ color }}"
    elif kind == "icon":
        base, keys, value = {"icon": "own", "size": 6}, ["fill", "color", "background"], "{{ color }}"
    elif kind == "image":
        base, keys, value = (
            {"image": "{{ art }}", "height": 6},
            ["padding", "margin", "radius", "bleed"],
            "{{ amount }}",
        )
    elif kind == "pips":
        base, keys, value = {"pips": 1}, ["of", "gap", "mark_size"], "{{ amount }}"
    elif kind == "part":
        base, keys, value = {"use": "chip", "with": {"label": chance.choice(TEXTS)}}, COLOR_KEYS, "{{ color }}"
    elif kind == "gradient":
        colors = [["{{ color }}", "white"], ["{{ color }}", "#ffffff80"]]
        return [{"size": 6, "background": {"gradient": each, "angle": "{{ amount }}"}} for each in colors]
    elif kind == "table":
        rows = "{{ [[figure, word]] }}"
        return [{"table": rows, "columns": [f"{{{{ amount * 10 }}}}{unit}", "1fr"]} for unit in ("%", "fr")]
    elif kind == "backing":
        text = chance.choice(TEXTS)
        return [{"text": text, key: lengths + "{{ color }}"} for key, lengths in chance.sample(BACKINGS, 2)]
    elif kind == "first_fit":
        boxes = [{"text": "{{ word }}", "font_size": 14, "max_lines": 1}, {"text": "{{ figure }}"}]
        base, keys, value = {"first_fit": boxes}, COLOR_KEYS, "{{ color }}"
    else:
        base = {"text": chance.choice(TEXTS), "min_font_size": 7, "overflow": "ellipsis"}
        keys, value = chance.choice(
            [(COLOR_KEYS, "{{ color }}"), (AMOUNT_KEYS, "{{ amount }}"), (FLAG_KEYS, "{{ flag }}")]
        )
    return [base | {key: value} for key in chance.sample(keys, 2)]


def _side(chance, pairs):
    boxes = []
    for _ in range(pairs):
        one, other = _twins(chance)
        boxes += [one | {"when": "{{ twin == 'a' }}"}, other | {"when": "{{ twin == 'b' }}"}]
    return {"padding": 4, chance.choice(["color", "background"]): "{{ color }}", "column": boxes}


def random_kit(seed):
    chance = random.Random(seed)
    first = {field: chance.choice(values) for field, values in VALUES.items()}
    cards = []
    for number in range(CARDS):
        field = chance.choice(list(VALUES))
        cards.append(first | {"name": f"c{number}", "twin": chance.choice("ab"), field: chance.choice(VALUES[field])})
    return {
        "kit.yaml": "format: 1\ntitle: Trial\ndecks: {cards: {data: cards.json, layout: card}}\n" + SYMBOLS,
        "cards.json": json.dumps(cards),
        "layouts/card.yaml": yaml.safe_dump({"front": _side(chance, 4), "back": _side(chance, 1)}),
        "layouts/parts/chip.yaml": 'params: {label: ""}\nbox: {text: "{{ label }}"}',
        "icons/own.svg": SVG % 4,
        "a.svg": SVG % 2,
        "b.svg": SVG % 3,
    }


def spelled_out(value):
    """All that is in a value, without the help of any digest or equality of kitgen's."""
    if isinstance(value, Font):
        return value.name, value.slanted, value.thickened
    if dataclasses.is_dataclass(value):
        return [spelled_out(getattr(value, field.name)) for field in dataclasses.fields(value)]
    if isinstance(value, tuple | list):
        return [spelled_out(entry) for entry in value]
    return round(value, 9) + 0.0 if isinstance(value, int | float) else value


def fingerprint(laid):
    return hashlib.sha256(repr(spelled_out(laid)).encode()).hexdigest()


def fingerprints(folder):
    kit = kitgen.load_kit(folder)
    return [fingerprint(batch.laid) for batch in lay_out_kit(kit, OPTIONS, engine_for(kit)).batches]


if __name__ == "__main__":
    print(json.dumps([fingerprints(folder) for folder in sys.argv[1:]]))
