"""ExportFile names that are safe on every system, for ids in any script."""

import re
import unicodedata

_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)
_LONGEST_BYTES = 120


class FileNames:
    """Hands out names that differ even on a disk that ignores letter case."""

    def __init__(self, *reserved: str) -> None:
        self._taken = dict.fromkeys(reserved, 1)

    def new(self, text: str) -> str:
        letters = unicodedata.normalize("NFC", text)
        kept = "".join(c if unicodedata.category(c)[0] in "LMN" or c == "_" else "-" for c in letters)
        base = re.sub("-+", "-", kept).encode()[:_LONGEST_BYTES].decode(errors="ignore").strip("-") or "card"
        name = base = f"{base}_" if _DEVICES.fullmatch(base) else base
        while name.casefold() in self._taken:
            self._taken[base.casefold()] += 1
            name = f"{base}-{self._taken[base.casefold()]}"
        self._taken[name.casefold()] = 1
        return name
