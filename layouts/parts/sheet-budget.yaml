# The points that a character is built from, where the game has any.
box:
  when: "{{ kit.rules.story.budget.values() | select('number') | list }}"
  text: >-
    {% for part, points in kit.rules.story.budget.items() if points is number -%}
    {{ kit.words.sheet.rules.budget[part] | fill(points=points) }} {% endfor %}
