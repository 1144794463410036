"""Lays out one piece from a layout's text, and reads the result back as numbers."""

import textwrap

from kitgen.layout.engine import Engine, Setup
from kitgen.model.face import FormField, Path, flattened
from kitgen.model.glyphs import GlyphRun
from kitgen.model.piece import Deck, Piece
from kitgen.model.sizes import Size
from kitgen.sources.files import KitFiles
from kitgen.sources.yaml_file import read_yaml

KIT = {
    "title": "Trial",
    "theme": {"fonts": {"body": "Source Sans 3", "display": "Fira Sans Condensed"}, "colors": {"ink": "#14284b"}},
    "words": {"cats": {"one": "{n} cat", "other": "{n} cats"}},
}


def lay_out(root, layout, item="name: Fox", files=None, bleed=0, fillable=False, envelope=None, **piece):
    for name, text in {"layouts/trial.yaml": layout, "item.yaml": item, **(files or {})}.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
    record, _ = read_yaml(root / "item.yaml")
    known = {
        "id": "cards/fox",
        "deck": Deck("cards"),
        "name": "Fox",
        "layout": "trial",
        "data": record,
        "source": record,
    }
    return Engine(KitFiles(root), KIT).lay_out(
        Piece(**known | piece), envelope, Setup(Size(200, 100), bleed, fillable), with_hash=True
    )


def runs(face):
    return [(op, matrix) for op, matrix in flattened(face.ops) if isinstance(op, GlyphRun)]


def words(face):
    texts = ("".join(glyph.text for word in run.words for glyph in word.glyphs) for run, _ in runs(face))
    return " ".join(" ".join(texts).split())


def fills(face):
    """The bounds of each filled path, to a hundredth of a millimetre."""
    paths = [(op, matrix) for op, matrix in flattened(face.ops) if isinstance(op, Path) and op.fill]
    return [tuple(round(value, 2) for value in matrix.rect(op.outline.bounds)) for op, matrix in paths]


def fields(face):
    return [op for op, _ in flattened(face.ops) if isinstance(op, FormField)]
