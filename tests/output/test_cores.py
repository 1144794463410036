import os
import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or len(os.sched_getaffinity(0)) < 2, reason="work is shared only on Linux with two cores"
)


def run(code, *arguments):
    """In a process of its own, because the test runner has threads and so would never fork."""
    return subprocess.run([sys.executable, "-c", code, *arguments], capture_output=True, text=True, check=True).stdout


def test_results_keep_their_order_and_come_from_several_processes():
    code = """if 1:
        import os
        from kitgen.model.cores import in_order
        numbers, makers = zip(*in_order(lambda n: (n, os.getpid()), range(500)))
        print(numbers == tuple(range(500)), len(set(makers)) > 1)
    """
    assert run(code) == "True True\n"


def test_work_that_dies_in_a_copy_is_done_here():
    code = """if 1:
        import os
        from kitgen.model.cores import in_order
        here = os.getpid()
        print(sum(in_order(lambda n: n if os.getpid() == here else os._exit(1), range(500))))
    """
    assert run(code) == "124750\n"


def test_one_core_and_two_write_the_same_bytes(write, tmp_path):
    rows = "".join(f"Card {n},fire,Draw **{n}** :flame: cards\n" for n in range(120))
    cards = write({"cards.csv": "name,type,text\n" + rows}) / "cards.csv"
    code = """if 1:
        import os, sys, kitgen
        kitgen.build(sys.argv[1], sys.argv[2] + "/two", low_ink=True)
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
        kitgen.build(sys.argv[1], sys.argv[2] + "/one", low_ink=True)
    """
    run(code, str(cards), str(tmp_path))
    one, two = ({path.name: path.read_bytes() for path in (tmp_path / name).iterdir()} for name in ("one", "two"))
    assert len(one) == 3
    assert one == two
