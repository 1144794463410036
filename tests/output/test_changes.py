"""`--changed` reprints a piece exactly when its paper would look different."""

import copy
import io
import json
import random
import shutil
from dataclasses import replace
from pathlib import Path

import pytest
import yaml
from PIL import Image

import kitgen
from kitgen.kit.laid_kit import engine_for
from kitgen.layout.engine import Setup
from kitgen.model.print_options import PrintOptions
from kitgen.output.record import record_build
from kitgen.writers.pdf.document import write_pdf
from kitgen.writers.raster import face_page, rasterize
from tests.output.kits import manifest

pytestmark = pytest.mark.usefixtures("blank_plan")

COLORS = ["red", "#ff0000", "navy", "#000080", "teal"]
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><!-- %s --><circle cx="4" cy="4" r="%d"/></svg>'
CARD = {"short": "Deal 9", "long": "Deal nine", "cost": "2", "color": "red", "art": "a.png", "notes": "", "aside": "x"}
START = {
    "cards": [CARD | {"name": name, "art": art} for name, art in zip("ABCD", ["a.png", "b.svg"] * 2, strict=True)],
    "boxes": {
        "title": {"text": "{{ name }}", "font": "display", "color": "{{ color }}"},
        "body": {"text": "{{ short if kit.piece.width < 70 else long }}"},
        "cost": {"text": "{{ cost | int }} :own: {W}", "color": "accent"},
        "art": {"image": "{{ art }}", "height": 10},
        "aside": {"text": "{{ aside }}", "when": "{{ kit.piece.number == 2 }}"},
        "number": {"text": "{{ kit.piece.number }}/{{ kit.deck.count }}"},
    },
    "root": {"padding": 5},
    "back": {"background": "ink"},
    "theme": {"colors": {"accent": "red", "ink": "navy", "unused": "red"}, "fonts": {"display": "Source Sans 3"}},
    "pictures": {"a.png": "red", "b.svg": ("", 3), "icons/own.svg": ("", 4)},
    "symbols": {"{W}": {"icon": "droplet"}},
    "wrapped": False,
}


def edit_a_field(kit, chance):
    field, values = chance.choice(
        [
            ("short", ["Deal 9", "Deal 8", "Deal  9", "**Deal** 9", "<b>Deal</b> 9"]),
            ("short", ["<u>Deal</u> 9", "<s>Deal</s> 9", "<span color=accent>Deal</span> 9", "Deal 🔥", "Deal 💰"]),
            ("long", ["Deal nine", "Deal ten"]),
            ("cost", ["2", "02", "3"]),
            ("color", COLORS),
            ("art", ["a.png", "b.svg"]),
            ("notes", ["", "to do"]),
            ("aside", ["x", "y", "z"]),
        ]
    )
    for card in chance.sample(kit["cards"], 2):
        card[field] = chance.choice(values)


def reorder_the_cards(kit, chance):
    chance.shuffle(kit["cards"])


def add_a_card(kit, chance):
    kit["cards"].insert(0, CARD | {"name": f"N{len(kit['cards'])}"})


def rename_a_key(kit, chance):
    title = kit["boxes"]["title"]
    old, new = ("color", "background") if "color" in title else ("background", "color")
    title[new] = title.pop(old)


def edit_a_box(kit, chance):
    box = chance.choice([kit["root"], kit["boxes"]["body"], kit["boxes"]["cost"], kit["boxes"]["aside"]])
    choices = [("margin", [0, 1]), ("opacity", [1, 0.5]), ("min_font_size", [7, 8]), ("font_size", [9, "9pt", 12])]
    key, values = chance.choice([*choices, ("id", ["one", "two"]), ("offset", ["0 0", "1 0"])])
    box[key] = chance.choice(values)


def give_the_art_bleed(kit, chance):
    kit["boxes"]["art"]["bleed"] = 2
    kit["boxes"]["art"]["fit"] = "cover"


def outline_the_title(kit, chance):
    key, value = chance.choice([("text_outline", "0.3 gold"), ("shadow", "0.5 0.5 gold")])
    kit["boxes"]["title"][key] = value


def tidy_the_layout(kit, chance):
    kit["wrapped"] = not kit["wrapped"]
    kit["root"]["gap"] = 0


def edit_the_back(kit, chance):
    kit["back"]["background"] = chance.choice(["ink", "navy", "teal"])


def blend_the_back(kit, chance):
    end = chance.choice(["teal", "#008080", "#00808080"])
    kit["back"]["background"] = {"gradient": ["ink", end], "angle": chance.choice([90, 180])}


