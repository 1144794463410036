"""An item with 0 copies prints nothing, and another piece may show it."""

import pytest

from kitgen.kit.laid_kit import engine_for, lay_out_kit
from kitgen.kit.load import load_kit
from tests.layout.drawing import words


@pytest.mark.parametrize("layout", ["card", "auto"])
def test_it_is_shown_and_not_printed(write, layout):
    decks = f"  cards: {{data: cards.csv, layout: {layout}}}\n  aid: {{data: none, layout: aid}}\n"
    files = {
        "kit.yaml": f"format: 1\ntitle: Test\ndecks:\n{decks}",
        "cards.csv": "name,copies\nSample,0\nAce,2\n",
        "layouts/card.yaml": "front: {padding: 4mm, text: '{{ name }}'}",
        "layouts/aid.yaml": "front: {padding: 4mm, row: [{piece: cards/sample, grow: 1}, {piece: cards, grow: 1}]}",
    }
    kit = load_kit(write(files))
    laid = lay_out_kit(kit, kit.print_options, engine_for(kit))
    assert [problem for problem in laid.problems if problem.severity != "note"] == []
    assert [(batch.piece.id, batch.piece.number) for batch in laid.batches] == [("cards/ace", 1), ("aid/aid", 1)]
    shown = words(laid.batches[1].laid.leaves[0].front)
    assert shown.index("Sample") < shown.index("Ace")
