size: a5-landscape
tile: true
front:
  map:
    features: "{{ features }}"
    locations: "{{ places }}"
    insets: {title: ""}
    pin:
      size: 7mm
      stack:
        - {shape: circle, fill: rust}
        - {text: "{{ location.number }}", anchor: center, color: white, bold: true}
    slot: {text: "{{ location.name }}{% if location.toll %}, toll {{ location.toll }}{% endif %}", size: 30mm, padding: 3mm,
           border: 0.4mm black, background: "#ffffffaa"}
    label: {text: "{{ feature.name }}", italic: true}
    shield: {use: chip, with: {label: "{{ feature.shield }}"}}
    inset: {text: "{{ name }}", font: display, font_size: 18pt, anchor: top-right, background: white, padding: 2mm}
