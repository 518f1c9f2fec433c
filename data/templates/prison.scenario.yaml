# The text and the map edit each other. Ctrl+Space offers the words that fit.
sandtable: 1
title: A New Raid
rules: prison

briefing: |
  Tell the raiders whom they have come for.

sides:
  - {id: cult, name: The Cult, colour: purple}
  - {id: prison, name: The Prison, colour: blue}

map:
  style: steel
  squares: |
    ##########_##########
    _____________________
    #_###_####_####_###_#
    #_##___###_###___##_#
    #_##___###_###___##_#
    #_##___###_###___##_#
    #_###_####_########_#
    _____________________
    ##########_####_#####
    ##########_###___####
    ##########_###___####
    ##########_##########

pieces:
  - {id: leader, side: cult, kind: fighter, role: cult-leader, at: [1, 1], facing: 90}
  - {id: sentry, side: prison, kind: fighter, role: warden, sentry: true, at: [12, 7]}

  - {id: cell, kind: room, purpose: cell, at: [5, 4]}
  - {id: security, kind: room, purpose: security, at: [15, 4]}
  - {id: control, kind: room, purpose: control, at: [15, 9]}
  - {id: north-door, kind: door, room: cell, at: [5, 2]}
  - {id: south-door, kind: door, room: cell, at: [5, 6]}
  - {id: security-door, kind: door, room: security, at: [15, 2]}
  - {id: control-door, kind: door, room: control, at: [15, 8]}
  - {id: door-1, kind: door, at: [3, 1]}
  - {id: door-2, kind: door, at: [3, 7]}
  - {id: door-3, kind: door, at: [8, 1]}
  - {id: door-4, kind: door, at: [8, 7]}

  - {id: north-drain, kind: entry, way: cult, at: [0, 1], facing: 90}
  - {id: south-drain, kind: entry, way: cult, at: [0, 7], facing: 90}
  - {id: laundry, kind: entry, way: side, at: [10, 0], facing: 180}
  - {id: kitchens, kind: entry, way: side, at: [10, 11]}
  - {id: north-stair, kind: entry, way: far, at: [20, 1], facing: 270}
  - {id: south-stair, kind: entry, way: far, at: [20, 7], facing: 270}
