"""Editing an item through the preview, without a browser: forms, drafts, saves and refusals."""

import json
import shutil
from pathlib import Path

import openpyxl
import pytest

import kitgen
from kitgen.model.problems import BadValue
from kitgen.model.request import Choices, KitRequest
from kitgen.preview import session as session_module
from kitgen.preview.editing import Edit, Editing, Outdated
from kitgen.preview.session import Session
from tests.preview.test_server import ask

KITS = Path(__file__).parent.parent / "kits"
LAYOUT = "size: poker\nfront:\n  padding: 5mm\n  column:\n    - {text: '{{ name }}'}\n"


@pytest.fixture(autouse=True)
def no_sheets(monkeypatch):
    monkeypatch.setattr(session_module.Session, "_settle_after", lambda self, seconds: None)


class Designer:
    def __init__(self, kit, choices=None):
        self.session = Session(KitRequest(kit, choices or Choices()))
        self.session.refresh()
        self.editing = Editing(self.session)

    def fields(self, piece, new=None):
        return {field["label"]: field for field in self.editing.form(Edit(piece, new))["fields"]}

    def edit(self, piece, texts=None, new=None, **more):
        return Edit(piece, new, self.editing.form(Edit(piece))["version"], texts or {}, **more)

    def draft(self, piece, texts=None, new=None):
        return self.editing.draft(self.edit(piece, texts, new))

    def save(self, piece, texts=None, new=None, **more):
        return self.editing.save(self.edit(piece, texts, new, **more))["piece"]


def kit_with(folder, name, text, deck="", top=""):
    (folder / "layouts").mkdir(parents=True, exist_ok=True)
    (folder / "layouts/card.yaml").write_text(LAYOUT)
    entry = f"cards: {{data: {name}, layout: card{deck}}}"
    (folder / "kit.yaml").write_text(f"format: 1\ntitle: T\n{top}\ndecks:\n  {entry}\n")
    (folder / name).write_text(text, encoding="utf-8")
    return folder / name


SHAPES = {
    "list.yaml": "# Mine\n- name: Rope  # long\n  text: Climb.\n\n- name: Lamp\n  text: See.\n",
    "under-key.yaml": "cards:\n  - {name: Rope, text: Climb.}\n  - {name: Lamp, text: See.}\n",
    "keyed.yaml": "Rope:\n  text: Climb.\nLamp:\n  text: See.\n",
    "keyed-texts.yaml": "Rope: Climb.\nLamp: See.\n",
    "keyed-dashes.yaml": "- Rope:\n    text: Climb.\n- Lamp:\n    text: See.\n",
    "documents.yaml": "name: Rope\ntext: Climb.\n---\nname: Lamp\ntext: See.\n",
    "rows.yaml": "- [name, text]\n- [Rope, Climb.]\n- [Lamp, See.]\n",
    "list.json": json.dumps([{"name": "Rope", "text": "Climb."}, {"name": "Lamp", "text": "See."}], indent=2),
    "lines.jsonl": '{"name": "Rope", "text": "Climb."}\n{"name": "Lamp", "text": "See."}\n',
    "table.csv": "name;text\nRope;Climb.\nLamp;See.\n",
    "table.tsv": "name\ttext\nRope\tClimb.\nLamp\tSee.",
}


@pytest.mark.parametrize("name", SHAPES)
def test_each_shape_of_file_can_be_edited_added_to_and_put_back(tmp_path, name):
    file = kit_with(tmp_path, name, SHAPES[name])
    designer = Designer(tmp_path)

    def cards():
        return [(piece.name, piece.data["text"]) for piece in designer.session.snapshot.kit.pieces]

    assert {label: field["text"] for label, field in designer.fields("cards/rope").items()} == {
        "name": "Rope",
        "text": "Climb.",
    }
    assert designer.save("cards/rope", {"name": "Cord", "text": "Tie"}) == "cards/cord"
    assert file.read_text() == SHAPES[name].replace("Rope", "Cord").replace("Climb.", "Tie")
    assert designer.save("cards/cord", new="duplicate") == "cards/cord-2"
    assert designer.save("cards/lamp", {"text": 'a; "b": #c'}, new="add") == "cards/new-card"
    designer.editing.delete(designer.edit("cards/lamp"))
    assert cards() == [("Cord", "Tie"), ("Cord 2", "Tie"), ("New card", 'a; "b": #c')]

    assert [designer.editing.undo()["piece"] for _ in range(4)] == [
        "cards/lamp",
        "cards/lamp",
        "cards/cord",
        "cards/rope",
    ]
    assert file.read_text() == SHAPES[name]
    assert {path.name for path in tmp_path.iterdir()} == {"kit.yaml", "layouts", name}


