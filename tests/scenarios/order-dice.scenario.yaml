title: Order Dice
rules: custom
sides: [{id: red}, {id: blue}]
victory: [{hold: hill, points: 2}, {losses: units, points: 1}]
map:
  size: [36, 30]
  terrain: [{kind: zone, id: hill, area: [[14, 12], [22, 12], [22, 18], [14, 18]]}]
pieces:
  - {id: r1, side: red, kind: foot, at: [6, 27]}
  - {id: r2, side: red, kind: foot, at: [18, 27]}
  - {id: r3, side: red, kind: horse, at: [30, 27]}
  - {id: b1, side: blue, kind: foot, at: [30, 3], facing: 180}
  - {id: b2, side: blue, kind: foot, at: [18, 3], facing: 180}
  - {id: b3, side: blue, kind: horse, at: [6, 3], facing: 180}
rule-set:
  kinds: [{id: foot, move: 5}, {id: horse, symbol: cavalry, move: 8}]
  values: [{id: men, type: track, default: 4}]
  sequence:
    turns: 6
    by: chits
    chits:
      - {id: red, side: red, pieces: 1, one-for-each: piece}
      - {id: blue, side: blue, pieces: 1, one-for-each: piece}
  actions:
    - {id: move-and-fire, steps: [{do: {grant: piece, for: [move, shoot]}}]}
    - {id: run, steps: [{do: {grant: piece, for: move, goes: 2}}]}
    - {id: shoot, target: enemy, range: 10, steps: [{id: hits, dice: men, need: 5, each-success: {change: target.men, by: -1}}]}
