"""Remakes docs/kit.png, the README's picture, from the PDFs of the bundled kit.

python scripts/readme_picture.py
"""

import json
import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image, ImageDraw

import kitgen

PICTURE = Path(__file__).parent.parent / "docs/kit.png"
PIXELS_A_MM = 8
WIDTH, GAP, TABLE = 3200, 44, "#34455f"
ROWS = [
    ["roles/line-chief", "crises/substation", "events/hard-freeze", "milestones/on-the-air", "reference/levels"],
    ["maps/central", "characters/marguerite", "guides/gm"],
]


def front(folder, piece):
    """A piece's first front, cut from its sheet where the manifest says that it lies. Tiles are joined."""
    places = [p for p in piece["placements"] if (p["side"], p["copy"], p["leaf"]) == ("front", 1, 1)]
    parts = []
    for place in places:
        sheet = pypdfium2.PdfDocument((folder / place["file"]).read_bytes())[place["page"] - 1]
        x, y, width, height = (round(place[f"{key}_mm"] * PIXELS_A_MM) for key in ("x", "y", "width", "height"))
        part = sheet.render(PIXELS_A_MM * 25.4 / 72).to_pil().crop((x, y, x + width, y + height))
        parts.append((part, *(round(place.get(key, 0) * PIXELS_A_MM) for key in ("tile_x_mm", "tile_y_mm"))))
    whole = Image.new("RGB", (max(x + p.width for p, x, _ in parts), max(y + p.height for p, _, y in parts)))
    for part, x, y in parts:
        whole.paste(part, (x, y))
    return whole


def main():
    with tempfile.TemporaryDirectory() as scratch:
        folder = kitgen.build("blucifer-winter", scratch, bleed="3mm").folder
        pieces = {piece["id"]: piece for piece in json.loads((folder / "manifest.json").read_text("utf-8"))["pieces"]}
        rows = [[front(folder, pieces[name]) for name in row] for row in ROWS]
    heights = [int((WIDTH - GAP * (len(row) + 1)) / sum(face.width / face.height for face in row)) for row in rows]
    picture = Image.new("RGB", (WIDTH, sum(heights) + GAP * (len(rows) + 1)), TABLE)
    y = GAP
    for row, height in zip(rows, heights, strict=True):
        x = GAP
        for face in row:
            face = face.resize((round(face.width * height / face.height), height), Image.Resampling.LANCZOS)
            corners = Image.new("L", face.size)
            ImageDraw.Draw(corners).rounded_rectangle((0, 0, *face.size), 20, fill=255)
            picture.paste(face, (x, y), corners)
            x += face.width + GAP
        y += height + GAP
    picture.reduce(2).save(PICTURE, optimize=True)


if __name__ == "__main__":
    main()
