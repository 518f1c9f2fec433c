# SPDX-License-Identifier: GPL-3.0-or-later
sandtable: 1
title: The Relief of Wadi Halt
rules: bundok
author: The Sandtable project
summary: Colonial. A train, an armoured train and a gunboat race the sunset to a besieged desert station.
players: 2–4
minutes: 90

briefing: |
  Wadi Halt is a water tank, a telegraph key and the only sweet wells in ninety miles of railway. Nine days ago the
  wire went dead in the middle of a word. The Emir of the Red Hills, whose people watered their herds there long before
  the rails came, has shut the garrison in the station and brought his guns to the old fort above the river.

  This morning there is smoke in the west: two engines on the line, and a funnel on the river. The garrison has
  cartridges for one more day. The battle ends at nightfall, when the last card has been played.

  The places and people are invented.

umpire-briefing: |
  The line is cut at the wadi bridge. Troops must get down beside it and repair it before either train can cross, and
  the armoured train is in front, so the Mail cannot pass it.

  The Hill Spears are hidden in the wadi, and the Field Force's view does not show them. Clear their "Hidden From" when
  they move or fight, or when an enemy comes within six inches.

  With four players, give each side's river craft to a second player.

sides:
  - id: empire
    name: Field Force
    colour: "#c01c28"
    cards: red
    briefing: |
      Reach the station and hold it, with the wells, at nightfall. The Lotus can shell the fort or sink the dhows, but
      she has not time for both. Scouts say that the rails are up at the wadi bridge, and that the wadi itself is
      suspiciously quiet.
  - id: tribes
    name: The Emir's Host
    colour: "#1c71d8"
    cards: black
    briefing: |
      Take the station before the relief arrives, and keep the wells and the fort. Your guns can bring the station down
      on its defenders, or wreck an engine and strand its train. Get the grain dhow away up the river, off the eastern
      edge, before the gunboat finds her.

seats:
  - {id: land, name: Relief by Land, side: empire, groups: [Railway Column, Desert Column]}
  - {id: river, name: River and Garrison, side: empire, groups: [River Column, Garrison]}
  - {id: siege, name: The Besiegers, side: tribes, groups: [The Siege, The Wadi]}
  - {id: fort, name: Fort and Boats, side: tribes, groups: [The Fort, The Boats]}

victory:
  - {hold: station, points: 5}
  - {hold: wells, points: 3}
  - {hold: fort, points: 2}
  - {side: tribes, bring-off: grain-dhow, points: 2}
  - {side: empire, destroy: grain-dhow, points: 2}
  - {losses: units, points: 1}

