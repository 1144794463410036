"""Work is shared between cores with the same results, by forked workers and by spawned ones."""

import os
import pickle
import signal
import subprocess
import sys
import threading
from contextlib import contextmanager
from pathlib import Path

import PIL.Image
import pytest

import kitgen
from kitgen.kit.laid_kit import engine_for
from kitgen.layout.engine import Setup
from kitgen.model import cores, workers
from kitgen.sources.bundled import bundled_kits

ROOT = Path(__file__).parents[2]
TASKS = """
import os, tempfile, time

def square(number):
    return number * number, os.getpid()

def die_elsewhere(task):
    number, home = task
    return number if os.getpid() == home or number > 40 else os._exit(1)

def fail_at_odd_tens(number):
    if number in (10, 30):
        raise ValueError(number)

def bulky(number):
    return bytes([number]) * 1_500_000, os.getpid()

def stay_in_a_temporary_folder(task):
    home, sign = task
    if os.getpid() != home:
        with tempfile.TemporaryDirectory():
            open(sign, "w").close()
            time.sleep(60)
    while not os.path.exists(sign):
        time.sleep(0.01)

def hang_elsewhere(task):
    number, home, sign = task
    if os.getpid() != home:
        open(sign, "w").close()
        time.sleep(60)
    while not os.path.exists(sign):
        time.sleep(0.01)
    return number

def rest(number):
    os.write(99, b"%d\\n" % os.getpid())
    time.sleep(0.05)
"""
# A script with no guard. It lets the workers finish before it goes on, so that their results are sure to be used.
SCRIPT = """
import contextlib, os, sys, threading
from kitgen.model import cores, workers
import tasks
print("started")
cores.core_count = lambda: 3
workers.seconds_to_start = lambda: 0
if sys.argv[1] == "spawn":
    workers.can_fork = lambda: False

@contextlib.contextmanager
def working_first(*job, working=workers.working):
    with working(*job):
        for thread in threading.enumerate()[1:]:
            thread.join()
        yield

workers.working = working_first
"""
SCRIPT_THAT_DOES_NOT_WAIT = SCRIPT.partition("@contextlib")[0]
both_ways = pytest.mark.parametrize("way", ["fork", "spawn"])


@pytest.fixture
def script(write):
    def command_for(code, way, start=SCRIPT):
        folder = write({"tasks.py": TASKS, "script.py": start + code})
        return [sys.executable, str(folder / "script.py"), way]

    return command_for


def output_of(command, **options):
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    result = subprocess.run(command, capture_output=True, text=True, env=environment, check=False, **options)
    assert (result.returncode, result.stderr) == (0, "")
    return result.stdout.splitlines()


@both_ways
def test_results_are_those_of_map_whatever_befalls_the_workers(script, way):
    code = """
counts = []
squares, makers = zip(*cores.in_order(tasks.square, range(50), counts.append))
print(squares == tuple(n * n for n in range(50)), len(set(makers)), counts[-1])
print(cores.in_order(tasks.die_elsewhere, [(n, os.getpid()) for n in range(50)]) == list(range(50)))
print(cores.in_order(lambda n: n + 1, range(3)))
print([(data[0], pid == os.getpid()) for data, pid in cores.in_order(tasks.bulky, range(6), most_cores=2)])
try:
    cores.in_order(tasks.fail_at_odd_tens, range(50))
except ValueError as failure:
    print(failure)
"""
    bulky = str([(number, number == 0) for number in range(6)])
    assert output_of(script(code, way)) == ["started", "True 3 50", "True", "[1, 2, 3]", bulky, "10"]


@both_ways
def test_a_worker_that_hangs_in_a_task_is_not_waited_for(script, way, tmp_path):
    code = (
        f"print(cores.in_order(tasks.hang_elsewhere, [(n, os.getpid(), {str(tmp_path / 'sign')!r}) for n in (0, 1)]))"
    )
    assert output_of(script(code, way, SCRIPT_THAT_DOES_NOT_WAIT), timeout=50) == ["started", "[0, 1]"]


def test_a_task_is_waited_for_until_its_worker_has_gone_on():
    in_hand, share, order = workers.InHand(), range(9, 0, -1), []
    in_hand.note(share, 9)
    in_hand.wait_for(8, most_seconds=600)
    worker = threading.Timer(0.05, lambda: (order.append("result"), in_hand.note(share, 8)))
    worker.start()
    in_hand.wait_for(9, most_seconds=600)
    order.append("waited")
    worker.join()
    assert order == ["result", "waited"]


def test_forks_that_share_pieces_captions_and_files_write_the_same_bytes(script, write, tmp_path):
    files = {
        "kit.yaml": "format: 1\ntitle: T\ndecks: {a: {data: c.csv, layout: c}, b: {data: c.csv, layout: c}}",
        "layouts/c.yaml": 'front: {padding: 5, text: "{{ name }} {{ kit.piece.id }}"}',
        "c.csv": "name\n" + "".join(f"**Card** {number}\n" for number in range(30)),
    }
    write(files, "deck")
    code = """
import kitgen
kitgen.build("deck", "three", cache=False)
cores.core_count = lambda: 1
kitgen.build("deck", "one", cache=False)
"""
    output_of(script(code, "fork"), cwd=tmp_path)
    one, three = ({path.name: path.read_bytes() for path in (tmp_path / name).iterdir()} for name in ("one", "three"))
    assert len(one) == 4
    assert one == three


