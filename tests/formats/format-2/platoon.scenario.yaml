# SPDX-License-Identifier: GPL-3.0-or-later
sandtable: 1
title: Orchard Farm
rules: custom
rule-set: platoon
author: The Sandtable project
summary: WW2. A platoon and two tanks must open a lane, and chits from a bag say who acts next.
players: 2
minutes: 60
briefing: |
  July 1944. The battalion cannot go on until the lane is open, and a rearguard has been left to keep it shut until dusk.

  The bag has a chit for each unit. When yours is drawn, one unit moves twice, or moves and then attacks. After seven
  turns the lane junction is worth 3 points, and the orchard, the farmyard and every enemy unit destroyed 1 each.

sides:
  - id: attacker
    name: The Attackers
    colour: "#a5571c"
    briefing: Pin them before you cross the open. Their tank hunters reach only 10″, so keep the tanks behind your sections.
  - id: defender
    name: The Defenders
    colour: "#3f6fae"
    briefing: You are fewer, but most of your men have done this before. Stay in cover, and save the heavy tank for theirs.

seats:
  - {id: attacker, name: The Lieutenant, side: attacker}
  - {id: defender, name: The Sergeant, side: defender}

victory:
  - {hold: junction, points: 3}
  - {hold: orchard, points: 1}
  - {hold: farmyard, points: 1}
  - {losses: units, points: 1}

map:
  style: grass
  size: [54, 36]
  terrain:
    - {kind: hill, name: Beacon Hill, levels: 2, area: [[42, 1], [50, 0.8], [53.4, 4], [52, 10], [45, 10.6], [41, 6]]}
    - {kind: field, area: [[11, 3], [22, 2.6], [22.4, 14], [11.4, 14.6]]}
    - {kind: field, area: [[9, 21.5], [21, 21], [21.4, 30], [9.4, 30.6]]}
    - {kind: field, area: [[40, 22], [51, 21.4], [51.4, 31], [40.4, 31.4]]}
    - {kind: town, id: farmyard, name: The Farmyard, area: [[26.4, 22.6], [35.5, 22.6], [36, 30], [26.6, 30.4]]}
    - {kind: scrub, area: [[13, 15.2], [22, 14.8], [22.4, 16.6], [13.2, 17]]}
    - {kind: lake, name: The Pond, area: [[23, 32.4], [26.4, 31.8], [28, 33.6], [26, 35.2], [23.2, 34.8]]}
    - {kind: road, name: The Lane, width: 1.6, path: [[0, 19], [12, 18.6], [24, 19], [36, 18], [54, 16]]}
    - {kind: road, width: 1.2, path: [[38, 0], [37.4, 9], [33, 18.2]]}
    - {kind: road, width: 1.2, path: [[33, 18.2], [37.6, 22], [38, 36]]}
    - {kind: wall, path: [[27, 26], [26.8, 22.6], [34, 22.2]]}
    - {kind: wall, path: [[9, 21], [21.4, 20.6], [21.8, 30]]}
    - {kind: wood, id: orchard, name: The Orchard, area: [[26, 5], [34, 4.6], [34.4, 11], [31, 13], [26.4, 12.6]]}
    - {kind: wood, name: The Copse, area: [[1, 1], [7.5, 1.4], [8.4, 7], [5, 10], [1, 9]]}
    - {kind: wood, area: [[1, 29], [6, 28.4], [7.6, 33], [4, 35.4], [1, 35]]}
    - {kind: zone, id: junction, name: The Junction, area: [[28, 15], [36, 15], [36, 21], [28, 21]]}

pieces:
  - {id: farmhouse, name: Farmhouse, kind: building, construction: stone, size: [4, 2.4], floors: 2, at: [33, 32]}
  - {id: barn, name: Barn, kind: building, construction: timber, size: [3, 2], at: [41.5, 13.4], facing: 352}
  - {id: one, name: Hart’s Section, side: attacker, group: Platoon, kind: section, at: [7, 12], facing: 90}
  - {id: two, name: Doyle’s Section, side: attacker, group: Platoon, kind: section, at: [8, 18.6], facing: 90}
  - {id: three, name: Price’s Section, side: attacker, group: Platoon, kind: section, at: [7, 25], facing: 90}
  - {id: gun-team, name: Gun Team, side: attacker, group: Platoon, kind: machine-gun, at: [6, 6], facing: 100}
  - {id: lieutenant, name: Lt Marsh, side: attacker, group: Platoon, kind: officer, at: [4, 15.4], facing: 90}
  - {id: badger, name: Badger, side: attacker, group: Tank Troop, kind: tank, at: [3, 19], facing: 90}
  - {id: bulldog, name: Bulldog, side: attacker, group: Tank Troop, kind: tank, at: [3, 23.4], facing: 90}
  - {id: left-squad, name: Orchard Squad, side: defender, group: Rearguard, kind: section, men: 6, training: veteran, at: [31, 8.6], facing: 270}
  - {id: right-squad, name: Farm Squad, side: defender, group: Rearguard, kind: section, men: 6, at: [31, 26.4], facing: 270}
  - {id: nest, name: Machine Gun, side: defender, group: Rearguard, kind: machine-gun, at: [43, 19.6], facing: 270}
  - {id: hunters, name: Tank Hunters, side: defender, group: Rearguard, kind: tank-hunters, training: veteran, at: [39, 17.4], facing: 270}
  - {id: sergeant, name: Sgt Keller, side: defender, group: Rearguard, kind: officer, training: veteran, at: [45, 23.4], facing: 270}
  - {id: heavy, name: Heavy Tank, side: defender, group: Rearguard, kind: tank, armour: 8, at: [50, 16.4], facing: 265}
