# SPDX-License-Identifier: GPL-3.0-or-later
sandtable: 1
title: The Crossroads
rules: custom
author: The Sandtable project
summary: Horse and musket, under rules that this one file declares. Copy it to run your club's own.
players: 2
minutes: 45
briefing: |
  Two advance guards have been sent to the same crossroads, each with orders to be there first. In its turn a side
  draws its fortune, moves, fires, fights and rallies. After six turns the crossroads is worth 4 points, the inn and
  the mill 2 each, and every enemy unit destroyed 1.

rule-set:
  title: Horse and Musket
  values:
    - {id: strength, type: track, default: 6}
    - {id: quality, type: choice, choices: [line, raw, guard]}
    - {id: shaken, type: flag, text: "It fires badly and will not charge, until it rallies."}
    - {id: firepower, of: [foot, guns], default: 4, text: The dice that it rolls to fire.}
    - {id: reach, of: [foot, guns], type: distance, default: 10}
    - {id: nerve, of: side, default: 2, max: 5, seen-by: owner, text: Each point buys one stirring speech.}
    - {id: rain, of: game, type: flag, lasts-a-turn: true}
  kinds:
    - {id: foot, symbol: infantry, size: [4.5, 1.6], move: 6}
    - {id: horse, symbol: cavalry, size: [4, 2], move: 3d6, defaults: {strength: 4}}
    - {id: guns, symbol: artillery, size: [2, 2.2], move: 4, defaults: {strength: 3, firepower: 3, reach: 28}}
  terrain:
    - {id: town, cover: soft}
  sequence:
    turns: 6
    phases:
      - {id: march, allows: [move, fortune], text: "Draw a Fortune card, then select each unit and move it."}
      - {id: fire, allows: [volley, bombard], text: "Foot and guns may each fire once."}
      - {id: melee, allows: [charge], text: Foot and horse may charge an enemy within 3 inches.}
      - {id: rally, allows: [rally], text: Each shaken unit tries to steady itself.}
  tests:
    - id: volley
      key: f
      by: [foot, guns]
      target: enemy
      range: reach
      dice: firepower
      need: 4
      modifiers:
        - {id: long-range, add: -1, when: long-range}
        - {id: cover, name: Target in Cover, add: -1, when: cover}
        - {id: shaken, dice: -2, when: piece.shaken}
        - {id: damp, name: Damp Powder, dice: -1, when: game.rain}
      each-success: {change: target.strength, by: -1}
      results:
        - {id: stands, name: It stands, up-to: 1}
        - {id: wavers, name: It wavers, do: {change: target.shaken, to: true}}
    - {id: bombard, by: guns, target: enemy, range: reach, dice: firepower, need: 5, breaches: 2, each-success: {change: target.strength, by: -1}}
    - id: rally
      key: r
      only-if: shaken
      need: 4
      modifiers:
        - {id: guard, add: 1, when: quality=guard}
        - {id: raw, add: -1, when: quality=raw}
      each-success: {change: shaken, to: false}
  tables:
    - id: charge
      key: c
      by: [foot, horse]
      target: enemy
      range: 3
      unless: shaken
      roll: 2d6
      modifiers:
        - {id: horse, add: 1, when: kind=horse}
        - {id: wavering, name: Target Shaken, add: 2, when: target.shaken}
        - {id: flank, name: In the Flank, add: 2}
        - {id: cover, name: Target in Cover, add: -2, when: cover}
      results:
        - {id: repulsed, up-to: 5, do: [{change: strength, by: -1}, {change: shaken, to: true}, {push: piece, by: 4}]}
        - {id: locked, name: Hard fighting, up-to: 8, do: [{change: strength, by: -1}, {change: target.strength, by: -1}]}
        - {id: driven-back, up-to: 11, do: [{change: target.strength, by: -2}, {change: target.shaken, to: true}, {push: target, by: 4}]}
        - {id: overrun, do: {destroy: target}}
    - id: speech
      name: Stirring Speech
      by: [foot, horse, guns]
      free: true
      only-if: side.nerve
      roll: d6
      results:
        - {id: falls-flat, up-to: 2, do: {change: side.nerve, by: -1}}
        - {id: cheers, do: [{change: side.nerve, by: -1}, {change: shaken, to: false}, {change: strength, by: 1}]}
  decks:
    - id: fortune
      cards:
        - {id: quiet, name: Nothing to report, copies: 4}
        - {id: shower, name: A shower, copies: 2, text: Powder is damp until the turn ends., do: {change: game.rain, to: true}}
        - {id: despatch, name: A despatch, copies: 2, text: The main army is near., do: {change: side.nerve, by: 1}}
        - {id: rumour, name: A rumour, text: They say that the baggage is taken., do: {change: side.nerve, by: -1}}

