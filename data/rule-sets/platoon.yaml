# SPDX-License-Identifier: GPL-3.0-or-later
# A platoon a side, with a tank or two. Fire pins far more men than it kills, and nobody knows who will act next.
title: A Platoon of the 1940s
author: The Sandtable project

# 1. The troops
values:
  - {id: men, type: track, default: 8, of: [section, machine-gun, tank-hunters, mortar, officer]}
  - {id: hull, type: track, default: 2, of: [tank, armoured-car]}
  - {id: pins, max: 5, marker: true, text: "Each slows a unit by 1″, and takes away one of its dice."}
  - {id: training, type: choice, choices: [green, trained, veteran], default: trained}
  - {id: fire-dice, default: 1, text: "The dice of its automatic weapons, besides one for every two men."}
  - {id: reach, type: distance, default: 12, text: How far its small arms carry.}
  - {id: punch, of: [tank, armoured-car, tank-hunters], default: 4, text: What its gun or rocket adds against armour.}
  - {id: gun-range, of: [tank, armoured-car, tank-hunters, mortar], type: distance, default: 36}
  - {id: armour, of: [tank, armoured-car], default: 7}
  - {id: units, of: side, is: count(friends), marker: true, text: "Those still in play, and so its chits."}

kinds:
  - {id: section, symbol: infantry, size: [3.2, 1.6], move: 6 - pins}
  - {id: machine-gun, symbol: machine-gun, size: [1.8, 1.8], move: 5 - pins, defaults: {men: 3, fire-dice: 4, reach: 30}}
  - {id: tank-hunters, symbol: anti-tank, size: [1.6, 1.6], move: 6 - pins, defaults: {men: 2, fire-dice: 0, reach: 6, punch: 5, gun-range: 10}}
  - {id: officer, symbol: leader, size: [1.5, 1.5], move: 6 - pins, defaults: {men: 2, fire-dice: 0, reach: 6}}
  - {id: tank, symbol: tank, size: [2.2, 3.4], move: 8 - pins, defaults: {fire-dice: 5, reach: 18}}
  - {id: armoured-car, symbol: armoured-car, size: [1.8, 3], move: 12 - pins, defaults: {fire-dice: 4, reach: 18, punch: 2, gun-range: 24, armour: 6}}
  - {id: mortar, symbol: mortar, size: [1.8, 1.8], move: 4 - pins, defaults: {men: 3, fire-dice: 0, reach: 6, gun-range: 42}}

# A village is cover for all who stand in it, whether or not they are in its buildings.
terrain:
  - {id: town, cover: soft}

charts:
  - id: wound
    name: To Wound
    rows: {green: 4+, trained: 5+, veteran: 6+}
  - id: steady
    name: To Shed a Pin
    rows: {green: 5+, trained: 4+, veteran: 3+}

# 2. The turn. A unit has two goes: it may move twice, or move and then attack. An attack is the last thing that it does.
sequence:
  turns: 7
  by: chits
  goes: 2
  phases:
    - id: action
      allows: [fire, fire-at-armour, assault, rally, bombard, move]
      text: Each chit is for one unit.
      hint: Drag it to move, and press F to fire, G for armour, C to assault or R to rally.
  chits:
    - {id: attacker, side: attacker, pieces: 1, one-for-each: piece}
    - {id: defender, side: defender, pieces: 1, one-for-each: piece}

triggers:
  - {id: heads-up, at: turn-end, by: piece, when: pins > 0, do: {change: pins, by: -1}}

