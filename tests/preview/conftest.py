import shutil
from pathlib import Path

import pytest

from kitgen.model.request import KitRequest
from kitgen.preview.running import previewing

KITS = Path(__file__).parent.parent / "kits"


@pytest.fixture
def kit(tmp_path):
    return Path(shutil.copytree(KITS / "spells", tmp_path / "spells"))


@pytest.fixture
def address(kit):
    with previewing(KitRequest(kit), 0) as (address, _):
        yield address
