# A band of color with so many crests along its top. It fills its box.
params: {color: sea, crests: 4}
box:
  shape: "M0 0 {% for crest in range(crests) %} q5 8 10 0 {% endfor %} V10 H0 Z"
  view: ["{{ crests * 10 }}", 10]
  fit: stretch
  fill: "{{ color }}"
