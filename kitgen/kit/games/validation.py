"""Checks a record against a model of the rules, and words each mistake for a designer.

A record with mistakes is then mended with stand-ins, so that its other fields are checked in the same run.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from kitgen.games.findings import Path
from kitgen.games.values import LimitError
from kitgen.kit.keys import described, nearest
from kitgen.model.problems import Location, Problem, did_you_mean, error, quoted
from kitgen.model.records import Record, locate

M = TypeVar("M", bound=BaseModel)

_MENDING_ROUNDS = 4
_STAND_INS: dict[str, Any] = {"name": "?", "when": {"round": "1"}, "attributes": {}, "locations": [], "points": []}
_SHAPES = {"tuple_type": "a list", "list_type": "a list", "dict_type": "a set of keys and values"}


@dataclass(frozen=True)
class Checked(Generic[M]):
    value: M | None
    """None if not even stand-ins make it whole."""
    faults: tuple[Path, ...] = ()
    """The values that were wrong or missing. Nothing more should be said about them."""


def check_record(model: type[M], record: Record, owner: str, problems: list[Problem]) -> Checked[M]:
    try:
        return Checked(model.model_validate(record))
    except ValidationError as failure:
        mistakes = failure.errors(include_url=False)
    mended = _plain(record)
    faults = [tuple(mistake["loc"]) for mistake in mistakes]
    meant = {path: _meant(model, path, record) for path, m in zip(faults, mistakes, strict=True) if _is_unknown(m)}
    for path, mistake in zip(faults, mistakes, strict=True):
        if mistake["type"] != "missing" or path not in meant.values():
            problems.append(_problem(model, record, owner, mistake, meant.get(path)))
    faults += filter(None, meant.values())
    for _ in range(_MENDING_ROUNDS):
        for mistake in mistakes:
            _mend(mended, tuple(mistake["loc"]), mistake["type"] == "missing")
        try:
            return Checked(model.model_validate(mended), tuple(faults))
        except ValidationError as failure:
            mistakes = failure.errors(include_url=False)
    return Checked(None, tuple(faults))


def _is_unknown(mistake: ErrorDetails) -> bool:
    return mistake["type"] == "extra_forbidden"


def _meant(model: type[BaseModel], path: Path, record: Record) -> Path | None:
    """The field that an unknown key is a slip for, if one is near and not given already."""
    given = _value_at(record, path[:-1])
    unset = [
        name for name in _model_at(model, path[:-1]).model_fields if not isinstance(given, dict) or name not in given
    ]
    field = nearest(str(path[-1]), unset)
    return (*path[:-1], field) if field else None


def _problem(model: type[BaseModel], record: Record, owner: str, mistake: ErrorDetails, meant: Path | None) -> Problem:
    path = tuple(mistake["loc"])
    fields = _model_at(model, path[:-1]).model_fields
    about = _about(model, path)
    at = place_of(record, path)
    if _is_unknown(mistake):
        holder = _value_at(record, path[:-1])
        at = holder.key_at(str(path[-1])) if isinstance(holder, Record) else at
        message = f"{_subject(owner, record, path[:-1])} has an unknown key {quoted(path[-1])}"
        return error("unknown-key", message, at, did_you_mean(path[-1], [str(meant[-1])] if meant else fields))
    if mistake["type"] == "missing":
        message = f"{_subject(owner, record, path[:-1])} has no {quoted(path[-1])}"
        return error("missing-field", message, at, f"add {about}")
    cause = mistake.get("ctx", {}).get("error")
    if cause is not None:
        what, _, hint = str(cause).partition("; ")
    elif mistake["type"] == "literal_error":
        choices = str(mistake.get("ctx", {})["expected"]).split("'")[1::2]
        what = f"must be {' or '.join(choices)}, not {described(mistake['input'])}"
        hint = did_you_mean(mistake["input"], choices)
    else:
        what, hint = f"must be {_SHAPES.get(mistake['type'], 'something else')}, not {described(mistake['input'])}", ""
    code = "limit" if isinstance(cause, LimitError) else "bad-value"
    return error(code, f"{_subject(owner, record, path)} {what}", at, hint or about)


def _about(model: type[BaseModel], path: Path) -> str:
    """What the last field on the path is for, as a hint."""
    for length in range(len(path), 0, -1):
        field = _model_at(model, path[: length - 1]).model_fields.get(str(path[length - 1]))
        if field and field.description:
            return f"{path[length - 1]}: {field.description[0].lower()}{field.description[1:].removesuffix('.')}"
    return ""


def _subject(owner: str, record: Record, path: Path) -> str:
    """Such as `map "Riverside": locations "Weir": at`."""
    words = ""
    for depth, key in enumerate(path):
        if isinstance(key, str):
            words += (": " if depth and isinstance(path[depth - 1], int) else "." if depth else "") + key
        elif isinstance(_value_at(record, path[:depth]), list):
            entry = _value_at(record, path[: depth + 1])
            name = entry.get("name") or entry.get("id") if isinstance(entry, dict) else None
            words += f" {quoted(name)}" if isinstance(name, str) else f" entry {key + 1}"
    return f"{owner}: {words}" if words else owner


def _as_typed(root: Any, path: Path) -> Path:
    """The path without the index of a list that was typed as its one entry."""
    kept: list[str | int] = []
    for key in path:
        if not (isinstance(key, int) and isinstance(root, dict)):
            kept.append(key)
            root = _child(root, key)
    return tuple(kept)


def place_of(record: Record, path: Path) -> Location:
    return locate(record, _as_typed(record, path))


def _child(value: Any, key: str | int) -> Any:
    if isinstance(value, dict):
        return value.get(key)
    return value[key] if isinstance(value, list) and isinstance(key, int) and key < len(value) else None


def _value_at(root: Any, path: Path) -> Any:
    for key in _as_typed(root, path):
        root = _child(root, key)
    return root


def _model_at(model: type[BaseModel], path: Path) -> type[BaseModel]:
    for key in path:
        if isinstance(key, str) and key in model.model_fields:
            model = model_in(model.model_fields[key].annotation) or model
    return model


def model_in(annotation: Any) -> type[BaseModel] | None:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return annotation
    return next(filter(None, map(model_in, get_args(annotation))), None)


def _plain(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {key: _plain(each) for key, each in value.items()}
    return [_plain(each) for each in value] if isinstance(value, list) else value


def _mend(root: dict[str, Any], path: Path, missing: bool) -> None:
    """Gives a missing value a stand-in, or takes a wrong one out. A list goes whole, so that no index shifts."""
    while path and not (isinstance(path[-1], str) and isinstance(_value_at(root, path[:-1]), dict)):
        path, missing = path[:-1], False
    if path and missing:
        _value_at(root, path[:-1])[path[-1]] = _plain(_STAND_INS.get(str(path[-1]), "1"))
    elif path:
        _value_at(root, path[:-1]).pop(path[-1], None)
