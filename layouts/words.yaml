# Every word that kitgen prints of its own. A kit's words.yaml replaces any of them, key by key: to translate a kit, copy
# this file into it. {name} is filled in, and a phrase with "one" and "other" has a singular and a plural.

decks:
  # The decks that the games make.
  names:
    roles: Roles
    crises: Crises
    events: Events
    milestones: Milestones
    modes: Communication Modes
    reference: Reference Cards
    tokens: Tokens
    maps: Maps
    mats: Table Mats
    slips: Message Slips
    tents: Name Tents
    signs: Table Signs
    guides: Guides
    large-print: Large Print
    characters: Character Sheets
    scene: Story Scene
    envelopes: Envelope Labels
  # The pieces that come from no list.
  pieces:
    crisis: How to Roll
    round_card: Each Round
    levels: Levels of Success
    story_points: Story Points
    resource: Resource
    locked: Locked Resource
    complication: Complication
    round: Round
    story_point: Story Point
    blank: Blank Sheet
    mat: "{table} Mat"
    slip: "{table} Slip"
    sign: "{table} Sign"
    host: Host’s Guide
    guide: GM Guide
    host_and_guide: Host’s and GM Guide
    tracker: Room Tracker
    greeter: Greeter’s Sheet
  # What to buy, on the print plan.
  supplies:
    dice: "{sides}-sided dice"
    beads: "Beads or dried beans, as resources"
    pencils: Pencils
    stand_ins: "Coins or beads, in place of {name} tokens"
    timer: "Timer or clock, for {minutes} minutes"
  # Who runs it, on the print plan.
  staff: {lead: Host and lead GM, table: GM at a table, greeter: Greeter, story: GM}

# What marks a piece, where a kit is printed for several rooms.
rooms: {name: "Room {n}", code: "R{n}"}

# The names of what the rules know only by id. A name given in kit.yaml comes first.
terms:
  difficulties: {easy: Easy, moderate: Moderate, difficult: Difficult}
  modes:
    broadcast: {name: Emergency Broadcast, icon: megaphone, text: One or two written sentences.}
  types:
    {fire: Fire, medical: Medical, power: Power, rescue: Rescue, shelter: Shelter, supply: Supply, transport: Transport, water: Water}
  # What an outcome, a consequence or an effect changes. \_ is a space at which a line may not break.
  effects:
    add_crisis: "Add **{name}** to\_map\_{map}."
    stress: {one: "**Stress\_Out\_{n}** resource.", other: "**Stress\_Out\_{n}** resources."}
    complication: {one: "**Complication** for\_{n}\_round.", other: "**Complication** for\_{n}\_rounds."}
    unlock: {one: "**Unlock\_{n}** resource.", other: "**Unlock\_{n}** resources."}
    open: "**{name}** opens, at\_TN\_{tn}."
  icons:
    {crisis: triangle-alert, add_crisis: triangle-alert, stress: package-x, complication: wind, unlock: lock-open, open: radio-tower}
  # When a milestone is reached.
  conditions:
    resolved: {one: "{n} crisis resolved", other: "{n} crises resolved"}
    crisis: "{name} resolved"
    messages: {one: "{n} message delivered", other: "{n} messages delivered"}
    round: "Round {n} begins"
  either: ", or "

  attributes:
    awareness: {name: Awareness, icon: eye, text: Noticing and sensing}
    coordination: {name: Coordination, icon: hand, text: "Aim, balance and deftness"}
    ingenuity: {name: Ingenuity, icon: lightbulb, text: Wits and invention}
    presence: {name: Presence, icon: speech, text: Charm and authority}
    resolve: {name: Resolve, icon: shield, text: Nerve and willpower}
    strength: {name: Strength, icon: dumbbell, text: Muscle and stamina}
  skills:
    athletics: {name: Athletics, icon: footprints, text: "Run, climb and swim"}
    convince: {name: Convince, icon: message-circle, text: Persuade and bluff}
    craft: {name: Craft, icon: hammer, text: Make and mend}
    fighting: {name: Fighting, icon: swords, text: Fight at close quarters}
    knowledge: {name: Knowledge, icon: book-open, text: Recall facts}
    marksman: {name: Marksman, icon: crosshair, text: Hit from afar}
    medicine: {name: Medicine, icon: stethoscope, text: Diagnose and treat}
    science: {name: Science, icon: flask-conical, text: Test and explain}
    subterfuge: {name: Subterfuge, icon: venetian-mask, text: Sneak and hide}
    survival: {name: Survival, icon: tent, text: Last in the wild}
    technology: {name: Technology, icon: cpu, text: Work and fix machines}
    transport: {name: Transport, icon: truck, text: Drive and pilot}
  levels:
    fantastic: {name: Fantastic, text: "It works, with a bonus"}
    good: {name: Good, text: It works cleanly}
    success: {name: Success, text: "It works, at a price"}
    failure: {name: Failure, text: "It fails, with an upside"}
    bad: {name: Bad, text: It simply fails}
    disastrous: {name: Disastrous, text: It fails and backfires}
  story_difficulties: {simple: Simple, fair: Fair, hard: Hard, daunting: Daunting, heroic: Heroic}
  # A level's band. {near} is its end nearer to zero.
  margins: {at_least: "{min} or more", between: "{near} to {far}", at_most: "{max} or less"}
  order:
    talkers: {name: Talkers, icon: message-circle, text: speak first}
    runners: {name: Runners, icon: footprints, text: move next}
    doers: {name: Doers, icon: wrench, text: fix and find}
    fighters: {name: Fighters, icon: swords, text: strike last}
  uses:
    hint: {name: Get a hint, icon: lightbulb, text: The GM gives you a nudge.}
    dice:
      name: Roll extra dice
      icon: dices
      per: each
      text: Buy them before you roll.
      limit: "The first point buys {first}, each further point {further}."
    raise:
      name: Raise a result
      icon: chevrons-up
      per: a level
      text: Go up one level.
      limit: "A failure rises no higher than {level}."
    restore:
      name: Shake it off
      icon: heart-pulse
      text: Regain half the attribute levels lost to injury or a lost conflict.
      limit: Round up.
    borrow:
      name: Borrow a skill
      icon: graduation-cap
      text: Once instructed, use your attribute and your teacher’s skill.
      limit: "One scene, no unskilled penalty, {level} at best."
    gadget: {name: Build a gadget, icon: cog, text: Or use a gadget’s own points in an unusual way.}
    plot: {name: Bend the plot, icon: shuffle, text: "Make a small, temporary change.", limit: The GM must agree.}
    encourage: {name: Encourage a friend, icon: hand-heart, text: Give points to another character.}
    impossible: {name: Do the impossible, icon: sparkles, text: Go past what any roll allows., limit: The GM must agree.}

