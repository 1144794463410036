"""The export targets, by the name that `--to` takes."""

from kitgen.writers.exports.png import PNG
from kitgen.writers.exports.shop import SHOP
from kitgen.writers.exports.tts import TTS
from kitgen.writers.exports.vendors import GAME_CRAFTER, MAKE_PLAYING_CARDS

TARGETS = {"png": PNG, "tts": TTS, "gamecrafter": GAME_CRAFTER, "mpc": MAKE_PLAYING_CARDS, "shop": SHOP}

CUTTER = "cutter"
"""It is made of sheets, in `output/cutter.py`."""
TARGET_OPTIONS = {name: target.options for name, target in TARGETS.items()}
TARGET_OPTIONS[CUTTER] = ("bleed", "gap", "sides", "back_offset", "reverse_backs")
