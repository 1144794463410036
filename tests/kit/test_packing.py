"""Names, rooms and what is left out, as they shape a loaded kit."""

import pytest

import kitgen
from kitgen import KitError, api
from kitgen.model.request import Choices, KitRequest, PrintFlags
from kitgen.output.build import lay_out
from kitgen.output.selection import kit_with_only
from tests.output.kits import FLOOD


@pytest.fixture
def names(tmp_path):
    def with_so_many(count):
        path = tmp_path / "names.txt"
        path.write_text("".join(f"Guest {chr(65 + number)}\n" for number in range(count)))
        return path

    return with_so_many


def tents(kit):
    return [(piece.data["attendee"], piece.count) for piece in kit.pieces if piece.deck.id == "tents"]


def supplies(kit):
    return {each.id: each.count for each in kit.supplies}


def label(kit, envelope):
    return next(piece.data for piece in kit.pieces if piece.id == f"envelopes/{envelope}")


def test_names_take_the_seats_in_the_greeters_order_and_the_rest_stay_blank(names):
    kit = kitgen.load_kit(players=6, names=names(4))
    greeter = next(piece for piece in kit.pieces if piece.id == "guides/greeter")
    attendee_of = {piece.id: piece.data["attendee"] for piece in kit.pieces if piece.deck.id == "tents"}
    in_order = [attendee_of[f"tents/{seat['role']['id']}"] for seat in greeter.data["seats"]]
    assert in_order == ["Guest A", "Guest B", "Guest C", "Guest D", "", ""]
    assert "blank-tents" in [problem.code for problem in kit.problems]


def test_more_names_than_the_kit_seats_give_the_head_count_and_each_gets_a_tent(names):
    kit = kitgen.load_kit(FLOOD, names=names(12))
    assert kit.print_options.players == 12
    assert sorted(tents(kit)) == [(f"Guest {letter}", 1) for letter in "ABCDEFGHIJKL"]
    assert len({piece.id for piece in kit.pieces}) == len(kit.pieces)


def test_names_past_a_given_head_count_are_named_in_a_warning(names):
    kit = kitgen.load_kit(FLOOD, players=3, names=names(4))
    (warning,) = [problem for problem in kit.problems if problem.code == "names-left-out"]
    assert ('"Guest D"' in warning.message, len(tents(kit))) == (True, 3)


@pytest.mark.parametrize(("kit", "without"), [("free-deck", None), (FLOOD, "tents"), (FLOOD, "greeter")])
def test_names_that_could_not_be_printed_are_refused(names, kit, without):
    with pytest.raises(KitError, match="would not be printed"):
        kitgen.load_kit(kit, names=names(2), without=without)


def test_players_and_names_are_dealt_to_the_rooms(names):
    choices = {"players": 8, "rooms": 3, "names": names(7)}
    rooms = [api.read_valid_kit(KitRequest(FLOOD, Choices(**choices, room=number))) for number in (1, 2, 3)]
    assert [room.print_options.players for room in rooms] == [3, 3, 2]
    assert ["".join(sorted(name[-1:] for name, _ in tents(room))) for room in rooms] == ["ADG", "BE", "CF"]
    assert rooms[1].variables["room"] == {"number": 2, "count": 3, "name": "Room 2", "code": "R2"}


def test_without_an_envelope_its_game_and_its_supplies_are_gone():
    whole, kit = kitgen.load_kit(FLOOD), kitgen.load_kit(FLOOD, without="Story Game")
    assert (whole.packing.optional_envelopes, kit.packing.optional_envelopes) == (("story",), ())
    assert sorted(kit.variables["without"]) == ["characters", "story"]
    assert "story" not in {envelope.id for piece in kit.pieces for envelope, _ in piece.copies}
    on_labels = [each for envelope in kit.envelopes for each in label(kit, envelope.id)["supplies"]]
    assert supplies(kit)["pencils"] == sum(each["count"] for each in on_labels if each["id"] == "pencils") == 4
    assert supplies(kit)["d6"] == next(each["count"] for each in label(kit, "town")["supplies"] if each["id"] == "d6")


def test_without_tokens_the_supplies_have_something_in_their_place():
    whole, kit = kitgen.load_kit(FLOOD), kitgen.load_kit(FLOOD, without=["tokens"])
    tokens = {piece.id: piece.count for piece in whole.pieces if piece.deck.id == "tokens"}
    assert supplies(kit) == supplies(whole) | tokens
    assert "tokens" not in [deck["id"] for deck in label(kit, "town")["contents"]]


@pytest.mark.parametrize(("kit", "id", "locked"), [("blucifer-winter", "beads", 25), (FLOOD, "tokens/locked", 2)])
def test_without_their_envelope_the_lead_gm_has_the_locked_resources(kit, id, locked):
    def lead_gms(kit):
        return sum(each["count"] for each in label(kit, "lead-gm")["supplies"] if each["id"] == id)

    whole, kit = kitgen.load_kit(kit), kitgen.load_kit(kit, without="locked")
    assert lead_gms(kit) - lead_gms(whole) == locked
    assert supplies(kit) == {id: locked} | supplies(whole)
    assert "locked" not in [envelope.id for envelope in kit.envelopes]


@pytest.mark.parametrize(("without", "lost"), [("greeter", ['"Roles", "Name Tents"']), ("story,tents", [])])
def test_a_note_names_the_decks_that_go_with_an_envelope(without, lost):
    notes = [each.message for each in kitgen.load_kit(FLOOD, without=without).problems if each.code == "deck-left-out"]
    assert len(notes) == len(lost) and all(names in note for names, note in zip(lost, notes, strict=True))


def test_an_unknown_name_is_refused_at_its_line_and_the_flag_wins(write):
    text = "format: 1\ntitle: T\ndecks: {a: {data: a.csv}, spare: {data: a.csv}}\nprint:\n  without: [sprae]\n"
    folder = write({"kit.yaml": text, "a.csv": "name\nx\n"})
    (problem,) = [each for each in kitgen.check(folder) if each.severity == "error"]
    assert (problem.line, problem.suggestion) == (5, "spare")
    assert [piece.id for piece in kitgen.load_kit(folder, without="nothing").pieces] == ["a/x", "spare/x"]
    with pytest.raises(KitError, match="nothing to print"):
        kitgen.load_kit(folder, without="a,spare")


def test_a_label_counts_the_backs_that_are_printed_apart_also_when_it_alone_is_printed():
    kit = kit_with_only(kitgen.load_kit(FLOOD), {"envelopes/story"})

    def reference_cards(sides):
        (batch,) = lay_out(kit, PrintFlags(sides=sides)).batches
        return next(deck["count"] for deck in batch.piece.data["contents"] if deck["id"] == "reference")

    assert reference_cards("fronts") == 2 * reference_cards("duplex") > 0
