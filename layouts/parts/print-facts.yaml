# What an organizer must know before printing: who runs it, which preset this is, and what is optional or left out.
box:
  when: "{{ staff or kit.preset or optional or left_out }}"
  gap: 0.7mm
  padding: [0, 2mm]
  column:
    - each:
        - icon: users
          text: >-
            {% if staff %}{{ plan.staff | fill(n=staff | sum(attribute='count')) }} {% for job in staff
            %}{{ plan.job | fill(n=job.count, name=job.name) }}{{ '' if loop.last else plan.separator }}{% endfor %}{% endif %}
        - icon: sliders-horizontal
          text: "{{ plan.preset | fill(name=kit.preset.name, text=kit.preset.text) if kit.preset }}"
        - icon: circle-dashed
          text: >-
            {% for part in optional %}{{ plan.optional | fill(name=part.name, n=part.pieces, id=part.id) }} {% endfor %}
        - icon: circle-minus
          text: "{{ plan.left_out | fill(names=left_out) if left_out }}"
      when: "{{ item.text }}"
      gap: 1.8mm
      align: start
      row:
        - {icon: "{{ item.icon }}", size: 3.6mm, color: role}
        - {text: "{{ item.text }}", grow: 1, font_size: 9pt}
