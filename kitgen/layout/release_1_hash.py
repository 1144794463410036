"""A piece's hash as release 1 worked it out. It serves only to read a printed.json of that release. Do not improve it.

That hash digested a list of texts, collected while the templates ran: for each box, a fingerprint of its fixed keys,
the value of each templated key, and the digest of each picture. A value that read a running fact was worked out again
with stand-ins for those. Values went in as Python wrote them then, which `_as_written` repeats.
"""

import hashlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from kitgen.art.city.features import MapColors
from kitgen.art.drawing import Drawing
from kitgen.expressions.fault import Fault
from kitgen.expressions.scalars import is_true, printed
from kitgen.expressions.value import Value
from kitgen.layout.engine import Engine, Setup
from kitgen.layout.template import map_keys
from kitgen.layout.template.box import Box, Setting
from kitgen.layout.template.compiler import Compiler
from kitgen.layout.template.kinds import Fraction, Share, Veil
from kitgen.layout.template.layout import Layout
from kitgen.layout.template.loops import loop_entries, loop_facts
from kitgen.model.colors import Color
from kitgen.model.face import Stroke
from kitgen.model.geometry import Outline
from kitgen.model.laid_out import Batch
from kitgen.model.problems import KitError
from kitgen.model.sizes import Size
from kitgen.text.markup import icon_names

_NO_STAND_IN = object()
_STAND_INS: Mapping[str, Mapping[str, Any]] = {
    "deck": {"count": 0},
    "piece": {
        "number": 0,
        "envelope": {"id": "", "name": "", "code": ""},
        "leaf": 1,
        "leaves": 1,
        "width": 100,
        "height": 100,
    },
}
_WRITTEN_AS: Mapping[type, str] = {
    Color: "Color red green blue",
    Stroke: "Stroke color width dash cap join",
    Share: "Share of",
    Fraction: "Fraction weight",
    Veil: "Veil color opacity",
    Size: "Size width height",
    map_keys.TypedFeature: "TypedFeature kind points label color angle fields",
    map_keys.TypedLocation: "TypedLocation at slot fields",
    MapColors: "MapColors land street downtown country mountains park tree water highway line districts",
}
"""Each class's name in release 1, and its fields then."""


class Release1Hash(NamedTuple):
    hash: str
    face_keys: tuple[str, ...]
    """Of the front and the back. Release 1 drew only the first face with a key, and printed that for all of them."""
    unseen_fields: frozenset[str]
    """They are on the piece, but the stand-ins hid them from the hash."""
    files: frozenset[str]
    """The layouts and parts that drew it."""


def release_1_hash(engine: Engine, batch: Batch, setup: Setup) -> Release1Hash:
    """Of a piece that has been laid out with no error."""
    piece, layout, size = batch.piece, engine.layout_of(batch.piece), batch.laid.leaves[0].front.size
    assert isinstance(layout, Layout)
    hashed: list[str] = []
    face_keys = []
    walk = _Walk(engine, layout.compiler)
    for box in filter(None, (layout.settings, layout.front, layout.back)):
        real = engine.variables.scope(piece, batch.envelope, setup.area if box is layout.settings else size).variables
        kit = real["kit"] | {group: real["kit"][group] | facts for group, facts in _STAND_INS.items()}
        walk.texts = []
        if box is layout.settings:
            walk.texts.append(("", ""))  # these had no fingerprint
            walk.keys(box, _Scope(real, {"kit": kit}))
        else:
            walk.box(box, _Scope(real, {"kit": kit}), {})
            face_keys.append(_digest([str(size), *(as_drawn for as_drawn, _ in walk.texts)]))
        hashed += [for_hash for _, for_hash in walk.texts]
    whole = _digest(["1", piece.deck.size or "", *hashed])
    return Release1Hash(whole, tuple(face_keys), frozenset(walk.unseen_fields), frozenset(walk.files))


