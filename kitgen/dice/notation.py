"""Reads the notation that designers type, such as `4d6kh3 + 2`."""

import re

from kitgen.dice.roll import KitDice, Pool, Roll, RollTooLarge, Success
from kitgen.model.limits import DICE, DIE_FACES, EXPLOSIONS, FACE_VALUE, ROLL_CHARACTERS
from kitgen.model.problems import BadValue, did_you_mean, nearest, quoted

USUAL_DEPTH = 9
"""So an exploding die is rolled ten times at most."""

_EXAMPLES = "write a roll such as 2d6+1, 4d6kh3 or 5d6>=4"
_TYPOGRAPHY = str.maketrans({"−": "-", "–": "-", "≥": ">=", "≤": "<="})
_SIGN = re.compile(r"\s*([-+]?)\s*")
_NUMBER = re.compile(r"[0-9]+")
_POOL = re.compile(
    r"""
    (?P<count>[0-9]*) \s* d (?P<die>[0-9]+ | % | f | \[[^\]]*\])
    (?P<explodes>!)?
    (?: \s* (?P<selection>kh|kl|k|dh|dl) (?P<selected>[0-9]*) )?
    (?: \s* (?P<comparison>>=|<=|==|>|<|=) \s* (?P<target>-?[0-9]+) )?
    """,
    re.VERBOSE | re.IGNORECASE,
)
_FUDGE_FACES = (-1, 0, 1)
_FIXES = (
    (r"[0-9]*\s*d\s*\[[^\]]*$", "close the die's name with ]"),
    (r"[0-9]*\s*d\s*($|[-+!])", "give the die's sides after the d, as in 2d6"),
    (r"[wt][0-9]", "a die is written with d, as in 2d6"),
    (r"=>|=<", "write >= or <="),
    (r"[<>=]+\s*$", "give the face to compare with, as in 5d6>=4"),
    (r"[<>=]", "a comparison counts single dice, as in 5d6>=4; for a total, use --at-least (at_least in a template)"),
    (r"[*x×/()]", "a roll can only add and subtract, with no brackets, as in 2d6+1d4-1"),
    (r"!", "put one ! straight after the die, as in 4d6!kh3"),
    (r"k|h|l|drop|adv|dis", "keep the highest dice as in 4d6kh3, or the lowest as in 2d20kl1"),
    (r"[0-9]*\s*d\s*[^\W0-9]", "put the name of a kit's die in square brackets, as in 3d[battle]"),
    (r"[0-9]*\s*d\s+[0-9]", "leave out the space after the d, as in 2d6"),
    (r"[0-9]|d[0-9]", "put + or - between the parts of a roll"),
)
"""For what is left where reading stops: the first pattern that matches it gives the hint."""


def read_roll(typed: str, kit_dice: KitDice, depth: int = USUAL_DEPTH) -> Roll:
    """Raises BadValue."""
    if len(typed) > ROLL_CHARACTERS:
        raise RollTooLarge(f"the roll is past the limit of {ROLL_CHARACTERS} characters", _EXAMPLES)
    if not 1 <= depth <= EXPLOSIONS:
        raise BadValue(f"the depth must be from 1 to {EXPLOSIONS}, not {depth}", "leave it out")
    text = typed.translate(_TYPOGRAPHY).strip()
    if not text:
        raise BadValue("the roll is empty", _EXAMPLES)

    pools: list[Pool] = []
    modifier = 0
    position = 0
    while position < len(text):
        sign = _SIGN.match(text, position)
        assert sign is not None, "it matches the empty string"
        if position > 0 and not sign[1]:
            raise _unreadable(text, sign.end())
        start = sign.end()
        is_subtracted = sign[1] == "-"
        if pools and text.startswith("-", start):  # a template's `'2d6+' ~ bonus`, with a bonus below 0
            start += 1
            is_subtracted = not is_subtracted
        if part := _POOL.match(text, start):
            pools.append(_read_pool(part, kit_dice, depth, is_subtracted))
        elif part := _NUMBER.match(text, start):
            modifier += -int(part[0]) if is_subtracted else int(part[0])
        else:
            raise _unreadable(text, start)
        position = part.end()

    if (count := sum(pool.count for pool in pools)) > DICE:
        raise RollTooLarge(f"the roll has {count:,} dice, past the limit of {DICE}", "roll fewer")
    if abs(modifier) > FACE_VALUE:
        raise RollTooLarge(f"the roll adds a number past the limit of {FACE_VALUE:,}", "add a smaller one")
    return Roll(tuple(pools), modifier)


