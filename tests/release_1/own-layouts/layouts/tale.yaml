size: bridge
front:
  padding: 4mm
  gap: 2mm
  border: 2mm sand
  column:
    - align: baseline
      row:
        - {text: "{{ name }}", bold: true, font_size: 11pt, grow: 1}
        - {when: "{{ kit.piece.leaves > 1 }}", text: "{{ kit.piece.leaf }}/{{ kit.piece.leaves }}", style: caption}
    - when: "{{ kit.piece.leaf == 1 }}"
      wrap: true
      gap: 1mm
      row_gap: 1mm
      row:
        - {each: "{{ tags | sort }}", as: tag, use: chip, with: {label: "{{ tag | capitalize }}", color: "{{ 'sea' if loop.first else 'sand' }}"}}
    - {text: "{{ text }}", grow: 1, overflow: continue}
    - {use: serial}
back:
  essential: true
  when: "{{ 'sea' in tags }}"
  justify: center
  padding: 6mm
  column:
    - {text: "{% for tag in tags %}{{ tag | upper }}{{ ' · ' if not loop.last }}{% endfor %}", text_align: center}
