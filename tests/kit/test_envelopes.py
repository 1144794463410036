import pytest

from kitgen.kit.load import load_kit
from kitgen.model.request import Choices
from tests.kit.kits import copies, flood_files, free_kit, piece, places

CARDS = "name,side,copies\nA,Tide,2\nB,ember,1\nC,,1\n"


def test_a_kit_that_declares_no_envelopes_has_no_labels(write):
    kit = free_kit(write, CARDS, "    per_player: true\n", players=3)
    assert [(each.id, each.count) for each in kit.pieces] == [("cards/a", 6), ("cards/b", 3), ("cards/c", 3)]
    assert kit.takes_head_count


def test_each_player_gets_an_envelope_with_a_tick_list(write):
    more = "    envelope: hand\n    per_player: true\nenvelopes: {hand: {per_player: true}}\nprint: {players: 5}\n"
    kit = free_kit(write, CARDS, more, players=2)
    assert [(each.id, each.name, each.code) for each in kit.envelopes] == [
        ("hand-1", "Hand 1", "H1"),
        ("hand-2", "Hand 2", "H2"),
    ]
    assert copies(kit, "cards/a") == {"hand-1": 2, "hand-2": 2}
    label = piece(kit, "envelopes/hand-2").data
    assert (label["total"], [entry["count"] for entry in label["contents"][0]["pieces"]]) == (5, [2, 1, 1])
    assert kit.lists["cards"][0]["copies"] == 2


def test_a_template_sorts_cards_into_envelopes(write):
    more = '    envelope: "{{ side }}"\nenvelopes:\n  tide:\n  ember: The Fire\n  kit: {name: Box}\n'
    kit = free_kit(write, CARDS, more)
    assert [copies(kit, f"cards/{id}") for id in "abc"] == [{"tide": 2}, {"ember": 1}, {"kit": 1}]
    assert [(each.name, each.code) for each in kit.envelopes] == [("Tide", "T"), ("The Fire", "H"), ("Box", "K")]


def test_a_free_deck_may_go_into_a_games_envelope(write):
    files = flood_files(extra_csv="name\nA\n")
    files["kit.yaml"] += "decks: {extra: {data: extra.csv, envelope: lead-gm}}\n"
    kit = load_kit(write(files))
    assert "extra" in [deck["id"] for deck in piece(kit, "envelopes/lead-gm").data["contents"]]
    files["kit.yaml"] = (
        files["kit.yaml"].replace("{extra:", "{roles: {per_player: true}, extra:") + "envelopes: {locked: X}"
    )
    errors = [each.code for each in load_kit(write(files), Choices()).problems if each.severity == "error"]
    assert errors == ["bad-value", "duplicate-id"]


@pytest.mark.parametrize(
    ("more", "players", "expected"),
    [
        ("    per_player: true\n", None, ("kit.yaml", 7, "no-head-count")),
        ("    envelope: hnd\nenvelopes: {hand: }\n", None, ("kit.yaml", 7, "unknown-envelope")),
        ('    envelope: "{{ side }}"\nenvelopes: {tide: }\n', None, ("cards.csv", 3, "unknown-envelope")),
        ('    envelope: "{{ sid }}"\n', None, ("kit.yaml", 7, "undefined-variable")),
        ("envelopes: {../up: }\n", None, ("kit.yaml", 7, "bad-name")),
        ("envelopes: {manifest: }\n", None, ("kit.yaml", 7, "reserved-name")),
        ("envelopes: {a: {per_player: true}, a-2: }\n", 2, ("kit.yaml", 7, "duplicate-id")),
        ("envelopes: {a: }\n", 2, ("", None, "no-crisis-game")),
    ],
)
def test_mistakes(write, more, players, expected):
    assert places(free_kit(write, CARDS, more, players=players)) == [expected]


def test_too_many_copies_for_the_players_are_refused_before_they_are_made(write):
    kit = free_kit(write, "name,copies\nA,200\n", "    per_player: true\n", players=500)
    assert (places(kit), kit.pieces) == ([("kit.yaml", 7, "limit")], ())