cards:
  page: Page {n} of {count}
  map: Map {code}
  every_map: All maps
  role:
    kind: Role
    skill: Skill
    skill_note: dice to roll
    resource: Resource
    resource_note: most to move
    spare: Spare
    spare_note: "Spare: for a table with no other role left."
    specialty: Specialty
    specialty_note: {one: "**+{n} die** to Resolve **{type}**", other: "**+{n} dice** to Resolve **{type}**"}
  crisis:
    kind: Crisis
    start: Start
    start_from: "Start {n}+"
    minimum: Minimum
    stage: Stage
    resolve: Resolve
    tn: TN
    outcome: "Outcome:"
    consequence: "Consequence:"
    milestone: {one: "Play milestone **{names}**.", other: "Play milestones **{names}**."}
    milestone_briefly: "**Milestone!**"
  event:
    kind: Event
    read: Read aloud
    quote: “{text}”
    effect: Effect
    no_effect: It counts as an event played.
    prerequisite: Play first
    back: End of round
  milestone:
    kind: Milestone
    when: When
    or: or
    back: Room goal

mode:
  label: Communication
  number: Mode {n} of {count}
  action: To Communicate
  tn: TN
  delivers: A success delivers
  message: One message.
  carries: {one: "With it, up to **{n} Ready resource**.", other: "With it, up to **{n} Ready resources**."}
  failure: A failure costs only the turn.
  open: Open from the start
  opens: Opens with
  cards: {one: "{n} card", other: "Any of {n} cards"}
  back: Communication

# The quick-reference cards. The rules page of a character sheet uses `story` too.
reference:
  tn: TN {tn}
  dice: "{count}d{sides}"
  crisis:
    label: Reference
    how:
      title: How to roll
      count: "**Count** the dice that show **{lowest} or more**. Each is a **success**."
      example: {one: "{n} success", other: "{n} successes"}
      compare: "It works if you reach the **target number (TN)**. More are **extra**."
      tn: TN
      even: Dice for even odds
      likely: Dice for 3 in 4
      minimum: "The **minimum** only lets you try. Each resource above it adds a die."
      lose: "Lose if resources or the {n} minutes run out, or if overrun."
    actions:
      title: Take one action
      roll: "**Roll** as many {sides}-sided dice as your **Skill**."
      on_card: TN on card
      stage: {name: Stage, text: "Put 1 Ready resource on a crisis, plus 1 per extra success."}
      resolve: {name: Resolve, text: "Clear a crisis that has at least its minimum Staged."}
      specialty: "Clear a crisis that has its minimum Staged. A specialty adds dice."
      communicate: {name: Communicate, text: Send another table one message. There is no other way to talk.}
      one_table: Send one message. It counts only toward milestones.
      on_mat: TN on mat
      recover: {name: Recover, text: "Return 1 Spent or Staged to Ready, plus 1 per extra success."}
      stress_one: "**Miss the TN?** Stress Out 1 resource (not when you Communicate)."
      stress_committed: "**Miss the TN?** Stress Out all those committed (not for Communicate)."
    cycle:
      title: Resource cycle
      ready: Ready
      staged: Staged
      spent: Spent
      limits: Move at most your **Resource Trait**. Ready holds the **Table Maximum**.
      stressed: "**Stressed Out** resources never come back."
    win:
      label: Win
      maps_clear: {one: Clear **every crisis** from the map., other: "Clear **every crisis** from all {n} maps."}
      after_events:
        one: Have **no crisis** on the map after a round’s events.
        other: Have **no crisis** on any of the {n} maps after a round’s events.
    lose:
      label: Lose
      stressed: All resources are Stressed Out.
      time: {one: "The {n} minute runs out.", other: "The {n} minutes run out."}
      overrun: At a round’s end, crises plus events played exceed {ratio}× the unlocked, unstressed resources.
    round:
      title: Each round
      setup:
        one: "**Free Stage Round:** first, the room places {n} resource, with no roll."
        other: "**Free Stage Round:** first, the room places {n} resources, with no rolls."
      act: >-
        **One action each,** in any order. A Resolve brings the outcome, or on a miss the consequence.
      complications: Then take a **complication** marker off each map.
      events: {one: "**Play {n} event** for the whole room.", other: "**Play {n} events** for the whole room."}
      events_by_round: "**Play events** for the whole room."
      round_row: Round
      events_row: Events
      onward: "{round}+"
      prerequisites:
        one: An unplayed prerequisite goes first as an extra, but not its own prerequisite.
        other: "Unplayed prerequisites go first as extras, up to {n} steps back."
      no_prerequisites: Ignore their prerequisites.
      maps_clear: "**Check for a loss:** are crises plus events over {ratio}× the resources?"
      after_events: "**Check for a win,** then for a loss by too many crises and events."
      milestones: Play a **milestone** as soon as it is met.
      unlocked: Unlocked resources arrive Spent.
      unlocked_ready: Unlocked resources arrive Ready.
    targets:
      title: Target numbers
      complication: "A **complication** raises Stage TNs on its map to the next difficulty. Several do not add up."
      modes: Communicate
      modes_note: in any open mode
      carries: "Carries {n}."
  story:
    label: "{dice} game"
    roll: {attribute: Attribute, skill: Skill, trait: Trait}
    levels:
      title: Levels of success
      compare: Match or beat the difficulty. By how much?
      margin: Margin
      # Where the levels go by total.
      compare_total: Roll and add. What is your total?
      total: Total
      odds: Your chances
      bonus: Adding
      level: Level
      damage: Damage
      times: "×{damage}"
      works: Works
      fails: Fails
    extended:
      title: Extended action
      scene: "**Set the scene:** who is where, and what is around them."
      intend: "**Say what you intend.** The GM’s characters do too."
      act: "**Everyone acts,** in this order:"
      act_freely: "**Everyone acts.**"
      resist: A target may resist as it happens.
      repeat: "**Not over?** Return to step 2."
    points:
      title: Story points
      more: More story points
      varies: varies

# The character sheet.
sheet:
  label: "{game}  ·  Character"
  name: Name
  player: Player
  description: Description
  continued: continued
  attributes: {label: Attributes, note: Cross off circles as you lose levels}
  skills: {label: Skills, note: Pair a skill with an attribute}
  traits: {label: Traits, note: Apply a trait when it fits, good: Good, bad: Bad}
  stuff: {label: Stuff, note: What you carry}
  biodata:
    label: Biodata
    # Printed where a character has no biodata.
    headings: [Age, Home, Work, Goal]
  tech_level: {label: Tech level, short: Tech}
  story_points: {label: Story points, note: Tick one off as you spend it}
  roll: {label: Every roll, note: Match or beat the difficulty. See the rules page.,
         by_margin: Match or beat the difficulty., by_total: Find your total in the levels of success.}
  rules:
    label: "{game}  ·  Rules"
    title: How to play
    roll: Roll {dice} and add. Match or beat the difficulty.
    roll_total: Roll {dice} and add. Your total tells how it goes.
    levels: Your total, less the difficulty
    levels_total: By your total
    extended: "A chase, quarrel or fight"
    points: Spend them to change the story
    terms: Attributes and skills
    ranges: Attributes run from {attribute_min} to {attribute_max}, skills from {skill_min} to {skill_max}.
    range: From {min} to {max}
    budget:
      attributes: "Points for attributes: **{points}**."
      skills: "Points for skills: **{points}**."
      total: "Points for attributes and skills together: **{points}**."

