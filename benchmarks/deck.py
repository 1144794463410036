"""Writes one deck of unique poker cards three times over: as a kit, as a typst document and as HTML."""

import json
import random
import zipfile
from importlib.resources import files as package_files
from pathlib import Path

from kitgen.sources import bundled

WORDS = """
    the a each your one two other next every draw discard card cards turn round player players gain lose move place
    reveal choose resource crisis shelter storm river bridge engine signal patrol rescue before after during unless
    until then and or may must cannot from into onto beside frozen broken hidden ready spent northern quiet heavy
    supply radio ladder lantern blanket convoy tunnel harbor summit market warden courier
""".split()  # noqa: SIM905
ICONS = ("flame", "droplet", "wind", "zap", "shield", "snowflake", "heart", "star")
COLORS = ("#0b6bb5", "#c8420e", "#6b2359", "#00806b")

LAYOUT = """\
size: poker
styles:
  display: {font: display, bold: true, font_size: 14pt}
front:
  column:
    - {text: "{{ name }}", style: display, min_font_size: 10pt, color: white, background: "{{ color }}", height: 14mm,
       padding: 4mm}
    - {icon: "{{ icon }}", color: "{{ color }}", height: 22mm, padding: 3mm}
    - style: display
      text_align: center
      height: 8mm
      row:
        - {text: "{{ cost }}", grow: 1}
        - {text: "{{ power }}", grow: 1}
        - {text: "{{ speed }}", grow: 1}
    - {text: "{{ text }}", grow: 1, padding: 4mm, font_size: 9pt, min_font_size: 8pt}
"""

TYPST = """\
#set page(paper: "a4", margin: (x: 9.75mm, y: 15.1mm))
#set text(font: "Source Sans 3", size: 9pt)
#set par(leading: 0.54em)
#set block(spacing: 0pt)
#let display = text.with(font: "Fira Sans", stretch: 75%, weight: 800, size: 14pt)
#let card(c) = block(width: 63.5mm, height: 88.9mm, {
  block(width: 100%, height: 14mm, inset: 4mm, fill: rgb(c.color), display(fill: white, c.name))
  block(width: 100%, height: 22mm, inset: 3mm, align(center, image(c.icon + c.color.slice(1) + ".svg", height: 16mm)))
  block(height: 8mm, grid(columns: (1fr, 1fr, 1fr), align: center, ..(c.cost, c.power, c.speed).map(n => display(n))))
  block(inset: 4mm, for (i, part) in c.text.split("**").enumerate() { if calc.odd(i) { strong(part) } else { part } })
})
#for nine in json("cards.json").chunks(9) {
  pagebreak(weak: true)
  grid(columns: 3, ..nine.map(card))
}
"""

CSS = """\
@font-face { font-family: body; src: url(%(fonts)s/SourceSans3-Regular.ttf) }
@font-face { font-family: body; font-weight: bold; src: url(%(fonts)s/SourceSans3-Bold.ttf) }
@font-face { font-family: display; src: url(%(fonts)s/FiraSansCondensed-ExtraBold.ttf) }
@page { size: A4; margin: 15.1mm 9.7mm }
* { margin: 0; box-sizing: border-box }
section { height: 266.7mm; break-after: page; font: 9pt/1.2 body }
article { float: left; width: 63.5mm; height: 88.9mm }
header { height: 14mm; padding: 4mm; color: white; font: 14pt display }
img { display: block; height: 16mm; margin: 3mm auto }
span { float: left; width: 33.3%%; height: 8mm; text-align: center; font: 14pt display }
p { clear: both; padding: 4mm }
"""


def make_cards(count):
    chance = random.Random(count)
    cards = []
    for number in range(1, count + 1):
        words = chance.choices(WORDS, k=45)
        for index in (chance.randrange(0, 20), chance.randrange(22, 43)):
            words[index : index + 2] = [f"**{words[index]}", f"{words[index + 1]}**"]
        figures = {key: str(chance.randrange(1, 10)) for key in ("cost", "power", "speed")}
        name = f"{chance.choice(WORDS).title()} {number}"
        art = {"icon": chance.choice(ICONS), "color": chance.choice(COLORS)}
        cards.append({"name": name, **art, **figures, "text": " ".join(words) + "."})
    return cards


def write_deck(folder: Path, cards):
    (folder / "layouts").mkdir(parents=True)
    entries = ("- " + "\n  ".join(f'{key}: "{value}"' for key, value in card.items()) for card in cards)
    sheets = ("".join(map(_article, cards[start : start + 9])) for start in range(0, len(cards), 9))
    files = {
        "kit.yaml": "format: 1\ntitle: Benchmark\ndecks:\n  cards: {data: cards.yaml, layout: card}\n",
        "layouts/card.yaml": LAYOUT,
        "cards.yaml": "\n".join(entries) + "\n",
        "cards.json": json.dumps(cards),
        "cards.typ": TYPST,
        "cards.html": f"<style>{CSS % {'fonts': bundled.FONTS.as_uri()}}</style>"
        + "".join(f"<section>{sheet}</section>" for sheet in sheets),
    }
    with zipfile.ZipFile(str(package_files("lucide") / "lucide.zip")) as icons:
        for icon in ICONS:
            for color in COLORS:
                files[f"{icon}{color[1:]}.svg"] = icons.read(f"{icon}.svg").decode().replace("currentColor", color)
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")


def _article(card):
    text = "".join(f"<b>{part}</b>" if index % 2 else part for index, part in enumerate(card["text"].split("**")))
    figures = "".join(f"<span>{card[key]}</span>" for key in ("cost", "power", "speed"))
    return (
        f'<article><header style="background: {card["color"]}">{card["name"]}</header>'
        f'<img src="{card["icon"]}{card["color"][1:]}.svg">{figures}<p>{text}</p></article>'
    )
