"""Kits of one deck with fields, a list of keywords and some checks."""

from pathlib import Path

from kitgen.expressions.scalars import printed
from kitgen.expressions.value import compile_value
from kitgen.kit.laid_kit import engine_for, lay_out_kit
from kitgen.kit.load import load_kit
from kitgen.model.sizes import PAPERS

KEYWORDS = "id,name,text,value\nfly,Flying,Only flyers block it.,2\nguard,Guard,Attack this first.,1\n"
FIRST_FIELD_LINE = 8


def kit_files(cards, fields=(), more="", text="{{ name }}", keywords=KEYWORDS):
    """`fields` are lines of YAML. The first stands on FIRST_FIELD_LINE, and `more` follows the last."""
    settings = "format: 1\ntitle: Test\nlists: {keywords: keywords.csv}\n"
    settings += "decks:\n  cards:\n    data: cards.csv\n    fields:\n"
    settings += "".join(f"      {line}\n" for line in fields)
    layout = f'size: poker\nfront:\n  padding: 5mm\n  column:\n    - text: "{text}"\n'
    files = {"cards.csv": cards, "keywords.csv": keywords, "layouts/card.yaml": layout}
    return files | {"kit.yaml": settings + "    layout: card\n" + more}


def rule_kit(write, *arguments, **named):
    return load_kit(write(kit_files(*arguments, **named)))


def found(problems):
    """Each problem but the notes, as (file name, line, column, code)."""
    kept = [each for each in problems if each.severity != "note"]
    return [(Path(each.file or "").name, each.line, each.column, each.code) for each in kept]


def lines(problems):
    return [(file, line, code) for file, line, _, code in found(problems)]


def laid_out(kit):
    return lay_out_kit(kit, kit.print_options, engine_for(kit), with_hashes=False)


def shown(kit, template):
    """What a template prints on each piece."""
    assert found(kit.problems) == []
    scopes = engine_for(kit).variables
    value = compile_value(template)
    return [printed(value.evaluate(scopes.scope(piece, None, PAPERS["a4"]).variables)) for piece in kit.pieces]
