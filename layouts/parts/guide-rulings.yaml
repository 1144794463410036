# The rulings in force. Those that a setting decides follow it, and those that cannot arise in this kit are left out.
box:
  style: section
  let:
    all: "{{ words.rulings }}"
    rulings:
      - "{{ all.maps if tables | length > 1 else '' }}"
      - "{{ all.places }}"
      - "{{ all.surplus }}"
      - "{{ all['unlock_ready' if rules.unlocked_arrive == 'ready' else 'unlock'] if rules.resources.locked else '' }}"
      - "{{ all.specialty if rules.has_specialties else '' }}"
      - "{{ all.carries if rules.communication | selectattr('carries') | list else '' }}"
      - "{{ all.recover }}"
      - "{{ all.minimum }}"
      - >-
        {{ all.complication | fill(tns=rules.difficulties | map(attribute='tn') | unique | sort | join(words.separator))
        if rules.has_complications else '' }}
      - "{{ all.stress }}"
      - "{{ all[rules.on_failure] }}"
      - "{{ all.outcome }}"
      - "{{ all.messages if milestones else '' }}"
      - "{{ all.events if events else '' }}"
      - >-
        {% if events | selectattr('prerequisite') | list %}{{ all.prerequisite | fill(n=rules.prerequisite_depth)
        if rules.prerequisite_depth else all.no_prerequisite }}{% endif %}
      - "{{ all.added }}"
      - "{{ all[rules.win] }}"
      - "{{ all.overrun }}"
      - "{{ all.pace | fill(turn=rules.seconds_per_turn, between=rules.seconds_between_rounds) }}"
  column:
    - {use: heading, with: {label: "{{ all.heading }}", icon: gavel, note: "{{ all.note }}"}}
    - {use: guide-pairs, with: {texts: "{{ rulings }}"}}
