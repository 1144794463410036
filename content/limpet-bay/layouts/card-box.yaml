# The built-in tuck box, which sizes itself, with another color and two panels of its own.
extends: tuck-box
boxes:
  box: {background: wave, color: white}
  front-panel: {padding: 0, use: cover}
  back-panel:
    padding: 5mm
    gap: 2.5mm
    justify: space-between
    text_align: center
    column:
      - {text: "{{ kit.words.custom.motto }}", style: title, font_size: 16pt, color: accent, padding: 0 7mm}
      - height: 36mm
        stack:
          - each: [cards/lighthouse, cards/big-breaker, cards/octopus]
            piece: "{{ item }}"
            anchor: center
            offset: ["{{ 15 * (loop.index - 2) }}", "{{ 1.5 * ((loop.index - 2) | abs) }}"]
            rotate: "{{ 10 * (loop.index - 2) }}"
            height: 30mm
            radius: 1.2mm
            stroke: white
            stroke_width: 0.4mm
      - {text: "{{ kit.words.custom.about }}", font_size: 9pt, min_font_size: 7pt}
      - {text: "{{ kit.words.custom.players }} · {{ count }}", style: label}