map:
  size: [72, 48]
  terrain:
    - {kind: hill, name: The Red Hills, levels: 3, area: [[46, 0], [72, 0], [72, 8], [66, 10], [59, 7.5], [52, 6.5], [47, 4]]}
    - {kind: hill, name: Signal Hill, levels: 2, area: [[12, 2], [19, 1], [25, 3], [25, 7], [19, 9], [13, 7]]}
    - {kind: hill, levels: 1, area: [[58, 25], [63, 22.5], [69, 23.5], [71, 28], [67, 32], [60, 31]]}
    - {kind: rough, area: [[36, 1], [43, 1], [45, 5], [41, 8], [37, 6]]}
    - {kind: rough, area: [[1, 1], [8, 1], [9, 5], [4, 8], [1, 6]]}
    - {kind: scrub, area: [[19, 25], [25, 23.5], [28, 27], [25, 31], [19, 30]]}
    - {kind: scrub, area: [[62, 11.5], [69, 11], [71, 14], [66, 15], [62, 14]]}
    - {kind: scrub, area: [[2, 44.5], [10, 44], [15, 46], [12, 47.7], [2, 47.7]]}
    - {kind: marsh, name: Reed Beds, area: [[27, 35], [32, 34], [38, 35.5], [37, 38.5], [28, 38.5]]}
    - {kind: field, area: [[40, 30], [45, 29.5], [45.5, 34.5], [40.5, 35.5]]}
    - {kind: field, area: [[6, 29.5], [14, 30], [14, 34], [6, 33.5]]}
    - {kind: field, area: [[54, 43], [62, 42], [62.5, 46.5], [54.5, 47]]}
    - {kind: town, name: Wadi Halt, area: [[42, 10], [54, 9.5], [57, 14], [56, 22], [44, 22.5], [41, 17]]}
    - {kind: town, name: Kafr Nakhl, area: [[46.5, 27.5], [56, 27], [57, 33.5], [47, 35]]}
    - {kind: gully, name: Wadi Ahmar, width: 3, path: [[33, 0], [30, 6], [33, 12], [32, 18], [35, 24], [32, 30], [33, 37]]}
    - {kind: river, id: river, name: The Great River, width: 6.5, path: [[0, 39], [12, 38.5], [24, 41.5], [38, 42], [50, 39], [61, 37.5], [72, 39.5]]}
    - {kind: road, width: 1.4, path: [[0, 25], [12, 23], [24, 21.5], [34, 22.5], [44, 24], [51, 24], [58, 21], [72, 20]]}
    - {kind: road, width: 1.2, path: [[51, 24], [51.5, 30], [51, 35]]}
    - {kind: bridge, width: 2.4, path: [[29.8, 15.6], [34.8, 15.9]]}
    - {kind: railway, id: line, name: Desert Railway, path: [[0, 17], [14, 16.5], [26, 15.4], [38, 16.1], [56, 16], [64, 17.5], [72, 17.5]]}
    - {kind: wall, path: [[43, 18.2], [43, 21.5], [48, 21.5]]}
    - {kind: palms, id: wells, name: The Wells, area: [[37, 24.8], [42, 25], [44.5, 27], [42, 29], [37, 28.6]]}
    - {kind: palms, area: [[15, 32], [20, 32.5], [23, 36], [18, 36], [15, 34.5]]}
    - {kind: palms, area: [[64, 42.5], [71, 43.5], [71, 47], [64, 47]]}
    - {kind: wood, name: Thorn Wood, area: [[36, 9], [39.5, 9], [40.5, 12], [38, 13.8], [35.8, 12.5]]}

