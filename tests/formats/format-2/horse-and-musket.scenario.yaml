# SPDX-License-Identifier: GPL-3.0-or-later
sandtable: 1
title: The Heights of Aldern
rules: custom
rule-set: horse-and-musket
author: The Sandtable project
summary: Napoleonic horse and musket for a club night. Twelve players have a brigade each, with sheets or phones.
players: 12
minutes: 180
briefing: |
  Both armies meant to camp at Aldern tonight, and each has just learned of the other. Three places command the valley:
  Windmill Hill, the village and the Abbey Farm. Whoever has them at dusk will keep the road to the capital.

  Each player has one brigade. In your side’s turn, roll for your brigadier to learn how many moves it has; then fire,
  fight and rally. Call out your units by their numbers. After eight turns the market is worth 5 points, the summit and
  the farmyard 3 each, and every enemy unit destroyed 1.

sides:
  - id: crown
    name: The Crown
    colour: "#c01c28"
    briefing: Your Guards are the best troops on the field, and your militia the worst. Give the Guards the village.
  - id: league
    name: The League
    colour: "#1c71d8"
    briefing: You have the heavier horse. Shake their foot with several units firing together, and then ride it down.

seats:
  - {id: hussars, name: General Lacey, side: crown, groups: [Light Horse]}
  - {id: highland, name: General Munro, side: crown, groups: [Highland Brigade]}
  - {id: guards, name: General Ashby, side: crown, groups: [Guards Brigade]}
  - {id: line, name: General Thorne, side: crown, groups: [Line Brigade]}
  - {id: militia, name: General Pomfret, side: crown, groups: [Militia Brigade]}
  - {id: dragoons, name: General Verney, side: crown, groups: [Dragoons]}
  - {id: chasseurs, name: General Duval, side: league, groups: [Chasseurs]}
  - {id: river, name: General Brandt, side: league, groups: [River Brigade]}
  - {id: grenadiers, name: General Orsini, side: league, groups: [Grenadier Brigade]}
  - {id: cantons, name: General Reding, side: league, groups: [Canton Brigade]}
  - {id: towns, name: General Claes, side: league, groups: [Town Brigade]}
  - {id: cuirassiers, name: General Falk, side: league, groups: [Cuirassiers]}

victory:
  - {hold: market, points: 5}
  - {hold: summit, points: 3}
  - {hold: yard, points: 3}
  - {losses: units, points: 1}

map:
  style: grass
  size: [96, 48]
  terrain:
    - {kind: hill, name: Windmill Hill, levels: 2, area: [[11, 20], [18, 17.5], [26, 19.5], [27.5, 25], [24, 29.5], [15, 30], [10, 26]]}
    - {kind: hill, name: North Down, levels: 1, area: [[50, 1], [66, 0.6], [69, 6], [64, 12], [53, 12.4], [48, 6]]}
    - {kind: hill, name: South Down, levels: 1, area: [[29, 37], [36, 35.4], [45, 36.6], [47, 43], [42, 47.4], [30, 47], [27, 42]]}
    - {kind: field, area: [[30, 15], [39, 14.4], [39.4, 21], [30.4, 21.6]]}
    - {kind: field, area: [[31, 27], [39.6, 26.6], [39.4, 32.4], [31.4, 33]]}
    - {kind: field, area: [[57, 27], [66, 27.4], [65.6, 33.6], [57.2, 33]]}
    - {kind: field, area: [[57.4, 15], [66, 15.4], [66.2, 21], [57, 20.6]]}
    - {kind: town, name: Aldern, area: [[42, 20], [48, 18.4], [54, 20], [54.6, 27.4], [48, 29.6], [41.6, 27.6]]}
    - {kind: town, name: Abbey Farm, area: [[71, 19.6], [82, 19.4], [82.4, 28.4], [71.4, 28.6]]}
    - {kind: marsh, area: [[90, 19], [96, 18], [96, 30], [91, 29.4], [89, 24]]}
    - {kind: lake, name: Monks’ Pool, area: [[92.4, 21.6], [96, 21], [96, 27], [93, 26.6], [91.6, 24]]}
    - {kind: road, name: The Capital Road, width: 1.6, path: [[49, 48], [48.4, 36], [48, 24], [47, 12], [45, 0]]}
    - {kind: road, width: 1.2, path: [[0, 33], [14, 32.4], [27, 31], [30, 24.6], [48, 24], [64, 24.4], [77, 24]]}
    - {kind: wall, path: [[71, 23], [70.8, 19.2], [76, 19]]}
    - {kind: wall, path: [[77.4, 28.8], [82.6, 28.8], [82.6, 25]]}
    - {kind: wood, name: Crow Wood, area: [[0.6, 16], [5, 15], [7, 20], [5.4, 26], [0.6, 27]]}
    - {kind: wood, area: [[14.4, 0.6], [20, 0.6], [19.4, 4.6], [15, 5]]}
    - {kind: wood, area: [[76.4, 43], [81.6, 43.4], [82, 47.4], [76, 47.4]]}
    - {kind: zone, id: summit, name: The Summit, area: [[17, 22], [21, 22], [21, 26], [17, 26]]}
    - {kind: zone, id: market, name: The Market, area: [[46, 22], [50, 22], [50, 26], [46, 26]]}
    - {kind: zone, id: yard, name: The Farmyard, area: [[74, 22], [78, 22], [78, 26], [74, 26]]}

