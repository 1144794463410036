"""Which decks a problem of loading concerns."""

import pytest

from kitgen.kit.load import load_kit
from tests.kit.kits import flood_files

DECKS = "story_game: {}\ndecks:\n  a: {data: a.csv}\n  b: {data: b.csv}"
CARD = "name\nRope\n"
CRISIS_DECKS = {
    *("roles", "crises", "events", "milestones", "modes", "maps", "reference", "tokens"),
    *("mats", "slips", "tents", "signs", "guides", "large-print", "envelopes"),
}
ALL_DECKS = {*CRISIS_DECKS, "characters", "a", "b"}


@pytest.mark.parametrize(
    ("edit", "files", "decks"),
    [
        (None, {"b_csv": "name,copies\nRope,many\n"}, {"b", "envelopes"}),
        (None, {"b_csv": None}, {"b", "envelopes"}),
        (("kit.yaml", "data: a.csv", "data: b.csv"), {"b_csv": "name,copies\nRope,many\n"}, {"a", "b", "envelopes"}),
        (("kit.yaml", "minutes: 20", "minutes: soon"), {}, ALL_DECKS),
        (None, {"roles_yaml": "- {name: Mayor}\n"}, CRISIS_DECKS),
        (None, {"characters_yaml": "- {name: Ada}\n"}, {"characters", "reference", "tokens", "envelopes"}),
        (("kit.yaml", "print:", "prnt:"), {}, ALL_DECKS),
        (("kit.yaml", "print:", "theme: {colors: {ink: nocolor}}\nprint:"), {}, ALL_DECKS),
        (None, {"words_yaml": "lable: {}\n"}, ALL_DECKS),
    ],
)
def test_an_error_concerns_its_own_decks_and_the_labels_that_list_them(write, edit, files, decks):
    edits = [("kit.yaml", "story_game: {}", DECKS), *([edit] if edit else [])]
    kit = load_kit(write(flood_files(*edits, **{"a_csv": CARD, "b_csv": CARD, **files})))
    assert set(kit.deck_ids) == ALL_DECKS
    assert {deck for deck in kit.deck_ids if any(p.severity == "error" for p in kit.problems_of([deck]))} == decks
    assert kit.problems_of(kit.deck_ids) == list(kit.problems)
