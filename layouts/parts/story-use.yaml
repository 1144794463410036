# One use of story points, with its cost and its limit.
params: {spending: "", zoom: 1}
box:
  use: reference-entry
  with:
    icon: "{{ spending.icon or 'star' }}"
    label: "{{ spending.name }}"
    tag: "{{ kit.words.reference.story.points.varies if spending.cost == '' else (spending.cost ~ ' ' ~ spending.per) | trim }}"
    tag_icon: star
    text: "{{ spending.text }}"
    limit: "{{ spending.limit }}"
    color: accent
    zoom: "{{ zoom }}"
