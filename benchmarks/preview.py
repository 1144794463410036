"""Times the preview in headless Chromium: from a keystroke, and from a saved file, to the card's new picture.

python benchmarks/preview.py [--turns 21] [--only blucifer|1000]
"""

import argparse
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from deck import make_cards, write_deck
from playwright.sync_api import sync_playwright

import kitgen
from kitgen.sources import bundled

WATCH = """selector => {
    const image = document.querySelector(selector);
    window.shown = new Promise(resolve => { image.onload = () => image.decode().then(() => resolve(Date.now())); });
    window.pressed = null;
    addEventListener("keydown", event => { window.pressed = performance.timeOrigin + event.timeStamp; }, {once: true});
}"""
BETWEEN_KEYS = 150  # ms after the picture has come: a steady typist


@contextmanager
def previewed(kit):
    command = [sys.executable, "-m", "kitgen", "preview", str(kit), "--port", "0", "--no-browser"]
    with sync_playwright() as playwright, subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            page = browser.new_page(viewport={"width": 1280, "height": 800})
            page.set_default_timeout(120_000)
            page.goto(server.stdout.readline().split()[-1])
            yield page
        finally:
            server.terminate()


def wait_until_idle(page):
    page.wait_for_timeout(700)
    while not page.evaluate("fetch('/state').then(answer => answer.json()).then(state => state.settled)"):
        page.wait_for_timeout(300)
    page.wait_for_timeout(700)


def seconds_to_picture(page, selector, action):
    """From the key's own time in the browser, or else from just before the action."""
    page.evaluate(WATCH, selector)
    start = time.time() * 1000
    action()
    shown, pressed = page.evaluate("window.shown.then(shown => [shown, window.pressed])")
    return (shown - (pressed or start)) / 1000


def time_saves(page, piece, edited_text, turns):
    """`edited_text` gives the whole file for each turn."""
    card, file = f'[data-key="{piece.id}"]', Path(piece.source.location.file)
    page.locator(card).scroll_into_view_if_needed()
    seconds = []
    for turn in range(turns):
        wait_until_idle(page)
        text = edited_text(turn)
        seconds.append(seconds_to_picture(page, f"{card} img", lambda text=text: file.write_text(text, "utf-8")))
    return seconds


def time_keystrokes(page, piece, label, keys):
    page.locator(f'[data-key="{piece.id}"]').click()
    page.locator(f'.region[title="{label}"]').first.click()
    wait_until_idle(page)
    seconds = []
    for key in keys:
        seconds.append(seconds_to_picture(page, "#large-faces img", lambda key=key: page.keyboard.press(key)))
        page.wait_for_timeout(BETWEEN_KEYS)
    page.get_by_role("button", name="Discard", exact=True).click()
    page.keyboard.press("Escape")
    return seconds


def report(name, kit, deck, text, figure, turns):
    """One retyped text is shown before the kit has been read again. Any other save waits for that."""
    pieces = [piece for piece in kitgen.load_kit(kit).pieces if piece.deck.id == deck]
    piece = pieces[len(pieces) // 2]
    lines = Path(piece.source.location.file).read_text("utf-8").split("\n")

    def with_values(values):
        for key, value in values.items():
            at = piece.source.at(key)
            lines[at.line - 1] = f"{lines[at.line - 1][: at.column - 1]}{value}"
        return "\n".join(lines)

    def one_value(turn):
        return with_values({text: f"Take {turn}"})

    def two_values(turn):
        return with_values({text: f"Try {turn}", figure: 3 + turn % 2})

    saves = max(1, turns // 3)  # each waits for the sheets
    with previewed(kit) as page:
        results = {
            "keystroke": time_keystrokes(page, piece, text, ("abc" * turns)[:turns]),
            "save of one text": time_saves(page, piece, one_value, saves),
            "save of two values": time_saves(page, piece, two_values, saves),
        }
    for what, seconds in results.items():
        low, middle, high = (round(1000 * each(seconds)) for each in (min, statistics.median, max))
        print(f"{name}, {what}: median {middle} ms ({low} to {high})", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=21)
    parser.add_argument("--only", choices=["blucifer", "1000"])
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        if arguments.only != "1000":
            bundled_kit = shutil.copytree(bundled.CONTENT / "blucifer-winter", Path(scratch, "bundled"))
            report("Blucifer Winter", bundled_kit, "crises", "name", "minimum", arguments.turns)
        if arguments.only != "blucifer":
            write_deck(Path(scratch, "deck"), make_cards(1000))
            report("1,000 cards", Path(scratch, "deck/kit"), "cards", "text", "cost", arguments.turns)
