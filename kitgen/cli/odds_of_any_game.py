"""`kitgen odds --roll` and `--draw`, which need no built-in game."""

from fractions import Fraction

import click

from kitgen import api
from kitgen.cli.bars import bar
from kitgen.cli.problems import show_problems
from kitgen.cli.terminal import counted, plain, say, say_json, say_table
from kitgen.model.percent import percent
from kitgen.model.problems import BadValue

_LONGEST_FRACTION = 31
"""Characters. Longer ones are shown only with --fractions."""


def show_roll(
    kit: "api.Kit | None", typed: str, at_least: int | None, depth: int | None, fractions: bool, as_json: bool
) -> None:
    try:
        roll, distribution = api.roll_odds(kit, typed, depth)
    except BadValue as failure:
        raise click.BadParameter(plain(failure), param_hint="--roll") from None
    if depth is not None and not roll.explodes:
        raise click.UsageError("--depth is for dice that explode, as in --roll '1d6!' --depth 3")
    explosions = max((pool.depth for pool in roll.pools), default=0)

    if as_json:
        figures = _figures(distribution, at_least)
        if explosions:
            figures["depth"] = explosions
        say_json(figures)
        return

    typed = plain(typed.strip())
    if at_least is None:
        least, most = min(distribution.ways), max(distribution.ways)
        say(f"{typed}: from {least:,} to {most:,}, and {_decimal(distribution.mean)} on average", bold=True)
    else:
        say(f"{typed}, at least {at_least:,}: {_chance(distribution.chance(at_least), fractions)}", bold=True)
    _show_table("Successes" if roll.counts_successes else "Total", distribution, fractions)
    if explosions:
        say(f"\nA die explodes at most {counted(explosions, 'time')}. --depth changes that.")


def show_draw(
    kit: "api.Kit", drawn: int, deck: str | None, test: str, at_least: int, fractions: bool, as_json: bool
) -> None:
    cards = api.count_matching(kit, deck, test)
    show_problems(cards.problems)
    distribution = api.hand_odds(cards, drawn)
    if as_json:
        say_json({**_figures(distribution, at_least), "copies": cards.copies, "matching": cards.matching})
        return
    chance = _chance(distribution.chance(at_least), fractions)
    say(f"At least {at_least:,} in a hand of {drawn:,}: {chance}", bold=True)
    say(f"Of the {counted(cards.copies, 'card')} in {plain(cards.deck)}, {plain(test)} holds for {cards.matching:,}.")
    _show_table("In hand", distribution, fractions)


def _figures(distribution: "api.Distribution", at_least: int | None) -> dict[str, object]:
    figures: dict[str, object] = {
        "distribution": {str(total): str(chance) for total, chance in distribution.chances().items()},
        "mean": str(distribution.mean),
    }
    if at_least is not None:
        figures["chance"] = str(distribution.chance(at_least))
    return figures


def _show_table(what: str, distribution: "api.Distribution", fractions: bool) -> None:
    chances, or_more = distribution.chances(), distribution.chances_of_at_least()
    likeliest = max(chances.values())
    is_exact = fractions or all(len(str(chance)) <= _LONGEST_FRACTION for chance in chances.values())
    header = [what, "Exactly", "About", "Or more", ""]
    rows = []
    for total, chance in chances.items():
        at_least = str(or_more[total]) if fractions else _fine_percent(or_more[total])
        rows.append([total, str(chance), _fine_percent(chance), at_least, bar(float(chance / likeliest))])
    if not is_exact:
        del header[1]
        for row in rows:
            del row[1]
    say()
    say_table(header, rows)
    if not is_exact:
        say("\nChances are rounded. --fractions shows them exactly.")


def _chance(chance: Fraction, fractions: bool) -> str:
    if fractions or len(str(chance)) <= _LONGEST_FRACTION:
        return f"{chance} ({percent(chance)})"
    return percent(chance)


def _fine_percent(chance: Fraction) -> str:
    """To a tenth. As with `percent`, only the impossible is 0, and only the certain 100."""
    tenths = int(chance * 1000 + Fraction(1, 2))
    if tenths == 0 and chance > 0:
        return "<0.1%"
    if tenths == 1000 and chance < 1:
        return ">99.9%"
    return f"{tenths / 10:.1f}%"


def _decimal(number: Fraction) -> str:
    return f"{float(round(number, 2)):,.12g}"
