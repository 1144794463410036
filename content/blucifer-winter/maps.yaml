# A point is [across, down], in percent of the map. `at` is a location's pin. Its card lies beside the map, at its
# `edge`, level with `slot`.
# Places are real and lie roughly as they should, though distances are squeezed.
# At this size a map prints on two sheets of Letter or A4.

- id: central
  name: Central Denver
  size: 384x260
  tables: [downtown]
  insets: {title: [16.7, 10], spent: [83.3, 90], compass: [93, 30]}
  locations:
    - {id: highland, name: Highland, icon: house, at: [22.7, 32.3], edge: left, slot: [0, 33]}
    - {id: mousetrap, name: The Mousetrap, icon: car-front, at: [40.6, 14.2], edge: top, slot: [53, 0]}
    - {id: five-points, name: Five Points, icon: zap, at: [62.8, 45.8], edge: top, slot: [71.5, 0]}
    - {id: saint-joseph, name: Saint Joseph Hospital, icon: hospital, at: [77.6, 46.5], edge: top, slot: [90, 0]}
    - {id: capitol, name: State Capitol, icon: landmark, at: [64.1, 62.3], edge: right, slot: [100, 66]}
    - {id: convention, name: Convention Center, icon: paw-print, at: [53.5, 53], edge: bottom, slot: [57, 100]}
    - {id: union-station, name: Union Station, icon: train-front, at: [39.6, 39.2], edge: bottom, slot: [38.5, 100]}
    - {id: confluence, name: Confluence Park, icon: bike, at: [28.4, 46.2], edge: bottom, slot: [20, 100]}
  features:
    - {kind: district, name: Highland, color: "#E3D8E6", label: [26.6, 23.1],
       points: [[0, 0], [35.9, 0], [33.9, 23.1], [26, 38.5], [22.9, 57.3], [0, 57.3]]}
    - {kind: district, name: Uptown, color: "#D8E5D9", label: [64.8, 52.7],
       points: [[59.4, 41.2], [81.2, 41.2], [81.2, 57.3], [59.4, 57.3]]}
    - {kind: district, name: Capitol Hill, color: "#F5DCCB", label: [64.8, 69.2],
       points: [[59.4, 57.3], [81.2, 57.3], [81.2, 88.5], [70.3, 88.5], [59.4, 75.4]]}
    - {kind: district, name: Auraria, color: "#F5DCCB",
       points: [[27.1, 57.3], [31.2, 43.8], [41.7, 57.3], [49.5, 67.3], [49.5, 76.9], [27.1, 76.9]]}
    - {kind: district, angle: 45, color: "#EFE4CC",
       points: [[43.2, 17.7], [51, 0], [68.2, 0], [68.2, 23.8], [59.4, 38.5]]}
    - {kind: downtown, name: Downtown, angle: 45, label: [51.3, 45.4],
       points: [[31.5, 43.1], [43.2, 17.7], [59.4, 38.5], [59.4, 57.3], [41.9, 57.3]]}
    - {kind: park, name: City Park, points: [[82.8, 43.1], [98.4, 55]]}
    - {kind: lake, points: [[87.5, 46.9], [91.7, 45.4], [94.8, 48.5], [92.7, 51.9], [88.5, 51.5]]}
    - {kind: park, name: Cheesman Park, points: [[71.4, 65.4], [78.6, 79.6]]}
    - {kind: park, points: [[55.2, 58.8], [62, 65]]}
    - {kind: park, points: [[2.1, 40], [15.6, 55.4]]}
    - {kind: lake, points: [[3.6, 45.4], [6.8, 41.9], [12, 43.1], [14.3, 48.5], [10.9, 53.1], [5.7, 52.3]]}
    - {kind: park, points: [[39.1, 83.1], [46.4, 96.2]]}
    - {kind: river, name: South Platte River,
       points: [[27.6, 100], [26.6, 84.6], [28.1, 69.2], [27.1, 55.4], [30.7, 43.1], [36.5, 31.5], [41.1, 20.8],
                [45.8, 10.8], [51, 0]]}
    - {kind: creek, name: Cherry Creek,
       points: [[30.2, 44.6], [35.7, 51.5], [41.9, 60], [51, 68.5], [59.4, 75.4], [66.7, 82.3], [76, 91.5],
                [85.9, 100]]}
    - {kind: road, name: Colfax Avenue, points: [[0, 57.3], [100, 57.3]]}
    - {kind: road, name: Broadway, label: [59.4, 50], points: [[59.4, 0], [59.4, 100]]}
    - {kind: road, name: Federal Boulevard, points: [[19.8, 0], [19.8, 100]]}
    - {kind: road, name: York Street, points: [[80.2, 0], [80.2, 100]]}
    - {kind: road, name: Downing Street, points: [[69.8, 0], [69.8, 100]]}
    - {kind: road, name: Speer Boulevard, points: [[0, 36.9], [27.9, 36.9], [44, 57.3]]}
    - {kind: road, name: 16th Street, points: [[40.6, 35], [55.7, 57.3]]}
    - {kind: road, name: 6th Avenue, points: [[0, 80.8], [100, 80.8]]}
    - {kind: rail,
       points: [[31.8, 100], [30.7, 82.7], [31.2, 65.4], [33.1, 52.7], [39.1, 40], [46.9, 26.9], [56.8, 13.1],
                [68.2, 0]]}
    - {kind: highway, shield: 70, points: [[0, 8.5], [20.8, 8.5], [36.5, 8.5], [59.9, 8.5], [78.1, 10], [100, 10]]}
    - {kind: highway, shield: 25,
       points: [[36.2, 0], [35.9, 11.5], [33.3, 23.8], [27.6, 36.2], [24, 47.7], [23.2, 61.5], [25.5, 78.8],
                [32.8, 100]]}

