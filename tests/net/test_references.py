"""Every built-in layout prints as its reference picture shows."""

from pathlib import Path

import pytest
import yaml
from PIL import Image

from tests.net.comparison import look_alike, side_by_side
from tests.net.views import REFERENCES, VIEWS, draw

LAYOUTS = Path(__file__).parent.parent.parent / "layouts"
NOT_LAYOUTS = {"styles", "theme", "words"}


@pytest.mark.parametrize("name", VIEWS)
def test_it_prints_as_its_reference(name, builds, tmp_path):
    picture = draw(name, builds)
    with Image.open(REFERENCES / f"{name}.png") as reference:
        if look_alike(reference, picture):
            return
        difference = tmp_path / f"{name}.png"
        side_by_side(reference, picture).save(difference)
    pytest.fail(
        f"{name} has changed. The reference, the new picture and their difference are in {difference}\n"
        f"If the change is meant, run: python scripts/reference_pictures.py {name}",
        pytrace=False,
    )


def test_every_built_in_layout_has_a_reference():
    layouts = {path.stem: yaml.safe_load(path.read_bytes()) for path in LAYOUTS.glob("*.yaml")}
    pictured = {name.split(".")[0] for name in VIEWS} & layouts.keys()
    # A frame such as room-page is seen in the layouts that extend it.
    frames = {layouts[name].get("extends") for name in pictured}
    assert "role" in pictured
    assert layouts.keys() - NOT_LAYOUTS - pictured - frames == set(), "add a line to tests/net/views.py"


def test_the_references_are_those_of_the_views():
    assert {path.stem for path in REFERENCES.glob("*.png")} == VIEWS.keys()