def edit_the_theme(kit, chance):
    kit["theme"]["colors"][chance.choice(["accent", "ink", "unused"])] = chance.choice(COLORS)


def edit_a_symbol(kit, chance):
    meaning = chance.choice([{"icon": "droplet"}, {"icon": "flame"}, {"text": "W"}])
    kit["symbols"][chance.choice(["{W}", "{unused}"])] = meaning | {"color": chance.choice(COLORS)}


def change_a_font(kit, chance):
    kit["theme"]["fonts"][chance.choice(["display", "spare"])] = chance.choice(["Source Sans 3", "DejaVu Sans"])


def edit_a_picture(kit, chance):
    name = chance.choice(list(kit["pictures"]))
    drawing = chance.choice(["", "a remark"]), chance.choice([3, 4])
    kit["pictures"][name] = chance.choice(["red", "teal"]) if name.endswith(".png") else drawing


EDITS = [edit_a_field] * 4 + [reorder_the_cards, add_a_card, rename_a_key, edit_a_box, edit_a_box, tidy_the_layout]
EDITS += [give_the_art_bleed, edit_the_back, edit_the_theme, change_a_font, edit_a_picture, edit_a_picture]
EDITS += [outline_the_title]
EDITS += [edit_a_symbol, blend_the_back]


def files_of(kit):
    boxes = list(kit["boxes"].values())
    front = kit["root"] | {"column": [{"column": [box]} for box in boxes] if kit["wrapped"] else boxes}
    decks = {"cards": {"data": "cards.json", "layout": "card"}}
    settings = {"format": 1, "title": "Trial", "theme": kit["theme"], "symbols": kit["symbols"], "decks": decks}
    files = {
        "kit.yaml": yaml.safe_dump(settings),
        "cards.json": json.dumps(kit["cards"]),
        "layouts/card.yaml": yaml.safe_dump({"front": front, "back": kit["back"]}),
    }
    for name, content in kit["pictures"].items():
        if name.endswith(".png"):
            Image.new("RGB", (4, 4), content).save(picture := io.BytesIO(), "PNG")
            files[name] = picture.getvalue()
        else:
            files[name] = SVG % content
    return files


def pixels(engine, pieces):
    """Those of each piece's front and back, by its id."""
    leaves = [engine.lay_out(piece, piece.copies[0][0], Setup.of(PrintOptions())).leaves for piece in pieces]
    pdf = write_pdf([face_page(face, 0) for (leaf,) in leaves for face in leaf], title="Trial")
    pages = [rasterize(pdf, page, dpi=100).tobytes() for page in range(2 * len(pieces))]
    return {piece.id: pages[2 * place : 2 * place + 2] for place, piece in enumerate(pieces)}


def numbered_like(piece, other):
    return replace(piece, number=other.number, deck=replace(piece.deck, count=other.deck.count))


def reprinted(folder, out, **options):
    built = kitgen.build(folder, out, changed=True, **options)
    return {piece["id"] for piece in manifest(built.folder)["pieces"]} if built.files else set()


@pytest.mark.parametrize("seed", range(3))
def test_changed_agrees_with_the_pictures_after_any_edit(write, tmp_path, seed):
    chance, state, out = random.Random(seed), copy.deepcopy(START), tmp_path / "out"
    on_paper, pixels_on_paper = {}, {}
    outcomes = set()
    for edit in [None, *chance.sample(EDITS, len(EDITS))]:
        if edit:
            edit(state, chance)
        kit = kitgen.load_kit(folder := write(files_of(state)))
        engine = engine_for(kit)
        drawn = pixels(engine, [numbered_like(piece, on_paper.get(piece.id, piece)) for piece in kit.pieces])
        printed_anew = [piece for piece in kit.pieces if drawn[piece.id] != pixels_on_paper.get(piece.id)]
        differing = {piece.id for piece in printed_anew}
        if differing:
            on_paper |= {piece.id: piece for piece in printed_anew}
            pixels_on_paper |= pixels(engine, printed_anew)

        if edit:
            assert reprinted(folder, out) == differing, edit.__name__
            outcomes.add(bool(differing))
        else:
            kitgen.build(folder, out)
        if differing:
            record_build(out)
    assert outcomes == {True, False}


