# SPDX-License-Identifier: GPL-3.0-or-later
sandtable: 1
title: First Patrol
rules: bundok
author: The Sandtable project
summary: "Start here: six units, twenty cards and one watchtower teach you the program."
players: 1–2
minutes: 10

briefing: |
  Lieutenant Marsh has been on the frontier for eleven days. His orders are to walk to the old watchtower at the ford,
  look at it, and walk back. Somebody has lit a fire in it.

  1. Press Space to turn a card. Red cards activate the Patrol and black cards the Hillmen; a court card activates two pieces.
  2. Select one of that side's pieces, on the map or in the list.
  3. Choose Move and roll, then drag the piece within the ring that appears. Or choose Fire, pick a target, look at the odds and roll.
  4. If you would rather throw real dice, type the result instead of rolling.
  5. Try the mountain gun on the tower, aiming at the structure. To put troops inside it, select the tower and choose Load.
  6. Undo takes anything back. If the rules object and you disagree, choose Allow Anyway: you are the umpire.

  Night falls after twenty cards. The ford is worth 3 points, the tower 2, and each enemy unit put out of the fight 1.

game: {cards-left: 20}

sides:
  - id: patrol
    name: The Patrol
    colour: "#c01c28"
    cards: red
    briefing: Shell the hillmen out of the tower or storm it, and keep someone at the ford. Beware of swordsmen in the trees.
  - id: hillmen
    name: The Hillmen
    colour: "#1c71d8"
    cards: black
    briefing: Hold the tower until dark. Your swordsmen cannot shoot, but they are deadly in a charge; wait until the soldiers are close.

seats:
  - {id: patrol, name: The Patrol's Officer, side: patrol}
  - {id: hillmen, name: The Headman, side: hillmen}

victory:
  - {hold: tower, points: 2}
  - {hold: ford, points: 3}
  - {losses: units, points: 1}

map:
  size: [42, 28]
  terrain:
    - {kind: hill, name: Tower Hill, levels: 2, area: [[26, 4], [32, 2], [38, 4], [38.5, 10], [33, 13], [27, 11]]}
    - {kind: hill, levels: 1, area: [[2, 2], [9, 1.5], [12, 5], [9, 8.5], [3, 8]]}
    - {kind: field, area: [[3, 21], [10, 20.5], [10.5, 26], [3.5, 26.5]]}
    - {kind: scrub, area: [[12, 18.5], [16, 18], [17.5, 22], [13, 23.5]]}
    - {kind: rough, area: [[36, 22], [41, 21], [41.5, 27], [35, 27]]}
    - {kind: river, name: The Kalu, width: 2.2, path: [[19, 0], [21.5, 6], [20, 11], [21, 17], [23, 22], [21.5, 28]]}
    - {kind: ford, id: ford, name: The Ford, width: 6, path: [[18.3, 14.3], [22.8, 13.7]]}
    - {kind: road, width: 1.2, path: [[0, 15], [9, 15.5], [20.5, 14], [29, 15], [42, 14]]}
    - {kind: wall, path: [[11, 10], [15.5, 10.5], [15.7, 12.8]]}
    - {kind: wood, name: Walnut Grove, area: [[26, 18], [32, 17.5], [34, 21], [31, 25], [26, 23.5]]}

pieces:
  - {id: a-company, name: A Company, side: patrol, kind: infantry, regular: true, figures: 14, weapon: rifle, at: [7, 13], facing: 90}
  - id: marsh
    name: Lieutenant Marsh
    side: patrol
    kind: character
    with: a-company
    traits: [keenness, luck]
    statement: He has not yet learned what cannot be done.
  - {id: scouts, name: Mounted Scouts, side: patrol, kind: cavalry, regular: true, figures: 4, weapon: carbine, at: [6, 18], facing: 90}
  - {id: gun, name: Mountain Gun, side: patrol, kind: artillery, regular: true, figures: 3, weapon: light-gun, at: [8, 5], facing: 95}

  - {id: tower, name: The Watchtower, kind: building, construction: mud-brick, size: [3, 3], floors: 1, at: [31, 7.5], facing: 10}
  - {id: lookouts, name: Lookouts, side: hillmen, kind: infantry, figures: 6, weapon: rifle, in: tower}
  - {id: swordsmen, name: Swordsmen, side: hillmen, kind: infantry, figures: 12, weapon: hand-weapons, at: [29, 21], facing: 290}
  - {id: matchlocks, name: Matchlock Men, side: hillmen, kind: infantry, figures: 8, weapon: musket, at: [36, 16.5], facing: 270}