@pytest.mark.parametrize(
    ("name", "before", "texts", "after"),
    [
        ("c.yaml", "- name: A\n- name: B\n  cost: 1\n", {"cost": "2"}, "- name: A\n  cost: 2\n- name: B\n  cost: 1\n"),
        ("c.yaml", "- name: A\n  tags: [x, 'y', z]\n", {"tags": "w\ny\nz\nq"}, "- name: A\n  tags: [w, 'y', z, q]\n"),
        ("c.yaml", "- name: A\n  tags:\n  - x\n  - y # so\n", {"tags": "y"}, "- name: A\n  tags:\n  - y # so\n"),
        ("c.yaml", "- name: A\n  text: |\n    old\n", {"text": "a\nb"}, "- name: A\n  text: |\n    a\n    b\n"),
        ("c.yaml", "- name: A\n  hits:\n  - {n: 1}\n", {"hits.1.n": "2"}, "- name: A\n  hits:\n  - {n: 2}\n"),
        ("c.csv", "name,cost,text\nA\nB,1,x\n", {"text": "y"}, "name,cost,text\nA,,y\nB,1,x\n"),
        ("c.csv", ",name,text\n,A,x\n", {"text": "y"}, ",name,text\n,A,y\n"),
        ("c.csv", "name\nA\nB\n", {"name": "C"}, "name\nC\nB\n"),
        ("c.yaml", "- A\n- B\n", {"name": "C"}, "- C\n- B\n"),
        ("c.yaml", "A: [x, y]\nB: [z]\n", {"text": "x\nw"}, "A: [x, w]\nB: [z]\n"),
        ("c.yaml", "name: A\ntext: x\n", {"text": "y"}, "name: A\ntext: y\n"),
    ],
)
def test_only_what_was_typed_changes(tmp_path, name, before, texts, after):
    file = kit_with(tmp_path, name, before)
    Designer(tmp_path).save("cards/a", texts)
    assert file.read_text() == after


@pytest.mark.parametrize(
    ("name", "deck", "before", "label", "after"),
    [
        ("c.csv", "header: 0, columns: {name: A}", "A,x\nB,y,1\n", "C", "A,x,new\nB,y,1\n"),
        ("c.csv", "header: 2, columns: {name: N}", "Title\nN,T\nA,x\n", "T", "Title\nN,T\nA,new\n"),
        ("c.csv", "groups: true", "name,T\nTools,\nA,x\nFood,\nB,y\n", "T", "name,T\nTools,\nA,new\nFood,\nB,y\n"),
        ("c.yaml", "groups: true", "X:\n- {name: A, T: x}\n", "T", "X:\n- {name: A, T: new}\n"),
    ],
)
def test_a_file_is_edited_as_its_deck_says_to_read_it(tmp_path, name, deck, before, label, after):
    file = kit_with(tmp_path, name, before, f", {deck}")
    Designer(tmp_path).save("cards/a", {label: "new"})
    assert file.read_text() == after


@pytest.mark.parametrize("others", [("y", "{t: x}"), ("{t: x}", "y"), ("[y]", "{t: x}")])
def test_one_new_field_never_takes_the_place_of_another(tmp_path, others):
    kit_with(tmp_path, "c.yaml", "- name: A\n" + "".join(f"- {{name: B, o: {each}}}\n" for each in others))
    with pytest.raises(BadValue, match="in the same place"):
        Designer(tmp_path).save("cards/a", {"o": "1", "o.t": "2"})


def test_a_file_with_room_for_one_item_says_where_to_add(tmp_path):
    kit_with(tmp_path, "c.json", '{"name": "A", "text": "x"}')
    with pytest.raises(BadValue, match=r"no other item .* after .*c\.json:1"):
        Designer(tmp_path).fields("cards/a", new="add")


