# SPDX-License-Identifier: GPL-3.0-or-later
sandtable: 1
title: The Crossing at Sitalpur Ghat
rules: rebellion
author: The Sandtable project
summary: Over three hundred units, a river and a walled town, for a whole club and a long day.
players: 6–12
minutes: 480

briefing: |
  The cold weather of 1857. Three armies that have never before agreed on anything have met at Sitalpur Ghat, where
  the only bridge for fifty miles crosses the Kali Nadi. The Company has scraped together every column between the
  Punjab and the sea to force it. Whoever holds the bridge, the fords and the town after twelve turns holds the province.

  This battle never happened. The place, the people, the units and their numbers are all invented, and no field
  of 1857 saw so many Company troops. Only the sorts of troops and their weapons are history.

umpire-briefing: |
  There are twelve seats; with fewer players, share out the rest under Seats.
  Let the sheets roll rally, control and movement for everyone at once, and read
  out only the exceptions. Select a formation in the roster to advance or wheel it as one body, and use Give Order with
  "For Its Whole Formation" to halt one. The river can be crossed only at the bridge and the two fords.

  The mid-day heat begins on turn 6 and ends on turn 10.

game: {last-turn: 12}

sides:
  - id: company
    name: Company Army
    colour: "#c01c28"
    briefing: |
      Drive in the troops on the near bank, force the river and take the town. You have the better infantry, but only
      three places to cross. The gunboat can reach the bridge, and the siege guns can open the citadel.
  - id: rebels
    name: Confederate Army
    colour: "#1c71d8"
    briefing: |
      Keep the crossings and the town. You have the numbers, the guns and the river. The sepoy brigades will stand and
      shoot; the chiefs' followers are better thrown at someone. Each chief means to end the day with more honour than the rest.

