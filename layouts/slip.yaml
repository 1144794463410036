# A slip for a message in any mode of communication, and for the resources that go with it.
size: 92x63
front:
  style: base
  let:
    words: "{{ kit.words.slip }}"
    modes: "{{ kit.rules.crisis.communication }}"
    carries: "{{ modes | map(attribute='carries') | max }}"
  column:
    - id: header
      background: "{{ table.color | tint(16) }}"
      padding: 3.5mm 4mm 2mm
      gap: 2.2mm
      align: center
      row:
        - {use: disc, with: {label: "{{ table.code }}", color: "{{ table.color }}", across: 8}}
        - grow: 1
          height: 8.6mm
          column:
            - {text: "{{ words.title }}", style: title, font_size: 14pt, min_font_size: 8pt, max_lines: 1}
            - {text: "{{ words.note }}", font_size: 8pt, min_font_size: 6pt, line_height: 1.1}
        - {use: write-in, width: 18mm, with: {label: "{{ words.round }}"}}
    - padding: 2.2mm 4mm 0
      gap: 3mm
      align: end
      row:
        - {use: write-in, grow: 5, with: {label: "{{ words.from }}", value: "{{ table.name }}"}}
        - {use: write-in, grow: 4, with: {label: "{{ words.to }}"}}
    - id: lines
      grow: 1
      padding: 0.5mm 4mm 2mm
      column:
        - {each: 3, grow: 1, style: ruled}
    - padding: 0 4mm 1.6mm
      gap: 3mm
      align: end
      row:
        # The modes are left out where there are more, or longer names, than the slip can list.
        - grow: 1
          height: "{{ [modes | length, 4] | min * 3.9 }}"
          first_fit:
            - justify: space-between
              column:
                - each: "{{ modes }}"
                  as: mode
                  gap: 1.3mm
                  align: center
                  row:
                    - {when: "{{ modes | length > 1 }}", use: tick-box, with: {across: 3.1, round: true}}
                    - font_size: 8pt
                      min_font_size: 6.5pt
                      max_lines: 1
                      grow: 1
                      text: >-
                        <b>{{ mode.name }}</b> · {{ words.tn | fill(tn=mode.tn) }}{% if mode.carries %}
                        · {{ words.carries | fill(n=mode.carries) }}{% endif %}
            - {}
        - gap: 1.2mm
          align: end
          column:
            - when: "{{ carries }}"
              gap: 1.3mm
              align: center
              row:
                - {text: "{{ words.sent }}", style: label, font_size: 7pt, color: slate, width: 15.5mm, text_align: right}
                - {use: tick-box, with: {across: 7}}
            - gap: 1.3mm
              align: center
              row:
                - {text: "{{ words.delivered }}", style: label, font_size: 7pt, color: slate}
                - {use: tick-box, with: {across: 3.4}}
    - {id: footer, use: footer, padding: 0 4mm 3.2mm}
