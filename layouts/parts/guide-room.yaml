# What a GM is asked at the table. Questions that cannot arise in this kit are left out.
box:
  style: section
  let:
    all: "{{ words.room }}"
    several: "{{ tables | length > 1 }}"
    has_shared: "{{ maps | selectattr('shared') | list }}"
  column:
    - {use: heading, with: {label: "{{ all.heading }}", icon: messages-square, note: "{{ all.note }}", color: role}}
    - use: guide-pairs
      with:
        texts:
          - "{{ all.talk if several else all.one_table }}"
          - "{% if several %}{{ all.message }} {{ all.no_slips if 'slips' in kit.without else all.slips }}{% endif %}"
          - "{{ all.shared if has_shared else '' }}"
          - "{{ all.acted }}"
          - "{{ all.passing }}"
          - "{{ all.resolved }} {{ all.milestone if milestones }}"
          - "{{ all.spent if maps | length > 1 else '' }}"
          - "{{ all.effects }}"
          - "{{ all.finished if several else '' }}"
          - "{{ all.clock }}"
          - "{{ all.late }}"
          - "{{ all.dice }}"
