"""What the Print panel shows: the options in force, and what there is to choose from."""

from typing import Any

from kitgen.model.sizes import size_name
from kitgen.preview.session import Snapshot


def describe_panel(snapshot: Snapshot) -> dict[str, Any]:
    kit, options, choices = snapshot.kit, snapshot.options, snapshot.choices
    presets = kit.presets.values() if kit else ()
    return {
        "kit": str(kit.kit_file or kit.files.root / kit.name) if kit else "",
        "chosen": snapshot.chosen.typed,
        "options": {
            "preset": kit.preset.id if kit and kit.preset else choices.preset or "",
            "players": choices.players or options.players or "",
            "paper": size_name(options.paper) or str(options.paper),
            "sides": options.sides,
            "low_ink": options.low_ink,
        },
        "presets": [{"id": preset.id, "name": preset.name, "text": preset.text} for preset in presets],
        "seated": bool(kit and kit.takes_head_count) or bool(choices.players),
    }
