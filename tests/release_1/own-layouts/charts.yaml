- id: coast
  name: The Salt Coast
  places:
    - {name: Amber Quay, at: [25, 35], toll: 2}
    - {name: Gull Rock, at: [70, 60], toll: 0, slot: [85, 78]}
  features:
    - {kind: river, name: The Brine, points: [[0, 70], [50, 55], [100, 40]]}
    - {kind: highway, shield: 7, points: [[45, 0], [48, 50], [42, 100]]}
    - {kind: park, name: Palm Grove, points: [[6, 76], [30, 94]]}
    - {kind: lake, points: [[60, 18], [74, 16], [76, 32], [62, 34]]}
