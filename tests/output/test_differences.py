"""The reprint slip says what differs."""

import pytest

import kitgen
from kitgen.output.record import record_build
from tests.output.kits import texts

pytestmark = pytest.mark.usefixtures("blank_plan")

KIT = """
    format: 1
    title: Trial
    lists: {keywords: {data: keywords.csv}}
    decks:
      cards: {data: cards.csv, layout: card, fields: {keywords: {refers_to: keywords, many: true, required: false}}}
      bare: {data: bare.csv}
"""
FILES = {
    "kit.yaml": KIT,
    "keywords.csv": "name,text,notes\nGuard,Blocks one,x\n",
    "cards.csv": """
        name,cost,text,keywords,notes
        Kraken,8,When it enters play each other player discards two cards and then draws a card,,too strong
        Pike,3,Bites hard,,
        Golem,5,Slow,Guard,
        Newt,1,,,
        Toad,2,Sits,,
    """,
    "bare.csv": "Name,Mana Cost,Text\nBolt,1,Deal damage to anything that moves\n",
    "layouts/card.yaml": """
        front:
          padding: 5
          column:
            - {text: "{{ name }} {{ kit.item['Cost'] }} {{ text }}"}
            - {each: "{{ keywords }}", text: "{{ item.text }}"}
    """,
}


@pytest.fixture
def slip(write, tmp_path):
    """The slip's text after edits, each a file, its old text and its new."""

    def after(*edits):
        record_build(kitgen.build(write(FILES), tmp_path / "out").folder)
        files = dict(FILES)
        for name, old, new in edits:
            files[name] = files[name].replace(old, new)
        return " ".join(texts(kitgen.build(write(files), tmp_path / "out", changed=True).folder / "reprint.pdf"))

    return after


def test_each_kind_of_edit_is_spelled_out(slip):
    text = slip(
        ("cards.csv", "Kraken,8", "Kraken,7"),
        ("cards.csv", "discards two", "discards three"),
        ("cards.csv", "too strong", "secret plan"),
        ("cards.csv", "Pike,", "Great Pike,"),
        ("cards.csv", "Newt,1,", "Newt,1,**Hides** <b>"),
        ("cards.csv", "Toad,2,Sits", "Crab,9,Pinches"),
        ("keywords.csv", "Blocks one,x", "Blocks two,secret"),
        ("bare.csv", "Bolt,1", "Bolt,2"),
    )
    assert "cost 8 → 7" in text
    assert "text …player discards two cards and… → …player discards three cards and…" in text
    assert "new name name Pike → Great Pike" in text
    assert "text blank → **Hides** <b>" in text
    assert "Guard: text Blocks one → Blocks two" in text
    assert "mana cost 1 → 2" in text
    assert ("cards/crab new " in text, "Toad →" in text, "secret" in text) == (True, False, False)


def test_a_change_of_layout_is_told_from_an_edit(slip):
    text = slip(("layouts/card.yaml", "padding: 5", "padding: 6"))
    assert (text.count("in its layout, a picture"), "→" in text) == (5, False)


def test_a_computed_field_is_listed_when_its_formula_changes(slip, monkeypatch):
    kit = KIT.replace("fields: {", 'fields: {worth: {computed: "{{ cost + 1 }}"}, ')
    monkeypatch.setitem(FILES, "kit.yaml", kit)
    monkeypatch.setitem(FILES, "layouts/card.yaml", 'front: {padding: 5, text: "{{ worth }}"}')
    assert "worth 9 → 10" in slip(("kit.yaml", "cost + 1", "cost + 2"))


@pytest.mark.parametrize(
    ("computed", "shown"),
    [("", "keywords | map(attribute='text') | join"), (", hint: {computed: '{{ keywords[0].text }}'}", "hint")],
)
def test_a_keywords_text_is_listed_however_it_reaches_the_card(write, tmp_path, computed, shown):
    files = FILES | {
        "kit.yaml": KIT.replace("required: false}", "required: false}" + computed),
        "cards.csv": "name,keywords\nGolem,Guard\n",
        "layouts/card.yaml": f'front: {{padding: 5, text: "{{{{ {shown} }}}}"}}',
    }
    record_build(kitgen.build(write(files), tmp_path / "out").folder)
    files["keywords.csv"] = files["keywords.csv"].replace("one", "two")
    folder = kitgen.build(write(files), tmp_path / "out", changed=True).folder
    assert "Guard: text Blocks one → Blocks two" in " ".join(texts(folder / "reprint.pdf"))
