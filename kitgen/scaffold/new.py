"""Starts a kit in a new folder, from a bundled kit or from one data file."""

import contextlib
import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from kitgen.kit.finding import KIT_FILES, find_kit
from kitgen.model.problems import Problem, quoted, refusal
from kitgen.model.request import Choices, KitRequest
from kitgen.output.signals import unwinding_on_termination
from kitgen.scaffold.new_from_data import StarterFiles, files_from_data
from kitgen.scaffold.schemas import schema_file, schemas
from kitgen.sources import bundled
from kitgen.sources.files import display_path

DEFAULT_STARTER = "free-deck"
_SCHEMAS = "schemas"
_SCHEMA_LINE = "# yaml-language-server: $schema="


@dataclass(frozen=True)
class NewKit:
    files: tuple[str, ...]
    """Their paths in the folder, without the schemas."""
    problems: tuple[Problem, ...]
    """What reading the data file found. Mistakes in its cards can as well be mended in the copy."""


def new_kit(folder: Path, request: KitRequest) -> NewKit:
    """Raises KitError, having written nothing, if the source cannot be read or any of the files is there already."""
    origin = str(request.kit or DEFAULT_STARTER)
    if origin in bundled.bundled_kits():
        starter = _files_from_bundled(origin, request.choices)
    elif (found := find_kit(origin)).is_data_file:
        starter = files_from_data(found, request.choices)
    else:
        hint = "copy its folder yourself, or give a data file or one of " + ", ".join(bundled.bundled_kits())
        raise refusal("bad-option", f"{quoted(origin)} is a kit already", hint=hint)
    schema_files = {f"{_SCHEMAS}/{name}.schema.json": schema_file(schema) for name, schema in schemas().items()}
    written = {name: _with_schema(name, text, schema_files).encode() for name, text in starter.texts.items()}
    _write(folder, {**written, **starter.copies, **schema_files})
    return NewKit((*written, *starter.copies), starter.problems)


def _files_from_bundled(name: str, choices: Choices) -> StarterFiles:
    if choices.size or choices.encoding or choices.columns or choices.fonts:
        message = f"--size, --encoding, --column and --font are for a data file, and {quoted(name)} is a kit"
        raise refusal("bad-option", message, hint="leave them out, and edit the new kit's kit.yaml")
    if choices.skip or (choices.worksheet, choices.header, choices.groups) != (None, None, None):
        message = f"--worksheet, --header, --groups and --skip are for a data file, and {quoted(name)} is a kit"
        raise refusal("bad-option", message, hint="leave them out, and edit the new kit's kit.yaml")
    if choices.fallback_fonts or choices.symbols:
        message = f"--fallback-font and --symbol are for a data file, and {quoted(name)} is a kit"
        raise refusal("bad-option", message, hint='leave them out; use the new kit\'s fonts/ folder, and "symbols"')
    if choices.language:
        message = f"--language is for a data file, and {quoted(name)} is a kit"
        raise refusal("bad-option", message, hint='leave it out, and set "language" in the new kit\'s kit.yaml')
    root = bundled.CONTENT / name
    paths = {path.relative_to(root).as_posix(): path for path in sorted(root.rglob("*")) if path.is_file()}
    texts = {name: path.read_text("utf-8") for name, path in paths.items() if path.suffix == ".yaml"}
    return StarterFiles(texts, {name: path for name, path in paths.items() if name not in texts})


def _with_schema(name: str, text: str, schema_files: Mapping[str, bytes]) -> str:
    """The YAML file's text, under the line that shows an editor its schema, where it has one."""
    path = PurePosixPath(name)
    kind = {".": path.stem, "layouts": "layout", "layouts/parts": "part"}.get(str(path.parent))
    schema = f"{_SCHEMAS}/{kind}.schema.json"
    if schema not in schema_files or path.stem == "styles" or _SCHEMA_LINE in text:
        return text
    return f"{_SCHEMA_LINE}{'../' * len(path.parent.parts)}{schema}\n{text}"


def _write(folder: Path, files: Mapping[str, bytes | Path]) -> None:
    """A file that is its own source stays, so that a kit can be made in the folder where its spreadsheet is."""
    wanted = {name: content for name, content in files.items() if not _is_same(folder / name, content)}
    if os.path.lexists(folder) and not folder.is_dir():
        raise refusal(
            "file-exists", f"{quoted(display_path(folder))} is a file, not a folder", hint="choose another name"
        )
    for name in (*KIT_FILES, *wanted):
        if os.path.lexists(folder / name):
            message = f"{quoted(display_path(folder / name), 200)} is there already, and nothing was written"
            raise refusal("file-exists", message, hint="choose a new folder")
    with unwinding_on_termination():
        _create_all(folder, wanted)


def _create_all(folder: Path, files: Mapping[str, bytes | Path]) -> None:
    """Or none: half a kit would stand in the way of the next try."""
    made_folders: list[Path] = []
    made_files: list[Path] = []
    try:
        for name, content in files.items():
            path = folder / name
            for parent in reversed(path.parents):
                if not parent.exists():
                    parent.mkdir(exist_ok=True)
                    made_folders.append(parent)
            with path.open("xb") as stream:
                made_files.append(path)
                stream.write(content if isinstance(content, bytes) else content.read_bytes())
    except BaseException:
        for path in made_files:
            with contextlib.suppress(OSError):
                path.unlink()
        for path in reversed(made_folders):
            with contextlib.suppress(OSError):
                path.rmdir()
        raise


def _is_same(path: Path, content: bytes | Path) -> bool:
    return isinstance(content, Path) and path.exists() and path.samefile(content)
