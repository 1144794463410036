- {id: board, name: Board}

# These two are never printed. They are pictures for rules.md, drawn from the real board and pieces.
# A * after a tile is a shell on it. A figure's place is its middle, in mm from the board's top left corner.
- id: set-up
  name: Set-up
  copies: 0
  tiles:
    - " rock* sand* weed* rock*"
    - "sand* weed* rock* sand* weed*"
    - " weed* rock* weed* sand*"
    - "rock* sand* weed* rock* sand*"
  figures:
    - {id: tide, at: [244, 33]}
    - {id: pinch, at: [74, 243]}
    - {id: nipper, at: [116, 243]}
    - {id: sidle, at: [158, 243]}
- id: a-move
  name: A move
  copies: 0
  tiles:
    - " sea sea sea sea"
    - "sand weed* rock sand* weed"
    - " weed rock weed sand*"
    - "rock* sand weed rock sand"
  figures:
    - {id: tide, at: [244, 81]}
    - {id: pinch, at: [72, 243]}
    - {id: nipper, at: [160, 196]}
  route: M72 224 V196 L94 158 L79 132 m-2 16 l2 -16 l15 6