# The page of the story game's scene.
scene:
  label: A scene to play
  optional: Optional story game
  subtitle: "For a GM and a few players, in about {n} minutes."
  how: How to run it
  how_note: Only the GM reads this page
  scene: The scene
  scale: The scale
  scale_note: "The chance that a roll works, by what is added to the dice"
  begin: "**Give each player a sheet,** with the rules on it. Read the opening aloud, then each challenge in turn, and ask: what do you do?"
  roll: "**One character rolls** {dice} and adds what is named, and any trait that fits. A skill of 0 just adds nothing."
  own_plan: "For a plan of their own, pick what suits it, and a difficulty from the scale below."
  result: "**Find the level of success,** tell what happens, and go on: nobody rolls twice for one challenge."
  harm: "Where a failure **hurts**, cross off 2 circles of the attribute rolled, times the level’s damage. It rolls that much lower."
  difficulty: Difficulty
  adding: "Adding {bonus}"

map:
  code: "Map {code}"
  tables: "{tables}"
  shared: Shared by all tables
  slot: Crisis
  staged: Staged
  staged_note: resources go here
  card_here: Crisis card
  spent: Spent
  spent_note: Resources wait here after a Resolve
  recover: "**Recover (TN {tn})** moves them to Ready. Spent is one pool for the room."
  compass: {north: N, east: E, south: S, west: W}
  # The legend shows those that the map has.
  legend:
    highway: Highway
    road: Road
    rail: Rail
    water: Water
    park: Park
    location: Crisis location

mat:
  maximum: Table Maximum
  ready: Ready
  ready_note: One resource to a slot. Stage from here, and Recover to here.
  spare_note:
    one: Stage from here, Recover to here. With more than {n} player, stack on the small numbers.
    other: Stage from here, Recover to here. With more than {n} players, stack on the small numbers.
  stressed: Stressed Out
  stressed_note: These never come back.
  mode: Communication
  mode_slot: Fan out the cards of open modes here.
  tn: TN {tn}

sign:
  seats: {one: "{n} player", other: "{n} players"}
  map: "Map {code}: {name}"

tent:
  played_by: Played by
  specialty: "{type} +{n}"
  skill: Skill
  resource: Resource

slip:
  from: From
  to: To
  round: Round
  title: Message
  note: After a successful roll, give this to your GM.
  delivered: Delivered
  tn: TN {tn}
  carries: carries {n}
  sent: Resources sent