- id: foothills
  name: The Foothills
  size: 384x260
  tables: [foothills]
  insets: {title: [83.3, 10], spent: [16.7, 90], compass: [7, 32]}
  locations:
    - {id: lookout, name: Lookout Mountain, icon: radio-tower, at: [22.4, 47.3], edge: top, slot: [16, 0]}
    - {id: golden, name: Golden, icon: route, at: [35.2, 45.4], edge: top, slot: [35, 0]}
    - {id: moffat, name: Moffat Water Plant, icon: droplet, at: [62, 35], edge: top, slot: [54, 0]}
    - {id: sloans-lake, name: Sloan’s Lake, icon: building, at: [75.3, 24.6], edge: right, slot: [100, 34]}
    - {id: federal-blvd, name: Federal Boulevard, icon: store, at: [77.3, 54.2], edge: bottom, slot: [90, 100]}
    - {id: st-anthony, name: St. Anthony Hospital, icon: hospital, at: [57.8, 54.6], edge: bottom, slot: [70, 100]}
    - {id: red-rocks, name: Red Rocks, icon: guitar, at: [35.7, 71.5], edge: bottom, slot: [50, 100]}
    - {id: genesee, name: Genesee Overlook, icon: truck, at: [22.4, 64.6], edge: left, slot: [0, 64]}
  features:
    - {kind: district, name: Wheat Ridge, color: "#E3D8E6", label: [65.1, 27.7],
       points: [[52.1, 7.7], [70.8, 7.7], [70.8, 41.5], [46.9, 41.5]]}
    - {kind: district, name: Lakewood, color: "#F5DCCB", label: [65.1, 54.2],
       points: [[46.9, 41.5], [70.8, 41.5], [70.8, 100], [46.9, 100]]}
    - {kind: district, angle: -35, color: "#EFE4CC",
       points: [[29.2, 26.9], [44.3, 23.1], [47.9, 40], [41.7, 48.5], [32.8, 51.5]]}
    - {kind: country, points: [[31.2, 51.5], [41.7, 49.2], [45.8, 50.8], [45.8, 100], [31.2, 100]]}
    - {kind: mountains, name: Front Range, label: [27.1, 75.8],
       points: [[0, 0], [27.1, 0], [29.2, 23.1], [30.7, 42.3], [32.8, 53.8], [38, 61.5], [39.6, 76.9],
                [39.1, 88.5], [40.6, 100], [0, 100]]}
    - {kind: park, name: Green Mountain, points: [[44.3, 51.5], [53.1, 50.8], [54.7, 60], [52.1, 70.8], [44.8, 69.2]]}
    - {kind: park, points: [[39.1, 21.5], [48.4, 16.9], [52.1, 25.4], [46.4, 34.6], [40.6, 32.3]]}
    - {kind: park, points: [[46.9, 80], [58.9, 79.2], [59.9, 92.3], [50, 93.1]]}
    - {kind: park, points: [[71.4, 28.1], [78.1, 39.6]]}
    - {kind: lake, name: Sloan’s Lake,
       points: [[71.9, 33.1], [73.2, 30], [76.3, 30], [77.6, 33.8], [76.6, 38.1], [73.2, 37.7]]}
    - {kind: lake, points: [[50.5, 84.6], [54.2, 82.3], [57.8, 85.4], [55.7, 89.6], [52.1, 89.2]]}
    - {kind: lake, points: [[68.2, 89.2], [72.9, 86.9], [76, 91.5], [73.4, 96.9], [69.3, 95.4]]}
    - {kind: river,
       points: [[91.7, 100], [93.2, 84.6], [90.1, 69.2], [89.1, 53.8], [91.7, 38.5], [96.4, 25.4], [100, 18.5]]}
    - {kind: creek, name: Clear Creek,
       points: [[0, 36.9], [7.8, 40], [16.1, 37.7], [25, 41.5], [32.3, 39.2], [41.7, 36.9], [49.5, 27.7],
                [56.2, 18.5], [61.5, 9.2], [68.2, 3.8], [75.5, 0]]}
    - {kind: creek, name: Bear Creek,
       points: [[0, 79.2], [7.8, 82.3], [16.1, 78.5], [24, 80.4], [30.2, 78.5], [36.5, 81.2], [44.3, 84.6],
                [54.2, 86.2], [67.7, 83.1], [80.7, 85.4], [92.7, 81.5]]}
    - {kind: road, name: West Colfax, points: [[47.9, 41.5], [100, 41.5]]}
    - {kind: road, name: Wadsworth, points: [[67.2, 0], [67.2, 100]]}
    - {kind: road, name: Federal Boulevard, points: [[79.7, 0], [79.7, 100]]}
    - {kind: road, points: [[54.7, 63.8], [100, 63.8]]}
    - {kind: road, name: 38th Avenue, points: [[60.4, 20.8], [100, 20.8]]}
    - {kind: road, name: Lariat Loop,
       points: [[35.2, 45.4], [31.8, 50.8], [29.2, 44.6], [27.1, 51.5], [22.4, 47.3], [20.3, 54.6], [22.4, 63.1]]}
    - {kind: road, points: [[32.8, 60.4], [37, 67.7], [37.5, 77.7], [42.2, 80.8]]}
    - {kind: rail, points: [[38, 43.8], [44.8, 45], [100, 45]]}
    - {kind: highway, name: 6th Avenue, shield: 6,
       points: [[35.2, 45.4], [40.1, 48.5], [46.9, 48.8], [59.9, 48.8], [100, 48.8]]}
    - {kind: highway, shield: 470,
       points: [[41.7, 51.2], [42.4, 63.5], [41.9, 76.9], [44.8, 90.8], [52.1, 97.7], [62.5, 100]]}
    - {kind: highway, shield: 70,
       points: [[0, 63.1], [7.8, 66.9], [15.6, 65.4], [23.4, 63.8], [31.8, 60.8], [39.6, 53.8], [47.9, 41.5],
                [57.3, 25.4], [65.6, 16.2], [78.1, 13.1], [100, 13.1]]}

