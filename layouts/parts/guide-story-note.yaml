# Says that a kit's story game is no part of its crisis game.
box:
  use: reference-note
  font_size: 9pt
  with: {icon: dices, color: slate, text: "{{ kit.words.host.story_game | fill(code=kit.words.envelopes.story.code) }}"}