def test_a_spawned_worker_imports_nothing_from_the_current_folder(script, write):
    folder = write({f"{name}.py": "open('ran', 'w')" for name in ("pickle", "queue", "kitgen")}, "a-kit")
    code = "print(len({pid for _, pid in cores.in_order(tasks.square, range(5))}))"
    assert output_of(script(code, "spawn"), cwd=folder) == ["started", "3"]
    assert not (folder / "ran").exists()


@both_ways
def test_a_worker_that_is_ended_in_a_task_leaves_no_temporary_files(script, way, tmp_path, monkeypatch):
    (tmp_path / "temporary").mkdir()
    monkeypatch.setenv("TMPDIR", str(tmp_path / "temporary"))
    code = "cores.in_order(tasks.stay_in_a_temporary_folder, [(os.getpid(), 'at-work')] * 2)"
    output_of(script(code, way, SCRIPT_THAT_DOES_NOT_WAIT), cwd=tmp_path, timeout=50)
    assert list((tmp_path / "temporary").iterdir()) == []


@pytest.mark.skipif(sys.platform != "linux", reason="needs a named pipe")
@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
@both_ways
def test_no_worker_outlives_its_parent(script, way, ending):
    # Each process holds the test's end of a named pipe open, which therefore closes when the last has gone.
    command = script("cores.in_order(tasks.rest, range(100_000))", way, SCRIPT_THAT_DOES_NOT_WAIT)
    pipe = Path(command[1]).with_name("pids")
    os.mkfifo(pipe)
    with pipe.with_name("tasks.py").open("a") as tasks:
        tasks.write(f"os.dup2(os.open({str(pipe)!r}, os.O_WRONLY), 99)")
    environment = os.environ | {"PYTHONPATH": str(ROOT), "TMPDIR": str(pipe.parent)}
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, env=environment, **quiet) as parent, pipe.open() as pids:
        seen = set()
        while len(seen) < 3:
            seen.add(int(pids.readline()))
        parent.send_signal(ending)
        assert len(pids.readlines()) < 10_000
    assert parent.returncode == -ending


@pytest.fixture
def spawned_results(monkeypatch, tmp_path):
    """Call it to have a spawned worker do all tasks but the first. It gives the names of the work so done."""
    names, working = [], workers.working

    @contextmanager
    def working_first(work, tasks, shares, results):
        before = set(threading.enumerate())
        with working(work, tasks, shares, results):
            for thread in set(threading.enumerate()) - before:
                thread.join()
            if len(results) == len(tasks) - 1:
                names.append(getattr(work, "func", work).__name__)
            yield

    def share():
        monkeypatch.setenv("KITGEN_CACHE", str(tmp_path / "empty-cache"))
        monkeypatch.setattr(cores, "core_count", lambda: 2)
        monkeypatch.setattr(workers, "can_fork", lambda: False)
        monkeypatch.setattr(workers, "seconds_to_start", lambda: 0)
        monkeypatch.setattr(workers, "working", working_first)
        return names

    return share


def test_a_build_on_a_thread_with_spawned_workers_writes_the_same_bytes(write, tmp_path, spawned_results):
    rows = "".join(f"Card {n},{n % 3}.png,Draw **{n}** :flame: cards\n" for n in range(12))
    folder = write({"cards.csv": "name,image,text\n" + rows})
    for number in range(3):
        PIL.Image.new("RGB", (300, 200), (80 * number, 0, 0)).save(folder / f"{number}.png")
    kitgen.build(folder / "cards.csv", tmp_path / "one")
    for picture in folder.glob("*.png"):
        picture.touch()  # or this process would remember it

    shared = spawned_results()
    building = threading.Thread(target=kitgen.build, args=(folder / "cards.csv", tmp_path / "two"))
    building.start()
    building.join()
    one, two = ({path.name: path.read_bytes() for path in (tmp_path / name).iterdir()} for name in ("one", "two"))
    assert {"_sound_bitmap", "noted_work", "pack"} <= set(shared)
    assert len(one) == 3
    assert one == two


def test_the_same_piece_is_blamed_for_a_limit_on_any_number_of_cores(write, spawned_results):
    files = {
        "kit.yaml": "format: 1\ntitle: T\ndecks: {c: {data: c.csv, layout: c}}",
        "layouts/c.yaml": 'front: {text: "{{ name * size }}"}',
        "c.csv": "name,size\nA,1\nB,99999999\nC,1\nD,99999999\n",
    }
    folder = write(files)
    on_one = kitgen.check(folder)
    assert "limit" in {problem.code for problem in on_one}
    shared = spawned_results()
    assert kitgen.check(folder) == on_one
    assert shared == ["noted_work"]


def test_simulated_games_are_the_same_with_a_spawned_worker(run, spawned_results):
    command = ("simulate", "river-town", "--json", "--games", "50", "--strategy", "naive")
    on_one = run(*command).stdout
    shared = spawned_results()
    assert run(*command).stdout == on_one
    assert "_play_batch" in shared


@pytest.mark.parametrize("name", bundled_kits())
def test_an_engine_and_its_pieces_can_be_sent_to_a_worker(name):
    kit = kitgen.load_kit(name)
    pieces, setup = kit.pieces[:1], Setup.of(kit.print_options)
    here = engine_for(kit), pieces
    there = pickle.loads(pickle.dumps(here))
    first, second = (engine.lay_out(piece, None, setup, with_hash=True) for engine, (piece,) in (here, there))
    assert first.hash == second.hash != ""
