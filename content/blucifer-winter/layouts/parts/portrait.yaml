# A responder, dressed by the item's `art`. This replaces the built-in portrait.
#   skin: 1 to 5, light to dark      hair: short, long, curly, bun, braids or bald
#   hair_color: black, brown, red, blond or gray
#   hat: helmet, beanie, cap, earflap, headset, brim, hood, earmuffs or none
#   hat_color, coat, scarf: colors     vest, glasses, beard: true or false
# With an image, or with no art, it shows the image or the icon.
params: {icon: user, image: "", art: "", color: role}
box:
  width: 32mm
  height: 36mm
  view: [32, 36]
  focus: bottom
  stack:
    - {when: "{{ image }}", image: "{{ image }}", fit: cover, size: 27, radius: 14, anchor: top, offset: [0, 3]}
    - {when: "{{ not image and not art }}", use: badge, size: 27, anchor: top, offset: [0, 3],
       with: {icon: "{{ icon or 'user' }}", color: "{{ color }}"}}
    - when: "{{ art and not image }}"
      offset: [16, 34]  # paths start from the middle of the chest
      let:
        skin: "{{ ['#F6D3B8', '#E8B48F', '#CE9368', '#A96B45', '#7A4A30'][(art.skin | default(3)) - 1] }}"
        locks: "{{ {'brown': '#5A3825', 'red': '#B5532A', 'blond': '#E0B04F', 'gray': '#B4B9C2'}.get(art.get('hair_color'), '#2B1D1A') }}"
        hair: "{{ art.hair | default('short') }}"
        hat: "{{ art.hat | default('none') }}"
        felt: "{{ art.hat_color | default('accent') }}"
        trim: "{{ 'rule' if felt == 'white' else felt | tint(55) }}"
        coat: "{{ art.coat | default('ink') }}"
        scarf: "{{ art.scarf | default('crisis') }}"
        # Each layer is a path, its fill and its line.
        hats:
          helmet:
            - [M-1.2 -31.2Q0 -32.2 1.2 -31.2V-25H-1.2Z, "{{ trim }}"]
            - [M-7.2 -24.5H7.2, none, "{{ 'rule' if felt == 'white' else felt }}", 1.7]
            - [M-1.5 -27.3a1.5 1.5 0 1 0 3 0a1.5 1.5 0 1 0 -3 0Z, white, ink, 0.5]
          beanie:
            - [M-1.8 -32a1.8 1.8 0 1 0 3.6 0a1.8 1.8 0 1 0 -3.6 0Z, white]
            - [M-6.3 -26.4H6.3V-24.4H-6.3Z, "{{ trim }}", "{{ trim }}", 1.2]
            - [M-5.6 -26.3v1.8M-4.2 -26.3v1.8M-2.8 -26.3v1.8M-1.4 -26.3v1.8M0 -26.3v1.8M1.4 -26.3v1.8M2.8 -26.3v1.8M4.2 -26.3v1.8M5.6 -26.3v1.8,
               none, "{{ felt }}", 0.3]
          cap:
            - [M-7.2 -23.6Q-6.6 -26 0 -26T7.2 -23.6Q0 -24.8 -7.2 -23.6Z, "{{ trim }}", "{{ trim }}", 0.5]
            - [M-1.3 -29.2H1.3V-27.6L0 -26.8L-1.3 -27.6Z, white]
          earflap:
            - [M-6.4 -24V-18.2M6.4 -24V-18.2, none, "{{ felt }}", 2.8]
            - [M-5 -25.6H5, none, white, 3.2]
          headset:
            - [M-6.4 -22C-8 -32.4 8 -32.4 6.4 -22, none, "{{ felt }}", 1]
            - [M-6.5 -22V-19.6M6.5 -22V-19.6, none, "{{ felt }}", 2.4]
            - [M-6.5 -19Q-6 -16 -3 -16.2, none, "{{ felt }}", 0.5]
            - [M-3.4 -16.2H-2.8, none, "{{ felt }}", 1.2]
          earmuffs:
            - [M-6.4 -22C-8 -32.4 8 -32.4 6.4 -22, none, "{{ felt }}", 0.9]
            - [M-6.7 -21.2V-20.4M6.7 -21.2V-20.4, none, "{{ felt }}", 3.8]
          brim:
            - [M-5.4 -25.4L-4.4 -31Q-2.4 -32.6 0 -31.4Q2.4 -32.6 4.4 -31L5.4 -25.4Z, "{{ felt }}"]
            - [M-5.2 -27.2H5.2L5.4 -25.6H-5.4Z, accent]
            - [M-10.4 -26.2Q-7 -25 0 -25.4Q7 -25 10.4 -26.2Q9 -23.6 0 -24.2Q-9 -23.6 -10.4 -26.2Z, "{{ felt }}", "{{ felt }}", 0.7]
      stack:
        # Behind the head
        - {when: "{{ hat == 'hood' }}", fill: "{{ felt }}", shape: M-9.6 -12C-11.4 -22 -9 -32.6 0 -32.6S11.4 -22 9.6 -12Z}
        - {when: "{{ hat == 'hood' }}", fill: "{{ felt | shade(55) }}", stroke: white, stroke_width: 1.7,
           shape: M-7 -14C-9 -22 -7.4 -30 0 -30S9 -22 7 -14Z}
        - {when: "{{ hair == 'long' }}", fill: "{{ locks }}", shape: M-6.4 -25C-8.6 -19 -8.8 -15 -7 -12.6H7C8.8 -15 8.6 -19 6.4 -25Z}
        - when: "{{ hair == 'curly' and hat != 'hood' }}"
          each: [[-6, -18.6], [-6.7, -22], [-5.6, -25.6], [-2.9, -28], [0.2, -28.6], [3.1, -28], [5.6, -25.6], [6.7, -22], [6, -18.6]]
          shape: circle
          size: 4.6
          offset: ["{{ item[0] - 2.3 }}", "{{ item[1] - 2.3 }}"]
          fill: "{{ locks }}"
        - {when: "{{ hair == 'bun' }}", shape: circle, size: 5, fill: "{{ locks }}",
           offset: "{{ [-2.5, -33] if hat in ['none', 'headset', 'earmuffs'] else [4, -21] }}"}

        # The coat
        - {fill: "{{ coat }}", shape: M-15.6 2L-15 -5C-14.4 -11 -9 -13 -5 -14H5C9 -13 14.4 -11 15 -5L15.6 2Z}
        - {when: "{{ not (art.vest | default(false)) }}", stroke: "{{ coat | shade(78) }}", stroke_width: 0.35, cap: round,
           shape: M-10.6 -6.6L-11 2M10.6 -6.6L11 2M-10.4 -8.4Q0 -6.4 10.4 -8.4M-10.7 -4Q0 -2.2 10.7 -4}
        - {when: "{{ art.vest | default(false) }}", fill: accent,
           shape: M-9.8 -12.1L-6.8 -13.5V2H-9.8ZM6.8 -13.5L9.8 -12.1V2H6.8Z}
        - {when: "{{ art.vest | default(false) }}", fill: accent, shape: M-15 -5.2H15L15.2 -2.6H-15.2Z}
        - {when: "{{ art.vest | default(false) }}", stroke: white, stroke_width: 0.85, shape: M-8.3 -12.8V2M8.3 -12.8V2M-15.1 -3.9H15.1}
        - {stroke: "{{ coat | tint(50) }}", stroke_width: 0.4, shape: M0 -11V2}

        # The face
        - {fill: "{{ skin | shade(92) }}", shape: M-6.9 -20.4a1.2 1.3 0 1 0 2.4 0a1.2 1.3 0 1 0 -2.4 0ZM4.5 -20.4a1.2 1.3 0 1 0 2.4 0a1.2 1.3 0 1 0 -2.4 0Z}
        - {fill: "{{ skin }}", shape: M-5.5 -22.8C-5.5 -29.8 5.5 -29.8 5.5 -22.8V-18.8C5.5 -11.8 -5.5 -11.8 -5.5 -18.8Z}
        - {fill: "{{ scarf }}", shape: M-6.8 -15.4Q0 -12.5 6.8 -15.4L7.5 -11.8Q0 -8 -7.5 -11.8Z}
        - {fill: "{{ scarf }}", shape: M1.6 -11.5L5 -12L5.8 -5L2.4 -4.6Z}
        - {stroke: "{{ 'rule' if scarf == 'white' else scarf | tint(55) }}", stroke_width: 0.35,
           shape: M-6.8 -13.4Q0 -10.4 6.8 -13.4M2.3 -6.2L5.6 -6.6}
        - {fill: "{{ skin | shade(88) }}", shape: M-4.4 -18.9a.9 .9 0 1 0 1.8 0a.9 .9 0 1 0 -1.8 0ZM2.6 -18.9a.9 .9 0 1 0 1.8 0a.9 .9 0 1 0 -1.8 0Z}
        - {when: "{{ art.beard | default(false) }}", fill: "{{ locks }}",
           shape: M-5.5 -20.6Q-4.6 -17.8 -2.6 -18.2Q0 -19.2 2.6 -18.2Q4.6 -17.8 5.5 -20.6C6.4 -10.4 -6.4 -10.4 -5.5 -20.6Z}
        - {fill: ink, shape: M-2.9 -21a.6 .62 0 1 0 1.2 0a.6 .62 0 1 0 -1.2 0ZM1.7 -21a.6 .62 0 1 0 1.2 0a.6 .62 0 1 0 -1.2 0Z}
        - {stroke: "{{ locks | shade(75) }}", stroke_width: 0.4, cap: round,
           shape: M-1.5 -22.8Q-2.4 -23.3 -3.3 -22.6M1.5 -22.8Q2.4 -23.3 3.3 -22.6}
        - {stroke: "{{ skin | shade(62) }}", stroke_width: 0.3, cap: round, shape: M0 -20.5L.6 -19H-.2}
        - {fill: white, shape: "{{ art | string | vary(['M-1.9 -17.6H1.9Q1.5 -16 0 -16T-1.9 -17.6Z', 'M-1.8 -17.4L2 -17.8Q1.6 -16.3 .1 -16.3T-1.8 -17.4Z']) }}"}
        - {when: "{{ art.glasses | default(false) }}", stroke: ink, stroke_width: 0.32, cap: round,
           shape: M-4.1 -20.9a1.7 1.5 0 1 0 3.4 0a1.7 1.5 0 1 0 -3.4 0L-5.5 -21.4M.7 -20.9a1.7 1.5 0 1 0 3.4 0a1.7 1.5 0 1 0 -3.4 0M-.7 -21.1H.7M4.1 -20.9L5.5 -21.4}

        # Hair and hat
        - {when: "{{ hair != 'bald' }}", fill: "{{ locks }}",
           shape: M-5.5 -21C-8.6 -31.6 8.6 -31.6 5.5 -21Q5.2 -24.4 2.6 -25.8Q-1 -24 -4.6 -24.4Z}
        - {when: "{{ hair == 'braids' }}", stroke: "{{ locks }}", stroke_width: 2.2, dash: [0.5, 1.5], cap: round,
           shape: M-6.4 -22Q-7.8 -16 -7 -8M6.4 -22Q7.8 -16 7.4 -8}
        - {when: "{{ hat in ['helmet', 'beanie', 'cap', 'earflap'] }}", fill: "{{ felt }}", shape: M-6.5 -24.5C-6.8 -33.4 6.8 -33.4 6.5 -24.5Z}
        - each: "{{ hats.get(hat, []) }}"
          shape: "{{ item[0] }}"
          fill: "{{ item[1] }}"
          stroke: "{{ item[2] | default('') }}"
          stroke_width: "{{ item[3] | default('') }}"
          cap: round
