# The first thing to read: what to gather, how to set the printer, and each file with its stock, sides and sheets.
size: page
styles:
  page-title: {min_font_size: 12pt}
front:
  style: base
  padding: 1mm 3mm 0
  let:
    printing: "{{ kit.words.printing }}"
    plan: "{{ kit.words.printing.plan }}"
    work: >-
      {{ kit.words.printing.work | fill(cuts=kit.words.printing.guide.cuts | fill(n=effort.cuts) if effort.cuts else
      kit.words.printing.guide.outlines | fill(n=effort.shapes), time=kit.words.printing.minutes | fill(n=effort.minutes)) }}
    paper_name: "{{ paper.name or kit.words.printing.size | fill(width=paper.width, height=paper.height) }}"
  column:
    - grow: 1
      overflow: continue
      gap: 2mm
      column:
        - use: page-header
          with:
            label: "{{ plan.tab }}{% if kit.room %} · {{ kit.room.name }}{% endif %}"
            icon: printer
            title: "{{ title }}"
            shorten: true
            subtitle: >-
              {{ plan.summary | fill(sheets=printing.sheets | fill(n=sheets), paper=paper_name) }}
              {% if players %}{{ plan.players | fill(n=players) }}{% endif %}

        - {use: print-facts}
        - {use: print-gather, margin: [1mm, 0, 0], with: {note: "{{ plan.room_note if kit.room }}"}}

        - {use: heading, margin: [2.5mm, 0, 0], with: {label: "{{ plan.settings }}", icon: sliders-horizontal}}
        - gap: 2mm
          row:
            - {use: print-tip, with: {words: "{{ plan.scale }}", icon: ruler, color: role}}
            - {use: print-tip, with: {words: "{{ plan[sides] }}", text: "{{ plan.one_file if one_file and 'duplex' in sides }}", icon: "{{ 'file' if sides in ['fold', 'fronts'] else 'repeat-2' }}", color: role}}
            - {use: print-tip, with: {words: "{{ plan.low_ink if low_ink else plan.color }}", icon: droplet, color: role}}
            - use: print-tip
              with:
                words: "{{ plan.try }}"
                icon: scan-search
                color: role
                text: >-
                  {% if sides in ['fold', 'fronts'] %}{% elif back_offset %}{{ plan.offset | fill(x=back_offset[0], y=back_offset[1]) }}{%
                  else %}{{ plan.try_manual if sides == 'manual' else plan.try_backs }}{% endif %}

        - {use: heading, margin: [2.5mm, 0, -1mm], with: {label: "{{ plan.files }}", icon: printer, note: "{{ plan.ranges_note if one_file and files | length > 1 else plan.files_note }}"}}
        - {use: print-files}

        - {use: heading, margin: [1.5mm, 0, 0], with: {label: "{{ plan.assemble }}", icon: scissors, note: "{{ work if effort.minutes }}"}}
        - gap: 2mm
          row:
            - {use: print-tip, with: {words: "{{ plan.hand_over if cuts or booklets else plan.no_cutting }}", icon: scissors, color: milestone,
                                      text: "{{ printing.booklet.hand_over if booklets else '' }}"}}
            - {use: print-tip, with: {words: "{{ plan.record }}", icon: check, color: milestone}}
        - {when: "{{ booklets }}", use: print-booklets}
    - {use: print-footer, with: {label: "{{ plan.tab }}"}}
