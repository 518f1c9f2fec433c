# The battle that "Fight It Here" sets up for a mission of the city campaign. All of it is a stand-in.
#
# SPDX-License-Identifier: GPL-3.0-or-later

rule-set: platoon

# What men and equipment become under each set of rules. "counts" is the value that holds a unit's figures, and
# "most-figures" is the limit for the larger force. A campaign's "battles" may replace any of these.
armies:
  platoon:
    counts: men
    unit-size: 8
    most-figures: 48
    units:
      men: {kind: section}
      militia: {kind: section, training: green}
      officer: {kind: officer}
      machine-gun: {kind: machine-gun}
      mortar: {kind: mortar}
      anti-tank-gun: {kind: tank-hunters, men: 3, gun-range: 36}
      armoured-car: {kind: armoured-car}
      heavy-gun: {kind: tank-hunters, men: 4, punch: 6, gun-range: 48, fire-dice: 5, reach: 48}
      tank: {kind: tank}
  horse-and-musket:
    counts: strength
    unit-size: 6
    most-figures: 36
    units:
      men: {kind: foot}
      armoured-car: {kind: horse}
      tank: {kind: horse}
      common: {kind: guns}
      scarce: {kind: guns}
      rare: {kind: guns}
  bundok:
    counts: figures
    unit-size: 10
    most-figures: 60
    units:
      men: {kind: infantry, regular: true, weapon: rifle}
      militia: {kind: infantry, weapon: carbine}
      common: {kind: artillery, regular: true, weapon: machine-gun}
      armoured-car: {kind: artillery, regular: true, weapon: machine-gun}
      scarce: {kind: artillery, regular: true, weapon: light-gun}
      rare: {kind: artillery, regular: true, weapon: medium-gun}

# The middle of each force's first rank. The defenders stand inside the town on every ground.
fronts:
  attacker: {x: 9, y: 18, facing: 90}
  defender: {x: 29, y: 18, facing: 270}

scenario:
  victory:
    - {hold: square, points: 3}
    - {losses: units, points: 1}

# A table for each of a parish's "ground". About half the parishes have theirs turned top for bottom.
grounds:
  streets:
    map:
      style: grass
      size: [54, 36]
      terrain:
        - {kind: town, area: [[14, 1.5], [52.5, 1.5], [52.5, 34.5], [15, 34.5], [13, 18]]}
        - {kind: rough, name: Rubble, area: [[15, 27], [21, 26.5], [22, 32], [15.5, 32.5]]}
        - {kind: road, name: High Street, width: 2.4, path: [[0, 18], [18, 18.4], [36, 17.6], [54, 18]]}
        - {kind: road, width: 1.8, path: [[24, 0], [24.4, 18], [23.6, 36]]}
        - {kind: wall, path: [[26.8, 4], [26.8, 12]]}
        - {kind: wall, path: [[26.8, 24], [26.8, 32]]}
        - {kind: zone, id: square, name: The Square, area: [[27, 13], [36, 13], [36, 23], [27, 23]]}
    pieces:
      - {id: hall, name: Parish Hall, kind: building, construction: brick, size: [5, 3.5], floors: 2, at: [42, 12]}
      - {id: chapel, name: Chapel, kind: building, construction: brick, size: [3, 5], floors: 1, at: [42, 25]}
      - {id: inn, name: Public House, kind: building, construction: brick, size: [4, 3], floors: 2, at: [18.5, 13]}
      - {id: terrace, name: Terrace, kind: building, construction: brick, size: [6, 2.5], floors: 2, at: [18.5, 6]}
      - {id: shop, name: Corner Shop, kind: building, construction: brick, size: [3, 2.5], floors: 2, at: [19, 23]}
  villas:
    map:
      style: grass
      size: [54, 36]
      terrain:
        - {kind: town, area: [[26, 3], [50, 2], [52, 18], [50, 34], [26, 33]]}
        - {kind: wood, name: The Park, area: [[13, 2], [22, 2.5], [23, 11], [18, 13.5], [13, 11]]}
        - {kind: field, name: Allotments, area: [[12.5, 23], [22, 22.5], [22.5, 33], [13, 33.5]]}
        - {kind: road, name: The Avenue, width: 2, path: [[0, 20], [14, 18.5], [32, 18], [54, 15]]}
        - {kind: wall, path: [[26.6, 8], [26.6, 15.5]]}
        - {kind: wall, path: [[12.5, 22.4], [22, 21.9]]}
        - {kind: zone, id: square, name: The Square, area: [[27, 13], [36, 13], [36, 23], [27, 23]]}
    pieces:
      - {id: church, name: Church, kind: building, construction: brick, size: [6, 3], floors: 2, at: [42, 9]}
      - {id: vicarage, name: Vicarage, kind: building, construction: brick, size: [3.5, 3], floors: 2, at: [41, 23]}
      - {id: villa, name: The Laurels, kind: building, construction: brick, size: [3.5, 3], floors: 2, at: [46, 29]}
  works:
    map:
      style: grass
      size: [54, 36]
      terrain:
        - {kind: town, area: [[22, 2], [52.5, 2], [52.5, 34], [22, 34]]}
        - {kind: hill, name: Slag Heap, area: [[12, 3], [19, 2], [21, 7], [18, 12], [12.5, 10]]}
        - {kind: rough, name: Scrap Yard, area: [[13, 23], [20.5, 22.5], [21, 31], [13.5, 31.5]]}
        - {kind: road, name: Works Road, width: 2, path: [[0, 17], [22, 18], [54, 18]]}
        - {kind: railway, path: [[50, 0], [49.5, 18], [50, 36]]}
        - {kind: wall, path: [[40, 3], [26.6, 3], [26.6, 16]]}
        - {kind: wall, path: [[26.6, 20], [26.6, 33], [40, 33]]}
        - {kind: zone, id: square, name: The Square, area: [[27, 13], [36, 13], [36, 23], [27, 23]]}
    pieces:
      - {id: mill, name: Mill, kind: building, construction: brick, size: [7, 4], floors: 3, at: [42.5, 10]}
      - {id: engine-house, name: Engine House, kind: building, construction: brick, size: [4, 3.5], floors: 1, at: [41, 24]}
      - {id: store, name: Store, kind: building, construction: timber, size: [4, 2.5], floors: 1, at: [44, 30]}
  waterfront:
    map:
      style: grass
      size: [54, 36]
      terrain:
        - {kind: town, area: [[18, 3], [52.5, 3], [52.5, 32], [18, 32]]}
        - {kind: river, width: 2.6, path: [[0, 33.6], [18, 34.4], [36, 34.2], [54, 34.4]]}
        - {kind: lake, name: The Basin, area: [[40, 25], [50, 25], [50, 33.5], [40, 33.5]]}
        - {kind: scrub, area: [[11, 3], [16.5, 3], [17, 13], [12, 13.5]]}
        - {kind: road, name: The Quay, width: 2.2, path: [[0, 19], [20, 18], [54, 19]]}
        - {kind: wall, path: [[26.8, 23], [26.8, 31.5]]}
        - {kind: zone, id: square, name: The Square, area: [[27, 13], [36, 13], [36, 23], [27, 23]]}
    pieces:
      - {id: warehouse, name: Warehouse, kind: building, construction: brick, size: [7, 3.5], floors: 3, at: [43, 12]}
      - {id: shed, name: Boat Shed, kind: building, construction: timber, size: [4, 3], floors: 1, at: [21, 27]}
      - {id: chandlery, name: Chandlery, kind: building, construction: timber, size: [3.5, 3], floors: 2, at: [21.5, 10]}
