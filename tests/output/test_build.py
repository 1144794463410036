import hashlib
import json
import os
import re
import shutil
import subprocess
import sys
from collections import Counter

import pikepdf
import pytest

import kitgen
from kitgen.output.record import record_build
from tests.output.kits import FLOOD, kit_files, layout, manifest, names, placements, texts, tree


@pytest.fixture(scope="module")
def flood(tmp_path_factory):
    return kitgen.build(FLOOD, tmp_path_factory.mktemp("flood"), group_by="envelope", players=3)


def test_the_manifest(build_decks):
    folder = build_decks({"roles": ("name\nMedic\n", layout())}, paper="letter")
    content = manifest(folder)
    for file in content["files"]:
        assert file.pop("sha256") == hashlib.sha256((folder / file["path"]).read_bytes()).hexdigest()
    (piece,) = content.pop("pieces")
    (recorded,) = content.pop("record")
    assert (recorded["id"], recorded["hash"], recorded["fields"]) == ("roles/medic", piece["hash"], {"name": "Medic"})
    assert content == {
        "format": 1,
        "print": {"paper": "letter", "sides": "duplex", "back_offset": "0,0", "players": "", "low_ink": "false"},
        "files": [
            {"path": "print-plan.pdf", "pages": 2, "sheets": 2, "sides": "fronts", "stock": "paper"},
            {"path": "roles.pdf", "pages": 2, "sheets": 1, "sides": "duplex", "stock": "card"},
        ],
    }
    both = {"file": "roles.pdf", "rotation": 0, "copy": 1, "leaf": 1, "tile": None, "envelope": "kit"}
    both |= {"y_mm": 6.35, "width_mm": 63.5, "height_mm": 88.9}
    assert piece.pop("hash")
    assert piece == {
        "id": "roles/medic",
        "deck": "roles",
        "name": "Medic",
        "copies": 1,
        "placements": [
            both | {"page": 1, "side": "front", "x_mm": 12.7},
            both | {"page": 2, "side": "back", "x_mm": 139.7},
        ],
    }


def test_another_process_gives_the_same_bytes(flood, tmp_path):
    command = [sys.executable, "-m", "kitgen", "build", FLOOD, "-o", "out", "--group-by", "envelope", "--players", "3"]
    subprocess.run(command, cwd=tmp_path, env=os.environ | {"PYTHONHASHSEED": "7"}, check=True, capture_output=True)
    assert tree(tmp_path / "out") == tree(flood.folder)


def test_each_envelope_has_its_own_files_and_its_list_adds_up(flood):
    found = placements(flood.folder)
    assert all(each["file"].startswith(each["envelope"] + "-") for each in found)
    copies = {(each["envelope"], each["id"], each["copy"]) for each in found if not each["id"].startswith("envelopes/")}
    labels = [piece for piece in kitgen.load_kit(FLOOD, players=3).pieces if piece.deck.id == "envelopes"]
    listed = {
        (label.data["id"], piece["id"]): piece["count"]
        for label in labels
        for deck in label.data["contents"]
        for piece in deck["pieces"]
    }
    assert listed == Counter((envelope, piece) for envelope, piece, _ in copies)
    for label in labels:
        text = " ".join(
            texts(flood.folder / each["file"])[each["page"] - 1] for each in found if each["id"] == label.id
        )
        assert all(deck["name"].casefold() in text.casefold() for deck in label.data["contents"])


def test_more_players_reprint_the_labels_whose_lists_changed(flood, tmp_path):
    out = shutil.copytree(flood.folder, tmp_path / "out")
    record_build(out)
    record = json.loads((out / "printed.json").read_bytes())
    [label] = [piece for piece in record["pieces"] if piece["id"] == "envelopes/town"]
    [dice] = [supply for supply in label["fields"]["supplies"] if supply["id"] == "d6"]
    dice["count"] += 2  # this small game needs the same supplies for any head count
    (out / "printed.json").write_text(json.dumps(record))
    reprinted = {piece["id"] for piece in manifest(kitgen.build(FLOOD, out, players=5, changed=True).folder)["pieces"]}
    assert {"envelopes/greeter", "envelopes/town", "mats/town"} <= reprinted
    assert not any(piece.startswith(("crises/", "envelopes/story")) for piece in reprinted)
    slip = " ".join(texts(out / "reprint" / "reprint.pdf"))
    assert "Label: Town Table envelopes/town changed Take the old one off the envelope 1 1" in slip
    assert "guides/gm changed players 3 → 5" in slip
    assert "quoted text" not in slip
    assert "6-sided dice d6 new count 2 –" in slip


