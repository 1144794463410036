# A box for the cards that its deck `holds`. Its walls lie in a row: side, front, side, back, and a flap to glue.
# The lid hangs from the back, and the bottom from the front.
size: >-
  {{ (2 * holds.width + 2 * holds.depth + holds.glue) | round(2) }}x{{
     (holds.tongue + 2 * holds.depth + holds.height) | round(2) }}mm
safe: 1mm
# Clockwise from the top left corner of the first side. The lid has a slit at each end of its tongue.
cut: >-
  {% set w, h, d, t = holds.width, holds.height, holds.depth, holds.tongue %}
  {% set flap, notch, slit = [d - 1, 0.3 * w] | min, 0.15 * w, 0.1 * w %}
  M0 {{ t + d }}
  l1.5 {{ -flap }} h{{ d - 3 }} l1.5 {{ flap }}
  h{{ w / 2 - notch }} a{{ notch }} {{ notch }} 0 0 0 {{ 2 * notch }} 0 h{{ w / 2 - notch }}
  l1.5 {{ -flap }} h{{ d - 3 }} l1.5 {{ flap }}
  v{{ -d }} h{{ slit }} h{{ 0.7 - slit }}
  q0 {{ -t }} {{ t }} {{ -t }} h{{ w - 1.4 - 2 * t }} q{{ t }} 0 {{ t }} {{ t }}
  h{{ 0.7 - slit }} h{{ slit }} v{{ d }}
  l{{ holds.glue }} 3 v{{ h - 6 }} l{{ -holds.glue }} 3
  l-1.5 {{ d - 0.5 }} h{{ 3 - w }} l-1.5 {{ 0.5 - d }}
  l-1.5 {{ flap }} h{{ 3 - d }} l-1.5 {{ -flap }}
  v{{ d }} h{{ -w }} v{{ -d }}
  l-1.5 {{ flap }} h{{ 3 - d }} l-1.5 {{ -flap }} Z
folds:
  # Between the walls
  - >-
    {% set w, d = holds.width, holds.depth %}
    {% for x in [d, d + w, 2 * d + w, 2 * d + 2 * w] %} M{{ x }} {{ holds.tongue + d }} v{{ holds.height }} {% endfor %}
  # Along the top, but for the front; along the bottom; and between the lid's slits
  - M0 {{ holds.tongue + holds.depth }} h{{ holds.depth }} m{{ holds.width }} 0 h{{ holds.depth + holds.width }}
  - M0 {{ holds.tongue + holds.depth + holds.height }} h{{ 2 * holds.depth + 2 * holds.width }}
  - M{{ 2 * holds.depth + 1.1 * holds.width }} {{ holds.tongue }} h{{ 0.8 * holds.width }}
front:
  id: box
  style: base
  let:
    hue: "{{ color | default('ink', true) }}"
    w: "{{ holds.width }}"
    h: "{{ holds.height }}"
    d: "{{ holds.depth }}"
    top: "{{ holds.tongue + holds.depth }}"
    contents: "{{ holds.names | join(', ') }}"
    count: "{{ kit.words.box['pieces' if holds.is_shaped else 'cards'] | fill(n=holds.count) }}"
  background: "{{ hue }}"
  color: "{{ hue | legible('ink') }}"
  stack:
    - anchor: top-left
      offset: ["{{ d }}", "{{ top }}"]
      width: "{{ w }}"
      height: "{{ h }}"
      stack:
        - id: front-panel
          padding: ["{{ 0.15 * w + 2 }}", "{{ 0.07 * w }}", "{{ 0.07 * w }}"]
          gap: "{{ 0.03 * w }}"
          column:
            - {id: title, text: "{{ kit.title }}", style: title, font_size: "{{ [8, 0.4 * w] | max }}", min_font_size: 6pt,
               text_align: center, justify: center, height: "{{ 0.2 * h }}"}
            - grow: 1
              view: [100, 76]
              stack:
                - each: "{{ holds.shown }}"
                  let: {turn: "{{ loop.index0 - (loop.length - 1) / 2 }}"}
                  piece: "{{ item }}"
                  anchor: center
                  offset: ["{{ 21 * turn }}", "{{ 4 * (turn | abs) - 2 }}"]
                  rotate: "{{ 12 * turn }}"
                  width: 46
                  height: 66
                  radius: 2
                  stroke: "{{ hue }}"
                  stroke_width: 0.6
            - {text: "{{ count }}", style: label, font_size: "{{ [6, 0.14 * w] | max }}", min_font_size: 6pt,
               text_align: center}
        - {use: room-mark, anchor: top-left, offset: [3mm, 3mm], with: {size: 9}}

    - anchor: top-left
      offset: ["{{ 2 * d + w }}", "{{ top }}"]
      width: "{{ w }}"
      height: "{{ h }}"
      stack:
        - id: back-panel
          padding: "{{ 0.07 * w }}"
          stack:
            - {piece: "{{ holds.shown[0] }}", side: "{{ 'back' if holds.has_back else 'front' }}", radius: 2.5mm}

    - each: [{x: 0, turn: -90}, {x: "{{ d + w }}", turn: 90}]
      as: wall
      anchor: top-left
      offset: ["{{ wall.x }}", "{{ top }}"]
      width: "{{ d }}"
      height: "{{ h }}"
      rotate: "{{ wall.turn }}"
      stack:
        - {id: side-panel, use: box-spine, with: {note: "{{ contents }}", tall: "{{ d }}"}}

    - anchor: top-left
      offset: ["{{ 2 * d + w }}", "{{ holds.tongue }}"]
      width: "{{ w }}"
      height: "{{ d }}"
      rotate: 180
      stack:
        - {id: top-panel, use: box-spine, with: {note: "{{ contents }}", tall: "{{ d }}"}}

    - anchor: top-left
      offset: ["{{ d }}", "{{ top + h }}"]
      width: "{{ w }}"
      height: "{{ d }}"
      stack:
        - {id: bottom-panel, use: box-spine, with: {note: "{{ count }}", tall: "{{ d }}"}}

    # Glue holds better on bare paper. The color runs a little past each fold, in case that is not quite true.
    - each:
        - {x: "{{ 2 * d + 2 * w + 1 }}", y: "{{ top }}", across: "{{ holds.glue - 1 }}", down: "{{ h }}", turn: 90,
           words: "{{ kit.words.box.glue_side }}"}
        - {x: "{{ 2 * d + w }}", y: "{{ top + h + 1 }}", across: "{{ w }}", down: "{{ d - 1 }}", turn: 0,
           words: "{{ kit.words.box.glue_bottom }}"}
      as: flap
      anchor: top-left
      offset: ["{{ flap.x }}", "{{ flap.y }}"]
      width: "{{ flap.across }}"
      height: "{{ flap.down }}"
      rotate: "{{ flap.turn }}"
      background: white
      padding: 0 3mm
      first_fit:
        - each: ["{{ flap.words }}", "{{ kit.words.box.glue }}"]
          text: "{{ item }}"
          style: fine
          max_lines: 1
          text_align: center
          justify: center
