# A story game for one evening: four character sheets, a blank one, rules cards and story-point tokens.
#
#   kitgen check      finds every mistake, with its line and a fix
#   kitgen preview    shows the pages in your browser each time you save
#   kitgen build      writes the PDFs
#
# The characters are in characters.yaml. Lines that start with # are notes like this one, and never print.
format: 1
title: Last Train to Gannet Point

print:
  paper: a4  # or letter

# The look of every piece. Keep the quotes around a color, or its # starts a note.
theme:
  icon: train-front  # any name from docs/icons.md in kitgen's manual
  colors:
    ink: "#2E2230"
    slate: "#665661"
    rule: "#D9CCC4"
    panel: "#F6F0EA"
    accent: "#E3A93C"
    role: "#27606B"  # the main color of the sheets

# The standard rules: roll 2d6 and add an attribute and a skill.
# Your own attributes, skills, levels of success and story-point uses can go here instead.
story_game:
  # A page for the GM. Rewrite it, or put {} after story_game: and delete it.
  scene:
    name: The Empty Cab
    opening: >-
      The night train has stopped on the viaduct. The driver’s cab is empty, and the kettle in it is still warm.
      High tide is in two hours, and you are the only ones awake.
    challenges:
      - name: The Log
        text: The driver’s log lies open. Its last page has been torn out, in a hurry.
        attribute: awareness
        skill: subterfuge
        difficulty: fair  # simple, fair, hard, daunting, heroic, or a number
        success: "The next page kept the dents: “He is in the last carriage again.”"
        failure: You learn nothing, until someone knocks three times from the last carriage.
      - name: The Roof
        text: The corridor door is locked from the other side. The only way back is over the top, in the wind.
        attribute: coordination
        skill: athletics
        difficulty: hard
        success: You drop in through the skylight, and let the others in.
        failure: You arrive through the skylight, all at once. This **hurts**.
      - name: The Twentieth Passenger
        text: The driver sits asleep beside a polite man in a wet coat, who says that he has always missed his stop.
        attribute: presence
        skill: convince
        difficulty: daunting
        success: He tips his hat and steps down onto the viaduct. The driver wakes.
        failure: He lets the driver go, if one of you will see him home. Who?
    ending: The train pulls in to Gannet Point, eleven minutes late. On the seat of the last carriage is a ticket, punched at last.
