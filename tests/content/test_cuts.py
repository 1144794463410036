"""The work that the bundled crisis game asks of whoever cuts it."""

import kitgen
from kitgen.model.request import PrintFlags
from kitgen.output.build import lay_out, prepare_build
from kitgen.paperwork.effort import effort_of


def test_the_crisis_game_alone_takes_under_250_cuts(blank_plan):
    kit = kitgen.load_kit("blucifer-winter", without="story,guides")  # guides are whole pages
    effort = effort_of(prepare_build(lay_out(kit, PrintFlags())).documents)
    assert 0 < effort.cuts < 250
    assert effort.shapes == 0
