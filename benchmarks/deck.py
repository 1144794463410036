"""Writes one deck of unique poker cards as a kit, as two typst documents and as HTML."""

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

LAYOUTS_OF_PARTS = {
    "card.yaml": """\
size: poker
front:
  column:
    - {use: banner, with: {title: "{{ name }}", fill: "{{ color if cost < 8 else 'ink' }}", rare: "{{ cost > 6 }}"}}
    - height: 22mm
      stack:
        - {when: "{{ power > speed }}", shape: circle, size: 20mm, anchor: center, stroke: "{{ color }}"}
        - {icon: "{{ icon }}", color: "{{ color }}", size: 14mm, anchor: center}
    - height: 9mm
      justify: center
      gap: 3mm
      row:
        - {use: figure, with: {value: "{{ cost }}", sign: coins, tint: "{{ color }}"}}
        - {use: figure, with: {value: "{{ power }}", sign: sword, tint: "{{ color }}"}}
        - {use: figure, with: {value: "{{ speed }}", sign: wind, tint: "{{ color }}"}}
    - {text: "{{ text }}", grow: 1, padding: 4mm, font_size: 9pt, min_font_size: 7pt, italic: "{{ cost == 1 }}"}
""",
    "parts/banner.yaml": """\
params: {title: "", fill: ink, rare: false}
box:
  background: "{{ fill }}"
  height: 14mm
  padding: 4mm
  color: white
  row:
    - {text: "{{ title }}", font: display, bold: true, font_size: 14pt, min_font_size: 10pt, grow: 1}
    - {when: "{{ rare }}", icon: star, size: 5mm}
""",
    "parts/figure.yaml": """\
params: {value: 0, sign: star, tint: ink}
box:
  width: 15mm
  padding: 1mm
  radius: 2mm
  align: center
  background: "{{ tint if value > 6 else 'white' }}"
  color: "{{ 'white' if value > 6 else tint }}"
  row:
    - {icon: "{{ sign }}", size: 5mm}
    - {text: "{{ value }}", font: display, bold: true, font_size: 14pt, text_align: center, grow: 1}
""",
}

USUAL_TYPST = """\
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

# Written for speed: every box is put down with `place`, a polygon stands for the icon, and lines break greedily.
QUICK_TYPST = """\
#set page(paper: "a4", margin: (x: 9.75mm, y: 15.1mm))
#set text(font: "Source Sans 3", size: 9pt)
#set par(leading: 0.54em, linebreaks: "simple")
#let display = text.with(font: "Fira Sans", stretch: 75%, weight: 800, size: 14pt)
#let card(c, x, y) = {
  let color = rgb(c.color)
  place(dx: x, dy: y, rect(width: 63.5mm, height: 14mm, fill: color))
  place(dx: x + 4mm, dy: y + 4mm, display(fill: white, c.name))
  place(dx: x + 24mm, dy: y + 17mm, polygon(fill: color, (8mm, 0mm), (16mm, 8mm), (8mm, 16mm), (0mm, 8mm)))
  for (i, n) in (c.cost, c.power, c.speed).enumerate() { place(dx: x + 9mm + i * 21mm, dy: y + 37mm, display(n)) }
  let words = for (i, part) in c.text.split("**").enumerate() { if calc.odd(i) { strong(part) } else { part } }
  place(dx: x + 4mm, dy: y + 48mm, block(width: 55.5mm, words))
}
#for nine in json("cards.json").chunks(9) {
  page(for (i, c) in nine.enumerate() { card(c, calc.rem(i, 3) * 63.5mm, calc.quo(i, 3) * 88.9mm) })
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


def write_deck_of_parts(folder: Path, cards):
    _write_kit(folder / "kit", cards, LAYOUTS_OF_PARTS)


def _write_kit(folder, cards, layouts):
    (folder / "layouts/parts").mkdir(parents=True)
    entries = ("- " + "\n  ".join(f'{key}: "{value}"' for key, value in card.items()) for card in cards)
    files = {
        "kit.yaml": "format: 1\ntitle: Benchmark\ndecks:\n  cards: {data: cards.yaml, layout: card}\n",
        "cards.yaml": "\n".join(entries) + "\n",
        **{f"layouts/{name}": text for name, text in layouts.items()},
    }
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")


def write_deck(folder: Path, cards):
    _write_kit(folder / "kit", cards, {"card.yaml": LAYOUT})
    sheets = ("".join(map(_article, cards[start : start + 9])) for start in range(0, len(cards), 9))
    files = {
        "cards.json": json.dumps(cards),
        "usual.typ": USUAL_TYPST,
        "quick.typ": QUICK_TYPST,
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
