"""Whatever is done to a good SVG, it is drawn or refused."""

import random
import re

from kitgen.art.library import Pictures
from kitgen.model.colors import BLACK
from kitgen.model.face import Face, Group
from kitgen.model.geometry import moved
from kitgen.model.problems import KitError
from kitgen.model.sizes import Size
from kitgen.sources.files import KitFiles
from tests.art.random_svgs import random_svg, render
from tests.project.test_mutations import ROUNDS

VALUES = [
    *("", "0", "-1", "1e9", "1e-9", "1e999", "nan", "50%", "2em", "none", "x", "0 0", "0 0 0 0", "inherit"),
    *("url(#)", "url(#nowhere)", "#", "scale(0)", "matrix(1e30 0 0 1e30 0 0)", "rotate(", "M0 0A0 0 0 1 1 0 0", "Z"),
    *("rgb(", "currentColor", "data:image/png;base64,AA", "../a.png", "fill:;stroke-dasharray:0 -1"),
]


def mutated(svg, chance):
    """One attribute takes an odd value, another attribute's value or another's name."""
    attributes = list(re.finditer(r'([\w:-]+)="([^"]*)"', svg))
    changed, other = chance.choice(attributes), chance.choice(attributes)
    name, value = chance.choice([(changed[1], chance.choice(VALUES)), (changed[1], other[2]), (other[1], changed[2])])
    return f'{svg[: changed.start()]}{name}="{value}"{svg[changed.end() :]}'


def outcome(seed, folder):
    chance = random.Random(seed)
    svg = random_svg(seed)
    for _ in range(chance.randint(1, 4)):
        svg = mutated(svg, chance)
    (folder / "icons").mkdir(parents=True)
    (folder / "icons/a.svg").write_text(svg, encoding="utf-8")
    pictures = Pictures(KitFiles(folder))
    try:
        drawing = pictures.icon("a") if seed % 2 else pictures.image("icons/a.svg")
        ops = drawing.as_icon(BLACK) if seed % 2 else drawing.ops
        render(Face(Size(10, 10), (Group(ops, moved(0, 0, 10 / max(drawing.size))),)), 2)
    except KitError as failure:
        assert any(problem.severity == "error" and problem.message for problem in failure.problems)
        return "refused"
    return "drawn"


def test_a_mutated_svg_is_drawn_or_refused(tmp_path):
    assert {outcome(seed, tmp_path / str(seed)) for seed in range(30 * ROUNDS)} == {"drawn", "refused"}
