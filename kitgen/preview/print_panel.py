"""What the Print panel shows: the options in force, and what there is to choose from."""

from typing import Any

from kitgen import api
from kitgen.model.sizes import size_name
from kitgen.preview.snapshot import Snapshot


def describe_panel(snapshot: Snapshot) -> dict[str, Any]:
    kit, options, choices = snapshot.kit, snapshot.options, snapshot.choices
    has_kit_file = bool(kit and kit.kit_file)
    is_seated = bool(kit and kit.takes_head_count) or bool(choices.players)
    return {
        "kit": str(kit.kit_file or kit.files.root / kit.name) if kit else "",
        "chosen": snapshot.chosen.typed,
        "options": {
            "preset": kit.preset.id if kit and kit.preset else choices.preset or "",
            "players": choices.players or (options.players if options.rooms == 1 else None) or "",
            "rooms": choices.rooms or options.rooms,
            "without": ",".join(each.id for each in kit.packing.omissions) if kit else "",
            "paper": size_name(options.paper) or str(options.paper),
            "sides": options.sides,
            "group_by": options.group_by,
            "low_ink": options.low_ink,
            "large_print": options.large_print,
        },
        "presets": [preset._asdict() for preset in api.kit_presets(kit)] if kit else [],
        "omissions": _omissions(kit) if kit else [],
        "seated": is_seated,
        "takes_rooms": has_kit_file and (is_seated or options.rooms > 1),
        "takes_large_print": options.large_print or bool(kit and api.offers_large_print(kit)),
        "takes_names": bool(kit and kit.packing.seats),
    }


def _omissions(kit: "api.Kit") -> list[dict[str, Any]]:
    """Those that the game can do without come first."""
    optional = kit.packing.optional_envelopes
    omissions = sorted(api.possible_omissions(kit), key=lambda omission: omission.id not in optional)
    return [omission._asdict() | {"is_optional": omission.id in optional} for omission in omissions]
