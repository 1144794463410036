import re
from pathlib import Path

import pytest
from click.testing import CliRunner
from PIL import Image

import kitgen
from kitgen.cli.main import main
from kitgen.model.piece import AUTOMATIC_FIELD
from kitgen.sources import bundled
from tests.net.paper import face
from tests.output.kits import texts, tree

pytestmark = pytest.mark.usefixtures("blank_plan")

TABLE = """
    Nazwa,Ilość,Type,Title 2,Kind,Mana Cost ($),stats.move,lines,not,{{ x }},Art,Icon,Color,Text,ID
    Żółw,2,Creature,second,k,0,010,l,n,it's,fox,own,#336699,Bite :own: :nope:,7
    Sowa,,1,,,1.10,,,,,gone,zzz,,"LONG",
""".replace("LONG", "Draw a card. " * 70)
SOUND = """
    ID,Name,Type,Art,Icon,Color,Text,Koszt złota,Card Color,Auto,Kit,Flavor
    7,Fox,Creature,art/fox.png,own,navy,Bite :own:,0,a,b,{{ c }},It leaves warm footprints behind.
    ,Owl,creature,,,,,,,,,
    ,,010,,,,Who goes there?,no,,,,
"""
NESTED = """
    cards:
      - {Title: A, stats: {Hit Points: 3, deep: {x: 1}}, tags: [a, b], moves: [{name: Bite, damage: 2}], odd: x}
      - {title: B, odd: {a: b}, moves: [Run], outcome: win, outcome.bonus: 2}
"""
ICON = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0H9V9Z"/></svg>'


def run(*arguments):
    return CliRunner().invoke(main, ["new", *map(str, arguments)], catch_exceptions=False)


@pytest.mark.parametrize("name", [None, *bundled.bundled_kits()])
def test_a_bundled_kit_is_copied_with_its_schemas(tmp_path, name):
    folder = tmp_path / "my game"
    result = run(folder, *(["--from", name] if name else []))
    assert result.exit_code == 0
    assert f"kitgen build '{folder}'" in result.stdout
    assert [piece.id for piece in kitgen.load_kit(folder).pieces] == [
        piece.id for piece in kitgen.load_kit(name or "free-deck").pieces
    ]
    for path in [*folder.glob("*.yaml"), *folder.glob("layouts/*.yaml")]:
        if path.name in ("boards.yaml", "styles.yaml"):  # a free deck and the shared styles have no schema
            continue
        schema = re.match(r"# yaml-language-server: \$schema=(.+)", path.read_text("utf-8"))
        assert (path.parent / schema[1]).is_file()


@pytest.mark.parametrize(
    ("name", "content", "flags", "options"),
    [
        (
            "My cards.csv",
            TABLE,
            ["--size", "tarot", "--column", "copies=Ilość"],
            {"size": "tarot", "columns": {"copies": "Ilość"}},
        ),
        ("a.yaml", NESTED, [], {}),
        ("a.csv", SOUND, [], {}),
        ("a.csv", SOUND, ["--size", "mini-euro"], {"size": "mini-euro"}),
        ("a.csv", "name,type,text\nA,:nope:,b\nB,Tool,c\n", [], {}),
        ("a.csv", "id,name\n1,A\n1,B\n", [], {}),
        ("a.csv", "front,back\nder Hund,the dog\ndie Katze,\n", [], {}),
        ("a.csv", "name,cost,back\nA,1,art/fox.png\nB,,art/fox.png\n", [], {}),
        ("a.yaml", "- {name: A, text: ['- One.', '- Two.']}\n- {name: B, text: Plain.}\n", [], {}),
        (
            "a.yaml",
            "- {name: A, type: [x, y], tags: [], cost: ' '}\n- {name: B, type: [z], tags: [c], cost: 1}",
            [],
            {},
        ),
        ("a.csv", "Question\nOù est le café ?\n".encode("cp850"), ["--encoding", "cp850"], {"encoding": "cp850"}),
        (
            "a.tsv",
            "name\ttext\nA\tb\n",
            ["--font", bundled.FONTS / "DejaVuSans.ttf"],
            {"fonts": bundled.FONTS / "DejaVuSans.ttf"},
        ),
    ],
    ids=[
        *("table", "nested", "sound", "small", "icon as type", "repeated id", "back", "back picture", "bullets"),
        *("lists", "encoding", "font"),
    ],
)
def test_a_data_file_gives_a_kit_that_builds_the_same_cards(write, tmp_path, name, content, flags, options):
    root = write({name: content, "icons/own.svg": ICON, "art/unused.svg": ICON})
    Image.new("RGB", (4, 4), "red").save(root / "art/fox.png")
    assert run(tmp_path / "new", "--from", root / name, *flags).exit_code == 0
    kitgen.build(root / name, tmp_path / "before", **options)
    root.rename(tmp_path / "moved")
    kitgen.build(tmp_path / "new", tmp_path / "after")
    (deck,) = (path.name for path in (tmp_path / "before").glob("*.pdf") if path.name != "print-plan.pdf")
    assert (tmp_path / "after" / deck).read_bytes() == (tmp_path / "before" / deck).read_bytes()
    assert not (tmp_path / "new/art/unused.svg").exists()


