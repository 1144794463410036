"""Builds poker cards that are each filled by a 12-megapixel JPEG of their own. Linux only, for the memory figure.

python benchmarks/photos.py [--cards 300]

The photos take about 1.3 GB in the temporary folder while it runs.
"""

import argparse
import os
import random
import resource
import sys
import tempfile
from pathlib import Path

import pypdfium2
from build import kitgen
from PIL import Image, ImageDraw

PHOTO = (4000, 3000)
KIT = "format: 1\ntitle: Photos\ndecks:\n  cards: {data: cards.csv, layout: card}\n"
LAYOUT = 'size: poker\nfront: {image: "{{ image }}", fit: cover}\n'
ORIENTATION = 0x0112


def scene(chance):
    """Noise at every scale from patches to grain, so that it packs no better than a photo, at any size."""
    size = (PHOTO[0] + 500, PHOTO[1] + 500)
    picture = Image.new("RGB", size, "gray")
    for patch, strength in ((300, 1), (60, 0.4), (12, 0.25), (3, 0.15), (1, 0.06)):
        small = (size[0] // patch, size[1] // patch)
        noise = Image.frombytes("RGB", small, chance.randbytes(small[0] * small[1] * 3))
        picture = Image.blend(picture, noise.resize(size, Image.Resampling.BICUBIC), strength)
    return picture


def write_kit(folder, count):
    """Every other photo is upright and stored on its side, as a phone saves it."""
    chance = random.Random(1)
    whole = scene(chance)
    for number in range(count):
        left, top = chance.randrange(500), chance.randrange(500)
        photo = whole.crop((left, top, left + PHOTO[0], top + PHOTO[1]))
        ImageDraw.Draw(photo).text((1500, 1200), str(number), font_size=500)
        exif = Image.Exif()
        exif[ORIENTATION] = 6 if number % 2 else 1
        photo.save(folder / f"{number}.jpg", quality=92, exif=exif)
    (folder / "cards.csv").write_text("name,image\n" + "".join(f"Card {n},{n}.jpg\n" for n in range(count)))
    (folder / "kit.yaml").write_text(KIT)
    (folder / "layouts").mkdir()
    (folder / "layouts/card.yaml").write_text(LAYOUT)


def check_pictures(path, count):
    """Each card has a picture, at 450 dpi."""
    with pypdfium2.PdfDocument(path) as pdf:
        only_images = [pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]
        sizes = [image.get_px_size() for page in pdf for image in page.get_objects(only_images)]
    if len(sizes) != count or not all(1125 <= width < 1135 and 1575 <= height < 1585 for width, height in sizes):
        sys.exit(f"the PDF does not hold {count} pictures of a poker card at 450 dpi")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cards", type=int, default=300)
    count = parser.parse_args().cards
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        (folder / "kit").mkdir()
        write_kit(folder / "kit", count)
        photos = sum(path.stat().st_size for path in folder.glob("kit/*.jpg")) / 1e6
        cost = kitgen(folder, watch_memory=True)
        pdf = (folder / "out/cards.pdf").stat().st_size / 1e6
        check_pictures(folder / "out/cards.pdf", count)
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    print(f"{count} cards from {photos:,.0f} MB of photos, on {len(os.sched_getaffinity(0))} cores")
    print(f"{cost.seconds:.1f} s, and {cost.processor_seconds:.1f} s of processor time")
    memory = max(cost.megabytes, used.ru_maxrss * 1024 / 1e6)  # samples may miss a short peak
    print(f"{memory:.0f} MB of memory at the peak, and a PDF of {pdf:.0f} MB")


if __name__ == "__main__":
    main()
