# The text and the map edit each other. Ctrl+Space offers the words that fit.
sandtable: 1
title: A New Game
rules: custom

briefing: |
  Tell the players what is at stake.

# Your own rules. Each kind appears under the map, and each value in the inspector.
rule-set:
  title: Our Rules
  values:
    - {id: strength, type: track, default: 6}
  kinds:
    - {id: foot, symbol: infantry, size: [4, 1.5], move: 6}
    - {id: horse, symbol: cavalry, size: [4, 2], move: 12}
    - {id: guns, symbol: artillery, size: [2, 2], move: 4, defaults: {strength: 3}}
  sequence:
    turns: 6
    phases:
      - {id: march, allows: [move]}
      - {id: fight, allows: [shoot, bombard, charge]}
  tests:
    - {id: shoot, by: foot, target: enemy, range: 12, dice: 3, need: 5, each-success: {change: target.strength, by: -1}}
    - {id: bombard, by: guns, target: enemy, range: 30, dice: 2, need: 5, each-success: {change: target.strength, by: -1}}
  tables:
    - id: charge
      by: [foot, horse]
      target: enemy
      range: 2
      roll: 2d6
      results:
        - {id: repulsed, up-to: 6, do: {change: strength, by: -1}}
        - {id: victory, do: {change: target.strength, by: -2}}

sides:
  - {id: red, name: Red Army, colour: red}
  - {id: blue, name: Blue Army, colour: blue}

victory:
  - {losses: units, points: 1}

map:
  style: grass
  size: [54, 36]

pieces:
