# The built-in standee, with a beach behind its figure.
extends: standee
boxes:
  figure:
    background: foam
    column:
      - grow: 1
        color: "{{ color }}"  # icons/crab.svg takes it wherever it says currentColor
        stack:
          - {use: surf, with: {color: "sea 45%", crests: 3}, anchor: bottom, width: 100%, height: 14mm}
          - {anchor: bottom, width: 100%, height: 7mm, background: beach}
          - {icon: "{{ icon }}", anchor: bottom, size: 24mm}
      - {text: "{{ name }}", style: title, font_size: 13pt, min_font_size: 7pt, text_align: center, justify: center,
         height: 8mm, padding: 0 2mm, background: "{{ color }}", color: "{{ color | legible('ink') }}"}
