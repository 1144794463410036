"""Tells from their words alone, before any is compiled, what a kit's own layout files cannot read."""

import re

from kitgen.model.problems import KitError
from kitgen.sources.encoding import read_text
from kitgen.sources.files import KitFiles


def own_layouts_may_read(files: KitFiles, field: str) -> bool:
    """False only if none has the field's name, other than as a key of its YAML."""
    mention = re.compile(rf"\b{re.escape(field)}\b(?!:)")
    names = [f"{folder}/{name}" for folder in ("layouts", "layouts/parts") for name in files.listing(folder)]
    if any(files.listing(name) for name in names if name != "layouts/parts"):  # further folders are not searched
        return True
    try:
        layouts = (files.find(name) for name in names if name.lower().endswith((".yaml", ".yml")))
        return any(mention.search(read_text(path)[0]) for path in layouts)
    except KitError:  # it is reported if a layout uses the file
        return True
