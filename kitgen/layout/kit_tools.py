"""What all the pieces of one kit are laid out with."""

from collections.abc import Hashable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from kitgen.art.library import Pictures
from kitgen.layout.boxes.context import Context
from kitgen.layout.recurring import Recurring
from kitgen.layout.resolve import KitAssets
from kitgen.layout.side import DrawnFace
from kitgen.layout.text_language import KitLanguage
from kitgen.layout.variables import Variables
from kitgen.model.cache import Cache
from kitgen.model.symbols import Symbols
from kitgen.sources.files import KitFiles
from kitgen.text.codes import Codes
from kitgen.text.fonts import Fonts
from kitgen.text.typesetter import Typesetter

_FACES_KEPT, _FACES_HANDED_ON = 500, 4_000
"""Few faces come twice in one build, and the key of each takes more memory than the face."""


class KitTools:
    def __init__(
        self,
        files: KitFiles,
        kit: Mapping[str, Any],
        fonts: Sequence[Path],
        fallback_fonts: Sequence[Path],
        symbols: Symbols | None,
        previous: "KitTools | None",
    ) -> None:
        self._files = files
        self._given_fonts = fonts
        self._fallback_fonts = fallback_fonts
        self._theme = kit.get("theme", {})
        self.variables = Variables(kit)
        codes = Codes(symbols or {}, self.variables.palette.color)
        language = KitLanguage(kit.get("language", ""), kit.get("words", {}))
        self.assets = KitAssets(
            Pictures(files, lambda: self.fonts.typefaces()),
            self.variables.palette,
            self._theme.get("map"),
            Cache(50_000),
            language,
            codes,
        )
        self.recurring = Recurring()
        self.faces: Cache[Hashable, DrawnFace] = previous.faces if previous else Cache(_FACES_KEPT)

    def keep_more_faces(self) -> None:
        self.faces.capacity = _FACES_HANDED_ON

    @cached_property
    def fonts(self) -> Fonts:
        return Fonts(self._files, self._theme.get("fonts", {}), self._given_fonts, self._fallback_fonts)

    @cached_property
    def fonts_identity(self) -> Hashable:
        """The font files, and which of them the theme's names stand for."""
        return self.fonts.digest, frozenset((alias, str(name)) for alias, name in self._theme.get("fonts", {}).items())

    @cached_property
    def context(self) -> Context:
        return Context(Typesetter(self.fonts, self.assets.pictures.icon))
