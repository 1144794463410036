# A round token's or a hex tile's face: a rim in its color, round its emblem and name.
params: {shape: circle}
box:
  style: base
  let:
    hue: "{{ color | default('role', true) }}"
    w: "{{ kit.piece.width }}"
    h: "{{ kit.piece.height }}"
    across: "{{ [w, h] | min }}"
    picture: "{{ image | default('') }}"
    sign: "{{ icon | default('') }}"
    figure: "{{ value | default('') }}"
    has_emblem: "{{ picture != '' or sign != '' or figure != '' }}"
    is_small: "{{ across < 22 }}"
  background: "{{ hue }}"
  stack:
    - when: "{{ shape == 'circle' }}"
      shape: circle
      anchor: center
      size: "{{ across * 0.86 }}"
      fill: "{{ hue | tint(12) }}"
    - when: "{{ shape == 'hexagon' }}"
      shape: "{{ 'M1 0 L2 1 V3 L1 4 L0 3 V1 Z' if h > w else 'M0.5 0 H1.5 L2 2 L1.5 4 H0.5 L0 2 Z' }}"
      view: [2, 4]
      fit: stretch
      anchor: center
      width: 88%
      height: 88%
      fill: "{{ hue | tint(12) }}"
    - anchor: center
      width: "{{ across * 0.64 }}"
      height: "{{ across * (0.7 if has_emblem else 0.52) }}"
      justify: center
      gap: "{{ across * 0.02 }}"
      column:
        - when: "{{ has_emblem }}"
          use: piece-emblem
          align_self: center
          color: "{{ hue | shade(60) if hue | legible == '#000000' else hue }}"
          with:
            image: "{{ picture }}"
            icon: "{{ sign }}"
            label: "{{ figure }}"
            across: "{{ across * (0.54 if is_small and (figure == '' or picture ~ sign == '') else 0.36) }}"
        # Beside a picture or an icon, the value matters more than the name. A small piece has room for neither.
        - when: "{{ figure != '' and picture ~ sign != '' }}"
          text: "{{ figure }}"
          style: figure
          font_size: "{{ [6, across * 0.62] | max }}"
          min_font_size: 6pt
        - when: "{{ not has_emblem or not (is_small or (figure != '' and picture ~ sign != '' and across < 35)) }}"
          text: "{{ name }}"
          font: display
          bold: true
          text_align: center
          line_height: 1
          font_size: "{{ [6, across * (0.29 if has_emblem else 0.42)] | max }}"
          min_font_size: 6pt
    - {use: room-mark, anchor: bottom, offset: [0, "{{ -(h - across) / 2 - (2.2 if shape == 'hexagon' else 1.7) }}"], with: {size: 6}}
