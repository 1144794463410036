# The back of a game card: its kind's emblem over scenery, the kind in words, and where the card belongs.
params: {kind: "", icon: "", color: ink, form: circle, code: "", label: "", note: ""}
box:
  id: back
  style: base
  column:
    - grow: 1
      stack:
        - {use: scenery, with: {scene: back, color: "{{ color }}", type: "{{ form }}"}}
        - {use: ground}
        - {use: badge, size: 31mm, anchor: top, offset: [0, 7.5mm], with: {icon: "{{ icon }}", color: "{{ color }}", form: "{{ form }}"}}
    - padding: [1mm, 4mm, 3.2mm]
      gap: 1.4mm
      align: center
      column:
        - {text: "{{ kind }}", style: figure, font_size: "{{ 19 if kit.deck.id == 'modes' else 26 }}pt",
           uppercase: true, letter_spacing: 0.05em}
        - when: "{{ label }}"
          first_fit:
            - {when: "{{ code }}", use: pill, with: {label: "{{ code }} · {{ label }}", color: "{{ color }}", tall: 6}}
            - {use: pill, with: {label: "{{ label }}", color: "{{ color }}", tall: 6}}
        - {when: "{{ note }}", text: "{{ note }}", font_size: 7.5pt, color: slate, text_align: center}
        - {use: event-mark, with: {tall: 8}}
        - {use: footer, with: {secret: "{{ kit.deck.face_down }}"}, align_self: stretch, margin: [1mm, 0, 0]}