def test_the_layout_names_the_users_columns(write, tmp_path):
    run(tmp_path / "new", "--from", write({"a.csv": "Card Name,Mana Cost\nA,1\n"}) / "a.csv")
    layout = (tmp_path / "new/layouts/card.yaml").read_text("utf-8")
    assert 'name: "{{ card_name }}"' in layout
    assert '{label: Mana Cost, value: "{{ mana_cost }}"}' in layout


@pytest.mark.parametrize("content", [TABLE, SOUND], ids=["with things missing", "sound"])
def test_the_layout_holds_no_sums_and_no_lists_of_faults(write, tmp_path, content):
    run(tmp_path / "new", "--from", write({"a.csv": content, "icons/own.svg": ICON, "art/fox.png": ICON}) / "a.csv")
    layout = (tmp_path / "new/layouts/card.yaml").read_text("utf-8")
    assert re.findall(r"\||small_card|nope|gone|zzz", layout) == []
    assert ("extends: auto" in layout) == (content == TABLE)
    assert ("auto." in layout) == (content == TABLE)


def test_an_icon_or_picture_that_is_added_later_is_drawn(write, tmp_path):
    root = write({"a.csv": "name,image,text\nTorch,torch.svg,Deal 1 :fire: damage.\n"})
    run(root, "--from", root / "a.csv")
    problems = kitgen.build(root, tmp_path / "out").problems
    assert [(each.code, each.severity) for each in problems] == [
        ("missing-image", "warning"),
        ("missing-icon", "warning"),
    ]
    assert ":fire:" in texts(tmp_path / "out/a.pdf")[0]

    write({"icons/fire.svg": ICON, "torch.svg": ICON})
    assert list(kitgen.build(root, tmp_path / "out").problems) == []
    assert "fire" not in texts(tmp_path / "out/a.pdf")[0]
    assert kitgen.load_kit(root).pieces[0].data[AUTOMATIC_FIELD]["image"] == "torch.svg"


def test_the_layout_says_which_part_of_a_photo_shows(write, tmp_path):
    root = write({"a.csv": "name,image,text\nGuard,a.jpg,Block.\n"})
    photo = Image.new("RGB", (100, 400), "blue")
    photo.paste("red", (0, 0, 100, 100))
    photo.save(root / "a.jpg")
    run(root, "--from", root / "a.csv")
    [layout] = (root / "layouts").iterdir()
    layout.write_text(layout.read_text().replace('image_focus: ""', "image_focus: center"))
    kitgen.build(root, tmp_path / "out")
    red, _, blue = face(tmp_path / "out", "a/guard").picture(1).convert("RGB").getpixel((30, 30))
    assert blue > 200 > 60 > red


def test_the_example_in_a_comment_adds_a_column(write, tmp_path):
    root = write({"a.csv": "name,text\nRope,Climb\n"})
    run(root, "--from", root / "a.csv")
    layout = (root / "layouts/card.yaml").read_text("utf-8")
    write({"a.csv": "name,text,Cost,Range\nRope,Climb,71,Far\n", "layouts/card.yaml": layout.replace("# - {", "- {")})
    kitgen.build(root, tmp_path / "out")
    assert texts(tmp_path / "out/a.pdf")[0].split()[:6] == ["Rope", "COST", "71", "Climb", "Range:", "Far"]


def test_the_names_size_is_set_in_the_layout_and_a_slip_is_shown_there(write, tmp_path):
    root = write({"a.csv": "name,text\nH,Go\n"})
    run(root, "--from", root / "a.csv")
    layout = (root / "layouts/card.yaml").read_text("utf-8")
    heights = []
    for size in ("22pt", "44pt"):
        write({"layouts/card.yaml": layout.replace("22pt", size)})
        kitgen.build(root, tmp_path / size)
        heights.append(face(tmp_path / size, "a/h").words()[0].box.height)
    assert heights[1] == pytest.approx(2 * heights[0], rel=0.01)

    write({"layouts/card.yaml": layout.replace("22pt", "big")})
    (problem,) = kitgen.check(root)
    assert Path(problem.location.file).name == "card.yaml"
    assert "22pt" in layout.splitlines()[problem.line - 1]


