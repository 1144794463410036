# The built-in layout for a document, with a cover picture in place of its title block.
extends: document
styles:
  document-heading-1: {color: wave, border_bottom: 0.6mm accent}
boxes:
  header:
    height: 84mm
    padding: 0
    radius: 3mm
    clip: true
    background: foam
    color: coral
    stack:
      - {image: art/beach.svg, fit: cover, focus: bottom}
      - {image: art/lighthouse.svg, anchor: bottom-left, offset: [0, -15mm], size: 38mm}
      - {image: art/gull.svg, anchor: bottom-right, offset: [-5mm, -13mm], size: 27mm}
      - {icon: crab, anchor: bottom, offset: [0, -9mm], size: 50mm}
      - {use: logo, with: {points: 54}, anchor: top, offset: [0, 5mm], width: 90%, height: 22mm}
      - {text: "{{ subtitle }}", style: title, font_size: 13pt, color: ink, anchor: bottom, offset: [0, -4mm]}
