"""Guards the balance of Blucifer Winter with a few seeded games. docs/balancing.md has the long runs."""

from kitgen.games.crisis.play.trials import Trial, run_trials
from kitgen.kit.load import load_kit

FOURTEEN, NOVICE = Trial(200), Trial(50, strategy="novice")
EXTREMES = [Trial(150, players=players) for players in (13, 18)]
"""The hardest head count, and the easiest."""


def test_blucifer_winter_is_balanced():
    game = load_kit("blucifer-winter").games["crisis"].content
    tallies = run_trials(game, [FOURTEEN, NOVICE, *EXTREMES])
    tally = tallies[FOURTEEN]
    assert 0.55 <= tally.win_rate <= 0.75
    assert tally.win_rate - tallies[NOVICE].win_rate >= 0.1
    assert tally.ended(in_round=1) < 0.05 * tally.games
    for cards in ("crises", "events", "milestones"):
        assert set(getattr(tally, cards)) == {card.id for card in getattr(game, cards)}
    rates = {trial.players: tallies[trial].win_rate for trial in EXTREMES}
    assert all(0.4 <= rate <= 0.85 for rate in rates.values()), rates
