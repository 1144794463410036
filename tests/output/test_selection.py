"""`--only` needs nothing of the decks that it leaves out."""

import pytest

import kitgen
from kitgen import api
from kitgen.model.request import Destination, ExportOptions, KitRequest, PrintFlags
from tests.output.kits import FLOOD, kit_files, layout, names, tree

pytestmark = pytest.mark.usefixtures("blank_plan")

GOOD = kit_files(b=(names(2), layout()), a=(names(3), layout(back=None)))
FAULTS = {
    "layout": {"layouts/trial-b.yaml": layout(back="{{ nme }}")},
    "row": {"b.csv": "name,copies\nx,many\n"},
    "file": {"kit.yaml": GOOD["kit.yaml"].replace("b.csv", "lost.csv")},
}


def export(run, folder, *flags):
    return run("export", "kit", "--to", "png", "--dpi", "20", "-o", folder, *flags)


def pictures(folder):
    return {name: data for name, data in tree(folder).items() if name.endswith(".png")}


@pytest.mark.parametrize("fault", FAULTS)
def test_an_error_in_another_deck_is_not_in_the_way(run, write, tmp_path, fault):
    write(GOOD)
    run("export", "kit", "--to", "mpc", "--only", "a/c1", "-o", "sound")
    kitgen.build("kit", "sound-build", only="a")
    write(FAULTS[fault])
    result = run("export", "kit", "--to", "mpc", "--only", "a/c1", "-o", "part")
    assert result.exit_code == 0 and tree(tmp_path / "part") == tree(tmp_path / "sound")
    assert ("[errors-elsewhere]" in result.stderr) == (fault != "layout")
    assert tree(kitgen.build("kit", "build", only="a").folder) == tree(tmp_path / "sound-build/reprint")
    for flags in ((), ("--only", "b"), ("--only", "a,b/x")):
        result = export(run, "refused", *flags)
        assert result.exit_code == 1 and ("unknown-piece" not in result.stderr or fault == "layout")
    assert "[unknown-piece]" in export(run, "refused", "--only", "a/c9").stderr


def test_an_error_in_the_settings_is_in_everyones_way(run, write):
    write(GOOD | {"kit.yaml": GOOD["kit.yaml"] + "print: {paper: leter}\n"})
    assert export(run, "out", "--only", "a").exit_code == run("build", "kit", "--only", "a").exit_code == 1


def test_a_games_labels_need_every_deck(run, write):
    files = {path.name: path.read_bytes() for path in FLOOD.iterdir()}
    write(files | {"characters.yaml": "- nme: Ada\n"})
    assert [export(run, "out", "--only", deck).exit_code for deck in ("roles", "envelopes")] == [0, 1]


def test_only_the_chosen_pieces_are_laid_out(write, tmp_path):
    request, out, totals = KitRequest(write(GOOD)), Destination(tmp_path / "out"), {}

    def progress(step, done, total):
        totals[step] = total

    api.export_kit(request, "png", ExportOptions(dpi=20), PrintFlags(), out, ["a/c2"], progress)
    assert totals["laying out"] == 1


@pytest.mark.parametrize("piece", ["x-y/a-b", "x-y/a-b-2", "x.y/a.b"])
def test_a_part_has_the_file_names_of_the_whole(run, write, tmp_path, piece):
    rows = "id,name\na.b,One\na-b,Two\na-b-2,Three\n"
    write(kit_files(**{"x.y": (rows.replace("One", "Uno"), layout(back=None)), "x-y": (rows, layout(back=None))}))
    assert export(run, "whole").exit_code == export(run, "part", "--only", piece).exit_code == 0
    (picture,) = pictures(tmp_path / "part").items()
    assert picture in pictures(tmp_path / "whole").items()


def test_a_reprint_still_compares_the_backs_of_its_deck(write, tmp_path):
    kit = write(kit_files(cards=(names(2), layout(), "face_down: true")))
    assert [problem.code for problem in kitgen.build(kit, tmp_path / "out", only="cards/c1").problems] == [
        "backs-differ"
    ]
