"""A number in the digit places of a format: `#,##0.00`, `000-0000`, `0.0,"k"`, `0.00E+00`, `# ?/8`."""

import re
from collections.abc import Sequence
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

PLACES = ("0", "#", "?")
_WIDE = Context(prec=1200, rounding=ROUND_HALF_UP)
_EMPTY_PLACE = {"0": "0", "#": "", "?": " "}
_FRACTION = re.compile(r"(?P<above>[0#?]+) ?/ ?(?P<below>[1-9][0-9]{0,8}|[0#?]{1,9})")


def literal(token: str) -> str:
    """What a token prints, if it is no place for a digit."""
    if len(token) == 1:
        return token
    if token.startswith("[$"):
        return token[2:-1].partition("-")[0]
    if token.startswith('"'):
        return token[1:-1]
    if token.startswith("\\"):
        return token[1:]
    return ""


def in_places(number: float, tokens: Sequence[str]) -> str:
    """`number` is not negative."""
    value = Decimal(f"{number:.15g}")
    if "%" in tokens:
        value *= 100
    signs = "".join(token if len(token) == 1 else "_" for token in tokens)
    if fraction := _FRACTION.search(signs):
        return _as_fraction(Fraction(value), tokens, fraction)
    for index, token in enumerate(tokens):
        if token.lower() in ("e+", "e-"):
            return _with_exponent(value, tokens[:index], token, tokens[index + 1 :])
    return _as_decimal(value, tokens)


def _split_at_point(tokens: Sequence[str]) -> tuple[Sequence[str], Sequence[str]]:
    if "." not in tokens:
        return tokens, []
    return tokens[: tokens.index(".")], tokens[tokens.index(".") + 1 :]


def _place_count(tokens: Sequence[str]) -> int:
    return sum(token in PLACES for token in tokens)


def _rounded(value: Decimal, decimals: int) -> Decimal:
    return _WIDE.quantize(value, Decimal(1).scaleb(-decimals))


def _as_decimal(value: Decimal, tokens: Sequence[str]) -> str:
    # A comma between places groups the thousands, and each one after the last place divides by a thousand.
    kept: list[str] = []
    has_groups = False
    for index, token in enumerate(tokens):
        if token != "," or not kept or kept[-1] not in PLACES:
            kept.append(token)
        elif index + 1 < len(tokens) and tokens[index + 1] in PLACES:
            has_groups = True
        else:
            value = value.scaleb(-3)

    before_point, after_point = _split_at_point(kept)
    whole, _, decimals = f"{_rounded(value, _place_count(after_point)):f}".partition(".")
    text = _whole_part(whole.lstrip("0"), before_point, has_groups)
    digits = list(decimals.rstrip("0"))
    if digits or "0" in after_point or "?" in after_point:
        text += "."
    for token in after_point:
        if token not in PLACES:
            text += literal(token)
        elif digits:
            text += digits.pop(0)
        else:
            text += _EMPTY_PLACE[token]
    return text


def _whole_part(digits: str, tokens: Sequence[str], has_groups: bool = False) -> str:
    """Places are filled from the right, and the first takes all the digits that are left."""
    if not _place_count(tokens):
        return "".join(map(literal, tokens)) + digits
    first = next(index for index, token in enumerate(tokens) if token in PLACES)
    places = [*tokens[:first], *"#" * (len(digits) - _place_count(tokens)), *tokens[first:]]
    left = list(digits)
    backwards = []
    written = 0
    for token in reversed(places):
        if token not in PLACES:
            backwards.append(literal(token))
            continue
        digit = left.pop() if left else _EMPTY_PLACE[token]
        if digit.isdigit():
            if has_groups and written and written % 3 == 0:
                backwards.append(",")
            written += 1
        backwards.append(digit)
    return "".join(reversed(backwards))


def _with_exponent(value: Decimal, before: Sequence[str], mark: str, after: Sequence[str]) -> str:
    before_point, after_point = _split_at_point(before)
    step = max(1, _place_count(before_point))
    exponent = value.adjusted() // step * step if value else 0
    if _rounded(value.scaleb(-exponent), _place_count(after_point)) >= 10**step:
        exponent += step
    sign = "-" if exponent < 0 else mark[1].strip("-")
    return _as_decimal(value.scaleb(-exponent), before) + mark[0] + sign + _whole_part(str(abs(exponent)), after)


def _as_fraction(value: Fraction, tokens: Sequence[str], found: re.Match[str]) -> str:
    before, after = tokens[: found.start()], "".join(map(literal, tokens[found.end() :]))
    if found["below"][0] in PLACES:
        above, below = value.limit_denominator(10 ** len(found["below"]) - 1).as_integer_ratio()
    else:
        below = int(found["below"])
        above = int(value * below + Fraction(1, 2))
    if not _place_count(before):
        return f"{''.join(map(literal, before))}{above}/{below}{after}"

    last = max(index for index, token in enumerate(before) if token in PLACES)
    whole, above = divmod(above, below)
    if not above:
        return _as_decimal(Decimal(whole), [*before[:last], "0"]) + after
    whole_text = _as_decimal(Decimal(whole), before[: last + 1])
    between = "".join(map(literal, before[last + 1 :])) if whole or "0" in before else ""
    return f"{whole_text}{between}{above}/{below}{after}"
