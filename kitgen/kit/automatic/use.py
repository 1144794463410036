"""Whether a deck's layout is the automatic one or is built on it, which decides the variables that its cards get."""

from dataclasses import dataclass

from kitgen.kit.deck_entries import DeckEntry
from kitgen.layout.template.files import LayoutFiles
from kitgen.model.problems import KitError
from kitgen.model.records import Record
from kitgen.sources import bundled
from kitgen.sources.files import KitFiles

AUTOMATIC_LAYOUT = "auto"


@dataclass(frozen=True)
class AutomaticUse:
    is_changed: bool = False
    """Some file of the kit's has a part in the layout."""
    is_replaced: bool = False
    """One of those is the kit's own layouts/auto.yaml."""
    has_own_front: bool = False
    """A layout of another name replaces the whole front, and so says itself which column goes where."""
    may_have_back: bool = True
    """A column called back goes on the back, as no layout of the kit's has other plans for either."""
    size: str = "poker"


def automatic_use(entry: DeckEntry, files: KitFiles) -> AutomaticUse | None:
    """None if the layout has nothing to do with the automatic one."""
    name = entry.layout or AUTOMATIC_LAYOUT
    layout_files = LayoutFiles(files)
    try:
        chain = layout_files.chain(name, None)
    except KitError:  # reported when the cards are laid out
        return AutomaticUse() if name == AUTOMATIC_LAYOUT else None
    if not any(path.stem.lower() == AUTOMATIC_LAYOUT for path in chain):
        return None

    own_paths = [path for path in chain if not path.is_relative_to(bundled.LAYOUTS)]
    own_layouts = [layout for layout, _ in map(layout_files.read, own_paths) if isinstance(layout, Record)]
    is_replaced = any(path.stem.lower() == AUTOMATIC_LAYOUT for path in own_paths)
    sizes = (str(layout["size"]) for layout in own_layouts if "size" in layout)
    return AutomaticUse(
        is_changed=bool(own_paths),
        is_replaced=is_replaced,
        has_own_front=not is_replaced and any("front" in layout for layout in own_layouts),
        may_have_back=not is_replaced and not any("front" in layout or "back" in layout for layout in own_layouts),
        size=entry.size or next(sizes, "poker"),
    )
