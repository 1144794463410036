"""What every template knows as `kit`, before any list is read."""

from typing import Any

from kitgen.dice.roll import KitDice
from kitgen.expressions.scalars import KitLists
from kitgen.games.registry import GAMES
from kitgen.games.wording import Words


def kit_variables(title: str, theme: dict[str, Any], words: Words, dice: KitDice, language: str) -> dict[str, Any]:
    """`kit` in a template. The rules of a game that the kit does not use are None."""
    rules = {game.name: None for game in GAMES}
    return {
        "title": title,
        "language": language,
        "theme": theme,
        "words": words,
        "dice": dice,
        "rules": rules,
        "lists": KitLists({}),
        "preset": None,
        "event": None,
        "room": None,
        "without": [],
    }
