# A document's list. The steps of an outermost numbered list stand in discs.
box:
  let:
    depth: "{{ (depth | default(0)) + 1 }}"
    last_number: "{{ block.entries[-1].number or 0 }}"
    in_discs: "{{ block.numbered and depth == 1 and last_number < 100 }}"
    indent: "{{ em * (1.45 if in_discs else 0.4 + 0.55 * (last_number | string | length) if block.numbered else 0.9) }}"
    spacing: "{{ em * (0.62 if block.loose else 0.4 if in_discs else 0.22) }}"
  keep: two-lines
  gap: "{{ spacing }}"
  column:
    - each: "{{ block.entries }}"
      as: entry
      keep: two-lines
      gap: "{{ em * 0.5 }}"
      align: start
      row:
        - {when: "{{ in_discs }}", width: "{{ indent }}", height: "{{ em * 1.32 }}", stack: [
            {anchor: left, size: "{{ em * 1.32 }}", radius: 100, background: accent, color: "{{ 'accent' | legible('ink') }}",
             text: "{{ entry.number }}", font: display, bold: true, font_size: "{{ em * 0.86 }}mm", line_height: 1,
             text_align: center, justify: center}]}
        - {when: "{{ block.numbered and not in_discs }}", width: "{{ indent }}", text: "{{ entry.number }}.", bold: true,
           text_align: right}
        - {when: "{{ not block.numbered and entry.ticked is none }}", width: "{{ indent }}", text_align: center, bold: true,
           text: "{{ '•' if depth is odd else '–' }}", color: slate}
        - {when: "{{ entry.ticked is not none }}", text: "{{ ':square-check:' if entry.ticked else ':square:' }}"}
        - grow: 1
          gap: "{{ em * (0.62 if block.loose else 0.22) }}"
          column:
            - {each: "{{ entry.blocks }}", as: block, use: "document-{{ block.kind }}"}