# The host's guide. A kit tells its own story in `premise`, `opening.text`, `endings.win`, `endings.loss` and `debrief.questions`.
host:
  label: Start here
  subtitle:
    one: "For {n} player. Allow {total} minutes, of which {minutes} are the game."
    other: "For {n} players. Allow {total} minutes, of which {minutes} are the game."
  premise: >-
    **{title}** is a game about an emergency, and everyone is on the same side. The players are the people in charge, with too few
    resources and {minutes} minutes to clear every crisis from the map. They need no experience: you read them this guide.
  aloud: Read aloud
  staff:
    heading: Who you need
    note: Each GM reads the GM Guide beforehand
    lead: {name: "{n} host and lead GM", text: "You. Teach, keep the clock and the Room Tracker, and play the room’s cards."}
    gm:
      name: {one: "{n} game master (GM)", other: "{n} game masters (GMs)"}
      text: One at each table, to check the rolls and move the pieces. GMs take no turns.
    greeter: {name: "{n} Greeter", text: "Hands out roles at the door, and is then free. A GM can do this too."}
    alone:
      name: "{n} host"
      text: You. With one table you are also the Greeter, the game master (GM) and the lead GM. You take no turns.
      no_greeter: You. With one table you are also the game master (GM) and the lead GM. You take no turns.
  room:
    heading: The room
    note: Keep the tables too far apart to overhear
    maps: {one: "Map {codes}", other: "Maps {codes}"}
    table: {one: "{n} player and a GM", other: "{n} players and a GM"}
    lead: Room Tracker and timer
    door: "**The door:** Greeter’s Sheet and role cards"
    no_greeter: "**The door**"
    walk: Players walk to a shared map, one at a time.
  timeline:
    heading: Timeline
    note: Write in your own times
    columns: {begins: From, clock: Time, part: Part, what: What happens, minutes: Min.}
    before: {name: Set up, text: "Unpack the envelopes. Follow **Set-up** in the GM Guide, as far as the seating."}
    doors:
      name: Doors
      text: "The Greeter seats people, and then gives each GM the head count’s figures."
      alone: Seat people by the Greeter’s Sheet, which has the head count’s figures.
      no_greeter: Seat people, each with a role.
    opening: {name: Opening, text: Read it aloud.}
    teach: {name: Teach, text: Read the script. Leave questions for the GM at the table.}
    example: {name: Example, text: "Show the worked turn, and give the three tips."}
    free_stage: {name: Free Stage Round, text: "Players place their resources on crises, with no rolls."}
    play: {name: The game, text: "Start the timer and call round 1. Then run the rounds by the GM Guide."}
    ending: {name: Ending, text: Read the one that the room has earned.}
    debrief: {name: Debrief, text: "Ask the questions. Afterward, pack each envelope by its label."}
  opening:
    heading: The opening
    text: |-
      Welcome to {title}. An hour ago this was an ordinary day. Then the phones began to ring, and they have not stopped.

      Nobody else is coming. The card in front of you says who you are, and the map shows what has gone wrong so far. You have {minutes} minutes to put it right. You will win together, or lose together.
  # Each step has what to show while you speak, and what to say.
  teach:
    heading: Teach it in five minutes
    note: Borrow a table’s pieces, and read the right-hand column aloud
    goal:
      name: The goal
      show: Hold up a crisis.
      say:
        one: "This is a **crisis**. Clear every crisis from the map within {minutes} minutes, and we all win. We lose if time or resources run out, or if crises and bad news far outnumber our resources."
        other: "This is a **crisis**. Clear every crisis from all {n} maps within {minutes} minutes, and we all win. We lose if time or resources run out, or if crises and bad news far outnumber our resources."
      after_events: A win counts only once that round’s events are over.
    role:
      name: Your role
      show: Hold up a role.
      say: "Your **Skill** is how many dice you roll. Your **Resource Trait**, marked Resource, is the most resources that you can move in one turn."
      specialty: "If you have a **specialty**, you roll extra dice to Resolve that type of crisis."
    roll:
      name: The roll
      show: "Roll, and count out loud."
      say: >-
        Never add the dice up. **Count** the dice that show {lowest} or more: each is a **success**. Every task has a **target number**,
        or TN. If your count reaches it, the task works. Successes beyond it are **extra**.
      stress_one: "If you fall short, one resource is **Stressed Out**, and gone for good."
      stress_committed: "If you fall short, all the resources that you committed are **Stressed Out**, and gone for good."
    resources:
      name: Resources
      show: "Move one from mat to map, and back."
      say: >-
        Each of these is a **resource**: a crew, a truck, a pallet of supplies. They go round in a loop. On your table’s mat they are
        **Ready**. At a crisis they are **Staged**. When that crisis is cleared they are **Spent**, until someone brings them back to the mat.
    actions:
      name: Your turn
      show: Hold up a player’s card. All this is on it.
      say: |-
        Each round you take **one action**. Your table chooses who goes when.
        - **Stage:** move a Ready resource to one crisis, and one more for each extra success.
        - **Resolve:** clear a crisis that has at least its **minimum** Staged. Each resource above the minimum gives you another die. If it works, the card’s outcome happens. If not, its consequence does.
        - **Recover:** bring a Spent or Staged resource back to Ready, and one more for each extra success.
        - **Communicate:** send one message. Failing this costs only your turn.
    talk:
      name: Other tables
      show: Point to the card on a mat.
      say: "Talk freely at your own table, but **not with any other**. For that you must Communicate, and you begin with {mode}, at TN {tn}."
      later: Other ways will open.
      carries: "Where a mode’s card says so, a message can also take **Ready resources** to another table."
      shared: "The map beside me is shared. To act on it, bring your dice over."
    round:
      name: The round
      show: Point to the timer.
      say: "When everyone has acted, the round ends. The clock never stops, so plan while others roll."
      events: "Between rounds I read out **events**. Expect bad news."
      milestones: "**Milestones** reward our progress: your GM has the list."
      unlock: "To **unlock** is to gain fresh resources."
      complication: "A **complication** makes it harder to Stage."
  turn:
    heading: A worked turn
    note: "Read aloud, and hold up this page"
    choose: "**{role}** chooses to Resolve **{crisis}**. Its minimum is {minimum}, and the table has Staged {staged}."
    skill: {one: "Skill gives {n} die.", other: "Skill gives {n} dice."}
    specialty: "The specialty adds {n}."
    extra: {one: "The one resource above the minimum adds {n}.", other: "The resources above the minimum add {n}."}
    odds:
      one: "That is **{n} die** for Resolve TN {tn}, which works {chance} of the time."
      other: "That is **{n} dice** for Resolve TN {tn}, which works {chance} of the time."
    at_minimum: "At the minimum it would be {chance}."
    count:
      one: "One die shows {lowest} or more. **{n} success** reaches TN {tn}."
      other: "{n} dice show {lowest} or more. **{n} successes** reach TN {tn}."
    resolved:
      one: "The outcome happens, the card leaves the map, and its resource is Spent."
      other: "The outcome happens, the card leaves the map, and all {n} resources are Spent."
    stress_one: "**One success fewer,** and 1 of the {n} would be Stressed Out. The consequence would happen, and the crisis would stay."
    stress_committed: "**One success fewer,** and all that is Staged there ({n}) would be Stressed Out. The consequence would happen, and the crisis would stay."
    recover:
      one: "**Next, {role} Recovers:** Skill {dice}, and {n} success for TN {tn}. With {extra} extra, that makes **{moved} Ready**."
      other: "**Next, {role} Recovers:** Skill {dice}, and {n} successes for TN {tn}. With {extra} extra, that makes **{moved} Ready**."
  tips:
    heading: Three tips, and go
    own_map: {name: Your own map first, text: Deal with your own table’s map before you help elsewhere.}
    one_map: {name: Finish what you start, text: "Pile resources on a few crises. Spread thin, they clear none."}
    even_odds: {name: Wait for even odds, text: "Stage more before you roll. Your card says how many dice you need."}
    best_dice: {name: The best dice Resolve, text: "Let whoever has the most dice Resolve. Others Stage and Recover."}
  start: >-
    We begin with the **Free Stage Round**. You have {n} minutes to put all your table’s resources on crises,
    with no rolls. Give some crises more than their minimum.
  start_shared: To place any on a shared map, send one player over.
  start_first_round: "Your mat will be empty, so in round 1 Resolve first, and then Recover."
  during:
    heading: While the clock runs
    note: The GM Guide has the details
    steps: >-
      **Start the timer. Call each round** by its number, with the minutes left. Mark the Room Tracker as GMs call out. When every GM has raised a hand
      to show that their table has acted, run **the end of a round**, and call the next.
    alone: >-
      **Start the timer. Call each round** by its number, with the minutes left. Mark the Room Tracker as things happen. When everyone has acted, run
      **the end of a round**, and call the next.
  endings:
    heading: The ending
    note: "Stop the timer, and read one aloud"
    if_win: If they win
    win: >-
      One by one the phones go quiet. Somebody opens a window. Most people will never know how close it was, or your names, and that
      is what success looks like. This was {title}, and you won it.
    if_loss: If they lose
    loss: >-
      Help arrives from outside at last, and finds you still at work. It was not enough. But every card that you cleared was somebody’s
      worst day, made better. This was {title}: let us count them.
  debrief:
    heading: Debrief
    note: "Talk at the tables first, then as a room"
    # One to a line, and as many as you like.
    questions: |-
      What did you decide to leave until later, and who decided it?
      When did you roll before you were ready, or wait too long?
      What did you need to know that somebody else already knew?
      Where does your own work look like this, and what will you do differently?
  story_game: >-
    **The story game is optional.** Envelope {code} holds a separate, role-played game for a small group, to play afterward
    or on another day. It shares no rule with this one, and nothing here needs it.

