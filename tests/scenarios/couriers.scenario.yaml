title: Couriers
rules: custom
sides: [{id: red}, {id: blue}]
victory: [{hold: hill, points: 2}, {losses: units, points: 1}]
map:
  size: [36, 30]
  terrain: [{kind: zone, id: hill, area: [[14, 12], [22, 12], [22, 18], [14, 18]]}, {kind: wood, area: [[2, 12], [10, 12], [10, 18], [2, 18]]}]
pieces:
  - {id: r1, side: red, kind: foot, at: [6, 27]}
  - {id: r2, side: red, kind: foot, at: [18, 27]}
  - {id: r3, side: red, kind: horse, at: [30, 27]}
  - {id: b1, side: blue, kind: foot, at: [30, 3], facing: 180}
  - {id: b2, side: blue, kind: foot, at: [18, 3], facing: 180}
  - {id: b3, side: blue, kind: horse, at: [6, 3], facing: 180}
rule-set:
  kinds: [{id: foot, move: 5}, {id: horse, symbol: cavalry, move: 8}]
  values: [{id: men, type: track, default: 4}, {id: orders, type: text, seen-by: owner}]
  sequence:
    turns: 8
    phases:
      - {id: orders, together: true, allows: [send-orders]}
      - {id: march, each-side: true, allows: [move]}
      - {id: fire, each-side: true, allows: [shoot, call-barrage]}
  spotting: {range: 12, start-hidden: true, hide-again: true}
  actions:
    - id: send-orders
      target: friend
      seen-by: owner
      steps:
        - do: {deliver: target.orders, after: up(distance / 12)}
    - {id: call-barrage, target: enemy, range: 12, seen-by: owner, steps: [{do: {schedule: barrage, after: 1}}]}
    - {id: barrage, offered: false, target: enemy, steps: [{id: hits, dice: 2, need: 4, each-success: {change: target.men, by: -1}}]}
    - {id: shoot, target: enemy, range: 10, steps: [{id: hits, dice: men, need: 5, each-success: {change: target.men, by: -1}}]}
