"""Remakes the pictures in tests/net/references/ that no longer match what kitgen prints.

python scripts/reference_pictures.py [NAME ...]

Look at each picture that it names before you commit it.
"""

import argparse
import sys
import tempfile
from pathlib import Path

from PIL import Image

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tests.net.builds import Builds
from tests.net.comparison import as_reference, look_alike
from tests.net.views import REFERENCES, VIEWS, draw


def still_matches(path, picture):
    if not path.exists():
        return False
    with Image.open(path) as reference:
        return look_alike(reference, picture)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("names", nargs="*", metavar="NAME", help="a picture in tests/net/views.py; by default, all")
    names = parser.parse_args().names or list(VIEWS)
    if unknown := [name for name in names if name not in VIEWS]:
        parser.error(f"tests/net/views.py has no picture {', '.join(unknown)}")

    with tempfile.TemporaryDirectory() as folder:
        builds = Builds(Path(folder))
        for name in names:
            path, picture = REFERENCES / f"{name}.png", draw(name, builds)
            if not still_matches(path, picture):
                as_reference(picture).save(path, optimize=True)
                print(f"Wrote {path}")
    for path in REFERENCES.glob("*.png"):
        if path.stem not in VIEWS:
            path.unlink()
            print(f"Removed {path}")


if __name__ == "__main__":
    main()
