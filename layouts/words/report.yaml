# The PDF of `kitgen simulate --report`.
report:
  label: Balance report
  subtitle: "{games} simulated games of {strategy} play, with {players} players and {rounds} rounds. Seed {seed}."
  strategies: {careful: careful, novice: novice}
  wins: "Won by {strategy} play"
  interval: "95% interval: {low} to {high}"
  games: {one: "{n} game", other: "{n} games"}
  round_one: Won in round 1
  round_one_fine: The maps are seldom cleared before the first event.
  round_one_often: "**Too easy to rush.** Start with more crises or higher minimums."
  by_players: Win rate by head count
  players: Players
  by_rounds: Win rate by rounds played
  rounds: Rounds that the room gets through
  whiskers: The lines on the columns are 95% intervals.
  won_in: "Won in round {n}"
  endings: How games ended
  losses: {time: "Lost: time ran out", stressed: "Lost: all Stressed Out", overrun: "Lost: overrun"}
  standing: Left standing
  of_losses: Share of lost games
  none_standing: No game was lost.
  rarest: Least often in play
  of_games: Share of all games
  assumed: Assumptions
  assumptions:
    model: This is a model of play, and no playtest. A real room may do better or worse.
    time:
      one: "{minutes} minutes hold {n} round, at {turn} seconds a turn and {between} seconds between rounds."
      other: "{minutes} minutes hold {n} rounds, at {turn} seconds a turn and {between} seconds between rounds."
    knowledge: Tables take turns. They see every map and know the cards, but not the order of the event deck.
    careful: Careful play knows the odds, gives each roll to the right player, and communicates with turns it can spare.
    novice: Novice play goes in seat order, and tries any Resolve that has one chance in three.
