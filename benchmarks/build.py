"""Times builds as whole processes, in turn with release 1 and with typst, and gives the ratios. Linux only.

python benchmarks/build.py [--runs 3] [ROW ...]

  blucifer    release 1's Blucifer Winter, built by release 1 and by this checkout
  1000        1,000 unique cards, against two typst documents
  10000       10,000 of them, against the quicker document
  parts       1,000 cards whose layout uses conditions and parts, against the plain layout
  weasyprint  1,000 cards against WeasyPrint. It runs only when named

kitgen starts with an empty cache. "After an edit" keeps that build's cache and output, and changes one card's text.
"""

import argparse
import compileall
import itertools
import os
import platform
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections import Counter
from functools import partial
from pathlib import Path

import pypdfium2
from deck import make_cards, write_deck, write_deck_of_parts
from processes import Cost, measure

CHECKOUT = Path(__file__).resolve().parent.parent
RELEASE_1 = "e0a17b5"
TYPST = "import sys, typst; typst.compile(sys.argv[1], sys.argv[2], font_paths=sys.argv[3:], ignore_system_fonts=True)"
_edits = itertools.count(1)


def kitgen(folder, source=CHECKOUT, **how):
    _empty(folder / "out")
    _empty(folder / "cache")
    return _build(folder, source, **how)


def kitgen_after_an_edit(folder, file_name, **how):
    """Follows `kitgen`, whose cache and output it finds."""
    path = folder / "kit" / file_name
    typed, word = path.read_text(encoding="utf-8"), f"Edit{next(_edits)}"
    path.write_text(re.sub(r'text: "?', rf"\g<0>{word} ", typed, count=1), encoding="utf-8")
    cost = _build(folder, CHECKOUT, **how)
    path.write_text(typed, encoding="utf-8")
    if word not in (folder / "out/manifest.json").read_text(encoding="utf-8"):
        sys.exit("the edit is not in the build")
    return cost


def _build(folder, source, **how):
    environment = os.environ | {"PYTHONPATH": str(source), "KITGEN_CACHE": str(folder / "cache")}
    return measure([sys.executable, "-m", "kitgen", "build", "kit", "-o", "out"], folder, environment, **how)


def typst(folder, document, **how):
    _empty(folder / "out")
    return measure([sys.executable, "-c", TYPST, document, "out/cards.pdf", str(CHECKOUT / "fonts")], folder, **how)


def weasyprint(folder, **how):
    _empty(folder / "out")
    return measure([sys.executable, "-m", "weasyprint", "cards.html", "out/cards.pdf"], folder, **how)


def _empty(folder):
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()


