"""No state of the cache's folder changes a result, and nobody else's files are trusted or touched."""

import errno
import os
import pickle
import random
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import kitgen
from kitgen.kit.cache import folder as cache_files
from kitgen.kit.cache.fingerprint import fingerprint
from kitgen.kit.cache.folder import CacheFile, FilesOfKit
from kitgen.kit.cache.installation import installation
from kitgen.sources import bundled
from tests.kit.cache.edited_kit import FILES, note_layouts, outcome
from tests.net.builds import FLOOD

pytestmark = pytest.mark.usefixtures("nothing_shared")
NAME = bytes(16)


@pytest.fixture
def kit(write):
    return write(FILES)


def test_a_damaged_cache_is_passed_over_and_mended(kit, tmp_path, cache_folder, monkeypatch):
    expected = outcome(kit, tmp_path / "out")
    for damage in (lambda whole: b"", lambda whole: whole[: len(whole) // 2], lambda whole: whole.replace(b"1", b"2")):
        for file in cache_folder.iterdir():
            file.write_bytes(damage(file.read_bytes()))
        assert outcome(kit, tmp_path / "out") == expected
    ids = note_layouts(monkeypatch)
    assert outcome(kit, tmp_path / "out") == expected
    assert ids == []


def test_no_changed_bit_gets_through(cache_folder):
    file = FilesOfKit(cache_folder, NAME, b"secret").file("main")
    file.write(["a value", 1.5])
    assert file.read() == ["a value", 1.5]
    (path,) = cache_folder.iterdir()
    whole, chance = path.read_bytes(), random.Random(0)
    for place in range(len(whole)):
        path.write_bytes(whole[:place] + bytes([whole[place] ^ 1 << chance.randrange(8)]) + whole[place + 1 :])
        assert file.read() is None


@pytest.mark.parametrize(("step", "code"), [("mkdir", errno.EROFS), ("touch", errno.EACCES), ("open", errno.ENOSPC)])
def test_a_cache_that_cannot_be_written_changes_nothing(kit, tmp_path, cache_folder, monkeypatch, step, code):
    original = getattr(Path, step)

    def refusing(path, *arguments, **named):
        if path.is_relative_to(cache_folder):
            raise OSError(code, os.strerror(code))
        return original(path, *arguments, **named)

    monkeypatch.setattr(Path, step, refusing)
    assert outcome(kit, tmp_path / "out") == outcome(kit, tmp_path / "out", cache=False)
    assert list(cache_folder.glob("*")) == []


def test_the_last_room_on_a_disk_is_left_for_the_output(kit, tmp_path, cache_folder, monkeypatch):
    usage = shutil.disk_usage(tmp_path)._replace(free=10_000_000)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: usage)
    assert outcome(kit, tmp_path / "out")[1]
    assert list(cache_folder.glob("*")) == []


def test_attendees_names_are_not_kept(write, tmp_path, cache_folder):
    names = write({"names.txt": "Ann Lee\nBo Chan\n"}) / "names.txt"
    built = kitgen.build(FLOOD, tmp_path / "out", names=names, only=["tents"])
    assert "names-read" in [problem.code for problem in built.problems]
    assert not cache_folder.exists()
    kitgen.build(FLOOD, tmp_path / "out", only=["tents"])
    assert list(cache_folder.iterdir())


def test_a_file_in_the_place_of_the_folder_is_left_alone(kit, tmp_path, monkeypatch):
    (tmp_path / "notes").write_text("mine")
    monkeypatch.setenv("KITGEN_CACHE", str(tmp_path / "notes"))
    assert kitgen.check(kit) == []
    assert (tmp_path / "notes").read_text() == "mine"


def test_two_builds_at_once_share_it(kit, tmp_path):
    script = "import kitgen, sys; kitgen.build(*sys.argv[1:])"
    environment = os.environ | {"PYTHONPATH": str(Path(kitgen.__file__).parent.parent)}
    builds = [subprocess.Popen([sys.executable, "-c", script, kit, tmp_path / name], env=environment) for name in "ab"]
    assert [build.wait() for build in builds] == [0, 0]
    _, expected = outcome(kit, tmp_path / "out", cache=False)
    for name in "ab":
        assert {path.name: path.read_bytes() for path in (tmp_path / name).iterdir()} == expected
    assert outcome(kit, tmp_path / "out")[1] == expected


def test_no_cache_neither_reads_nor_writes(kit, run, cache_folder, monkeypatch):
    for command in ("build", "check"):
        assert run(command, "kit", "--no-cache").exit_code == 0
    assert kitgen.check(kitgen.load_kit(kit), cache=False) == []
    assert not cache_folder.exists()

    ids = note_layouts(monkeypatch)
    for flags, times in (((), 1), ((), 1), (("--no-cache",), 2)):
        run("build", "kit", *flags)
        assert ids.count("cards/ant") == times


@pytest.mark.parametrize("place", [".cache", "../link/.cache", "../allowed/.cache", "."])
def test_a_cache_in_a_folder_of_the_kit_is_not_used(kit, tmp_path, monkeypatch, place):
    (tmp_path / "link").symlink_to(kit)
    (tmp_path / "allowed").mkdir()
    monkeypatch.chdir(kit)
    monkeypatch.setenv("KITGEN_CACHE", place)
    monkeypatch.setattr(CacheFile, "read", lambda self: pytest.fail("it was read"))
    assert kitgen.check(allow_folders=[tmp_path / "allowed"], kit=".") == []
    assert list(tmp_path.rglob("*.kitgen-cache")) == []


class Planted:
    def __init__(self, folder):
        self.folder = folder

    def __reduce__(self):
        return os.mkdir, (str(self.folder),)


def test_a_planted_file_runs_nothing_even_with_the_right_seal(cache_folder, tmp_path):
    file = FilesOfKit(cache_folder, NAME, b"secret").file("main")
    file.write(Planted(tmp_path / "ran"))
    assert file.read() is None
    (path,) = cache_folder.iterdir()
    path.write_bytes(bytes(32) + pickle.dumps("unsealed"))
    assert file.read() is None
    FilesOfKit(cache_folder, NAME, b"another's secret").file("main").write("sealed")
    assert file.read() is None
    assert not (tmp_path / "ran").exists()


def test_a_value_that_cannot_be_pickled_is_never_reused(cache_folder):
    endless = []
    endless.append(endless)
    assert fingerprint(endless) != fingerprint(endless)
    file = FilesOfKit(cache_folder, NAME, b"secret").file("main")
    file.write(lambda: None)
    assert file.read() is None


def test_the_files_used_longest_ago_go_and_no_others(cache_folder, monkeypatch):
    monkeypatch.setattr(cache_files, "MOST_BYTES", 3500)
    files = [FilesOfKit(cache_folder, bytes([number]) * 16, b"").file("main") for number in range(5)]
    for file in files[:3]:
        file.write(bytes(1000))
    (cache_folder / "notes.txt").write_bytes(bytes(9000))
    for age, path in enumerate(sorted(cache_folder.iterdir())):
        os.utime(path, (age, age))
    files[0].read()
    files[3].write(bytes(1000))
    files[4].write(bytes(4000))
    cache_files.remove_oldest(cache_folder)
    assert [file.read() is not None for file in files] == [True, False, True, True, False]
    assert (cache_folder / "notes.txt").exists()


def test_a_build_keeps_the_folder_within_its_limit(kit, tmp_path, cache_folder, monkeypatch):
    def size():
        return sum(path.stat().st_size for path in cache_folder.iterdir())

    outcome(kit, tmp_path / "out")
    limit = size() + 1000
    monkeypatch.setattr(cache_files, "MOST_BYTES", limit)
    outcome(kit, tmp_path / "out", paper="letter")
    assert limit / 2 < size() <= limit


def test_another_kitgen_or_library_is_another_installation(tmp_path, monkeypatch):
    for name in ("PACKAGE", "LAYOUTS", "FONTS"):
        (tmp_path / name / "inner").mkdir(parents=True)
        monkeypatch.setattr(bundled, name, tmp_path / name)
    monkeypatch.syspath_prepend(tmp_path)
    started = bundled.IMPORTED_AT
    monkeypatch.setattr(bundled, "IMPORTED_AT", float("inf"))
    seen = [installation()]
    for name in ("PACKAGE", "LAYOUTS", "FONTS"):
        for content in ("one", "three"):
            (tmp_path / name / "inner" / "file").write_text(content)
            seen.append(installation())
    (tmp_path / "pillow-1.dist-info").mkdir()
    seen.append(installation())
    shutil.move(tmp_path / "pillow-1.dist-info", tmp_path / "pillow-2.dist-info")
    seen.append(installation())
    monkeypatch.setattr(sys, "version", "4.0")
    seen.append(installation())
    assert len(set(seen)) == len(seen)

    monkeypatch.setattr(bundled, "IMPORTED_AT", started)
    assert installation() is None


def test_another_installation_reuses_nothing(kit, monkeypatch):
    ids = note_layouts(monkeypatch)
    kitgen.check(kit)
    monkeypatch.setattr(sys, "version", "4.0")
    kitgen.check(kit)
    assert ids.count("cards/ant") == 2


def test_a_setting_of_reportlabs_is_part_of_the_installation(monkeypatch):
    before = installation()
    monkeypatch.setenv("RL_pdfMultiLine", "1")
    assert installation() != before
