"""Finds a font by name among the kit's, those given by flag and the bundled ones, and never the system's."""

import hashlib
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path

from kitgen.model.limits import ASSET_FILE_BYTES
from kitgen.model.problems import KitError, Location, Problem, did_you_mean, error, quoted, refusal, warning
from kitgen.sources import bundled
from kitgen.sources.files import KitFiles, read_bytes, shown
from kitgen.text.font_files import BOLD, REGULAR, Typeface, typefaces_in

_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")
_WEB_SUFFIXES = (".woff", ".woff2")
_LAST_RESORTS = ("Source Sans 3", "DejaVu Sans")
_LOOKS_BOLD = 600
_USE_OUTLINES = "use a .ttf, .otf or .ttc file of the font"


class Fonts:
    """The fonts of one build. The first of `extra` takes the place of the bundled fonts that `aliases` name."""

    def __init__(self, files: KitFiles, aliases: Mapping[str, str], extra: Sequence[Path] = ()) -> None:
        self.problems: list[Problem] = []
        self._contents = hashlib.sha256()
        self._chains: dict[tuple[str, bool, bool], tuple[Typeface, ...]] = {}
        self._aliases = {_folded(alias): str(name) for alias, name in aliases.items()}
        self._given = [typeface for path in extra for typeface in self._read(path)]
        self._own = self._given + [typeface for path in self._paths(files) for typeface in self._read(path)]
        self.digest = self._contents.hexdigest()

    def chain(self, name: str, bold: bool = False, italic: bool = False) -> tuple[Typeface, ...]:
        """The typeface for a style, then those to try for characters that it lacks. Raises KitError."""
        key = name, bold, italic
        if key not in self._chains:
            first = self._aliased(name)
            if not first:
                raise self._unknown(name)
            # Two files may claim one name and hold different characters, so each file gets its turn.
            others = [self._aliased("body"), *(_family(each.family, self._own) for each in self._own)]
            others += [[each] for each in self._own] + [_family(each, _bundled()) for each in _LAST_RESORTS]
            chosen = [_styled(first, bold, italic)]
            heavy = bold or chosen[0].weight >= _LOOKS_BOLD
            chosen += [_styled(family, heavy, italic) for family in others if family]
            self._chains[key] = tuple(dict.fromkeys(chosen))
        return self._chains[key]

    def _aliased(self, name: str) -> list[Typeface]:
        alias = self._aliases.get(_folded(name))
        wanted = name if alias is None else alias
        if own := _family(wanted, self._own):
            return own
        family = _family(wanted, _bundled())
        return _family(self._given[0].family, self._given) if family and alias and self._given else family

    def _unknown(self, name: str) -> KitError:
        alias = self._aliases.get(_folded(name))
        message = f"there is no font {quoted(name)}"
        if alias is not None:
            message = f"the theme's font {quoted(name)} is {quoted(alias)}, and there is no such font"
        names = [*(self._aliases if alias is None else ()), *(each.family for each in (*self._own, *_bundled()))]
        hint = did_you_mean(alias or name, [*names, *(each.names[0] for each in self._own if each.names)])
        if not hint.endswith("?"):
            hint = f"put its file in the kit's fonts/ folder (installed fonts are never used), or {hint}"
        return refusal("missing-font", message, hint=hint)

    def _paths(self, files: KitFiles) -> list[Path]:
        """The font files in fonts/ and in the folders directly inside it, as a downloaded family unpacks."""
        names = [f"fonts/{name}" for name in files.listing("fonts")]
        names += [f"{folder}/{name}" for folder in names for name in files.listing(folder)]
        stems = {Path(name).stem for name in names if name.lower().endswith(_SUFFIXES)}
        paths = []
        for name in names:
            at = Location(shown(files.root / name))
            if name.lower().endswith(_SUFFIXES):
                try:
                    paths.append(files.find(name, at, "font"))
                except KitError as failure:
                    self.problems += failure.problems
            elif name.lower().endswith(_WEB_SUFFIXES) and Path(name).stem not in stems:
                message = f"{quoted(Path(name).name)} is a web font (WOFF), which kitgen does not read"
                self.problems.append(warning("unused-font", message, at, _USE_OUTLINES))
        return paths

    def _read(self, path: Path) -> list[Typeface]:
        try:
            data = read_bytes(path, ASSET_FILE_BYTES)
            self._contents.update(ascii(path.name).encode() + hashlib.sha256(data).digest())
            return typefaces_in(data, path.stem)
        except KitError as failure:
            self.problems += failure.problems
        except ValueError as failure:
            self.problems.append(
                error("bad-font", f"{quoted(path.name)} {failure}", Location(shown(path)), _USE_OUTLINES)
            )
        return []


@cache
def _bundled() -> list[Typeface]:
    return [each for path in sorted(bundled.FONTS.glob("*.ttf")) for each in typefaces_in(path.read_bytes(), path.stem)]


def _folded(name: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFC", name).casefold()))


def _family(name: str, typefaces: Sequence[Typeface]) -> list[Typeface]:
    """The typeface that a name means, followed by the rest of its family."""
    wanted = _folded(name)
    members = [each for each in typefaces if _folded(each.family) == wanted]
    if not members:
        wanted = _folded(Path(name).stem) if name.lower().endswith(_SUFFIXES) else wanted
        members = [each for each in typefaces if wanted in map(_folded, each.names)]
    if not members:
        return []
    regular = min(members, key=lambda each: (each.italic, abs(each.width - 100), abs(each.weight - REGULAR)))
    kin = [each for each in typefaces if each.family == regular.family and each.width == regular.width]
    return [regular, *sorted(kin, key=lambda each: each.font.data is not regular.font.data)]


def _styled(family: Sequence[Typeface], bold: bool, italic: bool) -> Typeface:
    """A family's bold or italic, imitated where it has none."""
    regular = family[0]
    sloped = [each for each in family if each.italic == (italic or regular.italic)] or list(family)
    heavier = [each for each in sloped if each.weight > regular.weight and each.weight >= _LOOKS_BOLD]
    if bold and heavier and regular.weight < BOLD:
        chosen = min(heavier, key=lambda each: abs(each.weight - BOLD))
    else:
        chosen = min(sloped, key=lambda each: abs(each.weight - regular.weight))
    slanted, thickened = italic and not chosen.italic, bold and chosen.weight < _LOOKS_BOLD
    return _imitation(chosen, slanted, thickened) if slanted or thickened else chosen


@lru_cache(maxsize=64)
def _imitation(typeface: Typeface, slanted: bool, thickened: bool) -> Typeface:
    return replace(typeface, font=replace(typeface.font, slanted=slanted, thickened=thickened), original=typeface)
