# Explains the kinds of feature that this map has.
box:
  let:
    kinds: "{{ features | map(attribute='kind') | list }}"
    colors: "{{ kit.theme.map }}"
  gap: 3.2
  align: center
  font_size: 8pt
  min_font_size: 6pt
  row:
    - each:
        - {name: highway, shown: "{{ 'highway' in kinds }}"}
        - {name: road, shown: "{{ 'road' in kinds }}"}
        - {name: rail, shown: "{{ 'rail' in kinds }}"}
        - {name: water, shown: "{{ 'river' in kinds or 'creek' in kinds or 'lake' in kinds }}"}
        - {name: park, shown: "{{ 'park' in kinds }}"}
        - {name: location, shown: true}
      when: "{{ item.shown }}"
      gap: 1.3
      align: center
      row:
        - when: "{{ item.name in ('highway', 'road', 'water') }}"
          let: {paint: "{{ colors.street if item.name == 'road' else colors[item.name] }}"}
          width: 6
          height: 2.8
          background: "{{ paint }}"
          border: "0.25 {{ paint | shade(78) }}"
          # A shield and a ripple tell them apart in black and white too.
          stack:
            - {when: "{{ item.name == 'highway' }}", shape: M1.6 -.1H3.9V1.2Q3.9 2.1 2.75 2.6Q1.6 2.1 1.6 1.2Z, fill: ink}
            - {when: "{{ item.name == 'water' }}", shape: M.7 1.15q.5 -.9 1 0t1 0t1 0t1 0, fill: none,
               stroke: "{{ paint | shade(60) }}", stroke_width: 0.25}
        - when: "{{ item.name == 'rail' }}"
          width: 6
          height: 2
          shape: M0 1H6M.6 0V2M2.2 0V2M3.8 0V2M5.4 0V2
          stroke: slate
          stroke_width: 0.3
        - when: "{{ item.name == 'park' }}"
          width: 6
          height: 4
          radius: 0.8
          background: "{{ colors.park }}"
          shape: M3 .4L3.7 1.7H3.4L4.1 3H3.2V3.6H2.8V3H1.9L2.6 1.7H2.3Z
          fill: "{{ colors.tree }}"
        - when: "{{ item.name == 'location' }}"
          size: 4.8
          padding: 0.9
          radius: 2.4
          background: ink
          color: white
          icon: map-pin
        - {text: "{{ kit.words.map.legend[item.name] }}", max_lines: 1}