pieces:
  # The relief column
  - id: wasp
    name: Wasp
    side: empire
    group: Railway Column
    kind: train
    track: line
    at: [21.5, 16]
    armoured: true
    driving-wheels: 6
    stock:
      - {id: sting, name: Gun Truck, type: gun-wagon, guns: [light-gun]}
      - {id: iron-truck, name: Armoured Truck, type: armoured-wagon, guns: [machine-gun]}
  - {id: sappers, name: Railway Sappers, side: empire, group: Railway Column, kind: infantry, regular: true, figures: 10, weapon: rifle, in: iron-truck}
  - id: mail
    name: The Mail
    side: empire
    group: Railway Column
    kind: train
    track: line
    at: [11, 16.6]
    driving-wheels: 6
    stock:
      - {id: coach, name: Carriage, type: carriage}
      - {id: horse-box, name: Horse Box, type: horse-wagon}
      - {id: flat, name: Flat Truck, type: open-wagon}
  - {id: first, name: 1st Borderers, side: empire, group: Railway Column, kind: infantry, regular: true, figures: 21, weapon: rifle, at: [8, 19.6], facing: 0}
  - id: pell
    name: Colonel Pell
    side: empire
    group: Railway Column
    kind: character
    with: first
    traits: [heroism, initiative]
    statement: Men who can see him will follow him anywhere.
  - {id: guns, name: A Battery, side: empire, group: Desert Column, kind: artillery, regular: true, figures: 3, weapon: field-gun, at: [21, 20.3], facing: 85}
  - {id: lancers, name: Frontier Lancers, side: empire, group: Desert Column, kind: cavalry, regular: true, figures: 9, weapon: carbine, at: [14, 26.5], facing: 90}

  # The river
  - {id: lotus, name: Gunboat Lotus, side: empire, group: River Column, kind: boat, purpose: warship, propulsion: paddle, hull: iron, length: 9, beam: 2, guns: [field-gun, machine-gun], at: [8, 38.7], facing: 89}
  - {id: bluejackets, name: Bluejackets, side: empire, group: River Column, kind: infantry, regular: true, figures: 10, weapon: rifle, in: lotus}

  # The garrison
  - {id: station, name: The Station, kind: building, construction: brick, size: [5, 3], floors: 2, at: [47, 13]}
  - {id: tank, name: Water Tower, kind: building, construction: timber, size: [2, 2], floors: 2, at: [53, 13.2]}
  - {id: shed, name: Goods Shed, kind: building, construction: timber, size: [4, 2.5], floors: 1, at: [52, 19.3]}
  - {id: garrison, name: Station Guard, side: empire, group: Garrison, kind: infantry, regular: true, figures: 15, weapon: rifle, in: station}
  - id: ash
    name: Miss Ash
    side: empire
    group: Garrison
    kind: character
    with: garrison
    traits: [composure, ingenuity]
    statement: The telegraphist has counted every cartridge, and none is wasted.

  # The besiegers
  - {id: fort, name: The Old Fort, kind: building, construction: mud-brick, size: [6, 4], floors: 2, at: [64.5, 27.5], facing: 350}
  - {id: headman, name: Headman's House, kind: building, construction: mud-brick, size: [3, 2.5], floors: 1, at: [48.6, 29.6], facing: 355}
  - {id: granary, name: Granary, kind: building, construction: mud-brick, size: [3, 2], floors: 1, at: [54.2, 31.5], facing: 5}
  - {id: cut, name: Torn Rails, kind: track-cut, at: [29, 15.55], facing: 93}
  - {id: fort-gun, name: The Emir's Gun, side: tribes, group: The Fort, kind: artillery, figures: 4, weapon: field-gun, at: [60, 21.5], facing: 303}
  - {id: fort-guard, name: Fort Guard, side: tribes, group: The Fort, kind: infantry, figures: 12, weapon: musket, in: fort}
  - {id: riflemen, name: Emir's Riflemen, side: tribes, group: The Siege, kind: infantry, figures: 15, weapon: rifle, at: [40.5, 27], facing: 20}
  - {id: black-flag, name: Black Banner, side: tribes, group: The Siege, kind: infantry, figures: 30, weapon: hand-weapons, at: [61, 5], facing: 235}
  - id: emir
    name: Emir Idris
    side: tribes
    group: The Siege
    kind: character
    with: black-flag
    traits: [religious fervour, cunning]
    statement: No one turns back while his banner goes forward.
  - {id: horsemen, name: Desert Horse, side: tribes, group: The Siege, kind: cavalry, figures: 10, weapon: carbine, at: [41, 4], facing: 250}
  - {id: spears, name: Hill Spears, side: tribes, group: The Wadi, kind: infantry, figures: 24, weapon: hand-weapons, at: [31, 7.5], facing: 245, hidden-from: [empire]}
  - {id: war-dhow, name: War Dhow, side: tribes, group: The Boats, kind: boat, purpose: warship, propulsion: sail, hull: wood, length: 7, beam: 2.5, guns: [light-gun], at: [55, 38.2], facing: 262}
  - {id: river-guard, name: River Guard, side: tribes, group: The Boats, kind: infantry, figures: 10, weapon: musket, in: war-dhow}
  - {id: grain-dhow, name: Grain Dhow, side: tribes, group: The Boats, kind: boat, purpose: merchant, propulsion: sail, hull: wood, length: 7, beam: 2.5, at: [34, 39.2], facing: 80}
