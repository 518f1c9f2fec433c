# SPDX-License-Identifier: GPL-3.0-or-later
# The players write orders, and the umpire carries them out. An inch is a hundred paces, and a turn ten minutes.
title: Kriegsspiel
author: The Sandtable project

# 1. The troops. The enemy never learns a unit's orders.
values:
  - {id: strength, type: track, default: 4, text: "Companies, squadrons or sections of guns."}
  - {id: casualties, marker: true, text: The hits that it has taken in this turn.}
  - {id: shaken, type: flag, text: "It fires with half its dice, and cannot charge."}
  - {id: orders, type: text, seen-by: owner, text: The last that reached it. It follows them until others come.}
  - {id: report, name: Latest Report, of: [commander], type: text, seen-by: owner}

kinds:
  - {id: battalion, symbol: infantry, size: [2.6, 1.2], move: 6}
  - {id: cavalry, symbol: cavalry, size: [2.4, 1.4], move: 10, defaults: {strength: 3}}
  - {id: battery, symbol: artillery, size: [1.8, 1.4], move: 6, defaults: {strength: 3}}
  - {id: commander, symbol: leader, size: [1.4, 1.4], move: 10, defaults: {strength: 1}}

# 2. A side sees only what its troops see: further from a hill or a saddle, and hardly at all into cover.
spotting:
  range: if(cover, 4, if(terrain = hill or kind = cavalry, 18, 12))
  start-hidden: true
  hide-again: true

# A village is cover for all who stand in it, whether or not they are in its buildings.
terrain:
  - {id: town, cover: soft}

charts:
  - id: fire-effect
    text: What each die needs, by the range in inches.
    columns: [0-3, 4-6, 7-10, 11+]
    rows:
      battalion: [5+, 6+, "-", "-"]
      battery: [4+, 5+, 5+, 6+]
      other: ["-", "-", "-", "-"]
  - id: shock
    text: Read down by the die, and across by the ratio of strengths after any shifts.
    columns: ["1:2", "2:3", "1:1", "3:2", "2:1", "3:1"]
    rows:
      1: [shattered, shattered, shattered, repulsed, repulsed, repulsed]
      2: [shattered, repulsed, repulsed, repulsed, carried, carried]
      3: [repulsed, repulsed, repulsed, carried, carried, carried]
      4: [repulsed, repulsed, carried, carried, carried, overthrown]
      5: [repulsed, carried, carried, carried, overthrown, overthrown]
      6: [carried, carried, overthrown, overthrown, overthrown, overthrown]

# 3. The turn. Both sides play each phase at once.
sequence:
  turns: 10
  phases:
    - id: dispatches
      together: true
      allows: [send-orders, send-report]
      text: Commanders write their orders.
      hint: Select the sender, press O and click the unit. P sends a unit’s report.
    - id: march
      together: true
      allows: [move]
      text: Each unit marches as its orders require.
      hint: Drag it. Its inspector has its orders, and Ctrl+T lists them all.
    - id: action
      together: true
      allows: [fire, charge, rally]
      text: Each unit may fire, charge or rally.
      hint: Select it, press F or C and click an enemy; or press R.

