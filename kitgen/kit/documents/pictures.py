"""What `![caption](address){width=30mm}` stands for: a file, a piece, or a list that kitgen makes."""

import posixpath
import re
from collections.abc import Mapping
from urllib.parse import unquote

from kitgen.games.wording import Data
from kitgen.kit.documents.manuscript import Manuscript
from kitgen.model.problems import Location, error, quoted, unknown_name, warning
from kitgen.model.spans import typed_at

LISTS = ("kit:contents", "kit:components")
OPTIONS = re.compile(r"\{:?\s*((?:\w+=[^\s{}]+\s*)+)\}")
_OPTION_NAMES = ("width", "height", "side")
_ON_THE_WEB = re.compile(r"(?i)(https?:|ftp:)?//|data:")
_OWN_ICON = re.compile(r"icons/([^\W\d_][\w-]*)\.(?:svg|png)")
_PIXELS = re.compile(r"(\d{1,5}(?:\.\d+)?)(?:px)?")
_MM_A_PIXEL = 25.4 / 96


def picture_for(address: str, caption: str, at: Location, manuscript: Manuscript) -> Data | None:
    """A picture, or a block of another kind. None, with a problem, for what cannot be printed."""
    picture = {"kind": "picture", "image": "", "piece": "", "side": "", "width": "", "height": "", "caption": caption}
    if address.lower().startswith("piece:") and (reference := unquote(address[6:]).strip()):
        return picture | {"piece": typed_at(reference, "this picture", at)}
    if address.lower() in LISTS:
        return {"kind": address[4:].lower()}
    if address.lower().startswith("kit:"):
        problem = unknown_name("bad-value", f"kitgen makes no list {quoted(address)}", at, address, LISTS)
    elif _ON_THE_WEB.match(address):
        message = f"the picture {quoted(address)} is no file of the kit's, and is left out"
        problem = warning("not-printed", message, at, "save it in the kit's folder, and give its file's name")
    elif address.lower() in ("", "piece:"):
        problem = error("missing-image", "this picture names nothing", at, "write ![](art.png) or ![](piece:cards/ID)")
    else:
        return picture | {"image": typed_at(_from_the_kit(address, manuscript.folder), "this picture", at)}
    manuscript.problems.append(problem)
    return None


def icon_for(picture: Data) -> str | None:
    """The markup for a file in `icons/`, which can stand in a line of text."""
    found = _OWN_ICON.fullmatch(picture.get("image", ""))
    return found[1] if found else None


def is_own_icon(address: str, manuscript: Manuscript) -> bool:
    return _OWN_ICON.fullmatch(_from_the_kit(address, manuscript.folder)) is not None


def typed_options(typed: str) -> dict[str, str]:
    return {name: value.strip("\"'") for name, _, value in (each.partition("=") for each in typed.split())}


def with_options(picture: Data, options: Mapping[str, str], at: Location, manuscript: Manuscript) -> Data:
    """Their values are read, and any fault reported, by the keys of the layout that take them."""
    for name, value in options.items():
        if name not in _OPTION_NAMES:
            message = f"a picture has no option {quoted(name)}"
            manuscript.problems.append(unknown_name("unknown-key", message, at, name, _OPTION_NAMES))
        elif picture["kind"] != "picture" or (name == "side" and not picture["piece"]):
            manuscript.problems.append(error("bad-value", f"{name} does nothing here", at, "remove it"))
        else:
            pixels = _PIXELS.fullmatch(value)
            length = f"{float(pixels[1]) * _MM_A_PIXEL:.2f}mm" if pixels and name != "side" else value
            picture = picture | {name: typed_at(length, name, at)}
    return picture


def _from_the_kit(address: str, folder: str) -> str:
    """An address starts at the Markdown's own folder, or with a slash at the kit's."""
    path = unquote(re.split("[?#]", address)[0]).replace("\\", "/")
    return posixpath.normpath(path.lstrip("/") if path.startswith("/") else posixpath.join(folder, path))