@pytest.mark.parametrize("options", [{"bleed": 3}, {"paper": "letter"}, {"low_ink": True}, {"fillable": True}])
def test_print_options_reprint_nothing_and_hide_no_edit(write, tmp_path, options):
    state = copy.deepcopy(START)
    folder = write(files_of(state))
    record_build(kitgen.build(folder, tmp_path / "out").folder)
    assert reprinted(folder, tmp_path / "out", **options) == set()
    state["cards"][2]["short"] = "Deal 2"
    assert reprinted(write(files_of(state)), tmp_path / "out", **options) == {"cards/c"}


def test_the_record_keeps_each_pieces_fields(write, tmp_path):
    state, out = copy.deepcopy(START), tmp_path / "out"
    record_build(kitgen.build(write(files_of(state)), out).folder)
    state["cards"][1]["cost"] = "07"
    assert reprinted(write(files_of(state)), out) == {"cards/b"}
    record_build(out)
    assert [piece["fields"] for piece in json.loads((out / "printed.json").read_text())["pieces"]] == state["cards"]


@pytest.mark.parametrize(
    "damage", [{"hash_version": 3}, {"drawn": None}, {"fields": []}, {"envelopes": {"other": 1}}, {"drawn": {}}]
)
def test_a_damaged_or_newer_entry_is_refused(write, tmp_path, damage):
    folder, out = write(files_of(START)), tmp_path / "out"
    path = record_build(kitgen.build(folder, out).folder).path
    record = json.loads(path.read_text())
    record["pieces"][0] |= damage
    path.write_text(json.dumps(record))
    with pytest.raises(kitgen.KitError, match="bad-record"):
        reprinted(folder, out)


RELEASE_1 = Path(__file__).parents[1] / "release_1"


@pytest.fixture
def recorded_by_release_1(tmp_path):
    def copy_of(name):
        (tmp_path / "out").mkdir()
        shutil.copy(RELEASE_1 / "records" / name / "printed.json", tmp_path / "out")
        return shutil.copytree(RELEASE_1 / name, tmp_path / "kit"), tmp_path / "out"

    return copy_of


def test_a_card_that_release_1_printed_as_another_is_reprinted(recorded_by_release_1):
    folder, out = recorded_by_release_1("hollow-prints-solid")
    assert reprinted(folder, out) == {"cards/b"}
    record_build(out)
    assert {piece["hash_version"] for piece in json.loads((out / "printed.json").read_text())["pieces"]} == {2}
    assert kitgen.build(folder, out, changed=True).problems == ()


def test_an_edit_that_release_1_could_not_record_is_warned_of(recorded_by_release_1):
    built = kitgen.build(*recorded_by_release_1("changed-misses-edit"), changed=True)
    (warning,) = [problem for problem in built.problems if problem.severity == "warning"]
    assert (built.files, warning.code, '"short"' in warning.message) == ((), "older-record", True)


@pytest.mark.parametrize("short", ["short", "(short | upper)", "kit.item.short", "kit.item['Short']"])
def test_however_the_field_is_read_and_until_the_piece_is_printed_anew(recorded_by_release_1, short):
    folder, out = recorded_by_release_1("changed-misses-edit")
    layout = folder / "layouts/c.yaml"
    layout.write_text(layout.read_text().replace("short", short))
    with (folder / "cards.csv").open("a") as cards:
        cards.write("\nB,More,Some more\n")
    for _ in range(2):
        problems = kitgen.build(folder, out, changed=True).problems
        assert [each.code for each in problems if each.severity == "warning"] == ["older-record"]
        record_build(out)


def test_a_size_changed_since_release_1_is_read_from_its_manifest(recorded_by_release_1):
    folder, out = recorded_by_release_1("changed-misses-edit")
    placement = {"tile": None, "width_mm": 63.5, "height_mm": 88.9}
    old = {"format": 1, "files": [], "pieces": [{"id": "cards/a", "placements": [placement]}]}
    (out / "manifest.json").write_text(json.dumps(old))
    assert reprinted(folder, out) == set()
    layout = folder / "layouts/c.yaml"
    layout.write_text(layout.read_text().replace("poker", "bridge"))
    assert reprinted(folder, out) == {"cards/a"}


def test_a_reprint_whose_edit_was_taken_back_is_warned_of(write, tmp_path):
    state, out = copy.deepcopy(START), tmp_path / "out"
    record_build(kitgen.build(write(files_of(START)), out).folder)
    state["cards"][0]["short"] = "Deal 1"
    assert reprinted(write(files_of(state)), out) == {"cards/a"}
    assert [each.code for each in kitgen.build(write(files_of(START)), out, changed=True).problems] == [
        "unrecorded-reprint"
    ]
    record_build(out)
    assert kitgen.build(write(files_of(state)), out, changed=True).problems == ()
