"""Whatever is done to a good kit or layout, the result is problems or a build."""

import os
import random
import re
import shutil
from pathlib import Path

import pytest

import kitgen
from kitgen.layout.template.keys import BOX
from kitgen.sources import bundled

KITS = Path(__file__).parent.parent / "kits"
ROUNDS = int(os.environ.get("KITGEN_FUZZ", "1"))
"""Set it higher to fuzz for longer."""

VALUES = [
    *(
        "",
        "0",
        "-1",
        "1e9",
        "0.0001",
        "nan",
        "999",
        "100%",
        "none",
        "true",
        "x",
        "[]",
        "{}",
        "[1, 2]",
        "[[]]",
        "{a: b}",
    ),
    *("'{{ 1 / 0 }}'", "'{{ [] }}'", "'{{ kit }}'", "'{{ name.x }}'", "'{{ -1 }}'", "'{{ 0 }}'", "'{{ [[1, {}]] }}'"),
    *(
        "../x",
        '"\\0"',
        '"\\e[2J"',
        "狐",
        "שלום",
        "&a [*a]",
        "!!binary x",
        "a " * 300,
        "page",
        "M0 0",
        ":x:",
        "continue",
    ),
]
SIGNS = [*":-[]{},\"'#|>\t\n &*%", "{{", "}}", "{%"]


def mutated(text, chance):
    lines = text.split("\n")
    at = chance.randrange(len(lines))
    values = list(re.finditer(r'(?<=: )(?:"[^"\n]*"|\[[^\]\n]*\]|[^,{}\n]+)|(?<=,)[^,\n]*', text))
    keys = list(re.finditer(r"\w+(?=:)", text))
    way = chance.randrange(10)
    if way < 7 and values and keys:
        found, new = (
            (chance.choice(values), chance.choice(VALUES))
            if way < 5
            else (chance.choice(keys), chance.choice(list(BOX)))
        )
        return text[: found.start()] + new + text[found.end() :]
    if way == 7:
        return "\n".join(lines[:at] + lines[at + 1 :])
    if way == 8:
        return "\n".join([*lines[:at], chance.choice(lines), *lines[at:]])
    at = chance.randrange(len(text) + 1)
    return text[:at] + chance.choice(SIGNS + VALUES) + text[at + chance.randrange(3) :]


def outcomes(kit, files, count, tmp_path):
    found = set()
    for seed in range(count * ROUNDS):
        chance = random.Random(seed)
        path = chance.choice(files)
        good = path.read_text(encoding="utf-8")
        path.write_text(mutated(good, chance), encoding="utf-8")
        try:
            kitgen.build(kit, tmp_path / "out", bleed=chance.choice([0, 3]), low_ink=seed % 5 == 0)
            found.add("built")
        except kitgen.KitError as failure:
            assert any(problem.severity == "error" and problem.message for problem in failure.problems)
            found.add("refused")
        path.write_text(good, encoding="utf-8")
    return found


@pytest.mark.parametrize(
    ("source", "count"), [(KITS / "spells", 40), (bundled.CONTENT / "free-deck", 30), (KITS / "flood", 16)]
)
def test_a_mutated_kit_is_built_or_refused(source, count, tmp_path):
    kit = Path(shutil.copytree(source, tmp_path / "kit"))
    assert outcomes(kit, sorted(path for path in kit.rglob("*") if path.is_file()), count, tmp_path) == {
        "built",
        "refused",
    }


EVERY_BOX = """\
size: 80x120
safe: 2
styles:
  big: {font_size: 12pt, min_font_size: 8pt, letter_spacing: 0.05em, uppercase: true}
front:
  padding: 4
  gap: 1
  let: {rows: [[a, b], [c, d]]}
  column:
    - {text: "{{ name }}", style: big, max_lines: 1, border: 0.3 dashed ink, radius: 1}
    - {table: "{{ rows }}", columns: [auto, 1fr], header: 1}
    - {per_row: 2, gap: 1, row: [{each: 3, as: n, pips: "{{ n }}", of: 4, mark: star, name: dots}]}
    - {wrap: true, align: baseline, row: [{text: a, rotate: 90}, {field: who, value: x, lines: 2}]}
    - {height: 20, view: [10, 5], clip: true, stack: [{shape: star, sides: 5, inner: 0.5, size: 4, anchor: left}]}
    - {height: 5, opacity: 0.5, shape: polygon, points: [[0, 0], [4, 0], [2, 3]], stroke: red, dash: 1 1}
    - {use: badge, size: 9, with: {icon: "{{ icon }}"}, offset: [1, 1], margin: -1}
    - {text: "{{ text }}", grow: 1, overflow: continue, keep: together}
back: {essential: true, when: "{{ cost }}", background: ink 20%}
"""


def test_a_mutated_layout_is_built_or_refused(tmp_path):
    kit = Path(shutil.copytree(KITS / "spells", tmp_path / "kit"))
    layout = kit / "layouts/spell.yaml"
    layout.write_text(EVERY_BOX, encoding="utf-8")
    assert outcomes(kit, [layout], 40, tmp_path) == {"built", "refused"}
