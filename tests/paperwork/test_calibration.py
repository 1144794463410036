import io

import pdfplumber
import pytest

from kitgen import KitError
from kitgen.model.request import PrintFlags
from kitgen.model.sizes import PAPERS
from kitgen.paperwork.calibration import calibration_pdf
from tests.output.kits import POINT


def bars(page):
    """The middle of each thin black bar, upright and level, in mm from the page's middle."""
    found = {True: [], False: []}
    for bar in [*page.rects, *page.curves]:
        if bar["fill"] and min(bar["width"], bar["height"]) * POINT == pytest.approx(0.3, abs=0.01):
            found[bar["height"] > bar["width"]].append(middle(page, bar))
    return found[True], found[False]


def middle(page, box):
    return (box["x0"] + box["x1"] - page.width) / 2 * POINT, (box["top"] + box["bottom"] - page.height) / 2 * POINT


@pytest.mark.parametrize(("paper", "landscape"), [("a4", False), ("letter", True)])
@pytest.mark.parametrize(("drift", "reading"), [((0, 0), ("0", "0")), ((1.5, -2), ("-1.5", "2"))])
def test_the_reading_is_the_offset_that_undoes_the_drift(paper, landscape, drift, reading):
    # An offset stands in for a printer that drifts.
    pdf = calibration_pdf(None, PrintFlags(paper=PAPERS[paper], back_offset=drift), landscape)
    front, back = pdfplumber.open(io.BytesIO(pdf)).pages
    (upright,), (level,) = bars(front)
    assert (*upright, *level) == pytest.approx((0, 0, 0, 0), abs=0.01)
    labels = [(word["text"], *middle(back, word)) for word in back.extract_words(y_tolerance=0.5, x_tolerance=2)]
    x_steps, y_steps = bars(back)
    steps = next(step for step in x_steps if abs(step[0]) < 0.01), next(step for step in y_steps if abs(step[1]) < 0.01)
    read = [min(labels, key=lambda label: (label[1] - x) ** 2 + (label[2] - y) ** 2)[0] for x, y in steps]
    assert tuple(read) == reading


def test_the_ruler_is_100_mm():
    front = pdfplumber.open(io.BytesIO(calibration_pdf(None, PrintFlags()))).pages[0]
    ticks = sorted(line["x0"] * POINT for line in front.lines if line["width"] == 0 and line["top"] > front.height / 2)
    assert [tick - ticks[0] for tick in ticks] == pytest.approx(list(range(101)), abs=0.01)


def test_paper_too_small_for_it():
    with pytest.raises(KitError, match="paper-too-small"):
        calibration_pdf(None, PrintFlags(paper=PAPERS["a5"]))
