# SPDX-License-Identifier: GPL-3.0-or-later
sandtable: 1
title: The Plain of Herons
rules: custom
rule-set: ancients
author: The Sandtable project
summary: Ancients. A city’s spearmen meet a king’s elephants, and neither general has orders enough for everyone.
players: 2
minutes: 45
briefing: |
  The King has come down from the hills for his tribute, and the City has marched out to refuse it. The armies meet
  between the marsh and the sacred grove, where there is just room for one line of battle.

  In its turn a side rolls for command points, spends them on moves, shoots and fights. An army breaks when it has lost
  six units, counting its general as two and skirmishers as none. Each enemy unit destroyed scores 1 point, and the general 2 more.

sides:
  - id: city
    name: The City
    colour: "#c01c28"
    briefing: Your foot is the better. Keep the line closed, so that nobody is overlapped, and meet the elephants with spears.
  - id: king
    name: The King
    colour: "#1c71d8"
    briefing: You have more horse, so get round a flank. Leave room beside the elephants, since they trample friends when they run.

seats:
  - {id: city, name: The Archon, side: city}
  - {id: king, name: The Great King, side: king}

victory:
  - {losses: units, points: 1}
  - {destroy: great-king, side: city, points: 2}
  - {destroy: archon, side: king, points: 2}

map:
  style: grass
  size: [48, 32]
  terrain:
    - {kind: hill, name: The Barrow, levels: 2, area: [[36, 24], [42, 22.5], [47, 25], [46.5, 30.5], [39, 31], [35.5, 28]]}
    - {kind: hill, name: King’s Seat, levels: 2, area: [[6, 1], [13, 0.6], [16, 3], [13.5, 6], [7, 6.4], [4.5, 3.6]]}
    - {kind: field, area: [[6, 27], [13, 26.6], [13.4, 31], [6.4, 31.4]]}
    - {kind: field, area: [[14, 28], [19, 28], [19, 31.2], [14.2, 31.2]]}
    - {kind: marsh, name: Heron Marsh, area: [[0, 9], [4, 10], [6.4, 14], [6, 19], [3.6, 23], [0, 24]]}
    - {kind: lake, area: [[0, 13], [2.4, 13.6], [3.2, 16.4], [2, 19.6], [0, 20]]}
    - {kind: rough, area: [[38, 2], [44, 1.4], [46.4, 4], [43, 6.4], [39, 5.4]]}
    - {kind: road, width: 1.1, path: [[26, 32], [25, 24], [26.5, 15], [24.5, 7], [25, 0]]}
    - {kind: wood, name: The Sacred Grove, area: [[42.5, 11], [47.5, 10], [47.8, 19], [44, 19.6], [41.6, 15.4]]}

pieces:
  - {id: citizens, name: Citizens, side: city, group: The Line, kind: spears, at: [20.6, 23]}
  - {id: veterans, name: Veterans, side: city, group: The Line, kind: swords, at: [23.9, 23]}
  - {id: sacred-band, name: Temple Guard, side: city, group: The Line, kind: spears, at: [27.2, 23]}
  - {id: marines, name: Marines, side: city, group: The Line, kind: swords, at: [17.3, 23]}
  - {id: allies, name: Allies, side: city, group: The Line, kind: spears, at: [30.5, 23]}
  - {id: nobles, name: Young Nobles, side: city, group: The Wings, kind: horse, at: [37.5, 25.4]}
  - {id: islanders, name: Islanders, side: city, group: The Wings, kind: archers, at: [13.5, 23]}
  - {id: slingers, name: Slingers, side: city, group: The Wings, kind: skirmishers, at: [9.5, 21.5]}
  - {id: archon, name: The Archon, side: city, group: The Line, kind: general, at: [24, 27]}
  - {id: hillmen, name: Hillmen, side: king, group: The Host, kind: warband, at: [28.2, 9], facing: 180}
  - {id: elephants, name: Elephants, side: king, group: The Host, kind: elephants, at: [23.8, 9], facing: 180}
  - {id: household, name: Household, side: king, group: The Host, kind: spears, at: [16.1, 9], facing: 180}
  - {id: wolves, name: Wolfskins, side: king, group: The Host, kind: warband, at: [31.5, 9], facing: 180}
  - {id: mercenaries, name: Mercenaries, side: king, group: The Host, kind: swords, at: [19.4, 9], facing: 180}
  - {id: bowmen, name: Royal Bows, side: king, group: The Host, kind: archers, at: [12.8, 9], facing: 180}
  - {id: kinsmen, name: Kinsmen, side: king, group: The Horse, kind: horse, at: [35.6, 7.6], facing: 180}
  - {id: riders, name: Steppe Riders, side: king, group: The Horse, kind: horse, at: [39, 7.6], facing: 180}
  - {id: lancers, name: Lancers, side: king, group: The Horse, kind: horse, at: [8.8, 7.6], facing: 180}
  - {id: great-king, name: The Great King, side: king, group: The Host, kind: general, at: [26, 5], facing: 180}
