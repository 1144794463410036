import pytest

from kitgen.output.on_paper import AsDrawn, Printed
from kitgen.output.supply_swaps import supply_swaps

DRAWN = AsDrawn(1, 1, None, {}, {}, False)


def label(drawn=DRAWN, borrowed=False, **counts):
    supplies = [{"id": id, "name": id.title(), "count": count, "borrowed": borrowed} for id, count in counts.items()]
    return Printed("envelopes/town", "Town", "", {"town": 1}, {"supplies": supplies}, {}, drawn)


NO_LABEL = Printed("envelopes/town", "Town", "", {}, {}, {}, None)
ROLE = Printed("roles/medic", "Medic", "", {"town": 1}, {}, {}, DRAWN)
OTHER_LABEL = Printed("envelopes/city", "City", "", {"city": 1}, {}, {}, DRAWN)


def recounts(printed, new):
    swaps = list(supply_swaps({piece.id: piece for piece in printed}, [new]))
    assert all(swap.envelope == "town" for swap in swaps)
    return [(swap.name, swap.take_out, swap.put_in) for swap in swaps]


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        (label(beads=26, dice=6), label(beads=31, dice=6), [("Beads", 0, 5)]),
        (label(beads=25, dice=6), label(beads=14, pencils=2), [("Beads", 11, 0), ("Dice", 6, 0), ("Pencils", 0, 2)]),
        (label(dice=6), label(dice=6, borrowed=True), [("Dice", 6, 0)]),
        (label(drawn=None), label(dice=6), []),  # a record of release 1
        (label()._replace(fields={"supplies": ["x", {"count": "many"}]}), label(), []),
    ],
)
def test_what_to_take_out_and_put_in(old, new, expected):
    assert recounts([old], new) == expected


def test_a_new_envelope_gets_its_supplies_and_one_that_is_gone_loses_them():
    assert recounts([OTHER_LABEL], label(dice=6)) == [("Dice", 0, 6)]
    assert recounts([label(dice=6)], NO_LABEL) == [("Dice", 6, 0)]


def test_a_first_label_adds_nothing_to_a_kit_that_was_printed_without_some():
    assert recounts([ROLE, OTHER_LABEL], label(dice=6)) == []
    elsewhere = ROLE._replace(envelopes={"farm": 1})  # the town's envelope may have held supplies alone
    assert recounts([elsewhere, OTHER_LABEL], label(dice=6)) == []
