import kitgen
from tests.output.kits import texts

KIT = {"kit.yaml": "format: 1\ntitle: T\ndecks: {a: {data: a.csv, layout: hex-tile}}", "a.csv": "name\nFox\n"}


def test_a_layout_that_was_compiled_for_another_kit_can_still_be_replaced(write, tmp_path, blank_plan):
    kitgen.build(write(KIT, "first"), tmp_path / "first-out")
    kitgen.build(write(KIT), tmp_path / "out")
    kitgen.build(write({"layouts/hex-tile.yaml": 'front: {padding: 5, text: "Own {{ name }}"}'}), tmp_path / "out")
    assert "Own Fox" in texts(tmp_path / "out" / "a.pdf")[0]
