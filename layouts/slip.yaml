# A slip for a written message, in the mode of communication that is open at the start.
size: 92x63
front:
  style: base
  let: {words: "{{ kit.words.slip }}", mode: "{{ kit.rules.crisis.communication[0] }}"}
  column:
    - id: header
      background: accent 30%
      padding: 3.5mm 4mm 2mm
      gap: 2.2mm
      align: center
      row:
        - {use: disc, with: {icon: "{{ mode.icon or 'megaphone' }}", across: 8}}
        - {text: "{{ mode.name }}", style: title, font_size: 15pt, min_font_size: 8pt, height: 8mm, justify: center, grow: 1}
        - {use: pill, with: {label: "{{ words.tn | fill(tn=mode.tn) }}", color: white}}
    - padding: 2.5mm 4mm 0
      gap: 3mm
      align: end
      row:
        - {use: write-in, grow: 5, with: {label: "{{ words.from }}", value: "{{ table.name }}"}}
        - {use: write-in, grow: 3, with: {label: "{{ words.to }}"}}
        - {use: write-in, width: 18mm, with: {label: "{{ words.round }}"}}
    - id: lines
      grow: 1
      padding: 0.5mm 4mm 1.5mm
      column:
        - {each: 4, grow: 1, style: ruled}
    - padding: 0 4mm 1.2mm
      gap: 1.5mm
      align: center
      row:
        - {text: "{{ mode.text }}", style: aside, font_size: 8pt, grow: 1}
        - {use: tick-box, with: {across: 3.4}}
        - {text: "{{ words.delivered }}", style: label, font_size: 7.5pt, color: slate}
    - {id: footer, use: footer, padding: 0 4mm 3.2mm}