class _Scope(NamedTuple):
    real: dict[str, Any]
    stand_ins: dict[str, Any]
    """For `kit`, and for each variable that was made from a running fact."""

    def is_running(self, value: Value) -> bool:
        for name, *rest in value.reads:
            if name != "kit" and name in self.stand_ins:
                return True
            if name == "kit" and (not rest or (rest[0] in _STAND_INS and {*rest[1:2]} <= _STAND_INS[rest[0]].keys())):
                return True
        return False

    def with_stand_ins(self, value: Value) -> Any:
        try:
            return value.evaluate(self.real | self.stand_ins)
        except Fault:
            return value.evaluate(self.real)

    def with_variable(self, name: str, value: Any, stand_in: Any = _NO_STAND_IN) -> "_Scope":
        stand_ins = self.stand_ins | {name: stand_in}
        if stand_in is _NO_STAND_IN:
            del stand_ins[name]
        return _Scope(self.real | {name: value}, stand_ins)


class _Walk:
    def __init__(self, engine: Engine, compiler: Compiler) -> None:
        self._assets = engine.assets
        self._compiler = compiler
        self.texts: list[tuple[str, str]] = []
        """Each as it went into the face's key, and into the piece's hash."""
        self.unseen_fields: set[str] = set()
        self.files: set[str] = set()

    def box(self, box: Box, scope: _Scope, given: Mapping[str, Any]) -> None:
        if not box.each:
            self._one_turn(box, scope, given)
            return
        entries = loop_entries(box.each.value.evaluate(scope.real))
        stand_ins = []
        if scope.is_running(box.each.value):
            with suppress(Fault):
                stand_ins = loop_entries(scope.with_stand_ins(box.each.value))
        for index, (_, entry) in enumerate(entries):
            stand_in = stand_ins[index][1] if len(stand_ins) == len(entries) else _NO_STAND_IN
            inner = scope.with_variable(box.entry_name, entry, stand_in)
            self._one_turn(box, inner.with_variable("loop", loop_facts(index, len(entries))), given)

    def keys(self, box: Box, scope: _Scope) -> dict[str, Any]:
        keys = dict(box.fixed)
        for setting in box.settings:
            raw, text = setting.value.evaluate(scope.real), ""
            if raw is not None and str(raw) != "":
                value = keys[setting.key] = setting.kind.parse(raw, self._assets.palette.color)
                text = printed(raw) if isinstance(value, Outline) else _as_text(setting.key, value)
            is_running = scope.is_running(setting.value)
            self.texts.append((text, printed(self._stand_in(setting, scope)) if is_running else text))
        return keys

    def _one_turn(self, box: Box, scope: _Scope, given: Mapping[str, Any]) -> None:
        if box.when and not is_true(box.when.value.evaluate(scope.real)):
            return
        self.files.add(box.location.file)
        for setting in box.let:
            scope = self._bound(scope, setting, scope)
        fixed = [(key, _as_text(key, value)) for key, value in sorted(box.fixed.items()) if key != "use"]
        self._add(hashlib.blake2b(ascii((box.content, fixed)).encode(), digest_size=8).hexdigest())
        keys = {**self.keys(box, scope), **given}

        if box.content == "use" and "use" in keys:
            part = self._compiler.part(keys.pop("use"), box.location)
            arguments = {setting.key: setting for setting in box.arguments}
            inner = scope
            for name, default in part.params.items():
                inner = self._bound(inner, arguments.get(name, default), scope if name in arguments else inner)
            self.box(part.box, inner, keys)
        elif box.content == "map":
            self._add(_as_written(map_keys.read_colors(self._assets.map_theme, self._assets.palette)))
            for thing in map_keys.things_on_map(keys, box.slots):
                if thing.box in box.slots:
                    self.box(box.slots[thing.box], scope.with_variable(thing.variable, thing.value), {})
        elif box.content in ("row", "column", "stack", "table", "first_fit"):
            for child in box.children:
                self.box(child, scope, {})
            self._add(")")
        self._add_pictures(box.content, keys)

    def _add_pictures(self, content: str | None, keys: Mapping[str, Any]) -> None:
        find: Callable[[str], Drawing] = self._assets.pictures.icon
        names = []
        if content == "image":
            find, names = self._assets.pictures.image, [keys.get("image")]
        elif content == "icon":
            names = [keys.get("icon")]
        elif content == "pips" and keys.get("mark") not in ("circle", "square"):
            names = [keys.get("mark")]
        elif content in ("text", "field"):
            names = list(icon_names(keys.get("text" if content == "text" else "value", "")))
        elif content == "table":
            names = [name for row in keys.get("table", ()) for cell in row for name in icon_names(cell)]
        cells = [cell for row in keys.get("table", ()) for cell in row]
        if any(map(self._assets.codes.are_in, [keys.get("text", ""), keys.get("value", ""), *cells])):
            self._add("symbols")  # release 1 had none, so it printed the code as typed
        for name in filter(None, names):
            with suppress(KitError):
                self._add(find(name).digest)

    def _bound(self, scope: _Scope, setting: Setting, within: _Scope) -> _Scope:
        stand_in = self._stand_in(setting, within) if within.is_running(setting.value) else _NO_STAND_IN
        return scope.with_variable(setting.key, setting.value.evaluate(within.real), stand_in)

    def _stand_in(self, setting: Setting, scope: _Scope) -> Any:
        """Also finds, by editing each variable, those that change the real value but not the one with stand-ins."""
        value, stand_in = setting.value, scope.with_stand_ins(setting.value)
        real = str(value.evaluate(scope.real))
        for name, edited in _edits(value, scope) if real != str(stand_in) else ():
            with suppress(Fault):
                shows = str(value.evaluate(edited.real)) != real
                if shows and str(edited.with_stand_ins(value)) == str(stand_in):
                    self.unseen_fields.add(name)
        return stand_in

    def _add(self, text: str) -> None:
        self.texts.append((text, text))