def test_a_draft_has_problems_by_field_and_writes_nothing(tmp_path):
    fields = (
        ", fields: {cost: {type: integer, max: 8}, kind: {choices: [tide, ember]}, tags: {refers_to: tags, many: true}}"
    )
    text = "name,cost,kind,tags\nRope,1,tide,long\n"
    file = kit_with(tmp_path, "cards.csv", text, fields, "lists: {tags: {data: tags.csv}}")
    (tmp_path / "tags.csv").write_text("name\nLong\nVery Thin\n")
    designer = Designer(tmp_path)

    form = designer.fields("cards/rope")
    assert form["kind"]["choices"] == (("tide", ""), ("ember", ""))
    assert (form["tags"]["choices"], form["tags"]["many"]) == ((("long", "Long"), ("very-thin", "Very Thin")), True)
    wrong = designer.draft("cards/rope", {"cost": "9", "kind": "mud"})
    assert [problem["field"] for problem in wrong["problems"]] == ["cost", "kind"]
    assert wrong["faces"] is None
    right = designer.draft("cards/rope", {"name": "Cord"})
    assert (right["problems"], [region["field"] for region in right["regions"]]) == ([], ["name"])
    assert file.read_text() == text


def test_a_glimpse_is_the_picture_that_the_draft_and_the_save_give(kit):
    designer = Designer(kit)
    texts = {"text": "Light two candles."}
    before = designer.draft("spells/kindle")["faces"]
    glimpse = designer.editing.glimpse(designer.edit("spells/kindle", texts))["faces"]
    assert glimpse == designer.draft("spells/kindle", texts)["faces"] != before

    file = kit / "spells.csv"
    file.write_text(file.read_text().replace("Pass your hand", "Pass a card"))
    assert designer.session.glimpse([file])
    glimpsed = designer.session.snapshot.glimpses["spells/borrowed-wind"]
    designer.session.refresh([file])
    snapshot = designer.session.snapshot
    assert snapshot.gallery.batches["spells/borrowed-wind"].laid.leaves[0].front.key == glimpsed.leaves[0].front.key
    assert (snapshot.glimpses, snapshot.gallery.changed) == ({}, {"spells/borrowed-wind"})


def test_a_games_item_offers_its_keys_and_references(tmp_path):
    kit = Path(shutil.copytree(KITS / "flood", tmp_path / "flood"))
    location = kitgen.load_kit(kit).lists["crises"][0]["location"]
    (kit / "crises.yaml").write_text(
        (kit / "crises.yaml").read_text()
        + "\n- {name: Odd, type: fire, location: LOCATION, minimum: 2, stage_tn: 1, resolve_tn: 3,\n"
        "   outcome: Good., consequence: Bad.}\n".replace("LOCATION", location)
    )
    designer = Designer(kit)
    form = designer.fields("crises/odd")
    assert location in dict(form["location"]["choices"])
    assert ("odd", "Odd") in form["outcome.add_crisis"]["choices"]
    assert not form["outcome.unlock"]["is_typed"]
    clickable = {region["field"] for region in designer.draft("crises/odd")["regions"]}
    assert clickable >= {"name", "type", "location", "minimum", "stage_tn", "resolve_tn", "outcome", "consequence"}

    designer.save("crises/odd", {"consequence.stress": "1"})
    assert "consequence: {text: Bad., stress: 1}}" in (kit / "crises.yaml").read_text()
    new = designer.draft("crises/odd", new="add")
    assert (new["faces"], [each for each in new["problems"] if "has no" in each["message"]]) == (None, [])
    with pytest.raises(BadValue, match="kitgen makes this piece"):
        designer.fields(next(piece.id for piece in designer.session.snapshot.kit.pieces if piece.source is None))


@pytest.mark.parametrize(
    ("text", "piece", "label", "reason", "place"),
    [
        ("- name: A\n  text: &t Hi\n- name: B\n  text: *t\n", "b", "text", "the alias *t", "cards.yaml:2"),
        ("- &a\n  name: A\n  text: Hi\n- <<: *a\n  name: B\n", "b", "text", 'through "<<"', "cards.yaml:3:9"),
        ("- name: A\n  text: &t Hi\n- name: B\n  text: *t\n", "a", "text", "the alias *t", "cards.yaml:2:3"),
        ("- &a\n  name: A\n  text: Hi\n- <<: *a\n  name: B\n", "a", "text", "the alias *a", "cards.yaml:3:3"),
        ("- name: A\n  cost: 1\n", "a", "cost", "the chosen preset", "kit.yaml:3"),
    ],
)
def test_a_value_from_elsewhere_is_refused_with_its_place(tmp_path, text, piece, label, reason, place):
    has_preset = "preset" in reason
    file = kit_with(tmp_path, "cards.yaml", text, top="presets: {dear: {items: {cards/a: {cost: 7}}}}" * has_preset)
    designer = Designer(tmp_path, Choices(preset="dear" if has_preset else None))
    with pytest.raises(BadValue) as refused:
        designer.save(f"cards/{piece}", {label: "2"})
    assert reason in refused.value.message
    assert place in refused.value.hint
    assert file.read_text() == text


