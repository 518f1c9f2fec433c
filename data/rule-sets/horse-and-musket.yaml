# SPDX-License-Identifier: GPL-3.0-or-later
# For a long table and a brigade to each player. One roll says how far a whole brigade may go, and nothing here needs
# the map: a brigade is the pieces that share a group.
title: Brigades of Horse and Musket
author: The Sandtable project

# 1. The troops
values:
  - {id: strength, type: track, default: 6, of: [foot, horse, guns]}
  - {id: quality, type: choice, choices: [raw, line, guard], default: line, of: [foot, horse, guns]}
  - {id: disordered, type: flag, of: [foot, horse, guns], text: It takes no orders and fights badly until its next turn ends.}
  - {id: shaken, type: flag, of: [foot, horse, guns], is: strength <= full-strength / 2, text: It has lost half its strength.}
  - {id: firepower, default: 3, of: [foot, guns], text: The dice that it rolls to fire.}
  - {id: reach, type: distance, default: 12, of: [foot, guns]}
  - {id: shock, default: 3, of: [foot, horse, guns], text: The dice that it rolls in a melee.}
  - {id: skill, of: brigadier, min: -2, max: 2, text: What he adds to his command roll.}

kinds:
  - {id: foot, symbol: infantry, size: [4.5, 1.6], move: 5}
  - {id: horse, symbol: cavalry, size: [4, 2], move: 8, defaults: {strength: 4, shock: 5}}
  - {id: guns, symbol: artillery, size: [2, 2.2], move: 4, defaults: {strength: 3, firepower: 2, reach: 30, shock: 1}}
  - {id: brigadier, symbol: leader, size: [1.6, 1.6], move: 24}

# A village is cover for all who stand in it, whether or not they are in its buildings.
terrain:
  - {id: town, cover: soft}

charts:
  - id: command
    name: Moves Given by a Command Roll
    rows: {4 or less: 0, 5-7: 1, 8-10: 2, 11+: 3}
  - id: save
    name: To Save a Hit
    rows: {raw: 5+, line: 4+, guard: 3+}
  - id: steadiness
    rows: {raw: -1, line: 0, guard: 1}
  - id: nerve
    name: The Break Chart
    text: Two dice and their modifiers.
    columns: [foot, horse, other]
    rows:
      3 or less: [breaks, breaks, breaks]
      4: [retires, breaks, breaks]
      5: [retires, retires, wavers]
      6: [wavers, retires, wavers]
      7: [wavers, wavers, stands]
      8+: [stands, stands, stands]

# 2. The turn
sequence:
  turns: 8
  phases:
    - id: command
      goes: 0
      allows: [order, move]
      text: Each brigadier rolls once. Call out his number and the dice, and then make the brigade’s moves.
    - {id: fire, allows: [fire], text: "Foot and guns may each fire once. Call out the firer, the target, the range, the hits and the saves."}
    - {id: melee, allows: [melee], text: "Foot and horse may attack within 2″. Call out the unit, its enemy and the distance."}
    - {id: rally, allows: [rally], text: "Each brigadier may steady one shaken unit. Call out his number, and then the unit’s."}
  costs:
    - {for: order, goes: 0, limit: 1}

triggers:
  - {id: re-form, at: phase-end, phase: rally, by: [foot, horse, guns], when: disordered, do: {change: disordered, to: false}}

