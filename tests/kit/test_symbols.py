import pytest

import kitgen
from kitgen import api
from kitgen.kit.laid_kit import engine_for, lay_out_kit
from kitgen.model.colors import Color
from kitgen.model.face import Image, Path, flattened
from kitgen.model.print_options import PrintOptions
from tests.art.test_colored_icons import GOLD, RED, png
from tests.layout.drawing import fields, runs, words
from tests.text.tiny_fonts import tiny_font

KIT = "format: 1\ntitle: Trial\ndecks: {cards: {data: cards.csv, layout: card}}\nsymbols:\n"


def kit_with(write, symbols, text="Pay {W}.", box="text: '{{ text }}'"):
    layout = f"front: {{padding: 5, column: [{{{box}}}]}}"
    return write({"kit.yaml": KIT + symbols, "cards.csv": f"name,text\nWell,{text}\n", "layouts/card.yaml": layout})


def first_face(source, **options):
    kit = kitgen.load_kit(source, **options)
    laid = lay_out_kit(kit, PrintOptions(fillable=True), engine_for(kit))
    assert not [problem for problem in laid.problems if problem.severity != "note"]
    return laid.batches[0].laid.leaves[0].front


def line_colors(ops):
    return {op.stroke.color for op, _ in flattened(ops) if isinstance(op, Path) and op.stroke}


@pytest.mark.parametrize(
    ("box", "expected"),
    [
        ("text: '{{ text }}'", "Pay now. Rest."),
        ("text: '{{ text }}', uppercase: true", "PAY NOW. REST."),
        ("table: '{{ [[text]] }}'", "Pay now. Rest."),
    ],
)
def test_codes_print_as_their_symbols(write, box, expected):
    symbols = '  "[gold]": {icon: coins, color: red}\n  "%n": {text: "\\n"}\n  "#x": {text: ""}'
    face = first_face(kit_with(write, symbols, "Pay [gold] now.%nRest.#x", box))
    assert words(face) == expected
    assert len({run.y for run, _ in runs(face)}) == 2
    assert Color(*RED) in line_colors(face.ops)


def test_a_form_field_shows_its_symbols_and_holds_plain_text(write):
    box = "field: cost, value: '{{ text }}'"
    [field] = fields(first_face(kit_with(write, '  "{W}": {icon: droplet, color: red}', "<u>Pay</u> {W} 💰", box)))
    assert field.value == "Pay droplet 💰"
    assert Color(*RED) in line_colors(field.appearance)


@pytest.mark.parametrize(
    ("symbols", "code", "line", "suggestion"),
    [
        ('  "{W}":\n    icon: dropplet', "missing-icon", 6, "droplet"),
        ('  "{W}": dropplet', "missing-icon", 5, "droplet"),
        ('  "{W}":\n    text: "2 :dropplet:"', "missing-icon", 6, "droplet"),
        ('  "{W}":\n    icon: droplet\n    color: acent', "bad-color", 7, "accent"),
        ('  "{W}":\n    icn: droplet', "unknown-key", 6, "icon"),
        ('  "{W}": {icon: droplet, text: water}', "bad-value", 5, None),
        ('  "{W}": {color: red}', "bad-value", 5, None),
        ('  "{W}":', "bad-value", 5, None),
        ('  "{W}": [droplet]', "bad-value", 5, None),
        ('  " ": droplet', "bad-value", 5, None),
        (f"  {'x' * 101}: droplet", "limit", 5, None),
    ],
)
def test_a_mistake_is_reported_once_at_its_line(write, symbols, code, line, suggestion):
    [problem] = kitgen.check(kit_with(write, symbols))
    assert (problem.code, problem.line, problem.suggestion) == (code, line, suggestion)
    assert problem.file.endswith("kit.yaml") and problem.hint


def test_a_text_that_its_symbols_make_too_long_is_refused(write):
    [problem] = kitgen.check(kit_with(write, f'  "@": {{text: {"x" * 1000}}}', "@" * 1000))
    assert (problem.code, problem.line) == ("limit", 2)


