import pytest

import kitgen
from tests.output.kits import kit_files


@pytest.fixture
def build_decks(write, tmp_path):
    """Builds a kit of the given decks (see `kit_files`) with print options, and returns its output folder."""

    def build(decks, more="", **options):
        return kitgen.build(write(kit_files(more, **decks)), tmp_path / "out", **options).folder

    return build