def _edits(value: Value, scope: _Scope) -> Iterator[tuple[str, _Scope]]:
    """For each variable or field that a value reads, its name and the scope with it edited."""
    for name, *rest in value.reads:
        if name == "kit" and rest and rest[0] not in _STAND_INS:
            edit = {rest[0]: _edited(scope.real["kit"].get(rest[0]))}
            kits = [{"kit": variables["kit"] | edit} for variables in scope]
            yield ".".join(map(str, (name, *rest))), _Scope(scope.real | kits[0], scope.stand_ins | kits[1])
        elif name in scope.real and name not in scope.stand_ins and name != "loop":
            yield name, _Scope(scope.real | {name: _edited(scope.real[name])}, scope.stand_ins)


def _edited(value: Any) -> Any:
    if isinstance(value, dict):
        return type(value)({key: _edited(each) for key, each in value.items()})
    if isinstance(value, list):
        return [_edited(each) for each in value]
    return value + 1 if isinstance(value, int | float) else f"x{value}x"


def _digest(texts: list[str]) -> str:
    return hashlib.blake2b("\0".join(texts).encode(errors="replace"), digest_size=16).hexdigest()


def _as_text(key: str, value: Any) -> str:
    if isinstance(value, str):
        return str(value)
    if key == "table":
        return repr([list(row) for row in value])
    if key == "map.insets":
        return repr(dict(value))
    if key.startswith("map."):
        return f"[{', '.join(map(_as_written, value))}]"
    return repr(value.segments) if isinstance(value, Outline) else _as_written(value)


def _as_written(value: Any) -> str:
    if type(value) in _WRITTEN_AS:
        name, *fields = _WRITTEN_AS[type(value)].split()
        return f"{name}({', '.join(f'{field}={_as_written(getattr(value, field))}' for field in fields)})"
    if isinstance(value, tuple):
        return f"({', '.join(map(_as_written, value))}{',' if len(value) == 1 else ''})"
    return repr(value)
