# A small street scene for each type of crisis. The ground is at 8 on its 40 by 10 view.
params: {type: "", color: role}
box:
  width: 40mm
  height: 10mm
  offset: [0, 0.2mm]
  let:
    wheels: M24.2 7.4a1.1 1.1 0 1 0 2.2 0a1.1 1.1 0 1 0 -2.2 0ZM31.6 7.4a1.1 1.1 0 1 0 2.2 0a1.1 1.1 0 1 0 -2.2 0Z
    houses: M2 9V5H1.2L4.6 2.2L8 5H7.2V9ZM9.4 9V5.6H8.6L11.8 3L13 4V3H13.9V4.7L15 5.6H14.2V9Z
    windows: M3 5.4h1.1v1.2H3ZM5.1 5.4h1.1v1.2H5.1ZM10.3 6h1.1v1.1h-1.1ZM12.3 6h1.1v1.1h-1.1Z
    roofs: M1 5L4.6 2L8.2 5H7L4.6 3.1L2.2 5ZM8.4 5.6L11.8 2.8L15.2 5.6H14L11.8 3.9L9.6 5.6Z
    # Each layer is a path, its fill and its line.
    scenes:
      power:
        - [M5 9V2.2M2.8 3H7.2M17 9V2.2M14.8 3H19.2M29 9L31.4 2.6M29 2.7L33.2 4.2, none, ink, 0.5]
        - [M-1 3.4Q1 4.2 3 2.8M7 2.8Q11 5.6 15 2.8M19 2.8Q24 5.8 29.2 2.6M33 4.1Q36 5 36.4 7.6, none, ink, 0.22]
        - [M9.6 4.1l.3 1.5l.4 -1.4ZM11.4 4.2l.3 1.1l.3 -1.2ZM23 4.3l.3 1.6l.4 -1.6ZM25 4.2l.3 1.1l.3 -1.2Z, white]
      medical:
        - [M2 9V3.6H5.4V2H11.6V3.6H15V9Z, ink]
        - [M8 2.8h1v1h1v1h-1v1h-1v-1h-1v-1h1Z, white]
        - [M3 4.6h1.2v1H3ZM12.8 4.6H14v1h-1.2ZM3 6.4h1.2v1H3ZM12.8 6.4H14v1h-1.2Z, accent]
        - [M23 7.4V2.8H31.4L34 5L35.4 5.4V7.4Z, white, ink, 0.3]
        - [M23.2 5.9H35.2V6.6H23.2ZM26 3.3h.7v.7h.7v.7h-.7v.7H26v-.7h-.7V4h.7ZM29.6 2h1.3v.7h-1.3Z, crisis]
        - ["{{ wheels }}M29.8 3.5H31.2L32.9 5H29.8Z", ink]
      transport:
        - [M2 8V6.2L3.6 5.8L5 4.2H8.6L10.2 5.8L12.4 6.3V8Z, crisis]
        - [M5.3 4.7H8.3L9.4 5.8H4.4ZM4.4 4.3Q6.6 2.4 9.2 4.3ZM0 9Q3 6 7 7.6Q12 6 17 9Z, white]
        - [M20 7.2V5.2H29V2.6H32.2L33.4 4.8H35V7.2Z, accent, ink, 0.3]
        - ["{{ wheels }}M19.6 2.8H28.4V5.4H20.6ZM29.8 3.3H31.8L32.6 4.8H29.8ZM35.4 4.2Q36 7 38.4 8.2H35.4Z", ink]
      shelter:
        - ["{{ houses }}M20 9V4.8H19L27 1.8L35 4.8H34V9Z", ink]
        - ["{{ windows }}M21.4 5.4h1.4v1.3h-1.4ZM23.6 5.4H25v1.3h-1.4ZM26 5.4h2V9h-2ZM29 5.4h1.4v1.3H29ZM31.2 5.4h1.4v1.3h-1.4Z", accent]
        - ["{{ roofs }}M18.6 4.8L27 1.6L35.4 4.8H33L27 2.7L21 4.8Z", white]
      fire:
        - ["{{ houses }}", ink]
        - ["{{ windows }}M15.4 8Q13.6 6 15.6 3.8Q15.8 5 16.6 5.2Q16.2 3 18 1.8Q17.8 3.6 19.2 5Q20.2 7 18.6 8Z", accent]
        - [M22.6 7.3V4H31V3H34L35.4 5V7.3Z, crisis]
        - ["{{ wheels }}M22 3L30.6 1.8V2.5L22 3.7Z", ink]
        - [M31.8 3.6H33.7L34.6 5H31.8ZM22.6 5.5H35.4V5.9H22.6Z, white]
      water:
        - ["{{ houses }}M26.4 9V4.8H26V4.2H26.5A1.5 1.6 0 0 1 29.5 4.2H30V4.8H29.6V5.4H30.6V6.8H29.6V9ZM25.4 5.4H26.4V6.8H25.4Z", ink]
        - ["{{ windows }}", accent]
        - [M31 5.8Q35 2 37.6 7.4M31 6.2Q34 4.4 35.4 7.6M25 5.8Q21 2 18.4 7.4M25 6.2Q22 4.4 20.6 7.6, none, role, 0.45]
        - ["{{ roofs }}", white]
      supply:
        - [M3 9V5.4H6.6V9ZM7 9V5.4H10.6V9ZM5 5V1.9H8.6V5ZM11.4 9V6H14.4V9Z, accent, ink, 0.3]
        - [M4.8 5.4V6.8M8.8 5.4V6.8M6.8 1.9V3.2M12.9 6V7, none, ink, 0.4]
        - [M21.6 7.2V2.4H30.4V7.2Z, white, ink, 0.3]
        - [M30.8 7.4V3.6H33.4L35.2 5.4V7.4ZM21.8 4.4H30.2V5.4H21.8Z, "{{ color }}"]
        - ["{{ wheels }}M31.5 4.2H33.1L34.2 5.4H31.5Z", ink]
      rescue:
        - [M5 1.8L7 5H6.2L8 8H2L3.8 5H3ZM10.6 3.4L12.2 5.8H11.6L13 8.4H8.2L9.6 5.8H9ZM17 9V3H17.3V9Z, ink]
        - [M17.3 3L20 3.9L17.3 4.8ZM24 6.2V4.6H27V2.4H32L33.6 4.6L34.6 4.9V6.2Z, crisis]
        - [M24 6.1H34.6A1.15 1.15 0 0 1 34.6 8.4H24A1.15 1.15 0 0 1 24 6.1Z, ink]
        - [M27.7 3H29.3V4.5H27.7ZM29.9 3H31.7L32.8 4.5H29.9ZM24 7H34.6V7.4H24Z, white]
  stack:
    - each: "{{ scenes[type] if type in scenes else scenes.shelter }}"
      shape: "{{ item[0] }}"
      fill: "{{ item[1] }}"
      stroke: "{{ item[2] | default('') }}"
      stroke_width: "{{ item[3] | default('') }}"
      cap: round
