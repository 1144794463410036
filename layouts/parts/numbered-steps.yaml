# Numbered instructions. Blank ones are left out.
params: {steps: []}
box:
  gap: 1.4mm
  column:
    - each: "{{ steps | select | list }}"
      as: step
      keep: together
      gap: 2.2mm
      align: center
      row:
        - {use: disc, with: {label: "{{ loop.index }}", across: 5.4}}
        - {text: "{{ step }}", grow: 1}
