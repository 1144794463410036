"""Loads a layout: follows `extends`, gathers its styles, and compiles both sides."""

from collections.abc import Mapping
from dataclasses import dataclass

from kitgen.expressions.run import Palette
from kitgen.layout.template import keys
from kitgen.layout.template.box import Box
from kitgen.layout.template.compiler import Compiler
from kitgen.layout.template.files import LayoutFiles, merged
from kitgen.model.problems import KitError, Location, Problem, quoted, unknown_name
from kitgen.model.records import Record
from kitgen.schema.keys import Key


@dataclass(frozen=True)
class Layout:
    settings: Box
    """Holds size, safe, tile, drawn_for and essential, any of which may be a template."""
    die: Box
    """Holds cut and folds, whose templates may read the size."""
    front: Box
    back: Box | None
    compiler: Compiler
    chain: tuple[str, ...]
    """Its own file, and those that it extends."""
    problems: tuple[Problem, ...]
    """Its own mistakes. It can still be filled in, to find those that only the content shows."""


def load_layout(name: str, at: Location | None, files: LayoutFiles, palette: Palette) -> Layout:
    """Raises KitError if it cannot be read."""
    compiler = Compiler(files, palette)
    chain = _chain(name, at, files, compiler)
    whole = merged(*chain)
    for raw, place in (*files.shared_styles(), *((each.get("styles", ""), each.at("styles")) for each in chain)):
        _gather(compiler, compiler.mapping(raw, place, "styles"), compiler.styles, "a style", keys.PROPERTIES)
    for each in chain:
        changes = compiler.mapping(each.get("boxes", ""), each.at("boxes"), "boxes")
        _gather(compiler, changes, compiler.changes, "a box", keys.BOX)

    settings, die = _settings(whole, compiler), _top_keys(whole, ("cut", "folds"), compiler)
    if not whole.get("front"):
        compiler.report("missing-field", "a layout needs a front", whole.location, 'add "front:" and its boxes')
    front = compiler.tree(whole.get("front", ""), whole.at("front"))
    raw_back = whole.get("back", "none")
    if isinstance(raw_back, Record) and "essential" in raw_back:
        compiler.add(settings, raw_back, "essential", keys.ESSENTIAL.kind)
        raw_back = merged(raw_back, without=["essential"])
    back = None if raw_back in ("none", "") else compiler.tree(raw_back, whole.at("back"))

    for box_id, change in compiler.changes.items():
        if box_id not in compiler.ids:
            message, ids = f"no box has the id {quoted(box_id)}", sorted(filter(None, compiler.ids))
            compiler.add_problem(unknown_name("unknown-box", message, change.location, box_id, ids))
    problems = tuple(dict.fromkeys(compiler.problems))
    if any(problem.code == "limit" for problem in problems):
        raise KitError(problems)
    return Layout(settings, die, front, back, compiler, tuple(each.location.file for each in chain), problems)


def load_settings(name: str, at: Location | None, files: LayoutFiles, palette: Palette) -> Layout:
    """The layout without its boxes, which are slow to compile. Raises KitError if it cannot be read."""
    compiler = Compiler(files, palette)
    whole = merged(*_chain(name, at, files, compiler))
    empty = Box(whole.location)
    return Layout(_settings(whole, compiler), empty, empty, None, compiler, (), tuple(compiler.problems))


def _chain(name: str, at: Location | None, files: LayoutFiles, compiler: Compiler) -> list[Record]:
    """The layouts that it extends, and then itself."""
    return [compiler.mapping(*files.read(path), "a layout", keys.LAYOUT) for path in reversed(files.chain(name, at))]


def _settings(layout: Record, compiler: Compiler) -> Box:
    return _top_keys(layout, ("size", "safe", "tile", "drawn_for"), compiler)


def _top_keys(layout: Record, names: tuple[str, ...], compiler: Compiler) -> Box:
    settings = Box(layout.location, locations=layout.locations)
    for key in names:
        if key in layout:
            compiler.add(settings, layout, key, keys.LAYOUT[key].kind)
    return settings


def _gather(compiler: Compiler, named: Record, into: dict[str, Record], what: str, known: Mapping[str, Key]) -> None:
    for name in named:
        record = compiler.mapping(named[name], named.at(name), what, known)
        earlier = into.get(name, record)
        replaced = keys.CONTENT if any(key in keys.CONTENT for key in record) else ()
        into[name] = merged(merged(earlier, without=replaced), record)
        into[name].location = named.key_at(name)
