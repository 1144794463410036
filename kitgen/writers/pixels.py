"""Changes a bitmap's pixels, and keeps its size and opacity."""

import io
import zlib
from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, Literal, cast

from kitgen.model.face import Bitmap

if TYPE_CHECKING:
    from PIL.Image import Image


def repainted(bitmap: Bitmap, how: str, change: Callable[["Image"], "Image"]) -> Bitmap:
    """`how` names the change, so that the result has a digest of its own."""
    from PIL import Image

    if bitmap.encoding == "jpeg":
        picture = change(Image.open(io.BytesIO(bitmap.data)))
    else:
        picture = change(Image.frombytes(bitmap.mode, (bitmap.width, bitmap.height), zlib.decompress(bitmap.data)))
    mode = cast(Literal["L", "RGB", "CMYK"], picture.mode)
    changed = replace(bitmap, digest=f"{bitmap.digest}-{how}", mode=mode)
    if bitmap.encoding == "zlib" or picture.mode == "CMYK":
        return replace(changed, encoding="zlib", data=zlib.compress(picture.tobytes(), 3))
    saved = io.BytesIO()
    picture.save(saved, "JPEG", quality=90)
    return replace(changed, data=saved.getvalue())
