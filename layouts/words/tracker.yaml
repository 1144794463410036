tracker:
  label: Lead GM
  subtitle:
    one: "{minutes} minutes: time for about {n} round. The clock decides, not the count."
    other: "{minutes} minutes: time for about {n} rounds. The clock decides, not the count."
  started: Started at
  ends: Ends at
  rounds: Rounds against the clock
  rounds_note: Move the round marker on. Times are minutes played.
  round: Round {n}
  clock: "{begins}–{ends}"
  events: {one: "{n} event", other: "{n} events"}
  no_events: No events
  tally: At the end of each round
  tally_note: "At the start: crises {crises}, resources {resources}"
  round_column: Round
  crises: Crises in play
  with_events: Crises in play + events played
  resources: Resources not Stressed Out
  limit: Those resources × {ratio}
  lose: Three ways to lose
  exhausted: {name: No resources, text: Every unlocked resource is Stressed Out.}
  time: {name: No time, text: "The {minutes} minutes run out with a crisis still in play."}
  overrun: {name: Overrun, text: "At a round’s end, line 1 above is more than line 3."}
  milestones: Milestones
  milestones_note: Read each one aloud as soon as it is reached
  resolved: Crises resolved
  messages: Messages delivered
