title: The River Line
rules: custom
sides: [{id: red, name: Red Army, colour: "#b5352c"}, {id: blue, name: Blue Army, colour: "#3b68a8"}]
game: {last-turn: 8}
victory: [{hold: bridge-hex, points: 3}, {hold: fort, points: 2}, {losses: units, points: 1}]
map:
  terrain:
    - {kind: zone, id: bridge-hex, name: Stone Bridge, cell: "1005"}
    - {kind: zone, id: fort, name: Fort Anna, cell: "1507"}
  hexes: |
    ..ww....r.....hhMM
    .www.ff.r....hhhMM
    ..w..ff.r..T..hh.h
    ====....rr=.==....
    ....=T==.b=...==ww
    .h...T..=r......==
    hhh..=...r.oo.F...
    .hh..=..mr.oo.....
    ....=..mmmr...,,..
    .ss.==..m.r~~..,.x
    .s...=....~~~~.xxx
    ..ww.=...~~~~~.x.d
pieces:
  - {id: first, name: 1st Guards, side: red, kind: infantry, attack: 6, at: "0505"}
  - {id: second, name: 2nd Rifles, side: red, kind: infantry, attack: 5, at: "0704"}
  - {id: third, name: 3rd Rifles, side: red, kind: infantry, at: "0704"}
  - {id: horse, name: Hussars, side: red, kind: cavalry, attack: 3, defence: 2, at: "0807"}
  - {id: guns, name: Siege Train, side: red, kind: guns, attack: 8, defence: 1, at: "0406"}
  - {id: bridge, name: Bridge Guard, side: blue, kind: infantry, at: "1005"}
  - {id: garrison, name: Garrison, side: blue, kind: infantry, defence: 3, at: "1507"}
  - {id: lancers, name: Lancers, side: blue, kind: cavalry, at: "1304"}
rule-set:
  terrain:
    - {id: clear, letter: "."}
    - {id: field, letter: f}
    - {id: wood, letter: w, cost: 2, blocks-sight: true, cover: soft}
    - {id: orchard, letter: o, cover: soft}
    - {id: scrub, letter: s}
    - {id: rough, letter: ",", cost: 2}
    - {id: desert, letter: d}
    - {id: marsh, letter: m, cost: 3, closed-to: [guns]}
    - {id: hill, letter: h, cost: 2, blocks-sight: true}
    - {id: mountain, letter: M, impassable: true, blocks-sight: true}
    - {id: town, letter: T, blocks-sight: true, cover: hard}
    - {id: fort, letter: F, cover: hard}
    - {id: road, letter: "=", cost: 0.5}
    - {id: railway, letter: x}
    - {id: river, letter: r, impassable: true}
    - {id: bridge, letter: b}
    - {id: lake, letter: "~", impassable: true}
  grid: {zones-of-control: stop, stack-limit: 2}
  values:
    - {id: steps, type: track, default: 2}
    - {id: attack, default: 4}
    - {id: defence, default: 4}
  kinds:
    - {id: infantry, move: 3}
    - {id: cavalry, symbol: cavalry, move: 5}
    - {id: guns, symbol: artillery, move: 2}
  tests: [{id: assault, target: enemy, range: 1, need: 4, each-success: {push: target, by: 1, if-blocked: steps}}]
