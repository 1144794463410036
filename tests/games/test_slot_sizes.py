"""A slot on a map, a mat or the tracker is as large as what goes in it, however that got its size."""

import pytest

from kitgen.kit.load import load_kit
from tests.kit.kits import flood_files, piece, places, room_files

POKER = {"width": 63.5, "height": 88.9}
TAROT = {"width": 69.85, "height": 120.65}
SLOTS = [
    ("crises", "crisis", "maps/riverside", "card"),
    ("modes", "mode", "mats/town", "card"),
    ("tokens", "token", "mats/town", "token"),
    ("tokens", "token", "guides/tracker", "token"),
]
# Each way to a size: what kit.yaml says of the deck, and the kit's layouts. NAME is the built-in layout's.
WAYS = {
    "deck": ("{size: tarot}", {}),
    "deck over layout": ("{size: tarot}", {"NAME.yaml": "extends: NAME\nsize: euro"}),
    "yml": ("", {"NAME.yml": "extends: NAME\nsize: tarot"}),
    "extends": ("", {"NAME.yaml": "extends: big", "big.yaml": "size: tarot\nfront: {text: Big}"}),
    "other layout": ("{layout: mine}", {"mine.yaml": "extends: big", "big.yml": "extends: NAME\nsize: tarot"}),
    "template": ("", {"NAME.yaml": "extends: NAME\nsize: \"{{ 'tarot' if kit.rules.story.circles else 'euro' }}\""}),
}


@pytest.mark.parametrize("way", WAYS)
def test_slots_follow_the_real_size(write, way):
    entry, layouts = WAYS[way]
    for number, (deck, layout, holder, variable) in enumerate(SLOTS):
        files = flood_files(("kit.yaml", "story_game: {}", f"story_game: {{}}\ndecks:\n  {deck}: {entry}"))
        for name, text in layouts.items():
            files[f"layouts/{name.replace('NAME', layout)}"] = text.replace("NAME", layout)
        kit = load_kit(write(files, f"kit{number}"))
        assert places(kit) == []
        assert piece(kit, holder).data[variable] == TAROT


def test_a_map_takes_the_widest_and_the_tallest_of_its_own_crises(write):
    files = room_files(2)
    files["crises.csv"] += "Flood,water,place-t0,no,2,easy,3,Out.,Worse.\n"
    sizes = "{'Fire t0': '80x80', 'Flood': '50x100'}.get(name, 'poker')"
    kit = load_kit(write({**files, "layouts/crisis.yaml": f'extends: crisis\nsize: "{{{{ {sizes} }}}}"'}))
    assert piece(kit, "maps/t0").data["card"] == {"width": 80, "height": 100}
    assert piece(kit, "maps/t1").data["card"] == POKER


def test_a_mat_takes_resources_and_the_tracker_the_round_token(write):
    sizes = "{'locked': '30x20', 'round': '40x40', 'complication': '60x60'}.get(kind, '25x25')"
    kit = load_kit(write({**flood_files(), "layouts/token.yaml": f'extends: token\nsize: "{{{{ {sizes} }}}}"'}))
    assert piece(kit, "mats/town").data["token"] == {"width": 30, "height": 25}
    assert piece(kit, "guides/tracker").data["token"] == {"width": 40, "height": 40}


@pytest.mark.parametrize("layout", ["size: [", "extends: nothing", 'extends: crisis\nsize: "{{ nothing }}"'])
def test_a_mistake_in_the_layout_is_left_for_the_layout_stage(write, layout):
    kit = load_kit(write({**flood_files(), "layouts/crisis.yaml": layout}))
    assert places(kit) == []
    assert piece(kit, "maps/riverside").data["card"] == POKER
