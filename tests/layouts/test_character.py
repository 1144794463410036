import json

import pikepdf
import pypdfium2
import pytest

import kitgen
from tests.kit.kits import KITS
from tests.layouts.faces import A4, LETTER, laid_out, page_texts, sides

ATTRIBUTES = {"awareness": 6, "coordination": 5, "ingenuity": 4, "presence": 3, "resolve": 2, "strength": 1}
SKILLS = [
    *("athletics", "convince", "craft", "fighting", "knowledge", "marksman"),
    *("medicine", "science", "subterfuge", "survival", "technology", "transport"),
]
LUCJA = {
    "id": "lucja",
    "name": "Łucja",
    "player": "Дмитрий",
    "description": "Keeps the last lighthouse.",
    "attributes": ATTRIBUTES,
    "skills": {skill: number % 7 for number, skill in enumerate(SKILLS)},
    "traits": [{"name": "Owl", "kind": "good", "text": "Sees at night."}, {"name": "Proud", "kind": "bad"}],
    "stuff": [{"name": "Lamp", "text": "Never goes out."}, "Rope"],
    "biodata": {"Home Port": "Gdynia", "Age": 0},
    "tech_level": 7,
    "story_points": 15,
}


def story_files(settings=None, **changes):
    return {
        "kit.yaml": f"format: 1\ntitle: Tale\nstory_game: {json.dumps(settings or {})}\n",
        "characters.yaml": json.dumps([LUCJA | changes], ensure_ascii=False),
    }


def fields(pdf, page):
    """A page's fields in tab order: text, or for a check box whether it is ticked."""
    with pikepdf.open(pdf) as document:
        widgets = document.pages[page].get("/Annots", [])
        return {str(each.T): each.V == "/Yes" if each.FT == "/Btn" else str(each.V) for each in widgets}


def rendered(pdf):
    with pypdfium2.PdfDocument(pdf.read_bytes()) as document:
        document.init_forms()
        return document[0].render(1).to_pil().convert("L").tobytes()


@pytest.fixture(scope="module")
def sheets(tmp_path_factory):
    """characters.pdf, plain and fillable: Łucja's two pages, and then the blank sheet's."""
    folder = tmp_path_factory.mktemp("tale")
    for name, text in story_files().items():
        (folder / name).write_text(text, encoding="utf-8")
    return [
        kitgen.build(folder, tmp_path_factory.mktemp("out") / "tale", fillable=fillable).folder / "characters.pdf"
        for fillable in (False, True)
    ]


def test_the_front_prints_every_field(sheets):
    front = page_texts(sheets[0].read_bytes())[0]
    for phrase in (
        "Łucja PLAYER Дмитрий Keeps the last lighthouse.",
        " ".join(f"{name.title()} {value}" for name, value in ATTRIBUTES.items()),
        " ".join(f"{name.title()} {value}" for name, value in LUCJA["skills"].items()),
        "Owl GOOD Sees at night. Proud BAD",
        "Lamp Never goes out. Rope",
        "HOME PORT Gdynia AGE 0",
        "TECH 7",
        "spend it 15",
    ):
        assert phrase in front
    assert fields(sheets[0], 0) == {}


def test_the_second_page_has_the_rules(sheets):
    pages = page_texts(sheets[0].read_bytes())
    assert len(pages) == 4
    for phrase in ("Roll 2d6", "+4 to +8 Good It works cleanly ×1", "Talkers", "Do the impossible", "from 1 to 6"):
        assert phrase in pages[1]


def test_the_blank_sheet_is_a_form_in_reading_order(sheets):
    blank = fields(sheets[0], 2)
    assert list(blank) == [
        *("character_name", "player_name", "description"),
        *(name for each in ATTRIBUTES for name in (each, *(f"{each}_{n}" for n in range(1, 10)))),
        *SKILLS,
        *(f"{kind}_{n}{part}" for kind in ("trait", "stuff") for n in range(1, 7) for part in ("", "_notes")),
        *("biodata_age", "biodata_home", "biodata_work", "biodata_goal", "tech_level", "story_points"),
        *(f"story_points_{n}" for n in range(1, 13)),
    ]
    assert not any(blank.values())
    assert sum(value is False for value in blank.values()) == 6 * 9 + 12


def test_fillable_makes_a_filled_sheet_editable(sheets):
    form = fields(sheets[1], 0)
    assert (form["character_name"], form["player_name"]) == ("Łucja", "Дмитрий")
    assert (form["trait_1"], form["trait_1_notes"], form["trait_3"]) == ("Owl", "Sees at night.", "")
    assert (form["biodata_home_port"], form["athletics"], form["tech_level"]) == ("Gdynia", "0", "7")
    assert form["ingenuity"] == "4"
    assert [form[f"ingenuity_{n}"] for n in range(1, 10)] == [True] * 4 + [False] * 5
    assert [form.get(f"story_points_{n}") for n in range(1, 17)] == [False] * 15 + [None]


def test_a_fillable_sheet_looks_like_the_plain_one(sheets):
    plain, fillable = map(rendered, sheets)
    assert sum(abs(one - other) > 128 for one, other in zip(plain, fillable, strict=True)) < 50


def test_full_sparse_and_blank_sheets_are_two_pages_on_either_paper(write):
    seven = [{"name": f"Knack {n}", "text": "+2 to do what it says."} for n in range(7)]
    full = write(story_files(traits=seven, stuff=seven, description="A life in brief. " * 12))
    hashes = set()
    for area in (A4, LETTER):
        laid = [
            *laid_out(full, "characters/lucja", area=area, with_hash=True),
            *laid_out(KITS / "flood", "characters/the-lock-keeper", "characters/blank", area=area, with_hash=True),
        ]
        assert [(len(each.leaves), each.essential_back) for each in laid] == [(1, True)] * 3
        hashes.add(tuple(each.hash for each in laid))
    assert len(hashes) == 1  # other paper does not call for a reprint


def test_long_lists_flow_on_and_lose_nothing(write):
    traits = [{"name": f"Knack {n}.", "text": "+2 to go on. " * (n % 6)} for n in range(60)]
    (laid,) = laid_out(write(story_files(traits=traits, stuff=[f"Thing {n}." for n in range(9)])), "characters/lucja")
    fronts, _ = sides(laid)
    assert len(laid.leaves) > 1
    assert [fronts.count(f"Knack {n}.") for n in range(60)] == [1] * 60
    assert [fronts.count(f"Thing {n}.") for n in range(9)] == [1] * 9
    assert fronts.count("Łucja") == len(laid.leaves)


@pytest.mark.usefixtures("blank_plan")
def test_a_kits_own_attributes_skills_and_budget_are_printed(write, tmp_path):
    settings = {"attributes": ["Body", "Sixth Sense"], "skills": ["Sail"], "circles": 12, "budget": {"attributes": 7}}
    folder = write(story_files(settings, attributes={"Body": 3, "Sixth Sense": 4}, skills={"Sail": 2}))
    pdf = kitgen.build(folder, tmp_path / "out").folder / "characters.pdf"
    front, back = page_texts(pdf.read_bytes())[:2]
    assert "Body 3 Sixth Sense 4" in front
    assert "Sail 2" in front
    assert "Awareness" not in front + back
    assert "Points for attributes: 7." in back
    assert [name for name in fields(pdf, 2) if name.startswith("sixth_sense")][-1] == "sixth_sense_12"
