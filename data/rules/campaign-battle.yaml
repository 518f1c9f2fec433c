# The battle that "Fight It Here" sets up for a mission of the city campaign. All of it is a stand-in.
#
# SPDX-License-Identifier: GPL-3.0-or-later

# What a faction's men, a militia and each class of equipment become.
units:
  faction: {kind: infantry, regular: true, weapon: rifle}
  militia: {kind: infantry, weapon: carbine}
  common: {kind: artillery, regular: true, weapon: machine-gun}
  scarce: {kind: artillery, regular: true, weapon: light-gun}
  rare: {kind: artillery, regular: true, weapon: medium-gun}

# The middle of each force's first rank.
fronts:
  attacker: {x: 8, y: 16, facing: 90}
  defender: {x: 38, y: 16, facing: 270}

scenario:
  rules: bundok
  victory:
    - {hold: square, points: 3}
    - {hold: hall, points: 2}
    - {losses: units, points: 1}
  map:
    size: [48, 32]
    terrain:
      - {kind: town, area: [[13, 2], [35, 1.5], [36, 16], [35, 30.5], [13, 30], [12, 16]]}
      - {kind: field, name: Allotments, area: [[41, 24], [47, 23.5], [47, 31], [41, 31]]}
      - {kind: rough, name: Rubble, area: [[13, 24], [18, 23.5], [19, 29], [13.5, 29.5]]}
      - {kind: road, width: 2.4, path: [[0, 16], [16, 16.4], [32, 15.6], [48, 16]]}
      - {kind: road, width: 2, path: [[24, 0], [24.4, 16], [23.6, 32]]}
      - {kind: wall, path: [[34.5, 3], [34.5, 12.5]]}
      - {kind: wall, path: [[34.5, 19.5], [34.5, 29]]}
      - {kind: wood, name: The Park, area: [[41, 1], [47, 1], [47, 8], [42, 7]]}
      - {kind: zone, id: square, name: The Square, area: [[19.5, 12], [28.5, 12], [28.5, 20], [19.5, 20]]}
  pieces:
    - {id: hall, name: Parish Hall, kind: building, construction: stone, size: [5, 3.5], floors: 2, at: [29.5, 9]}
    - {id: chapel, name: Chapel, kind: building, construction: brick, size: [3, 5], floors: 1, at: [29.5, 24.5]}
    - {id: inn, name: Public House, kind: building, construction: brick, size: [4, 3], floors: 2, at: [18, 9.5]}
    - {id: terrace, name: Terrace, kind: building, construction: brick, size: [6, 2.5], floors: 2, at: [18, 4.5]}
    - {id: store, name: Warehouse, kind: building, construction: timber, size: [4, 2.5], floors: 1, at: [16, 20.8]}
