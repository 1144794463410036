# The names of what the rules know only by id. A name given in kit.yaml comes first.
terms:
  difficulties: {easy: Easy, moderate: Moderate, difficult: Difficult}
  modes:
    broadcast: {name: Emergency Broadcast, icon: megaphone, text: One or two written sentences.}
  types:
    {fire: Fire, medical: Medical, power: Power, rescue: Rescue, shelter: Shelter, supply: Supply, transport: Transport, water: Water}
  # What an outcome, a consequence or an effect changes.
  effects:
    add_crisis: "Add **{name}** to map {map}."
    stress: {one: "**Stress Out {n}** resource.", other: "**Stress Out {n}** resources."}
    complication: {one: "**Complication** for {n} round.", other: "**Complication** for {n} rounds."}
    unlock: {one: "**Unlock {n}** resource.", other: "**Unlock {n}** resources."}
    open: "**{name}** opens, at TN {tn}."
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
