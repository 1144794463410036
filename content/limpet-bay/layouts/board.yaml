# The board is larger than a sheet, so "tile" splits it over several. The offsets are in mm from its top left corner.
size: 262x266mm
tile: true
front:
  style: base
  let: {words: "{{ kit.words.custom }}"}
  background: beach
  stack:
    # The sea
    - {anchor: top, width: 100%, height: 24mm, background: wave}
    - {use: surf, with: {color: sea, crests: 12}, anchor: top, offset: [0, 16], width: 100%, height: 12mm}
    - {shape: "M0 35 H262 V48 Q240 56 218 50 T174 50 T130 50 T86 50 T42 50 T0 50 Z", fill: white}
    - {shape: "M0 27 H262 V44 Q240 52 218 46 T174 46 T130 46 T86 46 T42 46 T0 45 Z", fill: sea}
    - {image: art/whale.svg, anchor: top-left, offset: [12, 5], size: 36mm}
    - {image: art/boat.svg, anchor: top-left, offset: [184, 7], size: 32mm}
    - {use: logo, with: {points: 64}, anchor: top-left, offset: [52, 9], width: 128mm, height: 26mm}

    # The dunes
    - {shape: "M0 200 Q60 190 130 200 T262 200 V266 H0 Z", fill: "#F2C868"}
    - {shape: "M0 250 Q50 240 110 254 T262 246 V266 H0 Z", fill: dune}
    - each: [[3, 224, 15], [52, 247, 14], [170, 248, 14], [238, 222, 19], [186, 228, 11]]
      image: art/grass.svg
      anchor: top-left
      offset: ["{{ item[0] }}", "{{ item[1] }}"]
      size: "{{ item[2] }}"
    - {image: art/bucket.svg, anchor: top-left, offset: [18, 231], size: 30mm}
    - {image: art/gull.svg, anchor: top-left, offset: [202, 228], size: 32mm}
    - when: "{{ not tiles }}"
      anchor: top-left
      offset: [56, 226]
      width: 120mm
      text_align: center
      column:
        - {text: "{{ words.dunes }}", style: title, font_size: 30pt}
        - {text: "{{ words.dunes_note }}", font_size: 12pt, bold: true}

    # The beach: a letter for each space, and a space before a row to shift it by half a cell.
    - cells: hex
      rows:
        - " x x x x"
        - "x x x x x"
        - " x x x x"
        - "x x x x x"
      cell_size: 44mm  # the tiles are 42 mm across
      anchor: top-left
      offset: [6, 56]
      stroke: white
      stroke_width: 1.2mm
      cell:
        background: sea 45%
        stack:
          - {icon: shell, anchor: center, size: 13mm, color: white}

    # The tide's track: a start, and then for each row a splash, and a flood that points at it.
    - {anchor: top-left, offset: [231.5, 20], width: 25mm, height: 188.5mm, radius: 12.5mm, background: panel,
       border: 0.6mm ink}
    - {use: tide-space, with: {label: "{{ words.start }}", icon: arrow-down, color: accent}, anchor: top-left,
       offset: [235, 24]}
    - {anchor: top-left, offset: [243.7, 43.5], width: 0.6mm, height: 8.5mm, border_left: 0.6mm dotted ink}
    - each: 4
      as: row
      anchor: top-left
      offset: [235, "{{ 53.4 + 38.1 * (row - 1) }}"]
      gap: 1mm
      column:
        - {use: tide-space, with: {label: "{{ words.splash }}", icon: droplets, color: "sea 25%"}}
        - {use: tide-space, with: {label: "{{ words.flood }}", icon: arrow-left, color: "{{ 'ink' if row == 4 else 'wave' }}"}}

    - {when: "{{ tiles }}", use: game-in-play}
