# One page for whoever cuts: the order of cuts, each kind of sheet in this build, and how tiles and boxes are joined.
size: page
styles:
  page-title: {min_font_size: 12pt}
front:
  style: base
  padding: 1mm 3mm 0
  let:
    printing: "{{ kit.words.printing }}"
    guide: "{{ kit.words.printing.guide }}"
    work: >-
      {{ kit.words.printing.work | fill(cuts=kit.words.printing.guide.cuts | fill(n=effort.cuts) if effort.cuts else
      kit.words.printing.guide.outlines | fill(n=effort.shapes), time=kit.words.printing.minutes | fill(n=effort.minutes)) }}
    per_row: >-
      {{ grids | length if tilings and (shapes or corners or creases)
      else [1, 1, 2, 3, 4 if tilings else 2, 3, 3, 4, 4, 5, 5][grids | length] }}
    steps: >-
      {{ (['strips', 'across'] if strips else []) + (['fold'] if folds else []) + (['shapes'] if shapes else [])
      + (['corners'] if corners else []) + (['crease'] if creases else []) + (['stand'] if stands else [])
      + (['sleeve'] if sleeves else []) + ['pack' if labels else 'stack'] }}
  gap: 2mm
  column:
    - use: page-header
      with: {label: "{{ guide.tab }}", icon: scissors, title: "{{ title }}", shorten: true,
             subtitle: "{{ guide.shapes_summary if shapes else guide.summary }} {{ work }}"}

    - {when: "{{ grids }}", use: heading, with: {label: "{{ guide.steps }}", icon: list-ordered, note: "{{ guide.steps_note }}"}}
    - when: "{{ grids }}"
      gap: 2mm
      row_gap: 2mm
      per_row: "{{ steps | length if steps | length <= 5 else (steps | length + 1) // 2 }}"
      row:
        - each: "{{ steps }}"
          use: print-tip
          with:
            words: "{{ guide[item] }}"
            number: "{{ loop.index }}"
            color: "{{ 'crisis' if item == 'strips' else 'role' if item == 'across' else 'ink' }}"
            text: >-
              {% if item == 'sleeve' %}{{ guide.sleeve.text }}{% for size in sleeves[:3]
              %}<br><b>{{ printing.size | fill(width=size.width, height=size.height) }}</b>{% endfor %}{% endif %}

    - when: "{{ grids }}"
      use: heading
      margin: [2.5mm, 0, 0]
      with: {label: "{{ guide.grids }}", icon: grid-3x3, note: "{{ guide.bleed_note if bleed else guide.grids_note }}"}
    - when: "{{ grids }}"
      let:
        rows: "{{ (grids | length + per_row - 1) // per_row }}"
        room: "{{ [kit.piece.height - (149 if tilings else 99) - (24 if steps | length > 5 else 12 if steps | length == 5 else 0) - (7 if not_shown else 0) - (38 if boxes else 0), 52 if boxes and tilings else 80] | max }}"
      per_row: "{{ per_row }}"
      gap: 3mm
      row_gap: 2mm
      row:
        - each: "{{ grids }}"
          let: {across: "{{ [room / rows - (28 if shapes else 24.5), (kit.piece.width - 6) / per_row - 8, 125] | min }}"}
          align: center
          text_align: center
          column:
            - height: "{{ across + 3.5 }}"
              padding: [2mm, 0, 1.5mm]
              justify: end
              column: [{use: cut-diagram, with: {grid: "{{ item }}", across: "{{ across }}"}}]
            - {text: "{{ item.decks }}", style: name, bold: true, font_size: 9.5pt,
               min_font_size: 6pt, max_lines: 2, overflow: ellipsis, align_self: stretch}
            - font_size: 8pt
              color: slate
              text: >-
                {{ printing.size | fill(width=item.width, height=item.height) }}<br>{{
                guide.each | fill(count=item.per_sheet) if item.pieces > item.per_sheet > 1 else guide.pieces | fill(n=item.pieces) }}
                · {{ printing.sheets | fill(n=item.sheets) }}{%
                if item.cuts %}<br>{{ guide.cuts | fill(n=item.cuts) }}{% endif %}{%
                if item.shapes %}<br>{{ guide.outlines | fill(n=item.shapes) }}{% endif %}
    - {when: "{{ not_shown }}", text: "{{ guide.more | fill(n=not_shown) }}", style: aside, text_align: center}

    - when: "{{ tilings }}"
      use: heading
      margin: [2.5mm, 0, 0]
      with: {label: "{{ guide.tiles }}", icon: map, note: "{{ guide.tiles_note }}"}
    - when: "{{ tilings }}"
      gap: 5mm
      align: center
      row:
        - each: "{{ tilings }}"
          as: tiling
          let:
            wide: "{{ [46, 30 * tiling.width / tiling.height] | min }}"
            tall: "{{ [30, 46 * tiling.height / tiling.width] | min }}"
          width: 48mm
          align: center
          gap: 1mm
          column:
            - width: "{{ wide }}"
              height: "{{ tall }}"
              stack:
                - each: "{{ tiling.tiles }}"
                  anchor: top-left
                  offset: ["{{ item.column * wide / tiling.columns }}", "{{ item.row * tall / tiling.rows }}"]
                  width: "{{ wide / tiling.columns }}"
                  height: "{{ tall / tiling.rows }}"
                  background: "milestone {{ 24 if (item.row + item.column) is even else 12 }}%"
                  border: 0.2mm milestone
                  justify: center
                  column:
                    - height: 100%
                      first_fit:
                        - {text: "{{ item.name }}", style: subhead, font_size: 9pt, min_font_size: 6pt, text_align: center, justify: center}
                        - {}
            - {text: "{{ tiling.names }}", style: name, bold: true, font_size: 9.5pt,
               min_font_size: 6pt, max_lines: 2, overflow: ellipsis, text_align: center, align_self: stretch}
        - {use: print-joining, grow: 1}

    - {when: "{{ boxes }}", use: print-box}
    - {grow: 1}
    - {use: print-footer, with: {label: "{{ guide.tab }}"}}
