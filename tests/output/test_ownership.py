"""A build or an export replaces and removes only what kitgen wrote."""

import json

import pikepdf
import pytest
from PIL import Image

import kitgen
from tests.output.kits import kit_files, layout, manifest, names, texts, tree

TWO_DECKS = kit_files(a=(names(2), layout()), b=(names(1), layout()))
ONE_DECK = kit_files(a=(names(3), layout()))
SMALL_PNG = ("--to", "png", "--dpi", "20", "-o", "out")

pytestmark = pytest.mark.usefixtures("blank_plan")


@pytest.fixture
def out(run, write, tmp_path):
    """A folder with a build of the decks a and b. The kit has since lost b, and a has grown."""
    write(TWO_DECKS)
    assert run("build", "kit", "-o", "out").exit_code == 0
    write(ONE_DECK)
    return tmp_path / "out"


def refused(run, folder, *arguments):
    before = tree(folder)
    result = run(*arguments)
    assert result.exit_code == 1 and "[cannot-write]" in result.stderr
    assert tree(folder) == before
    return result.stderr


def annotate(path):
    with pikepdf.open(path, allow_overwriting_input=True) as pdf:
        pdf.docinfo["/Subject"] = "my notes"
        pdf.save(path)


def append_an_update(path):
    path.write_bytes(path.read_bytes() + b"xref\n0 0\ntrailer <</Prev 9>>\nstartxref\n9\n%%EOF\n")


def change_a_word(path):
    path.write_bytes(path.read_bytes().replace(b"(Trial", b"(Tr1al"))


def drop_digests(folder):
    """Makes its manifest as release 1 wrote them."""
    content = manifest(folder)
    for file in content["files"]:
        del file["sha256"]
    (folder / "manifest.json").write_text(json.dumps(content))


def test_every_file_in_the_way_is_named(run, write, tmp_path):
    write({"cards.csv": names(1), "cards.pdf": "mine", "print-plan.pdf": "mine too", "other.pdf": "and this"}, ".")
    said = refused(run, tmp_path, "build", "cards.csv", "-o", ".")
    assert '"print-plan.pdf", "cards.pdf" would be replaced' in said and "--overwrite" in said
    with pytest.raises(kitgen.KitError, match="would be replaced"):
        kitgen.build("cards.csv", ".")
    kitgen.build("cards.csv", ".", overwrite=True)
    assert "c1" in texts(tmp_path / "cards.pdf")[0].lower() and (tmp_path / "other.pdf").read_text() == "and this"
    assert run("build", "cards.csv", "-o", ".", "--paper", "letter").exit_code == 0


@pytest.mark.parametrize("edit", [annotate, append_an_update, change_a_word])
def test_an_edited_file_is_neither_replaced_nor_removed(run, out, edit):
    edit(out / "a.pdf")
    edit(out / "b.pdf")
    edited = (out / "b.pdf").read_bytes()
    assert "b.pdf" not in refused(run, out, "build", "kit", "-o", "out")
    result = run("build", "kit", "-o", "out", "--overwrite")
    assert result.exit_code == 0 and '"b.pdf" [files-kept]' in result.stderr
    assert "F-c3" in texts(out / "a.pdf")[0] and (out / "b.pdf").read_bytes() == edited


def test_a_note_says_what_was_removed(run, out):
    assert run("build", "kit", "-o", "out", "--only", "a").stderr == ""
    (note,) = kitgen.build("kit", out).problems
    assert (note.severity, note.code) == ("note", "files-removed")
    assert note.message.endswith('"b.pdf", "reprint/reprint.pdf", "reprint/a.pdf"')
    assert sorted(tree(out)) == ["a.pdf", "manifest.json", "print-plan.pdf"]
    assert kitgen.build("kit", out).problems == ()


def test_a_build_without_digests_is_replaced(run, out):
    drop_digests(out)
    assert run("build", "kit", "-o", "out").exit_code == 0
    assert sorted(tree(out)) == ["a.pdf", "manifest.json", "print-plan.pdf"]


@pytest.mark.parametrize("edit", [annotate, append_an_update])
def test_without_digests_an_edited_pdf_is_still_told(run, out, edit):
    drop_digests(out)
    edit(out / "a.pdf")
    refused(run, out, "build", "kit", "-o", "out")


@pytest.mark.parametrize("target", ["png", "tts", "mpc", "shop"])
def test_an_export_without_digests_is_replaced(run, write, tmp_path, target):
    write(kit_files(a=(names(1), layout())))
    run("export", "kit", "--to", target, "-o", "out")
    drop_digests(tmp_path / "out")
    write(kit_files(a=("name\nother\n", layout())))
    assert [run("export", "kit", "--to", target, "-o", folder).exit_code for folder in ("out", "fresh")] == [0, 0]
    assert tree(tmp_path / "out").keys() == tree(tmp_path / "fresh").keys()