guide:
  label: For game masters
  subtitle:
    one: For {n} player and {minutes} minutes.
    other: For {n} players and {minutes} minutes. The room wins or loses together.
  tn: TN {tn}
  map: Map {code}
  every_map: All maps
  separator: ", "
  edition:
    preset: "**Printed with the preset “{name}”.** {text}"
    bring: "**Bring your own:**"

  setup:
    heading: Set-up
    note: Before the clock starts
    table: "**Lay out each table** from its envelope, with a “How to roll” card at each seat and “Each round” by the GM. Put its resources and the **{mode}** card on the mat. Keep any other modes face down."
    beads: Each bead is one resource.
    crises: "**Set out the starting crises** listed below, face up where the map marks their places. Keep your map’s other crises and its complication markers to hand: cards will call for them."
    lead: "**The lead GM** lays out any shared map and the Room Tracker, with the marker on round 1."
    locked: Locked resources are kept apart until a card unlocks them.
    milestones: The milestones lie face up beside the tracker.
    events: "**Shuffle the events** into one face-down deck for the room."
    seat: "**Seat the players.** If the head count is not {players}, take the figures from the Greeter’s Sheet, move resources to match, and correct each mat’s **Table Maximum**: the most that it may hold Ready."
    no_greeter: "**Seat the players.** A table’s **Table Maximum**, the most that its mat may hold Ready, is the sum of its players’ Resource Traits. If the head count is not {players}, correct it, and start with that many resources, or in proportion if there are too few."
    free_stage: "**After the teaching, play the Free Stage Round.** With no rolls, each table Stages all its resources at crises on its own or shared maps, as many at each as it likes. The lead GM then Stages any others where they are most needed. Ready starts empty."
    free_stage_time: "After {n} minutes the lead GM starts the clock."
  shares:
    players: {one: "{n} player", other: "{n} players"}
    maximum: Table Maximum {n}
    share: Starts with **{n}** resources
    lead: Lead GM
    shared: Stages **{n}** on a shared map
    spent: Puts **{n}** resources in Spent
    locked: Keeps **{n}** resources locked
  maps:
    heading: Starting crises
    note: The number is the location on the map
    none: None at the start.
    from: "from {n} players"
  head_count: Set out a crisis marked **from … players** only if so many play. If not, a card may still add it.
  left_out: With {players} players, those in gray wait.

  round:
    heading: The round
    note: Tables play at the same time
    roll: >-
      Each player takes **one action**, in an order that the table chooses. Roll as many {sides}-sided dice as your **Skill**, and
      **count** those that show **{lowest} or more**: these are your successes. The action works if the count reaches its **target number
      (TN)**, and successes beyond that are **extra**. {difficulties}.
    difficulty: "{name} is TN {tn}"
    success: On a success
    failure: On a failure
    on_card: TN on the crisis
    on_mode: TN on the mode’s card
    specialty: A specialty in its type adds dice too.
    stage:
      name: Stage a Resource
      success: Move 1 from Ready to one crisis, and 1 more for each extra success, up to your Resource Trait.
      stress_one: Stress Out 1 from Ready.
      stress_committed: Stress Out all that you set out to move.
    resolve:
      name: Resolve a Crisis
      success: It needs its minimum Staged; each resource above that adds a die. Apply the outcome and remove the card. Its resources are Spent.
      stress_one: Stress Out 1 from the crisis, and apply the consequence.
      stress_committed: Stress Out all at the crisis, and apply the consequence.
    communicate:
      name: Communicate
      success: Deliver one message in an open mode, and tell the lead GM.
      stress_one: Only the turn is lost.
      stress_committed: Only the turn is lost.
    recover:
      name: Recover Resources
      success: Move 1 from Spent, or from a crisis, to Ready, and 1 more for each extra success, up to your Resource Trait and the Table Maximum.
      stress_one: Stress Out 1 from where you drew.
      stress_committed: Stress Out all that you set out to move.
  end:
    heading: The end of a round
    note: The lead GM runs it once every table has finished
    complications: "**Take one complication marker** off each map that has any."
    events: {one: "**Play {n} event.** Read it aloud and apply it.", other: "**Play {n} events.** Read each aloud and apply it."}
    events_by_round: "**Play this round’s events.** Read each aloud and apply it."
    schedule: {round: "Round {first}:", rounds: "Rounds {first} to {last}:", onward: "From round {first}:", none: no events.,
               events: {one: "{n} event a round.", other: "{n} events a round."}}
    tally: "**Fill in the Room Tracker,** check the ways to lose, move the round marker on, and call the next round."
    milestone: Play any milestone for that round.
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
    note: The sender picks any open mode
    carries: {one: "Carries up to **{n}** Ready resource.", other: "Carries up to **{n}** Ready resources."}
    open: Open from the start

  room:
    heading: At the table
    note: What players will ask
    talk: "**May tables talk?** From the Free Stage Round on, only by Communicating. Speech may be answered, as part of the same message; writing may not. GMs pass on rulings and counts, never plans."
    message: "**How is a message sent?** Name the mode, the table and any resources, then roll. If it works, the sender does as the mode’s card says, while others play on."
    slips: A GM takes any writing or resources over, with a slip or any paper.
    no_slips: A GM takes any writing or resources over.
    acted: "**Who has acted?** Turn your role card sideways when you have. Anyone who has not may retry a failed crisis, if it still has its minimum."
    one_table: "**Who gets a message?** With one table, you do. It gains nothing unless a milestone counts messages."
    shared: "**Who acts on a shared map?** Anyone whose turn it is walks over with dice and any resources, and rolls for the lead GM. First come, first served. Anyone may go and look. Players who meet there may not confer."
    passing: "**May I pass?** Yes, at no cost. Nobody takes two turns, or saves one. You may move fewer resources than you rolled, and Resolve with those that others Staged."
    resolved: "**Where does a resolved card go?** Face down beside its map. Its GM calls out its name, and the lead GM marks the tracker."
    milestone: Play any milestone right after the action, and turn it over.
    spent: "**Whose are the Spent resources?** Everyone’s. Leave them in the Spent box of the map where they were used. If yours runs short, your GM fetches from any other."
    effects: "**Who carries out a card?** The GM of the map that it names lays out a new crisis, or one complication marker for each round. When a mode opens, every GM puts its card on the mat. The lead GM does the rest."
    finished: "**What if our table is done?** Done with the round, raise a hand and wait. With your map clear, play on: Recover, Communicate and help on any shared map. New crises may come."
    clock: "**Does the clock stop?** Never. When it runs out, dice already thrown still count, and the game is over."
    late: "**Someone is late, or leaves?** A newcomer takes the next role, or repeats one, from the next round. That raises the Table Maximum and changes nothing else. A neighbor plays a leaver’s role."
    dice: "**Too few dice?** Roll in two handfuls, and add the counts. With fewer dice than the TN, or nothing to move, choose another action."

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
    places: "**Resources** are Ready (on a mat), Staged (at a crisis), Spent (one pool for the room), Stressed Out (set aside on any mat, for good) or Locked."
    surplus: "**Left-over resources** at the start go on a shared map’s crises, or wait as Spent if there are none."
    unlock: "**Unlocked resources** arrive Spent. Someone must Recover them."
    unlock_ready: "**Unlocked resources** arrive Ready. Deal them one at a time to the table with the fewest Ready (on a tie, the first by letter), up to its Table Maximum. Any left over are Spent."
    specialty: "**A specialty** adds its dice when that player Resolves a crisis of its type. It adds none to a Stage, and the minimum must still be met."
    carries: "**A message that carries** takes up to that many of the sender’s Ready resources to another table’s Ready, up to its Table Maximum. Extra successes and the Resource Trait do not matter. On a failure they stay."
    recover: "**Recover** takes Spent resources, or Staged ones from one crisis in your reach. Say which before you roll."
    complication: "**A complication** raises each Stage TN on its card’s map to the next named difficulty ({tns}), if any, while a marker lies there. It starts at once. A milestone’s, or one for all maps, marks every map. Several do not add up: keep the longest."
    minimum: "**Resolve** is not allowed below the minimum, and successes do not carry over."
    stress_one: "**A failed roll** Stresses Out one resource, from where the action draws. A failed Communicate costs only the turn."
    stress_committed: "**A failed roll** Stresses Out every resource committed to it, so say how many before you roll. A failed Communicate costs only the turn."
    stress: "**A card that Stresses Out** resources takes so many in all, one by one: from any table’s Ready, else Spent, else Staged. Start with its own map’s tables and crises, and the largest pile. The lead GM says which."
    outcome: "**The outcome** applies when a crisis is resolved, and **the consequence** at each failed Resolve."
    messages: "**Messages** count toward milestones, one for each successful Communicate."
    events: "**Events** are for the whole room. Keep played ones face up, to count. The deck is never reshuffled, even after a search or when it runs out."
    prerequisite:
      one: "**A prerequisite** (“Play first”) is taken from the deck and played first, unless it has been played. It is an extra that round, but counts as played. Ignore its own prerequisite."
      other: "**A prerequisite** (“Play first”) is taken from the deck and played first, unless it has been played. It is an extra that round, but counts as played. Follow a chain back {n} steps at most."
    no_prerequisite: "**Prerequisites** are not played: an event stands alone."
    added: "**A crisis added** starts with no resources, and is ignored if in play or resolved. If its location is taken, use the next free number, then the map’s margin."
    maps_clear: "**The win** is checked at any time."
    after_events: "**The win** is checked only after a round’s events."
    overrun: "**Overrun** is checked at a round’s end, for the whole room. The resources are those at the start, plus those unlocked, less all that are Stressed Out."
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
      :play: is set out at the start. Under each Skill: the chance to Resolve at the minimum, and in bold how many resources give
      three chances in four.
    with_specialty: A specialist needs fewer.
    roles: Index of roles
    roles_note: Skill · Resource
    roles_note_specialty: Specialty, and Skill · Resource

