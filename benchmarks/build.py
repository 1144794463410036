"""Times kitgen, typst and WeasyPrint on the same deck, as whole processes, in turn. Linux only, for the memory figure.

python benchmarks/build.py [--runs 5]
"""

import argparse
import compileall
import os
import platform
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections import Counter
from pathlib import Path

import pypdfium2
from deck import make_cards, write_deck

from kitgen.sources import bundled

TYPST = (
    "import sys, typst; typst.compile('cards.typ', 'out/cards.pdf', font_paths=[sys.argv[1]], ignore_system_fonts=True)"
)
COMMANDS = {
    "kitgen": [sys.executable, "-m", "kitgen", "build", ".", "-o", "out"],
    "typst": [sys.executable, "-c", TYPST, str(bundled.FONTS)],
    "WeasyPrint": [sys.executable, "-m", "weasyprint", "cards.html", "out/cards.pdf"],
}


def resident_megabytes(pid):
    """Of a process and its children together. Pages that they share count twice, which can only overstate it."""
    try:
        own = int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6
        children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    except OSError:
        return 0
    return own + sum(map(resident_megabytes, children))


def run(tool, folder):
    """Seconds and peak megabytes, from an empty output folder."""
    shutil.rmtree(folder / "out", ignore_errors=True)
    (folder / "out").mkdir()
    samples, done = [0], threading.Event()
    start = time.perf_counter()
    process = subprocess.Popen(COMMANDS[tool], cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)

    def sample():
        while not done.wait(0.02):
            samples.append(resident_megabytes(process.pid))

    threading.Thread(target=sample).start()
    complaints = process.communicate()[1]
    seconds = time.perf_counter() - start
    done.set()
    if process.returncode:
        sys.exit(f"{tool} failed:\n{complaints.decode()}")
    return seconds, max(samples)


def check_words(tool, folder, cards):
    """The cards' area of the PDF holds exactly the deck's words. kitgen's captions lie outside it."""
    pdf = pypdfium2.PdfDocument((folder / "out/cards.pdf").read_bytes())
    text = " ".join(page.get_textpage().get_text_bounded(27, 42, 568, 800) for page in pdf)
    typed = " ".join(card[key] for card in cards for key in ("name", "cost", "power", "speed", "text"))
    if Counter(re.findall(r"\w+", text)) != Counter(re.findall(r"\w+", typed)) or len(pdf) != -(-len(cards) // 9):
        sys.exit(f"{tool}'s PDF does not hold the deck's words, nine cards to a page")


def measure(count, tools, runs):
    cards = make_cards(count)
    results = {tool: [] for tool in tools}
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        write_deck(folder, cards)
        for turn in range(runs):
            for tool in tools:
                results[tool].append(run(tool, folder))
                if not turn:
                    check_words(tool, folder, cards)
    medians = {
        tool: [statistics.median(column) for column in zip(*rows, strict=True)] for tool, rows in results.items()
    }
    for tool, (seconds, megabytes) in medians.items():
        times = [seconds for seconds, _ in results[tool]]
        print(
            f"{count:>6,} cards  {tool:<10} {seconds:6.2f} s ({min(times):.2f} to {max(times):.2f}) {megabytes:6.0f} MB"
        )
    return medians


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    runs = parser.parse_args().runs
    print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}, medians of {runs}")
    compileall.compile_dir(Path(bundled.__file__).parent.parent, quiet=1)  # as pip does on installing
    small = measure(1000, ("kitgen", "typst", "WeasyPrint"), runs)
    large = measure(10_000, ("kitgen", "typst"), runs)
    for what, ratio, target in (
        ("1,000 cards, time against typst", small["kitgen"][0] / small["typst"][0], 3),
        ("1,000 cards, time against WeasyPrint", small["kitgen"][0] / small["WeasyPrint"][0], 0.1),
        ("10,000 cards, time against typst", large["kitgen"][0] / large["typst"][0], 1.5),
        ("10,000 cards, time against 1,000", large["kitgen"][0] / small["kitgen"][0], 11),
        ("10,000 cards, memory against typst", large["kitgen"][1] / large["typst"][1], 0.5),
    ):
        print(f"{what:<40}{ratio:6.2f}  (target {target}: {'met' if ratio <= target else 'missed'})")


if __name__ == "__main__":
    main()
