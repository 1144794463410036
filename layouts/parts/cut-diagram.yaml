# One kind of sheet, with its first cuts thick, its second thin, its shapes outlined and its folds dashed. `across` is its longer side.
params: {grid: "", across: 40}
box:
  let: {drawing: "{{ grid.drawing }}", thick: "{{ 0.9 if across > 50 else 0.65 }}"}
  width: "{{ across * grid.drawing.width }}"
  height: "{{ across * grid.drawing.height }}"
  stack:
    - {border: 0.25mm slate, background: white}
    - each:
        - {path: pieces, fill: role 18%, stroke: none, width: 0}
        - {path: shapes, fill: none, stroke: ink, width: 0.28}
        - {path: folds, fill: none, stroke: ink, width: 0.28}
        - {path: second, fill: none, stroke: role, width: 0.28}
        - {path: first, fill: none, stroke: crisis, width: 1}
      when: "{{ drawing[item.path] }}"
      shape: "{{ drawing[item.path] }}"
      view: ["{{ drawing.width }}", "{{ drawing.height }}"]
      fit: stretch
      fill: "{{ item.fill }}"
      stroke: "{{ item.stroke }}"
      stroke_width: "{{ item.width * thick / across }}"
      dash: "{{ [0.8 / across, 0.6 / across] if item.path == 'folds' else '' }}"
    - each: [first, second]
      when: "{{ drawing[item] }}"
      use: disc
      anchor: top-left
      offset: ["{{ drawing[item ~ '_at'][0] * across - 2.1 }}", "{{ drawing[item ~ '_at'][1] * across - 2.1 }}"]
      with: {label: "{{ loop.index }}", color: "{{ 'crisis' if loop.first else 'role' }}", across: 4.2}
