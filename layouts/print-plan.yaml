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
    paper_name: "{{ paper.name or kit.words.printing.size | fill(width=paper.width, height=paper.height) }}"
  column:
    - grow: 1
      overflow: continue
      gap: 2mm
      column:
        - use: page-header
          with:
            label: "{{ plan.tab }}"
            icon: printer
            title: "{{ title }}"
            shorten: true
            subtitle: >-
              {{ plan.summary | fill(sheets=printing.sheets | fill(n=sheets), paper=paper_name) }}
              {% if players %}{{ plan.players | fill(n=players) }}{% endif %}

        - {use: heading, with: {label: "{{ plan.gather }}", icon: shopping-basket, note: "{{ plan.gather_note }}"}}
        - per_row: 3
          gap: 2mm
          row_gap: 1.2mm
          row:
            - each: "{{ stocks }}"
              use: print-supply
              with:
                count: "{{ item.sheets }}"
                label: "{{ plan.stock | fill(stock=printing.stocks.get(item.id, item.id), paper=paper_name) }}"
            - each: "{{ sleeves }}"
              use: print-supply
              with:
                count: "{{ item.count }}"
                label: "{{ plan.sleeves | fill(size=printing.size | fill(width=item.width, height=item.height)) }}"
            - {use: print-supply, with: {count: "{{ envelopes }}", label: "{{ plan.envelopes | fill(n=envelopes) }}"}}
            - {each: "{{ supplies }}", use: print-supply, with: {count: "{{ item.count }}", label: "{{ item.name }}"}}
            - {when: "{{ cuts }}", use: print-supply, with: {label: "{{ plan.cutter }}"}}
            - {when: "{{ booklets }}", use: print-supply, with: {label: "{{ plan.stapler }}"}}
            - {when: "{{ tiles or labels or sides == 'fold' or booklets | selectattr('is_one_sided') | list }}", use: print-supply, with: {label: "{{ plan.glue }}"}}

        - {use: heading, margin: [2.5mm, 0, 0], with: {label: "{{ plan.settings }}", icon: sliders-horizontal}}
        - gap: 2mm
          row:
            - {use: print-tip, with: {words: "{{ plan.scale }}", icon: ruler, color: role}}
            - {use: print-tip, with: {words: "{{ plan[sides] }}", icon: "{{ 'file' if sides in ['fold', 'fronts'] else 'repeat-2' }}", color: role}}
            - {use: print-tip, with: {words: "{{ plan.low_ink if low_ink else plan.color }}", icon: droplet, color: role}}
            - use: print-tip
              with:
                words: "{{ plan.try }}"
                icon: scan-search
                color: role
                text: >-
                  {% if sides in ['fold', 'fronts'] %}{% elif back_offset %}{{ plan.offset | fill(x=back_offset[0], y=back_offset[1]) }}{%
                  else %}{{ plan.try_manual if sides == 'manual' else plan.try_backs }}{% endif %}

        - {use: heading, margin: [2.5mm, 0, -1mm], with: {label: "{{ plan.files }}", icon: printer, note: "{{ plan.files_note }}"}}
        - {use: print-files}

        - {use: heading, margin: [1.5mm, 0, 0], with: {label: "{{ plan.assemble }}", icon: scissors}}
        - gap: 2mm
          row:
            - {use: print-tip, with: {words: "{{ plan.hand_over if cuts or booklets else plan.no_cutting }}", icon: scissors, color: milestone,
                                      text: "{{ printing.booklet.hand_over if booklets else '' }}"}}
            - {use: print-tip, with: {words: "{{ plan.record }}", icon: check, color: milestone}}
        - {when: "{{ booklets }}", use: print-booklets}
    - {use: print-footer, with: {label: "{{ plan.tab }}"}}
