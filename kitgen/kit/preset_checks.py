"""Tries the presets that were not asked for, so that a broken one is found before the day that it is needed."""

from collections.abc import Iterator
from dataclasses import replace

from kitgen.kit.load import load_kit
from kitgen.kit.model import Kit
from kitgen.model.problems import KitError, Problem


def errors_of_other_presets(kit: Kit) -> Iterator[Problem]:
    """As warnings, since the kit builds without them. They are loaded, and not laid out."""
    if kit.kit_file is None or kit.preset:
        return
    for id in kit.presets:
        try:
            problems = load_kit(kit.files.root / kit.kit_file.name, replace(kit.choices, preset=id)).problems
        except KitError as failure:
            problems = failure.problems
        for problem in problems:
            if problem.severity == "error":
                yield replace(problem, severity="warning", message=f"with --preset {id}: {problem.message}")
