"""No cache, and no sharing of work between cores, changes what is laid out."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import kitgen
from kitgen.kit.laid_kit import engine_for
from kitgen.layout.engine import Setup
from kitgen.model.cache import Cache
from kitgen.model.face import Path as DrawnPath
from kitgen.model.face import flattened
from tests.layout.random_decks import OPTIONS, fingerprint, fingerprints, random_kit

pytestmark = pytest.mark.usefixtures("nothing_shared")
SEEDS = range(5)


def switch_caches_off(monkeypatch):
    """Every Cache keeps nothing, and every lru_cache gives way to its function, unless it just loads one thing."""
    monkeypatch.setattr(Cache, "keep", lambda self, key, result: None)
    for module in [module for name, module in sys.modules.items() if name.startswith("kitgen.")]:
        for name, value in list(vars(module).items()):
            if hasattr(value, "cache_info") and (value.cache_info().maxsize or 0) > 1:
                monkeypatch.setattr(module, name, value.__wrapped__)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_deck_is_the_same_with_every_cache_off(write, monkeypatch, seed):
    folder = write(random_kit(seed))
    cached = fingerprints(folder)
    assert len(set(cached)) > 4

    switch_caches_off(monkeypatch)
    assert fingerprints(folder) == cached

    # An engine also holds the files that it has read, so some pieces get one that has seen no other.
    kit = kitgen.load_kit(folder)
    for place in range(20, len(kit.pieces), 20):
        piece = kit.pieces[place]
        laid = engine_for(kit).lay_out(piece, piece.copies[0][0], Setup.of(OPTIONS), with_hash=True)
        assert fingerprint(laid) == cached[place]


@pytest.mark.skipif(os.cpu_count() < 2, reason="needs two cores")
def test_two_cores_with_caches_give_what_one_gives_without(write, monkeypatch):
    folders = [write(random_kit(seed), f"kit-{seed}") for seed in (100, 101)]
    # In a process of its own, since the tests keep to one core.
    command = [sys.executable, "-m", "tests.layout.random_decks", *map(str, folders)]
    on_two = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True, check=True).stdout

    fingerprints(folders[0])  # imports all that has a cache
    switch_caches_off(monkeypatch)
    assert json.loads(on_two) == [fingerprints(folder) for folder in folders]


def test_a_hollow_card_does_not_print_as_a_solid_one(write):
    layout = """
        front:
          column:
            - {when: "{{ kind == 'solid' }}", shape: circle, size: 40, fill: "{{ color }}"}
            - {when: "{{ kind == 'hollow' }}", shape: circle, size: 40, stroke: "{{ color }}"}
    """
    files = {"kit.yaml": "format: 1\ntitle: T\ndecks: {c: {data: c.csv, layout: c}}", "layouts/c.yaml": layout}
    kit = kitgen.load_kit(write(files | {"c.csv": "name,kind,color\nA,solid,red\nB,hollow,red\n"}))
    engine = engine_for(kit)
    faces = [engine.lay_out(piece, None, Setup.of(OPTIONS)).leaves[0].front for piece in kit.pieces]
    circles = [[op for op, _ in flattened(face.ops) if isinstance(op, DrawnPath)][-1] for face in faces]
    assert [(bool(circle.fill), bool(circle.stroke)) for circle in circles] == [(True, False), (False, True)]


def test_a_later_engine_sees_a_key_renamed(write):
    files = {"kit.yaml": "format: 1\ntitle: T\ndecks: {c: {data: c.csv, layout: c}}", "c.csv": "name,c\nA,red\n"}
    engine, keys = None, []
    for key in ("color", "background", "color"):
        kit = kitgen.load_kit(
            write(files | {"layouts/c.yaml": f'front: {{padding: 5, text: a, {key}: "{{{{ c }}}}"}}'})
        )
        engine = engine_for(kit, engine)
        keys.append(engine.lay_out(kit.pieces[0], None, Setup.of(OPTIONS)).leaves[0].front.key)
    assert keys[0] == keys[2] != keys[1]
