"""Tells from the names of its files, before any is compiled, whether a kit has layouts of its own."""

from pathlib import Path

from kitgen.sources import bundled
from kitgen.sources.files import KitFiles
from kitgen.sources.names import folded

_ART_PARTS = {"scenery", "portrait"}


def has_own_layouts(files: KitFiles) -> bool:
    """Parts that only draw art do not count, nor do those with new names, which no built-in layout uses."""
    built_in_parts = _stems(KitFiles(bundled.ROOT), "layouts/parts") - _ART_PARTS
    return bool(_stems(files, "layouts") - {"parts"} or _stems(files, "layouts/parts") & built_in_parts)


def _stems(files: KitFiles, folder: str) -> set[str]:
    return {folded(Path(name).stem) for name in files.listing(folder)}