def test_a_kit_can_be_made_around_its_data_file(write):
    root = write({"a.csv": "name\nA\n"})
    assert run(root, "--from", root / "a.csv").exit_code == 0
    assert [piece.id for piece in kitgen.load_kit(root).pieces] == ["a/a"]


def test_nothing_is_overwritten(write):
    root = write({"cards.csv": "mine"})
    before = tree(root)
    result = run(root)
    assert (result.exit_code, tree(root)) == (1, before)
    assert "cards.csv" in result.stderr


@pytest.mark.parametrize(
    "arguments",
    [
        ["--from", "nonesuch"],
        ["--from", "empty.csv"],
        ["--from", "a.csv", "--column", "copies=Anzahl"],
        ["--from", "one-shot", "--size", "tarot"],
    ],
)
def test_a_bad_source_writes_nothing(write, monkeypatch, arguments):
    monkeypatch.chdir(write({"empty.csv": "", "a.csv": "name\nA\n"}))
    assert run("new", *arguments).exit_code == 1
    assert not Path("new").exists()


def test_a_failed_write_leaves_no_half_kit(write):
    root = write({"schemas": "a file in the way"})
    assert run(root).exit_code == 1
    assert [path.name for path in root.iterdir()] == ["schemas"]


TYPES = "name,type,cost,image\nEel,Beast,1,eel\nNet,Tool,2,\n"


@pytest.fixture
def started(write):
    root = write({"a.csv": TYPES, "images/eel.svg": ICON})
    run(root, "--from", root / "a.csv")
    return root


def test_a_type_keeps_its_look_in_any_letter_case_and_a_new_type_takes_no_others(started, write):
    layout = (started / "layouts/card.yaml").read_text("utf-8").replace("{{ kit.title }}", "{{ card_icon }}")
    write({"a.csv": TYPES + "Hook,tOOL,1,\nFog,Weather,1,\n", "layouts/card.yaml": layout})
    kitgen.build(started, started / "out")
    assert "HAMMER" in face(started / "out", "a/hook").text()
    assert "ASTERISK" in face(started / "out", "a/fog").text()


@pytest.mark.parametrize("cell", ["gull", "gull.jpg", "images/gull.jpg"])
def test_a_later_picture_may_have_another_ending(started, write, cell):
    Image.new("RGB", (4, 4)).save(started / "images/gull.jpg")
    write({"a.csv": TYPES + f"Gull,Beast,1,{cell}\n"})
    assert list(kitgen.check(started)) == []
    assert kitgen.load_kit(started).pieces[2].data[AUTOMATIC_FIELD]["image"] == "images/gull.jpg"


@pytest.mark.parametrize(
    ("right", "slip", "suggestion"),
    [
        ("Tool: hammer", "Tool: hamer", "hammer"),
        ('Tool: "#C8420E"', "Tool: purpel", None),
        ("{label: Cost", "{lable: Cost", "label"),
        ("Cost, value:", "Cost, valu:", "value"),
    ],
)
def test_a_slip_that_a_part_meets_is_shown_in_the_layout(started, write, right, slip, suggestion):
    layout = (started / "layouts/card.yaml").read_text("utf-8").replace(right, slip)
    write({"layouts/card.yaml": layout})
    errors = [problem for problem in kitgen.check(started) if problem.severity == "error"]
    line = layout[: layout.index(slip)].count("\n") + 1
    assert {(Path(each.file).name, each.line, each.suggestion) for each in errors} == {("card.yaml", line, suggestion)}


def test_a_new_type_is_found_as_the_data_file_spells_it(started, write):
    layout = (started / "layouts/card.yaml").read_text("utf-8").replace("{{ kit.title }}", "{{ card_icon }}")
    assert "{% " not in layout
    layout = layout.replace("Tool: hammer", "Tool: hammer\n      Bad Weather: cloud")
    write({"a.csv": TYPES + "Fog,Bad Weather,1,\n", "layouts/card.yaml": layout})
    kitgen.build(started, started / "out")
    assert "CLOUD" in face(started / "out", "a/fog").text()


def test_backs_of_pictures_and_of_text_stay_so_in_a_kit(write):
    root = write({"a.csv": "name,text,back\nA,x,eel.svg\nB,y,You win\n", "eel.svg": ICON})
    run(root / "kit", "--from", root / "a.csv")
    kitgen.build(root / "kit", root / "out")
    printed = " ".join(texts(root / "out/a.pdf"))
    assert ("You win" in printed, "eel.svg" in printed) == (True, False)
