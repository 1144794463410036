# The banner at the top of a page: a tab, a title and a line or two, with scenery at the right.
# With `shorten`, a title that is too long is cut short instead of being an error.
params: {label: "", icon: "", title: "", subtitle: "", color: ink, sky: role, shorten: false}
box:
  min_height: 36mm
  stack:
    - {use: scenery, radius: [3mm, 3mm, 0, 0], clip: true, with: {scene: page, color: "{{ sky }}"}}
    - {use: ground}
    - padding: [4mm, 0, 6mm]
      gap: 2mm
      column:
        - {when: "{{ label or icon }}", use: tab,
           with: {label: "{{ label }}", icon: "{{ icon }}", color: "{{ color }}", tall: 6.4, indent: 5}}
        - {text: "{{ title }}", style: page-title, max_lines: 1, overflow: "{{ 'ellipsis' if shorten }}",
           margin: [0.5mm, 60mm, 0, 5mm]}
        - {when: "{{ subtitle }}", text: "{{ subtitle }}", font_size: 10.5pt, margin: [0, 78mm, 0, 5mm]}
    - anchor: top-right
      offset: [-3mm, 3mm]
      width: 56mm
      when: "{{ kit.event }}"
      justify: end
      row: [{use: event-mark, with: {tall: 11}}]
