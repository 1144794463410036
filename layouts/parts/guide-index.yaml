# The GM guide's index of crises.
box:
  gap: 4mm
  font_size: 9pt
  let:
    # The lowest, a middling and the highest Skill, where there are more than the page has room for.
    shown: "{{ skills if skills | length <= 3 else [skills[0], skills[(skills | length) // 2], skills[-1]] }}"
  column:
    - column:
        - {use: heading, with: {label: "{{ words.index.heading }}", icon: triangle-alert, note: "{{ words.index.note }}", color: crisis}}
        - columns: [44fr, 42fr, 9fr, 11fr, 14fr, "{{ 17 * (shown | length) }}fr", 6mm]
          gap: 1.5mm
          header: 1
          align: center
          table:
            - style: head
              row:
                - {each: [crisis, place], text: "{{ words.index[item] }}"}
                - {each: [minimum, stage, resolve], text: "{{ words.index[item] }}", text_align: center}
                - row: [{each: "{{ shown }}", text: "{{ words.index.skill | fill(n=item) }}", grow: 1, text_align: center}]
                - {text: ":mail:", uppercase: false, text_align: center}
            - each: "{{ crises | sort(attribute='map.code,location.number') | list }}"
              as: crisis
              style: line
              padding: 0.6mm 2mm
              row:
                - {text: "{{ crisis.name }}{{ ' :play:' if crisis.set_out else '' }}", style: entry, font_size: 9.5pt}
                - {text: "**{{ crisis.map.code }}{{ crisis.location.number }}** {{ crisis.location.name }}"}
                - {each: "{{ [crisis.minimum, crisis.stage_tn, crisis.resolve_tn] }}", text: "{{ item }}", style: number, font_size: 9.5pt}
                - row:
                    - each: "{{ crisis.odds }}"
                      when: "{{ item.skill in shown }}"
                      text: "{{ item.resolve }} · **{{ item.likely or '–' }}**"
                      grow: 1
                      text_align: center
                - {text: "{{ crisis.envelope }}", text_align: center}
        - {text: "{{ words.index.legend }} {{ words.index.with_specialty if rules.has_specialties }}", font_size: 8.5pt, color: slate, padding: 1.5mm 2mm 0}
