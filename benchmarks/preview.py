"""Times the preview from a save of one card in the shipped kit to its new picture in headless Chromium.

python benchmarks/preview.py [--saves 15]
"""

import argparse
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

from kitgen.sources import bundled

WATCH = """card => {
    const image = document.querySelector(`[data-key="${card}"] img`);
    window.shown = new Promise(resolve => { image.onload = () => image.decode().then(() => resolve(Date.now())); });
}"""
CARDS = {"roles.yaml": "roles", "crises.yaml": "crises", "events.yaml": "events"}


def time_saves(saves):
    """Seconds for each save, going round the first role, crisis and event."""
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        kit = Path(shutil.copytree(bundled.CONTENT / "blucifer-winter", Path(scratch, "kit")))
        command = [sys.executable, "-m", "kitgen", "preview", str(kit), "--port", "0", "--no-browser"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
                page.goto(server.stdout.readline().split()[-1])
                return [_save(page, kit, *list(CARDS.items())[turn % 3], turn) for turn in range(saves)]
            finally:
                server.terminate()


def _save(page, kit, file, deck, turn):
    text = (kit / file).read_text(encoding="utf-8")
    card = f"{deck}/{re.search(r'- id: (.*)', text)[1]}"
    page.locator(f'[data-key="{card}"]').scroll_into_view_if_needed()
    page.locator("#total", has_text="files").wait_for()
    page.wait_for_timeout(1500)
    page.evaluate(WATCH, card)
    start = time.time()
    (kit / file).write_text(re.sub(r"  name: .*", f"  name: Take {turn}", text, count=1), encoding="utf-8")
    return page.evaluate("window.shown") / 1000 - start


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--saves", type=int, default=15)
    seconds = time_saves(parser.parse_args().saves)
    print(f"save to picture: median {statistics.median(seconds):.3f} s ({min(seconds):.3f} to {max(seconds):.3f})")
