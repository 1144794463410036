"""Plays a kit's crisis game many times, and sums the games up as plain data."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from kitgen.games.crisis.game import CrisisGame
from kitgen.games.crisis.play.board import Ending
from kitgen.games.crisis.play.tally import Tally
from kitgen.games.crisis.play.trials import STRATEGIES, Trial, run_trials
from kitgen.games.crisis.seating import seat
from kitgen.games.model import Item
from kitgen.kit.model import Kit
from kitgen.model import limits
from kitgen.model.problems import refusal
from kitgen.model.progress import Progress, silent
from kitgen.model.wording import fill

Data = dict[str, Any]
OFTEN = 0.05
"""The share of games won in round 1 at which a kit is flagged."""
LOSSES: tuple[Ending, ...] = ("time", "stressed", "overrun")
FEWEST_TO_COMPARE = 100


def crisis_game(kit: Kit) -> CrisisGame:
    if not kit.crisis:
        hint = "only a kit with crisis_game in its kit.yaml can be simulated"
        hint += "; kitgen odds gives its characters' chances" if kit.story else ""
        raise refusal("no-crisis-game", "this kit has no crisis game, so there is nothing to play", hint=hint)
    return kit.crisis


def simulate(kit: Kit, main: Trial, *, sweeps: bool = False, progress: Progress = silent) -> Data:
    """With `sweeps`, also the win rates at nearby head counts and numbers of rounds.

    Whatever is played only for comparison gets a quarter of the games.
    """
    game = crisis_game(kit)
    seating = seat(game, main.players)
    side = main._replace(games=min(main.games, max(FEWEST_TO_COMPARE, main.games // 4)))
    strategies = {name: main if name == main.strategy else side._replace(strategy=name) for name in STRATEGIES}
    by_players, by_rounds = {}, {}
    if sweeps:
        for players in range(
            max(len(seating.tables), seating.players - 4), min(limits.PLAYERS, seating.players + 4) + 1
        ):
            by_players[players] = main if players == seating.players else side._replace(players=players)
        for rounds in range(max(1, seating.rounds - 4), seating.rounds + 3):
            by_rounds[rounds] = main if rounds == seating.rounds else side._replace(rounds=rounds)
    tallies = run_trials(game, [*strategies.values(), *by_players.values(), *by_rounds.values()], progress)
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
        "ended": [
            {"round": n, "won": (won := tally.ended("won", n)), "lost": tally.ended(in_round=n) - won}
            for n in range(min(1, seating.rounds), max(last for last, _ in tally.endings) + 1)
        ],
        "often_won_in_round_1": tally.ended("won", 1) / tally.games >= OFTEN,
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
    return {**summary, "assumptions": _assumptions(kit, game, seating.rounds)}


def _rate(tally: Tally) -> Data:
    return {"games": tally.games, "win_rate": tally.win_rate, "interval": [round(end, 6) for end in tally.interval]}


def _shares(cards: Sequence[Item], counts: Counter[str], games: int) -> list[Data]:
    """The commonest first."""
    return [
        {"id": card.id, "name": card.name, "games": counts[card.id], "share": counts[card.id] / max(1, games)}
        for card in sorted(cards, key=lambda card: -counts[card.id])
        if card.copies or counts[card.id]
    ]


def _assumptions(kit: Kit, game: CrisisGame, rounds: int) -> list[str]:
    settings = game.settings
    figures = {"turn": settings.seconds_per_turn, "between": settings.seconds_between_rounds}
    words = kit.variables["words"]["report"]["assumptions"]
    return [fill(each, n=rounds, minutes=settings.minutes, **figures) for each in words.values()]
