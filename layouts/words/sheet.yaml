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
  tech_level: {label: Tech level, short: TL}
  story_points: {label: Story points, note: Tick one off as you spend it}
  roll: {label: Every roll, note: Match or beat the difficulty. See the rules page.}
  rules:
    label: "{game}  ·  Rules"
    title: How to play
    roll: Roll {dice} and add. Match or beat the difficulty.
    levels: Your total, less the difficulty
    extended: "A chase, quarrel or fight"
    points: Spend them to change the story
    terms: Attributes and skills
    ranges: Attributes run from {attribute_min} to {attribute_max}, skills from {skill_min} to {skill_max}.
    budget:
      attributes: "Points for attributes: **{points}**."
      skills: "Points for skills: **{points}**."
      total: "Points for attributes and skills together: **{points}**."
