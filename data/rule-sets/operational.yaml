# SPDX-License-Identifier: GPL-3.0-or-later
# Regiments of the 1940s on a map of hexes. A hex is five miles across, and a turn is a day.
title: Operational Battles
author: The Sandtable project

# 1. The counters. Each shows its attack, defence and speed, and has two steps.
values:
  - {id: steps, type: track, default: 2, text: "A unit that has lost a step fights at half strength, rounded up."}
  - {id: fresh-attack, name: Attack When Fresh, default: 4}
  - {id: fresh-defence, name: Defence When Fresh, default: 4}
  - {id: attack, is: up(fresh-attack * steps / full-steps)}
  - {id: defence, is: up(fresh-defence * steps / full-steps)}
  - {id: speed, default: 3}
  - {id: bombed, type: flag, lasts-a-turn: true}
  - {id: sorties, of: side, text: The air strikes that it has left.}
  - {id: replacements, of: side, text: The steps that it can still make good.}

kinds:
  - {id: infantry, move: speed}
  - {id: armour, symbol: tank, move: speed, defaults: {fresh-attack: 6, fresh-defence: 3, speed: 4}}
  - {id: cavalry, symbol: cavalry, move: speed, defaults: {fresh-attack: 2, fresh-defence: 2, speed: 5}}
  - {id: artillery, symbol: artillery, move: speed, defaults: {fresh-attack: 1, fresh-defence: 1, steps: 1}}

# 2. The ground
terrain:
  - {id: clear, letter: "."}
  - {id: farmland, letter: f, looks: field}
  - {id: road, letter: "=", cost: 0.5}
  - {id: forest, letter: w, cost: 2, costs: {armour: 3}, cover: soft}
  - {id: hills, letter: h, looks: hill, cost: 2, cover: soft}
  - {id: marsh, letter: m, cost: 3, closed-to: [armour, artillery]}
  - {id: town, letter: T, cost: 0.5, cover: hard}
  - {id: river, letter: r, cost: 2, costs: {armour: 3}, ends-move: true}
  - {id: bridge, letter: b, cost: 0.5}
  - {id: mountain, letter: M, impassable: true}
  - {id: lake, letter: "~", impassable: true}

# 3. Two units may share a hex. A unit stops next to an enemy, and may not slip along his front.
grid:
  stack-limit: 2
  zones-of-control: rigid
  zones-when: kind != artillery
  friends-lift-zones: true
  counter: [attack, defence, speed]

charts:
  - id: combat
    name: Combat Results
    text: Read down by the die, and across by the ratio of attack to defence after any shifts.
    columns: ["1:2", "1:1", "3:2", "2:1", "3:1", "4:1", "5:1"]
    rows:
      1: [bloodied, bloodied, repulsed, repulsed, exchange, exchange, driven-back]
      2: [bloodied, repulsed, repulsed, exchange, driven-back, driven-back, driven-back]
      3: [bloodied, repulsed, exchange, driven-back, driven-back, driven-back, broken]
      4: [repulsed, exchange, driven-back, driven-back, driven-back, broken, broken]
      5: [repulsed, driven-back, driven-back, driven-back, broken, broken, broken]
      6: [exchange, driven-back, driven-back, broken, broken, broken, broken]
  - id: hexes-back
    name: Hexes of Retreat
    rows: {driven-back: 1, broken: 2, other: 0}

# 4. The turn
sequence:
  turns: 7
  phases:
    - id: movement
      allows: [move, refit]
      text: Each unit may move, or refit if it has lost a step and is clear of the enemy.
      hint: Drag it to a marked hex, or press R.
    - id: combat
      allows: [attack, air-strike]
      text: Several units may attack one hex together.
      hint: Ctrl+click them all, press C and click the enemy.
    - id: exploitation
      goes: if(kind = armour, 1, 0)
      allows: [move]
      text: Armour may move again.
      hint: Drag it to a marked hex.
  costs:
    - {for: refit, from: side.replacements}
    - {for: air-strike, from: side.sorties, limit: 1}

