# A whole board game: cards, tiles, tokens, figures, a board, a rulebook and a box. rules.md says how to play.
#
#   kitgen check      finds every mistake, with its line and a fix
#   kitgen preview    shows the pieces in your browser each time you save
#   kitgen build      writes the PDFs
format: 1
title: Limpet Bay

print:
  paper: a4  # or letter

# Type a code in any text, and it prints as its picture from icons/.
symbols:
  "[sand]": {icon: sand}
  "[weed]": {icon: weed}
  "[rock]": {icon: rock}
  "[any]": {icon: any}
  "[wave]": {icon: wave}

decks:
  rules: {document: rules.md, layout: rulebook, booklet: true, name: Rules}
  boards: {data: boards.yaml, layout: board, name: Board}
  cards:
    name: Cards
    data: cards.csv
    layout: card
    face_down: true
    fields:
      name: {unique: true}
      kind: {choices: [path, wave, friend]}
      steps: {choices: [sand, weed, rock, any], many: true, required: false}
  tiles:
    name: Tiles
    data: tiles.csv
    layout: beach-tile
    size: 42x48.5mm
    face_down: true
    fields:
      id: {choices: [sand, weed, rock]}
  shells:
    name: Shells
    data: shells.csv
    layout: shell
    size: 22x22mm
    face_down: true
    fields:
      value: {type: integer, min: 1, max: 3}
  figures: {data: figures.csv, layout: figure, name: Figures}
  box: {holds: cards, layout: card-box, name: Card box}  # add "sleeved: true" if you sleeve the cards

# What the game needs in order to work. Change a count, and kitgen tells you if one of these no longer holds.
checks:
  - each: cards
    require: "{{ steps | count <= 3 }}"
    message: has room for three steps
  - require: "{{ kit.lists.tiles | sum(attribute='copies') == 18 }}"
    message: the board has 18 spaces, and each needs a tile
  - require: "{{ kit.lists.shells | sum(attribute='copies') >= 18 }}"
    message: each of the 18 tiles starts with a shell
  - require: >-
      {{ kit.lists.cards | selectattr('kind', 'eq', 'wave') | sum(attribute='copies')
         > 2 * kit.lists.figures | selectattr('icon', 'eq', 'crab') | sum(attribute='copies') }}
    message: each player can hold back two waves, so with no more than that the tide may never come in

theme:
  icon: crab
  colors:
    ink: "#17404F"
    slate: "#4A6B76"
    rule: "#E6D3A3"
    panel: "#FFF7E3"
    accent: "#FFC93C"
    role: "#1B7F9E"
    sea: "#2FA3BD"
    foam: "#E3F6F4"
    beach: "#FBE3A8"
    dune: "#E2A94A"
    coral: "#F0623F"
    # One for each kind of card.
    path: "#B4560F"
    wave: "#14668A"
    friend: "#6C5E91"
