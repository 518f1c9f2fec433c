title: Command Rolls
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
    phases:
      - {id: command, goes: 0, allows: [order, move]}
      - {id: fire, allows: [shoot]}
    costs: [{for: order, goes: 0, limit: 1}]
  actions:
    - id: order
      steps:
        - {id: throw, roll: 2d6}
        - {when: throw <= 8, do: {grant: piece, for: move, goes: "min(3, max(1, 8 - throw))"}}
        - {when: throw > 8 and throw < 12, do: {end: phase}}
        - {when: throw = 12, do: {end: turn}}
    - {id: shoot, target: enemy, range: 10, steps: [{id: hits, dice: men, need: 5, each-success: {change: target.men, by: -1}}]}