pieces:
  - {id: church, name: The Church, kind: building, construction: stone, size: [3.6, 2], floors: 2, at: [44, 21.6]}
  - {id: inn, name: The Inn, kind: building, construction: brick, size: [2.8, 2], floors: 2, at: [52.2, 26.6]}
  - {id: abbey, name: The Abbey, kind: building, construction: stone, size: [3.4, 2.2], floors: 2, at: [80, 21.4]}
  - {id: windmill, name: The Windmill, kind: building, construction: timber, size: [1.8, 1.8], floors: 2, at: [14, 23.6], facing: 20}
  # Light Horse
  - {id: lacey, number: 110, name: Lacey, side: crown, group: Light Horse, kind: brigadier, at: [9, 45]}
  - {id: queens-hussars, number: 111, name: Queen’s Hussars, side: crown, group: Light Horse, kind: horse, at: [6.3, 40]}
  - {id: lancers-3, number: 112, name: 3rd Lancers, side: crown, group: Light Horse, kind: horse, at: [11.7, 40]}
  - {id: hussars-5, number: 113, name: 5th Hussars, side: crown, group: Light Horse, kind: horse, at: [9, 43]}
  # Highland Brigade
  - {id: munro, number: 120, name: Munro, side: crown, group: Highland Brigade, kind: brigadier, at: [24, 45]}
  - {id: glen-regiment, number: 121, name: Glen Regiment, side: crown, group: Highland Brigade, kind: foot, at: [21.3, 39]}
  - {id: isles-regiment, number: 122, name: Isles Regiment, side: crown, group: Highland Brigade, kind: foot, at: [26.7, 39]}
  - {id: fencibles, number: 123, name: Fencibles, side: crown, group: Highland Brigade, kind: foot, quality: raw, at: [24, 42]}
  - {id: munro-guns, number: 124, name: Munro’s Guns, side: crown, group: Highland Brigade, kind: guns, at: [31, 39]}
  # Guards Brigade
  - {id: ashby, number: 130, name: Ashby, side: crown, group: Guards Brigade, kind: brigadier, skill: 1, at: [40, 45]}
  - {id: guards-1, number: 131, name: 1st Guards, side: crown, group: Guards Brigade, kind: foot, quality: guard, at: [37.3, 39]}
  - {id: guards-2, number: 132, name: 2nd Guards, side: crown, group: Guards Brigade, kind: foot, quality: guard, at: [42.7, 39]}
  - {id: fusiliers, number: 133, name: Fusiliers, side: crown, group: Guards Brigade, kind: foot, at: [40, 42]}
  - {id: ashby-guns, number: 134, name: Ashby’s Guns, side: crown, group: Guards Brigade, kind: guns, at: [47, 39]}
  # Line Brigade
  - {id: thorne, number: 140, name: Thorne, side: crown, group: Line Brigade, kind: brigadier, at: [56, 45]}
  - {id: foot-11, number: 141, name: 11th Foot, side: crown, group: Line Brigade, kind: foot, at: [53.3, 39]}
  - {id: foot-24, number: 142, name: 24th Foot, side: crown, group: Line Brigade, kind: foot, at: [58.7, 39]}
  - {id: foot-30, number: 143, name: 30th Foot, side: crown, group: Line Brigade, kind: foot, at: [56, 42]}
  - {id: thorne-guns, number: 144, name: Thorne’s Guns, side: crown, group: Line Brigade, kind: guns, at: [63, 42]}
  # Militia Brigade
  - {id: pomfret, number: 150, name: Pomfret, side: crown, group: Militia Brigade, kind: brigadier, skill: -1, at: [72, 45]}
  - {id: foot-38, number: 151, name: 38th Foot, side: crown, group: Militia Brigade, kind: foot, at: [69.3, 39]}
  - {id: shire-militia, number: 152, name: Shire Militia, side: crown, group: Militia Brigade, kind: foot, quality: raw, at: [74.7, 39]}
  - {id: town-militia, number: 153, name: Town Militia, side: crown, group: Militia Brigade, kind: foot, quality: raw, at: [72, 42]}
  - {id: pomfret-guns, number: 154, name: Pomfret’s Guns, side: crown, group: Militia Brigade, kind: guns, at: [65, 39]}
  # Dragoons
  - {id: verney, number: 160, name: Verney, side: crown, group: Dragoons, kind: brigadier, at: [87, 45]}
  - {id: royal-dragoons, number: 161, name: Royal Dragoons, side: crown, group: Dragoons, kind: horse, at: [84.3, 40]}
  - {id: dragoons-4, number: 162, name: 4th Dragoons, side: crown, group: Dragoons, kind: horse, at: [89.7, 40]}
  - {id: yeomanry, number: 163, name: Yeomanry, side: crown, group: Dragoons, kind: horse, quality: raw, at: [87, 43]}
  # Chasseurs
  - {id: duval, number: 210, name: Duval, side: league, group: Chasseurs, kind: brigadier, at: [9, 5], facing: 180}
  - {id: chasseurs-1, number: 211, name: 1st Chasseurs, side: league, group: Chasseurs, kind: horse, at: [6.3, 10], facing: 180}
  - {id: chasseurs-6, number: 212, name: 6th Chasseurs, side: league, group: Chasseurs, kind: horse, at: [11.7, 10], facing: 180}
  - {id: free-corps, number: 213, name: Free Corps, side: league, group: Chasseurs, kind: horse, quality: raw, at: [9, 7], facing: 180}
  # River Brigade
  - {id: brandt, number: 220, name: Brandt, side: league, group: River Brigade, kind: brigadier, skill: 1, at: [24, 5], facing: 180}
  - {id: weser-foot, number: 221, name: Weser Foot, side: league, group: River Brigade, kind: foot, at: [21.3, 11], facing: 180}
  - {id: mosel-foot, number: 222, name: Mosel Foot, side: league, group: River Brigade, kind: foot, at: [26.7, 11], facing: 180}
  - {id: boatmen, number: 223, name: Boatmen, side: league, group: River Brigade, kind: foot, at: [24, 8], facing: 180}
  - {id: brandt-guns, number: 224, name: Brandt’s Guns, side: league, group: River Brigade, kind: guns, at: [31, 11], facing: 180}
  # Grenadier Brigade
  - {id: orsini, number: 230, name: Orsini, side: league, group: Grenadier Brigade, kind: brigadier, skill: 1, at: [40, 5], facing: 180}
  - {id: grenadiers-battalion, number: 231, name: Grenadiers, side: league, group: Grenadier Brigade, kind: foot, quality: guard, at: [37.3, 11], facing: 180}
  - {id: colour-guard, number: 232, name: Colour Guard, side: league, group: Grenadier Brigade, kind: foot, quality: guard, at: [42.7, 11], facing: 180}
  - {id: line-7, number: 233, name: 7th Line, side: league, group: Grenadier Brigade, kind: foot, at: [40, 8], facing: 180}
  - {id: orsini-guns, number: 234, name: Orsini’s Guns, side: league, group: Grenadier Brigade, kind: guns, at: [47, 11], facing: 180}
  # Canton Brigade
  - {id: reding, number: 240, name: Reding, side: league, group: Canton Brigade, kind: brigadier, skill: 1, at: [56, 5], facing: 180}
  - {id: lake-canton, number: 241, name: Lake Canton, side: league, group: Canton Brigade, kind: foot, at: [53.3, 11], facing: 180}
  - {id: forest-canton, number: 242, name: Forest Canton, side: league, group: Canton Brigade, kind: foot, at: [58.7, 11], facing: 180}
  - {id: high-canton, number: 243, name: High Canton, side: league, group: Canton Brigade, kind: foot, at: [56, 8], facing: 180}
  - {id: reding-guns, number: 244, name: Reding’s Guns, side: league, group: Canton Brigade, kind: guns, at: [63, 8], facing: 180}
  # Town Brigade
  - {id: claes, number: 250, name: Claes, side: league, group: Town Brigade, kind: brigadier, skill: -1, at: [72, 5], facing: 180}
  - {id: line-15, number: 251, name: 15th Line, side: league, group: Town Brigade, kind: foot, at: [69.3, 11], facing: 180}
  - {id: line-19, number: 252, name: 19th Line, side: league, group: Town Brigade, kind: foot, at: [74.7, 11], facing: 180}
  - {id: guild-levy, number: 253, name: Guild Levy, side: league, group: Town Brigade, kind: foot, quality: raw, at: [72, 8], facing: 180}
  - {id: claes-guns, number: 254, name: Claes’s Guns, side: league, group: Town Brigade, kind: guns, at: [65, 11], facing: 180}
  # Cuirassiers
  - {id: falk, number: 260, name: Falk, side: league, group: Cuirassiers, kind: brigadier, skill: 1, at: [87, 5], facing: 180}
  - {id: life-cuirassiers, number: 261, name: Life Cuirassiers, side: league, group: Cuirassiers, kind: horse, quality: guard, at: [84.3, 10], facing: 180}
  - {id: cuirassiers-2, number: 262, name: 2nd Cuirassiers, side: league, group: Cuirassiers, kind: horse, at: [89.7, 10], facing: 180}
  - {id: carabiniers, number: 263, name: Carabiniers, side: league, group: Cuirassiers, kind: horse, at: [87, 7], facing: 180}