@pytest.mark.parametrize("damage", [None, b"", b'{\n "format": 1,\n "files": [\n  {"pa', b'{"files": 3}'])
def test_a_lost_or_damaged_manifest_beside_kitgens_pdfs(run, out, damage):
    (out / "manifest.json").unlink()
    if damage is not None:
        (out / "manifest.json").write_bytes(damage)
    assert run("build", "kit", "-o", "out").exit_code == 0
    assert "F-c3" in texts(out / "a.pdf")[0] and manifest(out)["files"][1]["path"] == "a.pdf"


@pytest.mark.parametrize(
    "content", ['{"name": "app"}', '{"files": ["app.js"]}', '["a"]', "{} // mine", '{"format": 1}']
)
def test_somebodys_own_manifest(run, write, content):
    write(ONE_DECK)
    folder = write({"manifest.json": content}, "out")
    assert "manifest.json" in refused(run, folder, "build", "kit", "-o", "out")
    assert "manifest.json" in refused(run, folder, "export", "kit", *SMALL_PNG)


def test_somebodys_own_manifest_beside_kitgens_pdfs(run, out):
    (out / "manifest.json").write_text('{"name": "app", "files": []}')
    refused(run, out, "build", "kit", "-o", "out")


@pytest.mark.parametrize("content", ['{"invoices": 3}', '["flyer"]', '{"pieces": ["flyer"]}'])
def test_somebodys_own_printed_json(run, out, content):
    (out / "printed.json").write_text(content)
    assert run("build", "kit", "-o", "out").exit_code == 0
    refused(run, out, "printed", "kit", "-o", "out")
    assert (out / "printed.json").read_text() == content


def test_a_damaged_record_is_replaced(run, out):
    (out / "printed.json").write_text('{\n "format": 1,\n "pri')
    assert [run("printed", "kit", "-o", "out").exit_code for _ in range(2)] == [0, 0]


@pytest.mark.parametrize("kind", [{"pieces": []}, {"target": "png", "partial": False}])
def test_a_strangers_manifest_gives_no_right_to_the_files_it_lists(run, write, kind):
    write(ONE_DECK)
    mine = {"thesis.pdf": b"%PDF-1.7 mine", "accounts.csv": b"a,b", "save.json": b"{}", "a.pdf": b"%PDF-1.7 mine"}
    listing = {"format": 1, "files": [{"path": name} for name in (*mine, "photo.png")], **kind}
    folder = write({**mine, "manifest.json": json.dumps(listing)}, "out")
    Image.new("RGB", (9, 9)).save(folder / "photo.png", dpi=(300, 300))
    refused(run, folder, "build", "kit", "-o", "out")
    assert run("build", "kit", "-o", "out", "--overwrite").exit_code == 0
    assert tree(folder).keys() >= {*mine, "photo.png"}


def test_the_reprint_folder(run, out):
    (out / "reprint").mkdir()
    (out / "reprint/a.pdf").write_text("mine")
    assert "a.pdf" in refused(run, out, "build", "kit", "-o", "out", "--only", "a")
    assert run("build", "kit", "-o", "out", "--only", "a", "--overwrite").exit_code == 0
    annotate(out / "reprint/a.pdf")
    assert run("build", "kit", "-o", "out").exit_code == 0
    assert list(tree(out / "reprint")) == ["a.pdf"]


def test_an_export_over_somebodys_picture(run, write):
    write(ONE_DECK)
    folder = write({"a/c2-front.png": "mine", "a/c3-back.png": "mine"}, "out")
    said = refused(run, folder, "export", "kit", *SMALL_PNG)
    assert "c2-front.png" in said and "c3-back.png" in said
    assert run("export", "kit", *SMALL_PNG, "--overwrite").exit_code == 0
    Image.new("RGB", (9, 9)).save(folder / "a/c1-front.png", dpi=(20, 20), compress_level=4)
    assert "c1-front.png" in refused(run, folder, "export", "kit", *SMALL_PNG)


def test_an_export_among_the_kits_files_replaces_its_own(run, write):
    write(ONE_DECK)
    assert [run("export", "kit", "--to", "png", "--dpi", dpi, "-o", "kit").exit_code for dpi in ("20", "21")] == [0, 0]


def test_the_data_file_is_never_replaced(run, write):
    folder = write({"cards.json": '[{"name": "Fox"}]'}, ".")
    assert "kit's own files" in refused(run, folder, "export", "cards.json", "--to", "tts", "-o", ".", "--overwrite")


def test_calibration_replaces_only_a_file_named_outright_or_its_own(run, write, tmp_path):
    write({"calibration.pdf": "mine"}, "output")
    refused(run, tmp_path, "calibrate")
    assert run("calibrate", "-o", "output/calibration.pdf").exit_code == 0
    assert run("calibrate", "--paper", "letter").exit_code == 0
    assert list(tree(tmp_path / "output")) == ["calibration.pdf"]


@pytest.mark.parametrize("theirs", [b'{"name": "my web app", "icons": [],} // notes', "// mine".encode("utf-16")])
@pytest.mark.parametrize(("name", "command"), [("manifest.json", "build"), ("printed.json", "printed")])
def test_a_file_that_is_not_strict_json_is_somebody_elses(run, out, name, command, theirs):
    (out / name).write_bytes(theirs)
    assert run(command, "kit", "-o", "out").exit_code == 1
    assert (out / name).read_bytes() == theirs
