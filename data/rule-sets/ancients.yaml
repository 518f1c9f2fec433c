# SPDX-License-Identifier: GPL-3.0-or-later
# Two lines of battle, a general who cannot be everywhere, and one die each to settle a fight.
title: Ancient Battles
author: The Sandtable project

# 1. The troops
values:
  - {id: cohesion, type: track, default: 3, text: A unit with none left has run away.}
  - {id: arm, type: choice, choices: [foot, mounted]}
  - {id: reach, of: [archers, skirmishers], type: distance, default: 10, text: How far it shoots.}
  - {id: command, name: Command Points, of: side, lasts-a-turn: true}
  - {id: leaderless, of: side, type: flag}
  - {id: resolve, of: side, default: 6, marker: true, text: The army breaks when it has none.}

kinds:
  - {id: spears, symbol: spears, size: [3, 1.6], move: 4}
  - {id: swords, symbol: swords, size: [3, 1.4], move: 4}
  - {id: warband, symbol: warband, size: [3, 1.6], move: 5}
  - {id: archers, symbol: bows, size: [3, 1.4], move: 4}
  - {id: skirmishers, symbol: skirmishers, size: [3, 1.2], move: 6, defaults: {cohesion: 2, reach: 5}}
  - {id: horse, symbol: cavalry, size: [3, 2], move: 8, defaults: {arm: mounted}}
  - {id: elephants, symbol: elephants, size: [3, 2.4], move: 5, defaults: {arm: mounted}}
  - {id: general, symbol: leader, size: [1.8, 1.8], move: 8, defaults: {arm: mounted}}

# A village is cover for all who stand in it, whether or not they are in its buildings.
terrain:
  - {id: town, cover: soft}

charts:
  - id: factor
    name: Fighting Factors
    text: What each unit adds to its die, by the arm that it fights.
    columns: [foot, mounted]
    rows:
      spears: [3, 4]
      swords: [4, 2]
      warband: [3, 2]
      archers: [1, 2]
      skirmishers: [0, 1]
      horse: [2, 3]
      elephants: [4, 4]
      general: [2, 3]
  - id: fate
    name: The Loser’s Fate
    text: By its type, and by how much it lost.
    columns: [1, 2, 3, 4, 5+]
    rows:
      spears: [yields, yields, mauled, mauled, routs]
      swords: [yields, mauled, mauled, mauled, routs]
      warband: [mauled, mauled, mauled, routs, routs]
      archers: [yields, mauled, routs, routs, routs]
      skirmishers: [flees, flees, flees, routs, routs]
      horse: [yields, flees, flees, routs, routs]
      elephants: [yields, yields, stampedes, stampedes, stampedes]
      general: [yields, flees, flees, routs, routs]
  - id: shields
    name: To Hit with Missiles
    rows: {spears: 6+, swords: 6+, general: 6+, other: 5+}

# 2. The turn
sequence:
  turns: 10
  phases:
    - id: move
      allows: [move]
      text: A move costs one command point.
      hint: Drag a unit, or select several and drag them together for one point.
    - {id: shoot, allows: [shoot], text: Archers and skirmishers may shoot., hint: "Select one, press F and click a target."}
    - {id: fight, allows: [fight], text: Each unit within 1″ of an enemy may fight., hint: "Select it, press C and click that enemy."}
  costs:
    - {for: move, when: kind = elephants, pay: 2, from: side.command}
    - {for: move, from: side.command, once-for-all: true}

triggers:
  - id: take-command
    name: Command Points
    at: phase-start
    phase: move
    by: side
    steps:
      - id: throw
        name: Command Points
        roll: d6
        modifiers: [{id: general, name: The General Lives, add: 3, when: not side.leaderless}]
      - do: {change: side.command, to: throw}
  - id: dismay
    at: loss
    do:
      - {change: side.leaderless, to: true, when: kind = general}
      - {change: side.resolve, by: "-if(kind = general, 2, 1)", when: kind != skirmishers}
      - {end: game, when: side.resolve = 0}

