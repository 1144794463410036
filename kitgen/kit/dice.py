"""`dice:` in kit.yaml: the faces of a kit's own dice."""

from kitgen.model.limits import DIE_FACES, FACE_VALUE
from kitgen.model.problems import BadValue, quoted
from kitgen.schema.kinds import Parsed, WholeNumber
from kitgen.schema.lists import ListOf, NamesTo, Refined
from kitgen.schema.places import PastLimit

_FACE = WholeNumber(-FACE_VALUE, FACE_VALUE)


def _read_face(value: object) -> int:
    try:
        return _FACE.parse(value)
    except BadValue as failure:
        raise BadValue(failure.message, "give each face what it is worth, as in [0, 0, 1, 1, 1, 2]") from None


def _checked_faces(faces: tuple[int, ...]) -> tuple[int, ...]:
    if len(faces) < 2:
        raise BadValue("must list two faces or more", "write every face, as in [0, 0, 1, 1, 1, 2]")
    if len(faces) > DIE_FACES:
        raise PastLimit(f"has {len(faces):,} faces, past the limit of {DIE_FACES:,}")
    return faces


def _checked_names(dice: dict[str, tuple[int, ...]]) -> dict[str, tuple[int, ...]]:
    for name in dice:
        if "]" in name:
            raise BadValue(f"has a die {quoted(name)}, which no roll can name", "leave the brackets out of its name")
    return dice


_FACES = Refined(ListOf(Parsed(_read_face, _FACE.json_schema())), _checked_faces)
KIT_DICE = Refined(NamesTo(_FACES, strict=True), _checked_names)
