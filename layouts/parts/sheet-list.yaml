# A character's traits or stuff, on so many lines.
params: {key: "", entries: [], words: "", icon: "", lines: 6}
box:
  grow: 1
  column:
    - use: heading
      with: {label: "{{ words.label }}", icon: "{{ icon }}",
             note: "{{ words.note if key != 'trait' or kit.rules.story.adds_traits }}"}
    - each: "{{ lines }}"
      use: sheet-line
      grow: 1
      min_height: 9.2mm
      with: {key: "{{ key }}", number: "{{ item }}", entry: "{{ entries[item - 1] if item <= entries | length else '' }}"}
