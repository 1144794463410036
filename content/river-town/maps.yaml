# The map. Places are given in percent across and down, so [0, 0] is the top left corner.
# See docs/maps.md in kitgen's manual for every kind of feature.
- id: town
  name: River Town
  size: a3-landscape
  tables: [town]
  locations:
    - {id: substation, name: Substation, icon: zap, at: [30, 30]}
    - {id: bridge, name: Bridge, icon: route, at: [48, 53]}
    - {id: school, name: School, icon: school, at: [68, 30]}
    - {id: clinic, name: Clinic, icon: hospital, at: [72, 72]}
  features:
    - {kind: forest, name: North Wood, points: [[0, 0], [26, 0], [20, 26], [10, 46], [0, 48]]}
    - {kind: country, name: The Fields, points: [[0, 68], [30, 66], [38, 100], [0, 100]]}
    - {kind: downtown, name: Old Town, points: [[38, 22], [62, 20], [64, 44], [40, 47]]}
    - {kind: river, name: The River, points: [[0, 58], [30, 56], [62, 51], [100, 56]]}
    - {kind: road, name: Main Street, points: [[50, 0], [47, 45], [49, 100]]}
