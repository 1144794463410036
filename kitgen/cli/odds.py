"""`kitgen odds`."""

import json
from fractions import Fraction
from typing import Any

import click

from kitgen import api
from kitgen.cli.odds_of_any_game import show_draw, show_roll
from kitgen.cli.options import between, json_option, kit_options
from kitgen.cli.problems import show_problems
from kitgen.cli.terminal import counted, plain, say, say_json, say_table
from kitgen.model import limits
from kitgen.model.percent import percent
from kitgen.model.problems import BadValue, refusal
from kitgen.model.request import KitRequest

_ANY_FIGURE = between(-limits.RESOURCES, limits.RESOURCES)
_ANY_TOTAL = between(-(10**12), 10**12)
_MOST_STORY_POINTS = 20
_BONUS_AND_DIFFICULTY = "--bonus and --difficulty go together, as in --bonus 6 --difficulty 12"


@click.command(
    epilog="""\b
Examples:
  kitgen odds my-game
  kitgen odds --roll 2d6+1 --at-least 10
  kitgen odds my-game --roll "3d[battle]"
  kitgen odds my-game --draw 5 --from cards --where "cost <= 2"
  kitgen odds --dice 5 --tn 3
  kitgen odds --bonus 6 --difficulty 12 --story-points 1"""
)
@click.option("--roll", metavar="EXPRESSION", help="Any roll, such as 2d6+1, 4d6kh3, 5d6>=4, 1d6!, 4dF or 3d[battle].")
@click.option(
    "--depth", type=between(1, limits.EXPLOSIONS), metavar="N", help="The most times that a die explodes. Default: 9."
)
@click.option("--draw", type=between(1, limits.DRAWN_FROM), metavar="N", help="A hand of N cards from a shuffled deck.")
@click.option("--from", "deck", metavar="DECK", help="The deck or list to draw from, if the kit has several.")
@click.option("--where", metavar="TEST", help='The cards that are hoped for, such as "cost <= 2".')
@click.option(
    "--at-least",
    type=_ANY_TOTAL,
    metavar="N",
    help="The total to reach, or how many such cards to draw (1 unless given).",
)
@click.option("--dice", type=between(0, limits.RESOURCES), metavar="N", help="One crisis-game roll of N dice.")
@click.option("--tn", metavar="T", help="Its target number, or a difficulty such as moderate.")
@click.option("--bonus", type=_ANY_FIGURE, metavar="B", help="One story-game roll: attribute + skill + trait.")
@click.option("--difficulty", type=_ANY_FIGURE, metavar="D", help="The total to match or beat, if the game has one.")
@click.option("--story-points", type=between(0, _MOST_STORY_POINTS), metavar="P", help="Spent on extra dice.")
@click.option("--fractions", is_flag=True, help="Show chances as exact fractions, as --json always does.")
@json_option
@kit_options()
def odds(
    request: KitRequest,
    roll: str | None,
    depth: int | None,
    draw: int | None,
    deck: str | None,
    where: str | None,
    at_least: int | None,
    dice: int | None,
    tn: str | None,
    bonus: int | None,
    difficulty: int | None,
    story_points: int | None,
    fractions: bool,
    as_json: bool,
) -> None:
    """Give the exact chances of every roll in a kit, of one roll, or of a hand of cards.

    One roll follows the default rules, unless a KIT is named."""
    is_crisis_roll = (dice, tn) != (None, None)
    is_story_roll = (bonus, difficulty, story_points) != (None, None, None)
    if is_crisis_roll and is_story_roll:
        raise click.UsageError("--dice and --tn are for the crisis game, --bonus and --difficulty for the story game")
    if is_crisis_roll and None in (dice, tn):
        raise click.UsageError("--dice and --tn go together, as in --dice 5 --tn 3")
    if is_story_roll and bonus is None:
        raise click.UsageError(_BONUS_AND_DIFFICULTY)
    is_draw = (draw, deck, where) != (None, None, None)
    if sum((roll is not None, is_draw, is_crisis_roll or is_story_roll)) > 1:
        raise click.UsageError("ask one thing at a time: --roll, --draw, --dice or --bonus")
    if depth is not None and roll is None:
        raise click.UsageError("--depth goes with --roll")
    if at_least is not None and roll is None and not is_draw:
        raise click.UsageError("--at-least goes with --roll or --draw")
    if is_draw:
        if draw is None or where is None:
            raise click.UsageError('--draw and --where go together, as in --draw 5 --from cards --where "cost <= 2"')
        show_draw(_read(request), draw, deck, where, 1 if at_least is None else at_least, fractions, as_json)
        return
    if roll is not None:
        needs_kit = request.kit is not None or "[" in roll
        show_roll(_read(request) if needs_kit else None, roll, at_least, depth, fractions, as_json)
        return
    if not (is_crisis_roll or is_story_roll):
        _show_kit(_read(request), fractions, as_json)
        return
    kit = None if request.kit is None else _read(request)
    if dice is not None and tn is not None:
        _show_crisis_roll(kit, dice, tn, as_json)
    elif bonus is not None:
        _show_story_roll(kit, bonus, difficulty, story_points or 0, as_json)


