"""Finds a font by name among the kit's, those given by flag and the bundled ones, and never the system's."""

import hashlib
import unicodedata
from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache
from pathlib import Path

from kitgen.model.cache import Cache
from kitgen.model.limits import ASSET_FILE_BYTES
from kitgen.model.problems import BadValue, KitError, Location, Problem, did_you_mean, error, nearest, quoted, warning
from kitgen.sources import bundled
from kitgen.sources.files import KitFiles, display_path, read_bytes
from kitgen.text.font_files import BOLD, REGULAR, Typeface, typefaces_in, web_font_refusal

_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")
_WEB_SUFFIXES = (".woff", ".woff2")
_LAST_RESORTS = ("Source Sans 3", "DejaVu Sans")
_EMOJI_FILE = "NotoEmoji-Regular.ttf"
_LOOKS_BOLD = 600


class Fonts:
    """The fonts of one build. The first of `extra` takes the place of the bundled fonts that `aliases` name.

    `fallbacks` only supply characters that the others lack.
    """

    def __init__(
        self, files: KitFiles, aliases: Mapping[str, str], extra: Sequence[Path] = (), fallbacks: Sequence[Path] = ()
    ) -> None:
        self.problems: list[Problem] = []
        self._contents = hashlib.sha256()
        self._chains: Cache[tuple[str, bool, bool], tuple[Typeface, ...]] = Cache(1024)
        self._aliases = {_folded(alias): str(name) for alias, name in aliases.items()}
        given = [typeface for path in extra for typeface in self._read(path)]
        self._given = [typeface for typeface in given if not typeface.is_for_emoji]
        self._contents.update(b"fallbacks")
        self._own = given + [typeface for path in (*fallbacks, *self._paths(files)) for typeface in self._read(path)]
        self._emoji: Typeface | None = None
        self.digest = self._contents.hexdigest()

    def chain(self, name: str, bold: bool = False, italic: bool = False) -> tuple[Typeface, ...]:
        """The typeface for a style, then those to try for characters that it lacks. Raises KitError."""
        chain = self._chains.get((name, bold, italic))
        if chain is None:
            family = self._family_named(name)
            if not family:
                raise self._unknown(name)
            first = _styled(family, bold, italic)
            looks_bold = bold or first.weight >= _LOOKS_BOLD
            fallbacks = [_styled(other, looks_bold, italic) for other in self._fallback_families()]
            chain = tuple(dict.fromkeys([first, *fallbacks]))
            self._chains.keep((name, bold, italic), chain)
        return chain

    def typefaces(self) -> list[Typeface]:
        """All that there are, the kit's own first."""
        return [*self._own, *self._bundled, self.bundled_emoji()]

    def bundled_emoji(self) -> Typeface:
        """It is in no chain, so that it is read only for a text that needs it."""
        if self._emoji is None:
            path = bundled.FONTS / _EMOJI_FILE
            self._emoji = typefaces_in(path.read_bytes(), path)[0]
        return self._emoji

    @cached_property
    def _bundled(self) -> list[Typeface]:
        """Held for the whole build, as fonts compare by identity."""
        return _read_bundled()

    def _fallback_families(self) -> list[list[Typeface]]:
        families = [self._family_named("body")]
        families += [_family(typeface.family, self._own) for typeface in self._own]
        # Two files may claim one name and hold different characters, so each file gets its turn.
        families += [[typeface] for typeface in self._own]
        families += [_family(name, self._bundled) for name in _LAST_RESORTS]
        return [family for family in families if family]

    def _family_named(self, name: str) -> list[Typeface]:
        """`name` is a font's own, or one that the theme gives it, such as `body`."""
        from_theme = self._aliases.get(_folded(name))
        wanted = name if from_theme is None else from_theme
        if own := _family(wanted, self._own):
            return own
        family = _family(wanted, self._bundled)
        if family and from_theme and self._given:
            return _family(self._given[0].family, self._given)
        return family

    def _unknown(self, name: str) -> KitError:
        from_theme = self._aliases.get(_folded(name))
        names = [typeface.family for typeface in (*self._own, *self._bundled)]
        names += [typeface.names[0] for typeface in self._own if typeface.names]
        if from_theme is None:
            message = f"there is no font {quoted(name)}"
            names = [*self._aliases, *names]
        else:
            message = f"the theme's font {quoted(name)} is {quoted(from_theme)}, and there is no such font"
        wanted = from_theme or name
        hint, suggestion = did_you_mean(wanted, names), nearest(wanted, names)
        if not suggestion:
            hint = f"put its file in the kit's fonts/ folder (installed fonts are never used), or {hint}"
        return KitError([Problem("error", "missing-font", message, hint=hint, suggestion=suggestion)])

    def _paths(self, files: KitFiles) -> list[Path]:
        """The font files in fonts/ and in the folders directly inside it, as a downloaded family unpacks."""
        names = [f"fonts/{name}" for name in files.listing("fonts")]
        names += [f"{folder}/{name}" for folder in names for name in files.listing(folder)]
        stems = {Path(name).stem for name in names if name.lower().endswith(_SUFFIXES)}
        paths = []
        for name in names:
            at = Location(display_path(files.root / name))
            if name.lower().endswith(_SUFFIXES):
                try:
                    paths.append(files.find(name, at, "font"))
                except KitError as failure:
                    self.problems += failure.problems
            elif name.lower().endswith(_WEB_SUFFIXES) and Path(name).stem not in stems:
                refused = web_font_refusal(Path(name))
                self.problems.append(warning("unused-font", refused.message, at, refused.hint))
        return paths

    def _read(self, path: Path) -> list[Typeface]:
        try:
            data = read_bytes(path, ASSET_FILE_BYTES)
            self._contents.update(ascii(path.name).encode() + hashlib.sha256(data).digest())
            return typefaces_in(data, path)
        except KitError as failure:
            self.problems += failure.problems
        except BadValue as failure:
            self.problems.append(error("bad-font", failure.message, Location(display_path(path)), failure.hint))
        return []


def is_emoji_font(path: Path) -> bool:
    """False for a file that cannot be read, which a build will report."""
    try:
        return all(typeface.is_for_emoji for typeface in typefaces_in(read_bytes(path, ASSET_FILE_BYTES), path))
    except (KitError, BadValue):
        return False


@lru_cache(maxsize=1)
def _read_bundled() -> list[Typeface]:
    paths = [path for path in sorted(bundled.FONTS.glob("*.ttf")) if path.name != _EMOJI_FILE]
    return [typeface for path in paths for typeface in typefaces_in(path.read_bytes(), path)]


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
    return chosen.imitation(slanted=italic and not chosen.italic, thickened=bold and chosen.weight < _LOOKS_BOLD)
