"""Remakes the manual's pictures in docs/images/, from the bundled kits and from the recipes as the manual has them.

python scripts/manual_pictures.py [NAME ...]

Look at each picture before you commit it.
"""

import argparse
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from PIL import Image, ImageChops, ImageDraw

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tests.project.recipes import DOCS, RECIPES, write_kit

PIXELS_A_MM = 10
GAP, TABLE = 20, "#bcc7d4"


@dataclass(frozen=True)
class Picture:
    """Rows of faces, each row scaled to the width. A face has the name that `export --to png` gives its file."""

    rows: list[str]
    width: int = 1000
    bleed_mm: int = 0
    data_file: str = ""
    """What to build, in a recipe that has no kit.yaml."""


# Each has the name of its bundled kit or its recipe.
PICTURES = {
    "blucifer-winter": Picture(
        [
            "roles/line-chief crises/substation events/hard-freeze milestones/on-the-air roles/er-nurse-back",
            "maps/central characters/marguerite guides/host-leaf-1",
        ],
        width=1500,
    ),
    "limpet-bay": Picture(
        [
            "cards/lighthouse cards/big-breaker cards/octopus cards/octopus-back figures/pinch figures/nipper",
            "boards/board box/box rules/rules-leaf-1",
            "tiles/sand tiles/weed tiles/rock tiles/sand-back shells/cockle shells/whelk shells/pearl",
        ],
        width=1400,
    ),
    "river-town": Picture(["maps/town roles/engineer crises/bridge-blocked"], width=1300),
    "one-shot": Picture(["characters/conjurer characters/conjurer-back scene/scene"], width=1300),
    "free-deck": Picture(["cards/noodle-cart cards/moon-on-a-string cards/one-cat-band cards/one-cat-band-back"]),
    "art-with-bleed": Picture(["places/frost-peak places/ember-canyon places/mirror-lake"], bleed_mm=3),
    "symbols": Picture(["gear/canoe gear/campfire gear/tent"]),
    "an-outlined-title": Picture(["weather/avalanche weather/heat-wave weather/aurora"], width=1200),
    "keywords": Picture(["companions/red-fox companions/dusk-owl companions/brown-bear"]),
    "two-sided-cards": Picture(
        ["quests/first-light quests/first-light-back quests/the-dry-road quests/the-dry-road-back"], width=1200
    ),
    "tokens": Picture(
        ["supplies/sun supplies/water supplies/wood supplies/five-sun supplies/five-water supplies/five-wood"]
    ),
    "hexes": Picture(["tiles/forest tiles/ridge tiles/river valley/valley"], width=1200),
    "a-box": Picture(["box/box"], width=900),
    "a-rulebook": Picture(["rules/rules-leaf-1 rules/rules-leaf-2 rules/rules-leaf-3"], width=1200),
    "first-layout": Picture(["spells/spark spells/bramble-wall spells/second-sight"], width=900),
    "automatic-layout": Picture(["cards/marsh-hare cards/old-anchor cards/squall"], width=900, data_file="cards.csv"),
}


def export_faces(kit, picture, folder):
    """The picture's rows, as images."""
    rows = [row.split() for row in picture.rows]
    decks = ",".join(sorted({name.split("/")[0] for row in rows for name in row}))
    options = ["--only", decks, "--dpi", str(round(PIXELS_A_MM * 25.4)), "--bleed", str(picture.bleed_mm)]
    subprocess.run([sys.executable, "-m", "kitgen", "export", kit, "--to", "png", "-o", folder, *options], check=True)
    files = [[name if name.endswith("-back") else f"{name}-front" for name in row] for row in rows]
    return [[Image.open(folder / f"{file}.png").convert("RGBA") for file in row] for row in files]


def mark_trim(face, bleed_mm):
    inset, draw = bleed_mm * PIXELS_A_MM, ImageDraw.Draw(face)
    right, bottom = face.width - inset, face.height - inset
    for x in range(inset, right, 24):
        for y in (inset, bottom):
            draw.line((x, y, min(x + 13, right), y), "white", 3)
    for y in range(inset, bottom, 24):
        for x in (inset, right):
            draw.line((x, y, x, min(y + 13, bottom)), "white", 3)


def round_corners(face):
    inside = Image.new("L", face.size)
    ImageDraw.Draw(inside).rounded_rectangle((0, 0, *face.size), 2.5 * PIXELS_A_MM, fill=255)
    face.putalpha(ImageChops.darker(face.getchannel("A"), inside))


def arrange(rows, width):
    heights = [int((width - GAP * (len(row) + 1)) / sum(face.width / face.height for face in row)) for row in rows]
    table = Image.new("RGBA", (width, sum(heights) + GAP * (len(rows) + 1)), TABLE)
    y = GAP
    for row, height in zip(rows, heights, strict=True):
        x = GAP
        for face in row:
            scaled = face.resize((round(face.width * height / face.height), height), Image.Resampling.LANCZOS)
            table.alpha_composite(scaled, (x, y))
            x += scaled.width + GAP
        y += height + GAP
    return table.convert("RGB")


def remake(name, scratch):
    picture = PICTURES[name]
    kit = write_kit(name, scratch / "kit") / picture.data_file if name in RECIPES else name
    rows = export_faces(kit, picture, scratch / "faces")
    for row in rows:
        for face in row:
            if picture.bleed_mm:
                mark_trim(face, picture.bleed_mm)
            else:
                round_corners(face)
    # A palette makes the file about a third of the size.
    small = arrange(rows, picture.width).quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=3)
    small.save(DOCS / "images" / f"{name}.png", optimize=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(PICTURES)}; left out, all")
    names = parser.parse_args().names or list(PICTURES)
    if unknown := [name for name in names if name not in PICTURES]:
        parser.error(f"there is no picture {unknown[0]}")
    for name in names:
        with tempfile.TemporaryDirectory() as scratch:
            remake(name, Path(scratch))


if __name__ == "__main__":
    main()
