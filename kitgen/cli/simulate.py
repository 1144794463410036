"""`kitgen simulate`."""

import textwrap
from math import sqrt
from pathlib import Path
from typing import Any

import click

from kitgen import api
from kitgen.cli.bars import bar
from kitgen.cli.crisis_game import crisis_game_of, seed_option, strategy_option
from kitgen.cli.options import between, json_option, kit_options, print_flag
from kitgen.cli.problems import show_problems
from kitgen.cli.progress import showing_progress
from kitgen.cli.terminal import counted, plain, say, say_json, say_table
from kitgen.model import limits
from kitgen.model.percent import percent
from kitgen.model.problems import Problem, warning
from kitgen.model.request import KitRequest

Data = dict[str, Any]
_LOSSES = {"time": "Time ran out", "stressed": "All resources Stressed Out", "overrun": "Overrun by crises and events"}
_MOST_STANDING = 5


@click.command(
    epilog="""\b
Examples:
  kitgen simulate my-game --games 5000 --players 12
  kitgen simulate my-game --what-matters
  kitgen simulate my-game --trace --seed 7
  kitgen simulate my-game --report balance.pdf"""
)
@click.option(
    "--games", type=between(1, limits.GAMES), default=1000, metavar="N", help="How many to play. Default: 1,000."
)
@seed_option
@print_flag("players")
@strategy_option
@click.option(
    "--what-matters",
    is_flag=True,
    help="Also play without each of unlocks, messages, specialties and events, and say what each seat did.",
)
@click.option("--trace", is_flag=True, help="Tell one game turn by turn instead.")
@click.option(
    "--report",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE",
    help="Also write a PDF with charts, for which other head counts and lengths of game are played too.",
)
@json_option
@kit_options(data_file=False)
def simulate(
    request: KitRequest,
    games: int,
    seed: int,
    strategy: str,
    what_matters: bool,
    trace: bool,
    report: Path | None,
    as_json: bool,
) -> None:
    """Play a kit's crisis game many times, and say how often the room wins, and how it loses."""
    from kitgen.games.crisis.play.summary import summarize
    from kitgen.games.crisis.play.trace import tell_game
    from kitgen.games.crisis.play.trials import Trial

    if trace and report:
        raise click.UsageError("--trace tells one game, and --report sums up many; give one or the other")
    if trace and what_matters:
        raise click.UsageError("--trace tells one game, and --what-matters compares many; give one or the other")
    if report and report.suffix.lower() != ".pdf":
        raise click.BadParameter("the report is a PDF, so give a name that ends in .pdf", param_hint="--report")
    kit = api.read_valid_kit(request)
    show_problems(kit.problems)
    game = crisis_game_of(kit.games)
    trial = Trial(games, seed, strategy, kit.print_options.players)
    if trace:
        _show_trace(tell_game(game, trial), as_json)
        return
    with showing_progress() as progress:
        summary = summarize(
            game, trial, kit.variables["words"], sweeps=report is not None, what_matters=what_matters, progress=progress
        )
    if not as_json:
        _show_summary(kit.title, summary)
    show_problems(kit.waive(_hopeless(summary)))
    if report:
        api.write_report(kit, summary, report)
        say(f"\nWrote {plain(report)}", bold=True, err=as_json)
    if as_json:  # last, so that a report that fails does not leave two answers
        say_json(summary)


def _show_trace(lines: list[str], as_json: bool) -> None:
    if as_json:
        say_json({"trace": lines})
        return
    for number, line in enumerate(lines):
        heading = not line.startswith(" ")
        if heading and number > 0:
            say()
        say(plain(line), bold=heading)