def test_a_span_takes_the_themes_colors_and_a_wrong_one_is_blamed_on_its_card(write):
    face = first_face(kit_with(write, "theme: {colors: {accent: red}}", "<span color=accent>Burn</span>"))
    assert [run.color for run, _ in runs(face)] == [RED]
    [problem] = kitgen.check(kit_with(write, "", "<span color=acent>Burn</span>"))
    assert (problem.code, problem.line, problem.suggestion) == ("bad-color", 2, "accent")
    assert problem.file.endswith("cards.csv")


def test_the_preview_draws_a_changed_symbol_again(write):
    cache, looks = api.new_layout_cache(), set()
    for icon in "droplet", "flame":
        laid = cache.lay_out(kitgen.load_kit(kit_with(write, f'  "{{W}}": {icon}')), PrintOptions(), lambda: None)
        looks.add(laid.batches[0].laid.leaves[0].front.look)
    assert len(looks) == 2


def test_flags_map_codes_and_a_new_kit_keeps_them(write, run, tmp_path):
    cards = "name,text\nWell,Pay {W} 火\\nthen :fire: or :gem2:\n"
    root = write({"cards.csv": cards, "icons/water.png": png(GOLD, RED), "icons/gem2.png": png(RED, GOLD)})
    font = write({"sign.ttf": tiny_font("火P", "Sign")}, "elsewhere") / "sign.ttf"
    symbols = {"{W}": "water", "\\n": "<br>", ":fire:": "🔥"}
    face = first_face(root / "cards.csv", symbols=symbols, fallback_fonts=[font])
    assert "Pay 火 then 🔥 or" in words(face)
    assert sum(isinstance(op, Image) for op, _ in flattened(face.ops)) == 2

    flags = [f"--symbol={code}={icon}" for code, icon in symbols.items()]
    assert run("new", "made", "--from", str(root / "cards.csv"), "--fallback-font", str(font), *flags).exit_code == 0
    assert first_face(tmp_path / "made").look == face.look


def test_an_emoji_font_does_not_become_a_new_kits_typeface(write, run, tmp_path):
    root = write({"cards.csv": "name,text\nWell,Pay 1 🔥\n", "faces.ttf": tiny_font("🔥1", "Faces")})
    assert run("new", "made", "--from", str(root / "cards.csv"), "--font", str(root / "faces.ttf")).exit_code == 0
    assert first_face(tmp_path / "made").look == first_face(root / "cards.csv", fonts=[root / "faces.ttf"]).look


def test_mistakes_in_the_flag(write, run):
    data = write({"cards.csv": "name,text\nWell,Pay {W}.\n"}, "data") / "cards.csv"
    assert "{W}=droplet" in run("check", str(data), "--symbol", "{W}").output
    [problem] = [each for each in kitgen.check(data, symbols={"{W}": "dropplet"}) if each.severity == "error"]
    assert (problem.code, problem.suggestion) == ("missing-icon", "droplet")
    assert [problem.code for problem in kitgen.check(data, symbols=["{W}"])] == ["bad-value"]
    assert [problem.code for problem in kitgen.check(kit_with(write, ""), symbols={"{W}": "droplet"})] == ["bad-option"]


@pytest.mark.parametrize(
    ("fill", "symbol", "noted"),
    [("#e02000", "fire", True), ("#231f20", "fire", False), ("#e02000", "{icon: fire, color: red}", False)],
)
def test_a_symbol_that_loses_its_one_color_is_noted(write, fill, symbol, noted):
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M4 0L9 9H0Z" fill="{fill}"/></svg>'
    write({"icons/fire.svg": svg})
    problems = kitgen.check(kit_with(write, f'  "{{W}}": {symbol}'))
    assert [fill in problem.hint for problem in problems if problem.code == "one-color-symbol"] == [True] * noted
