# One deck's pages in the PDF of `kitgen stats --report`. Its variables are in docs/template-data.md.
size: page
styles:
  tile: {grow: 1, background: panel, radius: 1.6mm, padding: 2.2mm 3mm, gap: 0.8mm}
  tile-label: {font: display, font_size: 8.5pt, uppercase: true, letter_spacing: 0.06em, max_lines: 1, overflow: ellipsis}
  tile-figure: {font: display, bold: true, font_size: 22pt, min_font_size: 9pt, line_height: 1, max_lines: 1, overflow: ellipsis, color: role}
  charts: {gap: 7mm, keep: together}
  chart: {grow: 1, gap: 1.2mm}
front:
  style: base
  gap: 2mm
  let:
    words: "{{ kit.words.stats }}"
    hues: "{{ kit.theme.palette }}"
    charts: "{{ categories | length + figures | length }}"
    wide_pairs: "{{ pairs and pairs[0].columns | length > 12 }}"
    wide_averages: "{{ averages and averages[0].columns | length > 6 }}"
  column:
    - grow: 1
      gap: 4.5mm
      overflow: continue
      column:
        - use: page-header
          with:
            label: "{{ words.label }}"
            icon: chart-column
            title: "{{ name }}"
            shorten: true
            subtitle: "{{ words.subtitle }}"
        - gap: 3mm
          keep: together
          row:
            - style: tile
              column: [{text: "{{ words.different }}", style: tile-label}, {text: "{{ different }}", style: tile-figure}]
            - style: tile
              column: [{text: "{{ words.copies }}", style: tile-label}, {text: "{{ copies }}", style: tile-figure}]
            - each: "{{ figures[:1] }}"
              style: tile
              column:
                - {text: "{{ words.average | fill(field=item.header) }}", style: tile-label}
                - {text: "{{ '%.1f' | format(item.summary.mean) }}", style: tile-figure}
            - when: "{{ word_counts }}"
              style: tile
              column:
                - {text: "{{ words.average_words }}", style: tile-label}
                - {text: "{{ '%.1f' | format(word_counts.summary.mean) }}", style: tile-figure}

        # What the deck is made of. A few charts share one row; of more, categories and figures have rows of their own.
        - each: >-
            {{ (categories + figures) | batch(3) if charts <= 3 else
            categories | batch(2 if categories | length == 4 else 3) + figures | batch(2 if figures | length == 4 else 3) }}
          as: fields
          style: charts
          row:
            - each: "{{ fields }}"
              as: field
              style: chart
              column:
                - {use: stats-heading, with: {label: "{{ field.header }}", icon: "{{ 'chart-column' if field.summary else 'shapes' }}"}}
                - {when: "{{ field.summary }}", use: stats-columns, with: {field: "{{ field }}", tall: "{{ 36 if charts <= 3 else 20 }}"}}
                - when: "{{ not field.summary }}"
                  each: "{{ field.bars }}"
                  use: stats-bar
                  with:
                    label: "{{ item.label }}"
                    share: "{{ item.copies / copies }}"
                    figure: "{{ item.copies }}"
                    aside: "{{ (item.copies / copies) | percent }}"
                    color: "{{ hues[loop.index0 % hues | length] }}"

        # One field against another.
        - each: >-
            {{ pairs | batch(1 if wide_pairs else 2) + averages | batch(1 if wide_averages else 2)
            if wide_pairs or wide_averages else (pairs + averages) | batch(2) }}
          as: tables
          style: charts
          row:
            - each: "{{ tables }}"
              style: chart
              column:
                - when: "{{ 'across' in item }}"
                  use: stats-heading
                  with: {label: "{{ words.pair | fill(one=item.down, other=item.across) }}", icon: grid-3x3}
                - when: "{{ 'across' not in item }}"
                  use: stats-heading
                  with: {label: "{{ words.averages | fill(field=item.down) }}", icon: sigma}
                - {use: stats-table, with: {table: "{{ item }}", color: "{{ 'role' if 'across' in item else 'milestone' }}"}}

        # How much there is to read.
        - when: "{{ word_counts or fullest }}"
          style: charts
          row:
            - when: "{{ word_counts }}"
              style: chart
              column:
                - {use: stats-heading, with: {label: "{{ words.words }}", icon: file-text}}
                - {use: stats-columns, with: {field: "{{ word_counts }}", tall: 17, color: event}}
            - when: "{{ word_counts }}"
              style: chart
              column:
                - {use: stats-heading, with: {label: "{{ words.wordiest }}", icon: book-open}}
                - each: "{{ wordiest }}"
                  use: stats-bar
                  with:
                    label: "{{ item.name }}"
                    label_width: 48%
                    share: "{{ item.value / wordiest[0].value }}"
                    figure: "{{ item.value }}"
                    color: event 55%
            - when: "{{ fullest }}"
              style: chart
              column:
                - {use: stats-heading, with: {label: "{{ words.fullest }}", icon: ruler}}
                - each: "{{ fullest }}"
                  use: stats-bar
                  with:
                    label: "{{ item.name }}"
                    label_width: "{{ 48 if word_counts else 24 }}%"
                    share: "{{ item.value / [1, fullest[0].value] | max }}"
                    figure: "{{ (item.value * 100) | round | int }}%"
                    color: "{{ 'crisis' if item.value > 1 else 'accent' }}"
                - {text: "{{ words.past_full if fullest[0].value > 1 else words.room_used }}", style: aside, font_size: 8pt}
        - when: "{{ constants }}"
          style: aside
          let:
            listed: "{% for each in constants[:12] %}{{ each.header }} {{ each.bars[0].label }}{{ ', ' if not loop.last }}{% endfor %}"
          text: "{{ words.constants | fill(fields=listed ~ (', …' if constants[12:])) }}"
        - {when: "{{ uncharted }}", text: "{{ words.uncharted | fill(n=uncharted) }}", style: aside}
        - {when: "{{ unmeasured }}", text: "{{ words.unmeasured | fill(n=unmeasured) }}", style: aside}

    - style: fine
      font_size: 7pt
      gap: 4mm
      row:
        - {text: "{{ kit.title }}", uppercase: true, letter_spacing: 0.06em, grow: 1, max_lines: 1, overflow: ellipsis}
        - {when: "{{ name != kit.title }}", text: "{{ name }}", grow: 1, text_align: right, max_lines: 1, overflow: ellipsis}
        - when: "{{ kit.piece.leaves > 1 }}"
          text: "{{ kit.words.cards.page | fill(n=kit.piece.leaf, count=kit.piece.leaves) }}"