def test_the_plan_lists_each_file_as_it_is(flood):
    plan = " ".join(texts(flood.folder / "print-plan.pdf"))
    sides = {"duplex": "Two sides, long edge", "fronts": "One side"}
    stocks = {"card": "Card stock", "paper": "Plain paper"}
    for file in flood.files[1:]:
        assert len(texts(flood.folder / file.path)) == file.pages
        row = f"{stocks[file.stock]} {sides[file.sides]} {file.pieces} {file.sheets}"
        assert re.search(rf"{re.escape(file.path)} (?:(?!\.pdf).)*{row}\b", plan)
    assert "6-sided dice" in plan and "3 players" in plan


def test_a_free_deck_gets_a_plan_and_a_guide_to_its_own_grids(build_decks):
    decks = {"cards": (names(11), layout()), "small": (names(20), layout("mini-us", back=None))}
    plan, guide = texts(build_decks(decks, sides="duplex-short", back_offset="1,-0.5") / "print-plan.pdf")
    for words in (
        "4× Card stock, A4",
        "11× Sleeves, 66 × 91 mm",
        "20× Sleeves, 44 × 67 mm",
        "short edge",
        "-0.5 mm down",
    ):
        assert words in plan
    assert "63.5 × 88.9 mm Up to 9 a sheet · 2 sheets" in guide and "41 × 63 mm Up to 18 a sheet · 2 sheets" in guide


@pytest.mark.parametrize("options", [{"paper": "letter", "margin": 13, "sides": "fold"}, {"paper": "a5"}])
def test_the_guide_is_one_page_whatever_the_kit(build_decks, options):
    long = "name: " + "WOMBAT mammoth " * 20
    decks = {f"d{number}": (names(2), layout(f"{30 + number}x50"), long) for number in range(9)}
    decks |= {size: (names(1), layout(size), long) for size in ("poker", "mini-us", "euro", "square")}
    decks |= {f"m{size}": (names(1), "tile: true\n" + layout(f"{size}x300", back=None)) for size in (300, 400, 3000)}
    pages = texts(build_decks(decks, **options) / "print-plan.pdf")
    assert [page.startswith("CUTTING GUIDE") for page in pages][-2:] == [False, True]
    assert "4 more kinds" in pages[-1] and "JOINING TILES" in pages[-1]


def test_long_names_fit_the_plan_and_the_slip(write, tmp_path):
    files = kit_files(**{"m" * 60: (f"id,name\n{'w' * 60},W", layout(), f"stock: {'s' * 60}")})
    kit = write(files | {"kit.yaml": files["kit.yaml"].replace("Trial", "MAMMOTH " * 30)})
    assert kitgen.check(kit) == kitgen.check(kit, group_by="envelope") == []
    assert kitgen.build(kit, tmp_path / "out", only="m" * 60).problems == ()


def test_a_name_that_no_font_has_does_not_stop_a_build(write, tmp_path):
    built = kitgen.build(write(kit_files(cards=(names(1), layout(), 'name: "火 :x: deck"'))), tmp_path / "out")
    assert [(problem.severity, problem.code) for problem in built.problems] == [("warning", "missing-glyph")]
    assert "? : x: deck" in texts(built.folder / "cards.pdf")[0]


def test_a_kit_can_reword_its_captions(write, tmp_path):
    words = {"words.yaml": 'printing: {caption: {sheet: "Bogen {n} von {count}"}}'}
    built = kitgen.build(write(kit_files(cards=(names(1), layout())) | words), tmp_path / "out")
    assert "Bogen 1 von 1" in texts(built.folder / "cards.pdf")[0]


def test_each_fillable_copy_has_its_own_fields(build_decks):
    form = 'size: page\nfront: {column: [{field: hero, value: "{{ name }}"}]}'
    with pikepdf.open(build_decks({"forms": ("name,copies\nAda,2\nBo,1", form)}, fillable=True) / "forms.pdf") as pdf:
        fields = {field.fully_qualified_name: str(field.value) for field in pdf.acroform.fields}
    assert sorted(fields.values()) == ["Ada", "Ada", "Bo"]


def test_leaving_the_labels_out_takes_them_off_and_leaves_the_dice(flood, tmp_path):
    out = shutil.copytree(flood.folder, tmp_path / "out")
    record_build(out)
    kitgen.build(FLOOD, out, players=3, without="envelopes", changed=True)
    slip = " ".join(texts(out / "reprint" / "reprint.pdf"))
    assert "Label: Town Table envelopes/town removed Take the old one off the envelope 1 –" in slip
    assert "dice" not in slip
