"""Small kits whose faces say which they are, and ways to read what a build wrote."""

import json
from pathlib import Path

import pypdfium2

FLOOD = Path(__file__).parent.parent / "kits" / "flood"
POINT = 25.4 / 72


def layout(size="poker", back="B-{{ name }}", when="true", essential=False):
    text = f'size: {size}\nfront: {{padding: 6mm, column: [{{text: "F-{{{{ name }}}}"}}]}}\n'
    keys = f'when: "{when}", essential: {essential}, padding: 6mm'
    return text + (f'back: {{{keys}, column: [{{text: "{back}"}}]}}\n' if back else "")


def names(count):
    return "name\n" + "".join(f"c{number}\n" for number in range(1, count + 1))


def kit_files(more="", **decks):
    """Each deck is its CSV, its layout and perhaps more keys for its entry."""
    files = {"kit.yaml": f"format: 1\ntitle: Trial\n{more}\ndecks:\n"}
    for deck, (data, template, *keys) in decks.items():
        files["kit.yaml"] += f"  {deck}: {{{', '.join([f'data: {deck}.csv', f'layout: trial-{deck}', *keys])}}}\n"
        files |= {f"{deck}.csv": data, f"layouts/trial-{deck}.yaml": template}
    return files


def manifest(folder):
    return json.loads((folder / "manifest.json").read_text(encoding="utf-8"))


def placements(folder):
    return [
        placement | {"id": piece["id"]} for piece in manifest(folder)["pieces"] for placement in piece["placements"]
    ]


def texts(pdf):
    """Each page's text, on one line."""
    with pypdfium2.PdfDocument(pdf.read_bytes()) as document:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in document]


def find(pdf, page_index, word):
    """The middle of the word's first and last letters in mm from the top left, and the page's size."""
    with pypdfium2.PdfDocument(pdf.read_bytes()) as document:
        page = document[page_index]
        text = page.get_textpage()
        start, count = text.search(word, match_case=True, match_whole_word=True).get_next()
        boxes = [text.get_charbox(index) for index in (start, start + count - 1)]
        width, height = page.get_size()
    first, last = (((left + right) / 2 * POINT, (height - (low + top) / 2) * POINT) for left, low, right, top in boxes)
    return first, last, (width * POINT, height * POINT)


def tree(folder):
    return {path.relative_to(folder).as_posix(): path.is_file() and path.read_bytes() for path in folder.rglob("*")}
