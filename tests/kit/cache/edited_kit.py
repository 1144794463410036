"""A small kit with one of every kind of input, and an edit to each."""

import io

from PIL import Image

import kitgen
from kitgen.layout.engine import Engine
from tests.text.tiny_fonts import tiny_font

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">%s</svg>'


def circle(radius):
    return SVG % f'<circle cx="4" cy="4" r="{radius}"/>'


def png(color):
    file = io.BytesIO()
    Image.new("RGB", (120, 120), color).save(file, "PNG", compress_level=0)  # so that all are of one size
    return file.getvalue()


FILES = {
    "kit.yaml": """\
format: 1
title: Trial
theme: {colors: {accent: teal}}
symbols: {"{A}": own}
dice: {battle: [0, 1]}
lists:
  keywords: {data: keywords.csv, fields: {school: {refers_to: schools}}}
  schools: {data: schools.csv}
  tips: {data: tips.csv}
decks:
  cards: {data: cards.csv, layout: card, fields: {keyword: {refers_to: keywords}}}
  aids: {data: aids.csv, layout: aid}
  covers: {data: covers.csv, layout: cover}
""",
    "words.yaml": "custom: {motto: Onward}",
    "cards.csv": """\
name,text,cost,keyword,copies
Ant,Bites {A},10,Swift,1
Bee,Stings,2,Swift,1
Cat,Naps,3,Swift,1
Dog,Barks,4,Swift,1
Eel,Slips,5,Swift,1
""",
    "keywords.csv": "name,text,school\nSwift,Goes first,Air\n",
    "schools.csv": "name,text\nAir,Light\n",
    "tips.csv": "name\nShuffle\n",
    "aids.csv": "name,part\nAid,tips\n",
    "covers.csv": "name\nCover\n",
    "layouts/card.yaml": """\
front:
  padding: 5
  column:
    - {text: "{{ name }} {{ cost }} {{ kit.piece.number }}", color: accent, style: name}
    - {text: "{{ text }}", height: 12}
    - {text: "{{ keyword.text }}"}
    - {text: "{{ keyword.school.text }}"}
    - {use: motto}
    - {icon: flame, size: 6}
    - {image: art/photo.png, size: 6}
    - {image: art/frame.svg, size: 6}
""",
    "layouts/aid.yaml": 'front: {padding: 5, column: [{use: "{{ part }}"}, {text: "一 丁"}, {icon: aid, size: 6}]}',
    "layouts/cover.yaml": "front: {padding: 5, column: [{piece: cards/dog, width: 30}]}",
    "layouts/parts/motto.yaml": 'box: {text: "{{ kit.words.custom.motto }} {{ kit.title }} {{ kit.dice.battle }}"}',
    "layouts/parts/tips.yaml": 'box: {text: "{{ kit.lists.tips }}"}',
    # The built-in ones would take most of each build's time.
    "layouts/print-plan.yaml": 'size: page\nfront: {text: "{{ title }} {{ sheets }}"}',
    "layouts/cutting-guide.yaml": 'size: page\nfront: {text: "{{ effort.cuts }}"}',
    "layouts/sheet-caption.yaml": 'safe: 0\nfront: {text: "{{ decks }} {{ sheet }}", font_size: 6pt}',
    "icons/own.svg": circle(4),
    "icons/aid.svg": circle(4),
    "fonts/one.ttf": tiny_font("一丁"),
    "art/photo.png": png("red"),
    "art/linked.png": png("red"),
    "art/frame.svg": SVG % '<image href="linked.png" width="9" height="9"/>',
}

EDITS = {
    "a card's text": ("cards.csv", "Stings", "Hums"),
    "a figure's spelling": ("cards.csv", ",10,", ",010,"),
    "a card before the others": ("cards.csv", "copies\n", "copies\nAsp,Hisses,1,Swift,1\n"),
    "copies": ("cards.csv", "3,Swift,1", "3,Swift,9"),
    "a piece that is shown": ("cards.csv", "Barks", "Howls"),
    "an item referred to": ("keywords.csv", "first", "last"),
    "an item referred to by that": ("schools.csv", "Light", "Thin"),
    "a list that a part reads": ("tips.csv", "Shuffle", "Deal"),
    "the title": ("kit.yaml", "Trial", "Error"),
    "the theme": ("kit.yaml", "teal", "navy"),
    "a symbol": ("kit.yaml", ": own}", ": star}"),
    "a die": ("kit.yaml", "[0, 1]", "[0, 2]"),
    "the wording": ("words.yaml", "Onward", "Upward"),
    "a layout": ("layouts/card.yaml", "padding: 5", "padding: 6"),
    "a part": ("layouts/parts/motto.yaml", "box: {", "box: {bold: true, "),
    "a part named by a template": ("layouts/parts/tips.yaml", "box: {", "box: {bold: true, "),
    "paperwork": ("layouts/print-plan.yaml", "front: {", "front: {bold: true, "),
    "an icon": ("icons/own.svg", None, circle(2)),
    "a picture": ("art/photo.png", None, png("blue")),
    "a picture in an SVG": ("art/linked.png", None, png("blue")),
    "a font": ("fonts/one.ttf", None, tiny_font("一丁", bar=200)),
    "a new font": ("fonts/Any/display.ttf", None, tiny_font("一丁", "Fira Sans Condensed", bar=100)),
    "a new icon over a built-in one": ("icons/Flame.svg", None, circle(3)),
    "new styles over the built-in ones": ("layouts/styles.yaml", None, "name: {font_size: 7pt}"),
    "a new layout over another": ("layouts/aid.yml", None, "front: {padding: 5, text: Other}"),
    "a file that is gone": ("layouts/sheet-caption.yaml", None, None),
    "an overflow": ("cards.csv", "Slips", "Slips away " * 40),
    "a missing picture": ("art/photo.png", None, None),
    "a limit": ("cards.csv", "Naps", "Naps " * 50_000),
}
"""A file, the text to replace in it or None for all, and what takes its place."""


def edited(files, edit):
    name, old, new = EDITS[edit]
    return files | {name: new if old is None else files[name].replace(old, new)}


def outcome(kit, output, **options):
    """The problems, and the bytes of each file. A build with an error has no files."""
    try:
        built = kitgen.build(kit, output, **options)
    except kitgen.KitError as failure:
        return failure.problems, {}
    return built.problems, {path.name: path.read_bytes() for path in built.folder.iterdir() if path.is_file()}


def note_layouts(monkeypatch):
    """A list that gets the id of each piece that is laid out."""
    ids, lay_out = [], Engine.lay_out

    def noting(engine, piece, *arguments, **named):
        ids.append(piece.id)
        return lay_out(engine, piece, *arguments, **named)

    monkeypatch.setattr(Engine, "lay_out", noting)
    return ids
