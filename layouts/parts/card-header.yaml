# The top of a game card: scenery, the tab, the title and an emblem. It takes a share of any spare height.
params: {scene: "", icon: "", color: ink, sky: "{{ color }}", form: circle, emblem: "", type: "", code: "",
         aside: "", flag: "", flag_icon: ""}
box:
  id: header
  grow: 1
  min_height: 31.5mm
  stack:
    - {use: scenery, with: {scene: "{{ scene }}", color: "{{ sky }}", type: "{{ type }}"}}
    - {when: "{{ scene != 'role' }}", use: ground}
    - padding: [3.6mm, 3.4mm, 0, 0]
      column:
        - gap: 1.2mm
          align: center
          row:
            - {use: tab, with: {label: "{{ kit.words.cards[scene].kind }}", icon: "{{ icon }}", color: "{{ color }}"}}
            - {when: "{{ code }}", use: disc, margin: [0, -0.2mm, 0, -0.8mm], with: {label: "{{ code }}", color: "{{ color }}", across: 5}}
            - {text: "{{ aside }}", style: label, grow: 1, height: 5mm, justify: center, min_font_size: 6pt,
               overflow: "{{ 'ellipsis' if scene == 'role' }}"}
            - {when: "{{ flag }}", use: pill, with: {label: "{{ flag }}", icon: "{{ flag_icon }}", tall: 4.6}}
        - grow: 1
          row:
            - {id: title, text: "{{ name }}", style: title, grow: 1, min_font_size: 10pt,
               height: "{{ 18.6 if scene == 'role' else 14.2 }}", margin: [2.4mm, 0, 0, 4mm]}
            # The emblem gives way to the title's longest word, which would otherwise be broken.
            - id: emblem
              width: "{{ 28 if scene == 'role' else 21.5 }}"
              min_width: 15mm
              give_way: true
              stack:
                - when: "{{ scene == 'role' }}"
                  use: portrait
                  with: {icon: "{{ emblem }}", image: "{{ image }}", art: "{{ art }}", color: "{{ color }}"}
                  width: 32mm
                  height: 100%
                  give_way: true
                  margin: [0, 0, 0, -4mm]
                  anchor: bottom-right
                  offset: [1.6mm, 0]
                - when: "{{ scene == 'milestone' and not image }}"
                  shape: M6 13L2.4 23.6L6 22.6L8.2 25.6L11 17L13.8 25.6L16 22.6L19.6 23.6L16 13Z
                  view: [22, 22]
                  size: 22mm
                  give_way: true
                  margin: [0, -0.25mm]
                  anchor: center
                  offset: [0, -1.4mm]
                  fill: accent
                - when: "{{ scene != 'role' and not image }}"
                  use: badge
                  with: {icon: "{{ emblem }}", color: "{{ sky }}", form: "{{ form }}"}
                  size: 21mm
                  give_way: true
                  margin: [0, 0.25mm]
                  anchor: center
                  offset: [0, -0.4mm]
                - when: "{{ scene != 'role' and image }}"
                  view: [19.5, 19.5]
                  size: 19.5mm
                  give_way: true
                  margin: [0, 0, 0, 1.5mm]
                  anchor: right
                  offset: [-0.6mm, -0.6mm]
                  stack: [{image: "{{ image }}", fit: cover, radius: 2mm}]
    - {when: "{{ scene == 'role' }}", use: ground}
