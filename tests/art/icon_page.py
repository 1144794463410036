"""Writes docs/icons.md: `python -m tests.art.icon_page`."""

import textwrap
from itertools import groupby
from pathlib import Path

from kitgen.art.lucide_icons import lucide_names

PATH = Path(__file__).parents[2] / "docs/icons.md"


def text():
    names = sorted(lucide_names())
    parts = [
        "# Icon names",
        "<!-- Written by `python -m tests.art.icon_page`. -->",
        f"These are the {len(names):,} built-in icons. Write `:flame:` in text, or `icon: flame` in a layout.\n"
        "[Icons and images](pictures.md#icons) says where they come from, and how to add your own.",
    ]
    for letter, group in groupby(names, key=lambda name: name[0]):
        listed = ", ".join(f"`{name}`" for name in group)
        parts += [f"## {letter.upper()}", textwrap.fill(listed, 120, break_on_hyphens=False)]
    return "\n\n".join(parts) + "\n"


if __name__ == "__main__":
    PATH.write_text(text(), encoding="utf-8")