def _show_summary(title: str, summary: Data) -> None:
    games = summary["games"]
    room = f"{counted(summary['players'], 'player')}, {counted(summary['rounds'], 'round')}"
    say(f"{plain(title)}: {summary['strategy']} play wins {summary['win_rate']:.1%} of games ({room})\n", bold=True)
    rates = [
        (name, each["games"], f"{each['win_rate']:.1%}", "{:.1%} to {:.1%}".format(*each["interval"]))
        for name, each in summary["strategies"].items()
    ]
    say_table(("Play", "Games", "Win rate", "95% interval"), rates)
    if summary["often_won_in_round_1"]:
        share = percent(summary["ended"][0]["won"] / games)
        say(f"\nToo easy to rush: {share} of games are won in round 1, before the game has got going.", bold=True)
        say("Start with more crises or higher minimums, or set win: after_events.")
    say()
    endings = [
        ("Won", games - sum(summary["losses"].values())),
        *((_LOSSES[k], n) for k, n in summary["losses"].items()),
    ]
    say_table(("Ending", "Games", "Share", ""), [(how, n, *_share(n / games)) for how, n in endings])
    say()
    rounds = [(n["round"], n["won"], n["lost"], *_share((n["won"] + n["lost"]) / games)) for n in summary["ended"]]
    say_table(("Last round", "Won", "Lost", "Share", ""), rounds)
    if standing := summary["left_standing"][:_MOST_STANDING]:
        say()
        rows = [(each["name"], each["games"], *_share(each["share"])) for each in standing]
        say_table(("Most often left standing", "Games", "Of losses", ""), rows)
    unseen = [each["name"] for cards in summary["in_play"].values() for each in cards if not each["games"]]
    say()
    _wrapped(f"Never in play: {', '.join(unseen)}." if unseen else "Every crisis, event and milestone came into play.")
    if "what_matters" in summary:
        _show_what_matters(summary)
    say(f"\nAssumptions (seed {summary['seed']})", bold=True)
    for assumption in summary["assumptions"]:
        _wrapped(assumption, "  - ")


def _show_what_matters(summary: Data) -> None:
    say(f"\nWhat matters: the same {counted(summary['games'], 'game')}, without each part", bold=True)
    rows = [("Nothing", f"{summary['win_rate']:.1%}", "")]
    for each in summary["what_matters"]:
        worth = f"{each['worth'] * 100:+.1f} points" if each["in_kit"] else "nothing: no card or mode makes use of them"
        rows.append((each["without"].capitalize(), f"{each['win_rate']:.1%}", worth))
    say_table(("Without", "Win rate", "They are worth"), rows)
    low, high = summary["interval"]
    luck = (high - low) / 2 * sqrt(2)
    say(f"\nUp to about {luck * 100:.0f} points either way may be luck; more --games make that less.")
    say(f"Messages carried {summary['carried']:.1f} resources a game from table to table.")
    say("\nWhat each seat did, on average in a game", bold=True)
    seats = [
        (seat["name"], seat["table"], *(f"{count:.1f}" for count in (*seat["turns"].values(), seat["resolved"])))
        for seat in summary["seats"]
    ]
    actions = [kind.capitalize() for kind in summary["seats"][0]["turns"]]
    say_table(("Role", "Table", *actions, "Crises resolved"), seats)


def _hopeless(summary: Data) -> list[Problem]:
    """For the best play that hardly ever wins. Worse play goes without saying."""
    if not summary["hopeless"]:
        return []
    strategy = summary["hopeless"][0]
    rate = summary["strategies"][strategy]
    won = round(rate["win_rate"] * rate["games"])
    room = "any room" if strategy == "careful" else "first-timers"
    message = f"the game is all but hopeless for {room}: {strategy} play won {won:,} of {rate['games']:,} games"
    hint = f"kitgen tune --strategy {strategy} --target 60 looks for a few changes that would help"
    return [warning("hopeless", message, hint=hint)]


def _share(share: float) -> tuple[str, str]:
    return percent(share), bar(share)


def _wrapped(text: str, bullet: str = "") -> None:
    say(textwrap.fill(plain(text), 100, initial_indent=bullet, subsequent_indent=" " * len(bullet)))
