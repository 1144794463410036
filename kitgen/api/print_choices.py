"""What a page that offers a kit for printing can choose from, and what a choice comes to. Nothing is written."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from kitgen.api.loading import read_kit
from kitgen.model.request import KitRequest, PrintFlags

if TYPE_CHECKING:
    from kitgen.kit.model import Kit, Omission
    from kitgen.output.build import PreparedBuild
    from kitgen.paperwork.effort import Effort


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


def prepared_effort(prepared: PreparedBuild) -> Effort:
    """Its sheets, pieces, cuts and minutes, as its print plan gives them."""
    from kitgen.paperwork.effort import effort_of

    return effort_of(prepared.documents)


def effort_for(request: KitRequest | Kit, flags: PrintFlags) -> Effort:
    """The same for a kit that is not laid out yet, for all of its rooms. Raises KitError."""
    from kitgen.output.build import lay_out, prepare_build
    from kitgen.output.rooms import room_kits
    from kitgen.paperwork.effort import together

    kit = read_kit(request)
    kits = room_kits(kit) if kit.print_options.rooms > 1 else [kit]
    return together(prepared_effort(prepare_build(lay_out(each, flags))) for each in kits)
