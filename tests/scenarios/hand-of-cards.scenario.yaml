title: A Hand of Cards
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
  values: [{id: men, type: track, default: 4}, {id: morale, of: side}]
  hands:
    - id: command
      holds: 3
      cards:
        - {id: probe-left, copies: 3, pieces: 1, section: left}
        - {id: attack-centre, copies: 3, pieces: 2, section: centre}
        - {id: probe-right, copies: 3, pieces: 1, section: right}
        - {id: horse-charge, copies: 2, which: kind = horse, text: All the horse may act.}
        - {id: take-heart, do: [{change: side.morale, by: 1}, {deal: command, cards: 2}]}
  sequence:
    turns: 12
    by: hand
    phases:
      - {id: move, allows: [play, move]}
      - {id: battle, allows: [shoot]}
  actions:
    - {id: shoot, target: enemy, range: 10, steps: [{id: hits, dice: men, need: 5, each-success: {change: target.men, by: -1}}]}
