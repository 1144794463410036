"""What users made with release 1 goes on working."""

import json
import shutil
from pathlib import Path

import pytest
import yaml

import kitgen
from tests.net.builds import run_kitgen, run_python
from tests.net.paper import manifest

HERE = Path(__file__).parent
KITS = ["starter", "from-spreadsheet", "own-layouts", "flood"]


def record(name):
    return json.loads((HERE / "records" / name / "printed.json").read_bytes())


def on_paper(name, folder):
    """A copy of a kit, and an output folder that holds its record from release 1."""
    kit = shutil.copytree(HERE / name, folder / name)
    output = shutil.copytree(HERE / "records" / name, folder / "output")
    return kit, output


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert text.count(old) == 1
    path.write_text(text.replace(old, new), encoding="utf-8")


def reprint(kit, output):
    """The ids of the pieces that `--changed` prints."""
    if not kitgen.build(kit, output, changed=True).files:
        return []
    return [piece["id"] for piece in manifest(output / "reprint")["pieces"]]


@pytest.mark.parametrize("name", KITS)
def test_a_kit_builds_the_same_pieces_with_no_warning(name, builds):
    assert builds.warnings(name) == []
    copies_now = {piece["id"]: piece["copies"] for piece in manifest(builds.output(name))["pieces"]}
    assert copies_now == {piece["id"]: sum(piece["envelopes"].values()) for piece in record(name)["pieces"]}


@pytest.mark.parametrize("name", ["starter", "own-layouts"])
def test_an_unchanged_kit_on_its_own_layouts_reprints_nothing(name, tmp_path):
    kit, output = on_paper(name, tmp_path)
    run_kitgen("build", kit, "-o", output, "--changed")
    assert list(output.rglob("*.pdf")) == []
    assert json.loads((output / "printed.json").read_bytes()) == record(name)


@pytest.mark.parametrize(
    ("file", "old", "new", "pieces"),
    [
        ("goods.csv", "Sell it for 2", "Sell it for 3", ["goods/pepper"]),
        ("goods.csv", ",010,", ",10,", ["goods/salt"]),
        ("relics.csv", "4,sea,bell", "4,navy,bell", ["relics/bell"]),
        ("tales.yaml", "Gain three coins", "Gain four coins", ["tales/crossing"]),
        ("coins.csv", "5,polygon", "5,circle", ["coins/five"]),
        ("ledgers.yaml", "The purser", "The mate", ["ledgers/spring"]),
        ("charts.yaml", "at: [25, 35]", "at: [25, 45]", ["charts/coast"]),
        ("layouts/coin.yaml", "background: sea", "background: rust", ["coins/one", "coins/five", "coins/ten"]),
    ],
)
def test_an_edit_on_a_kits_own_layouts_reprints_just_what_it_changes(file, old, new, pieces, tmp_path):
    kit, output = on_paper("own-layouts", tmp_path)
    edit(kit / file, old, new)
    assert reprint(kit, output) == pieces


def test_a_newly_mapped_code_reprints_just_the_pieces_that_have_it(tmp_path):
    kit, output = on_paper("own-layouts", tmp_path)
    with (kit / "kit.yaml").open("a", encoding="utf-8") as file:
        file.write('\nsymbols: {"Sell it for": {text: "Worth"}, "{unused}": flame}\n')
    assert reprint(kit, output) == ["goods/pepper"]


def test_recording_a_reprint_keeps_the_pieces_that_release_1_recorded(tmp_path):
    kit, output = on_paper("own-layouts", tmp_path)
    edit(kit / "goods.csv", "Sell it for 2", "Sell it for 3")
    assert reprint(kit, output) == ["goods/pepper"]
    run_kitgen("printed", kit, "-o", output)
    assert reprint(kit, output) == []
    edit(kit / "tales.yaml", "Nobody moves", "Everybody moves")
    assert reprint(kit, output) == ["tales/calm"]


@pytest.mark.parametrize(
    ("name", "file", "old", "new", "piece"),
    [
        ("flood", "crises.yaml", "minimum: 2", "minimum: 3", "crises/tainted-supply"),
        ("from-spreadsheet", "cards.csv", "warm footprints", "cold footprints", "cards/ember-fox"),
    ],
)
def test_an_edited_card_on_built_in_layouts_or_parts_is_reprinted(name, file, old, new, piece, tmp_path):
    kit, output = on_paper(name, tmp_path)
    edit(kit / file, old, new)
    assert piece in reprint(kit, output)


def test_the_script_prints_what_it_printed(tmp_path):
    font = HERE.parent.parent / "fonts" / "DejaVuSans.ttf"
    printed = run_python(HERE / "script.py", HERE, font, folder=tmp_path)
    assert printed.splitlines() == (HERE / "script-output.txt").read_text(encoding="utf-8").splitlines()


def test_a_game_pieces_data_can_be_written_as_yaml():
    for piece in kitgen.load_kit("blucifer-winter").pieces:
        if piece.id.startswith(("roles/", "crises/")):
            assert yaml.safe_load(yaml.safe_dump(piece.data)) == piece.data


def test_careful_play_of_its_crisis_game_ends_as_it_did(tmp_path, run):
    """In 15 minutes only whole rounds fit, so both releases play the same turns. The figures are release 1's."""
    kit = shutil.copytree(HERE / "flood", tmp_path / "flood")
    edit(kit / "kit.yaml", "minutes: 20", "minutes: 15")
    summary = json.loads(run("simulate", str(kit), "--games", "100", "--json").stdout)
    assert [(each["won"], each["lost"]) for each in summary["ended"]] == [(0, 0), (3, 0), (0, 0), (31, 66)]
