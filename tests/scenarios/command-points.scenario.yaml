title: Command Points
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
  values:
    - {id: men, type: track, default: 3}
    - {id: disordered, type: flag}
    - {id: pips, of: side, lasts-a-turn: true}
  sequence:
    turns: 8
    phases: [{id: move, allows: [move]}, {id: fight, allows: [fight]}]
    costs:
      - {for: move, when: disordered, pay: 2, from: side.pips}
      - {for: move, from: side.pips, once-for-all: true}
  triggers:
    - id: command-points
      at: phase-start
      phase: move
      by: side
      steps:
        - {id: die, roll: d6}
        - do: {change: side.pips, to: die}
  actions:
    - id: fight
      several: true
      target: enemy
      range: 1
      steps:
        - {id: hits, dice: sum(pieces.men), need: 4, each-success: {change: target.men, by: -1}}
        - {id: answer, when: hits > 0, ask: target, choices: [stand, fall-back]}
        - {when: answer = stand, do: {change: target.men, by: -1}}
        - {when: answer = fall-back, do: {push: target, by: 2}}
