"""A key of a game's list is drawn, or else a warning at its line says that it is not."""

from pathlib import Path

import pytest

from kitgen.kit.kit_layouts import KitLayouts
from kitgen.kit.laid_kit import engine_for
from kitgen.kit.load import load_kit
from kitgen.kit.undrawn_keys import undrawn_keys
from tests.kit.kits import flood_files, free_kit
from tests.layouts.test_character import story_files

VALUES = {"icon": "star", "image": "mark.svg", "art": "{hat: cap}"}
MARK = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="4"/></svg>'
FIRST_LINES = {
    "roles": "- name: Boat Crew\n",
    "crises": "- name: Weir Overtopped\n",
    "events": "- name: Night Rain\n",
    "milestones": "- name: Mast Repaired\n",
    "maps": "- id: riverside\n",
}


def with_keys(deck, *keys, **files):
    """The flood kit, with the keys from line 2 of one list."""
    lines = "".join(f"  {key}: {VALUES[key]}\n" for key in keys)
    edits = [("roles.yaml", "  icon: ship\n", ""), (f"{deck}.yaml", FIRST_LINES[deck], FIRST_LINES[deck] + lines)]
    return flood_files(*edits, mark_svg=MARK, **files)


def warned(folder):
    kit = load_kit(folder)
    assert [each for each in kit.problems if each.severity == "error"] == []
    return [(Path(each.file).name, each.line) for each in undrawn_keys(kit, KitLayouts(kit, engine_for(kit)))]


@pytest.mark.parametrize("deck", FIRST_LINES)
def test_the_built_in_layouts(write, deck):
    lines = [2, 4] if deck == "maps" else [4]
    assert warned(write(with_keys(deck, "icon", "image", "art"))) == [(f"{deck}.yaml", line) for line in lines]


def test_a_character(write):
    files = story_files(icon="star", image="mark.svg", art={"hat": "cap"}) | {"mark.svg": MARK}
    assert warned(write(files)) == [("characters.yaml", 1)]


@pytest.mark.usefixtures("blank_plan")
def test_check_warns_and_the_kit_can_allow_it(write, run):
    files = with_keys("maps", "art")
    write(files)
    check = ("check", "kit", "--without", "story,guides,reference,roles,crises,events,milestones")
    result = run(*check)
    assert result.exit_code == 0
    assert "maps.yaml:2" in result.output and 'map "Riverside": its art is not drawn' in result.output
    write({"kit.yaml": files["kit.yaml"] + "allow: [not-drawn]\n"})
    assert "not drawn" not in run(*check).output


@pytest.mark.parametrize(
    ("deck", "key", "name", "template"),
    [
        ("maps", "image", "map", 'extends: map\nback: {image: "{{ image }}"}'),
        ("maps", "image", "map", 'extends: map\nback: {image: "{{ kit.item.image }}"}'),
        ("maps", "image", "parts/map-compass", 'box: {image: "{{ image }}", size: 20}'),
        ("crises", "art", "parts/ground", 'box: {when: "{{ art.hat }}"}'),
        ("crises", "art", "guide", 'front: {column: [{each: "{{ crises }}", text: "{{ item.art.hat }}"}]}'),
        ("roles", "art", "parts/portrait", 'box: {let: {look: "{{ art }}"}, text: "{{ look.hat }}"}'),
        ("roles", "art", "tent", 'front: {text: "{{ art.hat }}"}'),
    ],
)
def test_no_warning_where_the_kit_reads_it(write, deck, key, name, template):
    assert warned(write(with_keys(deck, key) | {f"layouts/{name}.yaml": template})) == []


@pytest.mark.parametrize(
    ("deck", "key", "name", "template"),
    [
        ("crises", "art", "parts/portrait", 'box: {text: "{{ art.hat }}"}'),  # which only a role shows
        ("maps", "icon", "parts/map-compass", 'box: {icon: "{{ kit.theme.icon }}", size: 20}'),
        ("events", "image", "event", 'front: {let: {image: other.svg}, image: "{{ image }}"}'),
    ],
)
def test_a_namesake_does_not_count(write, deck, key, name, template):
    assert warned(write(with_keys(deck, key) | {f"layouts/{name}.yaml": template})) == [(f"{deck}.yaml", 2)]


def test_a_part_that_uses_itself(write):
    part = 'params: {n: 2}\nbox: {when: "{{ n }}", use: ground, with: {n: "{{ n - 1 }}"}}'
    assert warned(write(with_keys("events", "art") | {"layouts/parts/ground.yaml": part})) == [("events.yaml", 2)]


def test_the_keys_of_a_feature(write):
    edits = [
        ("maps.yaml", "kind: river,", "kind: river, angle: 20, label: [9, 9],"),
        ("maps.yaml", "name: High Street", "label: [9, 9]"),
        ("maps.yaml", "kind: park,", "kind: district, angle: 20,"),
    ]
    assert warned(write(flood_files(*edits))) == [("maps.yaml", 11), ("maps.yaml", 12)]


def test_a_free_deck_may_have_any_column(write):
    write({"layouts/card.yaml": 'front: {text: "{{ name }}"}'})
    kit = free_kit(write, "name,icon,art\nOne,star,later\n")
    assert len(kit.pieces) == 1
    assert list(undrawn_keys(kit, KitLayouts(kit, engine_for(kit)))) == []