def test_an_item_with_anchors_is_copied_as_it_is_typed_and_not_deleted(tmp_path):
    first = "- name: A\n  stats: &big\n    wing: 5 # span\n  text: &t |\n    One.\n    Two.\n"
    second = "- name: B\n  stats: *big\n  flavor: A *t* tale\n"
    file = kit_with(tmp_path, "cards.yaml", first + second)
    designer = Designer(tmp_path)
    form = designer.fields("cards/a")
    assert [label for label, field in form.items() if field["refusal"]] == ["stats.wing"]
    with pytest.raises(BadValue, match=r"the alias \*big .* delete it at .*cards\.yaml:1"):
        designer.editing.delete(designer.edit("cards/a"))
    designer.save("cards/a", new="duplicate")
    copy = "- name: A 2\n  stats:\n    wing: 5 # span\n  text: |\n    One.\n    Two.\n"
    assert file.read_text() == first + copy + second


@pytest.mark.parametrize(
    ("typed", "offered"),
    [("Long", ["Long", "thin-very", "twin", "twin-2"]), ("long", ["long", "thin-very", "twin", "twin-2"])],
)
def test_references_are_offered_as_the_file_spells_them(tmp_path, typed, offered):
    fields, lists = ", fields: {tag: {refers_to: tags}}", "lists: {tags: {data: tags.csv}}"
    kit_with(tmp_path, "cards.csv", f"name,tag,text\nA,{typed},Go.\nB,{typed},Go.\n", fields, lists)
    (tmp_path / "tags.csv").write_text('name\nLong\n"Thin, Very"\nTwin\nTwin\n')
    form = Designer(tmp_path).fields("cards/a")
    assert [value for value, _ in form["tag"]["choices"]] == offered
    assert form["text"]["suggestions"] == ()


@pytest.mark.parametrize("name", ["list.json", "list.yaml"])
def test_a_file_that_breaks_meanwhile_is_refused_with_its_line(tmp_path, name):
    file = kit_with(tmp_path, name, SHAPES[name])
    designer = Designer(tmp_path)
    edit = designer.edit("cards/rope", {"text": "Mine."})
    file.write_text(SHAPES[name] + "]")
    with pytest.raises(BadValue, match=rf"cannot be read: .* mend that at .*{name}:\d+"):
        designer.editing.save(edit)


def test_a_workbook_is_refused_with_its_row(tmp_path):
    file = kit_with(tmp_path, "cards.xlsx", "")
    book = openpyxl.Workbook()
    for row in (["name"], ["Rope"]):
        book.active.append(row)
    book.save(file)
    with pytest.raises(BadValue, match=r"a workbook .* edit row 2 of .*cards\.xlsx"):
        Designer(tmp_path).fields("cards/rope")


@pytest.mark.parametrize(("text", "is_formula"), [("=1+1", True), ("+1 attack", True), ("@home", True), ("-1", False)])
def test_a_formula_goes_into_a_table_only_after_a_warning(tmp_path, text, is_formula):
    file = kit_with(tmp_path, "cards.csv", "name,text\nRope,x\n")
    designer = Designer(tmp_path)
    assert designer.draft("cards/rope", {"text": text})["formulas"] == ["text"] * is_formula
    if is_formula:
        with pytest.raises(BadValue, match="formula"):
            designer.save("cards/rope", {"text": text})
    designer.save("cards/rope", {"text": text}, allow_formulas=is_formula)
    assert file.read_text() == f"name,text\nRope,{text}\n"


