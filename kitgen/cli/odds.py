"""`kitgen odds`."""

import json
from collections.abc import Callable, Iterator
from fractions import Fraction
from itertools import zip_longest
from typing import Any

import click

from kitgen import api
from kitgen.cli.options import between, json_option, kit_options
from kitgen.cli.problems import show_problems
from kitgen.cli.terminal import counted, plain, say, say_json, say_table
from kitgen.model import limits
from kitgen.model.percent import percent
from kitgen.model.request import KitRequest

Data = dict[str, Any]
Show = Callable[[Fraction], str]
_ANY_FIGURE = between(-limits.RESOURCES, limits.RESOURCES)
_MOST_STORY_POINTS = 20


@click.command(
    epilog="""\b
Examples:
  kitgen odds my-game
  kitgen odds --dice 5 --tn 3
  kitgen odds --bonus 6 --difficulty 12 --story-points 1"""
)
@click.option("--dice", type=between(0, limits.RESOURCES), metavar="N", help="One crisis-game roll of N dice.")
@click.option("--tn", metavar="T", help="Its target number, or a difficulty such as moderate.")
@click.option("--bonus", type=_ANY_FIGURE, metavar="B", help="One story-game roll: attribute + skill + trait.")
@click.option("--difficulty", type=_ANY_FIGURE, metavar="D", help="The total that it must match or beat.")
@click.option("--story-points", type=between(0, _MOST_STORY_POINTS), metavar="P", help="Spent on extra dice.")
@click.option("--fractions", is_flag=True, help="Show a kit's chances as exact fractions, as --json always does.")
@json_option
@kit_options(data_file=False)
def odds(
    request: KitRequest,
    dice: int | None,
    tn: str | None,
    bonus: int | None,
    difficulty: int | None,
    story_points: int | None,
    fractions: bool,
    as_json: bool,
) -> None:
    """Give the exact chances of every roll in a kit, or of one roll.

    One roll follows the default rules, unless a KIT is named."""
    pool, story = (dice, tn) != (None, None), (bonus, difficulty, story_points) != (None, None, None)
    if pool and story:
        raise click.UsageError("--dice and --tn are for the crisis game, --bonus and --difficulty for the story game")
    if pool and None in (dice, tn):
        raise click.UsageError("--dice and --tn go together, as in --dice 5 --tn 3")
    if story and None in (bonus, difficulty):
        raise click.UsageError("--bonus and --difficulty go together, as in --bonus 6 --difficulty 12")
    from kitgen.kit.games.odds import kit_odds, named_tn, pool_odds, story_roll_odds

    kit = None if (pool or story) and request.kit is None else api.read_valid_kit(request)
    show_problems(kit.problems if kit else ())
    if dice is not None and tn is not None:
        try:
            target = named_tn(tn, kit)
        except ValueError as failure:
            raise click.BadParameter(plain(failure), param_hint="--tn") from None
        found, roll = pool_odds(dice, target, kit), f"{dice} {'die' if dice == 1 else 'dice'} against TN {target}"
    elif bonus is not None and difficulty is not None:
        found = story_roll_odds(bonus, difficulty, story_points or 0, kit)
        spent = f", with {counted(story_points, 'story point')} on dice" if story_points else ""
        roll = f"Bonus {bonus} against difficulty {difficulty}{spent}"
    elif kit:
        found, roll = kit_odds(kit), ""
    if as_json:
        say_json(json.loads(json.dumps(found, default=str)))
    elif roll:
        _show_roll(roll, found)
    else:
        _show_kit(found, str if fractions else percent)


def _show_roll(roll: str, found: Data) -> None:
    say(f"{roll}: {found['chance']} ({percent(found['chance'])})", bold=True)
    if "levels" in found:
        say()
        say_table(("Level", "Exactly", "About"), [(name, p, percent(p)) for name, p in found["levels"].items()])


def _show_kit(found: Data, show: Show) -> None:
    for name in dict.fromkeys(crisis["map"] for crisis in found.get("crises", ())):
        rows = [row for crisis in found["crises"] if crisis["map"] == name for row in _crisis_rows(crisis, show)]
        extras = (f"+{extra}" for extra in range(1, len(found["crises"][0]["skills"][0]["resolve"])))
        _section(name)
        say_table(("Crisis", "Skill", "Stage", "Compl.", "Resolve", *extras, "Even", "3 in 4"), rows)
    if "crises" in found:
        say(
            "\nStage is the chance to stage at least one resource, and Compl. the same under a complication."
            "\nResolve is the chance at the minimum, then with 1 to 4 resources more."
            "\nEven and 3 in 4 are the resources that a crisis needs in all, for those chances to resolve it."
        )
        _section("Other rolls")
        header = ("Action", "TN", *(f"Skill {each['skill']}" for each in found["actions"][0]["skills"]))
        say_table(header, [_action_row(action, show) for action in found["actions"]])
    for character in found.get("characters", ()):
        _section(character["name"])
        _ladders([(_roll_name(roll), roll) for roll in character["rolls"]], show)
    if "typical" in found:
        _section("Story game")
        _ladders([(["Middling roll"], found["typical"])], show)
    if show is percent:
        say("\nChances are rounded. --fractions shows them exactly.")


def _crisis_rows(crisis: Data, show: Show) -> Iterator[tuple[object, ...]]:
    """A row for each Skill. The crisis's name and figures run down the first column."""
    figures = f"  minimum {crisis['minimum']}, TN {crisis['stage_tn']} and {crisis['resolve_tn']}"
    rows = [
        (
            each["skill"],
            *map(show, (each["stage"], each["stage_complicated"], *each["resolve"])),
            each["even"] or "-",
            each["three_in_four"] or "-",
        )
        for each in crisis["skills"]
    ]
    for label, row in zip_longest((crisis["name"], figures), rows):
        yield label or "", *(row or [""] * len(rows[0]))


def _action_row(action: Data, show: Show) -> tuple[object, ...]:
    name = f"Communicate: {action['mode']}" if action["mode"] else "Recover Resources"
    return name, action["tn"], *(show(each["chance"]) for each in action["skills"])


def _roll_name(roll: Data) -> list[str]:
    return [f"{roll['kind'].capitalize()} roll", *(f"  {roll[key]}" for key in ("attribute", "skill") if roll[key])]


def _ladders(ladders: list[tuple[list[str], Data]], show: Show) -> None:
    rows = [
        (label or "", rung["difficulty"], show(rung["chance"]), *map(show, rung["levels"].values()))
        for (title, *more), ladder in ladders
        for label, rung in zip_longest((f"{title}, {ladder['bonus']:+}", *more), ladder["difficulties"])
    ]
    say_table(("Roll", "Difficulty", "Works", *ladders[0][1]["difficulties"][0]["levels"]), rows)


def _section(title: str) -> None:
    say(f"\n{plain(title)}\n", bold=True)