- id: plains
  name: Airport and Plains
  size: 384x260
  tables: [downtown, foothills]
  insets: {title: [16.7, 10], spent: [83.3, 90], compass: [93, 68]}
  locations:
    - {id: cherokee, name: Cherokee Power Plant, icon: factory, at: [22.7, 24.2], edge: left, slot: [0, 34]}
    - {id: arsenal, name: Arsenal Wildlife Refuge, icon: fence, at: [49, 25.5], edge: top, slot: [47, 0]}
    - {id: terminal, name: Airport Terminal, icon: plane, at: [73.2, 16.2], edge: top, slot: [90, 0]}
    - {id: pena, name: Peña Boulevard, icon: traffic-cone, at: [72.9, 34.6], edge: right, slot: [100, 40]}
    - {id: montbello, name: Montbello, icon: house, at: [62, 41.5], edge: bottom, slot: [57, 100]}
    - {id: anschutz, name: Children’s Hospital, icon: hospital, at: [51, 55.8], edge: bottom, slot: [38, 100]}
    - {id: central-park, name: Central Park Station, icon: train-front, at: [37.2, 53.5], edge: bottom, slot: [19, 100]}
    - {id: stock-show, name: Stock Show Grounds, icon: tractor, at: [22.4, 51.2], edge: left, slot: [0, 63]}
  features:
    - {kind: district, name: Commerce City, angle: -55, color: "#EFE4CC", label: [27.6, 37.7],
       points: [[26, 15.4], [39.1, 0], [44.3, 0], [44.3, 43.1], [23.4, 43.1]]}
    - {kind: district, angle: 20, color: "#E3D8E6", points: [[49.5, 35.4], [65.1, 35.4], [65.1, 50], [49.5, 48.5]]}
    - {kind: district, name: Park Hill, color: "#E3D8E6", label: [29.7, 56.2],
       points: [[25, 47.7], [44.3, 49.2], [44.3, 80.8], [25, 80.8]]}
    - {kind: district, name: Aurora, color: "#F5DCCB", label: [59.6, 75.4],
       points: [[44.3, 50], [83.3, 56.2], [83.3, 100], [44.3, 100]]}
    - {kind: country, name: High Plains, label: [57.8, 3.8],
       points: [[43.8, 0], [100, 0], [100, 100], [83.9, 100], [83.9, 53.8], [65.6, 50], [65.6, 35.4],
                [43.8, 35.4]]}
    - {kind: park, name: Wildlife Refuge, label: [57.6, 26.2],
       points: [[41.7, 9.2], [52.1, 7.7], [62.5, 7.7], [63.5, 22.3], [63.5, 34.2], [41.7, 34.2]]}
    - {kind: lake, points: [[52.1, 30], [54.7, 28.8], [57, 30.8], [55.5, 33.1], [52.6, 32.7]]}
    - {kind: lake, points: [[58.3, 31.2], [60.4, 29.6], [62.2, 31.2], [60.7, 33.1]]}
    - {kind: park, points: [[26.3, 82.3], [33.3, 94.6]]}
    - {kind: lake, points: [[27.6, 86.9], [30.2, 85.4], [32, 88.1], [30.2, 91.2], [28.1, 90.4]]}
    - {kind: runway, points: [[66.7, 8.5], [66.7, 23.8]]}
    - {kind: runway, points: [[68.8, 10], [68.8, 22.3]]}
    - {kind: runway, points: [[77.1, 18.8], [77.1, 30.8]]}
    - {kind: runway, points: [[79.2, 18.8], [79.2, 29.2]]}
    - {kind: runway, points: [[66.7, 4.6], [79.2, 4.6]]}
    - {kind: runway, points: [[71.4, 8.5], [79.2, 8.5]]}
    - {kind: river, name: South Platte River,
       points: [[0, 90.8], [5.2, 76.9], [11.5, 61.5], [18.8, 46.2], [24.5, 33.8], [29.2, 22.3], [32.3, 10.8],
                [34.4, 0]]}
    - {kind: creek, name: Sand Creek,
       points: [[28.6, 23.8], [33.9, 33.8], [40.6, 43.1], [45.8, 51.5], [53.6, 60], [60.4, 65.4], [70.3, 73.1],
                [83.3, 86.9], [91.1, 100]]}
    - {kind: road, name: 56th Avenue, points: [[33.9, 35.8], [100, 35.8]]}
    - {kind: road, points: [[0, 62.3], [100, 62.3]]}
    - {kind: road, points: [[33.9, 35.8], [33.9, 100]]}
    - {kind: road, points: [[25.5, 44.2], [25.5, 100]]}
    - {kind: rail,
       points: [[0, 67.7], [13, 56.2], [23.4, 48.5], [36.5, 50.4], [52.1, 51.9], [63.5, 52.3], [67.7, 46.2],
                [68.8, 36.9], [74, 29.2], [74.5, 17.7]]}
    - {kind: highway, name: Peña Boulevard,
       points: [[61.5, 49.2], [65.1, 44.6], [66.4, 35.4], [71.4, 28.5], [72.9, 23.1], [73.2, 16.2]]}
    - {kind: highway, shield: 225, points: [[57.3, 48.5], [57.6, 61.5], [57, 76.9], [54.2, 90.4], [49.5, 100]]}
    - {kind: highway, shield: 70,
       points: [[0, 43.8], [15.6, 43.8], [28.6, 44.6], [41.7, 46.5], [57.3, 48.5], [72.9, 51.5], [100, 56.2]]}
