# SPDX-License-Identifier: GPL-3.0-or-later
sandtable: 1
title: A Morning at Erlbach
rules: custom
rule-set: kriegsspiel
author: The Sandtable project
summary: Kriegsspiel. Two advance guards grope for one crossroads, and each sees only what its own troops have spotted.
players: 2–4
minutes: 90

briefing: |
  It is six in the morning, in the summer of 1828. Two armies are a day’s march apart, and each has sent a detachment
  ahead to secure the crossroads at Erlbach. Neither knows where the other is, or how strong.

  You do not move your troops. You write orders, a courier carries them, and the umpire does what they say when they
  arrive. After ten turns the village is worth 3 points, and the Windmill Hill and the abbey 2 each. Each enemy unit
  destroyed scores 1.

  The places and people are invented.

umpire-briefing: |
  Seat the sides apart, and let neither see your screen. Players’ View (F7) shows a side its own map; so do its phones.

  Every unit starts with orders. Follow them to the letter until others arrive, and where they are silent, do what a
  sensible officer would. A unit that is fired on may always fire back.

sides:
  - id: blue
    name: Blue Detachment
    colour: "#1c71d8"
    briefing: |
      You come from the west. Seize Erlbach and hold it for the army. A pedlar saw camp fires beyond the Abbey Wood last
      night, but could not count them. Your hussars see furthest, so keep them ahead.
  - id: red
    name: Red Detachment
    colour: "#c01c28"
    briefing: |
      You come from the east. Deny Erlbach to the enemy, whose hussars watered at the western farms yesterday. Guns on
      the Windmill Hill would command the valley, and woods will hide a battalion until the enemy is upon it.

seats:
  - {id: blue-general, name: General Harnau, side: blue, groups: [Blue Main Body]}
  - {id: blue-vanguard, name: Major Lenz, side: blue, groups: [Blue Vanguard]}
  - {id: red-general, name: General Orsay, side: red, groups: [Red Main Body]}
  - {id: red-vanguard, name: Colonel Vey, side: red, groups: [Red Vanguard]}

victory:
  - {hold: erlbach, points: 3}
  - {hold: windmill, points: 2}
  - {hold: abbey, points: 2}
  - {losses: units, points: 1}

map:
  style: grass
  size: [54, 36]
  terrain:
    - {kind: hill, id: windmill, name: Windmill Hill, levels: 2, area: [[22, 4], [27, 2], [32, 3.6], [33, 8], [28, 10.4], [23, 9]]}
    - {kind: hill, name: Gallows Rise, area: [[5, 27], [11, 25.6], [15, 28.6], [13, 33], [6.4, 33]]}
    - {kind: field, area: [[12, 11], [18.6, 10.4], [19, 14.6], [12.4, 15.2]]}
    - {kind: field, area: [[35, 21.4], [41.6, 21], [42, 25], [35.4, 25.4]]}
    - {kind: field, area: [[43, 21], [47, 20.8], [47.4, 26], [43.4, 26.2]]}
    - {kind: marsh, name: The Moss, area: [[15, 31.6], [19, 30.4], [21.6, 33], [21, 36], [15, 36]]}
    - {kind: river, name: The Erl, width: 0.6, path: [[0, 8.6], [5, 8], [8, 4], [7, 0]]}
    - {kind: road, width: 0.9, path: [[0, 19], [10, 17.6], [19, 18.6], [27, 17.8], [35, 18], [44, 18.6], [54, 17]]}
    - {kind: road, width: 0.6, path: [[27, 17.8], [26.4, 13], [27.4, 8]]}
    - {kind: road, width: 0.6, path: [[27, 17.8], [27.8, 24], [27, 29]]}
    - {kind: town, id: erlbach, name: Erlbach, area: [[23.4, 14.6], [30.6, 14.6], [30.8, 21], [23.2, 21]]}
    - {kind: town, id: abbey, name: The Abbey, area: [[24, 27], [30, 27], [30, 32.4], [24, 32.4]]}
    - {kind: wood, name: Abbey Wood, area: [[33, 28], [39, 27], [43, 30], [41.6, 35], [34, 34.6], [31.8, 31]]}
    - {kind: wood, name: The Beeches, area: [[9, 2], [16, 1], [19.4, 4], [17, 8], [10.6, 7.6]]}
    - {kind: wood, name: Hunter’s Copse, area: [[40, 7], [45, 5.6], [48, 9], [45.6, 13], [40.6, 12]]}

pieces:
  - {id: church, name: The Church, kind: building, construction: stone, size: [2.2, 1.3], floors: 2, at: [24.6, 15.6]}
  - {id: inn, name: The Inn, kind: building, construction: brick, size: [1.8, 1.2], at: [29.6, 20.2]}
  - {id: cloister, name: The Cloister, kind: building, construction: stone, size: [2.6, 1.3], floors: 2, at: [27, 31.6]}
  - {id: mill, name: The Mill, kind: building, construction: timber, size: [1.2, 1.2], floors: 2, at: [27.6, 4], facing: 20}
  - {id: harnau, name: Gen. Harnau, side: blue, group: Blue Main Body, kind: commander, at: [3, 23], facing: 90}
  - {id: grenadiers, name: Grenadiers, side: blue, group: Blue Main Body, kind: battalion, at: [9, 17.6], facing: 90, orders: March by the high road to Erlbach.}
  - {id: musketeers, name: Musketeers, side: blue, group: Blue Main Body, kind: battalion, at: [9, 10], facing: 90, orders: Take the Windmill Hill.}
  - {id: landwehr, name: Landwehr, side: blue, group: Blue Main Body, kind: battalion, at: [7.4, 23], facing: 90, orders: Follow the Grenadiers.}
  - {id: blue-guns, name: Foot Battery, side: blue, group: Blue Main Body, kind: battery, at: [2.6, 18.6], facing: 90, orders: Follow the Grenadiers.}
  - {id: fusiliers, name: Fusiliers, side: blue, group: Blue Vanguard, kind: battalion, at: [14, 20], facing: 90, orders: Enter Erlbach and hold it.}
  - {id: hussars, name: Hussars, side: blue, group: Blue Vanguard, kind: cavalry, at: [10, 28], facing: 90, orders: "Scout the abbey, and report."}
  - {id: orsay, name: Gen. Orsay, side: red, group: Red Main Body, kind: commander, at: [50, 13.6], facing: 270}
  - {id: guards, name: Guards, side: red, group: Red Main Body, kind: battalion, at: [45, 18], facing: 270, orders: March by the high road to Erlbach.}
  - {id: carabiniers, name: Carabiniers, side: red, group: Red Main Body, kind: battalion, at: [45, 28], facing: 270, orders: Occupy the abbey.}
  - {id: volunteers, name: Volunteers, side: red, group: Red Main Body, kind: battalion, at: [49, 22], facing: 270, orders: Follow the Guards.}
  - {id: red-guns, name: Field Battery, side: red, group: Red Main Body, kind: battery, at: [50, 17.6], facing: 270, orders: Follow the Guards.}
  - {id: chasseurs, name: Chasseurs, side: red, group: Red Vanguard, kind: battalion, at: [39, 16], facing: 270, orders: Enter Erlbach and hold it.}
  - {id: lancers, name: Lancers, side: red, group: Red Vanguard, kind: cavalry, at: [45, 3], facing: 270, orders: "Scout the Windmill Hill, and report."}