def _unreadable(text: str, position: int) -> BadValue:
    rest = text[position:]
    if not rest:
        return BadValue(f"the roll {quoted(text)} ends with a sign", "add a number or dice after it, or remove it")
    hint = next((fix for pattern, fix in _FIXES if re.match(pattern, rest, re.IGNORECASE)), _EXAMPLES)
    if text[:position].endswith("!") and rest[0].isdigit():
        hint = "a die explodes on its highest face; for how many times, use --depth (depth in a template)"
    where = f" from {quoted(rest)} on" if position else ""
    return BadValue(f"the roll {quoted(text)} cannot be read{where}", hint)


def _read_pool(part: re.Match[str], kit_dice: KitDice, depth: int, is_subtracted: bool) -> Pool:
    name = quoted(part[0])
    count = int(part["count"] or 1)
    faces = _faces(part["die"], kit_dice)
    if part["explodes"] and faces[0] == faces[-1]:
        raise BadValue(f"{name} would explode for ever, since all its faces are alike", "remove the !")
    if part["explodes"] and part["selection"] and part["comparison"]:
        raise BadValue(f"{name} explodes, keeps some dice and counts successes", "use at most two of the three")

    kept = count
    selection = (part["selection"] or "").lower()
    if selection:
        selected = int(part["selected"] or 1)
        verb = "keep" if selection.startswith("k") else "drop"
        if selected > count:
            raise BadValue(f"{name} cannot {verb} {selected:,} of {count:,} dice", f"{verb} fewer, or roll more")
        kept = selected if verb == "keep" else count - selected

    success = None
    if part["comparison"]:
        success = Success(part["comparison"].replace("==", "="), int(part["target"]))
        if not any(map(success.is_met_by, faces)):
            message = f"{name} counts the dice that show {success.comparison} {success.target}, which none can"
            raise BadValue(message, "for the chance of a total, use --at-least (at_least in a template)")

    return Pool(
        count=count,
        faces=faces,
        kept=kept,
        keeps_lowest=selection in ("kl", "dh"),
        depth=depth if part["explodes"] else 0,
        success=success,
        is_subtracted=is_subtracted,
    )


def _faces(die: str, kit_dice: KitDice) -> tuple[int, ...]:
    if die.startswith("["):
        return _kit_faces(die[1:-1].strip(), kit_dice)
    if die.lower() == "f":
        return _FUDGE_FACES
    sides = 100 if die == "%" else int(die)
    if sides == 0:
        raise BadValue("a die cannot have 0 sides", "write d10 for a die of ten sides")
    if sides > DIE_FACES:
        raise RollTooLarge(f"a die of {sides:,} sides is past the limit of {DIE_FACES:,}", "use a smaller die")
    return tuple(range(1, sides + 1))


def _kit_faces(name: str, kit_dice: KitDice) -> tuple[int, ...]:
    if name in kit_dice:
        return tuple(sorted(kit_dice[name]))
    message = f"there is no die {quoted(name)}"
    if not kit_dice:
        raise BadValue(message, 'give its faces in kit.yaml, as in "dice: {battle: [0, 0, 1, 1, 1, 2]}"')
    raise BadValue(message, did_you_mean(name, kit_dice), nearest(name, kit_dice))
