"""What layouts see of the whole kit, and what follows for blame, `--only` and the preview."""

import gc

import pytest

import kitgen
from kitgen.kit.layout_cache import LayoutCache
from kitgen.kit.load import load_kit
from kitgen.layout.engine import Engine
from kitgen.layout.looks import look_of
from kitgen.model.problems import has_errors
from tests.kit.rules.rule_kits import KEYWORDS, found, kit_files, laid_out, rule_kit, shown

CARDS = "name,keywords,next\nA,fly,\nB,guard,\nC,,A\nD,,\n"
FIELDS = [
    "keywords: {refers_to: keywords, many: true, required: false}",
    "next: {refers_to: cards, required: false}",
    "reminder: {computed: \"{{ keywords | map(attribute='text') | join(' ') }}!\"}",
]
OTHER_DECKS = "  aid: {data: one.csv, layout: aid}\n  plain: {data: one.csv, layout: plain}\n"


def three_decks(keywords=KEYWORDS, cards=CARDS):
    text = "{{ keywords | join(' ', 'text') }} {{ next.keywords | join(' ', 'value') }}"
    return kit_files(cards, FIELDS, OTHER_DECKS, text, keywords) | {
        "one.csv": "name\nOne\n",
        "layouts/aid.yaml": "front: {padding: 5mm, column: [{use: glossary}]}",
        "layouts/parts/glossary.yaml": "box: {text: \"{{ kit.lists.keywords | join(' ', 'text') }}\"}",
        "layouts/plain.yaml": 'front: {padding: 5mm, text: "{{ name }}"}',
    }


def test_every_item_has_an_id_a_name_and_a_number_of_copies(write):
    kit = rule_kit(write, "Title,Qty\nBig One,2\nGone,0\nPlain,\n")
    template = "{% for card in kit.lists.cards %}{{ card.id }}/{{ card.name }}/{{ card.copies + 0 }} {% endfor %}"
    assert shown(kit, template)[0] == "big-one/Big One/2 gone/Gone/0 plain/Plain/1 "
    assert {piece.deck.id for piece in kit.pieces} == {"cards"}


@pytest.mark.parametrize(
    "box",
    [
        '{each: "{{ keywords }}", text: "{{ item.name }}: {{ item.text }}"}',
        "{text: \"{{ keywords | map(attribute='text') | join(' ') }}\"}",
        '{text: "{{ reminder }}"}',
        '{text: "{{ kit.lists.keywords[0].text }}"}',
        "{text: \"{{ (kit.lists.keywords | selectattr('id', 'eq', 'fly') | first).text }}\"}",
    ],
)
@pytest.mark.parametrize(
    ("text", "code"), [("Far too long. " * 300, "overflow"), ("Far above \ue000", "missing-glyph")]
)
def test_a_fault_in_a_keywords_text_stands_at_that_text(write, box, text, code):
    files = kit_files("name,keywords,next\nA,fly,\nB,fly,\n", FIELDS, keywords=f"id,name,text\nfly,Flying,{text}\n")
    files["layouts/card.yaml"] = f"front: {{padding: 5mm, column: [{box}]}}"
    places = found(laid_out(load_kit(write(files))).problems)
    assert set(places) == {("keywords.csv", 2, 12, code)}
    assert code != "overflow" or len(places) == 1


def test_an_error_in_a_list_concerns_the_decks_that_read_it(write):
    kit = load_kit(write(three_decks(KEYWORDS + "fly,Again,x,1\n")))
    assert [deck for deck in kit.deck_ids if has_errors(kit.problems_of([deck]))] == ["cards", "aid"]
    kit = load_kit(write(three_decks(cards=CARDS + "E,nothing,\n")))
    assert [deck for deck in kit.deck_ids if has_errors(kit.problems_of([deck]))] == ["cards"]


def test_an_error_that_keeps_a_decks_check_from_running_concerns_that_deck(write):
    files = three_decks(KEYWORDS + "fly,Again,x,1\n")
    files["kit.yaml"] += 'checks: [{each: plain, require: "{{ name not in kit.lists.keywords }}"}]'
    assert has_errors(load_kit(write(files)).problems_of(["plain"]))


@pytest.mark.parametrize(
    ("old", "new", "laid_out_again", "redrawn"),
    [
        ("Attack this first.", "Wall.", {"cards/b", "aid/one"}, {"cards/b", "aid/one"}),
        (",2\n", ",02\n", {"cards/a", "cards/c", "aid/one"}, {"cards/c"}),
        (",1\n", ",1\nnew,New,Fresh.,1\n", {"aid/one"}, {"aid/one"}),
        ("\nfly", "\n\nfly", set(), set()),
    ],
)
def test_the_preview_lays_out_only_what_may_show_an_edited_keyword(
    write, monkeypatch, old, new, laid_out_again, redrawn
):
    def looks(laid_kit):
        return {batch.piece.id: look_of(batch.laid.leaves) for batch in laid_kit.batches}

    cache, kit = LayoutCache(), load_kit(write(three_decks()))
    before = looks(cache.lay_out(kit, kit.print_options, lambda: None))
    root = write(three_decks(KEYWORDS.replace(old, new)))
    kit = load_kit(root)
    afresh = looks(laid_out(kit))

    done, lay_out = set(), Engine.lay_out
    monkeypatch.setattr(Engine, "lay_out", lambda *all, **named: done.add(all[1].id) or lay_out(*all, **named))
    cache.forget([root / "keywords.csv"])
    cache.lay_out(kit, kit.print_options, lambda: None, [root / "keywords.csv"])
    after = looks(cache.lay_out(kit, kit.print_options, lambda: None))
    assert after == afresh
    assert (done, {id for id in after if after[id] != before[id]}) == (laid_out_again, redrawn)


@pytest.fixture
def eager_collector():
    """With the tests' own thresholds it would hardly search in any case."""
    thresholds = gc.get_threshold()
    gc.set_threshold(5_000)
    yield
    gc.set_threshold(*thresholds)


def test_the_garbage_collector_does_not_search_a_deck_while_it_loads(write, eager_collector):
    folder = write(kit_files("name\n" + "".join(f"Card {number}\n" for number in range(2_000))))
    kitgen.load_kit(folder)  # so that nothing is left to import
    searches_before = gc.get_stats()[0]["collections"]
    kitgen.load_kit(folder)
    assert gc.get_stats()[0]["collections"] - searches_before <= 2
    assert gc.isenabled()
