"""Plays a crisis game many times, and sums the games up as plain data."""

from collections import Counter
from collections.abc import Sequence
from typing import get_args

from kitgen.games.crisis.game import CrisisGame
from kitgen.games.crisis.play.board import ActionKind, Ending, Turn
from kitgen.games.crisis.play.tally import Tally
from kitgen.games.crisis.play.trials import STRATEGIES, Trial, run_trials
from kitgen.games.crisis.play.without import WITHOUT, has_part
from kitgen.games.crisis.seating import Seating, seat
from kitgen.games.model import ListItem
from kitgen.games.wording import Data, Words
from kitgen.model import limits
from kitgen.model.progress import Progress, silent
from kitgen.model.wording import fill

OFTEN = 0.05
"""The share of games won in round 1 at which a kit is flagged."""
HOPELESS = 0.05
"""The win rate below which a kit is flagged."""
LOSSES: tuple[Ending, ...] = ("time", "stressed", "overrun")
FEWEST_TO_COMPARE = 100
FEWEST_TO_JUDGE = 20


def summarize(
    game: CrisisGame,
    main: Trial,
    words: Words,
    *,
    sweeps: bool = False,
    what_matters: bool = False,
    progress: Progress = silent,
) -> Data:
    """With `sweeps`, also the win rates at nearby head counts and numbers of rounds.

    With `what_matters`, also the same games without each part of the game. Whatever else is played only for
    comparison gets a quarter of the games.
    """
    seating = seat(game, main.players)
    comparison = main._replace(games=min(main.games, max(FEWEST_TO_COMPARE, main.games // 4)))
    strategies = {name: main if name == main.strategy else comparison._replace(strategy=name) for name in STRATEGIES}
    by_players, by_rounds = {}, {}
    if sweeps:
        fewest, most = max(len(seating.tables), seating.players - 4), min(limits.PLAYERS, seating.players + 4)
        for players in range(fewest, most + 1):
            by_players[players] = main if players == seating.players else comparison._replace(players=players)
        for rounds in range(max(1, seating.rounds - 4), seating.rounds + 3):
            by_rounds[rounds] = main if rounds == seating.rounds else comparison._replace(rounds=rounds)
    without = {part: main._replace(without=part) for part in WITHOUT if what_matters}
    # A kit that lacks a part plays the same without it.
    without = {part: trial if has_part(game, part) else main for part, trial in without.items()}
    trials = [*strategies.values(), *by_players.values(), *by_rounds.values(), *without.values()]
    tallies = run_trials(game, trials, progress)
    tally = tallies[main]
    lost = tally.games - tally.ended("won")
    summary = {
        **_rate(tally),
        "seed": main.seed,
        "strategy": main.strategy,
        "players": seating.players,
        "rounds": seating.rounds,
        "strategies": {name: _rate(tallies[trial]) for name, trial in strategies.items()},
        "losses": {how: tally.ended(how) for how in LOSSES},
        "ended": _by_last_round(tally, seating.rounds),
        "often_won_in_round_1": tally.ended("won", 1) / tally.games >= OFTEN,
        "hopeless": [name for name, trial in strategies.items() if _is_hopeless(name, main, tallies[trial])],
        "left_standing": [each for each in _shares(game.crises, tally.standing, lost) if each["games"]],
        "in_play": {
            "crises": _shares(game.crises, tally.crises, tally.games),
            "events": _shares(game.events, tally.events, tally.games),
            "milestones": _shares(game.milestones, tally.milestones, tally.games),
        },
    }
    if sweeps:
        summary["by_players"] = [{"players": n, **_rate(tallies[trial])} for n, trial in by_players.items()]
        summary["by_rounds"] = [{"rounds": n, **_rate(tallies[trial])} for n, trial in by_rounds.items()]
    if what_matters:
        summary["what_matters"] = [
            {
                "without": part,
                **_rate(tallies[trial]),
                "worth": round(tally.win_rate - tallies[trial].win_rate, 6),
                "in_kit": trial != main,
            }
            for part, trial in without.items()
        ]
        summary["seats"] = _seats(seating, tally)
        summary["carried"] = sum(count * games for count, games in tally.carried.items()) / tally.games
    return {**summary, "assumptions": _assumptions(game, words, seating.rounds)}


def _rate(tally: Tally) -> Data:
    return {"games": tally.games, "win_rate": tally.win_rate, "interval": [round(end, 6) for end in tally.interval]}


def _is_hopeless(strategy: str, main: Trial, tally: Tally) -> bool:
    """Naive play is meant to do badly, so it counts only if it was asked for."""
    counts = strategy != "naive" or strategy == main.strategy
    return counts and tally.games >= FEWEST_TO_JUDGE and tally.win_rate < HOPELESS


def _seats(seating: Seating, tally: Tally) -> list[Data]:
    """What each player did, on average in a game."""
    seats = []
    for table, seated in enumerate(seating.tables):
        for place, role in enumerate(seated.roles):
            passed, failed = (
                {kind: tally.turns[Turn(table, place, kind, succeeded)] for kind in get_args(ActionKind)}
                for succeeded in (True, False)
            )
            seats.append(
                {
                    "table": seated.table.id,
                    "role": role.id,
                    "name": role.name,
                    "turns": {kind: (passed[kind] + failed[kind]) / tally.games for kind in passed},
                    "resolved": passed["resolve"] / tally.games,
                }
            )
    return seats


def _by_last_round(tally: Tally, rounds: int) -> list[Data]:
    """A game with no time for a round ends in round 0."""
    latest = max(last for last, _ in tally.endings)
    endings = []
    for number in range(min(1, rounds), latest + 1):
        won = tally.ended("won", number)
        endings.append({"round": number, "won": won, "lost": tally.ended(in_round=number) - won})
    return endings


def _shares(cards: Sequence[ListItem], counts: Counter[str], games: int) -> list[Data]:
    """The commonest first."""
    return [
        {"id": card.id, "name": card.name, "games": counts[card.id], "share": counts[card.id] / max(1, games)}
        for card in sorted(cards, key=lambda card: -counts[card.id])
        if card.copies or counts[card.id]
    ]


def _assumptions(game: CrisisGame, words: Words, rounds: int) -> list[str]:
    settings = game.settings
    figures = {"turn": settings.seconds_per_turn, "between": settings.seconds_between_rounds}
    phrases = words["report"]["assumptions"].values()
    return [fill(each, n=rounds, minutes=settings.minutes, **figures) for each in phrases]