tracker:
  label: Lead GM
  subtitle:
    one: "{minutes} minutes: about {n} round. The clock decides, not the count."
    other: "{minutes} minutes: about {n} rounds. The clock decides, not the count."
  started: Started at
  ends: Ends at
  rounds: Rounds against the clock
  rounds_note: Move the round marker on. Times are minutes played.
  round: Round {n}
  clock: "{begins}–{ends}"
  spare: If time is left
  spare_note: "Times are for {n} players. With fewer, rounds are shorter: play on until the clock runs out."
  events: {one: "{n} event", other: "{n} events"}
  no_events: No events
  tally: At the end of each round
  tally_note: "At the start: crises {crises}, resources {resources}"
  tally_help: "**Line 2** is {n}, less any still locked, less those in the mats’ Stressed Out boxes."
  tally_ask: Ask each GM for the counts.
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

greeter:
  label: At the door
  subtitle:
    one: Planned for {n} player. Seat people in the order below.
    other: Planned for {n} players. Seat people in the order below.
  steps:
    offer: "**Hand over the next role** on the list, with its tent; or the role on the tent that bears their name."
    offer_no_tent: "**Hand over the next role** on the list."
    seat: "**Point them to their table,** and tick the line. Players may swap roles at their own table."
    tell: "**When the doors close,** fill any gap in the ticks by giving that role to the last player on the list. Then read the last ticked line to each GM, the lead GM too: it has their figures."
  seats: Who sits where
  seats_note: Each line shows the room if that player is the last
  player: Player
  role: Role
  spare: spare
  table: Table
  traits: Skill · Res.
  maximum: Table Maximum
  share: starts with {n}
  rest: Lead GM
  rounds: Rounds
  crises: Crises
  legend: >-
    A table starts with as many resources as its Table Maximum, unless another figure is given. **Lead GM** is how many of the
    starting resources are left over, **Rounds** about how many will fit, and **Crises** how many are set out.
  spare_legend: A **spare** role is used once a table’s others are taken.
  more: "**More players than lines?** Go round the tables again, repeating roles: two players share a card, and each takes a turn. Add each one’s Resource Trait to that Table Maximum."
  head_count: Starting crises by head count
  from: "**{n} or more players:** set out {name} on map {map}."

envelopes:
  # Tables and maps are lettered from these, in order. The codes below are skipped.
  letters: ABCDEFGHJKLMNPQRSTUVWXYZ
  # Each envelope's name, the code that its cards carry, and what its label says about it.
  table: {icon: users, about: For this table’s GM. Set it all out before the players sit down.}
  lead_gm: {name: Lead GM, code: L, icon: clipboard-list, about: "For the host, who runs the clock and the events. Read the Host’s Guide first."}
  locked: {name: Locked Resources, code: R, icon: lock, about: Stays shut with the lead GM. Take resources out only when a card unlocks them.}
  greeter: {name: Greeter, code: G, icon: door-open, about: For the door. Each player gets a role card and its name tent.,
            without_tents: For the door. Each player gets a role card.}
  story: {name: Story Game, code: S, icon: dices, about: For role-played scenes. Each player takes a sheet and its story points.,
          without_points: For role-played scenes. Each player takes a sheet.}
  kit: {name: Game Kit, code: K, icon: package, about: The cards that belong to no one table.}

# The label on each envelope.
label:
  total: {one: "{n} piece", other: "{n} pieces"}
  note: Tick the square as you pack, and the circle when you check the kit back in.
  copies: "{name} **×{n}**"
  cards: "({n}\_cards each)"
  supplies: Supplies to add
  borrowed: (shared with the other game)
  optional: "**Optional.**"
  itself: This label
  stick: Tape or glue it to the envelope.
  packed_by: Packed by
  checked_by: Checked in by