actions:
  # 3. Shooting
  - id: shoot
    key: f
    by: [archers, skirmishers]
    target: enemy
    range: reach
    steps:
      - id: hits
        dice: if(kind = archers, 2, 1)
        need: shields(target.kind)
        always-succeeds: 6
        modifiers: [{id: cover, name: Target in Cover, add: -1, when: cover}]
        each-success: {change: target.cohesion, by: -1}

  # 4. Fighting. Each side works out its score in the same way, and the loser meets his fate.
  - id: fight
    key: c
    target: enemy
    range: 1
    outcome: result
    steps:
      - {id: attacker, run: score}
      - {id: defender, run: score, by: target, target: piece}
      - id: result
        results:
          - {id: won, name: The attacker wins, when: attacker > defender}
          - {id: lost, name: The defender wins, when: attacker < defender}
          - {id: locked, name: Neither gives way}
      - id: their-fate
        name: The Defender
        when: result = won
        is: fate(target.kind, attacker - defender)
        results:
          - {id: yields, name: Gives ground, do: {push: target, by: 1}}
          - {id: mauled, name: Is mauled, do: [{change: target.cohesion, by: -1}, {push: target, by: 1}]}
          - {id: flees, do: [{change: target.cohesion, by: -1}, {push: target, by: 5}]}
          - {id: stampedes, news: rout}
          - {id: routs, do: {destroy: target}}
      - {id: defender-stampedes, when: their-fate = stampedes, run: stampede, by: target}
      - id: our-fate
        name: The Attacker
        when: result = lost
        is: fate(kind, defender - attacker)
        results:
          - {id: yields, name: Gives ground, do: {push: piece, by: 1}}
          - {id: mauled, name: Is mauled, do: [{change: cohesion, by: -1}, {push: piece, by: 1}]}
          - {id: flees, do: [{change: cohesion, by: -1}, {push: piece, by: 5}]}
          - {id: stampedes}
          - {id: routs, do: {destroy: piece}}
      - {id: attacker-stampedes, when: our-fate = stampedes, run: stampede}

  - id: score
    offered: false
    target: enemy
    steps:
      - id: total
        name: Score
        roll: d6 + factor(kind, target.arm)
        modifiers:
          # One of the enemies within an inch is the one that it fights.
          - {id: overlapped, add: -1, when: count(enemies within 1) > 1}
          - {id: surrounded, name: Overlapped Twice, add: -1, when: count(enemies within 1) > 2}
          - {id: flank, name: On the Flank, add: 2, when: flank}
          - {id: rear, name: In the Rear, add: 2, when: rear}
          - {id: uphill, add: 1, when: uphill}
          - {id: fury, name: First Fury, add: 1, when: kind = warband and cohesion = full-cohesion}
          - {id: entangled, add: "-if(arm = mounted or kind = spears, 2, 0)", when: piece.cover}

  - id: stampede
    offered: false
    steps:
      - {for-each: friends within 2, do: {change: each.cohesion, by: -1}}
      - do: {destroy: piece}

examples:
  - name: Swords maul spears, 9 against 6
    pieces: [{id: swordsmen, side: red, kind: swords}, {id: spearmen, side: blue, kind: spears}]
    do: fight piece=swordsmen target=spearmen range=0
    dice: 5, 3
    outcome: won
    odds: {won: 21/36, locked: 5/36, lost: 10/36}
    expect: [spearmen.cohesion = 2, swordsmen.cohesion = 3]
  - name: An overlap turns a tie of 7 against 7 into a win
    pieces: [{id: swordsmen, side: red, kind: swords}, {id: tribe, side: blue, kind: warband}]
    do: fight piece=swordsmen target=tribe range=0 defender-overlapped=true
    dice: 3, 3
    outcome: won
    expect: [tribe.cohesion = 2]
  - name: Horse that lose to spears by 4 are routed, and their army feels it
    pieces: [{id: riders, side: red, kind: horse}, {id: spearmen, side: blue, kind: spears}]
    do: fight piece=riders target=spearmen range=0
    dice: 2, 4
    outcome: lost
    expect: [riders.status = destroyed, red.resolve = 5]
  - name: Arrows hit spears only on a 6
    pieces: [{id: bowmen, side: red, kind: archers}, {id: spearmen, side: blue, kind: spears}]
    do: shoot piece=bowmen target=spearmen range=8
    dice: 5/6
    expect: [spearmen.cohesion = 2]