actions:
  # 3. Small arms: hit, and then wound.
  - id: fire
    key: f
    target: enemy
    range: reach
    unless: target.kind = tank or target.kind = armoured-car
    why-not: Small arms cannot hurt a tank or an armoured car. Use Fire at Armour.
    outcome: killed
    steps:
      - id: hits
        dice: fire-dice + up(men / 2)
        need: 3
        always-succeeds: 6
        modifiers:
          - {id: pinned, dice: -pins, when: pins > 0}
          - {id: moved, name: On the Move, add: -1, when: moved}
          - {id: long-range, add: -1, when: long-range}
          - {id: soft-cover, add: -1, when: soft-cover}
          - {id: hard-cover, add: -2, when: hard-cover}
      - {id: killed, dice: hits, need: wound(target.training)}
      - do:
          - {change: target.men, by: -killed}
          - {change: target.pins, by: "if(hits >= 3, 2, 1)", when: hits > 0 and target.in-play}
          - {end: goes}

  # 4. Guns and rockets: hit, and then pierce.
  - id: fire-at-armour
    name: Fire at Armour
    key: g
    by: [tank, armoured-car, tank-hunters]
    target: enemy
    range: gun-range
    only-if: target.kind = tank or target.kind = armoured-car
    why-not: That is only for tanks and armoured cars. Use Fire against men.
    outcome: result
    steps:
      - id: hit
        need: 3
        always-succeeds: 6
        modifiers:
          - {id: pinned, add: -pins, when: pins > 0}
          - {id: moved, name: On the Move, add: -1, when: moved}
          - {id: long-range, add: -1, when: long-range}
          - {id: cover, name: Target in Cover, add: -1, when: cover}
      - id: strike
        when: hit
        roll: d6 + punch
        modifiers:
          - {id: flank, name: Side Armour, add: 1, when: flank}
          - {id: rear, name: Rear Armour, add: 2, when: rear}
      - id: result
        results:
          - {id: misses, when: not hit}
          - {id: bounces, name: Bounces off, when: strike <= target.armour, do: {change: target.pins, by: 1}}
          - id: damaged
            when: strike = target.armour + 1
            do: [{change: target.pins, by: 2}, {change: target.hull, by: -1}]
          - {id: knocked-out, do: {destroy: target}}
      - do: {end: goes}

  # 5. Grenades and bayonets. Both sides strike at once, and the attacker must do better or fall back.
  - id: assault
    key: c
    by: section
    target: enemy
    range: 3
    only-if: pins < 2
    unless: target.kind = tank or target.kind = armoured-car
    why-not: A section cannot assault with two pins or more, nor assault a tank or an armoured car.
    outcome: result
    steps:
      - {id: given, name: Attacker’s Dice, dice: men, need: 5}
      - id: taken
        name: Defender’s Dice
        rolled-by: target
        dice: target.men
        need: 5
        modifiers:
          - {id: pinned, dice: -2 * target.pins, when: target.pins > 0}
          - {id: cover, name: In Cover, add: 1, when: cover}
      - do: [{change: target.men, by: -given}, {change: men, by: -taken}]
      - id: result
        results:
          - {id: carried, name: The position is carried, when: given > taken, do: [{change: target.pins, by: 2}, {push: target, by: 6}]}
          - {id: repulsed, do: [{change: pins, by: 1}, {push: piece, by: 3}]}
      - do: {end: goes}

  # 6. Rallying takes one go.
  - id: rally
    key: r
    only-if: pins > 0
    why-not: It has no pins to shed.
    steps:
      - id: shed
        name: Pins Shed
        dice: pins
        need: steady(training)
        modifiers: [{id: officer, name: An Officer Within 6″, add: 1, when: count(friends within 6 where kind = officer) > 0}]
        each-success: {change: pins, by: -1}

  # 7. A mortar lobs its bombs over whatever is in the way, so it needs no line of sight.
  - id: bombard
    key: b
    by: mortar
    target: enemy
    range: gun-range
    indirect: true
    only-if: distance >= 6 and not moved
    unless: target.kind = tank or target.kind = armoured-car
    why-not: A mortar must stand still, and fire at men who are 6″ away or more.
    outcome: killed
    steps:
      - id: hits
        dice: men + 1
        need: if(in-sight, 4, 5)
        always-succeeds: 6
        modifiers:
          - {id: pinned, dice: -pins, when: pins > 0}
          - {id: hard-cover, add: -1, when: hard-cover}
      - {id: killed, dice: hits, need: wound(target.training)}
      - do:
          - {change: target.men, by: -killed}
          - {change: target.pins, by: 2, when: hits > 0 and target.in-play}
          - {end: goes}

examples:
  - name: A full section scores 3 hits, which kill 1 man and give 2 pins
    pieces: [{id: ours, side: attacker, kind: section}, {id: theirs, side: defender, kind: section}]
    do: fire piece=ours target=theirs range=6
    dice: 1/2/3/4/5, 1/4/5
    outcome: 1
    expect: [theirs.men = 7, theirs.pins = 2]
  - name: Two pins leave it 3 dice, and on the move they need 4
    pieces: [{id: ours, side: attacker, kind: section, pins: 2}, {id: theirs, side: defender, kind: section}]
    do: fire piece=ours target=theirs range=6 moved=true
    dice: 3/3/4, 0
    outcome: 0
    expect: [theirs.men = 8, theirs.pins = 1]
  - name: One tank against another’s front
    pieces: [{id: ours, side: attacker, kind: tank}, {id: theirs, side: defender, kind: tank}]
    do: fire-at-armour piece=ours target=theirs range=12
    dice: 1, 4
    outcome: damaged
    odds: {misses: 12/36, bounces: 12/36, damaged: 4/36, knocked-out: 8/36}
    expect: [theirs.hull = 1, theirs.pins = 2]
  - name: Rifles cannot hurt a tank
    pieces: [{id: ours, side: attacker, kind: section}, {id: theirs, side: defender, kind: tank}]
    do: fire piece=ours target=theirs range=8
    objection: true
  - name: Nor an armoured car
    pieces: [{id: ours, side: attacker, kind: section}, {id: theirs, side: defender, kind: armoured-car}]
    do: fire piece=ours target=theirs range=8
    objection: true
  - name: An armoured car’s gun needs a 5 to damage another
    pieces: [{id: ours, side: attacker, kind: armoured-car}, {id: theirs, side: defender, kind: armoured-car}]
    do: fire-at-armour piece=ours target=theirs range=12
    dice: 1, 5
    outcome: damaged
    odds: {misses: 12/36, bounces: 16/36, damaged: 4/36, knocked-out: 4/36}
  - name: A mortar needs 5 against men whom it cannot see, and one hit gives 2 pins
    pieces: [{id: ours, side: attacker, kind: mortar}, {id: theirs, side: defender, kind: section}]
    do: bombard piece=ours target=theirs range=30 in-sight=false
    dice: 1/4/4/5, 1
    outcome: 1
    expect: [theirs.men = 7, theirs.pins = 2]
  - name: A mortar cannot fire past 42″
    pieces: [{id: ours, side: attacker, kind: mortar}, {id: theirs, side: defender, kind: section}]
    do: bombard piece=ours target=theirs range=43
    objection: true
  - name: A mortar cannot fire at men who are close
    pieces: [{id: ours, side: attacker, kind: mortar}, {id: theirs, side: defender, kind: section}]
    do: bombard piece=ours target=theirs range=5
    objection: true
