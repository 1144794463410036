"""The game's cards with long names and full texts, at three sizes."""

import pytest

from tests.kit.kits import flood_files
from tests.layouts.faces import laid_out, sides

STORY = "The lights at the waterworks go out one by one."
MORE = "The night foreman, who has never been known to hurry, is seen running up the hill with the logbook."
EDITS = (
    ("kit.yaml", "      maximum: 12\n", ""),
    ("kit.yaml", "Town Table", "Emergency Operations Center"),
    ("roles.yaml", "name: Boat Crew", "id: boat\n  name: Deputy Superintendent of Public Works"),
    ("roles.yaml", "skill: 5", "skill: 10"),
    ("roles.yaml", "name: Engineer", "id: engineer\n  name: Telecommunications Engineer\n  spare: true"),
    ("crises.yaml", "name: Bridge Out", "id: bridge-out\n  name: Infrastructure Collapse\n  text: A span is gone."),
    ("events.yaml", STORY, f"{STORY} {MORE}"),
    ("events.yaml", "add_crisis: tainted-supply", "add_crisis: tainted-supply\n    stress: 2\n    text: Taps cough."),
)
PHRASES = {
    "roles/boat": "Deputy Superintendent of Public Works",
    "roles/engineer": "SPARE Telecommunications Engineer",
    "crises/bridge-out": "Infrastructure Collapse",
    "events/pumps-fail": "Stress Out 2 resources.",
}


@pytest.mark.parametrize("size", ["poker", "bridge", "tarot"])
def test_they_fit_with_no_word_broken(write, size):
    fronts = [sides(laid)[0] for laid in laid_out(write(flood_files(*EDITS)), *PHRASES, size=size)]
    for front, phrase in zip(fronts, PHRASES.values(), strict=True):
        assert phrase in front
    assert "EMERGENCY OPERAT" in fronts[1]
