"""Remakes docs/limpet-bay.png from the game's exported pieces.

python scripts/limpet_bay_picture.py
"""

import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image

PICTURE = Path(__file__).parent.parent / "docs/limpet-bay.png"
SIZE, TABLE = (1500, 800), "#34455f"
# Each face's left, top and height, in pixels.
PLACES = {
    "boards/board-front": (20, 20, 760),
    "cards/lighthouse-front": (790, 20, 232),
    "cards/big-breaker-front": (965, 20, 232),
    "cards/octopus-front": (1140, 20, 232),
    "cards/octopus-back": (1315, 20, 232),
    "tiles/sand-front": (790, 270, 136),
    "tiles/weed-front": (916, 270, 136),
    "tiles/rock-front": (1042, 270, 136),
    "shells/cockle-front": (1180, 292, 92),
    "shells/whelk-front": (1284, 292, 92),
    "shells/pearl-front": (1388, 292, 92),
    "box/box-front": (790, 425, 355),
    "figures/pinch-front": (1290, 425, 355),
    "figures/nipper-front": (1391, 425, 355),
}


def main():
    picture = Image.new("RGBA", SIZE, TABLE)
    with tempfile.TemporaryDirectory() as scratch:
        command = [sys.executable, "-m", "kitgen", "export", "limpet-bay", "--to", "png", "-o", scratch]
        subprocess.run(command, check=True)
        for name, (left, top, height) in PLACES.items():
            face = Image.open(Path(scratch, f"{name}.png")).convert("RGBA")
            size = round(face.width * height / face.height), height
            picture.alpha_composite(face.resize(size, Image.Resampling.LANCZOS), (left, top))
    picture.convert("RGB").save(PICTURE, optimize=True)


if __name__ == "__main__":
    main()
