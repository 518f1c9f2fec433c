# SPDX-License-Identifier: GPL-3.0-or-later
# Pike and shot in half an hour. Play a card, move the units that it names, and throw the battle dice.
title: Quick Battles
author: The Sandtable project

# 1. The troops. Shot is how many dice a unit throws from a distance, and steel how many from the next hex.
values:
  - {id: ranks, type: track, default: 3, text: A unit with none left is lost.}
  - {id: shot, default: 0}
  - {id: steel, default: 2}
  - {id: reach, default: 1, text: How many hexes away it can strike.}
  - {id: nerve, of: side, default: 5, marker: true, text: "An army loses one with each unit, and quits the field when it has none."}

kinds:
  - {id: pikes, symbol: pikes, move: 2, defaults: {ranks: 4, steel: 4}}
  - {id: muskets, symbol: infantry, move: 2, defaults: {shot: 3, reach: 2}}
  - {id: horse, symbol: cavalry, move: 3, defaults: {steel: 4}}
  - {id: guns, symbol: artillery, move: 1, defaults: {ranks: 2, shot: 2, reach: 5}}

# 2. The ground
terrain:
  - {id: meadow, letter: ".", looks: clear}
  - {id: corn, letter: f, looks: field}
  - {id: lane, letter: "=", looks: road}
  - {id: hill, letter: h, blocks-sight: true}
  - {id: wood, letter: w, ends-move: true, blocks-sight: true, cover: soft}
  - {id: orchard, letter: o, ends-move: true, cover: soft}
  - {id: village, letter: T, looks: town, ends-move: true, blocks-sight: true, cover: hard}
  - {id: bog, letter: m, looks: marsh, ends-move: true, closed-to: [guns]}
  - {id: brook, letter: r, looks: river, ends-move: true}
  - {id: bridge, letter: b}
  - {id: pond, letter: "~", looks: water, impassable: true}

grid: {stack-limit: 1, pieces-block-sight: true, counter: [shot, steel]}

# 3. The cards. The field has three sections, and each side has its own left and right.
hands:
  - id: orders
    holds: 4
    cards:
      - {id: left-wing, name: Two on the Left, copies: 4, pieces: 2, section: left, text: Two units on your left.}
      - {id: main-body, name: Three in the Centre, copies: 4, pieces: 3, section: centre, text: Three units in the centre.}
      - {id: right-wing, name: Two on the Right, copies: 4, pieces: 2, section: right, text: Two units on your right.}
      - {id: wheel-left, name: Four Left or Centre, copies: 2, pieces: 4, section: [left, centre], text: Four units on your left or in the centre.}
      - {id: wheel-right, name: Four Right or Centre, copies: 2, pieces: 4, section: [centre, right], text: Four units on your right or in the centre.}
      - {id: both-wings, name: Three on the Wings, copies: 2, pieces: 3, section: [left, right], text: Three units that are not in the centre.}
      - {id: all-horse, copies: 2, which: kind = horse, text: All your horse.}
      - {id: all-shot, copies: 2, which: shot > 0, text: All your muskets and guns.}
      - {id: all-pikes, copies: 2, which: kind = pikes, text: All your pikes.}
      - {id: galloper, copies: 2, pieces: 1, text: "Any one unit, and draw two cards.", do: {deal: orders, cards: 2}}

# 4. The turn
sequence:
  turns: 15
  by: hand
  phases:
    - {id: march, allows: [play, move], hint: "Drag each to a hex, or leave it to strike from where it is."}
    - {id: battle, allows: [strike], hint: "Select a unit, press F and click an enemy."}

triggers:
  - id: dismay
    at: loss
    do:
      - {change: side.nerve, by: -1}
      - {end: game, when: side.nerve = 0}

# 5. The dice. A ball always hits, a blade hits only in the next hex, and a drum shakes the enemy.
dice:
  - {id: battle, faces: [ball, ball, blade, drum, smoke, smoke]}

actions:
  - id: strike
    key: f
    target: enemy
    range: reach
    outcome: hits
    steps:
      - id: throw
        name: Battle Dice
        die: battle
        dice: if(distance > 1, shot, steel)
        modifiers:
          - {id: cover, name: Target in Cover, dice: -1, when: cover}
          - {id: target-uphill, name: Target Uphill, dice: -1, when: target.uphill}
          - {id: hedge, name: Horse Against Pikes, dice: -2, when: kind = horse and target.kind = pikes}
          - {id: ridden-down, name: Horse Against Shot, dice: 1, when: kind = horse and target.shot > 0 and not cover}
      - {id: hits, is: "count(throw, ball) + if(distance > 1, 0, count(throw, blade))"}
      - do: {change: target.ranks, by: -hits}

      # 6. For each drum the target gives up a hex, or stands and loses a rank. A village ignores the first.
      - {id: drums, when: target.in-play, is: "max(0, count(throw, drum) - if(hard-cover, 1, 0))"}
      - id: answer
        name: Give Ground or Stand
        text: Each drum costs it a hex if it gives ground, or a rank if it stands.
        when: drums > 0
        ask: target
        choices: [give-ground, stand]
      - {when: answer = give-ground, do: {push: target, by: drums, if-blocked: ranks}}
      - {when: answer = stand, do: {change: target.ranks, by: -drums}}

examples:
  - name: At two hexes only a ball hits
    pieces: [{id: firers, side: red, kind: muskets}, {id: block, side: blue, kind: pikes}]
    do: strike piece=firers target=block range=2
    dice: ball/blade/smoke
    outcome: 1
    odds: {0: 8/27, 3: 1/27}
    expect: [block.ranks = 3]
  - name: Horse have two dice against pikes, who stand and pay for the drum
    pieces: [{id: riders, side: red, kind: horse}, {id: block, side: blue, kind: pikes}]
    do: strike piece=riders target=block range=1 answer=stand
    dice: blade/drum
    outcome: 1
    expect: [block.ranks = 2]
  - name: Giving ground costs no rank
    pieces: [{id: riders, side: red, kind: horse}, {id: block, side: blue, kind: pikes}]
    do: strike piece=riders target=block range=1 answer=give-ground
    dice: drum/drum
    expect: [block.ranks = 4]
  - name: A lost unit shakes its army
    pieces: [{id: block, side: red, kind: pikes}, {id: battery, side: blue, kind: guns}]
    do: strike piece=block target=battery range=1
    dice: ball/blade/drum/smoke
    expect: [blue.nerve = 4]
