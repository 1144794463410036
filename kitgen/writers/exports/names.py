"""ExportFile names that are safe on every system, for ids in any script."""

import re
import unicodedata

_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)
_LONGEST_BYTES = 120


class FileNames:
    """Hands out names that differ even on a disk that ignores letter case."""

    def __init__(self, *reserved: str) -> None:
        self._uses = dict.fromkeys(reserved, 1)

    def new(self, text: str) -> str:
        base = _safe_name(text)
        name = base
        while name.casefold() in self._uses:
            self._uses[base.casefold()] += 1
            name = f"{base}-{self._uses[base.casefold()]}"
        self._uses[name.casefold()] = 1
        return name


def _safe_name(text: str) -> str:
    characters = [each if _is_safe(each) else "-" for each in unicodedata.normalize("NFC", text)]
    name = re.sub("-+", "-", "".join(characters))
    name = name.encode()[:_LONGEST_BYTES].decode(errors="ignore").strip("-")
    if _WINDOWS_DEVICES.fullmatch(name):
        return f"{name}_"
    return name or "card"


def _is_safe(character: str) -> bool:
    """Letters, their marks, digits and the underscore."""
    return unicodedata.category(character)[0] in "LMN" or character == "_"
