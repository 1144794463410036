import gc
import os
import signal
import textwrap
import uuid

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings

from kitgen.cli import progress
from kitgen.cli.main import main
from kitgen.model import cores
from kitgen.model.page import Page
from kitgen.model.sizes import PAPERS
from tests.net.builds import Builds
from tests.shared_work import share_no_work, share_work

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=50, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

# At Python's own thresholds, the search for garbage takes a large part of the run.
gc.set_threshold(1_000_000, 2, 2)

# A shell's background job ignores Ctrl-C, and so would the processes that tests start and then interrupt.
if signal.getsignal(signal.SIGINT) == signal.SIG_IGN:
    signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_collection_finish():
    """The modules and the tests stay to the end, so no search for garbage needs to go through them."""
    gc.freeze()


def pytest_runtest_logfinish():
    """One search after each test. What outlasts it is mostly modules and caches, which later ones can skip too."""
    gc.collect()
    gc.freeze()


@pytest.fixture(scope="session", autouse=True)
def no_progress_lines():
    """A command prints its progress once it has run for a while, which depends on the machine's load."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(progress, "monotonic", lambda: 0.0)
        yield


@pytest.fixture(scope="session", autouse=True)
def one_core():
    """The tests themselves fill the machine. Those about sharing work raise this, or start a process."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(cores, "core_count", lambda: 1)
        yield


@pytest.fixture(scope="session", autouse=True)
def away_from_the_users_cache(tmp_path_factory):
    """For the fixtures that several tests share."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("KITGEN_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(scope="session", autouse=True)
def work_shared_between_kits():
    with pytest.MonkeyPatch.context() as patch:
        share_work(patch)
        yield


@pytest.fixture
def nothing_shared(monkeypatch):
    share_no_work(monkeypatch)


@pytest.fixture
def problems_alone(monkeypatch):
    """Loading a kit with errors compiles all its layouts, only to tell which decks each error concerns. Skips that."""
    monkeypatch.setattr("kitgen.kit.layout_readers.note_layout_readers", lambda kit, concerns: None)


@pytest.fixture
def blank_plan(monkeypatch):
    """The print plan takes half of a small build's time. For tests that never read it, and do not use `builds`."""
    for pages in ("kitgen.output.build.plan_pages", "kitgen.output.rooms.rooms_plan_pages"):
        monkeypatch.setattr(pages, lambda *_: [Page(PAPERS["a4"])])


@pytest.fixture(autouse=True)
def cache_folder(tmp_path_factory, monkeypatch):
    """Each test starts with an empty cache, in a folder that is not there yet."""
    folder = tmp_path_factory.getbasetemp() / "caches" / uuid.uuid4().hex
    monkeypatch.setenv("KITGEN_CACHE", str(folder))
    return folder


@pytest.fixture(scope="session")
def builds(tmp_path_factory):
    """Whole outputs, each made once for all the tests that read it. No test may change one."""
    folder = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        folder = folder.parent  # which all the workers of this run share
    return Builds(folder / "builds")


@pytest.fixture
def write(tmp_path):
    """Writes files (name to text or bytes) into a fresh kit folder, and returns the folder."""

    def write_files(files, folder="kit"):
        root = tmp_path / folder
        for name, content in files.items():
            path = root / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content if isinstance(content, bytes) else textwrap.dedent(content).lstrip("\n").encode())
        return root

    return write_files


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs a kitgen command in the test's own folder, and returns click's result."""
    monkeypatch.chdir(tmp_path)
    return lambda *arguments: CliRunner().invoke(main, arguments, catch_exceptions=False)
