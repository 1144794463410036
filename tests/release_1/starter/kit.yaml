# yaml-language-server: $schema=schemas/kit.schema.json
# A deck for any game at all: the cards are rows in cards.csv, and their look is in layouts/stall.yaml.
#
#   kitgen check      finds every mistake, with its line and a fix
#   kitgen preview    shows the cards in your browser each time you save
#   kitgen build      writes the PDFs
#
# To play this one: deal three cards each and start with three coins. On your turn take a coin, draw a card,
# then pay for one card and lay it in front of you. When the deck runs out, the most stars wins.
format: 1
title: Night Market

print:
  paper: a4  # or letter

decks:
  cards:
    data: cards.csv  # open it in any spreadsheet; its "copies" column says how many of each to print
    layout: stall    # layouts/stall.yaml
    face_down: true  # warns you if the backs ever differ

# Colors that the layout can call by name. Keep the quotes, or the # starts a note like this one.
theme:
  icon: moon-star
  colors:
    night: "#1F2147"
    lantern: "#F7C04A"
    # One for each word in the "suit" column.
    food: "#C2451E"
    curio: "#0F766E"
    show: "#7A3B8F"
