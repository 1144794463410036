import os

import pytest

from tests.net.builds import Builds


@pytest.fixture(scope="session")
def builds(tmp_path_factory):
    folder = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        folder = folder.parent  # which all the workers of this run share
    return Builds(folder / "builds")
