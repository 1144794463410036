# The quick-reference cards. The rules page of a character sheet uses `story` too.
reference:
  tn: TN {tn}
  dice: "{count}d{sides}"
  crisis:
    label: Reference
    actions:
      title: Take one action
      roll: "**Roll a d{sides} per Skill** to meet or beat the TN. Successes:"
      on_card: TN on card
      stage: {name: Stage, text: "Put 1 Ready resource on a crisis, plus 1 per extra success."}
      resolve: {name: Resolve, text: Needs the minimum Staged. Each resource above it adds a die.}
      communicate: {name: Communicate, text: Send other tables one message in the best open mode.}
      recover: {name: Recover, text: "Return 1 Spent or Staged to Ready, plus 1 per extra success."}
      stress_one: "**Miss the TN?** Stress Out 1 resource (not when you Communicate)."
      stress_committed: "**Miss the TN?** Stress Out all those committed (not for Communicate)."
    cycle:
      title: Resource cycle
      ready: Ready
      staged: Staged
      spent: Spent
      limits: Stage or Recover up to your **Resource Trait**. Ready holds the **Table Maximum** at most.
      stressed: "**Stressed Out** resources never come back."
    win:
      label: Win
      maps_clear: {one: Clear **every crisis** from the map., other: "Clear **every crisis** from all {n} maps, at any time."}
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
        one: "**Free Stage Round:** before round 1, place {n} resource, with no roll."
        other: "**Free Stage Round:** before round 1, place all {n} resources, with no rolls."
      act: >-
        **One action each,** in any order. A Resolve brings the outcome, or on a miss the consequence.
        Stress comes from where the action draws.
      events: {one: "**Play {n} event** for the whole room.", other: "**Play {n} events** for the whole room."}
      events_by_round: "**Play events** for the whole room."
      round_row: Round
      events_row: Events
      onward: "{round}+"
      prerequisites:
        one: An unplayed prerequisite goes first as an extra, but not its own prerequisite.
        other: "Unplayed prerequisites go first as extras, up to {n} steps back."
      no_prerequisites: Ignore their prerequisites.
      maps_clear: "**Check for a loss:** count crises and events played against resources."
      after_events: "**Check for a win,** then for a loss by too many crises and events."
      milestones: Play a **milestone** as soon as it is met.
      unlocked: Unlocked resources arrive Spent.
    targets:
      title: Target numbers
      complication: "A **complication** raises Stage TNs on its map to the next difficulty. Several do not add up."
      modes: Communicate
      modes_note: in the best open mode
  story:
    label: "{dice} game"
    roll: {attribute: Attribute, skill: Skill, trait: Trait}
    levels:
      title: Levels of success
      compare: Match or beat the difficulty. By how much?
      margin: Margin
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
