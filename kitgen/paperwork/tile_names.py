"""What tiles are called on paper: by their places, so that no name is taken for a map's letter or a location."""

from collections.abc import Mapping
from typing import Any

from kitgen.impose.tiles import Tile, Tiling
from kitgen.model.wording import fill


def tile_names(tiling: Tiling, words: Mapping[str, Any]) -> dict[str, str]:
    """Each tile's printed name, by its label in the manifest."""
    return {tile.label: _name(tile, tiling, words["printing"]["tiles"]) for tile in tiling.tiles()}


def _name(tile: Tile, tiling: Tiling, words: Mapping[str, str]) -> str:
    if max(tiling.rows, tiling.columns) > 2:
        return fill(words["numbered"], row=tile.row + 1, column=tile.column + 1)
    down = words["bottom" if tile.row else "top"]
    across = words["right" if tile.column else "left"]
    if tiling.rows == 1:
        return across
    if tiling.columns == 1:
        return down
    return fill(words["corner"], down=down, across=across)
