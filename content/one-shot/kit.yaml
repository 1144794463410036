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

# {} means the standard rules: roll 2d6 and add an attribute and a skill.
# Your own attributes, skills, levels of success and story-point uses can go here instead.
story_game: {}