actions:
  # 4. Dispatches. A voice carries 3 inches. A courier rides 12 in a turn, and on a 1 he loses a turn on the way.
  # Only the umpire knows how he fares.
  - id: send-orders
    key: o
    by: commander
    target: friend
    free: true
    seen-by: owner
    steps:
      - {id: delay, run: ride}
      - id: arrival
        is: delay
        results:
          - {id: at-once, name: Arrives at once, up-to: 0}
          - {id: next-turn, name: Arrives next turn, up-to: 1}
          - {id: two-turns, name: Arrives in two turns, up-to: 2}
          - {id: three-turns, name: Arrives in three turns, up-to: 3}
          - {id: later, name: Takes four turns or more}
      - do: {deliver: target.orders, after: delay}
  - id: send-report
    key: p
    target: friend
    only-if: target.kind = commander
    why-not: A report goes to a commander.
    free: true
    seen-by: owner
    steps:
      - {id: delay, run: ride}
      - id: arrival
        is: delay
        results:
          - {id: at-once, name: Arrives at once, up-to: 0}
          - {id: next-turn, name: Arrives next turn, up-to: 1}
          - {id: two-turns, name: Arrives in two turns, up-to: 2}
          - {id: three-turns, name: Arrives in three turns, up-to: 3}
          - {id: later, name: Takes four turns or more}
      - do: {deliver: target.report, after: delay}
  - id: ride
    offered: false
    target: friend
    seen-by: umpire
    steps:
      - {id: luck, name: The Courier’s Luck, when: distance > 3, roll: d6}
      - {id: turns, when: distance > 3, is: "up(distance / 12) + if(luck = 1, 1, 0)"}

  # 5. Fire. It is all simultaneous, so hits are only marked for now.
  - id: fire
    key: f
    by: [battalion, battery]
    target: enemy
    range: if(kind = battery, 16, 6)
    outcome: hits
    steps:
      - id: hits
        dice: if(shaken, up(strength / 2), strength)
        need: fire-effect(kind, up(distance))
        always-succeeds: 6
        modifiers:
          - {id: cover, name: Target in Cover, add: -1, when: cover}
          - {id: enfilade, add: 1, when: flank}
        each-success: {change: target.casualties, by: 1}

  # 6. Charges
  - id: charge
    key: c
    by: [battalion, cavalry]
    target: enemy
    range: 2
    unless: shaken
    why-not: A shaken unit must rally before it can charge.
    outcome: result
    steps:
      - {id: ratio, is: strength / target.strength}
      - id: shift
        name: Column Shift
        is: 0
        modifiers:
          - {id: wavering, name: Target Shaken, add: 2, when: target.shaken}
          - {id: outflanked, name: On the Flank or Rear, add: 2, when: flank or rear}
          - {id: gunners, name: Against Guns, add: 1, when: target.kind = battery}
          - {id: posted, name: Target in Cover or Uphill, add: -1, when: cover or target.uphill}
          - {id: square, name: Cavalry Against Steady Foot, add: -1, when: kind = cavalry and target.kind = battalion and not target.shaken}
      - {id: die, roll: d6}
      - id: result
        is: shock(die, ratio, shift)
        results:
          - {id: shattered, do: [{change: shaken, to: true}, {push: piece, by: 5}, {change: strength, by: -2}]}
          - {id: repulsed, do: [{push: piece, by: 3}, {change: strength, by: -1}]}
          - {id: carried, do: [{push: target, by: 3}, {change: target.strength, by: -1}]}
          - id: overthrown
            news: rout
            do: [{change: target.shaken, to: true}, {push: target, by: 5}, {change: target.strength, by: -2}]

  # 7. Rallying
  - id: rally
    key: r
    only-if: shaken
    why-not: Only a shaken unit needs to rally.
    steps:
      - id: steadied
        dice: 1
        need: 4
        modifiers: [{id: led, name: Commander Within 6″, add: 2, when: count(friends within 6 where kind = commander) > 0}]
        each-success: {change: shaken, to: false}

# 8. At the end of the turn each hit takes 1 strength, and two or more shake a unit.
triggers:
  - id: count-the-cost
    name: Casualties
    at: turn-end
    by: piece
    when: casualties > 0
    steps:
      - {id: lost, is: casualties}
      - do:
          - {change: casualties, to: 0}
          - {change: shaken, to: true, when: lost >= 2}
          - {change: strength, by: -lost}

examples:
  - name: A courier takes two turns over 20 inches, and a third if he loses his way
    pieces: [{id: general, side: blue, kind: commander}, {id: guards, side: blue, kind: battalion}]
    do: send-orders piece=general target=guards range=20 message="Take the mill."
    dice: 1
    outcome: three-turns
    odds: {two-turns: 5/6, three-turns: 1/6}
  - name: An order by word of mouth takes no time
    pieces: [{id: general, side: blue, kind: commander}, {id: guards, side: blue, kind: battalion}]
    do: send-orders piece=general target=guards range=2 message="Follow me."
    outcome: at-once
  - name: Canister hits on 4, and the hits wait for the end of the turn
    pieces: [{id: guns, side: blue, kind: battery}, {id: column, side: red, kind: battalion}]
    do: fire piece=guns target=column range=3
    dice: 3/4/6
    outcome: 2
    expect: [column.casualties = 2, column.strength = 4]
  - name: Cavalry at 2:3 ride down shaken foot at 3:2
    pieces: [{id: hussars, side: blue, kind: cavalry}, {id: column, side: red, kind: battalion, shaken: true}]
    do: charge piece=hussars target=column range=1
    dice: 6
    outcome: overthrown
    odds: {repulsed: 2/6, carried: 3/6, overthrown: 1/6}
    expect: [column.strength = 2]
