# What a print shop needs to know about the files of `kitgen export --to shop`.
# title: the kit's. rows: one for each size in each file. bleed: in mm. cmyk, profile: how the colors were converted.
size: page
styles:
  caption: {font: display, font_size: 8.5pt, uppercase: true, letter_spacing: 0.06em, color: slate}
front:
  let:
    words: "{{ kit.words.order }}"
    close: "{{ rows | length > 15 }}"
  padding: 6mm
  gap: 5mm
  style: base
  font_size: 9.5pt
  overflow: continue
  column:
    - id: heading
      use: page-header
      with:
        label: "{{ words.title }}"
        icon: printer
        title: "{{ title }}"
        shorten: true
        subtitle: "{{ words.summary | fill(n=rows | sum(attribute='pieces')) }}"
    - id: files
      header: 1
      columns: [1fr, auto, auto, auto, auto, auto, auto]
      gap: 6mm
      font_size: "{{ 7.5 if close else 9.5 }}"
      table:
        - style: caption
          background: panel
          padding: 1.5mm 2mm
          row:
            - text: "{{ words.file }}"
            - text: "{{ words.pages }}"
            - text: "{{ words.trim }}"
            - text: ""
            - text: "{{ words.sides }}"
            - text: "{{ words.stock }}"
            - {text: "{{ words.pieces }}", text_align: right}
        - each: "{{ rows }}"
          as: line
          padding: "{{ 0.4 if close else 1.3 }}mm 2mm"
          border_bottom: 0.25mm rule
          row:
            - {text: "{{ line.file }}", bold: true, min_width: 25mm, max_lines: 3, overflow: ellipsis}
            - text: >-
                {{ line.first_page if line.first_page == line.last_page
                   else words.page_range | fill(first=line.first_page, last=line.last_page) }}
            - text: "{{ words.millimeters | fill(width=line.millimeters[0], height=line.millimeters[1]) }}"
            - {text: "{{ words.inches | fill(width=line.inches[0], height=line.inches[1]) }}", color: slate}
            - text: "{{ words.two_sided if line.two_sided else words.one_sided }}"
            - text: "{{ words.stocks[line.stock] if line.stock in words.stocks else line.stock }}"
              max_lines: 3
              overflow: ellipsis
            - {text: "{{ line.pieces }}", text_align: right, bold: true}
    - id: notes
      keep: together
      background: panel
      radius: 1.6mm
      padding: 3mm 4mm
      gap: 1.2mm
      column:
        - each: "{{ ['scale', 'bleed', 'backs', 'fonts'] }}"
          as: topic
          when: "{{ topic != 'backs' or rows | selectattr('two_sided') | list }}"
          align: baseline
          row:
            - {text: "{{ words.notes[topic].name }}", style: caption, width: 24mm}
            - {text: "{{ words.notes[topic].text | fill(bleed=bleed) }}", grow: 1}
        - align: baseline
          row:
            - {text: "{{ words.color }}", style: caption, width: 24mm}
            - text: "{{ (words.profile if profile else words.cmyk if cmyk else words.rgb) | fill(profile=profile) }}"
              grow: 1
    - id: blanks
      keep: together
      gap: 5mm
      row:
        - each: "{{ [['name', 3], ['contact', 3], ['sets', 1], ['date', 2]] }}"
          as: blank
          grow: "{{ blank[1] }}"
          margin: 7mm 0 0 0
          padding: 1mm 0 0 0
          border_top: 0.25mm slate
          style: caption
          text: "{{ words.blanks[blank[0]] }}"
