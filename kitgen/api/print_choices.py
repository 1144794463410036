"""What a page that offers a kit for printing can choose from."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from kitgen.kit.model import Kit, Omission


class PresetInfo(NamedTuple):
    id: str
    """For `Choices.preset`."""
    name: str
    text: str


def kit_presets(kit: Kit) -> list[PresetInfo]:
    return [PresetInfo(preset.id, preset.name, preset.text) for preset in kit.presets.values()]


def possible_omissions(kit: Kit) -> list[Omission]:
    """Each deck and envelope whose id `Choices.without` takes, also those that are left out already."""
    return list(kit.packing.possible_omissions)


def offers_large_print(kit: Kit) -> bool:
    from kitgen.games.deck_type import LARGE_PRINT_ID

    return any(each.id == LARGE_PRINT_ID for loaded in kit.games.values() for each in loaded.game.deck_types)
