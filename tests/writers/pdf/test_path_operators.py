from kitgen.model.geometry import Outline
from kitgen.writers.pdf.syntax import path_operators


def test_figures_lose_only_the_zeros_after_their_point():
    outline = Outline((("M", 100, 0), ("L", 10.5, -20.0), ("C", 0.0001, 1000, 0.25, 1.0006, 30.03, 0.1), ("Z",)))
    assert path_operators(outline, 3) == "100 0 m 10.5 -20 l 0 1000 0.25 1.001 30.03 0.1 c  h"
