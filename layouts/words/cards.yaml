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
