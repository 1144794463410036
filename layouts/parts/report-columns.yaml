# A column chart of win rates. `bars` have a win_rate, an interval and the field named by `key`; `ours` stands out.
params: {bars: [], key: "", ours: 0, axis: "", tall: 48}
box:
  gap: 1mm
  column:
    - height: "{{ tall + 4.5 }}"
      border_bottom: 0.35mm ink
      stack:
        - each: [0.25, 0.5, 0.75, 1]
          anchor: bottom-left
          offset: [0, "{{ -item * tall }}"]
          width: 100%
          height: 0.15mm
          background: rule
        - gap: 1.6mm
          row:
            - each: "{{ bars }}"
              grow: 1
              stack:
                - when: "{{ item.win_rate > 0 }}"
                  anchor: bottom
                  width: 100%
                  height: "{{ item.win_rate * tall }}"
                  radius: [0.8mm, 0.8mm, 0, 0]
                  background: "{{ 'accent' if item[key] == ours else 'role 55%' }}"
                - anchor: bottom
                  offset: [0, "{{ -item.interval[0] * tall }}"]
                  width: 0.35mm
                  height: "{{ (item.interval[1] - item.interval[0]) * tall }}"
                  background: ink
                - anchor: bottom
                  offset: [0, "{{ -item.interval[1] * tall - 0.4 }}"]
                  text: "{{ item.win_rate | percent }}"
                  font: display
                  font_size: 8pt
                  background: white
    - gap: 1.6mm
      row:
        - {each: "{{ bars }}", text: "{{ item[key] }}", grow: 1, text_align: center, font: display, bold: "{{ item[key] == ours }}"}
    - {text: "{{ axis }}", style: aside, text_align: center}
