# One use of story points, with its cost and its limit.
params: {spending: "", zoom: 1}
box:
  use: reference-entry
  with:
    icon: "{{ spending.icon or 'star' }}"
    label: "{{ spending.name }}"
    tag: "{{ kit.words.reference.story.points.varies if spending.cost == '' else (spending.cost ~ ' ' ~ spending.per) | trim }}"
    tag_icon: star
    # A short limit would be broken in two by running on, so it has a line of its own.
    text: >-
      {{ spending.text }}{% if spending.limit %}{{ '<br>' if 12 < spending.limit | length < 28 else ' '
      }}<i>{{ spending.limit }}</i>{% endif %}
    color: accent
    zoom: "{{ zoom }}"
