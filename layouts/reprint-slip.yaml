# Goes with a partial build: what to print, and what to take out of and put in each envelope.
size: page
styles:
  page-title: {min_font_size: 12pt}
front:
  style: base
  padding: 1mm 3mm 0
  let:
    slip: "{{ kit.words.printing.slip }}"
    paper_name: "{{ paper.name or kit.words.printing.size | fill(width=paper.width, height=paper.height) }}"
  column:
    - grow: 1
      overflow: continue
      gap: 1mm
      column:
        - use: page-header
          with:
            label: "{{ slip.tab }}"
            icon: refresh-cw
            title: "{{ title }}"
            shorten: true
            subtitle: "{{ slip.summary }} {{ kit.words.printing.plan.players | fill(n=players) if players }}"
        - when: "{{ files }}"
          use: heading
          with: {label: "{{ slip.files }}", icon: printer, note: "{{ slip.files_note | fill(paper=paper_name) }}"}
        - {when: "{{ files }}", use: print-files}
        - each: "{{ envelopes }}"
          as: envelope
          margin: [4mm, 0, 0]
          let: {has_edits: "{{ envelope.swaps | selectattr('differences') | list or envelope.swaps | selectattr('fields_are_the_same') | list
                             or envelope.swaps | selectattr('is_label') | selectattr('take_out') | list }}"}
          columns: [3.6mm, "{{ 18 if has_edits else 30 }}%", "{{ 16 if has_edits else 29 }}%", 1fr, auto, auto]
          header: 2
          gap: 3.5mm
          align: center
          table:
            - margin: [0, 0, 1mm]
              column:
                - use: heading
                  with:
                    icon: mail
                    color: role
                    label: "{{ slip.envelope | fill(name=envelope.name, code=envelope.code) if envelope.code else envelope.name }}"
            - style: label
              font_size: 7.5pt
              color: slate
              padding: [1.2mm, 2mm]
              row:
                - {}
                - {each: [piece, id, reason], text: "{{ slip.columns[item] }}"}
                - {each: [take_out, put_in], text: "{{ slip.columns[item] }}", text_align: center}
            - each: "{{ envelope.swaps }}"
              keep: together
              padding: [1.05mm, 2mm]
              radius: 1.2mm
              background: "{{ 'panel' if loop.index is odd else 'none' }}"
              row:
                - {size: 3.6mm, radius: 0.7mm, border: 0.3mm ink, background: white}
                - {text: "{{ slip.label | fill(name=item.name) if item.is_label else item.name }}", style: name, font_size: 10pt, max_lines: 2, overflow: ellipsis}
                - {text: "{{ item.id }}", color: slate, max_lines: 5, overflow: ellipsis}
                - gap: 2mm
                  align: center
                  row:
                    - {text: "{{ slip.reasons[item.reason] }}", min_width: 14mm}
                    - {when: "{{ item.is_label and item.take_out }}", text: "{{ slip.swap_label }}", width: 76%, give_way: true}
                    - when: "{{ item.differences or item.fields_are_the_same }}"
                      width: 76%
                      give_way: true
                      gap: 0.4mm
                      column:
                        - each: "{{ item.differences }}"
                          as: edit
                          text: >-
                            {{ slip.difference | fill(field=edit.field, old=edit.old or slip.blank, new=edit.new or slip.blank) }}
                          max_lines: 6
                          overflow: ellipsis
                        - {when: "{{ item.further_differences }}", color: slate,
                           text: "{{ slip.further_differences | fill(n=item.further_differences) }}"}
                        - {when: "{{ item.fields_are_the_same }}", text: "{{ slip.same_fields }}", font_size: 8pt, color: slate}
                - {text: "{{ item.take_out or '–' }}", style: subhead, color: crisis, text_align: center}
                - {text: "{{ item.put_in or '–' }}", style: subhead, color: milestone, text_align: center}
        - when: "{{ grids and files }}"
          let:
            guide: "{{ kit.words.printing.guide }}"
            steps: >-
              {{ ([slip.cut] if strips else []) + ([guide.fold] if folds else []) + ([guide.shapes] if shapes else [])
              + ([guide.corners] if corners else []) + ([guide.crease] if creases else []) + ([guide.stand] if stands else []) }}
          keep: together
          margin: [4mm, 0, 0]
          gap: 2mm
          column:
            - {use: heading, with: {label: "{{ guide.tab }}", icon: scissors}}
            - gap: 2mm
              row_gap: 2mm
              per_row: "{{ [steps | length, 1] | max if steps | length <= 4 else 3 }}"
              row: [{each: "{{ steps }}", use: print-tip, with: {words: "{{ item }}", number: "{{ loop.index }}"}}]
        - {when: "{{ booklets and files }}", use: print-booklets, margin: [2.5mm, 0, 0]}
        - when: "{{ tiles and files }}"
          let: {guide: "{{ kit.words.printing.guide }}"}
          keep: together
          margin: [4mm, 0, 0]
          gap: 2mm
          column:
            - {use: heading, with: {label: "{{ guide.tiles }}", icon: map, note: "{{ guide.tiles_note }}"}}
            - {use: print-joining}
        - {when: "{{ boxes and files }}", use: print-box}
        - {text: "{{ slip.record }}", margin: [4mm, 0, 0], font_size: 10pt}
    - {use: print-footer, with: {label: "{{ slip.tab }}"}}
