# Denver in a blizzard. This replaces the built-in scenery behind every title in the kit.
params: {scene: page, color: role, type: ""}
box:
  clip: true
  let:
    pale: "{{ color | legible == '#000000' }}"  # amber needs half as much again to show
    strength: "{{ 1.5 if pale else 1 }}"
  background: "{{ color | tint((19 if scene == 'back' else 15) * strength) }}"
  stack:
    # The sky
    - {when: "{{ scene == 'back' }}", use: halo, with: {color: "{{ color }}", form: "{{ type }}"}}
    - {when: "{{ scene == 'milestone' }}", shape: star, sides: 20, inner: 0.16, size: 190mm, anchor: top-right, offset: [81mm, -75mm],
       fill: "{{ color }} 6%"}
    - {when: "{{ scene in ['role', 'page', 'map'] }}", shape: circle, size: 31mm, anchor: bottom-right, fill: "{{ color }} 7%",
       offset: "{{ [-1.8, -3.5] if scene == 'role' else [-10, -2] }}"}
    - {when: "{{ scene not in ['token', 'reference', 'event', 'milestone'] }}", use: snow}
    - when: "{{ scene == 'back' }}"
      each: [[-24, 5.5, 5], [24, 5.5, 5], [-25, 34, 3.4], [25, 34, 3.4]]
      icon: snowflake
      color: white
      anchor: top
      size: "{{ item[2] }}"
      offset: "{{ item[:2] }}"
    - when: "{{ scene == 'event' }}"
      each: [[-14, 3.4], [-3, 6.4]]
      shape: M0 2.4H13.6A1.2 1.2 0 1 0 12.5 .8M5 4.6H9
      stroke: white
      stroke_width: 0.4
      cap: round
      width: 15mm
      anchor: top-right
      offset: "{{ item }}"

    # The mountains
    - {when: "{{ scene == 'reference' }}", use: peaks, with: {color: "{{ color }}", strength: "{{ strength }}"}, width: 24mm,
       anchor: bottom-right}
    - when: "{{ scene != 'reference' }}"
      use: ridge
      with: {color: "{{ color }}", strength: "{{ strength }}"}
      anchor: bottom-right
      width: "{{ {'token': 30, 'page': 80, 'map': 62, 'back': 78}.get(scene, 70) }}"
      height: "{{ {'token': 8, 'page': 27, 'map': 24, 'back': 25, 'role': 26}.get(scene, 17) }}"
    - {when: "{{ scene in ['page', 'map'] }}", height: 4.2mm, width: 100%, anchor: bottom, background: "{{ color | tint(32 * strength) }}"}

    # What stands before them
    - {when: "{{ scene == 'back' }}", use: skyline, with: {color: "{{ color }}", windows: white}, width: 44mm, anchor: bottom}
    - when: "{{ scene == 'back' }}"
      each: [[-28.5, 10], [-24.5, 7.5], [25, 7], [29, 10.5]]
      use: pine
      with: {color: "{{ color }}"}
      height: "{{ item[1] }}"
      anchor: bottom
      offset: ["{{ item[0] }}", -1mm]
    - when: "{{ scene in ['role', 'event'] }}"
      each: [[1.5, 9], [6, 11], [12, 7.5], ["{{ 'x' | vary(19, 26) }}", 6.5]]
      use: pine
      with: {color: "{{ color if scene == 'role' else 'ink' }}"}
      height: "{{ item[1] * (1.1 if scene == 'role' else 0.78) }}"
      rotate: "{{ 9 if scene == 'event' else 0 }}"
      anchor: bottom-left
      offset: ["{{ item[0] }}", -0.9mm]
    - {when: "{{ scene == 'milestone' }}", each: [[0.6, -0.4], [22.5, 0.8]], use: blocks, anchor: bottom-left, offset: "{{ item }}"}
    - {when: "{{ scene == 'crisis' }}", use: blocks, anchor: bottom-right, offset: [-0.8mm, 0.2mm]}
    - {when: "{{ scene == 'crisis' }}", use: trouble, with: {type: "{{ type }}", color: "{{ color }}"}, anchor: bottom-left}
    - {when: "{{ scene in ['page', 'map'] }}", use: skyline, width: 40mm, anchor: bottom-right,
       offset: ["{{ -32 if scene == 'page' else -6 }}", 0],
       with: {color: "{{ color if scene == 'page' else 'ink' }}", windows: "{{ 'white' if scene == 'page' else 'accent' }}"}}
    - when: "{{ scene == 'page' }}"
      each: [[-73, 9], [-1, 12]]
      use: pine
      with: {color: "{{ color }}"}
      height: "{{ item[1] }}"
      anchor: bottom-right
      offset: ["{{ item[0] }}", -1mm]
