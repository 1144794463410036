"""The work that the bundled crisis game asks of whoever cuts it."""

import kitgen


def test_the_crisis_game_alone_takes_under_250_cuts(tmp_path):
    built = kitgen.build("blucifer-winter", tmp_path, without="story,guides")  # guides are whole pages
    assert 0 < built.cuts < 250
    assert built.shapes == 0