seats:
  - {id: first, name: First Division, side: company, groups: [Ashby's Brigade, Bellew's Brigade, Innes's Brigade, River Flotilla]}
  - {id: second, name: Second Division, side: company, groups: [Carnac's Brigade, Jervis's Brigade, Keene's Brigade]}
  - {id: third, name: Third Division, side: company, groups: [Dunlop's Brigade, Lisle's Brigade, Siege Train]}
  - {id: fourth, name: Fourth Division, side: company, groups: [Erskine's Brigade, Maule's Brigade]}
  - {id: fifth, name: Fifth Division, side: company, groups: [Fane's Brigade, Garside's Brigade, Nugent's Brigade]}
  - {id: sixth, name: Sixth Division, side: company, groups: [Harcourt's Brigade, Orde's Brigade, Pryce's Brigade]}
  - {id: west-van, name: Western Vanguard, side: rebels, groups: [Bhim Singh's Host, Ganga Din's Brigade, Zalim Singh's Host]}
  - {id: east-van, name: Eastern Vanguard, side: rebels, groups: [Sita Ram's Brigade, Karim Bakhsh's Host, Debi Prasad's Brigade]}
  - {id: west-bank, name: Western Wing, side: rebels, groups: [Madho's Host, Kamala Bai's Host, Moti Singh's Host, Sher Ali's Brigade]}
  - {id: centre, name: Bridge and Town, side: rebels, groups: [Yusuf Ali's Brigade, Town Garrison, Uday Singh's Host]}
  - {id: reserve, name: Reserve, side: rebels, groups: [Pir Bakhsh's Brigade, Shiv Charan's Brigade, Gul Khan's Host, Dilawar's Host]}
  - {id: east-bank, name: Eastern Wing, side: rebels, groups: [Hari Chand's Host, Lal Khan's Brigade, Anand's Host, Nur Muhammad's Brigade]}

victory:
  - {hold: bridge, points: 15}
  - {hold: west-ford, points: 10}
  - {hold: east-ford, points: 10}
  - {hold: town, points: 18}
  - {hold: citadel, points: 18}
  - {losses: units, points: 1}

events:
  - {name: The heat of the day, turn: 6, set: [{midday: true}], say: "The sun is high, and European troops begin to suffer."}
  - {name: The heat passes, turn: 10, set: [{midday: false}], say: The worst of the heat is over.}

map:
  size: [216, 132]
  terrain:
    - {kind: hill, name: Flagstaff Hill, levels: 2, area: [[92, 2], [108, 0.5], [124, 2], [126, 9], [108, 12], [91, 9]]}
    - {kind: hill, name: Temple Ridge, levels: 3, area: [[160, 119], [180, 116], [206, 119], [212, 128], [186, 131], [162, 129]]}
    - {kind: hill, name: The Brick Kilns, levels: 1, area: [[60, 44], [70, 42], [77, 46], [74, 52], [62, 52]]}
    - {kind: hill, levels: 2, area: [[4, 120], [22, 117], [36, 122], [32, 130], [6, 130]]}
    - {kind: field, area: [[14, 42], [30, 41], [31, 50], [15, 51]]}
    - {kind: field, area: [[116, 42], [134, 42.5], [133.5, 51], [116.5, 50]]}
    - {kind: field, area: [[168, 41], [186, 42], [185, 51], [168, 50]]}
    - {kind: field, area: [[46, 119], [66, 118], [67, 129], [47, 130]]}
    - {kind: field, area: [[134, 120], [152, 119], [153, 129], [135, 130]]}
    - {kind: marsh, name: The Jheel, area: [[196, 56], [206, 53], [215, 56], [215, 68], [204, 70], [197, 65]]}
    - {kind: marsh, area: [[1, 60], [9, 58], [15, 63], [12, 70], [1, 70]]}
    - {kind: scrub, area: [[84, 42], [96, 41], [99, 47], [92, 51], [84, 49]]}
    - {kind: rough, area: [[2, 2], [14, 2], [17, 8], [9, 12], [2, 10]]}
    - {kind: town, id: town, name: Sitalpur, area: [[91, 89], [108, 87], [126, 89], [128, 104], [125, 118], [92, 118], [89, 104]]}
    - {kind: gully, name: Dry Nullah, width: 2.5, path: [[146, 38], [150, 48], [146, 54], [144, 66], [146, 76]]}
    - {kind: river, id: river, name: Kali Nadi, width: 6, path: [[0, 76], [22, 74], [44, 77], [70, 80], [92, 77], [108, 77], [128, 78], [150, 80], [172, 77], [196, 75], [216, 78]]}
    - {kind: ford, id: west-ford, name: West Ford, width: 9, path: [[44, 72], [44, 82]]}
    - {kind: ford, id: east-ford, name: East Ford, width: 9, path: [[172, 72], [172, 82]]}
    - {kind: road, name: Trunk Road, width: 2.2, path: [[108, 0], [107, 40], [108, 70], [108, 100], [109, 132]]}
    - {kind: road, width: 1.4, path: [[107, 38], [76, 39], [48, 52], [44, 72], [44, 84], [62, 100], [90, 103], [108, 103]]}
    - {kind: road, width: 1.4, path: [[107, 38], [140, 36], [164, 52], [172, 72], [172, 84], [154, 100], [127, 103], [108, 103]]}
    - {kind: bridge, id: bridge, name: Bridge of Boats, width: 5, path: [[108, 72], [108, 82]]}
    - {kind: wall, path: [[105, 87.5], [91, 89], [89.5, 101]]}
    - {kind: wall, path: [[111, 87.5], [126, 89], [127.5, 101]]}
    - {kind: wood, name: Mango Tope, area: [[36, 41], [46, 40], [47, 46], [41, 51], [35, 48]]}
    - {kind: wood, area: [[196, 38], [210, 37], [213, 46], [204, 50], [195, 46]]}
    - {kind: wood, name: The Nawab's Park, area: [[72, 120], [84, 119], [87, 126], [80, 131], [71, 128]]}
    - {kind: palms, area: [[198, 2], [212, 2], [213, 10], [200, 11]]}
    - {kind: palms, area: [[76, 84], [86, 82.5], [87, 88], [78, 90]]}

pieces:

  # Ashby's Brigade
  - {id: 1st-foot, name: 1st Foot, side: company, group: Ashby's Brigade, kind: infantry, troops: european, ce: 5, weapon: rifle, ranks: 2, at: [7, 32], facing: 180}
  - {id: 1st-punjab-infantry, name: 1st Punjab Infantry, side: company, group: Ashby's Brigade, kind: infantry, troops: sikh, ce: 6, weapon: musket, ranks: 2, at: [13, 32], facing: 180}
  - {id: 2nd-foot, name: 2nd Foot, side: company, group: Ashby's Brigade, kind: infantry, troops: european, ce: 5, weapon: musket, ranks: 2, at: [19, 32], facing: 180}
  - {id: 1st-hill-rifles, name: 1st Hill Rifles, side: company, group: Ashby's Brigade, kind: infantry, troops: gurkha, ce: 4, weapon: rifle, ranks: 2, at: [25, 32], facing: 180}
  - {id: 1st-madras-infantry, name: 1st Madras Infantry, side: company, group: Ashby's Brigade, kind: infantry, troops: loyal, ce: 3, weapon: musket, ranks: 2, at: [7, 26.5], facing: 180}
  - {id: 3rd-foot, name: 3rd Foot, side: company, group: Ashby's Brigade, kind: infantry, troops: european, ce: 5, weapon: rifle, ranks: 2, at: [13, 26.5], facing: 180}
  - {id: 2nd-punjab-infantry, name: 2nd Punjab Infantry, side: company, group: Ashby's Brigade, kind: infantry, troops: sikh, ce: 5, weapon: musket, ranks: 2, at: [19, 26.5], facing: 180}
  - {id: 1st-battery, name: 1st Battery, side: company, group: Ashby's Brigade, kind: artillery, troops: european, ce: 6, weapon: field-gun, order: move, at: [25, 26.5], facing: 180}
  - {id: brigadier-ashby, name: Brigadier Ashby, side: company, group: Ashby's Brigade, kind: leader, troops: european, ldr: 4, with: 1st-foot}

  # Bellew's Brigade
  - {id: 3rd-punjab-infantry, name: 3rd Punjab Infantry, side: company, group: Bellew's Brigade, kind: infantry, troops: sikh, ce: 3, weapon: musket, ranks: 2, at: [33.3, 32], facing: 180}
  - {id: 4th-foot, name: 4th Foot, side: company, group: Bellew's Brigade, kind: infantry, troops: european, ce: 5, weapon: musket, ranks: 2, at: [39.3, 32], facing: 180}
  - {id: 2nd-hill-rifles, name: 2nd Hill Rifles, side: company, group: Bellew's Brigade, kind: infantry, troops: gurkha, ce: 5, weapon: rifle, ranks: 2, at: [45.3, 32], facing: 180}
  - {id: 2nd-madras-infantry, name: 2nd Madras Infantry, side: company, group: Bellew's Brigade, kind: infantry, troops: loyal, ce: 3, weapon: musket, ranks: 2, at: [51.3, 32], facing: 180}
  - {id: 5th-foot, name: 5th Foot, side: company, group: Bellew's Brigade, kind: infantry, troops: european, ce: 6, weapon: rifle, ranks: 2, at: [33.3, 26.5], facing: 180}
  - {id: 4th-punjab-infantry, name: 4th Punjab Infantry, side: company, group: Bellew's Brigade, kind: infantry, troops: sikh, ce: 6, weapon: musket, ranks: 2, at: [39.3, 26.5], facing: 180}
  - {id: 6th-foot, name: 6th Foot, side: company, group: Bellew's Brigade, kind: infantry, troops: european, ce: 6, weapon: musket, ranks: 2, at: [45.3, 26.5], facing: 180}
  - {id: 2nd-battery, name: 2nd Battery, side: company, group: Bellew's Brigade, kind: artillery, troops: european, ce: 4, weapon: field-gun, order: move, at: [51.3, 26.5], facing: 180}
  - {id: brigadier-bellew, name: Brigadier Bellew, side: company, group: Bellew's Brigade, kind: leader, troops: european, ldr: 4, with: 3rd-punjab-infantry}

  # Carnac's Brigade
  - {id: 7th-foot, name: 7th Foot, side: company, group: Carnac's Brigade, kind: infantry, troops: european, ce: 6, weapon: musket, ranks: 2, at: [59.6, 32], facing: 180}
  - {id: 3rd-hill-rifles, name: 3rd Hill Rifles, side: company, group: Carnac's Brigade, kind: infantry, troops: gurkha, ce: 4, weapon: rifle, ranks: 2, at: [65.6, 32], facing: 180}
  - {id: 3rd-madras-infantry, name: 3rd Madras Infantry, side: company, group: Carnac's Brigade, kind: infantry, troops: loyal, ce: 4, weapon: musket, ranks: 2, at: [71.6, 32], facing: 180}
  - {id: 8th-foot, name: 8th Foot, side: company, group: Carnac's Brigade, kind: infantry, troops: european, ce: 4, weapon: rifle, ranks: 2, at: [77.6, 32], facing: 180}
  - {id: 5th-punjab-infantry, name: 5th Punjab Infantry, side: company, group: Carnac's Brigade, kind: infantry, troops: sikh, ce: 4, weapon: musket, ranks: 2, at: [59.6, 26.5], facing: 180}
  - {id: 9th-foot, name: 9th Foot, side: company, group: Carnac's Brigade, kind: infantry, troops: european, ce: 6, weapon: musket, ranks: 2, at: [65.6, 26.5], facing: 180}
  - {id: 4th-hill-rifles, name: 4th Hill Rifles, side: company, group: Carnac's Brigade, kind: infantry, troops: gurkha, ce: 4, weapon: rifle, ranks: 2, at: [71.6, 26.5], facing: 180}
  - {id: 3rd-battery, name: 3rd Battery, side: company, group: Carnac's Brigade, kind: artillery, troops: european, ce: 4, weapon: field-gun, order: move, at: [77.6, 26.5], facing: 180}
  - {id: brigadier-carnac, name: Brigadier Carnac, side: company, group: Carnac's Brigade, kind: leader, troops: european, ldr: 3, with: 7th-foot}

  # Dunlop's Brigade
  - {id: 5th-hill-rifles, name: 5th Hill Rifles, side: company, group: Dunlop's Brigade, kind: infantry, troops: gurkha, ce: 4, weapon: rifle, ranks: 2, at: [85.9, 32], facing: 180}
  - {id: 4th-madras-infantry, name: 4th Madras Infantry, side: company, group: Dunlop's Brigade, kind: infantry, troops: loyal, ce: 3, weapon: musket, ranks: 2, at: [91.9, 32], facing: 180}
  - {id: 10th-foot, name: 10th Foot, side: company, group: Dunlop's Brigade, kind: infantry, troops: european, ce: 6, weapon: rifle, ranks: 2, at: [97.9, 32], facing: 180}
  - {id: 6th-punjab-infantry, name: 6th Punjab Infantry, side: company, group: Dunlop's Brigade, kind: infantry, troops: sikh, ce: 4, weapon: musket, ranks: 2, at: [103.9, 32], facing: 180}
  - {id: 11th-foot, name: 11th Foot, side: company, group: Dunlop's Brigade, kind: infantry, troops: european, ce: 6, weapon: musket, ranks: 2, at: [85.9, 26.5], facing: 180}
  - {id: 6th-hill-rifles, name: 6th Hill Rifles, side: company, group: Dunlop's Brigade, kind: infantry, troops: gurkha, ce: 4, weapon: rifle, ranks: 2, at: [91.9, 26.5], facing: 180}
  - {id: 5th-madras-infantry, name: 5th Madras Infantry, side: company, group: Dunlop's Brigade, kind: infantry, troops: loyal, ce: 5, weapon: musket, ranks: 2, at: [97.9, 26.5], facing: 180}
  - {id: 4th-battery, name: 4th Battery, side: company, group: Dunlop's Brigade, kind: artillery, troops: european, ce: 3, weapon: field-gun, order: move, at: [103.9, 26.5], facing: 180}
  - {id: brigadier-dunlop, name: Brigadier Dunlop, side: company, group: Dunlop's Brigade, kind: leader, troops: european, ldr: 4, with: 5th-hill-rifles}

  # Erskine's Brigade
  - {id: 6th-madras-infantry, name: 6th Madras Infantry, side: company, group: Erskine's Brigade, kind: infantry, troops: loyal, ce: 4, weapon: musket, ranks: 2, at: [112.2, 32], facing: 180}
  - {id: 12th-foot, name: 12th Foot, side: company, group: Erskine's Brigade, kind: infantry, troops: european, ce: 6, weapon: rifle, ranks: 2, at: [118.2, 32], facing: 180}
  - {id: 7th-punjab-infantry, name: 7th Punjab Infantry, side: company, group: Erskine's Brigade, kind: infantry, troops: sikh, ce: 4, weapon: musket, ranks: 2, at: [124.2, 32], facing: 180}
  - {id: 13th-foot, name: 13th Foot, side: company, group: Erskine's Brigade, kind: infantry, troops: european, ce: 5, weapon: musket, ranks: 2, at: [130.2, 32], facing: 180}
  - {id: 7th-hill-rifles, name: 7th Hill Rifles, side: company, group: Erskine's Brigade, kind: infantry, troops: gurkha, ce: 5, weapon: rifle, ranks: 2, at: [112.2, 26.5], facing: 180}
  - {id: 7th-madras-infantry, name: 7th Madras Infantry, side: company, group: Erskine's Brigade, kind: infantry, troops: loyal, ce: 4, weapon: musket, ranks: 2, at: [118.2, 26.5], facing: 180}
  - {id: 14th-foot, name: 14th Foot, side: company, group: Erskine's Brigade, kind: infantry, troops: european, ce: 7, weapon: rifle, ranks: 2, at: [124.2, 26.5], facing: 180}
  - {id: 5th-battery, name: 5th Battery, side: company, group: Erskine's Brigade, kind: artillery, troops: european, ce: 5, weapon: field-gun, order: move, at: [130.2, 26.5], facing: 180}
  - {id: brigadier-erskine, name: Brigadier Erskine, side: company, group: Erskine's Brigade, kind: leader, troops: european, ldr: 3, with: 6th-madras-infantry}

  # Fane's Brigade
  - {id: 15th-foot, name: 15th Foot, side: company, group: Fane's Brigade, kind: infantry, troops: european, ce: 5, weapon: rifle, ranks: 2, at: [138.5, 32], facing: 180}
  - {id: 8th-punjab-infantry, name: 8th Punjab Infantry, side: company, group: Fane's Brigade, kind: infantry, troops: sikh, ce: 5, weapon: musket, ranks: 2, at: [144.5, 32], facing: 180}
  - {id: 16th-foot, name: 16th Foot, side: company, group: Fane's Brigade, kind: infantry, troops: european, ce: 7, weapon: musket, ranks: 2, at: [150.5, 32], facing: 180}
  - {id: 8th-hill-rifles, name: 8th Hill Rifles, side: company, group: Fane's Brigade, kind: infantry, troops: gurkha, ce: 5, weapon: rifle, ranks: 2, at: [156.5, 32], facing: 180}
  - {id: 8th-madras-infantry, name: 8th Madras Infantry, side: company, group: Fane's Brigade, kind: infantry, troops: loyal, ce: 4, weapon: musket, ranks: 2, at: [138.5, 26.5], facing: 180}
  - {id: 17th-foot, name: 17th Foot, side: company, group: Fane's Brigade, kind: infantry, troops: european, ce: 7, weapon: rifle, ranks: 2, at: [144.5, 26.5], facing: 180}
  - {id: 9th-punjab-infantry, name: 9th Punjab Infantry, side: company, group: Fane's Brigade, kind: infantry, troops: sikh, ce: 4, weapon: musket, ranks: 2, at: [150.5, 26.5], facing: 180}
  - {id: 6th-battery, name: 6th Battery, side: company, group: Fane's Brigade, kind: artillery, troops: european, ce: 5, weapon: field-gun, order: move, at: [156.5, 26.5], facing: 180}
  - {id: brigadier-fane, name: Brigadier Fane, side: company, group: Fane's Brigade, kind: leader, troops: european, ldr: 4, with: 15th-foot}

  # Garside's Brigade
  - {id: 10th-punjab-infantry, name: 10th Punjab Infantry, side: company, group: Garside's Brigade, kind: infantry, troops: sikh, ce: 6, weapon: musket, ranks: 2, at: [164.8, 32], facing: 180}
  - {id: 18th-foot, name: 18th Foot, side: company, group: Garside's Brigade, kind: infantry, troops: european, ce: 4, weapon: musket, ranks: 2, at: [170.8, 32], facing: 180}
  - {id: 9th-hill-rifles, name: 9th Hill Rifles, side: company, group: Garside's Brigade, kind: infantry, troops: gurkha, ce: 5, weapon: rifle, ranks: 2, at: [176.8, 32], facing: 180}
  - {id: 9th-madras-infantry, name: 9th Madras Infantry, side: company, group: Garside's Brigade, kind: infantry, troops: loyal, ce: 3, weapon: musket, ranks: 2, at: [182.8, 32], facing: 180}
  - {id: 19th-foot, name: 19th Foot, side: company, group: Garside's Brigade, kind: infantry, troops: european, ce: 7, weapon: rifle, ranks: 2, at: [164.8, 26.5], facing: 180}
  - {id: 11th-punjab-infantry, name: 11th Punjab Infantry, side: company, group: Garside's Brigade, kind: infantry, troops: sikh, ce: 5, weapon: musket, ranks: 2, at: [170.8, 26.5], facing: 180}
  - {id: 20th-foot, name: 20th Foot, side: company, group: Garside's Brigade, kind: infantry, troops: european, ce: 6, weapon: musket, ranks: 2, at: [176.8, 26.5], facing: 180}
  - {id: 7th-battery, name: 7th Battery, side: company, group: Garside's Brigade, kind: artillery, troops: european, ce: 3, weapon: field-gun, order: move, at: [182.8, 26.5], facing: 180}
  - {id: brigadier-garside, name: Brigadier Garside, side: company, group: Garside's Brigade, kind: leader, troops: european, ldr: 5, with: 10th-punjab-infantry}

  # Harcourt's Brigade
  - {id: 21st-foot, name: 21st Foot, side: company, group: Harcourt's Brigade, kind: infantry, troops: european, ce: 7, weapon: musket, ranks: 2, at: [191.1, 32], facing: 180}
  - {id: 10th-hill-rifles, name: 10th Hill Rifles, side: company, group: Harcourt's Brigade, kind: infantry, troops: gurkha, ce: 4, weapon: rifle, ranks: 2, at: [197.1, 32], facing: 180}
  - {id: 10th-madras-infantry, name: 10th Madras Infantry, side: company, group: Harcourt's Brigade, kind: infantry, troops: loyal, ce: 4, weapon: musket, ranks: 2, at: [203.1, 32], facing: 180}
  - {id: 22nd-foot, name: 22nd Foot, side: company, group: Harcourt's Brigade, kind: infantry, troops: european, ce: 5, weapon: rifle, ranks: 2, at: [209.1, 32], facing: 180}
  - {id: 12th-punjab-infantry, name: 12th Punjab Infantry, side: company, group: Harcourt's Brigade, kind: infantry, troops: sikh, ce: 4, weapon: musket, ranks: 2, at: [191.1, 26.5], facing: 180}
  - {id: 23rd-foot, name: 23rd Foot, side: company, group: Harcourt's Brigade, kind: infantry, troops: european, ce: 5, weapon: musket, ranks: 2, at: [197.1, 26.5], facing: 180}
  - {id: 11th-hill-rifles, name: 11th Hill Rifles, side: company, group: Harcourt's Brigade, kind: infantry, troops: gurkha, ce: 5, weapon: rifle, ranks: 2, at: [203.1, 26.5], facing: 180}
  - {id: 8th-battery, name: 8th Battery, side: company, group: Harcourt's Brigade, kind: artillery, troops: european, ce: 5, weapon: field-gun, order: move, at: [209.1, 26.5], facing: 180}
  - {id: brigadier-harcourt, name: Brigadier Harcourt, side: company, group: Harcourt's Brigade, kind: leader, troops: european, ldr: 6, with: 21st-foot}

  # Innes's Brigade
  - {id: 1st-dragoons, name: 1st Dragoons, side: company, group: Innes's Brigade, kind: cavalry, troops: european, ce: 4, at: [7, 18], facing: 180}
  - {id: 1st-punjab-horse, name: 1st Punjab Horse, side: company, group: Innes's Brigade, kind: cavalry, troops: sikh, ce: 5, at: [13, 18], facing: 180}
  - {id: 1st-irregular-horse, name: 1st Irregular Horse, side: company, group: Innes's Brigade, kind: cavalry, troops: loyal, ce: 3, at: [19, 18], facing: 180}
  - {id: 2nd-dragoons, name: 2nd Dragoons, side: company, group: Innes's Brigade, kind: cavalry, troops: european, ce: 6, at: [25, 18], facing: 180}
  - {id: 2nd-punjab-horse, name: 2nd Punjab Horse, side: company, group: Innes's Brigade, kind: cavalry, troops: sikh, ce: 5, at: [7, 12.5], facing: 180}
  - {id: 2nd-irregular-horse, name: 2nd Irregular Horse, side: company, group: Innes's Brigade, kind: cavalry, troops: loyal, ce: 4, at: [13, 12.5], facing: 180}
  - {id: 3rd-dragoons, name: 3rd Dragoons, side: company, group: Innes's Brigade, kind: cavalry, troops: european, ce: 5, at: [19, 12.5], facing: 180}
  - {id: 9th-battery, name: 9th Battery, side: company, group: Innes's Brigade, kind: artillery, troops: european, ce: 5, weapon: light-gun, order: move, at: [25, 12.5], facing: 180}
  - {id: brigadier-innes, name: Brigadier Innes, side: company, group: Innes's Brigade, kind: leader, troops: european, ldr: 4, with: 1st-dragoons}

  # Jervis's Brigade
  - {id: 11th-madras-infantry, name: 11th Madras Infantry, side: company, group: Jervis's Brigade, kind: infantry, troops: loyal, ce: 4, weapon: musket, ranks: 2, at: [33.3, 18], facing: 180}
  - {id: 24th-foot, name: 24th Foot, side: company, group: Jervis's Brigade, kind: infantry, troops: european, ce: 6, weapon: rifle, ranks: 2, at: [39.3, 18], facing: 180}
  - {id: 13th-punjab-infantry, name: 13th Punjab Infantry, side: company, group: Jervis's Brigade, kind: infantry, troops: sikh, ce: 3, weapon: musket, ranks: 2, at: [45.3, 18], facing: 180}
  - {id: 25th-foot, name: 25th Foot, side: company, group: Jervis's Brigade, kind: infantry, troops: european, ce: 5, weapon: musket, ranks: 2, at: [51.3, 18], facing: 180}
  - {id: 12th-hill-rifles, name: 12th Hill Rifles, side: company, group: Jervis's Brigade, kind: infantry, troops: gurkha, ce: 4, weapon: rifle, ranks: 2, at: [33.3, 12.5], facing: 180}
  - {id: 12th-madras-infantry, name: 12th Madras Infantry, side: company, group: Jervis's Brigade, kind: infantry, troops: loyal, ce: 3, weapon: musket, ranks: 2, at: [39.3, 12.5], facing: 180}
  - {id: 26th-foot, name: 26th Foot, side: company, group: Jervis's Brigade, kind: infantry, troops: european, ce: 6, weapon: rifle, ranks: 2, at: [45.3, 12.5], facing: 180}
  - {id: 10th-battery, name: 10th Battery, side: company, group: Jervis's Brigade, kind: artillery, troops: european, ce: 6, weapon: field-gun, order: move, at: [51.3, 12.5], facing: 180}
  - {id: brigadier-jervis, name: Brigadier Jervis, side: company, group: Jervis's Brigade, kind: leader, troops: european, ldr: 4, with: 11th-madras-infantry}

  # Keene's Brigade
  - {id: 27th-foot, name: 27th Foot, side: company, group: Keene's Brigade, kind: infantry, troops: european, ce: 7, weapon: rifle, ranks: 2, at: [59.6, 18], facing: 180}
  - {id: 14th-punjab-infantry, name: 14th Punjab Infantry, side: company, group: Keene's Brigade, kind: infantry, troops: sikh, ce: 4, weapon: musket, ranks: 2, at: [65.6, 18], facing: 180}
  - {id: 28th-foot, name: 28th Foot, side: company, group: Keene's Brigade, kind: infantry, troops: european, ce: 5, weapon: musket, ranks: 2, at: [71.6, 18], facing: 180}
  - {id: 13th-hill-rifles, name: 13th Hill Rifles, side: company, group: Keene's Brigade, kind: infantry, troops: gurkha, ce: 3, weapon: rifle, ranks: 2, at: [77.6, 18], facing: 180}
  - {id: 13th-madras-infantry, name: 13th Madras Infantry, side: company, group: Keene's Brigade, kind: infantry, troops: loyal, ce: 4, weapon: musket, ranks: 2, at: [59.6, 12.5], facing: 180}
  - {id: 29th-foot, name: 29th Foot, side: company, group: Keene's Brigade, kind: infantry, troops: european, ce: 5, weapon: rifle, ranks: 2, at: [65.6, 12.5], facing: 180}
  - {id: 15th-punjab-infantry, name: 15th Punjab Infantry, side: company, group: Keene's Brigade, kind: infantry, troops: sikh, ce: 5, weapon: musket, ranks: 2, at: [71.6, 12.5], facing: 180}
  - {id: 11th-battery, name: 11th Battery, side: company, group: Keene's Brigade, kind: artillery, troops: european, ce: 6, weapon: field-gun, order: move, at: [77.6, 12.5], facing: 180}
  - {id: brigadier-keene, name: Brigadier Keene, side: company, group: Keene's Brigade, kind: leader, troops: european, ldr: 3, with: 27th-foot}

  # Lisle's Brigade
  - {id: 4th-dragoons, name: 4th Dragoons, side: company, group: Lisle's Brigade, kind: cavalry, troops: european, ce: 4, at: [85.9, 18], facing: 180}
  - {id: 3rd-punjab-horse, name: 3rd Punjab Horse, side: company, group: Lisle's Brigade, kind: cavalry, troops: sikh, ce: 3, at: [91.9, 18], facing: 180}
  - {id: 3rd-irregular-horse, name: 3rd Irregular Horse, side: company, group: Lisle's Brigade, kind: cavalry, troops: loyal, ce: 5, at: [97.9, 18], facing: 180}
  - {id: 5th-dragoons, name: 5th Dragoons, side: company, group: Lisle's Brigade, kind: cavalry, troops: european, ce: 6, at: [103.9, 18], facing: 180}
  - {id: 4th-punjab-horse, name: 4th Punjab Horse, side: company, group: Lisle's Brigade, kind: cavalry, troops: sikh, ce: 5, at: [85.9, 12.5], facing: 180}
  - {id: 4th-irregular-horse, name: 4th Irregular Horse, side: company, group: Lisle's Brigade, kind: cavalry, troops: loyal, ce: 4, at: [91.9, 12.5], facing: 180}
  - {id: 6th-dragoons, name: 6th Dragoons, side: company, group: Lisle's Brigade, kind: cavalry, troops: european, ce: 7, at: [97.9, 12.5], facing: 180}
  - {id: 12th-battery, name: 12th Battery, side: company, group: Lisle's Brigade, kind: artillery, troops: european, ce: 5, weapon: light-gun, order: move, at: [103.9, 12.5], facing: 180}
  - {id: brigadier-lisle, name: Brigadier Lisle, side: company, group: Lisle's Brigade, kind: leader, troops: european, ldr: 5, with: 4th-dragoons}

  # Maule's Brigade
  - {id: 7th-dragoons, name: 7th Dragoons, side: company, group: Maule's Brigade, kind: cavalry, troops: european, ce: 4, at: [112.2, 18], facing: 180}
  - {id: 5th-punjab-horse, name: 5th Punjab Horse, side: company, group: Maule's Brigade, kind: cavalry, troops: sikh, ce: 5, at: [118.2, 18], facing: 180}
  - {id: 5th-irregular-horse, name: 5th Irregular Horse, side: company, group: Maule's Brigade, kind: cavalry, troops: loyal, ce: 4, at: [124.2, 18], facing: 180}
  - {id: 8th-dragoons, name: 8th Dragoons, side: company, group: Maule's Brigade, kind: cavalry, troops: european, ce: 6, at: [130.2, 18], facing: 180}
  - {id: 6th-punjab-horse, name: 6th Punjab Horse, side: company, group: Maule's Brigade, kind: cavalry, troops: sikh, ce: 4, at: [112.2, 12.5], facing: 180}
  - {id: 6th-irregular-horse, name: 6th Irregular Horse, side: company, group: Maule's Brigade, kind: cavalry, troops: loyal, ce: 3, at: [118.2, 12.5], facing: 180}
  - {id: 9th-dragoons, name: 9th Dragoons, side: company, group: Maule's Brigade, kind: cavalry, troops: european, ce: 6, at: [124.2, 12.5], facing: 180}
  - {id: 13th-battery, name: 13th Battery, side: company, group: Maule's Brigade, kind: artillery, troops: european, ce: 3, weapon: light-gun, order: move, at: [130.2, 12.5], facing: 180}
  - {id: brigadier-maule, name: Brigadier Maule, side: company, group: Maule's Brigade, kind: leader, troops: european, ldr: 5, with: 7th-dragoons}

  # Nugent's Brigade
  - {id: 14th-hill-rifles, name: 14th Hill Rifles, side: company, group: Nugent's Brigade, kind: infantry, troops: gurkha, ce: 5, weapon: rifle, ranks: 2, at: [138.5, 18], facing: 180}
  - {id: 14th-madras-infantry, name: 14th Madras Infantry, side: company, group: Nugent's Brigade, kind: infantry, troops: loyal, ce: 4, weapon: musket, ranks: 2, at: [144.5, 18], facing: 180}
  - {id: 30th-foot, name: 30th Foot, side: company, group: Nugent's Brigade, kind: infantry, troops: european, ce: 5, weapon: rifle, ranks: 2, at: [150.5, 18], facing: 180}
  - {id: 16th-punjab-infantry, name: 16th Punjab Infantry, side: company, group: Nugent's Brigade, kind: infantry, troops: sikh, ce: 4, weapon: musket, ranks: 2, at: [156.5, 18], facing: 180}
  - {id: 31st-foot, name: 31st Foot, side: company, group: Nugent's Brigade, kind: infantry, troops: european, ce: 5, weapon: musket, ranks: 2, at: [138.5, 12.5], facing: 180}
  - {id: 15th-hill-rifles, name: 15th Hill Rifles, side: company, group: Nugent's Brigade, kind: infantry, troops: gurkha, ce: 4, weapon: rifle, ranks: 2, at: [144.5, 12.5], facing: 180}
  - {id: 15th-madras-infantry, name: 15th Madras Infantry, side: company, group: Nugent's Brigade, kind: infantry, troops: loyal, ce: 3, weapon: musket, ranks: 2, at: [150.5, 12.5], facing: 180}
  - {id: 14th-battery, name: 14th Battery, side: company, group: Nugent's Brigade, kind: artillery, troops: european, ce: 5, weapon: field-gun, order: move, at: [156.5, 12.5], facing: 180}
  - {id: brigadier-nugent, name: Brigadier Nugent, side: company, group: Nugent's Brigade, kind: leader, troops: european, ldr: 3, with: 14th-hill-rifles}

  # Orde's Brigade
  - {id: 16th-madras-infantry, name: 16th Madras Infantry, side: company, group: Orde's Brigade, kind: infantry, troops: loyal, ce: 5, weapon: musket, ranks: 2, at: [164.8, 18], facing: 180}
  - {id: 32nd-foot, name: 32nd Foot, side: company, group: Orde's Brigade, kind: infantry, troops: european, ce: 4, weapon: rifle, ranks: 2, at: [170.8, 18], facing: 180}
  - {id: 17th-punjab-infantry, name: 17th Punjab Infantry, side: company, group: Orde's Brigade, kind: infantry, troops: sikh, ce: 5, weapon: musket, ranks: 2, at: [176.8, 18], facing: 180}
  - {id: 33rd-foot, name: 33rd Foot, side: company, group: Orde's Brigade, kind: infantry, troops: european, ce: 4, weapon: musket, ranks: 2, at: [182.8, 18], facing: 180}
  - {id: 16th-hill-rifles, name: 16th Hill Rifles, side: company, group: Orde's Brigade, kind: infantry, troops: gurkha, ce: 3, weapon: rifle, ranks: 2, at: [164.8, 12.5], facing: 180}
  - {id: 17th-madras-infantry, name: 17th Madras Infantry, side: company, group: Orde's Brigade, kind: infantry, troops: loyal, ce: 3, weapon: musket, ranks: 2, at: [170.8, 12.5], facing: 180}
  - {id: 34th-foot, name: 34th Foot, side: company, group: Orde's Brigade, kind: infantry, troops: european, ce: 5, weapon: rifle, ranks: 2, at: [176.8, 12.5], facing: 180}
  - {id: 15th-battery, name: 15th Battery, side: company, group: Orde's Brigade, kind: artillery, troops: european, ce: 3, weapon: field-gun, order: move, at: [182.8, 12.5], facing: 180}
  - {id: brigadier-orde, name: Brigadier Orde, side: company, group: Orde's Brigade, kind: leader, troops: european, ldr: 4, with: 16th-madras-infantry}

  # Pryce's Brigade
  - {id: 10th-dragoons, name: 10th Dragoons, side: company, group: Pryce's Brigade, kind: cavalry, troops: european, ce: 6, at: [191.1, 18], facing: 180}
  - {id: 7th-punjab-horse, name: 7th Punjab Horse, side: company, group: Pryce's Brigade, kind: cavalry, troops: sikh, ce: 5, at: [197.1, 18], facing: 180}
  - {id: 7th-irregular-horse, name: 7th Irregular Horse, side: company, group: Pryce's Brigade, kind: cavalry, troops: loyal, ce: 4, at: [203.1, 18], facing: 180}
  - {id: 11th-dragoons, name: 11th Dragoons, side: company, group: Pryce's Brigade, kind: cavalry, troops: european, ce: 4, at: [209.1, 18], facing: 180}
  - {id: 8th-punjab-horse, name: 8th Punjab Horse, side: company, group: Pryce's Brigade, kind: cavalry, troops: sikh, ce: 5, at: [191.1, 12.5], facing: 180}
  - {id: 8th-irregular-horse, name: 8th Irregular Horse, side: company, group: Pryce's Brigade, kind: cavalry, troops: loyal, ce: 4, at: [197.1, 12.5], facing: 180}
  - {id: 12th-dragoons, name: 12th Dragoons, side: company, group: Pryce's Brigade, kind: cavalry, troops: european, ce: 6, at: [203.1, 12.5], facing: 180}
  - {id: 16th-battery, name: 16th Battery, side: company, group: Pryce's Brigade, kind: artillery, troops: european, ce: 3, weapon: light-gun, order: move, at: [209.1, 12.5], facing: 180}
  - {id: brigadier-pryce, name: Brigadier Pryce, side: company, group: Pryce's Brigade, kind: leader, troops: european, ldr: 5, with: 10th-dragoons}

  # The siege train and the river
  - {id: 1st-siege-battery, name: 1st Siege Battery, side: company, group: Siege Train, kind: artillery, troops: european, ce: 4, weapon: heavy-gun, at: [98, 7], facing: 180}
  - {id: 2nd-siege-battery, name: 2nd Siege Battery, side: company, group: Siege Train, kind: artillery, troops: european, ce: 4, weapon: heavy-gun, at: [103, 7], facing: 180}
  - {id: 3rd-siege-battery, name: 3rd Siege Battery, side: company, group: Siege Train, kind: artillery, troops: european, ce: 4, weapon: heavy-gun, at: [113, 7], facing: 180}
  - {id: 4th-siege-battery, name: 4th Siege Battery, side: company, group: Siege Train, kind: artillery, troops: european, ce: 4, weapon: heavy-gun, at: [118, 7], facing: 180}
  - {id: general-strachan, name: General Strachan, side: company, group: Siege Train, kind: leader, troops: european, ldr: 6, at: [108, 4], facing: 180}
  - {id: gunboat-jumna, name: Gunboat Jumna, side: company, group: River Flotilla, kind: boat, purpose: warship, propulsion: paddle, hull: iron, length: 9, beam: 2.5, guns: [field-gun, light-gun], at: [7, 75.4], facing: 85}

  # The town
  - {id: citadel, name: The Citadel, kind: building, construction: stone, size: [10, 7], floors: 2, at: [118, 111]}
  - {id: great-mosque, name: Great Mosque, kind: building, construction: stone, size: [7, 6], floors: 1, at: [99, 110]}
  - {id: custom-house, name: Custom House, kind: building, construction: brick, size: [5, 3], floors: 2, at: [102, 92.5]}
  - {id: caravanserai, name: Caravanserai, kind: building, construction: brick, size: [6, 4], floors: 1, at: [114.5, 93]}
  - {id: cloth-bazaar, name: Cloth Bazaar, kind: building, construction: mud-brick, size: [5, 3], floors: 2, at: [95, 94]}
  - {id: grain-market, name: Grain Market, kind: building, construction: mud-brick, size: [4, 3], floors: 2, at: [122, 94.5]}
  - {id: bankers-house, name: Banker's House, kind: building, construction: brick, size: [4, 3], floors: 2, at: [102.5, 99]}
  - {id: treasury, name: Treasury, kind: building, construction: stone, size: [4, 3], floors: 2, at: [114, 99.3]}
  - {id: 1st-town-guard, name: 1st Town Guard, side: rebels, group: Town Garrison, kind: infantry, troops: rebel, ce: 2, order: stand, in: citadel}
  - {id: 2nd-town-guard, name: 2nd Town Guard, side: rebels, group: Town Garrison, kind: infantry, troops: rebel, ce: 3, order: stand, in: custom-house}
  - {id: 3rd-town-guard, name: 3rd Town Guard, side: rebels, group: Town Garrison, kind: infantry, troops: rebel, ce: 2, order: stand, in: caravanserai}
  - {id: 4th-town-guard, name: 4th Town Guard, side: rebels, group: Town Garrison, kind: infantry, troops: rebel, ce: 2, order: stand, in: cloth-bazaar}
  - {id: 5th-town-guard, name: 5th Town Guard, side: rebels, group: Town Garrison, kind: infantry, troops: rebel, ce: 4, order: stand, in: grain-market}
  - {id: 6th-town-guard, name: 6th Town Guard, side: rebels, group: Town Garrison, kind: infantry, troops: rebel, ce: 2, order: stand, in: bankers-house}
  - {id: 7th-town-guard, name: 7th Town Guard, side: rebels, group: Town Garrison, kind: infantry, troops: rebel, ce: 3, order: stand, in: treasury}
  - {id: the-nawab, name: The Nawab, side: rebels, group: Town Garrison, kind: leader, troops: irregular, ldr: 4, wing: centre, with: 1st-town-guard}

  # Bhim Singh's Host
  - {id: 1st-swordsmen, name: 1st Swordsmen, side: rebels, group: Bhim Singh's Host, kind: infantry, troops: irregular, ce: 5, fighters: fierce, weapon: hand-weapons, ranks: 2, at: [21.6, 62]}
  - {id: 1st-topkhana, name: 1st Topkhana, side: rebels, group: Bhim Singh's Host, kind: artillery, troops: irregular, ce: 4, weapon: heavy-gun, at: [27.2, 62]}
  - {id: 1st-matchlocks, name: 1st Matchlocks, side: rebels, group: Bhim Singh's Host, kind: infantry, troops: irregular, ce: 4, weapon: jezail, ranks: 2, at: [32.8, 62]}
  - {id: 1st-retainer-horse, name: 1st Retainer Horse, side: rebels, group: Bhim Singh's Host, kind: cavalry, troops: irregular, ce: 4, at: [38.4, 62]}
  - {id: 2nd-retainer-horse, name: 2nd Retainer Horse, side: rebels, group: Bhim Singh's Host, kind: cavalry, troops: irregular, ce: 5, at: [21.6, 66.4]}
  - {id: 1st-levy, name: 1st Levy, side: rebels, group: Bhim Singh's Host, kind: infantry, troops: irregular, ce: 2, fighters: rabble, ranks: 2, at: [27.2, 66.4]}
  - {id: 2nd-levy, name: 2nd Levy, side: rebels, group: Bhim Singh's Host, kind: infantry, troops: irregular, ce: 5, fighters: rabble, ranks: 2, at: [32.8, 66.4]}
  - {id: 1st-elephants, name: 1st Elephants, side: rebels, group: Bhim Singh's Host, kind: elephants, troops: irregular, ce: 3, at: [38.4, 66.4]}
  - {id: 2nd-swordsmen, name: 2nd Swordsmen, side: rebels, group: Bhim Singh's Host, kind: infantry, troops: irregular, ce: 4, fighters: fierce, weapon: hand-weapons, ranks: 2, at: [30, 70.8]}
  - {id: raja-bhim-singh, name: Raja Bhim Singh, side: rebels, group: Bhim Singh's Host, kind: leader, troops: irregular, ldr: 5, fights: true, wing: left, with: 1st-retainer-horse}

  # Ganga Din's Brigade
  - {id: 1st-sepoys, name: 1st Sepoys, side: rebels, group: Ganga Din's Brigade, kind: infantry, troops: rebel, ce: 2, ranks: 2, order: stand, at: [47.6, 62]}
  - {id: 2nd-topkhana, name: 2nd Topkhana, side: rebels, group: Ganga Din's Brigade, kind: artillery, troops: rebel, ce: 5, weapon: field-gun, at: [53.2, 62]}
  - {id: 2nd-sepoys, name: 2nd Sepoys, side: rebels, group: Ganga Din's Brigade, kind: infantry, troops: rebel, ce: 4, ranks: 2, order: stand, at: [58.8, 62]}
  - {id: 3rd-sepoys, name: 3rd Sepoys, side: rebels, group: Ganga Din's Brigade, kind: infantry, troops: rebel, ce: 2, ranks: 2, order: stand, at: [64.4, 62]}
  - {id: 4th-sepoys, name: 4th Sepoys, side: rebels, group: Ganga Din's Brigade, kind: infantry, troops: rebel, ce: 2, ranks: 2, order: stand, at: [47.6, 66.4]}
  - {id: 5th-sepoys, name: 5th Sepoys, side: rebels, group: Ganga Din's Brigade, kind: infantry, troops: rebel, ce: 3, ranks: 2, order: stand, at: [53.2, 66.4]}
  - {id: 6th-sepoys, name: 6th Sepoys, side: rebels, group: Ganga Din's Brigade, kind: infantry, troops: rebel, ce: 2, ranks: 2, order: stand, at: [58.8, 66.4]}
  - {id: 7th-sepoys, name: 7th Sepoys, side: rebels, group: Ganga Din's Brigade, kind: infantry, troops: rebel, ce: 3, ranks: 2, order: stand, at: [64.4, 66.4]}
  - {id: 8th-sepoys, name: 8th Sepoys, side: rebels, group: Ganga Din's Brigade, kind: infantry, troops: rebel, ce: 3, ranks: 2, order: stand, at: [56, 70.8]}
  - {id: subedar-ganga-din, name: Subedar Ganga Din, side: rebels, group: Ganga Din's Brigade, kind: leader, troops: rebel, ldr: 5, with: 3rd-sepoys}

  # Zalim Singh's Host
  - {id: 3rd-swordsmen, name: 3rd Swordsmen, side: rebels, group: Zalim Singh's Host, kind: infantry, troops: irregular, ce: 2, fighters: fierce, weapon: hand-weapons, ranks: 2, at: [73.6, 62]}
  - {id: 3rd-topkhana, name: 3rd Topkhana, side: rebels, group: Zalim Singh's Host, kind: artillery, troops: irregular, ce: 3, weapon: field-gun, at: [79.2, 62]}
  - {id: 2nd-matchlocks, name: 2nd Matchlocks, side: rebels, group: Zalim Singh's Host, kind: infantry, troops: irregular, ce: 2, weapon: jezail, ranks: 2, at: [84.8, 62]}
  - {id: 3rd-retainer-horse, name: 3rd Retainer Horse, side: rebels, group: Zalim Singh's Host, kind: cavalry, troops: irregular, ce: 2, at: [90.4, 62]}
  - {id: 4th-retainer-horse, name: 4th Retainer Horse, side: rebels, group: Zalim Singh's Host, kind: cavalry, troops: irregular, ce: 5, at: [73.6, 66.4]}
  - {id: 3rd-levy, name: 3rd Levy, side: rebels, group: Zalim Singh's Host, kind: infantry, troops: irregular, ce: 5, fighters: rabble, ranks: 2, at: [79.2, 66.4]}
  - {id: 4th-levy, name: 4th Levy, side: rebels, group: Zalim Singh's Host, kind: infantry, troops: irregular, ce: 4, fighters: rabble, ranks: 2, at: [84.8, 66.4]}
  - {id: 3rd-matchlocks, name: 3rd Matchlocks, side: rebels, group: Zalim Singh's Host, kind: infantry, troops: irregular, ce: 2, weapon: jezail, ranks: 2, at: [90.4, 66.4]}
  - {id: 4th-swordsmen, name: 4th Swordsmen, side: rebels, group: Zalim Singh's Host, kind: infantry, troops: irregular, ce: 4, fighters: fierce, weapon: hand-weapons, ranks: 2, at: [82, 70.8]}
  - {id: thakur-zalim-singh, name: Thakur Zalim Singh, side: rebels, group: Zalim Singh's Host, kind: leader, troops: irregular, ldr: 4, fights: true, wing: centre, with: 3rd-retainer-horse}

  # Yusuf Ali's Brigade
  - {id: 1st-light-cavalry, name: 1st Light Cavalry, side: rebels, group: Yusuf Ali's Brigade, kind: cavalry, troops: rebel, ce: 2, at: [99.6, 60]}
  - {id: 2nd-light-cavalry, name: 2nd Light Cavalry, side: rebels, group: Yusuf Ali's Brigade, kind: cavalry, troops: rebel, ce: 3, at: [105.2, 60]}
  - {id: 3rd-light-cavalry, name: 3rd Light Cavalry, side: rebels, group: Yusuf Ali's Brigade, kind: cavalry, troops: rebel, ce: 3, at: [110.8, 60]}
  - {id: 4th-light-cavalry, name: 4th Light Cavalry, side: rebels, group: Yusuf Ali's Brigade, kind: cavalry, troops: rebel, ce: 2, at: [116.4, 60]}
  - {id: 5th-light-cavalry, name: 5th Light Cavalry, side: rebels, group: Yusuf Ali's Brigade, kind: cavalry, troops: rebel, ce: 4, at: [99.6, 64.4]}
  - {id: 6th-light-cavalry, name: 6th Light Cavalry, side: rebels, group: Yusuf Ali's Brigade, kind: cavalry, troops: rebel, ce: 3, at: [105.2, 64.4]}
  - {id: 7th-light-cavalry, name: 7th Light Cavalry, side: rebels, group: Yusuf Ali's Brigade, kind: cavalry, troops: rebel, ce: 2, at: [110.8, 64.4]}
  - {id: 8th-light-cavalry, name: 8th Light Cavalry, side: rebels, group: Yusuf Ali's Brigade, kind: cavalry, troops: rebel, ce: 3, at: [116.4, 64.4]}
  - {id: 9th-light-cavalry, name: 9th Light Cavalry, side: rebels, group: Yusuf Ali's Brigade, kind: cavalry, troops: rebel, ce: 2, at: [108, 68.8]}
  - {id: risaldar-yusuf-ali, name: Risaldar Yusuf Ali, side: rebels, group: Yusuf Ali's Brigade, kind: leader, troops: rebel, ldr: 4, with: 4th-light-cavalry}

  # Sita Ram's Brigade
  - {id: 9th-sepoys, name: 9th Sepoys, side: rebels, group: Sita Ram's Brigade, kind: infantry, troops: rebel, ce: 3, ranks: 2, order: stand, at: [122.6, 62]}
  - {id: 4th-topkhana, name: 4th Topkhana, side: rebels, group: Sita Ram's Brigade, kind: artillery, troops: rebel, ce: 3, weapon: heavy-gun, at: [128.2, 62]}
  - {id: 10th-sepoys, name: 10th Sepoys, side: rebels, group: Sita Ram's Brigade, kind: infantry, troops: rebel, ce: 2, ranks: 2, order: stand, at: [133.8, 62]}
  - {id: 11th-sepoys, name: 11th Sepoys, side: rebels, group: Sita Ram's Brigade, kind: infantry, troops: rebel, ce: 2, ranks: 2, order: stand, at: [139.4, 62]}
  - {id: 12th-sepoys, name: 12th Sepoys, side: rebels, group: Sita Ram's Brigade, kind: infantry, troops: rebel, ce: 2, ranks: 2, order: stand, at: [122.6, 66.4]}
  - {id: 13th-sepoys, name: 13th Sepoys, side: rebels, group: Sita Ram's Brigade, kind: infantry, troops: rebel, ce: 2, ranks: 2, order: stand, at: [128.2, 66.4]}
  - {id: 14th-sepoys, name: 14th Sepoys, side: rebels, group: Sita Ram's Brigade, kind: infantry, troops: rebel, ce: 2, ranks: 2, order: stand, at: [133.8, 66.4]}
  - {id: 15th-sepoys, name: 15th Sepoys, side: rebels, group: Sita Ram's Brigade, kind: infantry, troops: rebel, ce: 3, ranks: 2, order: stand, at: [139.4, 66.4]}
  - {id: 16th-sepoys, name: 16th Sepoys, side: rebels, group: Sita Ram's Brigade, kind: infantry, troops: rebel, ce: 3, ranks: 2, order: stand, at: [131, 70.8]}
  - {id: subedar-sita-ram, name: Subedar Sita Ram, side: rebels, group: Sita Ram's Brigade, kind: leader, troops: rebel, ldr: 4, with: 11th-sepoys}

  # Karim Bakhsh's Host
  - {id: 5th-swordsmen, name: 5th Swordsmen, side: rebels, group: Karim Bakhsh's Host, kind: infantry, troops: irregular, ce: 5, fighters: fierce, weapon: hand-weapons, ranks: 2, at: [151.6, 62]}
  - {id: 5th-topkhana, name: 5th Topkhana, side: rebels, group: Karim Bakhsh's Host, kind: artillery, troops: irregular, ce: 4, weapon: field-gun, at: [157.2, 62]}
  - {id: 4th-matchlocks, name: 4th Matchlocks, side: rebels, group: Karim Bakhsh's Host, kind: infantry, troops: irregular, ce: 5, weapon: jezail, ranks: 2, at: [162.8, 62]}
  - {id: 5th-retainer-horse, name: 5th Retainer Horse, side: rebels, group: Karim Bakhsh's Host, kind: cavalry, troops: irregular, ce: 4, at: [168.4, 62]}
  - {id: 6th-retainer-horse, name: 6th Retainer Horse, side: rebels, group: Karim Bakhsh's Host, kind: cavalry, troops: irregular, ce: 5, at: [151.6, 66.4]}
  - {id: 5th-levy, name: 5th Levy, side: rebels, group: Karim Bakhsh's Host, kind: infantry, troops: irregular, ce: 3, fighters: rabble, ranks: 2, at: [157.2, 66.4]}
  - {id: 6th-levy, name: 6th Levy, side: rebels, group: Karim Bakhsh's Host, kind: infantry, troops: irregular, ce: 5, fighters: rabble, ranks: 2, at: [162.8, 66.4]}
  - {id: 5th-matchlocks, name: 5th Matchlocks, side: rebels, group: Karim Bakhsh's Host, kind: infantry, troops: irregular, ce: 2, weapon: jezail, ranks: 2, at: [168.4, 66.4]}
  - {id: 6th-swordsmen, name: 6th Swordsmen, side: rebels, group: Karim Bakhsh's Host, kind: infantry, troops: irregular, ce: 2, fighters: fierce, weapon: hand-weapons, ranks: 2, at: [160, 70.8]}
  - {id: maulvi-karim-bakhsh, name: Maulvi Karim Bakhsh, side: rebels, group: Karim Bakhsh's Host, kind: leader, troops: irregular, ldr: 4, fights: true, wing: right, with: 5th-retainer-horse}

  # Debi Prasad's Brigade
  - {id: 17th-sepoys, name: 17th Sepoys, side: rebels, group: Debi Prasad's Brigade, kind: infantry, troops: rebel, ce: 2, ranks: 2, order: stand, at: [175.6, 60]}
  - {id: 6th-topkhana, name: 6th Topkhana, side: rebels, group: Debi Prasad's Brigade, kind: artillery, troops: rebel, ce: 3, weapon: field-gun, at: [181.2, 60]}
  - {id: 18th-sepoys, name: 18th Sepoys, side: rebels, group: Debi Prasad's Brigade, kind: infantry, troops: rebel, ce: 2, ranks: 2, order: stand, at: [186.8, 60]}
  - {id: 19th-sepoys, name: 19th Sepoys, side: rebels, group: Debi Prasad's Brigade, kind: infantry, troops: rebel, ce: 4, ranks: 2, order: stand, at: [192.4, 60]}
  - {id: 20th-sepoys, name: 20th Sepoys, side: rebels, group: Debi Prasad's Brigade, kind: infantry, troops: rebel, ce: 2, ranks: 2, order: stand, at: [175.6, 64.4]}
  - {id: 21st-sepoys, name: 21st Sepoys, side: rebels, group: Debi Prasad's Brigade, kind: infantry, troops: rebel, ce: 4, ranks: 2, order: stand, at: [181.2, 64.4]}
  - {id: 22nd-sepoys, name: 22nd Sepoys, side: rebels, group: Debi Prasad's Brigade, kind: infantry, troops: rebel, ce: 4, ranks: 2, order: stand, at: [186.8, 64.4]}
  - {id: 23rd-sepoys, name: 23rd Sepoys, side: rebels, group: Debi Prasad's Brigade, kind: infantry, troops: rebel, ce: 3, ranks: 2, order: stand, at: [192.4, 64.4]}
  - {id: 24th-sepoys, name: 24th Sepoys, side: rebels, group: Debi Prasad's Brigade, kind: infantry, troops: rebel, ce: 4, ranks: 2, order: stand, at: [184, 68.8]}
  - {id: subedar-debi-prasad, name: Subedar Debi Prasad, side: rebels, group: Debi Prasad's Brigade, kind: leader, troops: rebel, ldr: 5, with: 19th-sepoys}

  # Madho's Host
  - {id: 7th-swordsmen, name: 7th Swordsmen, side: rebels, group: Madho's Host, kind: infantry, troops: irregular, ce: 4, fighters: fierce, weapon: hand-weapons, ranks: 2, order: stand, at: [5.6, 88]}
  - {id: 7th-topkhana, name: 7th Topkhana, side: rebels, group: Madho's Host, kind: artillery, troops: irregular, ce: 5, weapon: field-gun, at: [11.2, 88]}
  - {id: 6th-matchlocks, name: 6th Matchlocks, side: rebels, group: Madho's Host, kind: infantry, troops: irregular, ce: 5, weapon: jezail, ranks: 2, order: stand, at: [16.8, 88]}
  - {id: 7th-retainer-horse, name: 7th Retainer Horse, side: rebels, group: Madho's Host, kind: cavalry, troops: irregular, ce: 3, at: [22.4, 88]}
  - {id: 8th-retainer-horse, name: 8th Retainer Horse, side: rebels, group: Madho's Host, kind: cavalry, troops: irregular, ce: 2, at: [5.6, 92.4]}
  - {id: 7th-levy, name: 7th Levy, side: rebels, group: Madho's Host, kind: infantry, troops: irregular, ce: 2, fighters: rabble, ranks: 2, order: stand, at: [11.2, 92.4]}
  - {id: 8th-levy, name: 8th Levy, side: rebels, group: Madho's Host, kind: infantry, troops: irregular, ce: 2, fighters: rabble, ranks: 2, order: stand, at: [16.8, 92.4]}
  - {id: 7th-matchlocks, name: 7th Matchlocks, side: rebels, group: Madho's Host, kind: infantry, troops: irregular, ce: 4, weapon: jezail, ranks: 2, order: stand, at: [22.4, 92.4]}
  - {id: 8th-swordsmen, name: 8th Swordsmen, side: rebels, group: Madho's Host, kind: infantry, troops: irregular, ce: 3, fighters: fierce, weapon: hand-weapons, ranks: 2, order: stand, at: [14, 96.8]}
  - {id: rao-madho, name: Rao Madho, side: rebels, group: Madho's Host, kind: leader, troops: irregular, ldr: 4, fights: true, wing: left, with: 7th-retainer-horse}

  # Kamala Bai's Host
  - {id: 9th-swordsmen, name: 9th Swordsmen, side: rebels, group: Kamala Bai's Host, kind: infantry, troops: irregular, ce: 3, fighters: fierce, weapon: hand-weapons, ranks: 2, order: stand, at: [29.6, 88]}
  - {id: 8th-topkhana, name: 8th Topkhana, side: rebels, group: Kamala Bai's Host, kind: artillery, troops: irregular, ce: 2, weapon: heavy-gun, at: [35.2, 88]}
  - {id: 8th-matchlocks, name: 8th Matchlocks, side: rebels, group: Kamala Bai's Host, kind: infantry, troops: irregular, ce: 4, weapon: jezail, ranks: 2, order: stand, at: [40.8, 88]}
  - {id: 9th-retainer-horse, name: 9th Retainer Horse, side: rebels, group: Kamala Bai's Host, kind: cavalry, troops: irregular, ce: 2, at: [46.4, 88]}
  - {id: 10th-retainer-horse, name: 10th Retainer Horse, side: rebels, group: Kamala Bai's Host, kind: cavalry, troops: irregular, ce: 2, at: [29.6, 92.4]}
  - {id: 9th-levy, name: 9th Levy, side: rebels, group: Kamala Bai's Host, kind: infantry, troops: irregular, ce: 4, fighters: rabble, ranks: 2, order: stand, at: [35.2, 92.4]}
  - {id: 10th-levy, name: 10th Levy, side: rebels, group: Kamala Bai's Host, kind: infantry, troops: irregular, ce: 5, fighters: rabble, ranks: 2, order: stand, at: [40.8, 92.4]}
  - {id: 2nd-elephants, name: 2nd Elephants, side: rebels, group: Kamala Bai's Host, kind: elephants, troops: irregular, ce: 3, at: [46.4, 92.4]}
  - {id: 10th-swordsmen, name: 10th Swordsmen, side: rebels, group: Kamala Bai's Host, kind: infantry, troops: irregular, ce: 5, fighters: fierce, weapon: hand-weapons, ranks: 2, order: stand, at: [38, 96.8]}
  - {id: rani-kamala-bai, name: Rani Kamala Bai, side: rebels, group: Kamala Bai's Host, kind: leader, troops: irregular, ldr: 3, fights: true, wing: left, with: 9th-retainer-horse}

  # Pir Bakhsh's Brigade
  - {id: 25th-sepoys, name: 25th Sepoys, side: rebels, group: Pir Bakhsh's Brigade, kind: infantry, troops: rebel, ce: 4, ranks: 2, order: stand, at: [53.6, 88]}
  - {id: 9th-topkhana, name: 9th Topkhana, side: rebels, group: Pir Bakhsh's Brigade, kind: artillery, troops: rebel, ce: 5, weapon: field-gun, at: [59.2, 88]}
  - {id: 26th-sepoys, name: 26th Sepoys, side: rebels, group: Pir Bakhsh's Brigade, kind: infantry, troops: rebel, ce: 2, ranks: 2, order: stand, at: [64.8, 88]}
  - {id: 27th-sepoys, name: 27th Sepoys, side: rebels, group: Pir Bakhsh's Brigade, kind: infantry, troops: rebel, ce: 2, ranks: 2, order: stand, at: [70.4, 88]}
  - {id: 28th-sepoys, name: 28th Sepoys, side: rebels, group: Pir Bakhsh's Brigade, kind: infantry, troops: rebel, ce: 3, ranks: 2, order: stand, at: [53.6, 92.4]}
  - {id: 29th-sepoys, name: 29th Sepoys, side: rebels, group: Pir Bakhsh's Brigade, kind: infantry, troops: rebel, ce: 3, ranks: 2, order: stand, at: [59.2, 92.4]}
  - {id: 30th-sepoys, name: 30th Sepoys, side: rebels, group: Pir Bakhsh's Brigade, kind: infantry, troops: rebel, ce: 3, ranks: 2, order: stand, at: [64.8, 92.4]}
  - {id: 31st-sepoys, name: 31st Sepoys, side: rebels, group: Pir Bakhsh's Brigade, kind: infantry, troops: rebel, ce: 2, ranks: 2, order: stand, at: [70.4, 92.4]}
  - {id: 32nd-sepoys, name: 32nd Sepoys, side: rebels, group: Pir Bakhsh's Brigade, kind: infantry, troops: rebel, ce: 2, ranks: 2, order: stand, at: [62, 96.8]}
  - {id: subedar-pir-bakhsh, name: Subedar Pir Bakhsh, side: rebels, group: Pir Bakhsh's Brigade, kind: leader, troops: rebel, ldr: 4, with: 27th-sepoys}

  # Gul Khan's Host
  - {id: 11th-swordsmen, name: 11th Swordsmen, side: rebels, group: Gul Khan's Host, kind: infantry, troops: irregular, ce: 3, fighters: fierce, weapon: hand-weapons, ranks: 2, order: stand, at: [133.6, 88]}
  - {id: 10th-topkhana, name: 10th Topkhana, side: rebels, group: Gul Khan's Host, kind: artillery, troops: irregular, ce: 3, weapon: field-gun, at: [139.2, 88]}
  - {id: 9th-matchlocks, name: 9th Matchlocks, side: rebels, group: Gul Khan's Host, kind: infantry, troops: irregular, ce: 3, weapon: jezail, ranks: 2, order: stand, at: [144.8, 88]}
  - {id: 11th-retainer-horse, name: 11th Retainer Horse, side: rebels, group: Gul Khan's Host, kind: cavalry, troops: irregular, ce: 4, at: [150.4, 88]}
  - {id: 12th-retainer-horse, name: 12th Retainer Horse, side: rebels, group: Gul Khan's Host, kind: cavalry, troops: irregular, ce: 5, at: [133.6, 92.4]}
  - {id: 11th-levy, name: 11th Levy, side: rebels, group: Gul Khan's Host, kind: infantry, troops: irregular, ce: 2, fighters: rabble, ranks: 2, order: stand, at: [139.2, 92.4]}
  - {id: 12th-levy, name: 12th Levy, side: rebels, group: Gul Khan's Host, kind: infantry, troops: irregular, ce: 2, fighters: rabble, ranks: 2, order: stand, at: [144.8, 92.4]}
  - {id: 10th-matchlocks, name: 10th Matchlocks, side: rebels, group: Gul Khan's Host, kind: infantry, troops: irregular, ce: 3, weapon: jezail, ranks: 2, order: stand, at: [150.4, 92.4]}
  - {id: 12th-swordsmen, name: 12th Swordsmen, side: rebels, group: Gul Khan's Host, kind: infantry, troops: irregular, ce: 5, fighters: fierce, weapon: hand-weapons, ranks: 2, order: stand, at: [142, 96.8]}
  - {id: sardar-gul-khan, name: Sardar Gul Khan, side: rebels, group: Gul Khan's Host, kind: leader, troops: irregular, ldr: 5, fights: true, wing: right, with: 11th-retainer-horse}

  # Hari Chand's Host
  - {id: 13th-swordsmen, name: 13th Swordsmen, side: rebels, group: Hari Chand's Host, kind: infantry, troops: irregular, ce: 2, fighters: fierce, weapon: hand-weapons, ranks: 2, order: stand, at: [157.6, 88]}
  - {id: 11th-topkhana, name: 11th Topkhana, side: rebels, group: Hari Chand's Host, kind: artillery, troops: irregular, ce: 3, weapon: field-gun, at: [163.2, 88]}
  - {id: 11th-matchlocks, name: 11th Matchlocks, side: rebels, group: Hari Chand's Host, kind: infantry, troops: irregular, ce: 2, weapon: jezail, ranks: 2, order: stand, at: [168.8, 88]}
  - {id: 13th-retainer-horse, name: 13th Retainer Horse, side: rebels, group: Hari Chand's Host, kind: cavalry, troops: irregular, ce: 3, at: [174.4, 88]}
  - {id: 14th-retainer-horse, name: 14th Retainer Horse, side: rebels, group: Hari Chand's Host, kind: cavalry, troops: irregular, ce: 3, at: [157.6, 92.4]}
  - {id: 13th-levy, name: 13th Levy, side: rebels, group: Hari Chand's Host, kind: infantry, troops: irregular, ce: 4, fighters: rabble, ranks: 2, order: stand, at: [163.2, 92.4]}
  - {id: 14th-levy, name: 14th Levy, side: rebels, group: Hari Chand's Host, kind: infantry, troops: irregular, ce: 5, fighters: rabble, ranks: 2, order: stand, at: [168.8, 92.4]}
  - {id: 3rd-elephants, name: 3rd Elephants, side: rebels, group: Hari Chand's Host, kind: elephants, troops: irregular, ce: 3, at: [174.4, 92.4]}
  - {id: 14th-swordsmen, name: 14th Swordsmen, side: rebels, group: Hari Chand's Host, kind: infantry, troops: irregular, ce: 5, fighters: fierce, weapon: hand-weapons, ranks: 2, order: stand, at: [166, 96.8]}
  - {id: raja-hari-chand, name: Raja Hari Chand, side: rebels, group: Hari Chand's Host, kind: leader, troops: irregular, ldr: 4, fights: true, wing: right, with: 13th-retainer-horse}

  # Lal Khan's Brigade
  - {id: 33rd-sepoys, name: 33rd Sepoys, side: rebels, group: Lal Khan's Brigade, kind: infantry, troops: rebel, ce: 2, ranks: 2, order: stand, at: [183.6, 88]}
  - {id: 12th-topkhana, name: 12th Topkhana, side: rebels, group: Lal Khan's Brigade, kind: artillery, troops: rebel, ce: 4, weapon: heavy-gun, at: [189.2, 88]}
  - {id: 34th-sepoys, name: 34th Sepoys, side: rebels, group: Lal Khan's Brigade, kind: infantry, troops: rebel, ce: 2, ranks: 2, order: stand, at: [194.8, 88]}
  - {id: 35th-sepoys, name: 35th Sepoys, side: rebels, group: Lal Khan's Brigade, kind: infantry, troops: rebel, ce: 3, ranks: 2, order: stand, at: [200.4, 88]}
  - {id: 36th-sepoys, name: 36th Sepoys, side: rebels, group: Lal Khan's Brigade, kind: infantry, troops: rebel, ce: 3, ranks: 2, order: stand, at: [183.6, 92.4]}
  - {id: 37th-sepoys, name: 37th Sepoys, side: rebels, group: Lal Khan's Brigade, kind: infantry, troops: rebel, ce: 3, ranks: 2, order: stand, at: [189.2, 92.4]}
  - {id: 38th-sepoys, name: 38th Sepoys, side: rebels, group: Lal Khan's Brigade, kind: infantry, troops: rebel, ce: 2, ranks: 2, order: stand, at: [194.8, 92.4]}
  - {id: 39th-sepoys, name: 39th Sepoys, side: rebels, group: Lal Khan's Brigade, kind: infantry, troops: rebel, ce: 2, ranks: 2, order: stand, at: [200.4, 92.4]}
  - {id: subedar-lal-khan, name: Subedar Lal Khan, side: rebels, group: Lal Khan's Brigade, kind: leader, troops: rebel, ldr: 5, with: 35th-sepoys}

  # Moti Singh's Host
  - {id: 15th-swordsmen, name: 15th Swordsmen, side: rebels, group: Moti Singh's Host, kind: infantry, troops: irregular, ce: 3, fighters: fierce, weapon: hand-weapons, ranks: 2, order: stand, at: [5.6, 106]}
  - {id: 13th-topkhana, name: 13th Topkhana, side: rebels, group: Moti Singh's Host, kind: artillery, troops: irregular, ce: 2, weapon: field-gun, at: [11.2, 106]}
  - {id: 12th-matchlocks, name: 12th Matchlocks, side: rebels, group: Moti Singh's Host, kind: infantry, troops: irregular, ce: 3, weapon: jezail, ranks: 2, order: stand, at: [16.8, 106]}
  - {id: 15th-retainer-horse, name: 15th Retainer Horse, side: rebels, group: Moti Singh's Host, kind: cavalry, troops: irregular, ce: 5, at: [22.4, 106]}
  - {id: 16th-retainer-horse, name: 16th Retainer Horse, side: rebels, group: Moti Singh's Host, kind: cavalry, troops: irregular, ce: 3, at: [5.6, 110.4]}
  - {id: 15th-levy, name: 15th Levy, side: rebels, group: Moti Singh's Host, kind: infantry, troops: irregular, ce: 3, fighters: rabble, ranks: 2, order: stand, at: [11.2, 110.4]}
  - {id: 16th-levy, name: 16th Levy, side: rebels, group: Moti Singh's Host, kind: infantry, troops: irregular, ce: 4, fighters: rabble, ranks: 2, order: stand, at: [16.8, 110.4]}
  - {id: 13th-matchlocks, name: 13th Matchlocks, side: rebels, group: Moti Singh's Host, kind: infantry, troops: irregular, ce: 4, weapon: jezail, ranks: 2, order: stand, at: [22.4, 110.4]}
  - {id: thakur-moti-singh, name: Thakur Moti Singh, side: rebels, group: Moti Singh's Host, kind: leader, troops: irregular, ldr: 3, fights: true, wing: left, with: 15th-retainer-horse}

  # Sher Ali's Brigade
  - {id: 10th-light-cavalry, name: 10th Light Cavalry, side: rebels, group: Sher Ali's Brigade, kind: cavalry, troops: rebel, ce: 2, at: [33.6, 106]}
  - {id: 11th-light-cavalry, name: 11th Light Cavalry, side: rebels, group: Sher Ali's Brigade, kind: cavalry, troops: rebel, ce: 3, at: [39.2, 106]}
  - {id: 12th-light-cavalry, name: 12th Light Cavalry, side: rebels, group: Sher Ali's Brigade, kind: cavalry, troops: rebel, ce: 2, at: [44.8, 106]}
  - {id: 13th-light-cavalry, name: 13th Light Cavalry, side: rebels, group: Sher Ali's Brigade, kind: cavalry, troops: rebel, ce: 3, at: [50.4, 106]}
  - {id: 14th-light-cavalry, name: 14th Light Cavalry, side: rebels, group: Sher Ali's Brigade, kind: cavalry, troops: rebel, ce: 4, at: [33.6, 110.4]}
  - {id: 15th-light-cavalry, name: 15th Light Cavalry, side: rebels, group: Sher Ali's Brigade, kind: cavalry, troops: rebel, ce: 2, at: [39.2, 110.4]}
  - {id: 16th-light-cavalry, name: 16th Light Cavalry, side: rebels, group: Sher Ali's Brigade, kind: cavalry, troops: rebel, ce: 2, at: [44.8, 110.4]}
  - {id: 17th-light-cavalry, name: 17th Light Cavalry, side: rebels, group: Sher Ali's Brigade, kind: cavalry, troops: rebel, ce: 3, at: [50.4, 110.4]}
  - {id: risaldar-sher-ali, name: Risaldar Sher Ali, side: rebels, group: Sher Ali's Brigade, kind: leader, troops: rebel, ldr: 4, with: 13th-light-cavalry}

  # Shiv Charan's Brigade
  - {id: 40th-sepoys, name: 40th Sepoys, side: rebels, group: Shiv Charan's Brigade, kind: infantry, troops: rebel, ce: 2, ranks: 2, order: stand, at: [63.6, 106]}
  - {id: 14th-topkhana, name: 14th Topkhana, side: rebels, group: Shiv Charan's Brigade, kind: artillery, troops: rebel, ce: 3, weapon: field-gun, at: [69.2, 106]}
  - {id: 41st-sepoys, name: 41st Sepoys, side: rebels, group: Shiv Charan's Brigade, kind: infantry, troops: rebel, ce: 4, ranks: 2, order: stand, at: [74.8, 106]}
  - {id: 42nd-sepoys, name: 42nd Sepoys, side: rebels, group: Shiv Charan's Brigade, kind: infantry, troops: rebel, ce: 2, ranks: 2, order: stand, at: [80.4, 106]}
  - {id: 43rd-sepoys, name: 43rd Sepoys, side: rebels, group: Shiv Charan's Brigade, kind: infantry, troops: rebel, ce: 3, ranks: 2, order: stand, at: [63.6, 110.4]}
  - {id: 44th-sepoys, name: 44th Sepoys, side: rebels, group: Shiv Charan's Brigade, kind: infantry, troops: rebel, ce: 3, ranks: 2, order: stand, at: [69.2, 110.4]}
  - {id: 45th-sepoys, name: 45th Sepoys, side: rebels, group: Shiv Charan's Brigade, kind: infantry, troops: rebel, ce: 3, ranks: 2, order: stand, at: [74.8, 110.4]}
  - {id: 46th-sepoys, name: 46th Sepoys, side: rebels, group: Shiv Charan's Brigade, kind: infantry, troops: rebel, ce: 2, ranks: 2, order: stand, at: [80.4, 110.4]}
  - {id: subedar-shiv-charan, name: Subedar Shiv Charan, side: rebels, group: Shiv Charan's Brigade, kind: leader, troops: rebel, ldr: 4, with: 42nd-sepoys}

  # Dilawar's Host
  - {id: 16th-swordsmen, name: 16th Swordsmen, side: rebels, group: Dilawar's Host, kind: infantry, troops: irregular, ce: 5, fighters: fierce, weapon: hand-weapons, ranks: 2, order: stand, at: [137.6, 106]}
  - {id: 15th-topkhana, name: 15th Topkhana, side: rebels, group: Dilawar's Host, kind: artillery, troops: irregular, ce: 3, weapon: heavy-gun, at: [143.2, 106]}
  - {id: 14th-matchlocks, name: 14th Matchlocks, side: rebels, group: Dilawar's Host, kind: infantry, troops: irregular, ce: 3, weapon: jezail, ranks: 2, order: stand, at: [148.8, 106]}
  - {id: 17th-retainer-horse, name: 17th Retainer Horse, side: rebels, group: Dilawar's Host, kind: cavalry, troops: irregular, ce: 2, at: [154.4, 106]}
  - {id: 18th-retainer-horse, name: 18th Retainer Horse, side: rebels, group: Dilawar's Host, kind: cavalry, troops: irregular, ce: 2, at: [137.6, 110.4]}
  - {id: 17th-levy, name: 17th Levy, side: rebels, group: Dilawar's Host, kind: infantry, troops: irregular, ce: 2, fighters: rabble, ranks: 2, order: stand, at: [143.2, 110.4]}
  - {id: 18th-levy, name: 18th Levy, side: rebels, group: Dilawar's Host, kind: infantry, troops: irregular, ce: 5, fighters: rabble, ranks: 2, order: stand, at: [148.8, 110.4]}
  - {id: 15th-matchlocks, name: 15th Matchlocks, side: rebels, group: Dilawar's Host, kind: infantry, troops: irregular, ce: 5, weapon: jezail, ranks: 2, order: stand, at: [154.4, 110.4]}
  - {id: khan-dilawar, name: Khan Dilawar, side: rebels, group: Dilawar's Host, kind: leader, troops: irregular, ldr: 5, fights: true, wing: right, with: 17th-retainer-horse}

  # Anand's Host
  - {id: 17th-swordsmen, name: 17th Swordsmen, side: rebels, group: Anand's Host, kind: infantry, troops: irregular, ce: 4, fighters: fierce, weapon: hand-weapons, ranks: 2, order: stand, at: [163.6, 106]}
  - {id: 16th-topkhana, name: 16th Topkhana, side: rebels, group: Anand's Host, kind: artillery, troops: irregular, ce: 3, weapon: field-gun, at: [169.2, 106]}
  - {id: 16th-matchlocks, name: 16th Matchlocks, side: rebels, group: Anand's Host, kind: infantry, troops: irregular, ce: 2, weapon: jezail, ranks: 2, order: stand, at: [174.8, 106]}
  - {id: 19th-retainer-horse, name: 19th Retainer Horse, side: rebels, group: Anand's Host, kind: cavalry, troops: irregular, ce: 2, at: [180.4, 106]}
  - {id: 20th-retainer-horse, name: 20th Retainer Horse, side: rebels, group: Anand's Host, kind: cavalry, troops: irregular, ce: 5, at: [163.6, 110.4]}
  - {id: 19th-levy, name: 19th Levy, side: rebels, group: Anand's Host, kind: infantry, troops: irregular, ce: 3, fighters: rabble, ranks: 2, order: stand, at: [169.2, 110.4]}
  - {id: 20th-levy, name: 20th Levy, side: rebels, group: Anand's Host, kind: infantry, troops: irregular, ce: 4, fighters: rabble, ranks: 2, order: stand, at: [174.8, 110.4]}
  - {id: 17th-matchlocks, name: 17th Matchlocks, side: rebels, group: Anand's Host, kind: infantry, troops: irregular, ce: 5, weapon: jezail, ranks: 2, order: stand, at: [180.4, 110.4]}
  - {id: rao-anand, name: Rao Anand, side: rebels, group: Anand's Host, kind: leader, troops: irregular, ldr: 4, fights: true, wing: right, with: 19th-retainer-horse}

  # Nur Muhammad's Brigade
  - {id: 47th-sepoys, name: 47th Sepoys, side: rebels, group: Nur Muhammad's Brigade, kind: infantry, troops: rebel, ce: 3, ranks: 2, order: stand, at: [189.6, 106]}
  - {id: 17th-topkhana, name: 17th Topkhana, side: rebels, group: Nur Muhammad's Brigade, kind: artillery, troops: rebel, ce: 4, weapon: field-gun, at: [195.2, 106]}
  - {id: 48th-sepoys, name: 48th Sepoys, side: rebels, group: Nur Muhammad's Brigade, kind: infantry, troops: rebel, ce: 3, ranks: 2, order: stand, at: [200.8, 106]}
  - {id: 49th-sepoys, name: 49th Sepoys, side: rebels, group: Nur Muhammad's Brigade, kind: infantry, troops: rebel, ce: 2, ranks: 2, order: stand, at: [206.4, 106]}
  - {id: 50th-sepoys, name: 50th Sepoys, side: rebels, group: Nur Muhammad's Brigade, kind: infantry, troops: rebel, ce: 2, ranks: 2, order: stand, at: [189.6, 110.4]}
  - {id: 51st-sepoys, name: 51st Sepoys, side: rebels, group: Nur Muhammad's Brigade, kind: infantry, troops: rebel, ce: 3, ranks: 2, order: stand, at: [195.2, 110.4]}
  - {id: 52nd-sepoys, name: 52nd Sepoys, side: rebels, group: Nur Muhammad's Brigade, kind: infantry, troops: rebel, ce: 3, ranks: 2, order: stand, at: [200.8, 110.4]}
  - {id: 53rd-sepoys, name: 53rd Sepoys, side: rebels, group: Nur Muhammad's Brigade, kind: infantry, troops: rebel, ce: 3, ranks: 2, order: stand, at: [206.4, 110.4]}
  - {id: subedar-nur-muhammad, name: Subedar Nur Muhammad, side: rebels, group: Nur Muhammad's Brigade, kind: leader, troops: rebel, ldr: 5, with: 49th-sepoys}

  # Uday Singh's Host
  - {id: 18th-swordsmen, name: 18th Swordsmen, side: rebels, group: Uday Singh's Host, kind: infantry, troops: irregular, ce: 2, fighters: fierce, weapon: hand-weapons, ranks: 2, order: stand, at: [101.6, 123]}
  - {id: 18th-topkhana, name: 18th Topkhana, side: rebels, group: Uday Singh's Host, kind: artillery, troops: irregular, ce: 5, weapon: field-gun, at: [107.2, 123]}
  - {id: 18th-matchlocks, name: 18th Matchlocks, side: rebels, group: Uday Singh's Host, kind: infantry, troops: irregular, ce: 3, weapon: jezail, ranks: 2, order: stand, at: [112.8, 123]}
  - {id: 21st-retainer-horse, name: 21st Retainer Horse, side: rebels, group: Uday Singh's Host, kind: cavalry, troops: irregular, ce: 2, at: [118.4, 123]}
  - {id: 22nd-retainer-horse, name: 22nd Retainer Horse, side: rebels, group: Uday Singh's Host, kind: cavalry, troops: irregular, ce: 2, at: [101.6, 127.4]}
  - {id: 21st-levy, name: 21st Levy, side: rebels, group: Uday Singh's Host, kind: infantry, troops: irregular, ce: 2, fighters: rabble, ranks: 2, order: stand, at: [107.2, 127.4]}
  - {id: 22nd-levy, name: 22nd Levy, side: rebels, group: Uday Singh's Host, kind: infantry, troops: irregular, ce: 2, fighters: rabble, ranks: 2, order: stand, at: [112.8, 127.4]}
  - {id: 4th-elephants, name: 4th Elephants, side: rebels, group: Uday Singh's Host, kind: elephants, troops: irregular, ce: 3, at: [118.4, 127.4]}
  - {id: raja-uday-singh, name: Raja Uday Singh, side: rebels, group: Uday Singh's Host, kind: leader, troops: irregular, ldr: 4, fights: true, wing: centre, with: 21st-retainer-horse}
