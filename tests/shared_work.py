"""Does once for all the tests of a process what kitgen does again for each kit, always with the same result.

A kit's own files are read and compiled as ever. So is everything in the tests that start kitgen as a process, and in
those of kitgen's own caches, which take the fixture `nothing_shared`.
"""

from functools import cache, lru_cache
from pathlib import Path

from kitgen.kit.cache.installation import installation
from kitgen.layout.engine import Engine
from kitgen.layout.template.layout import Layout
from kitgen.sources.bundled import LAYOUTS, ROOT
from kitgen.sources.files import KitFiles, display_path
from kitgen.sources.yaml_file import read_yaml
from kitgen.text.shaping import shape

_optional = KitFiles.optional
_layout_of = Engine.layout_of
_built_in_layouts = {}


def share_work(patch):
    for name, (_, stand_in) in _STAND_INS.items():
        patch.setattr(name, stand_in)


def share_no_work(patch):
    for name, (original, _) in _STAND_INS.items():
        patch.setattr(name, original)


def _find(files, name, at=None):
    is_built_in = files.root == ROOT and name.startswith("layouts/") and ".." not in name
    return _find_built_in(name) if is_built_in else _optional(files, name, at)


@cache
def _find_built_in(name):
    return _optional(KitFiles(ROOT), name)


def _read(path):
    return _read_built_in(path, display_path(path)) if path.is_relative_to(LAYOUTS) else read_yaml(path)


@cache
def _read_built_in(path, shown_as):
    """The places in it hold the path as it is shown, which depends on the current folder."""
    return read_yaml(path)


def _shared_layout_of(engine, piece):
    if piece.layout in engine._layouts:
        return _layout_of(engine, piece)
    key = piece.layout, display_path(LAYOUTS), str(engine._kit.get("theme", {}).get("colors"))
    if key in _built_in_layouts and _suits(_built_in_layouts[key], engine.files):
        engine._layouts[piece.layout] = _built_in_layouts[key]
        _look_for_files(engine._layout_files, piece.layout, _built_in_layouts[key])
    elif isinstance(layout := _layout_of(engine, piece), Layout) and _suits(layout, engine.files):
        _built_in_layouts[key] = layout
    return engine._layouts[piece.layout]


def _look_for_files(layout_files, name, layout):
    """As compiling does. The cache between runs learns from this which of a kit's files would change a piece."""
    layout_files.chain(name, None)
    layout_files.shared_styles()
    for part in layout.compiler.part_names():
        layout_files.part(part, None)


def _suits(layout, files):
    """Whether it is kitgen's own through and through, and the kit has no file that could change it."""
    if layout.compiler.names_part_by_template:  # it goes on compiling, from the files of its first kit
        return False
    own = {Path(name).stem.lower() for folder in files.root.glob("[Ll]ayouts") for name in files.listing(folder.name)}
    chain = [Path(file).absolute() for file in layout.chain]
    return all(path.parent == LAYOUTS for path in chain) and not own & {"parts", "styles", *(p.stem for p in chain)}


_STAND_INS = {
    "kitgen.sources.files.KitFiles.optional": (_optional, _find),
    "kitgen.layout.template.files.read_yaml": (read_yaml, _read),
    "kitgen.layout.engine.Engine.layout_of": (_layout_of, _shared_layout_of),
    "kitgen.text.words.shape": (shape, lru_cache(maxsize=20_000)(shape)),
    "kitgen.kit.cache.pieces.installation": (installation, cache(installation)),
}
