guide:
  label: For game masters
  subtitle:
    one: For {n} player and {minutes} minutes.
    other: For {n} players and {minutes} minutes. The room wins or loses together.
  tn: TN {tn}
  map: Map {code}
  every_map: All maps
  separator: ", "

  setup:
    heading: Set-up
    note: Before the clock starts
    table: "**Lay out each table** from its envelope: sign, map, mat, slips, dice, and a reference card at each seat. Put the **{mode}** card on the mat, and keep any other modes face down."
    crises: "**Set out the starting crises** listed below, face up on their locations. Keep the other crises to hand: cards will call for them."
    lead: "**The lead GM** takes the room tracker, any shared map, the milestones and the locked resources."
    events: "**Shuffle the events** into one face-down deck for the room."
    seat: "**Seat the players.** If the head count is not {players}, get each table’s figures from the Greeter, move resources to match, and count the mat’s slots only up to the new Table Maximum. Extra ones lie beside it."
    free_stage: "**Play the Free Stage Round.** With no rolls, each table places all of its share on crises on its maps. Then start the clock."
  shares:
    players: {one: "{n} player", other: "{n} players"}
    maximum: Table Maximum {n}
    share: Places **{n}**
    lead: Lead GM
    shared: Places **{n}** on a shared map
    spent: Puts **{n}** in Spent
    locked: Keeps **{n}** locked
  maps:
    heading: Starting crises
    note: The number is the location on the map
    none: None at the start.
    from: "from {n} players"
  head_count: >-
    **The head count decides** whether a crisis marked “from … players” is set out. In a smaller room it stays with the later crises.
    Those in gray are left out for {players} players.

  round:
    heading: The round
    note: Tables play at the same time
    roll: >-
      Each player takes **one action**, in an order that the table chooses. Roll as many {sides}-sided dice as your **Skill**. Each die
      that shows **{lowest} or more** is a success. Meet or beat the target number (TN): {difficulties}.
    difficulty: "{name} is {tn}"
    success: On a success
    failure: On a failure
    on_card: On the card
    stage:
      name: Stage a Resource
      success: Move 1 from Ready to a crisis, and 1 more for each extra success, up to your Resource Trait.
      stress_one: Stress Out 1 from Ready.
      stress_committed: Stress Out all that you set out to move.
    resolve:
      name: Resolve a Crisis
      success: It needs its minimum Staged; each resource above that adds a die. Apply the outcome and remove the card. Its resources are Spent.
      stress_one: Stress Out 1 from the card, and apply the consequence.
      stress_committed: Stress Out all on the card, and apply the consequence.
    communicate:
      name: Communicate
      success: Deliver one message in the best open mode, and tell the lead GM.
      stress_one: Only the turn is lost.
      stress_committed: Only the turn is lost.
    recover:
      name: Recover Resources
      success: Move 1 from Spent, or from a crisis, to Ready, and 1 more for each extra success, up to your Resource Trait and the Table Maximum.
      stress_one: Stress Out 1 from where you drew.
      stress_committed: Stress Out all that you set out to move.
  end:
    heading: The end of a round
    note: Run by the lead GM
    complications: "**Take one complication marker** off each map. A complication puts one there for each round that it lasts."
    events: {one: "**Play {n} event.** Read it aloud and apply it.", other: "**Play {n} events.** Read each aloud and apply it."}
    events_by_round: "**Play this round’s events.** Read each aloud and apply it. From round 1: {counts}, and then {last} a round."
    tally: "**Fill in the room tracker,** check the ways to lose, and move the round marker on."
    win: Win
    maps_clear: Clear **every crisis** from every map. You win the moment the last one is resolved.
    after_events: Clear **every crisis** from every map, and keep them clear through that round’s events.
    lose: Lose
    losses: |-
      - Every unlocked resource is Stressed Out.
      - The {minutes} minutes run out.
      - At a round’s end, crises in play plus events played are more than {ratio} times the resources not Stressed Out.
  modes:
    heading: Communication
    note: Use the best open mode

  events:
    heading: Events
    note: An event with a prerequisite brings that one in first
    name: Event
    map: Map
    first: Play first
    effect: Effect
  milestones:
    heading: Milestones
    note: Each is reached once, for the whole room
    name: Milestone
    when: When
    effect: Effect

  rulings:
    heading: This kit’s rulings
    note: Where the rules leave a choice, this kit plays it so
    maps: "**Maps.** A table acts only on its own maps and on shared ones. The lead GM runs a shared map."
    places: "**Resources** are Ready (on a mat), Staged (on a crisis), Spent, Stressed Out or Locked. Spent ones are one pool for the room, whichever map they lie on."
    surplus: "**Left-over resources** at the start go on a shared map’s crises, or wait as Spent if there are none."
    unlock: "**Unlocked resources** arrive Spent. Someone must Recover them."
    recover: "**Recover** takes Spent resources, or pulls Staged ones back, into Ready."
    complication: "**A complication** raises each Stage TN on its map to the next named difficulty. Several do not add up: keep the longest."
    minimum: "**Resolve** is not allowed below the minimum, and successes do not carry over."
    stress_one: "**A failed roll** Stresses Out one resource, from where the action draws. A failed Communicate costs only the turn."
    stress_committed: "**A failed roll** Stresses Out every resource committed to it, so say how many before you roll. A failed Communicate costs only the turn."
    stress: "**A card that Stresses Out** resources takes them from Ready, else Spent, else Staged."
    outcome: "**The outcome** applies when a crisis is resolved, and **the consequence** at each failed Resolve."
    messages: "**Messages** count toward milestones, one for each successful Communicate."
    events: "**Events** are for the whole room. The deck is not reshuffled when it runs out."
    prerequisite:
      one: "**A prerequisite** is taken from the deck and played first, unless it has been played. It does not count toward the round’s events. Ignore its own prerequisite."
      other: "**A prerequisite** is taken from the deck and played first, unless it has been played. It does not count toward the round’s events. Follow a chain back {n} steps at most."
    no_prerequisite: "**Prerequisites** are not played: an event stands alone."
    added: "**A crisis added** while in play or resolved is ignored. If its location is taken, use the next free one, then the map’s margin."
    maps_clear: "**The win** is checked at any time."
    after_events: "**The win** is checked only after a round’s events."
    overrun: "**Overrun** is checked at a round’s end, for the whole room. Locked resources do not count."
    pace: "**The pace** is for planning only: {turn} seconds a turn, and {between} between rounds."

  odds:
    heading: The odds
    note: The chance to meet a target number
    dice: Dice
  index:
    heading: Index of crises
    note: Each card’s figures and chances
    crisis: Crisis
    place: Location
    minimum: Min.
    stage: Stage
    resolve: Resolve
    skill: Skill {n}
    legend: >-
      :play: starts on the map. Under each Skill: the chance to Resolve at the minimum, and in bold how many resources give
      three chances in four.
    roles: Index of roles
    roles_note: Skill · Resource