def test_nothing_is_written_over_a_change_on_disk(tmp_path):
    file = kit_with(tmp_path, "cards.csv", "name,text\nRope,x\n")
    designer = Designer(tmp_path)
    designer.save("cards/rope", {"text": "y"})
    edit = designer.edit("cards/rope", {"text": "mine"})
    file.write_text("name,text\nRope,theirs\n")
    with pytest.raises(Outdated):
        designer.editing.save(edit)
    with pytest.raises(BadValue, match="has changed on disk"):
        designer.editing.undo()
    assert file.read_text() == "name,text\nRope,theirs\n"


def test_a_deletion_is_undone_while_the_kit_cannot_be_read(tmp_path):
    file = kit_with(tmp_path, "cards.csv", "name\nRope\nLamp\n")
    designer = Designer(tmp_path)
    designer.editing.delete(designer.edit("cards/rope"))
    (tmp_path / "kit.yaml").write_text("decks: [")
    designer.editing.undo()
    assert file.read_text() == "name\nRope\nLamp\n"


def test_a_failed_write_leaves_the_file_whole(tmp_path, monkeypatch):
    file = kit_with(tmp_path, "cards.csv", "name,text\nRope,x\n")

    def full_disk(handle):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", full_disk)
    with pytest.raises(BadValue, match="No space left"):
        Designer(tmp_path).save("cards/rope", {"text": "y"})
    assert file.read_text() == "name,text\nRope,x\n"
    assert {path.name for path in tmp_path.iterdir()} == {"kit.yaml", "layouts", "cards.csv"}


def test_only_a_writable_file_inside_the_kit_is_written(tmp_path):
    link = kit_with(tmp_path / "kit", "cards.csv", "name\nRope\n")
    inside, outside = link.rename(tmp_path / "kit/real.csv"), tmp_path / "outside.csv"
    link.symlink_to(inside)
    inside.chmod(0o640)
    Designer(tmp_path / "kit").save("cards/rope", {"name": "Cord"})
    assert (link.is_symlink(), inside.read_text(), inside.stat().st_mode & 0o777) == (True, "name\nCord\n", 0o640)

    inside.chmod(0o444)
    with pytest.raises(BadValue, match="read-only"):
        Designer(tmp_path / "kit").save("cards/cord", {"name": "Rope"})
    inside.rename(outside).chmod(0o644)
    inside.symlink_to(outside)
    with pytest.raises(BadValue, match="outside the kit"):
        Designer(tmp_path / "kit", Choices(allowed=(tmp_path,))).save("cards/cord", {"name": "Rope"})


def test_a_bundled_kit_is_read_only_until_it_is_copied(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    designer = Designer("free-deck")
    piece = designer.session.snapshot.kit.pieces[0].id
    assert designer.editing.form(Edit(piece))["can_copy"]
    with pytest.raises(BadValue, match="comes with kitgen"):
        designer.save(piece, {"name": "Mine"})
    assert designer.editing.copy_bundled_kit() == {"folder": str(tmp_path / "my-free-deck")}
    designer.save(piece, {"name": "Mine"})
    assert "Mine" in (tmp_path / "my-free-deck/cards.csv").read_text(encoding="utf-8")


def test_a_write_needs_the_pages_token_and_origin(kit, address):
    before = (kit / "spells.csv").read_bytes()
    form = json.loads(ask(address, "/edit/form?piece=spells/kindle")[1])
    body = json.dumps({"piece": "spells/kindle", "version": form["version"], "texts": {"name": "Spark"}})
    token = {"x-kitgen-token": form["token"]}
    for action in ("save", "delete", "undo", "copy"):
        assert ask(address, f"/edit/{action}", body)[0] == 403
        assert ask(address, f"/edit/{action}", body, **{"x-kitgen-token": "guess"})[0] == 403
        assert ask(address, f"/edit/{action}", body, **token, Origin="http://example.com")[0] == 403
    assert ask(address, "/edit/save", '{"piece": 1}', **token)[0] == 400
    assert ask(address, "/edit/delete", '{"piece": "spells/kindle"}', **token)[0] == 409
    assert ask(address, "/edit/save", body.replace("spells/kindle", "../kit.yaml"), **token)[0] == 409
    assert (kit / "spells.csv").read_bytes() == before
    assert ask(address, "/edit/save", body, **token)[0] == 200
    assert (kit / "spells.csv").read_bytes() == before.replace(b"Kindle", b"Spark")