def check_words(name, folder, cards):
    """The cards' area of the PDF holds exactly the deck's words. kitgen's captions lie outside it."""
    pdf = pypdfium2.PdfDocument((folder / "out/cards.pdf").read_bytes())
    text = " ".join(page.get_textpage().get_text_bounded(27, 42, 568, 800) for page in pdf)
    typed = " ".join(card[key] for card in cards for key in ("name", "cost", "power", "speed", "text"))
    printed = Counter(re.findall(r"\w+", re.sub(r"Edit\d+", "", text)))
    if printed != Counter(re.findall(r"\w+", typed)) or len(pdf) != -(-len(cards) // 9):
        sys.exit(f"{name}: the PDF does not hold the deck's words, nine cards to a page")


def take_turns(title, contestants, runs, check=lambda name: None):
    """Each one's median cost. A first turn, which is not timed, is for the memory and for checking the output."""
    megabytes = {}
    for name, run in contestants.items():
        megabytes[name] = run(watch_memory=True).megabytes
        check(name)
    turns = [{name: run() for name, run in contestants.items()} for _ in range(runs)]

    print(f"\n{title}")
    medians = []
    for name in contestants:
        times = [turn[name].seconds for turn in turns]
        processor = statistics.median(turn[name].processor_seconds for turn in turns)
        medians.append(Cost(statistics.median(times), processor, megabytes[name]))
        print(
            f"  {name:<24}{medians[-1].seconds:6.2f} s ({min(times):.2f} to {max(times):.2f}),"
            f"{processor:6.2f} s of processor time,{megabytes[name]:6.0f} MB",
            flush=True,
        )
    return medians


def blucifer_rows(folder, runs):
    subprocess.run(["git", "archive", "-o", folder / "release-1.zip", RELEASE_1], cwd=CHECKOUT, check=True)
    shutil.unpack_archive(folder / "release-1.zip", folder / "release-1")
    compileall.compile_dir(folder / "release-1/kitgen", quiet=1)
    shutil.copytree(folder / "release-1/content/blucifer-winter", folder / "kit")
    contestants = {
        "release 1": partial(kitgen, folder, folder / "release-1"),
        "kitgen": partial(kitgen, folder),
        "kitgen, after an edit": partial(kitgen_after_an_edit, folder, "events.yaml"),
    }
    old, new, edited = take_turns("Release 1's Blucifer Winter", contestants, runs)
    yield "Blucifer Winter, against release 1", new.seconds / old.seconds
    yield "The same after an edit", edited.seconds / old.seconds


def small_deck_rows(folder, runs):
    cards = make_cards(1000)
    write_deck(folder, cards)
    contestants = {
        "typst, quick": partial(typst, folder, "quick.typ"),
        "typst, usual": partial(typst, folder, "usual.typ"),
        "kitgen": partial(kitgen, folder),
    }
    quick, usual, ours = take_turns("1,000 cards", contestants, runs, lambda name: check_words(name, folder, cards))
    yield "1,000 cards, against the quick typst document", ours.seconds / quick.seconds
    yield "The same against the usual one", ours.seconds / usual.seconds


def large_deck_rows(folder, runs):
    cards = make_cards(10_000)
    write_deck(folder, cards)
    contestants = {
        "typst, quick": partial(typst, folder, "quick.typ"),
        "kitgen": partial(kitgen, folder),
        "kitgen, after an edit": partial(kitgen_after_an_edit, folder, "cards.yaml"),
    }
    quick, ours, edited = take_turns("10,000 cards", contestants, runs, lambda name: check_words(name, folder, cards))
    yield "10,000 cards, against the quick typst document", ours.seconds / quick.seconds
    yield "The same in memory", ours.megabytes / quick.megabytes
    yield "The same after an edit, in time", edited.seconds / quick.seconds


def parts_rows(folder, runs):
    cards = make_cards(1000)
    write_deck(folder / "plain", cards)
    write_deck_of_parts(folder / "parts", cards)
    contestants = {name: partial(kitgen, folder / name) for name in ("plain", "parts")}
    plain, parts = take_turns("1,000 cards", contestants, runs, lambda name: check_words(name, folder / name, cards))
    yield "1,000 cards of conditions and parts, against plain ones", parts.seconds / plain.seconds


def weasyprint_rows(folder, runs):
    cards = make_cards(1000)
    write_deck(folder, cards)
    contestants = {"WeasyPrint": partial(weasyprint, folder), "kitgen": partial(kitgen, folder)}
    theirs, ours = take_turns("1,000 cards", contestants, runs, lambda name: check_words(name, folder, cards))
    yield "1,000 cards, against WeasyPrint", ours.seconds / theirs.seconds


USUAL_ROWS = {"blucifer": blucifer_rows, "1000": small_deck_rows, "10000": large_deck_rows, "parts": parts_rows}
ROWS = {**USUAL_ROWS, "weasyprint": weasyprint_rows}


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("rows", nargs="*", metavar="ROW", default=list(USUAL_ROWS))
    parser.add_argument("--runs", type=int, default=3)
    options = parser.parse_args()
    if set(options.rows) - set(ROWS):
        parser.error(f"the rows are {', '.join(ROWS)}")
    cores = len(os.sched_getaffinity(0))
    print(f"{cores} cores, {platform.machine()}, Python {platform.python_version()}, medians of {options.runs}")
    compileall.compile_dir(CHECKOUT / "kitgen", quiet=1)  # as pip does on installing
    ratios = []
    for row in options.rows:
        with tempfile.TemporaryDirectory() as scratch:
            ratios += ROWS[row](Path(scratch), options.runs)
    print()
    for what, ratio in ratios:
        print(f"{what:<58}{ratio:5.2f}")


if __name__ == "__main__":
    main()
