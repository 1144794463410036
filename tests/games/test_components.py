import json
from collections import Counter

import pytest

from kitgen.games.crisis.seating import seat
from kitgen.kit.load import load_kit
from kitgen.model.request import Choices
from tests.kit.kits import KITS, copies, flood_files, piece, places, room_files


@pytest.fixture(scope="module")
def flood():
    return load_kit(KITS / "flood")


@pytest.fixture(scope="module")
def winter():
    return load_kit("blucifer-winter")


def in_deck(kit, deck):
    return [each for each in kit.pieces if each.deck.id == deck]


def test_a_crisis_is_fully_worked_out(flood):
    data = piece(flood, "crises/bridge-out").data
    assert (data["stage_tn"], data["stage_difficulty"], data["complicated_tn"]) == (3, "Moderate", 5)
    assert (data["location"]["number"], data["location"]["name"], data["map"]["code"]) == (2, "Old Bridge", "A")
    assert data["type"]["icon"] == "traffic-cone"
    assert data["odds"][1] == {"skill": 5, "stage": "50%", "resolve": "19%", "even": 5, "likely": 8}


def test_references_are_resolved_to_names(flood):
    event, milestone = piece(flood, "events/pumps-fail"), piece(flood, "milestones/mast-repaired").data
    assert (event.deck.face_down, event.data["prerequisite"]["name"]) == (True, "Night Rain")
    assert (
        event.data["effect"]["changes"][0]["text"]
        == "Add **Tainted Supply** to\N{NO-BREAK SPACE}map\N{NO-BREAK SPACE}A."
    )
    assert milestone["when"]["text"] == "2 crises resolved, or 1 message delivered"
    assert milestone["effect"]["open"]["tn"] == 1


def test_all_data_is_plain(winter):
    lists = {name: [dict(item) for item in items] for name, items in winter.variables["lists"].items()}
    for data in (*(each.data for each in winter.pieces), {**winter.variables, "lists": lists}):
        assert json.loads(json.dumps(data)) == data


def test_the_story_games_terms_take_their_names_from_the_wording(flood, write):
    story = flood.variables["rules"]["story"]
    assert [level["margin"] for level in story["levels"]] == [
        "+9 or more",
        "+4 to +8",
        "0 to +3",
        "−1 to −3",
        "−4 to −8",
        "−9 or less",
    ]
    assert (len(story["attributes"]), len(story["skills"]), len(story["uses"])) == (6, 12, 9)
    own = load_kit(
        write({"kit.yaml": "format: 1\ntitle: T\nstory_game: {skills: [craft, Piloting], dice: {first_point: 3}}"})
    )
    assert [skill["name"] for skill in own.variables["rules"]["story"]["skills"]] == ["Craft", "Piloting"]
    assert "buys 3" in own.variables["rules"]["story"]["uses"][1]["limit"]
    assert copies(own, "characters/blank") == {"story": 4}


def test_rewording_a_card_changes_neither_the_rules_nor_other_cards(flood, write):
    edited = load_kit(write(flood_files(("crises.yaml", "One lane reopens.", "Both lanes reopen."))))
    assert edited.variables == flood.variables
    assert [new.id for old, new in zip(flood.pieces, edited.pieces, strict=True) if old != new] == [
        "crises/bridge-out",
        "guides/gm",
    ]


def test_the_shipped_kit_has_75_and_25_resources(winter):
    assert winter.problems == ()
    assert [each.count for each in winter.supplies if each.id == "beads"] == [100]
    assert [each.id for each in in_deck(winter, "tokens") if each.data["kind"] in ("resource", "locked")] == []
    assert [each.data["table"]["maximum"] for each in in_deck(winter, "mats")] == [35, 35]


@pytest.mark.parametrize("players", [2, 9, 14, 18, 25])
def test_a_head_count_recomputes_every_count(winter, players):
    kit = load_kit("blucifer-winter", Choices(players=players))
    roles = in_deck(kit, "roles")
    assert len(roles) == min(players, len(in_deck(winter, "roles")))
    for deck in ("roles", "tents"):
        assert sum(each.count for each in in_deck(kit, deck)) == players
    assert piece(kit, "reference/crisis").count == players
    assert [problem.code for problem in kit.problems] == (["few-turns"] if players == 2 else [])
    last_seat = piece(kit, "guides/greeter").data["seats"][-1]
    for index, mat in enumerate(in_deck(kit, "mats")):
        table = mat.data["table"]
        maximum = sum(role.data["resource"] * role.count for role in roles if role.data["table"]["id"] == table["id"])
        assert table["maximum"] == maximum == last_seat["tables"][index]["maximum"]
        assert table["share"] <= maximum