sides:
  - {id: duchy, name: The Duchy, colour: "#c01c28", briefing: Your guards can hold anything that they reach. Get them to the inn.}
  - {id: republic, name: The Republic, colour: "#1c71d8", briefing: Your foot is raw but plentiful. Shake them with fire before the horse goes in.}

seats:
  - {id: duchy, name: The Ducal Colonel, side: duchy}
  - {id: republic, name: The Citizen General, side: republic}

victory: [{hold: crossroads, points: 4}, {hold: inn, points: 2}, {hold: mill, points: 2}, {losses: units, points: 1}]

map:
  style: grass
  size: [54, 36]
  terrain:
    - {kind: hill, name: Gallows Hill, levels: 2, area: [[3, 2], [11, 1], [17, 4], [15, 10], [8, 11.5], [3, 8]]}
    - {kind: hill, name: Beacon Ridge, levels: 2, area: [[39, 24], [46, 22.5], [52, 25], [51.5, 31], [44, 32], [39.5, 29]]}
    - {kind: field, area: [[15, 23], [23.5, 22.5], [23.5, 28], [15.5, 28.5]]}
    - {kind: field, area: [[31, 7], [39, 6.5], [39.5, 13], [31.5, 13.5]]}
    - {kind: town, name: Four Ways, area: [[20, 11], [28, 10.5], [33.5, 15], [34, 24], [27, 24.5], [20, 20]]}
    - {kind: marsh, area: [[33, 32.5], [39, 32.5], [41, 35.5], [33, 35.8]]}
    - {kind: river, name: Mill Brook, width: 1.4, path: [[0, 32], [10, 33.5], [19, 31.5], [27, 32.5], [34, 34], [38, 36]]}
    - {kind: road, width: 1.5, path: [[0, 19], [13, 17.5], [27, 18], [41, 18.5], [54, 17]]}
    - {kind: road, width: 1.3, path: [[28.5, 0], [27.5, 9], [27, 18], [26, 27], [26.5, 36]]}
    - {kind: bridge, width: 2, path: [[26.2, 30.6], [26.4, 34.2]]}
    - {kind: wall, path: [[15, 22.2], [23.8, 21.8], [24, 28]]}
    - {kind: wall, path: [[30.6, 7], [31, 14.2], [39.5, 13.8]]}
    - {kind: wood, name: Hanger Wood, area: [[43, 1], [52, 1], [53, 6], [48, 8], [43, 6]]}
    - {kind: wood, name: The Spinney, area: [[19, 1.5], [24.5, 1], [25, 6], [20, 7]]}
    - {kind: zone, id: crossroads, name: The Crossroads, area: [[23, 15], [31, 15], [31, 21], [23, 21]]}

pieces:
  - {id: inn, name: The Inn, kind: building, construction: brick, size: [4, 2.6], floors: 2, at: [23.4, 13]}
  - {id: mill, name: The Mill, kind: building, construction: timber, size: [3, 2.6], floors: 2, at: [30, 29.5], facing: 8}
  - {id: guards, name: Ducal Guards, side: duchy, kind: foot, quality: guard, at: [12, 15], facing: 90}
  - {id: fusiliers, name: Fusiliers, side: duchy, kind: foot, at: [11, 22], facing: 90}
  - {id: dragoons, name: Dragoons, side: duchy, kind: horse, at: [7, 28], facing: 80}
  - {id: jaegers, name: Jaegers, side: duchy, kind: foot, strength: 4, at: [8, 18.5], facing: 90}
  - {id: battery, name: Ducal Battery, side: duchy, kind: guns, at: [14.5, 8.5], facing: 110}
  - {id: line, name: 9th of the Line, side: republic, kind: foot, at: [42, 20], facing: 270}
  - {id: volunteers, name: Volunteers, side: republic, kind: foot, quality: raw, strength: 5, at: [43, 13], facing: 270}
  - {id: levy, name: The Levy, side: republic, kind: foot, quality: raw, strength: 4, at: [49, 17.5], facing: 270}
  - {id: hussars, name: Hussars, side: republic, kind: horse, at: [41, 4.5], facing: 250}
  - {id: cannon, name: Horse Battery, side: republic, kind: guns, at: [40.5, 26], facing: 290}
