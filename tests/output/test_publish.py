import errno
import json
from pathlib import Path

import pytest

from kitgen import KitError
from kitgen.output.publish import publish, subfolder, write_file
from kitgen.output.stored import json_lines, sha256_of


def pdf(words):
    """Bytes that pass for a PDF of kitgen's."""
    return b"%PDF-1.7\n% ReportLab Generated PDF\n/Creator (kitgen) " + words + b"\nstartxref\n9\n%%EOF\n"


OLD, NEW = pdf(b"old"), pdf(b"new")


def output(*names, content=OLD):
    listed = [{"path": name, "sha256": sha256_of(content)} for name in names]
    listing = json_lines({"format": 1, "target": "trial", "files": listed})
    return [*((name, content) for name in names), ("manifest.json", listing)]


def tree(folder):
    return {path.relative_to(folder).as_posix(): path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "out"
    publish(folder, output("a.pdf", "b.pdf", "deck/c.png"))
    publish(folder / "reprint", output("a.pdf"))
    (folder / "notes.pdf").write_bytes(b"mine")
    (folder / "printed.json").write_bytes(b"{}")
    return folder


def test_only_what_the_last_manifest_lists_is_removed(folder):
    publish(folder, output("a.pdf", "d.pdf", content=NEW), clear_reprint=True)
    files = tree(folder)
    assert sorted(files) == ["a.pdf", "d.pdf", "manifest.json", "notes.pdf", "printed.json"]
    assert (files["a.pdf"], files["notes.pdf"]) == (NEW, b"mine")


@pytest.mark.parametrize("failure", [PermissionError(errno.EACCES, "In use"), KeyboardInterrupt()])
@pytest.mark.parametrize("step", range(9))
def test_a_swap_that_fails_at_any_step_is_undone(folder, monkeypatch, failure, step):
    before, steps, replace = tree(folder), iter(range(100)), Path.replace

    def failing(source, target):
        if next(steps) == step:
            raise failure
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", failing)
    with pytest.raises((KitError, KeyboardInterrupt)) as caught:
        publish(folder, output("a.pdf", "more/d.pdf", content=NEW), clear_reprint=True)
    assert tree(folder) == before
    assert caught.type is KeyboardInterrupt or "PDF viewer" in caught.value.problems[0].hint


def test_a_full_disk_changes_nothing(folder, tmp_path, monkeypatch):
    before = tree(tmp_path)

    def full(path, data):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", full)
    for target in (folder, tmp_path / "new" / "folder"):
        with pytest.raises(KitError, match=r'a\.pdf" cannot be written: no space left on device; nothing was changed'):
            publish(target, output("a.pdf"))
    with pytest.raises(KitError):
        write_file(folder / "printed.json", b"")
    assert tree(tmp_path) == before


def test_a_failure_while_making_the_files_changes_nothing(folder):
    def files():
        yield "a.pdf", b"new"
        raise KeyboardInterrupt

    before = tree(folder)
    with pytest.raises(KeyboardInterrupt):
        publish(folder, files())
    assert tree(folder) == before


def test_the_old_manifest_is_not_trusted(folder, tmp_path):
    (tmp_path / "elsewhere").mkdir()
    outside = tmp_path / "elsewhere" / "keep.pdf"
    outside.write_bytes(b"keep")
    (folder / "link").symlink_to(outside.parent)
    (folder / "roles.yaml").write_bytes(b"keep")
    paths = [
        "../elsewhere/keep.pdf",
        str(outside),
        "link/keep.pdf",
        "printed.json",
        "roles.yaml",
        "",
        "\0",
        "x" * 999,
        7,
    ]
    for digest in (sha256_of(b"keep"), sha256_of(b"{}"), None):
        listed = [*({"path": path, "sha256": digest} for path in paths), None]
        (folder / "manifest.json").write_text(json.dumps({"format": 1, "target": "trial", "files": listed}))
        publish(folder, output("a.pdf"))
    assert outside.exists() and (folder / "printed.json").exists() and (folder / "roles.yaml").exists()


@pytest.mark.parametrize("damage", [b"", b"\xff{", b"[]", b'{"files": 3}', b"[" * 100_000])
def test_a_damaged_manifest_is_replaced(folder, damage):
    (folder / "manifest.json").write_bytes(damage)
    publish(folder, output("a.pdf", content=NEW))
    assert (folder / "a.pdf").read_bytes() == NEW


def test_nothing_is_written_through_a_link(tmp_path):
    folder, outside = tmp_path / "out", tmp_path / "outside"
    publish(outside, output("a.pdf"))
    before = tree(outside)
    folder.mkdir()
    (folder / "a.pdf").symlink_to(outside / "a.pdf")
    (folder / "reprint").symlink_to(outside)
    with pytest.raises(KitError, match=r'a\.pdf" would be replaced'):
        publish(folder, output("a.pdf", content=NEW), clear_reprint=True)
    publish(folder, output("a.pdf", content=NEW), clear_reprint=True, overwrite=True)
    for name in ("reprint/a.pdf", "../outside/a.pdf"):
        with pytest.raises(KitError, match="outside the output folder"):
            publish(folder, output(name))
    with pytest.raises(KitError, match="it is a link"):
        subfolder(folder, "reprint")
    assert tree(outside) == before


@pytest.mark.parametrize(
    ("name", "content", "reason"),
    [
        ("fox.png", b"art", "kitgen did not write it"),
        ("manifest.json", b'[{"name": "Cargo"}]', "kitgen did not write it"),
        ("fox.png/inside", b"", "a folder has that name"),
    ],
)
def test_a_kits_own_files_are_never_replaced(write, name, content, reason):
    kit = write({"kit.yaml": "format: 1", name: content})
    before = tree(kit)
    with pytest.raises(KitError, match=reason):
        publish(kit, output("a.pdf", "fox.png"))
    assert tree(kit) == before


def test_an_output_folder_that_is_a_file(folder):
    with pytest.raises(KitError, match="it is a file, where a folder is needed"):
        publish(folder / "notes.pdf", output("a.pdf"))


def test_a_name_that_changes_only_its_letter_case(tmp_path):
    publish(tmp_path, output("Deck/Fox.png"))
    # On a disk that ignores letter case, the old file answers to the new name too.
    (tmp_path / "Deck/fox.png").hardlink_to(tmp_path / "Deck/Fox.png")
    assert publish(tmp_path, output("Deck/fox.png", content=NEW)) == []
    assert {name: data for name, data in tree(tmp_path).items() if name.endswith(".png")} == {"Deck/fox.png": NEW}


def test_a_file_that_the_kit_reads_is_neither_replaced_nor_removed(tmp_path):
    publish(tmp_path, output("cards.csv"))
    inputs = [tmp_path / "cards.csv"]
    with pytest.raises(KitError, match="one of the kit's own files"):
        publish(tmp_path, output("cards.csv", content=NEW), overwrite=True, inputs=inputs)
    publish(tmp_path, output("a.pdf"), inputs=inputs)
    assert inputs[0].read_bytes() == OLD
