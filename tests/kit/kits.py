"""Kits for tests: the flood example with edits, and free decks from a few lines of CSV."""

from pathlib import Path

from kitgen.kit.load import load_kit
from kitgen.model.request import Choices

KITS = Path(__file__).parent.parent / "kits"
FREE = "format: 1\ntitle: Test\ndecks:\n  cards:\n    data: cards.csv\n    layout: card\n"


def flood_files(*edits, **replaced):
    """The flood kit's files. An edit is (file, old, new); `roles_csv="..."` gives a whole file, and None removes it."""
    files = {path.name: path.read_text(encoding="utf-8") for path in (KITS / "flood").glob("*.yaml")}
    for name, old, new in edits:
        assert old in files[name]
        files[name] = files[name].replace(old, new, 1)
    files |= {name.replace("_", "."): text for name, text in replaced.items()}
    return {name: text for name, text in files.items() if text is not None}


def room_files(tables, roles_each=3, **replaced):
    """A kit of so many tables, each with its own map, and one map that they share."""
    ids = [f"t{n}" for n in range(tables)]
    kit = "format: 1\ntitle: Big Room\ncrisis_game:\n  resources: {start: 75, locked: 0}\n  tables:\n"
    kit += "".join(f"    - {{id: {each}, name: Table {each}}}\n" for each in ids)
    boards = [*((each, each) for each in ids), ("all", ", ".join(ids))]
    files = {
        "kit.yaml": kit,
        "roles.csv": "name,skill,resource\n" + "".join(f"Role {n},5,4\n" for n in range(tables * roles_each)),
        "maps.yaml": "".join(
            f"- {{id: {id}, name: Map {id}, tables: [{at}], locations: [{{name: Place {id}}}]}}\n" for id, at in boards
        ),
        "crises.csv": "name,type,location,starting,minimum,stage_tn,resolve_tn,outcome,consequence\n"
        + "".join(f"Fire {id},fire,place-{id},yes,2,easy,3,Out.,Worse.\n" for id, _ in boards),
    }
    return files | {name.replace("_", "."): text for name, text in replaced.items()}


def free_kit(write, csv, more="", **choices):
    return load_kit(write({"kit.yaml": FREE + more, "cards.csv": csv}), Choices(**choices))


def places(kit):
    """Each problem but the notes, as (file name, line, code)."""
    return [(Path(each.file or "").name, each.line, each.code) for each in kit.problems if each.severity != "note"]


def piece(kit, id):
    return next(each for each in kit.pieces if each.id == id)


def copies(kit, id):
    return {envelope.id: count for envelope, count in piece(kit, id).copies}
