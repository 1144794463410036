import pytest

from kitgen.output.on_paper import AsDrawn, Printed
from kitgen.output.supply_swaps import supply_swaps

DRAWN = AsDrawn(1, 1, None, {}, {}, False)


def label(drawn=DRAWN, borrowed=False, **counts):
    supplies = [{"id": id, "name": id.title(), "count": count, "borrowed": borrowed} for id, count in counts.items()]
    return Printed("envelopes/town", "Town", "", {"town": 1}, {"supplies": supplies}, {}, drawn)


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        (label(beads=26, dice=6), label(beads=31, dice=6), [("Beads", 0, 5)]),
        (label(beads=25, dice=6), label(beads=14, pencils=2), [("Beads", 11, 0), ("Dice", 6, 0), ("Pencils", 0, 2)]),
        (None, label(dice=6), [("Dice", 0, 6)]),
        (label(dice=6), label()._replace(fields={}, drawn=None), [("Dice", 6, 0)]),
        (label(dice=6), label(dice=6, borrowed=True), [("Dice", 6, 0)]),
        (label(drawn=None), label(dice=6), []),  # a record of release 1
        (label()._replace(fields={"supplies": ["x", {"count": "many"}]}), label(), []),
    ],
)
def test_what_to_take_out_and_put_in(old, new, expected):
    swaps = list(supply_swaps({old.id: old} if old else {}, [new]))
    assert [(swap.name, swap.take_out, swap.put_in) for swap in swaps] == expected
    assert all(swap.envelope == "town" for swap in swaps)
