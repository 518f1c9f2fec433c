# SPDX-License-Identifier: GPL-3.0-or-later
sandtable: 1
title: Prison Break
rules: prison
author: The Sandtable project
summary: Eight cultists creep into a prison wing of four cells, and free all they can.
players: 1–2
minutes: 90

briefing: |
  The Children of the Last Lamp have eight believers left, and a way into the drains under Penitentiary Nine. On the other
  side of the grating are four cells full of people with nothing to lose. It is the middle of the night shift.

  Until the alarm, only the sentries move. A forced cell door shows up in the security station, unless the station has
  been taken first. Whoever holds the control centre can open any door, or seal it. The raid is judged by the number of
  prisoners who get out, by the cult's end or by a side corridor, before the end of turn 20.

umpire-briefing: |
  Drag a fighter to move him: the map shows where he can go, what he sees and who sees him. Space ends each phase, moves
  the sentries and brings on reinforcements, with a line to read out for each. If you fight with other rules, give
  Shoot or Fight the result on the table, and the alarm and experience still follow. Only you can see a cell's blips.
  To get a cell out, select a prisoner, press R, and then Enter. In later turns Space runs them on.

sides:
  - id: cult
    name: The Cult
    colour: "#613583"
    briefing: Six prisoners out is a good night, eleven a victory, and twenty a legend. Taking security halves the reinforcements.
  - id: prison
    name: The Prison
    colour: "#1c71d8"
    briefing: Twenty-two more of the staff are asleep down the hall. Once they are up, hold the side corridors.

seats:
  - {id: cult, name: The Cult's Leader, side: cult}
  - {id: prison, name: The Governor, side: prison}

map:
  style: steel
  squares: |
    ##################..##################
    ##################..##################
    ##################..##################
    ======================================
    ....#..,....#..........,.#.......#....
    ######_###_####_##..#######_###_######
    #####___#___##___#..#___##___#___#####
    #####___#___##___#.,#___##___#___#####
    #####___#___##___#..#___##___#___#####
    ######_###_#######..##_####_###_######
    ....#.......#....,.......#......,#....
    ======================================
    ##################..##################
    ##################..##################
    ##################..##################

pieces:
  - {id: ash, name: Mother Ash, side: cult, kind: fighter, role: cult-leader, weapons: [auto-pistol, sword], at: [3, 3], facing: 90}
  - {id: brand, name: Brand, side: cult, kind: fighter, role: cultist, weapons: [auto-rifle, knife], at: [3, 4], facing: 90}
  - {id: cinder, name: Cinder, side: cult, kind: fighter, role: cultist, weapons: [auto-pistol, knife], at: [2, 3], facing: 90}
  - {id: ember, name: Ember, side: cult, kind: fighter, role: cultist, weapons: [shotgun, knife], at: [2, 4], facing: 90}
  - {id: flint, name: Flint, side: cult, kind: fighter, role: cultist, weapons: [laser-pistol, sword], at: [3, 11], facing: 90}
  - {id: soot, name: Soot, side: cult, kind: fighter, role: cultist, weapons: [laser-rifle, knife], at: [3, 10], facing: 90}
  - {id: tallow, name: Tallow, side: cult, kind: fighter, role: cultist, weapons: [revolver, knife], at: [2, 11], facing: 90}
  - {id: wick, name: Wick, side: cult, kind: fighter, role: cultist, weapons: [auto-pistol, knife], at: [2, 10], facing: 90}

  - {id: north-sentry, name: North Sentry, side: prison, kind: fighter, role: warden, sentry: true, at: [18, 3], facing: 90}
  - {id: south-sentry, name: South Sentry, side: prison, kind: fighter, role: warden, sentry: true, at: [19, 11], facing: 90}
  - {id: north-picket, name: North Picket, side: prison, kind: fighter, role: warden, sentry: true, at: [36, 3], facing: 270}
  - {id: south-picket, name: South Picket, side: prison, kind: fighter, role: warden, sentry: true, at: [36, 11], facing: 270}
  - {id: watcher, name: Watcher, side: prison, kind: fighter, role: warden, at: [15, 8], facing: 0}
  - {id: controller, name: Controller, side: prison, kind: fighter, role: guard, weapons: [auto-pistol, power-maul], at: [22, 6], facing: 180}

  - {id: cell-a, name: Cell A, group: Rooms, kind: room, purpose: cell, at: [6, 7]}
  - {id: cell-b, name: Cell B, group: Rooms, kind: room, purpose: cell, at: [10, 7]}
  - {id: cell-c, name: Cell C, group: Rooms, kind: room, purpose: cell, at: [27, 7]}
  - {id: cell-d, name: Cell D, group: Rooms, kind: room, purpose: cell, at: [31, 7]}
  - {id: security, name: Security, group: Rooms, kind: room, purpose: security, operator: watcher, at: [15, 7]}
  - {id: control, name: Control, group: Rooms, kind: room, purpose: control, operator: controller, at: [22, 7]}

  - {id: north-drain, name: North Drain, group: Entries, kind: entry, way: cult, at: [0, 3], facing: 90}
  - {id: south-drain, name: South Drain, group: Entries, kind: entry, way: cult, at: [0, 11], facing: 90}
  - {id: laundry, name: Laundry, group: Entries, kind: entry, way: side, at: [18, 0], facing: 180}
  - {id: kitchens, name: Kitchens, group: Entries, kind: entry, way: side, at: [19, 14], facing: 0}
  - {id: north-stair, name: North Stair, group: Entries, kind: entry, way: far, at: [37, 3], facing: 270}
  - {id: south-stair, name: South Stair, group: Entries, kind: entry, way: far, at: [37, 11], facing: 270}

  - {id: door-a1, name: Door A1, group: Doors, kind: door, room: cell-a, at: [6, 5]}
  - {id: door-a2, name: Door A2, group: Doors, kind: door, room: cell-a, at: [6, 9]}
  - {id: door-b1, name: Door B1, group: Doors, kind: door, room: cell-b, at: [10, 5]}
  - {id: door-b2, name: Door B2, group: Doors, kind: door, room: cell-b, at: [10, 9]}
  - {id: door-c1, name: Door C1, group: Doors, kind: door, room: cell-c, at: [27, 5]}
  - {id: door-c2, name: Door C2, group: Doors, kind: door, room: cell-c, at: [27, 9]}
  - {id: door-d1, name: Door D1, group: Doors, kind: door, room: cell-d, at: [31, 5]}
  - {id: door-d2, name: Door D2, group: Doors, kind: door, room: cell-d, at: [31, 9]}
  - {id: security-door, name: Security Door, group: Doors, kind: door, room: security, at: [15, 5]}
  - {id: control-door, name: Control Door, group: Doors, kind: door, room: control, at: [22, 9]}
  - {id: door-n1, name: Door N1, group: Doors, kind: door, at: [4, 3]}
  - {id: door-n2, name: Door N2, group: Doors, kind: door, at: [12, 3]}
  - {id: door-n3, name: Door N3, group: Doors, kind: door, at: [25, 3]}
  - {id: door-n4, name: Door N4, group: Doors, kind: door, at: [33, 3]}
  - {id: door-s1, name: Door S1, group: Doors, kind: door, at: [4, 11]}
  - {id: door-s2, name: Door S2, group: Doors, kind: door, at: [12, 11]}
  - {id: door-s3, name: Door S3, group: Doors, kind: door, at: [25, 11]}
  - {id: door-s4, name: Door S4, group: Doors, kind: door, at: [33, 11]}

events:
  - {name: Morning, turn: 21, say: "The day shift comes on, and the drains are sealed.", set: [{over: true}]}
