"""Seeded layouts of nested boxes and parts, whose few variables hide one another, on cards that share most values."""

import json
import random

import yaml

VARIABLES = ["a", "b", "c"]
VALUES = ["1", "2", "2", "02", "", "Fox", "The fox of the far northern hills"]
RARE_VALUES = ["狐", ":no-such-icon:", "Long " * 60, "Unbreakable" * 4]
PARTS = 3
KEYS = {
    "padding": [1, "{{ 1 if a else 0 }}"],
    "background": ["red 20%", "{{ 'teal 20%' if b == 2 else 'white' }}"],
    "font_size": [7, "{{ 9 if c else 7 }}"],
    "min_font_size": [6],
    "bold": ["{{ a == b }}"],
    "give_way": [True],
    "height": [4, 9],
    "width": [12, "60%"],
    "opacity": [0.5],
    "rotate": [90, 5],
    "clip": [True],
    "target": ["here"],
}


def _template(chance):
    one, other = chance.sample(VARIABLES, 2)
    usual = [one, one, f"{one} or {other}", f"[{one}, {other}] | join('/')", f"group.{one}", "'Fixed'"]
    rare = ["kit.piece.number", "kit.piece.leaf", "1 | vary(0, 9)", f"kit.item.{one}", "loop.index | default(0)"]
    return "{{ " + chance.choice(rare if chance.random() < 0.15 else usual) + " }}"


def _leaf(chance):
    text = _template(chance)
    others = [
        {"icon": "star", "size": 4},
        {"shape": "circle", "width": 5},
        {"field": "name", "value": text},
        {"field": "blank"},
        {"pips": 0, "of": 2, "name": "dots"},
        {"text": text + ' <page of="here">', "target": "here"},
    ]
    return {"text": text} if chance.random() < 0.7 else chance.choice(others)


def _some_variables(chance):
    return {name: _template(chance) for name in chance.sample(VARIABLES, chance.randint(1, 2))}


def _box(chance, depth, parts):
    """It may use the parts whose numbers are below `parts`."""
    roll = chance.random()
    if parts and roll < 0.25:
        name = f"p{chance.randrange(parts)}"
        box = {"use": name if roll < 0.22 else f"{{{{ '{name}' if a else 'p0' }}}}", "with": _some_variables(chance)}
    elif depth and roll < 0.8:
        kind = chance.choice(["row", "column", "column", "first_fit", "row", "column", "first_fit", "stack"])
        box = {kind: [_box(chance, depth - 1, parts) for _ in range(chance.randint(1, 3))]}
    else:
        box = _leaf(chance)
    for key in chance.sample(list(KEYS), chance.choice([0, 0, 0, 1, 2])):
        box.setdefault(key, chance.choice(KEYS[key]))
    if chance.random() < 0.2:
        box["let"] = _some_variables(chance)
    if chance.random() < 0.15:
        box["when"] = _template(chance)
    if chance.random() < 0.1:
        box |= {"each": [_template(chance), "1", "1"], "as": chance.choice(VARIABLES)}
    return box


def random_tree_kit(seed, count=14):
    chance = random.Random(seed)
    cards = []
    for number in range(count):
        fields = {name: chance.choice(VALUES[: 2 + seed % 6]) for name in VARIABLES}
        if chance.random() < 0.15:
            fields[chance.choice(VARIABLES)] = chance.choice(RARE_VALUES)
        cards.append({"name": f"c{number}", **fields, "group": {name: chance.choice(VALUES[:2]) for name in VARIABLES}})
    body = {"column": [_box(chance, 2, PARTS) for _ in range(3)]}
    if seed % 3 == 0:
        body |= {"overflow": "continue", "grow": 1}
    layout = {
        "size": "100x60" if seed % 3 == 0 else "150x200",
        "front": {"padding": 6, "column": [_box(chance, 0, 0), body]},
        "back": {"padding": 6, "column": [_box(chance, 1, PARTS)]},
    }
    files = {
        "kit.yaml": "format: 1\ntitle: Trial\ndecks: {cards: {data: cards.json, layout: card}}",
        "cards.json": json.dumps(cards),
        "layouts/card.yaml": yaml.safe_dump(layout),
    }
    for number in range(PARTS):
        params = {name: _template(chance) for name in chance.sample(VARIABLES, 3)}
        part = {"params": params, "box": _box(chance, 1, number)}
        files[f"layouts/parts/p{number}.yaml"] = yaml.safe_dump(part, sort_keys=False)
    return files
