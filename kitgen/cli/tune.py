"""`kitgen tune`."""

import re
import textwrap
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import click

from kitgen import api
from kitgen.cli.crisis_game import crisis_game_of, seed_option, strategy_option
from kitgen.cli.options import json_option, kit_options, print_flag
from kitgen.cli.problems import show_problems
from kitgen.cli.progress import showing_progress
from kitgen.cli.terminal import counted, plain, say, say_json
from kitgen.model.problems import quoted
from kitgen.model.request import KitRequest

Data = dict[str, Any]
PRESET_ID = "tuned"


def percentage(typed: str) -> float:
    """The type of `--target`. A figure below 1 is refused, since 0.6 is more likely meant as 60."""
    figure = re.fullmatch(r"\s*([0-9]{1,2}(?:\.[0-9]+)?)\s*%?", typed)
    if not figure or not 1 <= float(figure[1]) <= 99:
        raise click.BadParameter(plain(f"{quoted(typed)} is not a percentage from 1 to 99, such as 60"))
    return float(figure[1]) / 100


@click.command(
    epilog="""\b
Examples:
  kitgen tune my-game --target 60
  kitgen tune my-game --target 60 --strategy novice --players 10"""
)
@click.option("--target", type=percentage, required=True, metavar="PERCENT", help="How often the room should win.")
@strategy_option
@print_flag("players")
@seed_option
@json_option
@kit_options(data_file=False)
def tune(request: KitRequest, target: float, strategy: str, seed: int, as_json: bool) -> None:
    """Search for a few small changes that bring a kit's crisis game to a win rate. No file is changed."""
    from kitgen.games.crisis.play.trials import Trial
    from kitgen.games.crisis.seating import seat
    from kitgen.games.crisis.tuning import changes, search

    kit = api.read_valid_kit(request)
    show_problems(kit.problems)
    game, players = crisis_game_of(kit.games), kit.print_options.players
    with showing_progress() as progress:
        tuned = search.tune(game, target, Trial(0, seed, strategy, players), progress)
    preset = changes.as_preset(game, tuned.game)
    if kit.preset:  # only one preset is laid over a kit, so the new one holds the old one's changes too
        combined = _as_plain_values(kit.preset.combined_with(preset))
        preset = {key: value for key, value in combined.items() if key not in ("name", "text")}
    answer = {
        "win_rate": tuned.confirmed.win_rate,
        "preset": preset,
        "target": target,
        "reached": tuned.reached,
        "changes": changes.in_words(game, tuned.game),
        "win_rate_before": tuned.before.win_rate,
        "games": tuned.confirmed.games,
        "interval": [round(end, 6) for end in tuned.confirmed.interval],
        "seed": tuned.seed,
        "strategy": strategy,
        "players": seat(game, players).players,
    }
    if answer["changes"]:  # the kit's own checks may object to them
        with_changes = api.read_kit(replace(request, choices=replace(request.choices, preset=preset)))
        old = {problem.message for problem in kit.problems}
        show_problems(problem for problem in with_changes.problems if problem.message not in old)
    if as_json:
        say_json(answer)
    else:
        _show_answer(kit.title, answer, kit.presets)


def _as_plain_values(typed: object) -> Any:
    """A reader gives every value as text. Whole numbers and switches are turned back, so that they print unquoted."""
    if isinstance(typed, Mapping):
        return {"".join(key): _as_plain_values(value) for key, value in typed.items()}
    if isinstance(typed, list):
        return [_as_plain_values(value) for value in typed]
    text = "".join(str(typed))
    if re.fullmatch(r"0|[1-9][0-9]{0,8}", text):
        return int(text)
    return {"true": True, "false": False}.get(text, text)


def _unused_id(taken: Mapping[str, object]) -> str:
    id, number = PRESET_ID, 1
    while id in map(str.casefold, taken):
        number += 1
        id = f"{PRESET_ID}-{number}"
    return id


def _show_answer(title: str, answer: Data, presets: Mapping[str, object]) -> None:
    import yaml

    target, rate = f"{answer['target'] * 100:g}%", f"{answer['win_rate']:.0%}"
    play = f"{answer['strategy']} play with {counted(answer['players'], 'player')}"
    low, high = answer["interval"]
    confirmed = (
        f"That is from {answer['games']:,} new games (seed {answer['seed']}): 95% interval {low:.0%} to {high:.0%}."
    )
    if not answer["reached"]:
        say(f"{plain(title)}: {target} is out of reach of a few small changes", bold=True)
        way = "more" if answer["win_rate"] < answer["target"] else "less"
        say(f"Give the room {way} time with minutes, or rewrite more of the cards, and tune again.\n")
    if not answer["changes"]:
        say(
            f"{plain(title)}: as it is, {play} wins {rate}.{' Change nothing.' * answer['reached']}",
            bold=answer["reached"],
        )
        say(confirmed)
        return
    lead = f"{plain(title)}:" if answer["reached"] else "The nearest:"
    say(f"{lead} {play} wins {rate} with these changes, and about {answer['win_rate_before']:.0%} without", bold=True)
    say(f"{confirmed}\n")
    for change in answer["changes"]:
        say(f"  - {plain(change)}")
    preset_id = _unused_id(presets)
    where = "under presets: in" if presets else "at the end of"
    say(f"\nPaste this {where} kit.yaml, and give any command --preset {preset_id}\n", bold=True)
    if not presets:
        say("presets:")
    pasted = yaml.safe_dump(
        {preset_id: answer["preset"]}, default_flow_style=None, sort_keys=False, allow_unicode=True, width=110
    )
    say(textwrap.indent(pasted.rstrip(), "  "))
