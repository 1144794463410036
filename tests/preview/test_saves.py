"""What a save, good or broken, does to the pieces on show."""

import shutil
import threading
import time
from pathlib import Path

import pytest

from kitgen.model.request import Choices, KitRequest
from kitgen.preview import session as session_module
from kitgen.preview.running import previewing
from kitgen.preview.session import Session
from kitgen.preview.turns import Turns
from tests.preview.conftest import KITS

CARDS = "name,text\nAsh,One\nOak,Two\n"
KIT = {"kit.yaml": "format: 1\ntitle: Trees\ndecks:\n  trees: {data: trees.txt, layout: tree}\n"}
LAYOUT = {"layouts/tree.yaml": 'size: poker\nfront: {text: "{{ name }} {{ text }}"}'}


def opened(kit, **choices):
    session = Session(KitRequest(kit, Choices(**choices)))
    session.refresh()
    session.close()
    return session


def save(session, path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new, 1))
    session.refresh([path])
    session.close()
    return session.snapshot.gallery


def looks(gallery):
    return {id: batch.laid.hash for id, batch in gallery.batches.items()}


@pytest.fixture(scope="module")
def flood(tmp_path_factory):
    kit = Path(shutil.copytree(KITS / "flood", tmp_path_factory.mktemp("kits") / "flood"))
    (kit / "kit.yaml").write_text((kit / "kit.yaml").read_text().replace("story_game: {}", ""))
    return kit, opened(kit)


@pytest.mark.parametrize("file", ["crises.yaml", "maps.yaml"])
def test_a_broken_file_redraws_nothing_with_stand_ins(flood, file):
    kit, session = flood
    before = looks(session.snapshot.gallery)
    broken = save(session, kit / file, "\n", "\n {\n")
    assert broken.stale
    assert (looks(broken), broken.changed) == (before, set())
    mended = save(session, kit / file, "\n {\n", "\n")
    assert (looks(mended), mended.changed, mended.stale) == (before, set(), set())


def test_edits_while_another_file_is_broken(flood):
    kit, session = flood
    before = looks(session.snapshot.gallery)
    role, crisis = (next(id for id in before if id.startswith(deck)) for deck in ("roles/", "crises/"))
    save(session, kit / "maps.yaml", "\n", "\n {\n")
    gallery = save(session, kit / "crises.yaml", "The sandbags hold", "The dike holds")
    assert crisis in gallery.stale
    assert looks(gallery) == before
    gallery = save(session, kit / "roles.yaml", "Boat Crew", "Renamed")
    assert set(gallery.batches) == set(before) - {role} | {"roles/renamed"}
    assert gallery.new_ids == {role: "roles/renamed"}
    gallery = save(session, kit / "maps.yaml", "\n {\n", "\n")
    assert crisis in gallery.changed
    assert not gallery.stale


def test_only_the_last_save_marks_pieces_as_changed(kit):
    session, cards = opened(kit), kit / "spells.csv"
    save(session, cards, "one candle", "two candles")
    assert save(session, cards, "the left", "the right").changed == {"spells/borrowed-wind"}
    session.refresh([cards])  # the same save, reported again
    session.choose({"paper": "letter", "low_ink": "true"})
    assert session.settle().gallery.changed == {"spells/borrowed-wind"}
    assert save(session, kit / "kit.yaml", "decks:", "# A remark\ndecks:").changed == set()


def test_a_choice_marks_nothing_as_changed(kit):
    (kit / "kit.yaml").write_text((kit / "kit.yaml").read_text() + "presets:\n  other: {title: Another}\n")
    session = opened(kit)
    before = looks(session.snapshot.gallery)
    session.choose({"preset": "other"})
    gallery = session.settle().gallery
    assert looks(gallery) != before
    assert gallery.changed == set()


def test_a_fault_in_kitgen_is_shown_and_the_next_save_recovers(kit, monkeypatch):
    session = opened(kit)
    with monkeypatch.context() as patch:
        patch.setattr(session_module.api, "read_kit", lambda _: 1 / 0)
        assert len(save(session, kit / "spells.csv", "one", "two").stale) == 3
    assert [problem.code for problem in session.snapshot.problems] == ["bug"]
    assert save(session, kit / "spells.csv", "two", "six").changed == {"spells/kindle"}


def test_a_download_does_not_wait_for_the_watcher_to_hear_of_a_save(kit):
    session, cards = opened(kit), kit / "spells.csv"
    session.settle()
    cards.write_text(cards.read_text().replace("Kindle,3", "Kindle,30"))
    assert session.settle().printout.sheets_by_stock() == {"card": 4}


def test_slow_work_gives_way_to_a_turn():
    turns, began, finished = Turns(), threading.Event(), []

    def slow_work():
        began.set()
        for _ in range(3000):
            turns.give_way()
            time.sleep(0.01)
        finished.append(True)

    with turns.take():
        turns.plan_slow_work(0, slow_work)
    assert began.wait(30)
    with turns.take():
        assert not finished


def wait_for_card(session, name):
    for _ in range(3000):
        if any(batch.piece.name == name for batch in session.snapshot.gallery.batches.values()):
            return
        time.sleep(0.01)
    pytest.fail(f"{name} was never shown")


def test_a_text_file_is_watched_from_before_it_is_there(write):
    kit = write(KIT | LAYOUT)
    with previewing(KitRequest(kit), 0) as (_, session):
        for name in ("Ash", "Elm"):
            (kit / "trees.txt").write_text(CARDS.replace("Ash", name))
            wait_for_card(session, name)


def test_a_linked_file_is_watched(write):
    kit = write(KIT | LAYOUT | {".shared/list": CARDS})
    (kit / "trees.txt").symlink_to(kit / ".shared/list")
    with previewing(KitRequest(kit), 0) as (_, session):
        (kit / ".shared/list").write_text(CARDS.replace("Ash", "Elm"))
        wait_for_card(session, "Elm")


def test_a_replaced_folder_is_watched_even_from_inside_it(write, monkeypatch):
    kit = write(KIT | LAYOUT | {"trees.txt": CARDS})
    monkeypatch.chdir(kit)
    with previewing(KitRequest("."), 0) as (_, session):
        other = write(KIT | LAYOUT | {"trees.txt": CARDS.replace("Ash", "Elm")}, "other")
        kit.rename(kit.with_name("old"))
        other.rename(kit)
        wait_for_card(session, "Elm")
        (kit / "trees.txt").write_text(CARDS.replace("Ash", "Yew"))
        wait_for_card(session, "Yew")
