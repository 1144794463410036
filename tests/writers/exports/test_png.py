"""The png target, and through it what all targets share."""

import json
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from kitgen.cli.main import main
from kitgen.model.face import Face, Leaf
from kitgen.model.laid_out import Batch
from kitgen.model.piece import Deck, Envelope, Piece
from kitgen.model.sizes import Size
from kitgen.output.export_packs import packs_of
from kitgen.writers.exports.names import FileNames
from tests.writers.exports.reading import BLUE, RED, contents, names, picture, rim

ROWS = ["Fox,#ff0000,3", "Owl,#00ff00,1"]


def test_a_picture_for_each_face(deck, export, out):
    export(deck(ROWS, back="#0000ff"), "png")
    faces = [f"cards/{name}-{side}.png" for name in ("fox", "owl") for side in ("back", "front")]
    assert names(out) == [*faces, "manifest.json"]
    front = picture(out / "cards/fox-front.png")
    assert (front.size, front.mode, round(front.info["dpi"][0])) == ((750, 1050), "RGB", 300)
    assert (rim(front), rim(picture(out / "cards/owl-back.png"))) == ({RED}, {BLUE})


def test_dpi_and_bleed(deck, export, out):
    export(deck(ROWS), "png", "--dpi", 100, "--bleed", "0.25in")
    front = picture(out / "cards/fox-front.png")
    assert (front.size, round(front.info["dpi"][1]), rim(front)) == ((300, 400), 100, {RED})


def test_too_many_pixels_are_refused(deck, export, out):
    assert "use --dpi 799" in export(deck(ROWS, settings=", size: 10x10in"), "png", "--dpi", 1200, status=1)
    assert not out.exists()


def test_each_leaf_of_a_continued_card(write, export, out):
    export(write({"long.csv": f"name,text\nSaga,{'Draw a card. ' * 80}END"}) / "long.csv", "png", "--dpi", 20)
    assert names(out)[:2] == ["long/saga-leaf-1-front.png", "long/saga-leaf-2-front.png"]


def test_only_copies_that_show_their_envelopes_are_told_apart():
    def cards(keys):
        piece = Piece("aids/rules", Deck("aids"), "Rules", "aid", {})
        laid = [SimpleNamespace(leaves=[Leaf(Face(Size(9, 9), (), key=key))], page=False, tile=False) for key in keys]
        batches = [
            Batch(piece, Envelope(name, name, ""), each, range(2)) for name, each in zip("ab", laid, strict=True)
        ]
        return [(card.stem, card.copies) for card in packs_of(batches, 0)[0].cards]

    assert (cards("xy"), cards("xx")) == ([("rules-a", 2), ("rules-b", 2)], [("rules", 4)])


def test_file_names_are_safe_and_distinct_in_any_script():
    given = FileNames()
    ids = ["żółw", "नमस्ते", "Fox", "fox", "fox-2", "../..", "con", "a/b:c", "ж" * 200]
    expected = ["żółw", "नमस्ते", "Fox", "fox-2", "fox-2-2", "card", "con_", "a-b-c", "ж" * 60]
    assert [given.new(each) for each in ids] == expected


def test_the_default_folder(deck, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert CliRunner().invoke(main, ["export", str(deck(ROWS)), "--to", "png", "--dpi", "20"]).exit_code == 0
    assert (tmp_path / "output/kit/png/cards/fox-front.png").is_file()


def test_an_export_replaces_only_its_own_files(deck, export, out):
    export(deck(ROWS), "png", "--dpi", 20)
    (out / "cards/mine.png").write_text("mine")
    export(deck(ROWS[:1]), "png", "--dpi", 20)
    assert names(out) == ["cards/fox-front.png", "cards/mine.png", "manifest.json"]


def test_a_failed_export_changes_nothing(deck, export, out):
    export(deck(ROWS), "png", "--dpi", 20)
    before = contents(out)
    assert 'did you mean "cards/fox"' in export(deck(ROWS), "png", "--only", "cards/fax", status=1)
    export(deck(["Fox,not a colour,1"]), "png", status=1)
    assert contents(out) == before


def test_a_part_never_replaces_the_whole(deck, export, out):
    kit = deck(ROWS)
    export(kit, "png", "--dpi", 20, "--only", "cards/owl")
    assert names(out) == ["cards/owl-front.png", "manifest.json"]
    export(kit, "png", "--dpi", 20)
    whole = names(out)
    export(kit, "png", "--dpi", 20, "--only", "cards/owl")
    assert names(out) == [*whole, "reprint/cards/owl-front.png", "reprint/manifest.json"]
    export(kit, "png", "--dpi", 20)
    assert names(out) == whole


def test_a_builds_folder_keeps_its_files(deck, export, out):
    kit = deck(ROWS)
    assert CliRunner().invoke(main, ["build", str(kit), "-o", str(out)]).exit_code == 0
    before = contents(out)
    export(kit, "png", "--dpi", 20)
    assert contents(out).items() > before.items()
    assert json.loads((out / "png/manifest.json").read_text())["files"][0]["path"] == "cards/fox-front.png"


@pytest.mark.parametrize("to", ["png", "tts", "gamecrafter", "mpc", "shop"])
def test_the_same_kit_gives_the_same_bytes(deck, export, out, to):
    kit = deck(ROWS[:1])
    export(kit, to)
    before = contents(out)
    export(kit, to)
    assert contents(out) == before


@pytest.mark.parametrize(
    ("to", "flags", "says"),
    [
        ("mpc", ["--dpi", "600"], "--dpi is for --to png"),
        ("png", ["--cmyk"], "--cmyk is for --to shop"),
        ("png", ["--bleed", "wide"], "not a length"),
        ("tts", ["--base-url", "my-folder"], "web address"),
    ],
)
def test_wrong_usage(deck, export, to, flags, says):
    assert says in export(deck(ROWS), to, *flags, status=2)