actions:
  # 5. Combat. Everything in the hex defends together.
  - id: attack
    key: c
    several: true
    target: enemy
    range: 1
    outcome: result
    steps:
      - {id: stacked, name: Others in the Hex, when: target.stack > 1, is: sum(enemies.defence within 0 of target)}
      - {id: ratio, is: sum(pieces.attack) / (target.defence + stacked)}
      - id: shift
        name: Column Shift
        is: 0
        modifiers:
          - {id: guns, name: Artillery Within 3 Hexes, add: 1, when: count(friends within 3 of target where kind = artillery) > 0}
          - {id: tanks, name: Armour in the Open, add: 1, when: count(pieces where kind = armour) > 0 and not cover}
          - {id: air, name: Defender Bombed, add: 1, when: target.bombed}
          - {id: close-country, name: Forest or Hills, add: -1, when: soft-cover}
          - {id: town, add: -2, when: hard-cover}
          - {id: wading, name: Attacking from a River, add: -1, when: count(pieces where terrain = river) > 0}
      - {id: die, roll: d6}
      - id: result
        is: combat(die, ratio, shift)
        results:
          - {id: bloodied, name: Attacker bloodied, do: [{change: steps, by: -1}, {push: pieces, by: 1}]}
          - {id: repulsed, name: Attacker repulsed, do: {push: pieces, by: 1}}
          - {id: exchange, do: [{change: steps, by: -1}, {change: target.steps, by: -1}]}
          - {id: driven-back, name: Defender driven back}
          - {id: broken, name: Defender broken, news: rout}

      # 6. Retreats. Each hex that a defender cannot go costs it a step.
      - {id: retreat, when: result >= driven-back, is: hexes-back(result)}
      - for-each: enemies within 0 of target
        when: retreat > 0 and stacked > 0
        do: {push: each, by: retreat, if-blocked: steps}
      - when: retreat > 0
        do:
          - {push: target, by: retreat, if-blocked: steps}
          - {change: target.steps, by: -1, when: result = broken and target.in-play}
      - {id: follow-up, name: Advance into the Hex, when: retreat > 0, ask: piece, choices: [advance, stay]}
      - {when: follow-up = advance, do: {advance: pieces}}

  # 7. Once in a turn, aircraft can soften a hex for the attacks that follow.
  - id: air-strike
    by: side
    target: enemy
    steps:
      - {id: raid, dice: 1, need: 3, each-success: {change: target.bombed, to: true}}

  # 8. Replacements
  - id: refit
    key: r
    only-if: steps < full-steps and not in-zone
    why-not: Only a unit that has lost a step, and is in no enemy’s zone, can refit.
    steps:
      - do: {change: steps, by: 1}

examples:
  - name: 10 against 4 is 2:1, and tanks in the open make it 3:1
    pieces:
      - {id: tanks, side: red, kind: armour}
      - {id: rifles, side: red, kind: infantry}
      - {id: line, side: blue, kind: infantry}
    do: attack pieces=tanks,rifles target=line range=1 target-stack=1 guns=false wading=false tanks=true follow-up=stay
    dice: 5
    outcome: broken
    odds: {exchange: 1/6, driven-back: 3/6, broken: 2/6}
    expect: [line.steps = 1, line.defence = 2]
  - name: A town shifts 2:1 to 1:1, and the first attacker pays for the exchange
    pieces:
      - {id: first, side: red, kind: infantry}
      - {id: second, side: red, kind: infantry}
      - {id: garrison, side: blue, kind: infantry}
    do: attack pieces=first,second target=garrison range=1 target-stack=1 guns=false wading=false town=true
    dice: 4
    outcome: exchange
    expect: [first.steps = 1, second.steps = 2, garrison.steps = 1]
  - name: A refit restores a unit’s full attack
    pieces: [{id: worn, side: red, kind: infantry, steps: 1, full-steps: 2}]
    do: refit piece=worn in-zone=false
    expect: [worn.attack = 4]
