"""Builds that are stopped by real signals, at each step of their writing."""

import json
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager

import pytest

import kitgen
from kitgen.output.leftovers import clear_leftovers
from kitgen.output.publish import publish
from kitgen.output.stored import sha256_of
from tests.output.kits import kit_files, layout, names, tree

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals")

# Publishes the files of one folder in another. Before the numbered write or move, it waits for a line.
CHILD = """
import sys
from itertools import count
from pathlib import Path
from kitgen.output.publish import publish

source, folder, stop = Path(sys.argv[1]), Path(sys.argv[2]), int(sys.argv[3])
steps = count()

def pausing(method):
    def step(*arguments):
        if next(steps) == stop:
            print("waiting", flush=True)
            sys.stdin.readline()
        return method(*arguments)
    return step

Path.write_bytes, Path.replace = pausing(Path.write_bytes), pausing(Path.replace)
files = [(name, (source / name).read_bytes()) for name in ("print-plan.pdf", "a.pdf", "manifest.json")]
publish(folder, files, clear_reprint=True)
"""
WRITING, FIRST_MOVE, MID_SWAP, LAST_MOVE = 1, 4, 9, 10
"""Steps 0 to 3 write three files and the list of them. Then four files move out, and three move in."""


@pytest.fixture(scope="module")
def builds(tmp_path_factory):
    """A folder with the kit, its build in new/, and that of an earlier kit in old/."""
    root = tmp_path_factory.mktemp("builds")
    kits = {"old": kit_files(a=(names(1), layout()), b=(names(1), layout())), "new": kit_files(a=(names(2), layout()))}
    for name, files in kits.items():
        for path, text in files.items():
            (root / "kit" / path).parent.mkdir(parents=True, exist_ok=True)
            (root / "kit" / path).write_text(text)
        kitgen.build(root / "kit", root / name)
    return root


@pytest.fixture
def out(builds, tmp_path):
    return shutil.copytree(builds / "old", tmp_path / "out")


@pytest.fixture
def paused_at(builds, out):
    @contextmanager
    def start(step, **options):
        command = [sys.executable, "-c", CHILD, builds / "new", out, str(step)]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, **options) as child:
            assert child.stdout.readline() == b"waiting\n"
            yield child

    return start


@pytest.fixture
def kill_at(paused_at):
    def kill(step):
        with paused_at(step) as child:
            child.kill()
            child.wait()

    return kill


def codes(problems):
    return [problem.code for problem in problems]


@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
@pytest.mark.parametrize("step", [WRITING, MID_SWAP])
def test_a_request_to_end_cleans_up_at_once(builds, out, paused_at, name, step):
    number = signal.Signals[name]
    with paused_at(step, preexec_fn=lambda: signal.signal(number, signal.SIG_DFL)) as child:
        child.send_signal(number)
        assert child.wait() == -number
    assert tree(out) == tree(builds / "old")


def test_a_signal_that_is_ignored_stays_ignored(builds, out, paused_at):
    with paused_at(MID_SWAP, preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_IGN)) as child:
        child.send_signal(signal.SIGHUP)
    assert child.returncode == 0 and tree(out) == tree(builds / "new")


@pytest.mark.parametrize("step", range(LAST_MOVE + 1))
def test_after_a_kill_at_any_step_the_old_output_comes_back(builds, out, kill_at, step):
    kill_at(step)
    mixed = step > FIRST_MOVE
    assert (out / "manifest.json").exists() != mixed
    assert codes(clear_leftovers(out)) == ["mixed-output"] * mixed
    assert tree(out) == tree(builds / "old")


def test_a_mixed_output_is_not_recorded_and_the_next_build_mends_it(builds, out, kill_at, run):
    kill_at(MID_SWAP)
    assert run("calibrate", "-o", "out/test.pdf").exit_code == 0
    (out / "test.pdf").unlink()
    result = run("printed", "-o", "out")
    assert result.exit_code == 1 and "[mixed-output]" in result.stderr
    assert codes(kitgen.build(builds / "kit", out).problems) == ["mixed-output", "files-removed"]
    assert tree(out) == tree(builds / "new")


def test_a_file_put_there_after_the_kill_stays(builds, out, kill_at):
    kill_at(LAST_MOVE)
    (out / "a.pdf").write_text("mine")
    with pytest.raises(kitgen.KitError) as caught:
        kitgen.build(builds / "kit", out)
    assert codes(caught.value.problems) == ["mixed-output", "cannot-write"]
    assert tree(out) == tree(builds / "old") | {"a.pdf": b"mine"}


def test_a_running_build_keeps_its_work_folder(builds, out, paused_at):
    with paused_at(WRITING) as child:
        kitgen.build(builds / "kit", out, paper="letter")
        assert len(list(out.glob(".kitgen-*"))) == 1
    assert child.returncode == 0 and tree(out) == tree(builds / "new")


def test_two_builds_never_swap_at_once(builds, out, paused_at):
    with paused_at(MID_SWAP) as child:
        assert clear_leftovers(out) == []
        with pytest.raises(kitgen.KitError, match="another build is replacing its files"):
            publish(out, [("a.pdf", b"")], overwrite=True)
    assert child.returncode == 0 and tree(out) == tree(builds / "new")


def test_only_work_folders_are_cleared(write, tmp_path):
    write({"new/a.pdf": "mine"}, "elsewhere")
    mine = {".kitgen-notes/new/a.pdf": "", ".kitgen-settings/colors.json": "", ".kitgen-my_ideas/new/plot.txt": ""}
    folder = write({**mine, ".kitgen-abcd1234": ""}, "out")
    (folder / ".kitgen-12345678").symlink_to(tmp_path / "elsewhere")
    before = tree(tmp_path)
    write({".kitgen-release1/new/a.pdf": "", "reprint/.kitgen-0123abcd/lock": ""}, "out")
    assert clear_leftovers(folder) == []
    assert tree(tmp_path) == before


def test_a_leftover_reaches_nothing_but_output_files(write, tmp_path):
    write({"keep.pdf": "keep", "out/roles.yaml": "keep"}, ".")
    before = tree(tmp_path)
    listed = json.dumps(dict.fromkeys(["../keep.pdf", "roles.yaml"], sha256_of(b"keep")))
    write({"lock": "", "swap.json": listed, "new/a.pdf": "", "old/run.sh": ""}, "out/.kitgen-0123abcd")
    clear_leftovers(tmp_path / "out")
    assert tree(tmp_path) == before