actions:
  # 3. Command
  - id: order
    name: Command Roll
    key: o
    by: brigadier
    outcome: result
    steps:
      - {id: throw, name: Command Roll, roll: 2d6 + skill}
      - id: result
        results:
          - {id: blunder, when: natural(throw) <= 3, news: setback}
          - {id: halts, name: No moves, when: command(throw) = 0}
          - {id: one, name: One move, when: command(throw) = 1}
          - {id: two, name: Two moves, when: command(throw) = 2}
          - {id: three, name: Three moves}
      - id: muddle
        name: Blunder
        when: result = blunder
        roll: d6
        results:
          - {id: falls-back, name: Falls back, up-to: 2, text: The whole brigade falls back 5″.}
          - {id: tangled, name: Disordered, up-to: 4, text: The whole brigade is disordered.}
          - {id: rushes, name: Rushes ahead, text: The whole brigade must go two moves straight ahead.}
      - id: moves
        is: if(result = blunder, if(muddle = rushes, 2, 0), command(throw))
      - for-each: friends where group = piece.group and kind != brigadier
        do:
          - {grant: each, for: move, goes: moves, when: not each.disordered}
          - {push: each, by: 5, when: muddle = falls-back}
          - {change: each.disordered, to: true, when: muddle = tangled}
      - do: {grant: piece, for: move}

  # 4. Fire. Units that fire together add up their dice, and the target takes one test for them all.
  - id: fire
    key: f
    by: [foot, guns]
    target: enemy
    several: true
    range: reach
    unless: target.kind = brigadier
    why-not: A brigadier cannot be attacked.
    outcome: losses
    steps:
      - id: hits
        dice: sum(pieces.firepower)
        need: 4
        modifiers:
          - {id: long-range, add: -1, when: long-range}
          - {id: unsteady, name: Shaken or Disordered, add: -1, when: count(pieces where shaken or disordered) > 0}
          - {id: enfilade, add: 1, when: flank}
      - id: saves
        rolled-by: target
        dice: hits
        need: save(target.quality)
        modifiers: [{id: cover, name: In Cover, add: 1, when: cover}]
      - {id: losses, is: hits - saves, do: {change: target.strength, by: -losses}}
      - {when: losses > 0 and target.shaken and target.in-play, run: break-test, by: target}

  # 5. Melee. Both sides strike at once, and whoever loses more takes the test.
  - id: melee
    key: c
    by: [foot, horse]
    target: enemy
    range: 2
    unless: target.kind = brigadier
    why-not: A brigadier cannot be attacked.
    outcome: result
    steps:
      - {id: given, name: Losses Given, run: blows}
      - {id: taken, name: Losses Taken, run: blows, by: target, target: piece}
      - do: [{change: target.strength, by: -given}, {change: strength, by: -taken}]
      - id: result
        results:
          - {id: won, name: The attacker wins, when: given > taken}
          - {id: lost, name: The defender wins, when: given < taken}
          - {id: drawn, name: The attacker draws off, do: {push: piece, by: 3}}
      - {when: result = won and target.in-play, run: break-test, by: target}
      - {when: result = lost and in-play, run: break-test}

  - id: blows
    offered: false
    by: [foot, horse, guns]
    target: enemy
    steps:
      - id: hits
        dice: shock
        need: 4
        modifiers:
          - {id: unsteady, name: Shaken or Disordered, add: -1, when: shaken or disordered}
          - {id: flank, name: On the Flank, dice: 2, when: flank}
          - {id: rear, name: In the Rear, dice: 2, when: rear}
      - id: saves
        rolled-by: target
        dice: hits
        need: save(target.quality)
        modifiers: [{id: cover, name: In Cover, add: 1, when: cover}]
      - {id: losses, is: hits - saves}

  # 6. Nerve
  - id: break-test
    offered: false
    by: [foot, horse, guns]
    steps:
      - id: throw
        name: Break Test
        roll: 2d6 + steadiness(quality) - if(shaken, 1, 0)
      - id: result
        is: nerve(throw, kind)
        results:
          - {id: breaks, news: rout, do: {destroy: piece}}
          - {id: retires, news: setback, do: [{change: disordered, to: true}, {push: piece, by: 6}]}
          - {id: wavers, do: {change: disordered, to: true}}
          - {id: stands}

  - id: rally
    key: r
    by: brigadier
    target: friend
    only-if: target.shaken and target.group = group
    why-not: A brigadier can rally only a shaken unit of his own brigade.
    steps:
      - {id: rallied, need: 5, each-success: {change: target.strength, by: 1}}

examples:
  - name: A good brigadier turns a 7 into two moves
    pieces: [{id: ashby, side: red, kind: brigadier, group: Guards, skill: 1}]
    do: order piece=ashby
    dice: 7
    outcome: two
    odds: {blunder: 3/36, one: 12/36, two: 15/36, three: 6/36}
  - name: A blunder tangles his own brigade, and no other
    pieces:
      - {id: ashby, side: red, kind: brigadier, group: Guards}
      - {id: guards, side: red, kind: foot, group: Guards}
      - {id: militia, side: red, kind: foot, group: Militia}
    do: order piece=ashby
    dice: 3, 4
    outcome: blunder
    expect: [guards.disordered, not militia.disordered]
  - name: Two battalions score 4 hits, 1 is saved, and the shaken target wavers on an 8
    pieces:
      - {id: first, side: red, kind: foot}
      - {id: second, side: red, kind: foot}
      - {id: enemy, side: blue, kind: foot}
    do: fire pieces=first,second target=enemy range=5
    dice: 4, 1, 8
    outcome: 3
    expect: [enemy.strength = 3, enemy.shaken, enemy.disordered]
  - name: Horse ride down raw foot
    pieces: [{id: dragoons, side: red, kind: horse}, {id: levy, side: blue, kind: foot, quality: raw}]
    do: melee piece=dragoons target=levy range=0
    dice: 4, 1, 2, 1, 5
    outcome: won
    expect: [dragoons.strength = 3, levy.status = destroyed]