printing:
  stocks: {card: Card stock, paper: Plain paper, label: Label paper}
  sides:
    duplex: Two sides, long edge
    duplex-short: Two sides, short edge
    manual: Fronts first
    manual-backs: Then their backs
    fold: One side, to fold
    fronts: One side
  size: "{width} × {height} mm"
  sheets: {one: "{n} sheet", other: "{n} sheets"}
  minutes: {one: "{n} minute", other: "{n} minutes"}
  work: "**{cuts}**: allow about **{time}** to cut and pack."
  stock_bookmark: "{stock}: pages {first}–{last}"
  columns: {file: File, holds: Holds, stock: Stock, sides: Sides, pieces: Pieces, sheets: Sheets, total: Total}

  # The line in the margin of each sheet, and the labels where tiles overlap.
  caption:
    sheet: sheet {n} of {count}
    tile: "{tile} tile"
    front: front
    back: back
    duplex: flip on long edge
    duplex-short: flip on short edge
    manual: turn over on long edge
    fold: fold on the dashed lines
    fronts: one side only
    join: Lay the **{tile}** tile over this strip
  # A tile is named for its place in the piece. `numbered` serves where there are more than two across or down.
  tiles: {left: left, right: right, top: top, bottom: bottom, corner: "{down} {across}", numbered: "row {row}, column {column}"}

  plan:
    tab: Print plan
    summary: "Read this first. The kit takes **{sheets}**, size **{paper}**, besides this plan."
    players: {one: "It is set for **{n} player**.", other: "It is set for **{n} players**."}
    staff: {one: "**{n} person runs it:**", other: "**{n} people run it:**"}
    job: "{name} ×{n}"
    separator: " · "
    preset: "**Preset: {name}.** {text}"
    optional: "**{name} is optional** ({n} pieces). To leave it out, build with **--without\_{id}**."
    left_out: "**Left out:** {names}."
    gather: Gather
    room_note: This room’s share. The plan in the folder above lists all rooms together
    gather_note: Have a few spare sheets and sleeves
    times: "{n}×"
    stock: "{stock}, {paper}"
    sleeves: Sleeves, {size} (optional)
    envelopes: {one: Envelope or box, other: Large envelopes}
    cutter: Paper cutter
    scissors: Scissors
    glue: Glue stick or tape
    stapler: Stapler
    settings: Set the printer
    scale: {name: Actual size, text: "Choose **100%**, never “Fit to page”. Leave the orientation on automatic."}
    duplex: {name: Flip on long edge, text: "For the two-sided files only. Switch it off for the others."}
    duplex-short: {name: Flip on short edge, text: "For the two-sided files only. Switch it off for the others."}
    manual: {name: One side at a time, text: "Print a file of fronts, put the stack back in the tray, and print its backs."}
    fold: {name: One side, text: Each back is printed beside its front. Fold and glue them after cutting.}
    fronts: {name: One side, text: Switch two-sided printing off for every file.}
    color: {name: Color, text: "Use the heavy-paper setting for card stock, and let each sheet dry."}
    low_ink: {name: Low ink, text: These files also read clearly in black and white.}
    try: {name: Try one sheet, text: Check it before you print the rest.}
    try_backs: "If the backs are out of line, run **kitgen calibrate**."
    try_manual: "To learn which way the stack goes back in, run **kitgen calibrate --sides manual**."
    offset: "The backs are moved by {x} mm right and {y} mm down, for one printer."
    files: Print
    files_note: Tick off each file
    range: {one: "{file}, page\_{first}", other: "{file}, pages\_{first}–{last}"}
    ranges_note: One file. Run each range of pages on its own stock
    one_file: "Print **all** pages two-sided, the blank ones too: each is the back of a one-sided sheet."
    assemble: Assemble
    hand_over: {name: Hand it over, text: "Give the sheets and the cutting guide, the last page of this plan, to whoever cuts."}
    no_cutting: {name: Nothing to cut, text: Every piece is a whole page.}
    record: {name: Record it, text: "Run **kitgen printed**, naming this kit. After edits, add **--changed** to the same build command to print just those."}

  booklet:
    heading: {one: Make the booklet, other: "Make the {n} booklets"}
    each: "{name}: {sheets}"
    cut_first: Cut each sheet on its marks.
    back_to_back: Glue the sheets back to back in pairs, as they were printed, with the tops together.
    stack: {name: Stack, text: "Lay the sheet with **page 1** on the table, that side down. Lay the next on it, its lowest page down, and so on."}
    fold: {name: Fold, text: "Fold the stack in half, so that page 1 is on the front. Check that the pages run in order."}
    staple: {name: Staple, text: "Staple it twice on the fold, or close beside it. A single sheet needs no staple."}
    hand_over: "Give the sheets and this whole plan to whoever cuts and folds."

  # The plan that stands above the folders of several rooms.
  rooms:
    tab: Plan for all rooms
    summary: "Read this first. The **{n} rooms** take **{sheets}**, size **{paper}**, besides the plans."
    gather_note: For all rooms together
    files_note: Each room’s own plan lists its files
    columns: {room: Room, plan: Read next, players: Players, cuts: Cuts, minutes: Minutes}
    apart: "Cut and pack one room at a time. Every sheet and label names its room. Minutes are for one person to cut and pack."
    door: Who goes where
    door_note: Each name is on a tent in that room’s kit

  guide:
    tab: Cutting guide
    summary: "You need a paper cutter. Cut with the fronts facing up."
    steps: In this order
    steps_note: One file at a time
    strips: {name: Cut strips, text: "Line up on the marks in the margin, and cut along the **thick** lines below."}
    across: {name: Cut across, text: "Cut each strip along the **thin** lines, at the small crosses on the corners."}
    fold: {name: Fold, text: "Fold each **dashed** line with the print outside, and glue the halves."}
    shapes: {name: Cut out shapes, text: "Follow each shape’s **solid** outline with scissors, a knife or a punch."}
    corners: {name: Round corners, text: "Where a corner has a curved line, trim it with a corner punch or scissors."}
    crease: {name: Crease, text: "Score each **dashed** line on a piece along a ruler, and fold it with the print outside."}
    stand: {name: Fold to stand, text: "Fold tents and signs on the **dashed** line, print outside. Use no glue."}
    sleeve: {name: Sleeve, text: "One card to a sleeve, if you use them:"}
    pack: {name: Pack, text: "Fill each envelope from its label. Count out the tokens; all else shows its letter beside\_:mail:."}
    stack: {name: Stack, text: "Keep each deck together, and count it against the print plan."}
    grids: The sheets
    grids_note: "Dashed lines are folds or joins: never cut them. Sheets with no marks or outlines stay whole"
    bleed_note: "Dashed lines are folds or joins: never cut them. The slivers between pieces are waste"
    each: "Up to {count} a sheet"
    pieces: {one: "{n} piece", other: "{n} pieces"}
    cuts: {one: "{n} straight cut", other: "{n} straight cuts"}
    outlines: {one: "{n} shape to cut out", other: "{n} shapes to cut out"}
    shapes_summary: "You need scissors, and a paper cutter for any straight cuts. Cut with the fronts facing up."
    more: {one: "{n} more kind of sheet is cut in the same way.", other: "{n} more kinds of sheet are cut in the same way."}
    tiles: Joining tiles
    tiles_note: Each tile’s name is in its margin
    trim: Pencil each tile’s name on its back. Then cut on the marks in its margin.
    lay: "Start at the top left. Lay the next tile’s cut edge on the dashed line that bears its name."
    match: Match the short ticks, then glue or tape. Finish each row before the next.
    box: Making a box
    box_note: "Cut the two **slits** beside the lid’s round tongue, too"
    box_walls: {name: Walls, text: "Fold the four walls into a tube. Glue the long white flap inside the far side."}
    box_bottom: {name: Bottom, text: "Fold in the two small flaps, then the white one. Glue the bottom on to that."}
    box_lid: {name: Lid, text: "Let it dry, and fill it. Fold in the small flaps, and tuck in the tongue with no glue."}

  slip:
    tab: Reprint
    summary: Take out the old pieces before you put in the new ones.
    files: Print
    files_note: "{paper}, at actual size"
    envelope: "{name} ({code})"
    columns: {piece: Piece, id: Id, reason: Why, take_out: Take out, put_in: Put in}
    reasons:
      new: new
      changed: changed
      renamed: new name
      added: more copies
      surplus: fewer copies
      removed: removed
      replaced: replaces any old one
      recounted: new count
    difference: "<b>{field}</b> {old} → {new}"
    blank: <i>blank</i>
    further_differences: {one: "and {n} more edit", other: "and {n} more edits"}
    same_fields: in its layout, a picture or quoted text
    label: "Label: {name}"
    swap_label: Take the old one off the envelope
    cut: {name: Cut, text: "Cut on the marks in the margin, and then across, at the small crosses. Never cut a **dashed** line."}
    record: "When this is done, run **kitgen printed**, naming this kit."

  calibration:
    tab: Printer test
    title: Calibration
    duplex: "Print on both sides of one sheet at **actual size**, and flip on the **long edge**."
    duplex-short: "Print on both sides of one sheet at **actual size**, and flip on the **short edge**."
    manual: "Print this page at **actual size**. Put it back in the tray the way that you found, and print the next."
    ruler: 100 mm
    measure: {name: Measure the ruler, text: "If it is not 100 mm, switch off “Fit to page” and print again."}
    turn: {name: Turn the sheet over, text: "Hold it up to a window or a lamp, so that this cross shows through."}
    back_title: Read the offset
    back_summary: Hold this side toward you, against the light, with these words upright.
    x: X
    y: Y
    read_x: {name: Read X, text: Find the step that lies exactly on the upright line behind it.}
    read_y: {name: Read Y, text: Find the step that lies exactly on the level line behind it.}
    use: {name: Build with both, text: "Keep their signs, and put a comma between them."}
    add: "This page is moved by {x},{y} already. Add what you read to that."
    command: kitgen build --back-offset

    # The four pages that find out how a stack goes back into a printer that does one side at a time.
    stack:
      front: Front {n}
      back: Back {n}
      front_summary: "Print **pages 1 and 2** alone, at actual size. Keep them just as they come out."
      back_summary: "This should be the back of **Front {n}**, with both arrows at the same edge."
      top: Top edge
      put_back: {name: Put the stack back, text: "Lay both sheets in the tray, in their order, **printed side down** and **top edge first**."}
      print_backs: {name: Print pages 3 and 4, text: "Then turn this sheet over, and go on there."}
      same_side: {name: "Printed over this?", text: "Start again with new sheets, and put the stack back **printed side up**."}
      arrows: {name: Compare the arrows, text: "Are they at opposite edges? Then put every stack back **top edge last**."}
      numbers: {name: Compare the numbers, text: "Is the other side not Front {n}? Then build with **--reverse-backs**."}
      reversed: "Is the other side not Front {n}? Then build **without** --reverse-backs."
      line_up: {name: Line them up, text: "Print **page 5**, put it back in the same way, and print **page 6**."}
      answers: Tick what works, and keep this by the printer
      side: {name: Printed side, usual: down, else: up}
      edge: {name: Top edge goes in, usual: first, else: last}
      order: {name: Build with, usual: --sides manual, else: --sides manual --reverse-backs}