def _read(request: KitRequest) -> "api.Kit":
    kit = api.read_kit_for_figures(request)
    show_problems(kit.problems)
    return kit


def _show_kit(kit: "api.Kit", fractions: bool, as_json: bool) -> None:
    from kitgen.games.registry import game_keys

    if not kit.games:
        hint = f"odds are for a kit with {game_keys()}; for one roll, try --roll 2d6"
        raise refusal("no-game", "this kit has no game, so it has no rolls", hint=hint)
    of_each_game = [game.odds() for game in kit.games.values()]
    if as_json:
        _say_figures({key: value for each in of_each_game for key, value in each.figures.items()})
        return
    written = str if fractions else percent
    for table in (table for each in of_each_game for table in each.tables):
        say(f"\n{plain(table.title)}\n", bold=True)
        rows = [[written(cell) if isinstance(cell, Fraction) else cell for cell in row] for row in table.rows]
        say_table(table.header, rows)
        if table.note:
            say(f"\n{table.note}")
    if not fractions:
        say("\nChances are rounded. --fractions shows them exactly.")


def _show_crisis_roll(kit: "api.Kit | None", dice: int, tn: str, as_json: bool) -> None:
    """With the kit's dice and difficulties, if it has a crisis game."""
    from kitgen.games.crisis.odds import chance, typed_tn
    from kitgen.games.crisis.settings import CrisisSettings

    settings = kit.games["crisis"].content.settings if kit and "crisis" in kit.games else CrisisSettings(tables=())
    try:
        target = typed_tn(tn, settings)
    except BadValue as failure:
        raise click.BadParameter(plain(failure), param_hint="--tn") from None
    figures = {"chance": chance(dice, target, settings.dice)}
    _show_game_roll(f"{dice} {'die' if dice == 1 else 'dice'} against TN {target}", figures, as_json)


def _show_story_roll(
    kit: "api.Kit | None", bonus: int, difficulty: int | None, story_points: int, as_json: bool
) -> None:
    """With the kit's dice and levels, if it has a story game."""
    from kitgen.games.story.game import StoryGame
    from kitgen.games.story.odds_tables import roll_odds
    from kitgen.games.story.rules import rules_data
    from kitgen.games.story.settings import StorySettings

    settings = kit.games["story"].content.settings if kit and "story" in kit.games else StorySettings()
    if settings.is_by_total and difficulty is not None:
        raise click.UsageError("this kit's levels go by total, so a roll has no difficulty; give --bonus alone")
    if not settings.is_by_total and difficulty is None:
        raise click.UsageError(_BONUS_AND_DIFFICULTY)
    words = kit.variables["words"] if kit else api.built_in_words()
    figures = roll_odds(settings, rules_data(StoryGame(settings), words), bonus, difficulty or 0, story_points)
    spent = f", with {counted(story_points, 'story point')} on dice" if story_points else ""
    against = "" if difficulty is None else f" against difficulty {difficulty}"
    _show_game_roll(f"Bonus {bonus}{against}{spent}", figures, as_json)


def _show_game_roll(roll: str, figures: dict[str, Any], as_json: bool) -> None:
    if as_json:
        _say_figures(figures)
        return
    say(f"{roll}: {figures['chance']} ({percent(figures['chance'])})", bold=True)
    if "levels" in figures:
        say()
        rows = [(name, chance, percent(chance)) for name, chance in figures["levels"].items()]
        say_table(("Level", "Exactly", "About"), rows)


def _say_figures(figures: dict[str, Any]) -> None:
    """As JSON, in which a fraction is a string such as "1/6"."""
    say_json(json.loads(json.dumps(figures, default=str)))