def test_printed_resources_are_shared_out_and_locked_ones_look_like_the_rest(flood):
    assert copies(flood, "tokens/resource")["town"] == piece(flood, "mats/town").data["table"]["share"]
    assert list(copies(flood, "tokens/locked")) == ["locked"]
    assert piece(flood, "tokens/locked").data["name"] == "Resource"


def test_every_printed_role_has_a_players_card(winter):
    assert piece(winter, "reference/crisis").count == sum(role.count for role in in_deck(winter, "roles")) == 18


def test_players_may_stand_in_the_kit_and_the_flag_wins(write):
    root = write(flood_files(("kit.yaml", "paper: a4", "players: 5")))
    assert piece(load_kit(root), "reference/crisis").count == 5
    assert piece(load_kit(root, Choices(players=2)), "reference/crisis").count == 2


def test_too_few_players(write):
    assert places(load_kit(write(room_files(3)), Choices(players=2))) == [("", None, "too-few-players")]


@pytest.mark.parametrize("tables", [1, 2, 30])
def test_the_labels_list_every_copy(write, tables):
    decks = "story_game: {}\ndecks:\n  extra: {data: extra.csv, layout: card}\n"
    files = room_files(tables, extra_csv="name,copies\nRope,3\n")
    kit = load_kit(write({**files, "kit.yaml": files["kit.yaml"] + decks}))
    labels = in_deck(kit, "envelopes")
    printed = Counter({(envelope.id, each.id): n for each in kit.pieces for envelope, n in each.copies})
    listed = Counter({(label.data["id"], label.id): 1 for label in labels})
    for label in labels:
        assert label.data["total"] == sum(n for (envelope, _), n in printed.items() if envelope == label.data["id"])
        for group in label.data["contents"]:
            in_group = {
                key: n
                for key, n in printed.items()
                if key[0] == label.data["id"] and key[1].startswith(group["id"] + "/")
            }
            assert group["count"] == sum(in_group.values())
            listed.update({(label.data["id"], each["id"]): each["count"] for each in group["pieces"]} or in_group)
    assert (kit.problems, listed) == ((), printed)
    assert len({envelope.code for envelope in kit.envelopes}) == len(kit.envelopes) == len(labels) == tables + 4


def test_a_table_keeps_its_own_map_and_the_lead_gm_a_shared_one(write):
    kit = load_kit(write(room_files(2)))
    assert [(each.data["code"], *copies(kit, each.id)) for each in in_deck(kit, "maps")] == [
        ("A", "t0"),
        ("B", "t1"),
        ("C", "lead-gm"),
    ]
    assert (copies(kit, "crises/fire-t1"), copies(kit, "crises/fire-all")) == ({"t1": 1}, {"lead-gm": 1})


def test_a_table_cannot_take_another_envelopes_id(write):
    kit = load_kit(write({name: text.replace("town", "greeter") for name, text in flood_files().items()}))
    assert [envelope.id for envelope in kit.envelopes] == ["table-greeter", "lead-gm", "locked", "greeter", "story"]


def test_maps_have_room_for_the_crisis_cards_real_size(flood, write):
    assert piece(flood, "maps/riverside").data["card"] == {"width": 63.5, "height": 88.9}
    kit = load_kit(write({**flood_files(), "layouts/crisis.yaml": "extends: crisis\nsize: euro\n"}))
    assert piece(kit, "maps/riverside").data["card"] == {"width": 59, "height": 92}


def test_what_to_buy(flood):
    assert [(each.id, each.count) for each in flood.supplies] == [("d6", 12), ("pencils", 4), ("timer", 1)]


def test_the_tracker_has_a_box_for_each_round_of_a_smaller_room(winter):
    tracker = piece(winter, "guides/tracker").data
    numbers = [each["number"] for each in (*tracker["rounds"], *tracker["spare_rounds"])]
    assert numbers == list(range(1, seat(winter.games["crisis"].content, 10).rounds + 1))
    assert len(numbers) > tracker["round_count"]