order:
  # The order sheet, for a print shop.
  title: Print Order
  summary:
    one: "1 piece. Print each file once: every copy is already in it."
    other: "{n} pieces. Print each file once: every copy is already in it."
  file: File
  pages: Pages
  trim: Trim size
  sides: Sides
  stock: Stock
  pieces: Pieces
  page_range: "{first}–{last}"
  millimeters: "{width} × {height} mm"
  inches: "{width} × {height} in"
  one_sided: One
  two_sided: Two
  stocks: {card: Card, paper: Paper, label: Label}
  notes:
    scale: {name: Scale, text: "Print at 100%. Each page holds one face, at full size."}
    bleed: {name: Bleed, text: "{bleed} mm on every side, with crop marks. The TrimBox and BleedBox are set."}
    backs: {name: Two sides, text: "Each front is followed by its own back. Print them head to head, turning left to right."}
    fonts: {name: Fonts, text: All are embedded.}
  color: Color
  rgb: "RGB (sRGB). Please convert it for your press, with black text in black ink alone."
  cmyk: "CMYK, converted by formula with no profile. Black text is in black ink alone. Please send a proof."
  profile: "CMYK, converted through {profile}. Black text is in black ink alone."
  blanks: {name: Name, contact: Phone or email, sets: Sets, date: Needed by}

# What kitgen adds to a Markdown document.
document:
  link: "{text} ({address})"
  link_to_page: "{text} (page\_{page})"
  component: "**{n}\_×** {name}"
  supplies: "You also need:"
  alerts: {note: Note, tip: Tip, important: Important, warning: Warning, caution: Caution}

# The automatic layout, for a data file that has none of its own.
auto:
  title: Cards
  label: "{label}:"
  part: Card {n} of {count}

# A tuck box and a standee.
box:
  cards: {one: "{n} card", other: "{n} cards"}
  pieces: {one: "{n} piece", other: "{n} pieces"}
  glue: Glue
  glue_foot: Glue the other foot over this one
  glue_side: Glue this flap inside the far side wall
  glue_bottom: Fold the small flaps in, then glue the bottom on here

# The PDF of `kitgen simulate --report`.
stats:
  label: Deck statistics
  subtitle: Every chart counts each card as often as it is in the deck.
  different: Different cards
  copies: Cards in all
  average: "Average {field}"
  average_words: Words a card
  summary: "Average {mean}, median {median}"
  blanks: "{n} blank"
  blank: (blank)
  other: (other)
  pair: "{one} against {other}"
  averages: "Averages by {field}"
  words: Words on a card
  wordiest: Most words
  fullest: Fullest cards
  room_used: Share of the room that is used
  past_full: Past 100%, text does not fit at full size
  constants: "The same on every card: {fields}."
  uncharted: {one: "{n} more field has no chart.", other: "{n} more fields have no chart."}
  unmeasured:
    one: "{n} card could not be laid out, and was not measured."
    other: "{n} cards could not be laid out, and were not measured."

report:
  label: Balance report
  subtitle: "{games} simulated games of {strategy} play, with {players} players and {rounds} rounds. Seed {seed}."
  strategies: {careful: careful, novice: novice, naive: naive}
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
    careful: Careful play knows the odds, gives each roll to the right player, and sends a message when it is worth the turn.
    novice: "Novice play follows the three tips: its own map first, even odds before a roll, and the best dice Resolve."
    naive: Naive play goes in seat order, and Resolves as soon as the minimum is met.
